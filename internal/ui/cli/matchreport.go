package cli

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/parlor-games/parlor/internal/compete/tournament"
	"github.com/parlor-games/parlor/internal/core/words"
)

func (a *app) printMatchReport(match *tournament.Tournament, report tournament.Report) error {
	switch {
	case a.JSON:
		return a.printJSON(matchOf(match, report))
	case report.Games == 0:
		return nil
	}
	for _, habit := range report.Habits {
		fmt.Fprintln(a.Out)
		a.printHabit(match.Labels[habit.Player], habit)
	}
	if len(report.Standings) > 2 {
		fmt.Fprintln(a.Out)
		a.say("match.report.crosstable")
		a.printColumns(crosstable(match.Labels, report))
	}
	fmt.Fprintln(a.Out)
	a.printColumns(a.standingRows(match.Labels, report))
	a.printLegend(match)
	a.say("match.report.scale")
	a.printCounts(report.Counts)
	if len(report.Standings) == 2 && (report.Lead().Known || !match.SPRT.IsZero()) {
		fmt.Fprintln(a.Out)
		a.printDuel(match, report)
	}
	return nil
}

func (a *app) printCounts(counts tournament.Counts) {
	say := func(id string, count int) {
		if count > 0 {
			a.say(id, "Count", count, "Total", counts.Games)
		}
	}
	say("match.report.repeated", counts.Repeated)
	say("match.report.unplayed", counts.Unplayed)
	say("match.report.earlier", counts.Earlier)
}

func (a *app) printHabit(label string, habit tournament.Habit) {
	const indent = "  "
	first, id := habit.First, "match.report.habit"
	if first.Reason == tournament.Unplayed {
		id = "match.report.no-start"
	}
	text := words.New(id, "Player", label, "Count", habit.Count, "Kind", a.language.Say("match.kind."+string(habit.Fault.Kind)),
		"Number", first.Number, "Reason", habit.Fault.Detail)
	if first.Earlier {
		text = words.New("match.report.earlier-habit", "Text", text)
	}
	a.tell(text)
	if first.ID != 0 {
		fmt.Fprintln(a.Out, indent+a.language.Say("match.report.library", "ID", first.ID))
	}
	printLines(a.Out, indent, habit.Fault.Lines(a.language))
}

func crosstable(labels []string, report tournament.Report) [][]string {
	ranking, rows := report.Ranking(), [][]string{{"", ""}}
	for _, player := range ranking {
		place := strconv.Itoa(report.Standings[player].Place)
		rows[0] = append(rows[0], place)
		rows = append(rows, append([]string{place, labels[player]}, pointsAgainst(report.Standings[player], ranking, "-")...))
	}
	return rows
}

// pointsAgainst has a cell for each opponent, with unmet for those that the player has had no game with.
func pointsAgainst(standing tournament.Standing, opponents []int, unmet string) []string {
	cells := slices.Repeat([]string{unmet}, len(opponents))
	for index, opponent := range opponents {
		if score := standing.Against[opponent]; score.Games > 0 {
			cells[index] = pointsText(score.Points)
		}
	}
	return cells
}

func (a *app) standingRows(labels []string, report tournament.Report) [][]string {
	rows := [][]string{append([]string{""}, a.headings("match", "player", "elo", "games", "points", "wins", "draws", "losses", "forfeits", "cpu")...)}
	for _, player := range report.Ranking() {
		standing, elo := report.Standings[player], "-"
		if standing.Known {
			elo = fmt.Sprintf("%s ±%d", signedElo(standing.Elo), wholeElo(standing.Error))
		}
		rows = append(rows, []string{
			strconv.Itoa(standing.Place), labels[player], elo, strconv.Itoa(standing.Games()), pointsText(standing.Points), strconv.Itoa(standing.Wins),
			strconv.Itoa(standing.Draws), strconv.Itoa(standing.Losses), strconv.Itoa(standing.Forfeits), fmt.Sprintf("%.2fs", standing.CPU),
		})
		if report.Unplayed > 0 {
			rows[len(rows)-1] = append(rows[len(rows)-1], strconv.Itoa(standing.Unplayed))
		}
	}
	if report.Unplayed > 0 {
		rows[0] = append(rows[0], a.language.Say("match.column.unplayed"))
	}
	return rows
}

// printLegend tells which is which of the programs that had to be numbered.
func (a *app) printLegend(match *tournament.Tournament) {
	for index, label := range match.Labels {
		spec := match.Players[index].Spec()
		if name, numbered := strings.CutSuffix(label, " #"+strconv.Itoa(index+1)); numbered && name != spec {
			a.say("match.report.legend", "Player", label, "Spec", spec)
		}
	}
}

func (a *app) printDuel(match *tournament.Tournament, report tournament.Report) {
	first, lead, test := match.Labels[0], report.Lead(), match.SPRT
	if lead.Known {
		a.say("match.report.difference", "First", first, "Second", match.Labels[1], "Elo", signedElo(lead.Elo), "Error", wholeElo(lead.Error))
		a.say("match.report.pairs", "Player", first, "Counts", strings.Fields(strings.Trim(fmt.Sprint(report.Pairs), "[]")))
	}
	if test.IsZero() {
		return
	}
	lower, upper := test.Bounds()
	a.say("match.report.ratio", "Elo0", test.Elo0, "Elo1", test.Elo1,
		"Ratio", round(test.LLR(report.Pairs), 2), "Lower", round(lower, 2), "Upper", round(upper, 2))
	if report.Exhausted {
		a.say("match.report.exhausted")
		return
	}
	a.say("match.report."+string(report.Verdict), "Player", first, "Elo0", test.Elo0, "Elo1", test.Elo1)
}

func signedElo(elo float64) string {
	if wholeElo(elo) == 0 {
		return "0"
	}
	return fmt.Sprintf("%+d", wholeElo(elo))
}

func pointsText(points float64) string { return decimalText(points, 2) }

func decimalText(value float64, decimals int) string {
	return strconv.FormatFloat(round(value, decimals), 'f', -1, 64)
}

package cli

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/parlor-games/parlor/internal/compete/arena"
)

func (a *app) printMatchReport(tournament *arena.Tournament, report arena.Report) error {
	switch {
	case a.JSON:
		return a.printJSON(matchOf(tournament, report))
	case report.Games == 0:
		return nil
	}
	for _, habit := range report.Habits {
		fmt.Fprintln(a.Out)
		a.printHabit(tournament.Labels[habit.Player], habit)
	}
	if len(report.Standings) > 2 {
		fmt.Fprintln(a.Out)
		a.say("match.report.crosstable")
		a.printColumns(crosstable(tournament.Labels, report))
	}
	fmt.Fprintln(a.Out)
	a.printColumns(a.standingRows(tournament.Labels, report))
	a.printLegend(tournament)
	a.say("match.report.scale")
	if len(report.Standings) == 2 {
		fmt.Fprintln(a.Out)
		a.printDuel(tournament, report)
	}
	return nil
}

func (a *app) printHabit(label string, habit arena.Habit) {
	const indent = "  "
	first := habit.First
	a.say("match.report.habit", "Player", label, "Count", habit.Count, "Kind", a.language.Say("match.kind."+string(first.Forfeit.Kind)),
		"Number", first.Number, "Reason", first.Forfeit.Detail)
	if first.ID != 0 {
		fmt.Fprintln(a.Out, indent+a.language.Say("match.report.library", "ID", first.ID))
	}
	for _, line := range first.Forfeit.Lines(a.language) {
		fmt.Fprintln(a.Out, indent+line)
	}
}

func crosstable(labels []string, report arena.Report) [][]string {
	ranking, rows := report.Ranking(), [][]string{{"", ""}}
	for place, player := range ranking {
		rows[0] = append(rows[0], strconv.Itoa(place+1))
		row := []string{strconv.Itoa(place + 1), labels[player]}
		for _, opponent := range ranking {
			cell := "-"
			if score := report.Standings[player].Against[opponent]; score.Games > 0 {
				cell = pointsText(score.Points)
			}
			row = append(row, cell)
		}
		rows = append(rows, row)
	}
	return rows
}

func (a *app) standingRows(labels []string, report arena.Report) [][]string {
	rows := [][]string{{""}}
	for _, column := range []string{"player", "elo", "games", "points", "wins", "draws", "losses", "forfeits", "cpu"} {
		rows[0] = append(rows[0], a.language.Say("match.column."+column))
	}
	for place, player := range report.Ranking() {
		standing, elo := report.Standings[player], "-"
		if standing.Known {
			elo = fmt.Sprintf("%s ±%d", signedElo(standing.Elo), wholeElo(standing.Error))
		}
		rows = append(rows, []string{
			strconv.Itoa(place + 1), labels[player], elo, strconv.Itoa(standing.Games()), pointsText(standing.Points), strconv.Itoa(standing.Wins),
			strconv.Itoa(standing.Draws), strconv.Itoa(standing.Losses), strconv.Itoa(standing.Forfeits), fmt.Sprintf("%.2fs", standing.CPU),
		})
	}
	return rows
}

// printLegend tells which is which of the programs that had to be numbered.
func (a *app) printLegend(tournament *arena.Tournament) {
	for index, label := range tournament.Labels {
		spec := tournament.Players[index].Spec()
		if name, numbered := strings.CutSuffix(label, " #"+strconv.Itoa(index+1)); numbered && name != spec {
			a.say("match.report.legend", "Player", label, "Spec", spec)
		}
	}
}

func (a *app) printDuel(tournament *arena.Tournament, report arena.Report) {
	first, lead, test := tournament.Labels[0], report.Lead(), tournament.SPRT
	a.say("match.report.difference", "First", first, "Second", tournament.Labels[1], "Elo", signedElo(lead.Elo), "Error", wholeElo(lead.Error))
	a.say("match.report.pairs", "Player", first, "Counts", strings.Fields(strings.Trim(fmt.Sprint(report.Pairs), "[]")))
	if test.IsZero() {
		return
	}
	lower, upper := test.Bounds()
	a.say("match.report.ratio", "Elo0", test.Elo0, "Elo1", test.Elo1,
		"Ratio", round(test.LLR(report.Pairs), 2), "Lower", round(lower, 2), "Upper", round(upper, 2))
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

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
	for _, note := range report.Notes() {
		a.tell(note)
	}
	for index, sentence := range match.Duel(report) {
		if index == 0 {
			fmt.Fprintln(a.Out)
		}
		a.tell(sentence)
	}
	return nil
}

func (a *app) printHabit(label string, habit tournament.Habit) {
	const indent = "  "
	first, text := habit.First, habit.Sentence(label)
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
			cells[index] = tournament.PointsText(score.Points)
		}
	}
	return cells
}

func (a *app) standingRows(labels []string, report tournament.Report) [][]string {
	rows := [][]string{append([]string{""}, a.headings("match", "player", "elo", "games", "points", "wins", "draws", "losses", "forfeits", "cpu")...)}
	for _, player := range report.Ranking() {
		standing := report.Standings[player]
		rows = append(rows, []string{
			strconv.Itoa(standing.Place), labels[player], tournament.EloText(standing.Rating), strconv.Itoa(standing.Games()), tournament.PointsText(standing.Points), strconv.Itoa(standing.Wins),
			strconv.Itoa(standing.Draws), strconv.Itoa(standing.Losses), strconv.Itoa(standing.Forfeits), tournament.CPUText(standing.CPU),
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

func decimalText(value float64, decimals int) string {
	return strconv.FormatFloat(round(value, decimals), 'f', -1, 64)
}

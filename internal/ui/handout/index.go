package handout

import (
	"math"
	"net/url"
	"slices"

	"github.com/parlor-games/parlor/internal/compete/tournament"
)

type indexPage struct {
	frame
	Rows []row
	// Zero is where the average stands on the bars.
	Zero  float64
	Notes []string
}

// row is a player in the standings and in the cross table.
type row struct {
	tournament.Standing
	player                         int
	Label, File, Points, Elo, Time string
	// Bar is the rating's interval, in percent of the width.
	Bar   struct{ Low, Middle, High float64 }
	Cells []cell
}

// Link is the address of the player's page.
func (r row) Link() string { return url.PathEscape(r.File) }

type cell struct {
	Text, Title string
	// Shade runs from 0 for no points to 4 for all, and is -1 without a game.
	Shade int
}

func (s *Site) indexPage(report tournament.Report) indexPage {
	page, ranking := indexPage{frame: s.frame(report)}, report.Ranking()
	low, high := -1.0, 1.0
	for _, standing := range report.Standings {
		if standing.Known {
			low, high = min(low, standing.Elo-standing.Error), max(high, standing.Elo+standing.Error)
		}
	}
	percent := func(elo float64) float64 { return math.Round((elo-low)/(high-low)*1000) / 10 }
	page.Zero = percent(0)
	for _, player := range ranking {
		standing := report.Standings[player]
		next := row{
			Standing: standing, player: player, Label: s.match.Labels[player], File: playerPrefix + s.match.FileNames[player] + ".html",
			Points: tournament.PointsText(standing.Points), Elo: tournament.EloText(standing.Rating), Time: s.players[player].meanTime(),
		}
		next.Bar.Low, next.Bar.Middle, next.Bar.High = percent(standing.Elo-standing.Error), percent(standing.Elo), percent(standing.Elo+standing.Error)
		for _, opponent := range ranking {
			next.Cells = append(next.Cells, s.cellOf(standing.Against[opponent], player, opponent))
		}
		page.Rows = append(page.Rows, next)
	}
	page.Notes = s.notes(report)
	return page
}

func (s *Site) cellOf(score tournament.Score, player, opponent int) cell {
	if score.Games == 0 {
		return cell{Shade: -1}
	}
	points := tournament.PointsText(score.Points)
	return cell{
		Text: points, Shade: int(math.RoundToEven(4 * score.Points / float64(score.Games))),
		Title: s.language.Say("match.site.against", "Player", s.match.Labels[player], "Opponent", s.match.Labels[opponent], "Points", points, "Total", score.Games),
	}
}

func (s *Site) notes(report tournament.Report) (notes []string) {
	// Which run a result came from is nothing to those who read this.
	report.Earlier = 0
	for _, note := range slices.Concat(report.Notes(), s.match.Duel(report)) {
		notes = append(notes, s.language.Tell(note))
	}
	return notes
}

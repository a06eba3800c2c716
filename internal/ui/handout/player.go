package handout

import (
	"html/template"
	"math/rand/v2"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/compete/tournament"
	"github.com/parlor-games/parlor/internal/formats/diagram"
	"github.com/parlor-games/parlor/internal/formats/view"
)

type playerPage struct {
	frame
	row
	Players      int
	CPU, Slowest string
	SlowestGame  int
	Faults       []fault
	Opponents    []opponent
	// Shown is less than the player's games if there are too many.
	Shown, Total int
	Board        template.HTML
	Data         viewerData
}

type opponent struct {
	Label, Link, Points string
	Games               int
	Chips               []chip
}

// viewerData is what the page's script reads.
type viewerData struct {
	Seats []string  `json:"seats"`
	Given string    `json:"given"`
	Games []*replay `json:"games"`
}

func (s *Site) playerPage(index indexPage, own row) playerPage {
	facts, rules := &s.players[own.player], s.match.Rules
	page := playerPage{
		frame: index.frame, row: own, Players: len(index.Rows), Faults: facts.faults,
		CPU: tournament.CPUText(own.CPU), Slowest: facts.timeText(facts.slowest), SlowestGame: facts.slowestGame,
		Shown: len(facts.games), Total: own.Games() + own.Unplayed,
		// Only the board's shape is drawn, so any start will do. It holds no text of a player's.
		Board: template.HTML(diagram.Stencil(rules.Start(rand.New(rand.NewPCG(0, 0))))),
		Data:  viewerData{Given: s.language.Say("match.site.given"), Games: facts.games},
	}
	page.Title = own.Label + " · " + page.Name
	for seat := range rules.Seats() {
		page.Data.Seats = append(page.Data.Seats, s.language.Tell(view.SeatName(rules, game.Seat(seat+1))))
	}
	for _, other := range index.Rows {
		if chips, score := facts.against[other.player], own.Against[other.player]; len(chips) > 0 {
			page.Opponents = append(page.Opponents, opponent{other.Label, other.Link(), tournament.PointsText(score.Points), score.Games, chips})
		}
	}
	return page
}

package service

import (
	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/game/catalog"
	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/formats/archive"
	"github.com/parlor-games/parlor/internal/formats/view"
	"github.com/parlor-games/parlor/internal/play/session"
)

// ExploreRequest is a place, and whose games to count. The filters mean what they do for a list of games.
// Games between bots count only if a player, an event or an origin is named.
type ExploreRequest struct {
	session.Place
	Player string         `json:"player,omitempty"`
	Side   string         `json:"side,omitempty"`
	Event  string         `json:"event,omitempty"`
	Since  string         `json:"since,omitempty"`
	Until  string         `json:"until,omitempty"`
	Result string         `json:"result,omitempty"`
	Origin archive.Origin `json:"origin,omitempty"`
	ZoneRequest
}

// Explored is the moves played from a position, commonest first.
type Explored struct {
	Moves []ExploredMove `json:"moves"`
	// Heading tells whose moves and results these are, and is left out if there is no move.
	Heading string `json:"heading,omitempty"`
}

// ExploredMove is a move with the results of the games that played it.
type ExploredMove struct {
	archive.Continuation
	Cell int `json:"cell"`
	// Own holds the results of the filter's side or, without one, of the side to move.
	Own archive.Results `json:"own"`
	// OpeningName is left out unless the move leads straight to a named position.
	OpeningName string `json:"opening_name,omitempty"`
}

func (c *call) explore(request ExploreRequest) (Explored, error) {
	if !c.visitor.Host {
		return Explored{}, words.Refusal("api.forbidden.explorer")
	}
	line, err := request.Line()
	if err != nil {
		return Explored{}, err
	}
	position, filter := line.Position(), archive.Filter{Player: request.Player, Side: request.Side, Event: request.Event,
		Since: request.Since, Until: request.Until, Zone: request.Zone, Result: request.Result, Origin: request.Origin}
	found, err := c.Library.Explore(c.ctx, position, filter)
	if err != nil {
		return Explored{}, err
	}
	explored, side := Explored{Moves: make([]ExploredMove, len(found))}, filter.SideAt(position)
	for index, played := range found {
		explored.Moves[index] = ExploredMove{played, view.StepOf(position, played.Move).Cell, played.For(position, side), view.NamedAfter(position, played.Move).In(c.language)}
	}
	if len(found) == 0 {
		return explored, nil
	}
	namesakes, err := archive.Namesakes(c.ctx, c.Library, filter)
	explored.Heading = c.language.TellAll(append(namesakes, view.WhoseResults(position, side))...)
	return explored, err
}

// Repertoire is what a player plays, commonest first.
type Repertoire struct {
	Openings []PlayedOpening `json:"openings"`
}

// PlayedOpening is a player's results with one side, in the games whose last named position is one opening's.
type PlayedOpening struct {
	Name string    `json:"name"`
	Game string    `json:"game"`
	Side game.Seat `json:"side"`
	// Colour is the name of the side.
	Colour string `json:"colour"`
	// Moves, with spaces between them, are one way to the opening.
	Moves string `json:"moves"`
	Games int    `json:"games"`
	archive.Results
	// Weak tells that the player scores clearly worse here than is usual for them with this side.
	Weak bool `json:"weak"`
}

func (c *call) repertoire(filter archive.Filter) (Repertoire, error) {
	found, err := archive.Repertoire(c.ctx, c.Library, c.visible(filter))
	return Repertoire{PlayedOpenings(found, c.language)}, err
}

// PlayedOpenings phrases a repertoire for a reader.
func PlayedOpenings(found []archive.OpeningResults, language *words.Language) []PlayedOpening {
	played := make([]PlayedOpening, len(found))
	for index, each := range found {
		rules, _ := catalog.Load(each.Game) // Its games have been replayed.
		played[index] = PlayedOpening{
			Name: language.Say(each.Line.ID), Game: each.Game, Side: each.Side, Colour: language.Tell(view.SeatName(rules, each.Side)), Moves: each.Line.Moves,
			Games: each.Games, Results: archive.Results{Wins: int64(each.Wins), Draws: int64(each.Draws), Losses: int64(each.Losses)}, Weak: each.Weak,
		}
	}
	return played
}

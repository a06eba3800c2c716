package lobby

import (
	"slices"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/play/referee"
	"github.com/parlor-games/parlor/internal/service"
)

// Snapshot is a room at one moment. It never changes.
type Snapshot struct {
	id         string
	plan       *plan
	state      referee.State
	gameID     int64
	story      []words.Message
	connected  []game.Seat
	spectators int
	encoding
}

func (s *Snapshot) viewWithoutBoard(visitor service.Visitor, told narration) service.Room {
	shown := service.Room{
		ID: s.id, Online: s.plan.Online, Round: s.plan.Round, Phase: s.phase(), Running: s.state.Running(),
		Title: told.title, Rules: told.rules,
		Record: s.state.Record, Turns: service.Line{Positions: s.state.Positions, Moves: s.state.Record.Moves}.Turns(),
		Actor: s.state.Actor(), Stage: s.state.Stage().Name, Choices: s.state.Stage().Choices(),
		Seats: s.seats(visitor, told.colours), Spectators: s.spectators, Can: []service.Verb{},
		Story: told.story, Status: told.status, Offer: s.offerView(told.language),
		Series: s.seriesView(told.language),
	}
	if s.gameID != 0 && (visitor.Host || slices.Contains(s.plan.visitors(), visitor.ID)) {
		shown.LibraryID = &s.gameID
	}
	for _, verb := range service.Verbs {
		if s.allow(visitor, verb) == nil {
			shown.Can = append(shown.Can, verb)
		}
	}
	return shown
}

func (s *Snapshot) phase() service.Phase {
	switch {
	case s.plan.waiting():
		return service.Waiting
	case s.state.Over():
		return service.Over
	case s.plan.Paused:
		return service.Paused
	}
	return service.Playing
}

func (s *Snapshot) finished() bool { return s.plan.finished(s.state.Record) }

func (s *Snapshot) status() words.Message {
	if open := s.plan.seats(member.open); len(open) > 0 {
		return words.New("lobby.waiting", "Count", len(open))
	}
	return s.state.Status()
}

func (s *Snapshot) seats(visitor service.Visitor, colours []string) []service.Seat {
	mine, rec := s.plan.seatsOf(visitor), s.state.Record
	seats := make([]service.Seat, len(rec.Players))
	for index, named := range rec.Players {
		seat := game.Seat(index + 1)
		sitting := s.plan.member(seat)
		seats[index] = service.Seat{
			Seat: seat, Name: named.Name, Spec: named.Spec, Colour: colours[index],
			Computer: sitting.Computer, Open: sitting.open(),
			Mine: slices.Contains(mine, seat), Connected: sitting.Computer || slices.Contains(s.connected, seat),
		}
		if !rec.Clock.IsZero() {
			seats[index].LeftMillis = new(s.state.Left(seat).Milliseconds())
		}
	}
	return seats
}

// offer is the plan's, unless the game has moved on since.
func (s *Snapshot) offer() *offer {
	made := s.plan.Offer
	if made == nil || made.Ply != s.state.Ply() || made.Stage != s.state.Stage().Name || (made.Action == service.Undo) == s.state.Over() {
		return nil
	}
	return made
}

func (s *Snapshot) offerView(language *words.Language) *service.Offer {
	made := s.offer()
	if made == nil {
		return nil
	}
	asker := s.state.Name(made.Seats[0])
	return &service.Offer{Action: made.Action, Seats: made.Seats, Text: language.Say("lobby.offer."+string(made.Action), "Player", asker)}
}

// allowLeaving refuses to take an online game away from under the other players.
func (s *Snapshot) allowLeaving() error {
	if s.plan.Online && s.phase() == service.Playing {
		return words.Refusal("lobby.conflict.in-play")
	}
	return nil
}

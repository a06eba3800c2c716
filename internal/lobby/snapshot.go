package lobby

import (
	"bytes"
	"encoding/json"
	"slices"
	"sync"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/referee"
	"github.com/parlor-games/parlor/internal/view"
	"github.com/parlor-games/parlor/internal/words"
)

// Snapshot is a room at one moment. It never changes.
type Snapshot struct {
	id     string
	plan   *plan
	state  referee.State
	gameID int64
	// board is the bulk of a view. It is encoded once for all viewers, by the first who needs it.
	board      func() ([]byte, error)
	story      []words.Message
	connected  []game.Seat
	spectators int
}

// WriteJSON adds the [View] of one visitor to a buffer. It holds nothing that identifies anyone.
func (s *Snapshot) WriteJSON(text *bytes.Buffer, visitor Visitor, language *words.Language) error {
	board, err := s.board()
	if err != nil {
		return err
	}
	if err := json.NewEncoder(text).Encode(s.viewWithoutBoard(visitor, language)); err != nil {
		return err
	}
	text.Truncate(text.Len() - len("}\n"))
	text.WriteString(`,"board":`)
	text.Write(board)
	return text.WriteByte('}')
}

// JSON is what [Snapshot.WriteJSON] writes.
func (s *Snapshot) JSON(visitor Visitor, language *words.Language) (json.RawMessage, error) {
	var text bytes.Buffer
	err := s.WriteJSON(&text, visitor, language)
	return text.Bytes(), err
}

// heading is what a view says of its kind of game.
type heading struct{ title, rules string }

type headingKey struct {
	game     string
	swap2    bool
	language *words.Language
}

// headings spares each move their phrasing. The catalog's games and options bound it.
var headings sync.Map

func (s *Snapshot) heading(language *words.Language) heading {
	key := headingKey{s.state.Record.Game, s.state.Record.Swap2 != nil, language}
	known, found := headings.Load(key)
	if !found {
		rules := s.state.Position().Rules()
		known, _ = headings.LoadOrStore(key, heading{language.Tell(view.GameName(rules)), language.TellAll(view.RulesOf(rules, s.state.Record)...)})
	}
	return known.(heading)
}

func (s *Snapshot) viewWithoutBoard(visitor Visitor, language *words.Language) View {
	heading := s.heading(language)
	shown := View{
		ID: s.id, Online: s.plan.Online, Round: s.plan.Round, Phase: s.phase(), Running: s.state.Running(),
		Title: heading.title, Rules: heading.rules,
		Record: s.state.Record, Turns: Line{s.state.Positions, s.state.Record.Moves}.Turns(),
		Actor: s.state.Actor(), Stage: s.state.Stage(), Choices: s.state.Stage().Choices(),
		Seats: s.seats(visitor, language), Spectators: s.spectators, Can: []Verb{},
		Story: make([]string, len(s.story)), Status: language.Tell(s.status()), Offer: s.offerView(language),
		Series: s.seriesView(language),
	}
	if s.gameID != 0 && (visitor.Host || slices.Contains(s.plan.visitors(), visitor.ID)) {
		shown.LibraryID = &s.gameID
	}
	for _, verb := range verbs {
		if s.allow(visitor, verb) == nil {
			shown.Can = append(shown.Can, verb)
		}
	}
	for index, message := range s.story {
		shown.Story[index] = language.Tell(message)
	}
	return shown
}

func (s *Snapshot) phase() Phase {
	switch {
	case s.plan.waiting():
		return Waiting
	case s.state.Over():
		return Over
	case s.plan.Paused:
		return Paused
	}
	return Playing
}

func (s *Snapshot) finished() bool { return s.plan.finished(s.state.Record) }

func (s *Snapshot) status() words.Message {
	if open := s.plan.seats(member.open); len(open) > 0 {
		return words.New("lobby.waiting", "Count", len(open))
	}
	return s.state.Status()
}

func (s *Snapshot) seats(visitor Visitor, language *words.Language) []SeatView {
	mine, account := s.plan.seatsOf(visitor), s.state.Record
	seats := make([]SeatView, len(account.Players))
	for index, named := range account.Players {
		seat := game.Seat(index + 1)
		sitting := s.plan.member(seat)
		seats[index] = SeatView{
			Seat: seat, Name: named.Name, Spec: named.Spec, Colour: language.Tell(view.SeatName(s.state.Position().Rules(), seat)),
			Computer: sitting.Computer, Open: sitting.open(),
			Mine: slices.Contains(mine, seat), Connected: sitting.Computer || slices.Contains(s.connected, seat),
		}
		if !account.Clock.IsZero() {
			seats[index].LeftMillis = new(s.state.Left(seat).Milliseconds())
		}
	}
	return seats
}

// offer is the plan's, unless the game has moved on since.
func (s *Snapshot) offer() *offer {
	made := s.plan.Offer
	if made == nil || made.Ply != s.state.Ply() || made.Stage != s.state.Stage() || (made.Action == Undo) == s.state.Over() {
		return nil
	}
	return made
}

func (s *Snapshot) offerView(language *words.Language) *OfferView {
	made := s.offer()
	if made == nil {
		return nil
	}
	asker := s.state.Name(made.Seats[0])
	return &OfferView{Action: made.Action, Seats: made.Seats, Text: language.Say("lobby.offer."+string(made.Action), "Player", asker)}
}

// allowLeaving refuses to take an online game away from under the other players.
func (s *Snapshot) allowLeaving() error {
	if s.plan.Online && s.phase() == Playing {
		return words.Refusal("lobby.conflict.in-play")
	}
	return nil
}

package session

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/base/notation"
	"github.com/parlor-games/parlor/internal/core/clock"
	"github.com/parlor-games/parlor/internal/core/opening"
	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/formats/record"
	"github.com/parlor-games/parlor/internal/formats/view"
	"github.com/parlor-games/parlor/internal/games"
	"github.com/parlor-games/parlor/internal/games/openings"
	"github.com/parlor-games/parlor/internal/play/referee"
	"github.com/parlor-games/parlor/internal/play/roster"
)

// Begin checks a set-up, and lays out its first game.
func Begin(setup Setup, owner Visitor, language *words.Language, now time.Time) (State, error) {
	setup, err := setup.Check()
	if err != nil {
		return State{}, err
	}
	state := State{Table: newTable(setup, owner, language)}
	state.nameMember(owner)
	dealt, err := state.deal(now, nil)
	state.Game = dealt
	return state, err
}

// Continue is the session in which a single game goes on. The players are in the order of the record's.
func Continue(rec record.Record, players []roster.Entry, seed uint64, owner Visitor, language *words.Language) (State, error) {
	played, err := referee.New(rec)
	if err != nil {
		return State{}, err
	}
	setup := Setup{Place: Place{Game: rec.Game, Seed: &seed}, Clock: rec.Clock.String(), OpeningRule: openings.Name(rec.Opening().Rule)}
	var seating []int
	for index, entry := range players {
		// A name from a file may be too long for a player. The record keeps it all the same.
		if named, err := entry.Named(rec.Players[index].Name); err == nil {
			entry = named
		}
		setup.Players, seating = append(setup.Players, Players(entry)...), append(seating, index)
	}
	seating = opening.Reseated(rec.Opening(), seating)
	setup.Opener = seating[played.Positions[0].Turn()-1] + 1
	state := State{Table: newTable(setup, owner, language), Game: played}
	state.Seating = seating
	return state.HandedOver(owner.ID, owner), nil
}

// Restore is a session as it was stored.
func Restore(table Table, rec record.Record) (State, error) {
	played, err := referee.New(rec)
	played.Aborted = table.Aborted
	return State{Table: table, Game: played}, err
}

func newTable(setup Setup, owner Visitor, language *words.Language) Table {
	table := Table{
		Setup: setup, Language: language.Code(), Owner: owner, Holders: make([]string, len(setup.Players)),
		Round: 1, Opener: setup.Opener - 1, Paused: setup.Paused,
	}
	for _, person := range table.People() {
		if setup.Players[person].Invited {
			table.Online = true
		} else {
			table.Holders[person] = owner.ID
		}
	}
	return table
}

// Seed gives each round a layout and choices of its own.
func (t Table) Seed() uint64 { return *t.Setup.Seed + uint64(t.Round-1) }

// deal seats the players for the present round, and gives its game. That starts as another did, if one is given.
func (t *Table) deal(now time.Time, like *record.Record) (referee.State, error) {
	place := t.Setup.Place
	place.Seed = new(t.Seed())
	rule, badRule := openings.Load(t.Setup.OpeningRule)
	if dealer, deals := rule.(opening.Dealer); deals {
		place.Moves = written(dealer.Deal(*t.Setup.Seed, t.Round-1))
	}
	if like != nil {
		place.Position, place.Moves = like.Start, written(like.Moves[:like.Given])
	}
	line, badLine := place.Line()
	entries, badPlayer := t.Setup.Entries()
	control, badClock := clock.Parse(t.Setup.Clock)
	err := cmp.Or(badLine, badPlayer, badClock, badRule)
	opener, seats := (t.Opener+len(t.Earlier))%len(t.Setup.Players), len(entries)
	if err == nil && t.keepsSeats() {
		line.Positions[0], err = notation.WithTurn(line.Positions[0], game.Seat(opener+1))
	}
	if err != nil {
		return referee.State{}, err
	}
	rec, named := line.Record(), t.Named()
	rec.Given, rec.Clock, rec.Date = len(rec.Moves), control, now.UTC().Truncate(time.Second)
	rec.SetOpening(opening.State{Rule: rule})
	t.Pairing.label(&rec)
	t.Seating = make([]int, seats)
	for index := range seats {
		t.Seating[index] = (opener + index + seats - int(line.Position().Turn()-1)) % seats
		rec.Players[index] = named[t.Seating[index]]
	}
	return referee.New(rec)
}

func written(moves []game.Move) []string { return strings.Fields(notation.List(moves)) }

// keepsSeats reports whether the opener's seat moves first. Otherwise the players move round the table.
func (t Table) keepsSeats() bool {
	plain := t.Setup.Series == 0 && t.Setup.OpeningRule == "" && !t.Setup.FromPosition()
	return plain && t.HasComputers() && games.Named(t.Setup.Game).KeepsSeats
}

// Named is each player as records name them.
func (t Table) Named() []record.Player {
	entries, _ := t.Setup.Entries() // A table's set-up has been checked.
	language, players := words.For(t.Language), make([]record.Player, len(entries))
	for index, entry := range entries {
		if players[index] = entry.Record(language, index+1); IsBot(t.Holders[index]) {
			players[index].Spec = record.BotSpec
		}
		if t.IsMember(index) && entry.Name() == "" {
			players[index].Name = language.Tell(view.FormerMember)
		}
	}
	return view.Numbered(players)
}

// nextGame begins the next game of a series, or else a rematch, which the next
// player opens. A game that was called off is played again as it was dealt.
func (s *step) nextGame() error {
	table, replay := s.Table, s.Aborted && !s.Ended
	switch {
	case replay:
	case s.Setup.Series == 0 && games.Of(s.Game.Rules()).Handicapped(s.Game.Rules()):
		// The head start stays with the player who needs it.
	case s.Finished():
		table.Earlier, table.Opener = nil, (s.Opener+1)%len(s.Seating)
	default:
		table.Earlier = append(slices.Clip(s.Earlier), s.Game.Record)
	}
	table.Round, table.Aborted, table.Ended, table.Offer, table.Closed = s.Round+1, false, false, nil, nil
	var like *record.Record
	if len(table.Earlier)%2 == 1 || replay && s.Setup.Series > 0 {
		// Each pair of games of a series starts from the same layout.
		like = &s.Game.Record
	}
	dealt, err := table.deal(s.now, like)
	if err == nil {
		s.Table, s.Game, s.save.Table = table, dealt, true
	}
	return err
}

// sit gives an open seat to a visitor.
func (s *step) sit(action Action) error {
	open := s.SeatsOf(s.Open())
	seat := cmp.Or(action.Seat, slices.Min(open))
	if !slices.Contains(open, seat) {
		return words.Refusal("session.conflict.taken")
	}
	at := s.PlayerIn(seat)
	entry, err := roster.Human().Named(cmp.Or(action.Name, s.Setup.Players[at].Name))
	if err != nil {
		return err
	}
	return s.seat(at, Players(entry)[0], action.Holder)
}

// leave opens a guest's seat again: the one that is named, or else the sender's.
func (s *step) leave(action Action) error {
	open := Participant{Spec: human, Invited: true}
	if action.Seat == game.NoSeat {
		return s.seat(action.By[0], open, "")
	}
	return s.seat(s.PlayerIn(action.Seat), open, "")
}

// seat changes one player of a table that waits.
func (s *step) seat(at int, player Participant, holder string) (err error) {
	s.Setup.Players, s.Holders, s.save.Table = slices.Clone(s.Setup.Players), slices.Clone(s.Holders), true
	s.Setup.Players[at], s.Holders[at] = player, holder
	s.Game, err = s.deal(s.now, nil)
	return err
}

// Package table seats players at a game. It is what every interface does
// between a set-up and the end: build the players, start the referee, and
// know which seats are people.
package table

import (
	"context"
	"errors"
	"io"
	"math/rand/v2"
	"sync"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/core/engine"
	"github.com/parlor-games/parlor/internal/core/opening"
	"github.com/parlor-games/parlor/internal/formats/record"
	"github.com/parlor-games/parlor/internal/play/referee"
	"github.com/parlor-games/parlor/internal/play/roster"
	"github.com/parlor-games/parlor/player"
)

// Options are a table's surroundings.
type Options struct {
	referee.Options
	// Random seeds each player's own.
	Random *rand.Rand
	Engine engine.Config
}

// Table is a referee with its players.
type Table struct {
	*referee.Referee
	// players are in the order of the seats that they began in, and people are those of these seats that people took.
	players []player.Player
	people  []game.Seat

	warm sync.Once
}

// Open seats the entries, given in the order of the record's players, at a game that is new or half played.
func Open(rec record.Record, entries []roster.Entry, options Options) (*Table, error) {
	ref, err := referee.New(rec, options.Options)
	if err != nil {
		return nil, err
	}
	rules := ref.State().Position().Rules()
	if err := referee.CheckSeats(rules, len(entries)); err != nil {
		return nil, err
	}
	table := &Table{Referee: ref}
	for index, entry := range opening.Reseated(rec.Opening(), entries) {
		random := rand.New(rand.NewPCG(options.Random.Uint64(), options.Random.Uint64()))
		seated, err := entry.Player(rules, roster.Supplies{Random: random, Engine: options.Engine})
		if err != nil {
			return nil, errors.Join(err, table.Close())
		}
		table.players = append(table.players, seated)
		if entry.IsHuman() {
			table.people = append(table.people, game.Seat(index+1))
		}
	}
	return table, nil
}

// People are the seats that people sit in at one moment of the game.
func (t *Table) People(state referee.State) []game.Seat {
	return referee.ReseatAll(state.Record.Opening(), t.people)
}

// HasPeople reports whether a person plays.
func (t *Table) HasPeople() bool { return len(t.people) > 0 }

// AskPeopleThrough has one player answer for all people, who are otherwise [referee.Remote]. It must come before play.
func (t *Table) AskPeopleThrough(asker player.Player) {
	for _, began := range t.people {
		t.players[began-1] = asker
	}
}

// Run plays on until the game is over or the context ends.
func (t *Table) Run(ctx context.Context) error {
	t.warmUp(ctx)
	return t.Referee.Run(ctx, t.players)
}

// Step plays one turn.
func (t *Table) Step(ctx context.Context) error {
	t.warmUp(ctx)
	return t.Referee.Step(ctx, t.players)
}

// warmUp starts outside programs before the clocks run. One that does not
// start fails again when it is asked to move, and forfeits then.
func (t *Table) warmUp(ctx context.Context) {
	t.warm.Do(func() {
		if state := t.State(); !state.Record.Clock.IsZero() {
			for _, seated := range t.players {
				_ = roster.Ready(ctx, seated, state.Stage())
			}
		}
	})
}

// Undo goes back to the last turn of a person, or by one move among computers.
func (t *Table) Undo() error { return t.Referee.Undo(t.people...) }

// Close releases the players. The table must not be running.
func (t *Table) Close() error {
	var failures []error
	for _, seated := range t.players {
		if closer, ok := seated.(io.Closer); ok {
			failures = append(failures, closer.Close())
		}
	}
	return errors.Join(failures...)
}

// Package table runs a session on this machine, for the console and the full
// screen: it builds the players, starts outside programs, and ends them.
package table

import (
	"cmp"
	"context"
	"io"
	"math/rand/v2"

	"github.com/parlor-games/parlor/internal/core/clock"
	"github.com/parlor-games/parlor/internal/core/opening"
	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/play/referee"
	"github.com/parlor-games/parlor/internal/play/roster"
	"github.com/parlor-games/parlor/internal/play/session"
	"github.com/parlor-games/parlor/player"
)

// Options are a table's surroundings.
type Options struct {
	Time clock.Source
	// Keep saves a step. Trouble with that never stops play.
	Keep func(session.State, session.Save)
	Show func(session.State, session.Event)
	// Person is asked for the moves of all people. Without one, those arrive as actions.
	Person player.Player
}

// Table is a running session with its players. Nobody is asked until it is told that it is attended.
type Table struct {
	*session.Driver
	players []player.Player
}

// Open seats the players of a session. The table must be closed.
func Open(ctx context.Context, state session.State, options Options) (*Table, error) {
	entries, err := state.Setup.Entries()
	if err != nil {
		return nil, err
	}
	t := &Table{}
	for index, entry := range entries {
		seated := options.Person
		if !entry.IsHuman() {
			// The first streams of a seed give the layout and the dice.
			random := rand.New(rand.NewPCG(state.Seed(), uint64(2+index)))
			if seated, err = entry.Player(state.Game.Rules(), roster.Supplies{Random: random}); err != nil {
				return nil, err
			}
		}
		t.players = append(t.players, seated)
	}
	t.Driver = session.Drive(ctx, state, session.Surroundings{
		Time: options.Time, Asker: t.asker,
		Show: func(state session.State, event session.Event) {
			options.Show(state, event)
			if event.Kind == referee.Moved || event.Kind == referee.Ended {
				for index, seated := range t.players {
					roster.End(ctx, seated, state.Game.Record, state.SeatOf(index))
				}
			}
		},
		Save: func(state session.State, save session.Save) error {
			options.Keep(state, save)
			return nil
		},
	})
	return t, nil
}

func (t *Table) asker(state session.State) session.Asker {
	asked := t.players[state.Actor()]
	if asked == nil {
		return nil
	}
	return func(ctx context.Context, begin func() opening.Turn) (opening.Decision, error) {
		return opening.Ask(ctx, asked, begin())
	}
}

// Ready starts the outside programs, off the clock. One that cannot start has lost nothing: the game stays as it was.
func (t *Table) Ready(ctx context.Context) error {
	state := t.State()
	for index, seated := range t.players {
		if err := roster.Ready(ctx, seated, state.Game.Stage()); err != nil {
			return cmp.Or(ctx.Err(), words.Failure("session.not-started", "Player", state.Game.Name(state.SeatOf(index)), "Reason", err))
		}
	}
	return nil
}

// Act does something now, for everyone at this keyboard.
func (t *Table) Act(verb session.Verb) error {
	return t.Do(func() error { return t.Apply(t.State().Action(verb, t.State().People()...)) })
}

// Rest stops the clock, and returns once no player is at work.
func (t *Table) Rest() {
	var idle <-chan struct{}
	if t.Do(func() error {
		idle = t.Idle()
		return t.Apply(session.Presence{})
	}) == nil {
		<-idle
	}
}

// Close stops the session, and ends its outside programs.
func (t *Table) Close() {
	t.Rest()
	_ = t.Do(func() error {
		t.Stop()
		return nil
	})
	for _, seated := range t.players {
		if closer, ok := seated.(io.Closer); ok {
			// A program that does not close in time is ended, and the game is none the worse.
			_ = closer.Close()
		}
	}
}

package session

import (
	"errors"
	"fmt"
	"testing"
	"time"

	"github.com/parlor-games/parlor/internal/core/clock"
	"github.com/parlor-games/parlor/internal/formats/record"
)

func TestADriverSavesAndOnlyThenShows(t *testing.T) {
	var fake clock.Fake
	var broken error
	var happened []string
	r := begin(t, timed(setupOf("tictactoe", "human", "human"), "1m", 0)).must(Presence{})
	driver := Drive(t.Context(), r.State, Surroundings{
		Time: &fake, Asker: func(State) Asker { return nil },
		Save: func(_ State, save Save) error {
			if save.Game && broken == nil {
				happened = append(happened, "saved")
			}
			return broken
		},
		Show: func(_ State, event Event) {
			if event.Kind != "" {
				happened = append(happened, string(event.Kind))
			}
		},
	})
	move := r.Action(Move, 0, 1)
	move.Move = "b2"
	r.want("attending", driver.Send(Presence{Attended: true}), nil)

	broken = errors.New("the disk is full")
	r.want("the move", driver.Send(move), broken)
	fake.Advance(time.Minute)
	r.want("with a full disk", fmt.Sprint(driver.State().Game.Ply(), driver.State().Game.Over(), happened), "0 false []")

	broken = nil
	fake.Advance(retryAfter)
	r.want("afterwards", fmt.Sprint(driver.State().Game.Record.Reason, " ", happened), "time [saved ended]")
	r.want("stopping", driver.Do(func() error { driver.Stop(); return nil }), nil)
	r.want("a later input", driver.Send(Tick{}), ErrStopped)
}

func TestASlowStoreCostsNobodyTime(t *testing.T) {
	var fake clock.Fake
	var shown time.Duration
	r := begin(t, timed(setupOf("tictactoe", "human", "human"), "1m", 0)).must(Presence{})
	driver := Drive(t.Context(), r.State, Surroundings{
		Time: &fake, Asker: func(State) Asker { return nil },
		Save: func(State, Save) error { fake.Advance(10 * time.Second); return nil },
		Show: func(_ State, event Event) { shown = event.State.Left(2, fake.Now()) },
	})
	move := r.Action(Move, 0, 1)
	move.Move = "b2"
	r.want("attending", driver.Send(Presence{Attended: true}), nil)
	r.want("the move", driver.Send(move), nil)
	r.want("the clocks", fmt.Sprint(driver.State().Game.Left(1, fake.Now()), shown), "1m0s 1m0s")
	fake.Advance(time.Minute - time.Second)
	r.want("over a second early", driver.State().Game.Over(), false)
	fake.Advance(time.Second)
	r.want("the end", driver.State().Game.Record.Reason, record.ByTime)
	r.want("stopping", driver.Do(func() error { driver.Stop(); return nil }), nil)
}

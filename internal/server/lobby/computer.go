package lobby

import (
	"cmp"
	"context"
	"math/rand/v2"
	"slices"

	"github.com/parlor-games/parlor/internal/base/notation"
	"github.com/parlor-games/parlor/internal/core/engine"
	"github.com/parlor-games/parlor/internal/core/opening"
	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/play/referee"
	"github.com/parlor-games/parlor/internal/play/roster"
	"github.com/parlor-games/parlor/internal/play/session"
	"github.com/parlor-games/parlor/internal/service"
)

// admissibleKinds are the only players that a room seats. A kind that is added
// to the roster stays out until it is named here.
var admissibleKinds = []string{"human", "random", "dumb", "minimax", "smart"}

// admitPlayers refuses a player who would open a path or start a program.
// Every set-up passes through it, whether it comes from a request or from the store.
func admitPlayers(setup session.Setup) error {
	for index, player := range setup.Players {
		if _, err := admissible(player.Spec); err != nil {
			return words.Failure("roster.bad-player", "Number", index+1, "Reason", err)
		}
	}
	return nil
}

// admissible reads the spec of a player whom a room seats, on one thread.
func admissible(text string) (roster.Entry, error) {
	text = cmp.Or(text, "human")
	spec, err := notation.ParseSpec(text)
	if err != nil {
		return roster.Entry{}, err
	}
	entry, err := roster.Parse(text)
	if kind := cmp.Or(entry.Kind(), spec.Name); !slices.Contains(admissibleKinds, kind) || entry.ReachesOut() {
		return roster.Entry{}, words.Refusal("lobby.invalid.player", "Name", spec.Name, "Want", words.Choice(admissibleKinds))
	} else if err != nil {
		return entry, err
	}
	delete(spec.Options, "threads")
	return roster.Parse(spec.String())
}

// asker builds a computer anew for each move, on one of the lobby's threads. So
// a waiting game holds no tables, and a seed repeats a game across restarts too.
func (r *room) asker(state session.State) session.Asker {
	if !state.ComputerActs() {
		return nil
	}
	l := r.lobby
	return func(ctx context.Context, begin func() opening.Turn) (decision opening.Decision, err error) {
		entry, err := admissible(state.Setup.Players[state.Actor()].Spec)
		if err != nil {
			return decision, err
		}
		err = l.computers.Run(ctx, state.Owner.ID, expectedLength(state.Game), func(ctx context.Context) error {
			random := rand.New(rand.NewPCG(state.Seed(), uint64(state.Game.Ply())))
			built, err := entry.Player(state.Game.Rules(), roster.Supplies{Random: random, Engine: engine.Config{Memory: l.Limits.MoveMemory}})
			if err != nil {
				return err
			}
			ctx, cancel := context.WithTimeout(ctx, l.Limits.MoveTime)
			defer cancel()
			decision, err = opening.Ask(ctx, built, begin())
			return err
		})
		return decision, err
	}
}

// expectedLength goes by the actor's recent moves, since a forced one is quick at any level.
func expectedLength(played referee.State) service.Length {
	const recentPlies, shortMillis = 8, 250
	for ply := max(played.Ply()-recentPlies, 0); ply < played.Ply(); ply++ {
		if played.Mover(ply) == played.Actor() && played.Record.Times[ply] > shortMillis {
			return service.Long
		}
	}
	return service.Short
}

package service

import (
	"cmp"
	"context"
	"math/rand/v2"
	"slices"
	"time"

	"github.com/parlor-games/parlor/internal/base/notation"
	"github.com/parlor-games/parlor/internal/core/engine"
	"github.com/parlor-games/parlor/internal/core/opening"
	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/engines"
	"github.com/parlor-games/parlor/internal/play/roster"
	"github.com/parlor-games/parlor/internal/play/session"
)

// Begin is [session.Begin] for a room.
func Begin(setup session.Setup, owner session.Visitor, language *words.Language, now time.Time) (session.State, error) {
	if err := AdmitPlayers(setup); err != nil {
		return session.State{}, err
	}
	// The record is to show each computer as it plays here.
	setup.Players = slices.Clone(setup.Players)
	for index, player := range setup.Players {
		entry, _ := admissible(player.Spec)
		setup.Players[index].Spec = entry.String()
	}
	state, err := session.Begin(setup, owner, language, now)
	if err == nil && state.Game.Over() {
		err = words.Refusal("lobby.invalid.over")
	}
	return state, err
}

// Think is the [session.Asker] of a room's computer, which is built anew for each move. So
// a waiting game holds no tables, and a seed repeats a game across restarts too.
func Think(ctx context.Context, state session.State, begin func() opening.Turn, timeout time.Duration, memory int64) (opening.Decision, error) {
	entry, err := admissible(state.Setup.Players[state.Actor()].Spec)
	if err = cmp.Or(err, engines.Await(ctx, state.Game.Rules())); err != nil {
		return opening.Decision{}, err
	}
	random := rand.New(rand.NewPCG(state.Seed(), uint64(state.Game.Ply())))
	built, err := entry.Player(state.Game.Rules(), roster.Supplies{Random: random, Engine: engine.Config{Memory: memory}})
	if err != nil {
		return opening.Decision{}, err
	}
	ctx, cancel := context.WithTimeout(ctx, timeout)
	defer cancel()
	return opening.Ask(ctx, built, begin())
}

// admissibleKinds are the only players that a room seats. A kind that is added
// to the roster stays out until it is named here.
var admissibleKinds = []string{"human", "random", "dumb", "minimax", "smart"}

// AdmitPlayers refuses a player who would open a path or start a program.
// Every set-up passes through it, whether it comes from a request or from the store.
func AdmitPlayers(setup session.Setup) error {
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

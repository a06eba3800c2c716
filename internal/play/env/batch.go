// Package env steps a batch of games for a learning program. docs/python.md describes its format.
package env

import (
	"cmp"
	"context"

	"io"
	"math/rand/v2"
	"sync"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/play/roster"
	"github.com/parlor-games/parlor/player"
)

// MaxGames is the size of the largest batch.
const MaxGames = 1 << 16

// maxGroups is fixed, so that a seed gives the same games on any number of cores.
const maxGroups = 8

// Options describe a batch.
type Options struct {
	Rules game.Rules
	Games int
	// Opponent takes every seat but the learner's. Without one, the learner moves for all.
	Opponent *roster.Entry
	// Seat is the learner's against an opponent. By default it is drawn for each game.
	Seat game.Seat
}

type batch struct {
	Options
	frame  *frame
	games  []episode
	groups []*group
}

// group is the games that one goroutine steps, against one opponent.
type group struct {
	first, end int
	random     *rand.Rand
	opponent   player.Player
}

func newBatch(options Options) *batch {
	return &batch{Options: options, frame: newFrame(options.Rules, options.Games), games: make([]episode, options.Games)}
}

// seed builds the opponents anew, since an engine's tables remember earlier games.
func (b *batch) seed(seed uint64) (err error) {
	b.close()
	count := min(b.Games, maxGroups)
	for index := range count {
		each := &group{
			first: b.Games * index / count, end: b.Games * (index + 1) / count,
			random: rand.New(rand.NewPCG(seed, uint64(2*index))),
		}
		if b.Opponent != nil {
			random := rand.New(rand.NewPCG(seed, uint64(2*index+1)))
			if each.opponent, err = b.Opponent.Player(b.Rules, roster.Supplies{Random: random}); err != nil {
				return err
			}
		}
		b.groups = append(b.groups, each)
	}
	return nil
}

func (b *batch) close() {
	for _, each := range b.groups {
		if closer, ok := each.opponent.(io.Closer); ok {
			// A program that does not close in time is ended.
			_ = closer.Close()
		}
	}
	b.groups = nil
}

// reset begins every game, from a position if one is given. The learner then has the side to move.
func (b *batch) reset(ctx context.Context, from game.Position) error {
	return b.each(func(g *group, index int) error { return b.begin(ctx, g, index, from) })
}

func (b *batch) begin(ctx context.Context, g *group, index int, from game.Position) error {
	learner := b.Seat
	if from != nil {
		learner = from.Turn()
	} else {
		from = b.Rules.Start(g.random)
	}
	if learner == game.NoSeat {
		learner = game.Seat(1 + g.random.IntN(b.Rules.Seats()))
	}
	played := &b.games[index]
	*played = episode{
		start: from, position: from, learner: learner, opponent: g.opponent,
		mask: row(b.frame.masks, index, len(b.frame.moves)), all: b.frame.moves,
	}
	if err := played.advance(ctx); err != nil {
		return err
	}
	if played.over {
		return words.Failure("env.over-at-once")
	}
	return nil
}

// step plays an action in each game. A game that is over ignores its action, and begins again.
func (b *batch) step(ctx context.Context, actions []uint16) error {
	return b.each(func(g *group, index int) error {
		if b.games[index].over {
			return b.begin(ctx, g, index, nil)
		}
		return b.games[index].play(ctx, b.frame.moves[actions[index]])
	})
}

// each changes every game, and writes it to the frame.
func (b *batch) each(change func(g *group, index int) error) error {
	failures := make([]error, len(b.groups))
	var running sync.WaitGroup
	for number, g := range b.groups {
		running.Go(func() {
			for index := g.first; index < g.end; index++ {
				if failures[number] = change(g, index); failures[number] != nil {
					return
				}
				b.frame.write(index, &b.games[index])
			}
		})
	}
	running.Wait()
	return cmp.Or(failures...)
}

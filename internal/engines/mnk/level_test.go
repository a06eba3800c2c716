package mnk

import (
	"testing"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/base/notation"
	"github.com/parlor-games/parlor/internal/core/engine"
	"github.com/parlor-games/parlor/internal/games/spectest"
)

// perfectValue is plain minimax: positive for a win, and greater the sooner.
func perfectValue(position game.Position, known map[string]int) int {
	value, found := known[position.String()]
	switch outcome := position.Outcome(); {
	case found, outcome.Over && outcome.Winner == game.NoSeat:
		return value
	case outcome.Over:
		return -100
	}
	value = -100
	for _, move := range position.Legal() {
		value = max(value, valueOfMove(position, move, known))
	}
	known[position.String()] = value
	return value
}

func valueOfMove(position game.Position, move game.Move, known map[string]int) int {
	value := -perfectValue(must(position.Play(move)), known)
	return value - min(max(value, -1), 1)
}

func TestTheTopLevelIsPerfectInEveryPositionOfTicTacToe(t *testing.T) {
	start, known := spectest.After(t, "tictactoe", ""), map[string]int{}
	perfectValue(start, known)
	perfectValue(must(notation.WithTurn(start, 2)), known)
	if len(known) != 2*4520 {
		t.Fatalf("%d positions", len(known))
	}
	e, random := engineFor(start), seeded(1)
	for text, want := range known {
		position := must(start.Rules().ParsePosition(text))
		// A limit of nodes that is never reached keeps the clock out of the test.
		move := must(e.Choose(t.Context(), position, engine.TopLevel, engine.Limits{Nodes: 1 << 30}, random))
		if got := valueOfMove(position, move, known); got != want {
			t.Errorf("%s: %s is worth %d, the best %d", text, move, got, want)
		}
	}
}

func TestEveryLevelFromOneTakesAFiveAndBlocksOne(t *testing.T) {
	for want, position := range map[game.Move]game.Position{
		"c1": spectest.After(t, "tictactoe", "a1 a2 b1 b2"),
		"f2": withStones("gomoku", "b2 c2 d2 e2", "a2 h5 h6 h7 h8", 1),
		"h9": withStones("renju", "b2 c2 d2 h4", "h5 h6 h7 h8", 1),
	} {
		for level := engine.LowestLevel + 1; level <= engine.TopLevel; level++ {
			if got := must(engineFor(position).Choose(t.Context(), position, level, engine.Limits{}, seeded(uint64(level)))); got != want {
				t.Errorf("level %d plays %s, want %s", level, got, want)
			}
		}
	}
}

func TestEveryLevelPlaysOnWhenTheOnlyBlockIsForbidden(t *testing.T) {
	position := spectest.After(t, "renju", "h8 g6 f6 g5 f7 g4 h7 g3 g2 a1")
	for level := engine.LowestLevel; level <= engine.TopLevel; level++ {
		move := must(engineFor(position).Choose(t.Context(), position, level, engine.Limits{}, seeded(1)))
		if _, err := position.Play(move); err != nil {
			t.Errorf("level %d: %v", level, err)
		}
	}
}

func TestLevelOneSometimesOverlooksAnOpenThree(t *testing.T) {
	position := withStones("gomoku", "c3 d4", "h7 h8 h9", 1)
	e, random, blocks := engineFor(position), seeded(1), 0
	const tries = 40
	for range tries {
		if move := must(e.Choose(t.Context(), position, 1, engine.Limits{}, random)); move == "h6" || move == "h10" {
			blocks++
		}
	}
	if blocks == 0 || blocks == tries {
		t.Errorf("blocked %d times in %d", blocks, tries)
	}
}

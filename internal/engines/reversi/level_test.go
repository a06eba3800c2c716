package reversi

import (
	"flag"
	"testing"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/core/engine"
)

var levelGames = flag.Int("level-games", 0, "the number of games between each two neighbouring levels up to 7")

// share is the part of the points that a level takes from another, with the seats alternating.
func share(t *testing.T, level, against engine.Level, games int) (share float64) {
	random := seeded(int(level))
	for round := range games {
		seat, engines := game.Seat(1+round%2), [...]*reversiEngine{1: newEngine(), 2: newEngine()}
		position := setUp(t, []string{"reversi", "othello"}[round/2%2], "")
		for !position.Outcome().Over {
			mover := against
			if position.Turn() == seat {
				mover = level
			}
			move, _ := engines[position.Turn()].Choose(t.Context(), position, mover, engine.Limits{}, random)
			var err error
			if position, err = position.Play(move); err != nil {
				t.Fatalf("level %d: %v", mover, err)
			}
		}
		switch position.Outcome().Winner {
		case seat:
			share++
		case game.NoSeat:
			share += 0.5
		}
	}
	return share / float64(games)
}

func TestHigherLevelsWin(t *testing.T) {
	for level := engine.Level(3); level <= 6; level++ {
		if got := share(t, level, level-2, 12); got < 0.65 {
			t.Errorf("level %d takes %.0f%% from level %d", level, 100*got, level-2)
		}
	}
}

func TestStepsBetweenLevels(t *testing.T) {
	if *levelGames == 0 {
		t.Skip("a sound measure takes many games: ask for some with -level-games")
	}
	for level := engine.Level(2); level < engine.TopLevel; level++ {
		got := share(t, level, level-1, *levelGames)
		if t.Logf("level %d takes %.1f%% from level %d", level, 100*got, level-1); got < 0.65 || level <= 6 && got > 0.9 {
			t.Error("that step is out of range")
		}
	}
}

func TestEveryLevelTakesAWinInOne(t *testing.T) {
	position := setUp(t, "othello", shortestGame[:16])
	for level := engine.LowestLevel; level <= engine.TopLevel; level++ {
		for seed := range 5 {
			if move, _ := newEngine().Choose(t.Context(), position, level, engine.Limits{Nodes: 2000}, seeded(seed)); move != "c5" {
				t.Errorf("level %d plays %s", level, move)
			}
		}
	}
}

func TestASeedRepeatsALevelsMoveAndSeedsVaryIt(t *testing.T) {
	position := setUp(t, "othello", "")
	for level := engine.LowestLevel; level <= engine.TopLevel; level++ {
		seen := map[game.Move]bool{}
		for seed := range 8 {
			first, _ := newEngine().Choose(t.Context(), position, level, engine.Limits{}, seeded(seed))
			second, _ := newEngine().Choose(t.Context(), position, level, engine.Limits{}, seeded(seed))
			if seen[first] = true; first != second {
				t.Errorf("level %d plays %s, then %s", level, first, second)
			}
		}
		if len(seen) < 2 {
			t.Errorf("level %d always opens with %v", level, seen)
		}
	}
}

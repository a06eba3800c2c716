package tui

import (
	"image"
	"strings"
	"testing"

	"github.com/parlor-games/parlor/game/catalog"
	"github.com/parlor-games/parlor/internal/formats/view"
	"github.com/parlor-games/parlor/internal/ui/tui/paint"
)

func TestCoachWarnsAndLetsThePlayerChoose(t *testing.T) {
	r := newRig(t, Play(setupOf("tictactoe", "", "human", "human")))
	r.keys("!").sees("The coach will warn").keys("b2 enter b1 enter").sees("After b1, X can win").keys("enter")
	if got := r.top().(*localGame).table.State().Game.Ply(); got != 1 {
		t.Fatalf("%d moves were played", got)
	}
	r.keys("b1 enter").sees("Careful!").keys("y").sees("plays b1")
}

func TestThirdLossBringsTheLevelBelow(t *testing.T) {
	r := newRig(t, Play(setupOf("othello:handicap=1", "", "human", "smart:level=1")))
	for round := 1; round <= 3; round++ {
		g := r.top().(*localGame)
		r.until("a game", func() bool { return g.session.Round == round }).keys("f5 enter").until("a move", func() bool { return g.state.Ply() > 0 })
		if r.keys("x y").sees("rematch"); (g.offer != nil) != (round == 3) {
			t.Fatalf("game %d brings %v", round, g.offer)
		} else if round < 3 {
			r.keys("n")
		}
	}
	r.sees("tough opponent").keys("y").sees("Level 0")
}

func TestArrowsFollowATurnedBoard(t *testing.T) {
	r := newRig(t, Play(setupOf("five:size=7x5", "", "human", "human")))
	// Turned clockwise, row 1 is on the right and column a at the top.
	r.keys("@ right up enter").sees("plays c2").keys("| right enter").sees("plays c3")
	if !strings.Contains(strings.Join(strings.Fields(r.text()), " "), "1 2 3 4 5 │") {
		t.Errorf("the columns are not the rows' numbers:\n%s", r.text())
	}
}

func TestEveryOrientationDrawsEachCellOnce(t *testing.T) {
	for _, spec := range []string{"gomoku:size=7x5", "othello", "cube"} {
		board, seen := view.Of(must(catalog.Load(spec)).Start(nil)), paint.Orientation{}
		for step := range 8 {
			if seen = seen.Turned(); step%4 == 3 {
				seen = seen.Mirrored()
			}
			for cell := range board.Columns * board.Rows {
				if place := seen.Place(board, cell); !place.In(image.Rectangle{Max: seen.Size(board)}) || seen.Cell(board, place) != cell {
					t.Fatalf("%s, %+v: cell %d is at %v", spec, seen, cell, place)
				}
			}
		}
		if seen != (paint.Orientation{}) {
			t.Errorf("two full turns and two mirrors leave %+v", seen)
		}
	}
}

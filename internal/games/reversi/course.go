package reversi

import (
	"slices"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/core/family"
)

var course = []family.Lesson{
	{Name: "flip", Game: "othello", Moves: "c4 c5 f6 c3", Check: flipsTwo},
	{Name: "directions", Game: "othello", Moves: "d3 e3 f4 g3 f3 e2", Check: flipsSeveralRuns},
	{Name: "pass", Game: "othello", Moves: "d3 c5 d6 c7 f5 g5 g6 g7 h7 e3 g8 c3", Check: forcesPass},
	{Name: "corner", Game: "othello", Moves: "c4 c3 f5 b4 b3 b2", Check: takesCorner},
	{Name: "beside", Game: "othello", Moves: "e6 f4 c3 c6 g4 f3 c4 h5", Check: keepsCorners},
	{Name: "mobility", Game: "othello", Moves: "d3 c3 c4 e3 e2 c5 f3 g3", Check: leavesFewestMoves},
	{Name: "count", Game: "othello", Position: "OXXXXXXX/OXXOOOXX/OXOXOXOX/OXXXXXOX/XXOXOXOX/XXOX-X-X/OOOXXXXX/OOOOOO-- X", Goal: "best"},
	{Name: "parity", Game: "othello", Position: "OXXXXXXO/OOXXXXOO/XXXOXOX-/XXOXXXOX/XXOOOOOO/OOXOXXOO/OXXXXXOO/--XXXXXO O", Goal: "best"},
}

var corners = []game.Move{"a1", "h1", "a8", "h8"}

func flipsTwo(before, _ game.Position, move game.Move) *family.Mistake {
	if len(flip(before, move).Flips) < 2 {
		return &family.Mistake{ID: "lesson.reversi.flip.wrong"}
	}
	return nil
}

// flipsSeveralRuns counts the flipped neighbours, since each run begins with one.
func flipsSeveralRuns(before, _ game.Position, move game.Move) *family.Mistake {
	step, side, runs := flip(before, move), before.Rules().Board().Columns, 0
	for _, cell := range step.Flips {
		if across, down := cell%side-step.Cell%side, cell/side-step.Cell/side; max(across, -across, down, -down) == 1 {
			runs++
		}
	}
	if runs < 2 {
		return &family.Mistake{ID: "lesson.reversi.directions.wrong"}
	}
	return nil
}

func forcesPass(_, after game.Position, _ game.Move) *family.Mistake {
	if replies := after.Legal(); len(replies) > 0 && replies[0] != game.Pass {
		return &family.Mistake{ID: "lesson.reversi.pass.wrong", Reply: replies[0]}
	}
	return nil
}

func takesCorner(_, _ game.Position, move game.Move) *family.Mistake {
	if !slices.Contains(corners, move) {
		return &family.Mistake{ID: "lesson.reversi.corner.wrong"}
	}
	return nil
}

func keepsCorners(_, after game.Position, _ game.Move) *family.Mistake {
	for _, reply := range after.Legal() {
		if slices.Contains(corners, reply) {
			return &family.Mistake{ID: "lesson.reversi.beside.wrong", Reply: reply}
		}
	}
	return nil
}

func leavesFewestMoves(before, after game.Position, _ game.Move) *family.Mistake {
	left := len(after.Legal())
	for _, other := range before.Legal() {
		if instead, err := before.Play(other); err == nil && len(instead.Legal()) < left {
			return &family.Mistake{ID: "lesson.reversi.mobility.wrong", Count: left}
		}
	}
	return nil
}

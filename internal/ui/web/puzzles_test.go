package web

import (
	"maps"
	"strings"
	"testing"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/service"
	"github.com/parlor-games/parlor/internal/storage/store"
	"github.com/parlor-games/parlor/internal/study/puzzle"
)

// forkPuzzle has the answers a3 and a2, each of which makes two threats.
func forkPuzzle(more object) object {
	request := object{"game": "tictactoe", "position": "XO-/-X-/--O X", "goal": "win-in-2"}
	maps.Copy(request, more)
	return request
}

func TestOwnPuzzle(t *testing.T) {
	visitor := newSite(t).visitor()
	posed := ask[service.Puzzle](visitor, "POST /puzzle", forkPuzzle(nil))
	expect(t, "posed", []any{posed.ID, posed.Next, posed.Name, posed.Task}, `["","","Win in 2","X to play and win in 2 moves."]`)

	wrong := ask[service.PuzzleVerdict](visitor, "POST /puzzle/answer", forkPuzzle(object{"move": "c1"}))
	expect(t, "wrong", []any{wrong.Right, wrong.Solved, wrong.Line[0].Move, wrong.Line[1].Seat, wrong.Task == posed.Task}, `[false,false,"c1",2,true]`)

	right := ask[service.PuzzleVerdict](visitor, "POST /puzzle/answer", forkPuzzle(object{"move": "3 1"}))
	expect(t, "right", []any{right.Right, right.Solved, len(right.Line), right.Task}, `[true,false,2,"X to play and win in 1 move."]`)

	moves := []game.Move{"a3", "a2"}
	solved := ask[service.PuzzleVerdict](visitor, "POST /puzzle/answer", forkPuzzle(object{"moves": moves, "move": "c1"}))
	expect(t, "solved", []any{solved.Solved, solved.Line[0].Board.Winner}, `[true,1]`)

	first := ask[service.PuzzleHint](visitor, "POST /puzzle/hint", forkPuzzle(object{"moves": moves, "step": 1}))
	last := ask[service.PuzzleHint](visitor, "POST /puzzle/hint", forkPuzzle(object{"moves": moves, "step": first.Steps}))
	expect(t, "hints", []any{first.Move, first.Cells, last.Move, last.Cells}, `["",[],"c1",[2]]`)
}

func TestPuzzleRefusals(t *testing.T) {
	visitor := newSite(t).visitor()
	visitor.refused("POST /puzzle", forkPuzzle(object{"goal": "win-in-1"}), "invalid", "no right answer")
	visitor.refused("POST /puzzle", forkPuzzle(object{"goal": "fame"}), "invalid", "is no goal")
	visitor.refused("POST /puzzle", forkPuzzle(object{"id": "1"}), "invalid", "either by an id")
	visitor.refused("POST /puzzle", object{"game": "cube"}, "invalid", "either by an id")
	visitor.refused("POST /puzzle", object{"game": "cube", "id": "0"}, "invalid", "has no puzzle")
	visitor.refused("POST /puzzle", forkPuzzle(object{"moves": []string{"a3"}}), "invalid", "do not leave the solver a move")
	visitor.refused("POST /puzzle/answer", forkPuzzle(object{"move": "a1"}), "invalid", "taken")
	visitor.refused("POST /puzzle/hint", forkPuzzle(object{"step": 4}), "invalid", "from 1 to 3")
	visitor.refused("GET /puzzles/five:size=7", nil, "invalid", "no collection")
}

func TestNoAnswerIsSentUnasked(t *testing.T) {
	visitor := newSite(t).visitor()
	for route, body := range map[string]any{"GET /puzzles": nil, "GET /puzzles/cube": nil, "POST /puzzle": object{"game": "cube", "id": "1"}} {
		if answer := visitor.must(route, body); strings.Contains(answer, `"answers"`) || !strings.Contains(answer, `"goal"`) {
			t.Errorf("%s gives %.200s", route, answer)
		}
	}
}

// solve plays the solution of a puzzle that ships.
func (v *testVisitor) solve(name, id string) {
	v.Helper()
	for moves := []game.Move{}; ; {
		hint := ask[service.PuzzleHint](v, "POST /puzzle/hint", object{"game": name, "id": id, "moves": moves, "step": puzzle.HintSteps})
		verdict := ask[service.PuzzleVerdict](v, "POST /puzzle/answer", object{"game": name, "id": id, "moves": moves, "move": hint.Move})
		if !verdict.Right {
			v.Fatalf("the hint %s is wrong: %s", hint.Move, verdict.Text)
		}
		if verdict.Solved {
			return
		}
		for _, played := range verdict.Line {
			moves = append(moves, played.Move)
		}
	}
}

func TestProgressIsEachVisitorsOwn(t *testing.T) {
	site := newSite(t, shared)
	solver, host := site.visitor(), site.host()
	look := func(v *testVisitor) service.WholeCollection {
		return ask[service.WholeCollection](v, "GET /puzzles/tictactoe", nil)
	}
	easiest := look(solver).Next

	solver.must("POST /puzzle/solution", object{"game": "tictactoe", "id": easiest})
	expect(t, "after a look at the solution", look(solver).Solved, `0`)

	solver.solve("tictactoe", easiest)
	own := look(solver)
	expect(t, "own", []any{own.Solved, own.Puzzles[0].Solved, own.Next == own.Puzzles[1].ID}, `[1,true,true]`)
	expect(t, "others'", []any{look(site.visitor()).Solved, look(host).Solved}, `[0,0]`)

	host.solve("tictactoe", easiest)
	atConsole, err := site.config.Store.SolvedPuzzles(t.Context(), store.OwnSolver, "tictactoe")
	expect(t, "the host's, at the console", []any{atConsole[easiest], err}, `[true,null]`)
}

func TestGoals(t *testing.T) {
	visitor := newSite(t).visitor()
	goals := func(spec string) (written []string) {
		for _, goal := range ask[struct{ Goals []service.Goal }](visitor, "GET /goals?game="+spec, nil).Goals {
			written = append(written, goal.Goal)
		}
		return written
	}
	expect(t, "renju", goals("renju"), `["win-in-1","win-in-2","win-in-3","survive-1","survive-2","survive-3","win-by-fours"]`)
	expect(t, "others", []any{goals("othello"), goals("cube:players=3")}, `[["best"],null]`)
}

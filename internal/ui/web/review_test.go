package web

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/parlor-games/parlor/internal/service"
)

func (v *testVisitor) reviewed(route string, body any) (lines []service.ReviewLine) {
	v.Helper()
	for text := range strings.Lines(v.must(route, body)) {
		var line service.ReviewLine
		if err := json.Unmarshal([]byte(text), &line); err != nil {
			v.Fatal(err)
		}
		lines = append(lines, line)
	}
	return lines
}

func TestReviewOfAPlace(t *testing.T) {
	visitor := newSite(t).visitor()
	lines := visitor.reviewed("POST /review", object{"game": "tictactoe", "moves": strings.Fields("b2 b1 a1 c3 a3 c1 a2"), "names": []string{"Ana", "Ben", "too many"}})
	report, puzzles := lines[len(lines)-2].Report, lines[len(lines)-1].Puzzles
	expect(t, "progress", []any{len(lines), lines[0].Progress}, `[9,{"done":0,"total":7}]`)
	expect(t, "report", []any{len(report.Values), report.TurningPoint, report.Mistakes[0].Heading}, `[8,2,"Move 2, b1 by Ben (O), is a blunder."]`)
	expect(t, "puzzles", puzzles, `[{"id":"2","seat":2,"position":"---/-X-/--- O","goal":"survive-3","preface":"In the game, Ben (O) played b1 here."}]`)

	lines = visitor.reviewed("POST /review", object{"game": "tictactoe"})
	expect(t, "no moves", []any{len(lines[0].Report.Values), lines[1]}, `[1,{"puzzles":[]}]`)
	visitor.refused("POST /review", object{"game": "othello", "moves": []string{"a1"}}, "invalid", "a1 flips nothing")
}

func TestReviewKeepsAStatedResult(t *testing.T) {
	visitor := newSite(t).visitor()
	lines := visitor.reviewed("POST /review", object{"game": "tictactoe", "moves": []string{"b2", "b1"}, "result": "X wins, resignation"})
	rec := lines[len(lines)-2].Report.Record
	expect(t, "result", []any{rec.Winner, rec.Loser, rec.Reason}, `[1,2,"resignation"]`)
	visitor.refused("POST /review", object{"game": "tictactoe", "result": "Q wins"}, "invalid", "Q wins")
}

func TestReviewOfAStoredGame(t *testing.T) {
	site := newSite(t, shared)
	owner := site.visitor()
	owner.must("POST /library?game=tictactoe", "b2 b1 a1 c3 a3 c1 a2")
	lines := owner.reviewed("POST /library/1/review", nil)
	expect(t, "winner", lines[len(lines)-2].Report.Record.Winner, `1`)
	site.visitor().refused("POST /library/1/review", nil, "not-found", "")
}

func TestNoReviewOrPuzzleOfARunningGame(t *testing.T) {
	first, second := newSite(t, shared).online(setupOf("tictactoe", "human", "invited"))
	alternate("b2 b1", first, second)
	const refusal = "no help"
	first.refused("POST /library/1/review", nil, "forbidden", refusal)
	first.refused("POST /review", object{"game": "tictactoe", "moves": []string{"b2", "b1", "a1"}}, "forbidden", refusal)
	own := object{"game": "tictactoe", "position": "-O-/-X-/--- X", "goal": "win-in-3"}
	first.refused("POST /puzzle", own, "forbidden", refusal)
	first.refused("POST /puzzle/solution", own, "forbidden", refusal)
}

func TestStandings(t *testing.T) {
	site := newSite(t, shared)
	owner := site.visitor()
	owner.must("POST /library", "Game: tictactoe\nX: Ana\nO: Ben\nMoves: a1 a2 b1 b2 c1")
	expect(t, "own", ask[object](owner, "GET /standings?player=ben", nil),
		`{"players":[{"draws":0,"games":1,"losses":1,"player":"Ben","unfinished":0,"wins":0}]}`)
	expect(t, "a stranger's", ask[object](site.visitor(), "GET /standings", nil), `{"players":[]}`)
}

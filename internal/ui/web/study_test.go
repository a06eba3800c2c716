package web

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/parlor-games/parlor/internal/play/session"
	"github.com/parlor-games/parlor/internal/service"
)

func TestBoard(t *testing.T) {
	visitor := newSite(t).visitor()
	shown := ask[service.Scene](visitor, "POST /board", object{"game": "OTHELLO", "moves": []string{"F5"}, "move": "6 4"})
	expect(t, "scene", []any{shown.Game, shown.Moves, shown.Turns, shown.Colours, shown.Story, shown.Status, shown.Board.Last},
		`["othello",["f5","d6"],[1,2],["Black","White"],["White plays d6 and flips 1 disc."],"Black to move.",{"move":"d6","cell":43,"flips":[35]}]`)

	passing := object{"game": "othello", "position": "XO------" + "XO------" + strings.Repeat("-", 48) + " X", "move": "c1"}
	expect(t, "a forced pass", ask[service.Scene](visitor, "POST /board", passing).Moves, `["c1","pass"]`)

	visitor.refused("POST /board", object{"game": "othello", "move": "a1"}, "invalid", "a1 flips nothing.")
	visitor.refused("POST /board", object{"game": "tictactoe", "position": "XO X"}, "invalid", "The position has 2 cells")
}

func (v *testVisitor) analyses(request object) (all []service.Analysis) {
	v.Helper()
	for line := range strings.Lines(v.must("POST /analysis", request)) {
		var answer service.Analysis
		if err := json.Unmarshal([]byte(line), &answer); err != nil {
			v.Fatal(err)
		}
		all = append(all, answer)
	}
	return all
}

func TestAnalysis(t *testing.T) {
	visitor := newSite(t).visitor()
	all := visitor.analyses(object{"game": "othello", "moves": []string{"f5"}, "lines": 64, "depth": 3})
	last := all[len(all)-1]
	expect(t, "stream", []any{len(all) > 2, all[0].Done, last.Done, len(last.Lines)}, `[true,false,true,3]`)

	all = visitor.analyses(object{"game": "tictactoe", "position": "XX-/OO-/--- X", "lines": 1})
	won := all[len(all)-1].Lines[0]
	expect(t, "a win", []any{won.Move, won.Cell, won.Exact, won.Plies, won.WinShare}, `["c1",2,true,1,1]`)

	visitor.refused("POST /analysis", object{"game": "tictactoe", "position": "XXX/OO-/--- O"}, "conflict", "The game is over.")
	visitor.refused("POST /analysis", object{"game": "five", "lines": 65}, "invalid", "from 1 to 64")
	visitor.refused("POST /analysis", object{"game": "five", "time_ms": 3600_000}, "invalid", "time_ms must")
}

func TestExplorer(t *testing.T) {
	visitor := newSite(t).visitor()
	visitor.must("POST /library", "f5d6c3\nd3c5\nf5f6")
	moves := ask[struct{ Moves []service.ExploredMove }](visitor, "POST /explorer", session.Place{Game: "othello", Moves: []string{"f5"}}).Moves
	expect(t, "commonest", []any{len(moves), moves[0].Move, moves[0].Cell, moves[0].Games}, `[2,"d6",43,2]`)
	expect(t, "bots' games", ask[object](visitor, "POST /explorer", object{"game": "othello", "origin": "tournament"}), `{"moves":[]}`)
}

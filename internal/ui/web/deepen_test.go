package web

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/play/session"
	"github.com/parlor-games/parlor/internal/service"
	"github.com/parlor-games/parlor/internal/storage/store"
	"github.com/parlor-games/parlor/internal/storage/storetest"
)

// lineAsTree asks about one line from a game's start.
func lineAsTree(spec, moves string) service.TreeRequest {
	request := service.TreeRequest{Place: session.Place{Game: spec}}
	for from, move := range strings.Fields(moves) {
		request.Branches = append(request.Branches, service.Branch{From: from, Move: game.Move(move)})
	}
	return request
}

func (v *testVisitor) deepen(request service.TreeRequest) (answer service.TreeValues) {
	for !answer.Progress.Finished {
		answer = ask[service.TreeValues](v, "POST /tree/deepen", request)
	}
	return answer
}

func valuesIn(answer service.TreeValues) map[int]string {
	texts := map[int]string{}
	for _, value := range answer.Values {
		texts[value.Branch] = value.Text
	}
	return texts
}

func TestAnalysesAreRememberedForTheirOwner(t *testing.T) {
	site := newSite(t, shared)
	ana := site.visitor()
	remembered := func(visitor *testVisitor, request object) []bool {
		request["game"] = "tictactoe"
		all := visitor.analyses(request)
		return []bool{all[0].Remembered, all[0].Done}
	}
	expect(t, "at first", remembered(ana, object{"moves": []string{"a1", "b1"}}), `[false,false]`)
	site.restart()
	expect(t, "turned", remembered(ana, object{"moves": []string{"c3", "c2"}}), `[true,true]`)
	expect(t, "again", remembered(ana, object{"moves": []string{"a1", "b1"}, "again": true}), `[true,false]`)
	expect(t, "to a depth", remembered(ana, object{"moves": []string{"a1", "b1"}, "depth": 2}), `[false,false]`)
	for _, other := range []*testVisitor{site.visitor(), site.host()} {
		expect(t, "another's tree", ask[service.TreeValues](other, "POST /tree/values", lineAsTree("tictactoe", "a1 b1")).Values, `[]`)
		expect(t, "another's", remembered(other, object{"moves": []string{"a1", "b1"}}), `[false,false]`)
	}
}

func TestDeepening(t *testing.T) {
	visitor, tree := newSite(t).visitor(), lineAsTree("tictactoe", "b2 b1 a1 b2")
	expect(t, "before", ask[object](visitor, "POST /tree/values", tree), `{"progress":{"done":0,"finished":false,"round":1,"rounds":3,"total":4},"values":[]}`)
	answer := visitor.deepen(tree)
	expect(t, "values", valuesIn(answer), `{"1":"draw","2":"loss in 6 plies","3":"win in 5 plies"}`)
	expect(t, "the mistake", answer.Values[1].Verdict, `"blunder"`)

	tree.Branches[0].From = 1
	visitor.refused("POST /tree/values", tree, "invalid", "From must")
	tree.Branches = slices.Repeat([]service.Branch{{Move: "a1"}}, 2001)
	visitor.refused("POST /tree/deepen", tree, "too-large", "2000")
	tree.Branches = tree.Branches[1:]
	expect(t, "the largest tree", len(visitor.deepen(tree).Values), `2000`)
}

func TestNoRememberedHelpInOnlineGame(t *testing.T) {
	storetest.Run(t, func(t *testing.T, db *store.Store) {
		site := newSite(t, shared, onStore(db))
		ana, bo := site.online(setupOf("tictactoe", "human", "invited"))
		stranger, tree := site.visitor(), lineAsTree("tictactoe", "b2 a1 c3 c1 b1 b3")
		asked := object{"game": "tictactoe", "moves": []string{"b2", "a1", "c3", "c1"}}
		ana.play("b2")
		ana.deepen(service.TreeRequest{Place: session.Place{Game: "tictactoe", Position: "O-O/-X-/--X X"}})
		stranger.deepen(tree)
		alternate("a1 c3 c1", bo, ana)

		for _, route := range []string{"POST /tree/values", "POST /tree/deepen"} {
			ana.refused(route, tree, "forbidden", "no help")
			stranger.refused(route, asked, "forbidden", "no help")
			values := valuesIn(ask[service.TreeValues](stranger, route, tree))
			expect(t, "a stranger's values", []string{values[5], values[6]}, `["","draw"]`)
		}
		asked["lines"] = 1
		ana.refused("POST /analysis", asked, "forbidden", "no help")
		stranger.refused("POST /analysis", asked, "forbidden", "no help")
		site.time.Advance(2 * time.Hour)
		expect(t, "a player's value in a game that rests", valuesIn(ana.deepen(tree))[5], "")
		bo.do(session.Resign)
		expect(t, "afterwards", valuesIn(ana.deepen(tree))[5], "draw")
	})
}

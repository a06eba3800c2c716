package web

import (
	"fmt"
	"testing"
	"time"

	"github.com/parlor-games/parlor/internal/play/session"
	"github.com/parlor-games/parlor/internal/service"
)

// standing is the numbers of a visitor's games that count, that await a review, and that await a side.
func (v *testVisitor) standing() (counts [3]int) {
	v.Helper()
	training := ask[service.Training](v, "GET /training", nil)
	if training.Progress != nil {
		counts[0] = training.Progress.Reviewed
	}
	counts[1], counts[2] = len(training.Unreviewed), len(training.Unclaimed)
	return counts
}

func TestTrainingIsEachPlayersOwn(t *testing.T) {
	eachClub(t, func(t *testing.T, east, west *testSite) {
		ana, guest, host := east.member("Ana"), west.visitor(), west.host()
		won := ana.create(setupOf("tictactoe", "human", "invited"))
		lost := guest.in(won.id)
		lost.act(session.Action{Verb: session.Sit, Name: "Bo"})
		alternate("b2 b1 a1 c3 a3 c1 a2", won, lost)
		game := fmt.Sprint("/library/", *won.look().LibraryID)
		standings := func() any { return []any{ana.standing(), guest.standing(), host.standing()} }
		expect(t, "before a review", standings(), `[[0,1,0],[0,1,0],[0,0,0]]`)

		for _, reviewer := range []*testVisitor{ana, ana, guest, host} {
			reviewer.must("POST "+game+"/review", nil)
		}
		expect(t, "after it", standings(), `[[1,0,0],[0,0,1],[0,0,0]]`)
		guest.must("POST "+game+"/side", object{"seat": 2})
		bo := guest.signUp("Bea")
		expect(t, "sides", []any{ask[any](ana, "GET "+game+"/side", nil), ask[any](bo, "GET "+game+"/side", nil), ask[any](host, "GET "+game+"/side", nil)},
			`[{"choices":[1,2],"seat":1},{"choices":[1,2],"seat":2},{"choices":[],"seat":0}]`)

		progress := func() *service.GameProgress { return ask[service.Training](bo, "GET /training", nil).Progress }
		attempt := service.Attempt{Game: "tictactoe", Mistake: progress().Puzzles[0].ID}
		expect(t, "the habit", progress().Habits[0].Name, `Allowing a forced win`)
		expect(t, "the move", ask[service.Puzzle](bo, "POST /puzzle", attempt).Source.Number, `2`)
		ana.refused("POST /puzzle", attempt, "not-found", "")
		for !progress().Puzzles[0].Solved {
			hint := ask[service.PuzzleHint](bo, "POST /puzzle/hint", service.PuzzleHintRequest{Attempt: attempt, Step: 3})
			for _, played := range ask[service.PuzzleVerdict](bo, "POST /puzzle/answer", service.AnswerRequest{Attempt: attempt, Move: string(hint.Move)}).Line {
				attempt.Moves = append(attempt.Moves, played.Move)
			}
		}

		bo.must("DELETE "+game, nil)
		expect(t, "after one has deleted it", []any{ana.standing(), bo.standing()}, `[[1,0,0],[0,0,0]]`)
		host.must("DELETE "+game, nil)
		expect(t, "after it is gone", ana.standing(), `[0,0,0]`)
	})
}

func TestDrillsAreEachReadersOwn(t *testing.T) {
	eachClub(t, func(t *testing.T, east, west *testSite) {
		ana, guest := east.member("Ana"), west.visitor()
		study := "/studies/" + ana.study("f5d6c3").ID
		ana.must("POST "+study, object{"shared": true})
		due := func(v *testVisitor) (counts []int) {
			for _, listed := range ask[service.Training](v, "GET /training", nil).Drills {
				counts = append(counts, listed.Due)
			}
			return counts
		}
		expect(t, "a right move", ask[service.DrillLine](ana, "POST "+study+"/drill/answer", object{"seat": 1, "move": "F5"}).Moves, `["f5","d6"]`)
		expect(t, "a wrong one", ask[service.DrillLine](guest, "POST "+study+"/drill/answer", object{"seat": 2, "moves": []string{"f5"}, "move": "f6"}).Correction, `The study plays d6 here. Play it to go on.`)
		bo := guest.signUp("Bo")
		expect(t, "due", []any{due(ana), due(bo)}, `[[0],[1]]`)
		expect(t, "the next line", ask[service.DrillLine](ana, "POST "+study+"/drill", object{"seat": 1}).Moves, `["f5","d6"]`)
		ana.refused("POST "+study+"/drill", object{"seat": 3}, "invalid", "from 1 to 2")

		ana.must("POST "+study, object{"shared": false})
		expect(t, "no longer shared", due(bo), `null`)
		east.time.Advance(24 * time.Hour)
		expect(t, "a day later", due(ana), `[1]`)
		ana.must("DELETE "+study, nil)
		expect(t, "deleted", due(ana), `null`)
	})
}

package review

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/base/corpustest"
	"github.com/parlor-games/parlor/internal/base/notation"
	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/formats"
	"github.com/parlor-games/parlor/internal/formats/record"
	"github.com/parlor-games/parlor/player"
)

// Move 40 and b2 both end at exactly -6, with 21 empty cells.
func TestABestMoveIsNotBlamed(t *testing.T) {
	start, searcher := openingOf(t, "othello", "")
	rec := recordOf(t, start, "d3e3f4c3e6f5f3g4g3e2f6g5h3c6h4d6f2e7c4c5e1g6f7h5h6f8d8d7c7c8e8g2c2d1d2g1c1f1b6b5b7g8h8a8h1h2b8a7b2b3a3h7g7b1a4a6a1a2a5b4")
	rec.Given = 39
	reviewed := reviewOf(t, searcher, rec)
	if lost, counted := reviewed.Moves[39].DiscsLost(); reviewed.Moves[39].Verdict != Sound || !counted || lost != 0 {
		t.Errorf("b5 is blamed: %+v", reviewed.Moves[39])
	}
	for _, move := range reviewed.Moves[39:] {
		if move.Played.Score.Exact != move.Best.Score.Exact || move.LossText() == "" {
			t.Errorf("move %d has no loss from one search: %+v", move.Number, move)
		}
	}
	if loss := reviewed.Moves[41].LossText(); loss != "-6" {
		t.Errorf("g8 loses %s", loss)
	}
}

func TestAGomocupGameTurnsWhereItWasLost(t *testing.T) {
	if testing.Short() {
		t.Skip("the game has 129 moves")
	}
	var rec record.Record
	for entry := range formats.ReadFile(corpustest.Glob(t, "gomoku/psq/2024-Standard1-0_0_1_1.psq")[0], formats.Options{}) {
		rec = entry.Record
	}
	_, searcher := openingOf(t, rec.Game, "")
	reviewed := reviewOf(t, searcher, rec)
	turning, _ := reviewed.TurningPoint()
	if turning.Number != 106 || reviewed.Mistakes()[0].Number <= 13 {
		t.Errorf("the turning point is %+v, and the first mistake is move %d", turning, reviewed.Mistakes()[0].Number)
	}
}

func TestAMistakeThatWasGivenBackIsNoTurningPoint(t *testing.T) {
	start, searcher := openingOf(t, "tictactoe", "")
	// O's a2 loses, X's a3 gives the draw back, and the game is drawn.
	reviewed := reviewOf(t, searcher, recordOf(t, start, "a1 a2 a3 b2 c2 b1 b3 c3 c1"))
	if turning, _ := reviewed.TurningPoint(); reviewed.Moves[1].Verdict != Blunder || turning.Number != 3 {
		t.Errorf("the turning point is move %d", turning.Number)
	}
	reviewed.Record.Winner = 1
	if turning, found := reviewed.TurningPoint(); found {
		t.Errorf("had O then lost on time, the turning point would be move %d", turning.Number)
	}
}

func TestGivenMovesAreNotJudged(t *testing.T) {
	start, searcher := openingOf(t, "tictactoe", "")
	stated := recordOf(t, start, "a1 a2 b1 b2 c1")
	untimed := stated
	stated.Given, untimed.Event, untimed.Times = 2, "League", []int64{0, 0, 5, 0, 5}
	for _, rec := range []record.Record{stated, untimed} {
		reviewed := reviewOf(t, searcher, rec)
		if said := words.English().TellAll(reviewed.Conclusion()...); len(reviewed.Mistakes()) > 0 || !strings.Contains(said, "The first 2 moves were a set opening") {
			t.Errorf("%+v: %s", reviewed.Mistakes(), said)
		}
	}
}

func TestMovesOfALostGameAreNotBest(t *testing.T) {
	start, searcher := openingOf(t, "gomoku", "")
	reviewed := reviewOf(t, searcher, recordOf(t, start, "h8 h9 a1 i9 a15 j9 o1 g9 o15 c9 c3 f9"))
	said := words.English().TellAll(reviewed.Conclusion()...)
	if black := reviewed.Summaries()[0]; black.Best > 1 || black.Lost < 2 || !strings.Contains(said, "when already lost") {
		t.Errorf("%+v: %s", black, said)
	}
}

func TestAnEstimatedMistakeIsExplained(t *testing.T) {
	start, searcher := openingOf(t, "gomoku", "")
	reviewed := reviewOf(t, searcher, recordOf(t, start, "h8 h9 a1"))
	said := words.English().TellAll(reviewed.Explain(reviewed.Moves[2])...)
	if reply := reviewed.Moves[2].Played.PV[1]; !strings.Contains(said, string(reply)+" ") && !strings.Contains(said, string(reply)+".") || !strings.Contains(said, "chances fall from about") {
		t.Error(said)
	}
}

func TestAReviewKeepsToItsBudget(t *testing.T) {
	start, searcher := openingOf(t, "othello", "")
	_, moves := playOut(t, start, player.Random(rand.New(rand.NewPCG(1, 1))), 100)
	const budget = 200 * time.Millisecond
	began := time.Now()
	reviewed, err := Of(t.Context(), searcher, recordOf(t, start, moves), budget, func(int, int) {})
	check(t, err)
	said := words.English().TellAll(reviewed.Conclusion()...)
	if took := time.Since(began); took > budget+2*time.Second || len(reviewed.Values) != len(reviewed.Moves)+1 || !strings.Contains(said, "The review had 200ms") {
		t.Errorf("took %v: %s", took, said)
	}
}

func TestPeopleCountNoPasses(t *testing.T) {
	for seed := uint64(0); ; seed++ {
		start, searcher := openingOf(t, "othello", "")
		random := player.Random(rand.New(rand.NewPCG(seed, 1)))
		start, _ = playOut(t, start, random, 50)
		_, moves := playOut(t, start, random, 100)
		reviewed := reviewOf(t, searcher, recordOf(t, start, moves))
		pass, mistakes := slices.Index(reviewed.Record.Moves, game.Pass), reviewed.Report(words.English()).Mistakes
		if len(mistakes) == 0 || pass < 0 || pass >= mistakes[len(mistakes)-1].Number {
			continue
		}
		last := mistakes[len(mistakes)-1]
		played := strings.Fields(strings.ReplaceAll(notation.List(reviewed.Record.Moves[:last.Number]), "pass", ""))
		if reviewed.Record.Moves[last.Number-1] != last.Move || !strings.HasPrefix(last.Heading, fmt.Sprintf("Move %d, %s", len(played), last.Move)) {
			t.Errorf("%s: %+v", moves, last)
		}
		return
	}
}

package player

import (
	"context"
	"errors"
	"math/rand/v2"
	"testing"
	"testing/synctest"
	"time"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/game/catalog"
)

func position(t *testing.T, spec, text string) game.Position {
	t.Helper()
	rules, _ := catalog.Load(spec)
	parsed, err := rules.ParsePosition(text)
	if err != nil {
		t.Fatal(err)
	}
	return parsed
}

func TestChoices(t *testing.T) {
	lastOnly := func(_ game.Position, legal []game.Move) []game.Move { return legal[len(legal)-1:] }
	likesB3 := func(position game.Position, _ game.Seat) float64 { return float64(position.Cells()[7]) }
	for name, test := range map[string]struct {
		player         Player
		game, position string
		want           game.Move
	}{
		"dumb takes the first cell":       {Dumb(), "tictactoe", "XO-/---/--- X", "c1"},
		"dumb takes the first direction":  {Dumb(), "cube", "---------/---------/--------- R", "000D"},
		"minimax opens in the centre":     {Minimax{}, "tictactoe", "---/---/--- X", "b2"},
		"minimax wins rather than blocks": {Minimax{}, "tictactoe", "XX-/OO-/X-- O", "c2"},
		"minimax blocks":                  {Minimax{}, "tictactoe", "O--/-X-/-X- O", "b1"},
		"minimax wins in the cube":        {Minimax{Depth: 1}, "cube:players=3", "---------/---------/BB------- B", "002R"},
		"a filter of one's own":           {Minimax{Filter: lastOnly}, "tictactoe", "XX-/OO-/--- X", "c3"},
		"an estimate of one's own":        {Minimax{Depth: 1, Estimate: likesB3}, "tictactoe", "---/-O-/--- X", "b3"},
	} {
		if got, err := test.player.Move(t.Context(), Turn{Position: position(t, test.game, test.position)}); got != test.want {
			t.Errorf("%s: played %q, %v; want %q", name, got, err, test.want)
		}
	}
}

func TestWindowsScoreByPowersOfTen(t *testing.T) {
	// X has two in row 1, and one in columns a and b; O has one in row 3 and column c. The diagonal is blocked.
	if got := scoreWindows(position(t, "tictactoe", "XX-/---/--O O"), 1); got != 100+10+10-10-10 {
		t.Errorf("scored %v", got)
	}
}

func TestRandomIsUniform(t *testing.T) {
	counts, random := map[game.Move]int{}, Random(rand.New(rand.NewPCG(1, 1)))
	turn := Turn{Position: position(t, "tictactoe", "---/-X-/--- O")}
	for range 8000 {
		move, _ := random.Move(t.Context(), turn)
		counts[move]++
	}
	for _, move := range turn.Position.Legal() {
		if counts[move] < 900 || counts[move] > 1100 {
			t.Errorf("%s was played %d times in 8000", move, counts[move])
		}
	}
}

func TestFinishedGamesAndEndedContexts(t *testing.T) {
	for _, simple := range []Player{Dumb(), Random(rand.New(rand.NewPCG(1, 1))), Minimax{}} {
		if _, err := simple.Move(t.Context(), Turn{Position: position(t, "tictactoe", "XXX/OO-/--- O")}); !errors.Is(err, ErrNoMove) {
			t.Errorf("%T gave %v", simple, err)
		}
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := (Minimax{Depth: 20}).Move(ctx, Turn{Position: position(t, "cube", "---------/---------/--------- R")}); !errors.Is(err, context.Canceled) {
		t.Errorf("gave %v", err)
	}
}

func TestMinimaxPlaysItsBestSoFarWhenTimeIsUp(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		// The first ply's six estimates see no threat, and the second ply's do.
		slow := Minimax{Depth: 9, Estimate: func(game.Position, game.Seat) float64 {
			time.Sleep(time.Second)
			return 0
		}}
		threat := position(t, "tictactoe", "-O-/---/XX- O")
		for limit, want := range map[time.Duration]game.Move{0: "a1", 7 * time.Second: "a1", 30 * time.Second: "c3"} {
			ctx, cancel := context.WithTimeout(t.Context(), limit)
			got, err := slow.Move(ctx, Turn{Position: threat})
			if cancel(); got != want || err != nil {
				t.Errorf("within %v: played %q, %v; want %q", limit, got, err, want)
			}
		}
		began := time.Now()
		if got, err := slow.Move(t.Context(), Turn{Position: threat, Left: 5 * time.Minute}); got != "c3" || time.Since(began) > 40*time.Second {
			t.Errorf("on a clock: played %q, %v after %v", got, err, time.Since(began))
		}
	})
}

func TestMinimaxPlaysAlikeWithTimeToSpare(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for spec, depth := range map[string]int{"tictactoe": 99, "five": 3, "othello": 3, "cube:players=3": 2} {
		rules, _ := catalog.Load(spec)
		for at := rules.Start(random); !at.Outcome().Over; {
			want, _ := Minimax{Depth: depth}.Move(t.Context(), Turn{Position: at})
			if got, err := (Minimax{Depth: depth}).Move(t.Context(), Turn{Position: at, Left: time.Hour}); got != want {
				t.Fatalf("%s: played %q, %v; want %q", at, got, err, want)
			}
			if at, _ = at.Play(at.Legal()[random.IntN(len(at.Legal()))]); spec == "five" && random.IntN(5) == 0 {
				break
			}
		}
	}
}

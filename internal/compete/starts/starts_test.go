package starts

import (
	"fmt"
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/game/catalog"
	"github.com/parlor-games/parlor/internal/base/notation"
	"github.com/parlor-games/parlor/internal/core/engine"
	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/engines"
	"github.com/parlor-games/parlor/internal/formats"
	"github.com/parlor-games/parlor/internal/formats/record"
	"github.com/parlor-games/parlor/internal/games/spectest"
)

func generate(t *testing.T, rules game.Rules, seed uint64) game.Position {
	t.Helper()
	made, err := Generate(t.Context(), rules, DefaultPlies(rules), rand.New(rand.NewPCG(seed, 0)))
	if err != nil {
		t.Fatal(err)
	}
	positions, err := record.Record{Game: rules.Spec(), Start: made.Start, Moves: made.Moves}.Replay()
	if err != nil {
		t.Fatal(err)
	}
	return positions[len(positions)-1]
}

func TestGeneratedOpeningsFollowTheSeed(t *testing.T) {
	specs := []string{"othello", "cube", "five", "renju", "reversi", "cube:neutrals=0", "cube:players=3"}
	if testing.Short() {
		specs = specs[:2]
	}
	for _, spec := range specs {
		rules := spectest.Load(t, spec)
		first, again, other := generate(t, rules, 1), generate(t, rules, 1), generate(t, rules, 2)
		if first.String() != again.String() || first.String() == other.String() || first.Outcome().Over {
			t.Errorf("%s: the seeds 1, 1 and 2 give %s, %s and %s", spec, first, again, other)
		}
	}
}

func TestOpeningsOfTicTacToeAreDraws(t *testing.T) {
	rules := spectest.Load(t, "tictactoe")
	solver := engines.New(rules, engine.Config{})
	for seed := range uint64(40) {
		position := generate(t, rules, seed)
		if solved, err := solver.Solve(t.Context(), position, engine.SolveOptions{}); err != nil || solved.Result != engine.Draw {
			t.Errorf("%s is a %v: %v", position, solved.Result, err)
		}
	}
}

func TestAnOpeningLongerThanTheGameIsRefused(t *testing.T) {
	if _, err := Generate(t.Context(), spectest.Load(t, "tictactoe"), 9, rand.New(rand.NewPCG(1, 0))); !words.IsBadInput(err) {
		t.Errorf("the error is %v", err)
	}
}

func read(t *testing.T, spec, text string, plies int) ([]Opening, error) {
	t.Helper()
	path := filepath.Join(t.TempDir(), "openings")
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return ReadFile(path, formats.Options{Game: spectest.Load(t, spec)}, plies)
}

func TestReadFile(t *testing.T) {
	const all = math.MaxInt
	for _, file := range []struct {
		spec, text string
		plies      int
		want       string
	}{
		{"gomoku", "h8 i9\r\n# a remark\n\nh8 j10\ng7\nh8i9j8\n", all, "[h8 i9][h8 j10][g7][h8 i9 j8]"},
		{"gomoku", "0,0, 1,1\n-1,0, 0,0, 2,-1\n", all, "[h8 i9][g8 h8 j7]"},
		{"othello", "f5d6c3\nf5f6e6\n", 2, "[f5 d6][f5 f6]"},
		{"othello", "[Event \"A\"]\n1. f5 d6\n2. c3\n\n[Event \"B\"]\n1. f5 f6\n", all, "[f5 d6 c3][f5 f6]"},
		{"tictactoe", "X--/-O-/--- X\n-X-/---/--- O\n", all, "X--/-O-/--- X[]-X-/---/--- O[]"},
		{"cube", "BW-B-B-BW/RBBB--WRB/-RB------ R\n", all, "BW-B-B-BW/RBBB--WRB/-RB------ R[]"},
		{"gomoku", "h8 i9\nh8 h8\n", all, `opening 2 ("h8 h8"): move 2: h8 is taken`},
		{"gomoku", "h8 i9\nwhat is this\n", all, `opening 2: "what is this" is no list`},
		{"tictactoe", "a1 b1 a2 b2 a3\n", all, "opening 1: the game is over already"},
		{"othello", `{"format":1,"game":"tictactoe","start":"---/---/--- X","players":[{},{}],"moves":[]}`, all, "this is tictactoe"},
	} {
		openings, err := read(t, file.spec, file.text, file.plies)
		got := ""
		for _, one := range openings {
			if len(one.Moves) == 0 {
				got += one.Start
			}
			got += "[" + notation.List(one.Moves) + "]"
		}
		if got != file.want && (!words.IsBadInput(err) || !strings.Contains(fmt.Sprint(err), file.want)) {
			t.Errorf("%q gives %s and %v, want %s", file.text, got, err, file.want)
		}
	}
}

func FuzzReadFile(f *testing.F) {
	f.Add("f5d6\n# x\nf5 f6\n")
	f.Add("")
	f.Add("(;GM[2];B[f5])")
	f.Fuzz(func(t *testing.T, text string) {
		if openings, err := read(t, "othello", text, math.MaxInt); (err == nil) == (len(openings) == 0) {
			t.Errorf("%d openings, and %v", len(openings), err)
		}
	})
}

// newcomer is a game that has no engine of its own.
type newcomer struct{ game.Rules }

func (newcomer) Spec() string { return "newcomer" }

func TestAGameWithoutAnEngineGetsOpenings(t *testing.T) {
	rules, err := catalog.Load("five")
	if err != nil {
		t.Fatal(err)
	}
	if drawn, err := Generate(t.Context(), newcomer{rules}, 4, rand.New(rand.NewPCG(1, 2))); err != nil || len(drawn.Moves) != 4 {
		t.Errorf("got %v: %v", drawn, err)
	}
}

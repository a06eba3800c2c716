package puzzle

import (
	"fmt"
	"strings"
	"testing"

	"github.com/parlor-games/parlor/game/catalog"
	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/formats"
)

func readDrafts(spec, text string) ([]Draft, error) {
	return ReadDrafts(formats.Source{Name: "set", Reader: strings.NewReader(text), Options: formats.Options{Game: must(catalog.Load(spec))}})
}

func TestFilesOfPuzzles(t *testing.T) {
	const fork, block = `"position":"XO-/-X-/--O X"`, `"position":"XX-/-O-/--- O"`
	for name, test := range map[string]struct{ spec, text, want string }{
		"ids and goals":       {"tictactoe", `{"id":"7",` + fork + `,"goal":"win-in-3"}` + "\n" + `{"id":3,` + block + `}`, "7 win-in-3|3 survive-1"},
		"as Windows saves it": {"tictactoe", "\ufeff# mine\r\n// all\r\n\r\n{" + fork + "}\r\n", "1 win-in-2"},
		"ids that come twice": {"tictactoe", `{"id":"2",` + fork + "}\n" + `{"id":"2",` + block + `}`, "1 win-in-2|2 survive-1"},
		"a cut line":          {"tictactoe", `{"id":"1","posi` + "\n{" + fork + "}", `set, puzzle 1: the line is no whole object of JSON with a "position"|2 win-in-2`},
		"an untrue goal":      {"tictactoe", "{" + fork + `,"goal":"win-in-1"}`, "this puzzle has no right answer: X cannot win in 1 move"},
		"positions":           {"tictactoe", "XO-/-X-/--O X\nXX-/-O-/--- O\n", "1 win-in-2|2 survive-1"},
		"moves":               {"tictactoe", "b2 b1 a1 c3", "1 win-in-2"},
		"a finished game":     {"tictactoe", "a1 b1 a2 b2 a3", "the game is already over in this position"},
		"nothing to find":     {"tictactoe", "b2 a1 c3 c1 b1 b3 a2 c2", "no short forced win was found for X, and no threat of O's to stop; name a goal with --goal"},
		"a solution in SGF":   {"gomoku", "(;GM[4]SZ[15]AB[hh][ih][jh]AW[aa][oa][ao];B[kh])", "1 win-in-2"},
		"another game":        {"gomoku", "(;GM[2];B[fe])", "set, puzzle 1: this is a position of othello, not of Gomoku"},
	} {
		var got []string
		for _, draft := range must(readDrafts(test.spec, test.text)) {
			made, err := Puzzle{}, draft.Err
			if err == nil {
				made, err = draft.Prove(t.Context())
			}
			if got = append(got, made.ID+" "+made.Goal.String()); words.IsBadInput(err) {
				got[len(got)-1] = err.Error()
			}
		}
		if text := strings.Join(got, "|"); text != test.want {
			t.Errorf("%s: got %q, want %q", name, text, test.want)
		}
	}
}

func TestAShippedPuzzleComesBackFromItsLine(t *testing.T) {
	for _, name := range Games() {
		shipped := must(For(must(catalog.Load(name)))).Puzzles[0]
		draft := must(readDrafts(name, string(must(shipped.MarshalJSON()))))[0]
		if made := must(draft.Prove(t.Context())); fmt.Sprint(made.ID, made.Position, made.Goal, made.Answers) != fmt.Sprint(shipped.ID, shipped.Position, shipped.Goal, shipped.Answers) {
			t.Errorf("%s: got %v, want %v", name, made, shipped)
		}
	}
}

func TestTooLongAFileIsRefused(t *testing.T) {
	if _, err := readDrafts("tictactoe", strings.Repeat(`{"position":"XO-/-X-/--O X"}`+"\n", MaxInFile+1)); !words.IsBadInput(err) {
		t.Errorf("got %v", err)
	}
}

func FuzzReadDrafts(f *testing.F) {
	f.Add(`{"id":"7","position":"XO-/-X-/--O X","goal":"win-in-2","answers":["a3"]}`)
	f.Add("XO-/-X-/--O X\nb2 b1")
	f.Fuzz(func(t *testing.T, text string) {
		drafts, _ := readDrafts("tictactoe", text)
		for _, draft := range drafts {
			if draft.Err != nil {
				continue
			}
			if _, err := draft.Prove(t.Context()); err != nil && !words.IsBadInput(err) {
				t.Error(err)
			}
		}
	})
}

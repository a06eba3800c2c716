package mnk_test

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/game/gametest"
	"github.com/parlor-games/parlor/game/mnk"
	"github.com/parlor-games/parlor/internal/base/notation"
)

func TestConformance(t *testing.T) {
	for _, spec := range []string{"tictactoe", "tictactoe:size=3x26,k=4", "five:size=7", "five:rule=standard,size=7", "five:rule=caro,size=7", "five:rule=caro6,size=7", "renju:size=7"} {
		if err := gametest.Check(load(t, spec)); err != nil {
			t.Errorf("%s: %v", spec, err)
		}
	}
}

// diagram sets rows in the corner of a 9x9 board. A "?" is an empty cell, whose move it returns.
func diagram(t *testing.T, rule, rows, turn string) (position game.Position, move game.Move) {
	t.Helper()
	cells := []byte(strings.Repeat("-", 81))
	for row, letters := range strings.Fields(rows) {
		copy(cells[row*9:], strings.ReplaceAll(letters, "?", "-"))
		if column := strings.Index(letters, "?"); column >= 0 {
			move = notation.GridMove(column, row)
		}
	}
	position, err := load(t, "five:rule="+rule).ParsePosition(string(cells) + " " + turn)
	if err != nil {
		t.Fatal(err)
	}
	return position, move
}

func TestWinningLines(t *testing.T) {
	for _, test := range []struct {
		name, rule, row, turn string
		length                int
	}{
		{"six win in freestyle", "freestyle", "XXX?XX", "X", 6},
		{"five win in standard", "standard", "-XX?XX-X", "X", 5},
		{"six do not win in standard", "standard", "OOO?OO", "O", 0},
		{"one closed end does not matter in caro", "caro", "OXX?XX-O", "X", 5},
		{"two closed ends do", "caro", "OXX?XXO", "X", 0},
		{"an edge does not close a line in caro", "caro", "XX?XXO", "X", 5},
		{"closed five do not win in caro6", "caro6", "OXX?XXO", "X", 0},
		{"closed six do", "caro6", "OXXX?XXO", "X", 6},
		{"six do not win in caro", "caro", "-XXX?XX", "X", 0},
		{"six win for O in renju", "renju", "OOO?OO", "O", 6},
	} {
		t.Run(test.name, func(t *testing.T) {
			position, move := diagram(t, test.rule, test.row, test.turn)
			next, err := position.Play(move)
			if err != nil {
				t.Fatal(err)
			}
			if got := next.Outcome(); len(got.Line) != test.length || got.Over != (test.length > 0) || got.Over != (got.Winner == position.Turn()) {
				t.Errorf("got %+v, want a line of %d", got, test.length)
			}
		})
	}
}

func TestForbiddenPoints(t *testing.T) {
	for _, test := range []struct {
		name  string
		fault game.Fault
		rows  string
	}{
		{"an overline", "overline", `XXX?XX`},
		{"two fours in one line", "double-four", `X-X?X-X`},
		{"a straight four is one four", "", `-XX?X-`},
		{"two fours", "double-four", `
			?XXX
			X---
			X---
			X---`},
		{"two threes", "double-three", `
			------
			--?XX-
			--X---
			--X---`},
		{"a closed three is no three", "", `
			------
			-O?XX-
			--X---
			--X---`},
		{"a four and a three", "", `
			-------
			-O?XXX-
			--X----
			--X----`},
		{"a five excuses an overline", "", `
			XXX?XX
			---X--
			---X--
			---X--
			---X--`},
		{"a three whose four would be forbidden is no three", "", `
			---X---
			--?-XX-
			--XX---
			--XX---
			---X---
			---X---`},
		{"a three whose four would make five is no three", "", `
			---X---
			--?-XX-
			--XX---
			--XX---
			---X---`},
	} {
		t.Run(test.name, func(t *testing.T) {
			position, move := diagram(t, "renju", test.rows, "X")
			var got game.Fault
			if _, err := position.Play(move); err != nil {
				var refusal *game.MoveError
				errors.As(err, &refusal)
				got = refusal.Fault
			}
			if got != test.fault || slices.Contains(position.Legal(), move) != (test.fault == "") {
				t.Errorf("got %q, want %q", got, test.fault)
			}
		})
	}
}

func TestOnlyForbiddenPointsLeftIsADraw(t *testing.T) {
	const board = "XXX-XX/OOXOOX/XOOXOO "
	for turn, over := range map[string]bool{"X": true, "O": false} {
		position, err := load(t, "renju:size=6x3").ParsePosition(board + turn)
		if err != nil || position.Outcome().Over != over || position.Outcome().Winner != game.NoSeat {
			t.Errorf("%s to move: got %+v, %v", turn, position.Outcome(), err)
		}
	}
}

func TestATypedPositionMayHoldALine(t *testing.T) {
	for text, winner := range map[string]game.Seat{"XXX/---/--- X": 1, "XXX/OOO/--- X": 2, "XXX/OOO/--- O": 1} {
		position, err := load(t, "tictactoe").ParsePosition(text)
		if err != nil || position.Outcome().Winner != winner || len(position.Outcome().Line) != 3 {
			t.Errorf("%s: got %+v, %v", text, position.Outcome(), err)
		}
	}
}

func TestPitfalls(t *testing.T) {
	const six = "f7 a1 f8 a3 f10 a5 f11 a7 f12 a9 f9"
	if play(t, "gomoku", six).Outcome().Winner != 1 || play(t, "gomoku:rule=standard", six).Outcome().Over {
		t.Error("six must win in freestyle alone")
	}
	if play(t, "five", "g1 a5 h1 c5 i1 e5 a2 g5 b2").Outcome().Over {
		t.Error("a line wraps round the edge")
	}
	if slices.Contains(play(t, "renju", "h8 g6 f6 g5 f7 g4 h7 g3 g2 a1").Legal(), "g7") {
		t.Error("a forbidden block is legal")
	}
}

func TestSpecs(t *testing.T) {
	for spec, want := range map[string]string{
		"TicTacToe:size=3x3,k=3,rule=freestyle": "tictactoe",
		"gomoku:rule=Renju":                     "renju",
		"gomoku:size=20X9,rule=renju":           "renju:size=20x9",
		"five:size=15,rule=standard,k=6":        "five:k=6,rule=standard,size=15",
		"chess":                                 "unknown-name [tictactoe five gomoku renju]",
		"renju:k=5":                             "unknown-option [size]",
		"renju:size=4":                          "out-of-range [5 26]",
		"five:size=27":                          "out-of-range [3 26]",
		"five:size=9x":                          "out-of-range [3 26]",
		"five:k=10":                             "out-of-range [3 9]",
		"five:size=4":                           "conflict [k=3 k=4]",
		"five:rule=caro,k=4":                    "conflict [k=5]",
		"tictactoe:rule=renju":                  "conflict [k=5,size=5]",
		"five:rule=swap":                        "unknown-value [freestyle standard caro caro6 renju]",
	} {
		rules, err := mnk.Load(spec)
		var got string
		if refusal := new(game.SpecError); errors.As(err, &refusal) {
			got = fmt.Sprint(refusal.Fault, " ", refusal.Want)
		} else {
			got = rules.Spec()
		}
		if got != want {
			t.Errorf("%s: got %s, want %s", spec, got, want)
		}
	}
}

func FuzzLoad(f *testing.F) {
	f.Add("gomoku:size=20x9,rule=renju")
	f.Add("five:k=4")
	f.Fuzz(func(t *testing.T, spec string) {
		if rules, err := mnk.Load(spec); err == nil && load(t, rules.Spec()).Spec() != rules.Spec() {
			t.Errorf("%q is written %q, which does not read back", spec, rules.Spec())
		}
	})
}

func ExampleLoad() {
	rules, _ := mnk.Load("gomoku:size=19,rule=standard")
	fmt.Println(rules.Spec(), rules.(*mnk.Rules).K())
	// Output: gomoku:rule=standard,size=19 5
}

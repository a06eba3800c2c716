package notation

import (
	"errors"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/parlor-games/parlor/game"
)

var (
	small = game.Board{Columns: 3, Rows: 3, Layers: 1, Letters: "XO"}
	large = game.Board{Columns: 15, Rows: 12, Layers: 1, Letters: "XO"}
)

func TestGridMoves(t *testing.T) {
	for _, test := range []struct {
		board game.Board
		text  string
		move  game.Move
		fault game.Fault
	}{
		{large, " F5 ", "f5", ""}, {large, "5 6", "f5", ""}, {large, "5,6", "f5", ""}, {large, "12, 15", "o12", ""}, {large, "i1", "i1", ""},
		{large, "PA", game.Pass, ""}, {large, "--", game.Pass, ""}, {small, "7", "a3", ""},
		{large, "7", "", game.UnreadableMove}, {large, "f05", "", game.UnreadableMove}, {large, "1 2 3", "", game.UnreadableMove},
		{large, "p1", "", game.OffBoard}, {large, "a13", "", game.OffBoard}, {large, "0 1", "", game.OffBoard},
		{small, "0", "", game.OffBoard}, {small, "10", "", game.OffBoard},
	} {
		move, err := ParseGridMove(test.board, test.text)
		var fault game.Fault
		if refusal, ok := errors.AsType[*game.MoveError](err); ok {
			fault = refusal.Fault
		}
		if move != test.move || fault != test.fault {
			t.Errorf("%q read as %q, %v", test.text, move, err)
		}
	}
}

func TestPositionsInEveryForm(t *testing.T) {
	for _, text := range []string{"XO-/-X-/--- O", "xo..x.... o", "*O_/_*_/___  O ", "XO- -X- --- O"} {
		cells, turn, err := ParsePosition(small, 2, text)
		if err != nil || Position(small, cells, turn) != "XO-/-X-/--- O" {
			t.Errorf("%q read as %v, %v, %v", text, cells, turn, err)
		}
	}
	for text, want := range map[string]game.Fault{
		"XO-/-X-/---": game.MissingTurn, "XO-/-X-/--- -": game.UnknownTurn, "XO-/-X/---- O": game.WrongRowLength,
		"XO- O": game.WrongCellCount, "XO-/-R-/--- O": game.UnknownPiece,
	} {
		_, _, err := ParsePosition(small, 2, text)
		if refusal, ok := errors.AsType[*game.PositionError](err); !ok || refusal.Fault != want {
			t.Errorf("%q gave %v, want %s", text, err, want)
		}
	}
}

func TestSplitList(t *testing.T) {
	for text, want := range map[string]string{
		"f5d6c3": "f5 d6 c3", "1. F5 f4 2.F3, g4 3... h3": "F5 f4 F3 g4 h3", "h11h12": "h11 h12",
		"a1PAb2--c3pass": "a1 PA b2 -- c3 pass", "1) 010R,222F": "010R 222F", "f5d6?": "f5d6?",
	} {
		if got := strings.Join(SplitList(text), " "); got != want {
			t.Errorf("%q split as %q, want %q", text, got, want)
		}
	}
}

func TestSpecs(t *testing.T) {
	for text, want := range map[string]string{
		"Gomoku":                              "gomoku",
		"SMART: Time=1s , level=3,":           "smart:level=3,time=1s",
		`human:name="Lee, ""Kit"""`:           `human:name="Lee, ""Kit"""`,
		`engine:cmd=C:\Bots\a.exe --x=1,dir=`: `engine:cmd=C:\Bots\a.exe --x=1,dir=`,
	} {
		if spec, err := ParseSpec(text); err != nil || spec.String() != want {
			t.Errorf("%q read as %q, %v", text, spec, err)
		}
	}
	for _, text := range []string{"a:b", "a:=1", "a:b,c=1", `a:b="open`, `a:b="c"d`, "a:b=1,B=2"} {
		if spec, err := ParseSpec(text); err == nil {
			t.Errorf("%q read as %q, want a refusal", text, spec)
		}
	}
}

func FuzzParseSpec(f *testing.F) {
	f.Add(`human:name="a,""b",level=3`)
	f.Fuzz(func(t *testing.T, text string) {
		if spec, err := ParseSpec(text); err == nil {
			if again, err := ParseSpec(spec.String()); err != nil || !maps.Equal(again.Options, spec.Options) {
				t.Errorf("%q was written as %q, which reads as %q, %v", text, spec, again, err)
			}
		}
	})
}

func FuzzParsePosition(f *testing.F) {
	f.Add("XO-/-X-/--- O")
	f.Fuzz(func(t *testing.T, text string) {
		if cells, turn, err := ParsePosition(small, 2, text); err == nil {
			if again, _, err := ParsePosition(small, 2, Position(small, cells, turn)); !slices.Equal(again, cells) {
				t.Errorf("%q does not read back: %v", text, err)
			}
		}
	})
}

func FuzzMoveList(f *testing.F) {
	f.Add("1. f5d6, PA 2. 5 6")
	f.Fuzz(func(t *testing.T, text string) {
		for _, field := range append(SplitList(text), text) {
			move, err := ParseGridMove(large, field)
			if _, offBoard := GridCell(large, move); err == nil && move != game.Pass && offBoard != nil {
				t.Errorf("%q read as %q: %v", field, move, offBoard)
			}
		}
	})
}

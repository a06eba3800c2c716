package gametest_test

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/game/gametest"
	"github.com/parlor-games/parlor/game/mnk"
)

// flawedRules are tic-tac-toe, but for the one flaw that they name.
type flawedRules struct {
	game.Rules
	flaw string
}

type flawedPosition struct {
	game.Position
	rules flawedRules
	cells []game.Piece
}

func (r flawedRules) spoil(position game.Position, err error) (game.Position, error) {
	if err != nil {
		return nil, err
	}
	return &flawedPosition{position, r, position.Cells()}, nil
}

func (r flawedRules) Start(chance *rand.Rand) game.Position {
	start, _ := r.spoil(r.Rules.Start(chance), nil)
	return start
}

func (r flawedRules) ParsePosition(text string) (game.Position, error) {
	if r.flaw == "reads any text" {
		return r.Start(nil), nil
	}
	return r.spoil(r.Rules.ParsePosition(text))
}

func (p *flawedPosition) Cells() []game.Piece {
	if p.rules.flaw == "lends its cells" {
		return p.cells
	}
	return slices.Clone(p.cells)
}

func (p *flawedPosition) Legal() []game.Move {
	if p.rules.flaw == "repeats its moves" {
		return slices.Repeat(p.Position.Legal(), 2)
	}
	return p.Position.Legal()
}

func (p *flawedPosition) Play(move game.Move) (game.Position, error) {
	next, err := p.Position.Play(move)
	switch {
	case p.rules.flaw == "plays in place" && err == nil:
		p.Position = next
	case p.rules.flaw == "never moves on" && err == nil:
		next = p.Position
	case p.rules.flaw == "refuses the centre" && move == "b2":
		err = &game.MoveError{Fault: game.Taken}
	case p.rules.flaw == "lets a side pass" && move == game.Pass:
		next, err = p.Position, nil
	}
	return p.rules.spoil(next, err)
}

func (p *flawedPosition) Outcome() game.Outcome {
	outcome := p.Position.Outcome()
	switch p.rules.flaw {
	case "misses a draw":
		outcome.Over = outcome.Winner != game.NoSeat
	case "draws a line off the board":
		outcome.Line = append(outcome.Line, 9)
	}
	return outcome
}

func TestCheckFindsEachFlaw(t *testing.T) {
	rules, err := mnk.Load("tictactoe")
	if err != nil {
		t.Fatal(err)
	}
	if err := gametest.Check(flawedRules{rules, "none"}); err != nil {
		t.Fatal(err)
	}
	for flaw, want := range map[string]string{
		"reads any text":             "should give a PositionError",
		"lends its cells":            "should be copies",
		"repeats its moves":          "listed twice",
		"plays in place":             "changed it to",
		"never moves on":             "does not end",
		"refuses the centre":         "b2 is refused",
		"lets a side pass":           "illegal move pass",
		"misses a draw":              "exactly when it is over",
		"draws a line off the board": "the winner's",
	} {
		if err := gametest.Check(flawedRules{rules, flaw}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("a game that %s gave %v, want %q", flaw, err, want)
		}
	}
}

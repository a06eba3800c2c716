// Package reversi holds the rules of Reversi, from its two starts: "reversi",
// with each colour's discs side by side, and "othello", with them crossed.
//
// A move that brackets no disc has the fault "flips-nothing".
package reversi

import (
	"math/rand/v2"
	"strconv"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/base/notation"
)

const (
	side  = 8
	seats = 2

	d4 cellSet = 1 << 27
	e4 cellSet = 1 << 28
	d5 cellSet = 1 << 35
	e5 cellSet = 1 << 36
)

var board = game.Board{Columns: side, Rows: side, Layers: 1, Letters: "XO"}

type rules struct {
	name string
	// x and o are the discs at the start.
	x, o cellSet
}

var (
	parallelStart = &rules{name: "reversi", x: d4 | d5, o: e4 | e5}
	crossedStart  = &rules{name: "othello", x: e4 | d5, o: d4 | e5}
)

// handicapCorners are a1, h8, h1 and a8, in the order in which clubs give them.
var handicapCorners = [...]cellSet{1 << 0, 1 << 63, 1 << 7, 1 << 56}

// Load gives the rules named "reversi" or "othello". With "othello:handicap=N",
// X also starts with N corners: a1, h8, h1 and a8, in that order.
// Its error is a [*game.SpecError].
func Load(spec string) (game.Rules, error) {
	parsed, err := notation.ParseSpec(spec)
	if err != nil {
		return nil, err
	}
	switch parsed.Name {
	case parallelStart.name:
		if err := parsed.Allow(); err != nil {
			return nil, err
		}
		return parallelStart, nil
	case crossedStart.name:
		return withHandicap(parsed)
	}
	return nil, &game.SpecError{Fault: game.UnknownName, Name: parsed.Name, Want: []string{parallelStart.name, crossedStart.name}}
}

func withHandicap(spec notation.Spec) (game.Rules, error) {
	if err := spec.Allow("handicap"); err != nil {
		return nil, err
	}
	switch count, err := spec.Int("handicap", 0, 0, len(handicapCorners)); {
	case err != nil:
		return nil, err
	case count == 0:
		return crossedStart, nil
	default:
		given := &rules{name: crossedStart.name + ":handicap=" + strconv.Itoa(count), x: crossedStart.x, o: crossedStart.o}
		for _, corner := range handicapCorners[:count] {
			given.x |= corner
		}
		return given, nil
	}
}

func (r *rules) Spec() string { return r.name }

func (r *rules) Seats() int { return seats }

func (r *rules) Board() game.Board { return board }

func (r *rules) Start(*rand.Rand) game.Position {
	return position{rules: r, own: r.x, other: r.o, turn: 1}
}

func (r *rules) ParsePosition(text string) (game.Position, error) {
	cells, turn, err := notation.ParsePosition(board, seats, text)
	if err != nil {
		return nil, err
	}
	parsed := position{rules: r, turn: turn}
	for cell, piece := range cells {
		switch piece {
		case game.Empty:
		case game.Piece(turn):
			parsed.own |= 1 << cell
		default:
			parsed.other |= 1 << cell
		}
	}
	return parsed, nil
}

func (r *rules) ParseMove(text string) (game.Move, error) {
	return notation.ParseGridMove(board, text)
}

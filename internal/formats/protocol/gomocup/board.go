package gomocup

import (
	"fmt"
	"slices"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/game/mnk"
	"github.com/parlor-games/parlor/internal/base/notation"
	"github.com/parlor-games/parlor/internal/core/words"
)

// board is the stones that a manager has named, in its order. They become a
// position only when a move is due, as the rule may be named after them.
type board struct {
	size   game.Board
	stones []stone
	// unsettled tells that the sides are still to be chosen, after the first stones of an opening.
	unsettled bool
}

func (b *board) rules(rule mnk.Rule) (game.Rules, error) {
	return mnk.Load(fmt.Sprintf("gomoku:size=%dx%d,rule=%s", b.size.Columns, b.size.Rows, rule))
}

func (b *board) find(at point) int {
	return slices.IndexFunc(b.stones, func(placed stone) bool { return placed.point == at })
}

func (b *board) place(placed stone) error {
	switch {
	case !placed.on(b.size):
		return placed.offBoard(b.size)
	case b.find(placed.point) >= 0:
		return &game.MoveError{Fault: game.Taken, Move: placed.point.String()}
	}
	b.stones = append(b.stones, placed)
	return nil
}

// placeNext sets a stone of an opening, in which the engine owns White's until sides are taken.
func (b *board) placeNext(at point) error { return b.place(stone{at, len(b.stones)%2 == 1}) }

// placeTheirs takes the opponent's move. After an opening that the engine set,
// only the colour of that move tells which side the opponent has taken.
func (b *board) placeTheirs(at point) error {
	if count := len(b.stones); b.unsettled && count > 1 && b.stones[count-2].own {
		b.swapOwners()
	}
	b.unsettled = false
	return b.place(stone{point: at})
}

func (b *board) clear() { b.stones, b.unsettled = nil, false }

func (b *board) remove(at point) error {
	index := b.find(at)
	if index < 0 {
		return words.Refusal("bots.serve.no-stone", "Point", at.String())
	}
	b.stones = slices.Delete(b.stones, index, index+1)
	return nil
}

// position has the engine to move. The first stone is taken for black's: that
// is promised under Renju, and under the other rules colour makes no difference.
func (b *board) position(rule mnk.Rule) (game.Position, error) {
	rules, err := b.rules(rule)
	if err != nil {
		return nil, err
	}
	own := black
	if !ownsBlack(b.stones) {
		own = black.Next(2)
	}
	cells := make([]game.Piece, b.size.Size())
	for _, placed := range b.stones {
		seat := own
		if !placed.own {
			seat = own.Next(2)
		}
		cells[placed.y*b.size.Columns+placed.x] = game.Piece(seat)
	}
	return rules.ParsePosition(notation.Position(rules.Board(), cells, own))
}

func (b *board) points() []point {
	listed := make([]point, len(b.stones))
	for index, placed := range b.stones {
		listed[index] = placed.point
	}
	return listed
}

// emptyPoints lists the points without a stone, row by row.
func (b *board) emptyPoints() []point {
	var empty []point
	for cell := range b.size.Size() {
		if at := (point{cell % b.size.Columns, cell / b.size.Columns}); b.find(at) < 0 {
			empty = append(empty, at)
		}
	}
	return empty
}

// forbidden lists the points that black may not take, if the count of stones has black to move.
func (b *board) forbidden(rule mnk.Rule) ([]point, error) {
	position, err := b.position(rule)
	if err == nil {
		position, err = notation.WithTurn(position, black)
	}
	if err != nil || len(b.stones)%2 != 0 || position.Outcome().Winner != game.NoSeat {
		return nil, err
	}
	legal := position.Legal()
	return slices.DeleteFunc(b.emptyPoints(), func(at point) bool { return slices.Contains(legal, notation.GridMove(at.x, at.y)) }), nil
}

func (b *board) swapOwners() {
	for index := range b.stones {
		b.stones[index].own = !b.stones[index].own
	}
}

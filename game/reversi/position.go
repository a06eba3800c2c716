package reversi

import (
	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/base/notation"
)

type position struct {
	rules *rules
	// own are the discs of the side to move.
	own, other cellSet
	turn       game.Seat
}

func (p position) Rules() game.Rules { return p.rules }

func (p position) Turn() game.Seat { return p.turn }

func (p position) Cells() []game.Piece {
	cells := make([]game.Piece, board.Size())
	for cell := range p.own.all() {
		cells[cell] = game.Piece(p.turn)
	}
	for cell := range p.other.all() {
		cells[cell] = game.Piece(p.turn.Next(seats))
	}
	return cells
}

func (p position) Legal() []game.Move {
	if p.mustPass() {
		return []game.Move{game.Pass}
	}
	cells := moves(p.own, p.other)
	legal := make([]game.Move, 0, cells.count())
	for cell := range cells.all() {
		legal = append(legal, notation.GridMove(cell%side, cell/side))
	}
	return legal
}

// MarkLegal sets a 1 for each legal cell, among zeros. Learning programs need that, and naming the moves costs far more.
func (p position) MarkLegal(marks []byte) {
	for cell := range moves(p.own, p.other).all() {
		marks[cell] = 1
	}
}

func (p position) Play(move game.Move) (game.Position, error) {
	if move == game.Pass && p.mustPass() {
		return p.after(0, 0), nil
	}
	cell, err := notation.GridCell(board, move)
	disc := cellSet(1) << cell
	taken := disc&(p.own|p.other) != 0
	if err == nil && !taken {
		if flipped := flips(p.own, p.other, disc); flipped != 0 {
			return p.after(disc, flipped), nil
		}
	}
	// Only a refused move pays for finding out which moves there are.
	fault := game.Fault("flips-nothing")
	switch {
	case p.over():
		fault = game.GameOver
	case p.mustPass():
		fault = game.MustPass
	case err != nil:
		return nil, err
	case taken:
		fault = game.Taken
	}
	return nil, &game.MoveError{Fault: fault, Move: string(move)}
}

func (p position) after(disc, flipped cellSet) position {
	return position{rules: p.rules, own: p.other &^ flipped, other: p.own | flipped | disc, turn: p.turn.Next(seats)}
}

func (p position) mustPass() bool { return moves(p.own, p.other) == 0 && moves(p.other, p.own) != 0 }

func (p position) over() bool { return moves(p.own, p.other) == 0 && moves(p.other, p.own) == 0 }

func (p position) Outcome() game.Outcome {
	own, other, waiting := p.own.count(), p.other.count(), p.turn.Next(seats)
	outcome := game.Outcome{Over: p.over(), Counts: make([]int, seats)}
	outcome.Counts[p.turn-1], outcome.Counts[waiting-1] = own, other
	switch {
	case outcome.Over && own > other:
		outcome.Winner = p.turn
	case outcome.Over && own < other:
		outcome.Winner = waiting
	}
	return outcome
}

func (p position) String() string { return notation.Position(board, p.Cells(), p.turn) }

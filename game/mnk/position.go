package mnk

import (
	"slices"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/base/notation"
)

type position struct {
	grid
	turn    game.Seat
	outcome game.Outcome
}

func (p *position) Rules() game.Rules { return p.rules }

func (p *position) Turn() game.Seat { return p.turn }

func (p *position) Cells() []game.Piece { return slices.Clone(p.cells) }

func (p *position) String() string { return notation.Position(p.rules.board, p.cells, p.turn) }

func (p *position) Outcome() game.Outcome {
	outcome := p.outcome
	outcome.Line = slices.Clone(outcome.Line)
	return outcome
}

func (p *position) Legal() []game.Move {
	if p.outcome.Over {
		return nil
	}
	var marks [notation.MaxSide * notation.MaxSide]byte
	p.MarkLegal(marks[:])
	moves := make([]game.Move, 0, len(p.cells))
	columns := p.rules.board.Columns
	for row := range p.rules.board.Rows {
		for column, mark := range marks[row*columns:][:columns] {
			if mark == 1 {
				moves = append(moves, notation.GridMove(column, row))
			}
		}
	}
	return moves
}

// MarkLegal sets a 1 for each legal cell, among zeros. Learning programs need that, and naming the moves costs far more.
func (p *position) MarkLegal(marks []byte) {
	if p.outcome.Over {
		return
	}
	scratch, restricted := p.grid, p.isRestricted()
	if restricted {
		// The test lays stones down, and other goroutines may be reading this position.
		scratch = p.clone()
	}
	for cell, piece := range p.cells {
		if piece == game.Empty && (!restricted || scratch.forbids(p.pointOf(cell)) == allowed) {
			marks[cell] = 1
		}
	}
}

func (p *position) Play(move game.Move) (game.Position, error) {
	if p.outcome.Over {
		return nil, &game.MoveError{Fault: game.GameOver, Move: string(move)}
	}
	cell, err := notation.GridCell(p.rules.board, move)
	if err != nil {
		return nil, err
	}
	if p.cells[cell] != game.Empty {
		return nil, &game.MoveError{Fault: game.Taken, Move: string(move)}
	}
	next, at := &position{grid: p.clone(), turn: p.turn.Next(seats)}, p.pointOf(cell)
	if p.isRestricted() {
		if fault := next.forbids(at); fault != allowed {
			return nil, &game.MoveError{Fault: fault, Move: string(move)}
		}
	}
	next.cells[cell] = game.Piece(p.turn)
	next.settle(next.lineThrough(at))
	return next, nil
}

// isRestricted reports whether the side to move has forbidden points to mind.
func (p *position) isRestricted() bool {
	return p.rules.rule == Renju && game.Piece(p.turn) == pieceX
}

// settle sets the outcome of a new position from its winning line, if any.
func (p *position) settle(line []int) {
	if line != nil {
		p.outcome = game.Outcome{Over: true, Winner: game.Seat(p.cells[line[0]]), Line: line}
		return
	}
	for cell, piece := range p.cells {
		if piece == game.Empty && (!p.isRestricted() || p.forbids(p.pointOf(cell)) == allowed) {
			return
		}
	}
	p.outcome.Over = true
}

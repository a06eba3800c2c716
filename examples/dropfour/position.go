package dropfour

import (
	"slices"

	"github.com/parlor-games/parlor/game"
)

// position is a value with no pointers in it, so playing a move changes only a copy.
type position struct {
	cells [cellCount]game.Piece
	turn  game.Seat
}

func (p position) Rules() game.Rules { return Rules{} }

func (p position) Turn() game.Seat { return p.turn }

func (p position) Cells() []game.Piece { return p.cells[:] }

func (p position) Legal() (moves []game.Move) {
	if p.Outcome().Over {
		return nil
	}
	for cell, piece := range p.cells {
		if piece == game.Empty && p.isSupported(cell) {
			moves = append(moves, moveAt(cell))
		}
	}
	return moves
}

func (p position) Play(move game.Move) (game.Position, error) {
	cell, err := cellOf(move)
	switch {
	case p.Outcome().Over:
		return nil, &game.MoveError{Fault: game.GameOver, Move: string(move)}
	case err != nil:
		return nil, err
	case p.cells[cell] != game.Empty:
		return nil, &game.MoveError{Fault: game.Taken, Move: string(move)}
	case !p.isSupported(cell):
		// A game names the faults that only it has.
		return nil, &game.MoveError{Fault: "floating", Move: string(move)}
	}
	p.cells[cell], p.turn = game.Piece(p.turn), p.turn.Next(seats)
	return p, nil
}

func (p position) Outcome() game.Outcome {
	for _, line := range lines {
		piece := p.cells[line[0]]
		if piece != game.Empty && !slices.ContainsFunc(line, func(cell int) bool { return p.cells[cell] != piece }) {
			return game.Outcome{Over: true, Winner: game.Seat(piece), Line: slices.Clone(line)}
		}
	}
	return game.Outcome{Over: !slices.Contains(p.cells[:], game.Empty)}
}

func (p position) isSupported(cell int) bool {
	return cell < columns || p.cells[cell-columns] != game.Empty
}

// lines holds the cells of every line that wins.
var lines = func() (lines [][]int) {
	for first := range cellCount {
		for _, step := range []struct{ across, up int }{{1, 0}, {0, 1}, {1, 1}, {-1, 1}} {
			column, row := first%columns+(lineLength-1)*step.across, first/columns+(lineLength-1)*step.up
			if column < 0 || column >= columns || row >= rows {
				continue
			}
			line := make([]int, lineLength)
			for index := range line {
				line[index] = first + index*(step.across+step.up*columns)
			}
			lines = append(lines, line)
		}
	}
	return lines
}()

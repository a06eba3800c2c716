package cube

import (
	"slices"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/base/notation"
)

type position struct {
	rules  rules
	cells  [cellCount]game.Piece
	turn   game.Seat
	winner game.Seat
}

// newPosition settles who has won. A push can give several seats a line at
// once: the mover comes first, and then the others in turn order. In a typed
// position, the seat before the one to move counts as the mover.
func newPosition(r rules, cells [cellCount]game.Piece, turn game.Seat) position {
	p := position{rules: r, cells: cells, turn: turn}
	seat := turn - 1
	if seat == game.NoSeat {
		seat = game.Seat(r.seats)
	}
	for range r.seats {
		if _, found := p.lineOf(seat); found {
			p.winner = seat
			break
		}
		seat = seat.Next(r.seats)
	}
	return p
}

func (p position) Rules() game.Rules { return p.rules }

func (p position) Turn() game.Seat { return p.turn }

func (p position) Cells() []game.Piece { return slices.Clone(p.cells[:]) }

func (p position) String() string { return notation.Position(board, p.cells[:], p.turn) }

func (p position) Legal() []game.Move {
	if p.over() {
		return nil
	}
	moves := make([]game.Move, 0, notation.CubeMoveCount)
	for _, known := range notation.CubeMoves {
		if p.firstGap(known.Lane) >= 0 {
			moves = append(moves, known.Move)
		}
	}
	return moves
}

func (p position) Play(move game.Move) (game.Position, error) {
	if p.over() {
		return nil, &game.MoveError{Fault: game.GameOver, Move: string(move)}
	}
	lane, err := notation.CubeLane(move)
	if err != nil {
		return nil, err
	}
	gap := p.firstGap(lane)
	if gap < 0 {
		return nil, &game.MoveError{Fault: "lane-full", Move: string(move)}
	}
	cells := p.cells
	for ; gap > 0; gap-- {
		cells[lane[gap]] = cells[lane[gap-1]]
	}
	cells[lane[0]] = game.Piece(p.turn)
	return newPosition(p.rules, cells, p.turn.Next(p.rules.seats)), nil
}

func (p position) Outcome() game.Outcome {
	outcome := game.Outcome{Over: p.over(), Winner: p.winner}
	if p.winner != game.NoSeat {
		won, _ := p.lineOf(p.winner)
		outcome.Line = won[:]
	}
	return outcome
}

// over needs no test for a side without a move: every empty cell, the centre
// too, lies in a lane that can be pushed.
func (p position) over() bool {
	return p.winner != game.NoSeat || !slices.Contains(p.cells[:], game.Empty)
}

// firstGap is the place in the lane where a push stops, or -1 if it is full.
func (p position) firstGap(lane notation.Lane) int {
	return slices.IndexFunc(lane[:], func(cell int) bool { return p.cells[cell] == game.Empty })
}

func (p position) lineOf(seat game.Seat) (line, bool) {
	piece := game.Piece(seat)
	for _, cells := range lines {
		if p.cells[cells[0]] == piece && p.cells[cells[1]] == piece && p.cells[cells[2]] == piece {
			return cells, true
		}
	}
	return line{}, false
}

// line is three cells in a straight row, in ascending order.
type line [3]int

// lines holds all 49. Two cells end a line when, on each axis, the point
// halfway between them is a whole number.
var lines = func() (lines []line) {
	for first := range cellCount {
		for last := first + 1; last < cellCount; last++ {
			if (first%3+last%3)%2 == 0 && (first/3%3+last/3%3)%2 == 0 && (first/9+last/9)%2 == 0 {
				lines = append(lines, line{first, (first + last) / 2, last})
			}
		}
	}
	return lines
}()

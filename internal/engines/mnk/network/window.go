package network

import (
	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/engines/mnk/board"
)

// Window is the number of one way to fill nine places of a line: a cell, and
// the four on each side of it. Putting a stone on a place adds to the number,
// by an amount that does not depend on the other stones.
type Window uint16

// Mark is what stands on a place of a window, as one side sees it.
type Mark uint8

// The marks.
const (
	Empty Mark = iota
	Own
	Theirs
	Outside
)

const (
	// Reach is the number of places on each side of a window's centre.
	Reach = 4
	// Directions is the number of windows through a cell.
	Directions = 4
	// halves is the number of ways to fill one side, which the edge may cut short: 1+3+9+27+81.
	halves = 121
	// Windows is the number of windows.
	Windows = halves * halves * 3
)

// Marks is a window written out.
type Marks [2*Reach + 1]Mark

// stepAt is what one's own stone adds to a window, so many places from its centre.
var stepAt = [len(Marks{})]Window{81 * halves, 27 * halves, 9 * halves, 3 * halves, 1, 3, 9, 27, 81}

// Window numbers the marks. Nothing but more outside may lie beyond an outside place.
func (m Marks) Window() (window Window) {
	for place, mark := range m {
		switch {
		case place == Reach:
			window += Window(mark)
		case mark != Outside:
			// Counting the marks from 1 gives halves of different lengths different numbers.
			window += Window(mark+1) * stepAt[place]
		}
	}
	return window
}

// Marks writes the window out.
func (w Window) Marks() (marks Marks) {
	marks[Reach] = Mark(w % 3)
	for side, half := range [2]Window{w / 3 / halves, w / 3 % halves} {
		for distance := 1; distance <= Reach; distance++ {
			mark := Outside
			if half > 0 {
				mark, half = Mark((half-1)%3), (half-1)/3
			}
			marks[Reach+(2*side-1)*distance] = mark
		}
	}
	return marks
}

// Mirror is the window read from its other end.
func (w Window) Mirror() Window { return (w/3%halves*halves+w/3/halves)*3 + w%3 }

// Views is one window as X sees it, in the low half, and as O does.
type Views uint32

// Of is the window as a side sees it.
func (v Views) Of(side board.Side) Window { return Window(v >> (side & 1 * 16)) }

// marksOf is what a side's stone counts for in each view.
var marksOf = [2]Views{Views(Own) | Views(Theirs)<<16, Views(Theirs) | Views(Own)<<16}

// Sight is the windows of every cell of a board. Cells are numbered as in a
// [game.Position], row by row.
type Sight struct {
	Views   [][Directions]Views
	columns int
	// touches lists, for each cell, the windows that hold it.
	touches [][]touch
}

type touch struct {
	// slot is the number of the window's centre, times Directions, plus its direction.
	slot uint16
	step Window
}

// NewSight looks at an empty board.
func NewSight(size game.Board) *Sight {
	s := &Sight{Views: make([][Directions]Views, size.Size(), board.Cells), columns: size.Columns, touches: make([][]touch, size.Size())}
	room := make([]touch, size.Size()*maxTouches)
	for number := range s.touches {
		s.touches[number] = room[number*maxTouches:][:0]
	}
	for direction, along := range [Directions][2]int{{1, 0}, {0, 1}, {1, 1}, {1, -1}} {
		for centre := range s.Views {
			var marks Marks
			for place := range marks {
				column, row := centre%size.Columns+(place-Reach)*along[0], centre/size.Columns+(place-Reach)*along[1]
				if column < 0 || column >= size.Columns || row < 0 || row >= size.Rows {
					marks[place] = Outside
					continue
				}
				number := row*size.Columns + column
				s.touches[number] = append(s.touches[number], touch{uint16(centre*Directions + direction), stepAt[place]})
			}
			s.Views[centre][direction] = Views(marks.Window()) * (1 | 1<<16)
		}
	}
	return s
}

// Number is the place of a cell in Views.
func (s *Sight) Number(cell board.Cell) int { return cell.Row()*s.columns + cell.Column() }

// Put adds a stone to the windows.
func (s *Sight) Put(stone board.Stone) {
	for _, next := range s.touches[s.Number(stone.Cell)] {
		s.Views[next.slot/Directions][next.slot%Directions] += Views(next.step) * marksOf[stone.Side&1]
	}
}

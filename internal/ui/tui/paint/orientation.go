package paint

import (
	"image"

	"github.com/parlor-games/parlor/internal/formats/view"
)

// Orientation is how boards are turned and mirrored on screen. The cube turns about its upright axis.
type Orientation struct {
	// sideways exchanges columns and rows, after which the screen's axes may be reversed.
	sideways, backwards, upsideDown bool
}

// Turned is a quarter turn further, clockwise.
func (o Orientation) Turned() Orientation {
	return Orientation{sideways: !o.sideways, backwards: !o.upsideDown, upsideDown: o.backwards}
}

// Mirrored exchanges left and right.
func (o Orientation) Mirrored() Orientation {
	o.backwards = !o.backwards
	return o
}

// Size counts a layer's columns and rows as they are drawn.
func (o Orientation) Size(board view.Board) image.Point {
	return o.exchange(image.Pt(board.Columns, board.Rows))
}

// Place is where a cell is drawn in its layer, from the top left.
func (o Orientation) Place(board view.Board, cell int) image.Point {
	return o.reverse(o.exchange(fromTop(board, image.Pt(cell%board.Columns, cell/board.Columns%board.Rows))), o.Size(board))
}

// Cell is the one that is drawn at a place of the first layer.
func (o Orientation) Cell(board view.Board, place image.Point) int {
	point := fromTop(board, o.exchange(o.reverse(place, o.Size(board))))
	return point.Y*board.Columns + point.X
}

func (o Orientation) exchange(point image.Point) image.Point {
	if o.sideways {
		return image.Pt(point.Y, point.X)
	}
	return point
}

func (o Orientation) reverse(place, size image.Point) image.Point {
	if o.backwards {
		place.X = size.X - 1 - place.X
	}
	if o.upsideDown {
		place.Y = size.Y - 1 - place.Y
	}
	return place
}

func fromTop(board view.Board, point image.Point) image.Point {
	if board.BottomUp || board.Layers > 1 {
		point.Y = board.Rows - 1 - point.Y
	}
	return point
}

// axes gives the coordinates, from 0, that a place has along the screen's own axes.
func (d drawing) axes(place image.Point) image.Point {
	cell := d.Orientation.Cell(d.Board, place)
	return d.Orientation.exchange(image.Pt(cell%d.Columns, cell/d.Columns))
}

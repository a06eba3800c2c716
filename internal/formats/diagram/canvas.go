package diagram

import (
	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/core/family"
	"github.com/parlor-games/parlor/internal/formats/picture"
	"github.com/parlor-games/parlor/internal/formats/record"
	"github.com/parlor-games/parlor/internal/formats/view"
)

type point = picture.Point

// canvas is the shapes of one card.
type canvas struct {
	*palette
	shapes []picture.Shape
	style  string
	board  view.Board
	// numbers holds the move that brought each cell's piece, or 0. It is nil where pieces are not numbered.
	numbers []int
	labels  []record.Label
	// A stencil has slots in the place of its pieces, which are of this radius.
	isStencil bool
	radius    float64
}

func newCanvas(board view.Board, style string) *canvas {
	if style == inColour {
		return &canvas{palette: &colours, style: style, board: board}
	}
	return &canvas{palette: &blackAndWhite, style: style, board: board}
}

// number counts the moves as printed games do, without passes, and gives each piece the
// colour that it was played in. Stones never change, so they are numbered in colour too.
func (c *canvas) number(positions []game.Position, moves []game.Move) {
	if c.style != transcript && (c.style != inColour || c.board.Style != family.Stones) {
		return
	}
	cells, count := view.Of(positions[0]).Cells, 0
	c.numbers = make([]int, len(cells))
	for ply, move := range moves {
		if move == game.Pass {
			continue
		}
		step := view.StepOf(positions[ply], move)
		for index := len(step.Lane) - 1; index > 0; index-- {
			to, from := step.Lane[index], step.Lane[index-1]
			cells[to], c.numbers[to] = cells[from], c.numbers[from]
		}
		count++
		cells[step.Cell], c.numbers[step.Cell] = int(positions[ply+1].Cells()[step.Cell]), count
	}
	c.board.Cells = cells
}

func (c *canvas) drawBoard() {
	switch c.board.Style {
	case family.Stones:
		c.drawStones()
	case family.Discs:
		c.drawDiscs()
	case family.Marbles:
		c.drawCube()
	default:
		c.drawMarks()
	}
}

func (c *canvas) isLast(cell int) bool { return c.board.Last != nil && c.board.Last.Cell == cell }

func (c *canvas) add(shape picture.Shape) { c.shapes = append(c.shapes, shape) }

func (c *canvas) box(corner point, width, height, radius float64, fill picture.Paint) {
	c.add(picture.Box{Corner: corner, Width: width, Height: height, Radius: radius, Fill: fill})
}

func (c *canvas) line(from, to point, colour picture.Colour, width float64) {
	c.add(picture.Line{From: from, To: to, Width: width, Colour: colour})
}

// outline joins the corners, and the last to the first.
func (c *canvas) outline(colour picture.Colour, width float64, corners ...point) {
	for index, corner := range corners {
		c.line(corner, corners[(index+1)%len(corners)], colour, width)
	}
}

func (c *canvas) cross(centre point, arm float64, colour picture.Colour, width float64) {
	c.line(centre.Plus(-arm, -arm), centre.Plus(arm, arm), colour, width)
	c.line(centre.Plus(arm, -arm), centre.Plus(-arm, arm), colour, width)
}

func (c *canvas) dot(centre point, radius float64, fill picture.Paint) {
	c.add(picture.Oval{Centre: centre, RadiusX: radius, RadiusY: radius, Fill: fill})
}

func (c *canvas) ring(centre point, radius float64, colour picture.Colour, width float64) {
	c.add(picture.Ring{Centre: centre, Radius: radius, Width: width, Colour: colour})
}

// write centres a text's height on its point. It shifts the baseline itself, as not every viewer can.
func (c *canvas) write(text picture.Text) {
	text.At.Y += text.Size * 0.35
	c.add(text)
}

func (c *canvas) writeCentred(centre point, size float64, colour picture.Colour, text string) {
	c.write(picture.Text{At: centre, Anchor: picture.Middle, Size: size, Colour: colour, Text: text})
}

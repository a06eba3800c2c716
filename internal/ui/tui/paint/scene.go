package paint

import (
	"cmp"
	"image"
	"image/color"

	"charm.land/lipgloss/v2"
	"github.com/charmbracelet/x/ansi"

	"github.com/parlor-games/parlor/internal/core/family"
	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/formats/view"
)

// Scene is a board with what a person is doing on it.
type Scene struct {
	view.Board
	Orientation Orientation
	// Cursor is a cell, or [view.NoCell].
	Cursor int
	// Preview is the move that Enter would make. In the cube, the board shows it made.
	Preview *view.Step
	Hints   []int
	// Stable holds the discs to show as ones that can never be flipped.
	Stable []int
	// Labels are by cell. An empty cell shows the first character of its own.
	Labels map[int]string
	// Scroll, if not nil, remembers which part of a large board is shown.
	Scroll *image.Point
	// Touch, if not nil, hears of the mouse over a cell.
	Touch func(cell int, click bool)
	// Flat sets the cube's layers side by side, and LayerNames label them.
	Flat       bool
	LayerNames [3]string
}

// mark is why a cell stands out. A later one hides an earlier one.
type mark int

const (
	noMark mark = iota
	changedMark
	lastMark
	hintMark
	lineMark
	cursorMark
)

// brackets tell the marks apart without colour.
var brackets = [...]string{noMark: "  ", changedMark: "  ", lastMark: "()", hintMark: "><", lineMark: "==", cursorMark: "[]"}

// spot is all that is drawn in one cell.
type spot struct {
	piece int
	mark  mark
	label string
	// ghost is the piece that the previewed move would put here, and turning a disc that it would flip.
	ghost, turning                    bool
	legal, forbidden, stable, offered bool
}

// drawing is a scene that is being drawn.
type drawing struct {
	Scene
	theme   *Theme
	surface surface
	spots   []spot
}

// Board draws a scene as large as fits, in the middle of the area.
func (a Area) Board(scene Scene) {
	d := drawing{Scene: scene, theme: a.canvas.theme, surface: surfaceOf(scene.Style), spots: scene.spots()}
	if scene.Layers > 1 {
		d.cube(a)
	} else {
		d.grid(a)
	}
}

func (s Scene) spots() []spot {
	spots := make([]spot, len(s.Cells))
	for cell, piece := range s.Cells {
		spots[cell].piece = piece
	}
	set := func(with mark, cells ...int) {
		for _, cell := range cells {
			if cell >= 0 && cell < len(spots) {
				spots[cell].mark = with
			}
		}
	}
	if s.Last != nil {
		set(changedMark, s.Last.Flips...)
		set(changedMark, s.Last.Lane...)
		set(lastMark, s.Last.Cell)
	}
	set(hintMark, s.Hints...)
	set(lineMark, s.Line...)
	set(cursorMark, s.Cursor)
	for _, cell := range s.MarkedCells() {
		spots[cell].legal = true
	}
	for _, cell := range s.Forbidden {
		spots[cell].forbidden = true
	}
	for _, cell := range s.Offered {
		spots[cell].offered = true
	}
	for _, cell := range s.Stable {
		spots[cell].stable = true
	}
	for cell, text := range s.Labels {
		// A wide character would take its neighbour's place.
		if spots[cell].label = ansi.Truncate(words.Plain(text), 1, ""); spots[cell].label == "" {
			spots[cell].label = "?"
		}
	}
	if s.Preview != nil && s.Layers == 1 {
		spots[s.Preview.Cell].ghost = true
		for _, cell := range s.Preview.Flips {
			spots[cell].turning = true
		}
	}
	return spots
}

// ground is the colour under a cell, given which of the two tiles it is.
func (d drawing) ground(at spot, tile int) color.Color {
	if at.mark != noMark {
		return d.theme.colour(d.surface.marks[at.mark])
	}
	return d.theme.colour(d.surface.tiles[tile%2])
}

func (d drawing) gridInk() Ink {
	return Ink{Text: d.theme.colour(d.surface.grid), Faint: !d.theme.coloured()}
}

// textColour stands out on the board.
func (d drawing) textColour() color.Color {
	if d.Style == family.Marks {
		return d.theme.colour(white)
	}
	return d.theme.colour(black)
}

func (d drawing) pieceColour(piece int) color.Color { return d.theme.colour(d.surface.pieces[piece-1]) }

// glyph is a cell as one character. Empty is for a cell with nothing to show.
func (d drawing) glyph(at spot, empty string) (string, Ink) {
	glyphs := d.theme.Glyphs
	switch {
	case at.piece != 0:
		text, ink := d.Letters[at.piece-1:at.piece], Ink{Text: d.pieceColour(at.piece), Bold: !d.theme.coloured() && at.piece == 1}
		if round := d.theme.coloured() && !d.theme.ASCII && d.Style != family.Marks; round && at.turning {
			text = glyphs.Turning
		} else if round && at.stable {
			text = glyphs.Stable
		} else if round {
			text = glyphs.Stone
		} else if at.stable {
			ink.Reverse = true
		} else if at.turning {
			text = string(text[0] - 'A' + 'a')
		}
		ink.Underline = at.mark == changedMark && !d.theme.pictures()
		return text, ink
	case at.label != "":
		return at.label, Ink{Text: d.textColour(), Bold: true}
	case at.forbidden:
		return glyphs.Forbidden, Ink{Text: d.theme.colour(red), Bold: true}
	case at.offered:
		return cmp.Or(glyphs.Stable, "+"), Ink{Text: d.pieceColour(int(d.Turn)), Bold: true}
	case at.legal:
		return "*", Ink{Text: d.pieceColour(int(d.Turn))}
	}
	return empty, d.gridInk()
}

// bracket draws a cell's mark on both sides of it, so many columns apart.
func (d drawing) bracket(a Area, left, right, y int, at spot) {
	if pair := brackets[at.mark]; pair != brackets[noMark] {
		ink := Ink{Text: d.textColour(), Ground: d.ground(at, 0), Bold: !d.theme.coloured()}
		a.put(left, y, pair[:1], ink)
		a.put(right, y, pair[1:], ink)
	}
}

// picture draws what stands on a cell as a shape of so many lines.
func (d drawing) picture(a Area, x, y, height int, at spot) {
	figure := func(piece int) shape {
		if d.Style != family.Marks {
			return disc
		}
		return []shape{cross, ring}[piece-1]
	}
	faded := func(piece int, ground color.Color) color.Color {
		return lipgloss.Blend1D(3, d.pieceColour(piece), ground)[1]
	}
	switch turn, ground := int(d.Turn), a.inkAt(x+height, y).Ground; {
	case at.turning:
		a.stamp(x, y, height, disc, lipgloss.Blend1D(4, d.pieceColour(at.piece), d.pieceColour(turn))[1])
	case at.stable:
		a.stamp(x, y, height, diamond, d.pieceColour(at.piece))
	case at.piece != 0:
		a.stamp(x, y, height, figure(at.piece), d.pieceColour(at.piece))
	case at.label != "":
		text, ink := d.glyph(at, "")
		a.put(x+height-1, y+(height-1)/2, text, ink)
	case at.forbidden:
		a.stamp(x, y, height, smallCross, d.theme.colour(red))
	case at.offered:
		a.stamp(x, y, height, diamond, d.pieceColour(turn))
	case at.ghost:
		a.stamp(x, y, height, figure(turn), faded(turn, ground))
	case at.legal && height == 2:
		// Among 256 colours, the one nearest to the blend is the tile's own.
		grid := d.theme.colour(d.surface.grid)
		a.stamp(x, y, height, pip, lipgloss.Complete(d.theme.Colours)(grid, grid, lipgloss.Blend1D(3, grid, ground)[1]))
	case at.legal:
		a.stamp(x, y, height, dot, d.theme.colour(d.surface.grid))
	}
}

func (d drawing) listen(a Area, cell int) {
	if d.Touch != nil {
		a.OnTouch(func(click bool) { d.Touch(cell, click) })
	}
}

// Token draws a seat's piece on a scrap of its board, and gives the column after it.
func (a Area) Token(x, y int, board view.Board, piece int) int {
	d := drawing{Scene: Scene{Board: board}, theme: a.canvas.theme, surface: surfaceOf(board.Style)}
	text, ink := d.glyph(spot{piece: piece}, "")
	ink.Ground = d.ground(spot{}, 0)
	return a.put(x, y, " "+text+" ", ink)
}

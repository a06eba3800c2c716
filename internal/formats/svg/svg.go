// Package svg draws the last position of a game as a picture that stands
// alone: it has no script, style sheet or link, and no word of any language.
package svg

import (
	"bytes"
	"fmt"
	"html"
	"math"
	"strings"
	"unicode"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/core/family"
	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/formats/record"
	"github.com/parlor-games/parlor/internal/formats/view"
)

// MaxBoards is the most games in one picture.
const MaxBoards = 100

// ErrFull refuses a game beyond [MaxBoards].
var ErrFull = words.Refusal("files.svg.full", "Most", MaxBoards)

// Every game is drawn on a card of the same size: a square for the board, and a strip for the names.
const (
	side       = 600.0
	strip      = 64.0
	cardHeight = side + strip
	gap        = 24.0
)

// The colours of the card. Those of the pieces are in the definitions.
const (
	paper  = "#f7f2e8"
	ink    = "#2b2622"
	muted  = "#6f6558"
	brass  = "#e0a526"
	signal = "#d23c2a"
)

const definitions = `<defs>
<radialGradient id="black" cx=".36" cy=".3" r=".75"><stop stop-color="#6a6a70"/><stop offset=".45" stop-color="#26262a"/><stop offset="1" stop-color="#0b0b0d"/></radialGradient>
<radialGradient id="white" cx=".36" cy=".3" r=".8"><stop stop-color="#fff"/><stop offset=".6" stop-color="#efece4"/><stop offset="1" stop-color="#bdb7aa"/></radialGradient>
<radialGradient id="red" cx=".36" cy=".3" r=".75"><stop stop-color="#ff9c86"/><stop offset=".45" stop-color="#d23c2a"/><stop offset="1" stop-color="#821c12"/></radialGradient>
<linearGradient id="black-disc" x2=".6" y2="1"><stop stop-color="#3d3d42"/><stop offset="1" stop-color="#111113"/></linearGradient>
<linearGradient id="white-disc" x2=".6" y2="1"><stop stop-color="#fff"/><stop offset="1" stop-color="#e0dbcf"/></linearGradient>
<linearGradient id="wood" x2="1" y2="1"><stop stop-color="#ecc882"/><stop offset="1" stop-color="#d9a95b"/></linearGradient>
<linearGradient id="felt" x2="1" y2="1"><stop stop-color="#27865a"/><stop offset="1" stop-color="#1a6744"/></linearGradient>
</defs>
`

// Sheet gathers games, to draw them side by side in one picture.
type Sheet struct {
	cards [][]byte
}

// Add draws a game.
func (s *Sheet) Add(drawn record.Record) error {
	if len(s.cards) == MaxBoards {
		return ErrFull
	}
	positions, err := drawn.Replay()
	if err != nil {
		return err
	}
	card := &canvas{board: view.After(positions, drawn.Moves)}
	card.printf(`<title>%s</title>`, escape(card.board.Game+" "+card.board.Position))
	card.rectangle(0, 0, side, cardHeight, 18, paper)
	card.drawBoard(drawn.Moves)
	card.drawPlayers(drawn)
	s.cards = append(s.cards, card.Bytes())
	return nil
}

func (c *canvas) drawBoard(moves []game.Move) {
	switch c.board.Style {
	case family.Stones:
		c.drawStones(moves)
	case family.Discs:
		c.drawDiscs()
	case family.Marbles:
		c.drawCube()
	default:
		c.drawMarks()
	}
}

// Bytes is the whole file. It is empty if no game was added.
func (s *Sheet) Bytes() []byte {
	if len(s.cards) == 0 {
		return nil
	}
	across := int(math.Ceil(math.Sqrt(float64(len(s.cards)))))
	down := (len(s.cards) + across - 1) / across
	width, height := float64(across)*(side+gap)-gap, float64(down)*(cardHeight+gap)-gap
	var picture canvas
	picture.printf(`<svg xmlns="http://www.w3.org/2000/svg" width="%g" height="%g" viewBox="0 0 %[1]g %[2]g" role="img" font-family="system-ui, sans-serif" text-anchor="middle">`, width, height)
	picture.WriteString(definitions)
	for index, card := range s.cards {
		picture.printf("<g transform=\"translate(%g %g)\">\n%s</g>", float64(index%across)*(side+gap), float64(index/across)*(cardHeight+gap), card)
	}
	picture.printf("</svg>")
	return picture.Bytes()
}

type point struct{ x, y float64 }

// canvas is the elements of one card.
type canvas struct {
	bytes.Buffer
	board view.Board
	// A stencil has slots in the place of its pieces, which are of this radius.
	isStencil bool
	radius    float64
}

func (c *canvas) printf(format string, args ...any) { fmt.Fprintf(c, format+"\n", args...) }

func (c *canvas) rectangle(x, y, width, height, corner float64, fill string) {
	c.printf(`<rect x="%.1f" y="%.1f" width="%.1f" height="%.1f" rx="%.1f" fill="%s"/>`, x, y, width, height, corner, fill)
}

func (c *canvas) line(from, to point, colour string, width float64) {
	c.printf(`<path d="M%.1f %.1fL%.1f %.1f" stroke="%s" stroke-width="%.1f" stroke-linecap="round"/>`, from.x, from.y, to.x, to.y, colour, width)
}

func (c *canvas) dot(centre point, radius float64, fill string) {
	c.printf(`<circle cx="%.1f" cy="%.1f" r="%.1f" fill="%s"/>`, centre.x, centre.y, radius, fill)
}

func (c *canvas) ring(centre point, radius float64, colour string, width float64) {
	c.printf(`<circle cx="%.1f" cy="%.1f" r="%.1f" fill="none" stroke="%s" stroke-width="%.1f"/>`, centre.x, centre.y, radius, colour, width)
}

// label centres text on a point. It shifts the baseline itself, as not every viewer can.
func (c *canvas) label(centre point, size float64, colour, text string) {
	c.printf(`<text x="%.1f" y="%.1f" font-size="%.1f" fill="%s">%s</text>`, centre.x, centre.y+size*0.35, size, colour, escape(text))
}

// escape makes anyone's text safe in XML, which has no way to write some letters at all.
func escape(text string) string {
	return html.EscapeString(strings.Map(func(letter rune) rune {
		if letter == 0xfffe || letter == 0xffff {
			return unicode.ReplacementChar
		}
		return letter
	}, words.Plain(text)))
}

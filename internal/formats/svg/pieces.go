package svg

import (
	"strconv"
	"strings"

	"golang.org/x/text/width"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/core/family"
	"github.com/parlor-games/parlor/internal/formats/record"
	"github.com/parlor-games/parlor/internal/formats/view"
)

var pieceFills = map[byte]string{'X': "black", 'O': "white", 'R': "red", 'W': "white", 'B': "black"}

func (c *canvas) piece(centre point, radius float64, piece int) {
	if c.isStencil {
		c.slot(centre, radius, piece)
		return
	}
	if c.board.Style == family.Marks {
		c.mark(centre, radius, piece)
		return
	}
	fill := pieceFills[c.board.Letters[piece-1]]
	if c.board.Style == family.Discs {
		fill += "-disc"
	}
	c.printf(`<circle cx="%.1f" cy="%.1f" r="%.1f" opacity=".28"/>`, centre.x+radius*0.05, centre.y+radius*0.1, radius)
	c.printf(`<circle cx="%.1f" cy="%.1f" r="%.1f" fill="url(#%s)" stroke="#000" stroke-opacity=".3" stroke-width=".8"/>`, centre.x, centre.y, radius, fill)
}

func (c *canvas) mark(centre point, radius float64, piece int) {
	const blue = "#27649c"
	if piece == 2 {
		c.ring(centre, radius*0.85, blue, radius*0.28)
		return
	}
	arm := radius * 0.78
	c.line(point{centre.x - arm, centre.y - arm}, point{centre.x + arm, centre.y + arm}, signal, radius*0.28)
	c.line(point{centre.x + arm, centre.y - arm}, point{centre.x - arm, centre.y + arm}, signal, radius*0.28)
}

// drawPlayers names the seats under the board. The winner's place is gilded,
// and that of the side to move is underlined.
func (c *canvas) drawPlayers(drawn record.Record) {
	const margin, height, fontSize = 24.0, 44.0, 18.0
	room := (side - 2*margin) / float64(c.board.Seats)
	for index := range c.board.Seats {
		seat, left, middle := game.Seat(index+1), margin+float64(index)*room, side+height/2
		if seat == drawn.Winner {
			c.rectangle(left, side, room-6, height, height/2, "#f3dc9f")
		} else if !drawn.Over && seat == c.board.Turn {
			c.line(point{left + 10, side + height}, point{left + room - 16, side + height}, muted, 2)
		}
		c.piece(point{left + 23, middle}, 13, int(seat))
		nameRoom := room - 60
		if counts := countsOf(drawn, c.board); index < len(counts) {
			nameRoom -= 32
			c.printf(`<text x="%.1f" y="%.1f" font-size="20" font-weight="700" text-anchor="end" fill="%s">%s</text>`, left+room-22, middle+7, ink, strconv.Itoa(counts[index]))
		}
		c.printf(`<text x="%.1f" y="%.1f" font-size="%g" text-anchor="start" fill="%s">%s</text>`,
			left+46, middle+fontSize*0.35, fontSize, ink, escape(shortened(drawn.Name(seat), nameRoom/fontSize)))
	}
}

// countsOf prefers the stated score of a game whose moves stop early.
func countsOf(drawn record.Record, board view.Board) []int {
	if drawn.Score != nil {
		return drawn.Score
	}
	return board.Counts
}

// shortened cuts a name to about so many ems, as a picture cannot measure its text.
func shortened(name string, ems float64) string {
	var kept strings.Builder
	for _, letter := range name {
		switch kind := width.LookupRune(letter).Kind(); {
		case kind == width.EastAsianWide || kind == width.EastAsianFullwidth:
			ems--
		case letter >= 'A' && letter <= 'Z':
			ems -= 0.7
		default:
			ems -= 0.55
		}
		if ems < 0 {
			return kept.String() + "…"
		}
		kept.WriteRune(letter)
	}
	return name
}

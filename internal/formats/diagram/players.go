package diagram

import (
	"strconv"
	"unicode"

	"golang.org/x/text/width"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/formats/picture"
	"github.com/parlor-games/parlor/internal/formats/record"
)

// drawPlayers names the seats under the board. The winner's place is shaded,
// and that of the side to move is underlined.
func (c *canvas) drawPlayers(drawn record.Record) {
	const margin, height, fontSize = 24.0, 44.0, 18.0
	room, counts := (side-2*margin)/float64(c.board.Seats), c.board.Counts
	// A game whose moves stop early may state its score.
	if drawn.Score != nil {
		counts = drawn.Score
	}
	for index := range c.board.Seats {
		seat, corner := game.Seat(index+1), picture.At(margin+float64(index)*room, side)
		if seat == drawn.Winner {
			c.box(corner, room-6, height, height/2, c.won)
		} else if !drawn.Over && seat == c.board.Turn {
			c.line(corner.Plus(10, height), corner.Plus(room-16, height), c.muted, 2)
		}
		c.piece(corner.Plus(23, height/2), 13, int(seat))
		nameRoom := room - 60
		if index < len(counts) {
			nameRoom -= 32
			c.write(picture.Text{At: corner.Plus(room-22, height/2), Anchor: picture.End, Size: 20, IsBold: true, Colour: c.ink, Text: strconv.Itoa(counts[index])})
		}
		c.write(picture.Text{At: corner.Plus(46, height/2), Size: fontSize, Colour: c.ink, Text: shortened(drawn.Name(seat), nameRoom/fontSize)})
	}
}

// ems guesses at a text's width in units of its size, as an SVG cannot measure it.
func ems(text string) (sum float64) {
	for _, letter := range text {
		switch kind := width.LookupRune(letter).Kind(); {
		case unicode.Is(unicode.Mn, letter):
		case kind == width.EastAsianWide || kind == width.EastAsianFullwidth:
			sum++
		case unicode.IsUpper(letter):
			sum += 0.7
		default:
			sum += 0.55
		}
	}
	return sum
}

// shortened cuts a text to about so many ems.
func shortened(text string, room float64) string {
	for index, letter := range text {
		if room -= ems(string(letter)); room < 0 {
			return text[:index] + "…"
		}
	}
	return text
}

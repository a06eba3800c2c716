// Package diagram draws positions of games as pictures, which have no word of any language.
package diagram

import (
	"math"
	"slices"
	"strings"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/formats/picture"
	"github.com/parlor-games/parlor/internal/formats/record"
	"github.com/parlor-games/parlor/internal/formats/view"
)

// MaxBoards is the most games in one picture.
const MaxBoards = 100

// ErrFull refuses a game beyond [MaxBoards].
var ErrFull = words.Refusal("diagram.full", "Most", MaxBoards)

// Every game is drawn on a card of the same size: a square for the board, and a strip for the names.
const (
	side       = 600.0
	strip      = 64.0
	cardHeight = side + strip
	gap        = 24.0
)

// Print is black and white. So is a transcript, which shows each piece as it was played, with its move's number.
const (
	inColour   = "colour"
	forPrint   = "print"
	transcript = "transcript"
)

// Styles are the names of the ways to draw, with the default first.
var Styles = []string{inColour, forPrint, transcript}

// Options say how games are drawn.
type Options struct {
	// Style is "colour", "print" or "transcript".
	Style string `json:"style,omitempty"`
	// Ply is the number of moves played in the picture, with passes. Without it, that is all of them.
	Ply *int `json:"ply,omitempty"`
}

// Sheet gathers games, to draw them side by side in one picture.
type Sheet struct {
	options Options
	cards   []picture.Group
}

// NewSheet checks the options.
func NewSheet(options Options) (*Sheet, error) {
	switch style := strings.ToLower(options.Style); {
	case options.Ply != nil && *options.Ply < 0:
		return nil, words.Refusal("diagram.negative-ply")
	case style == "" || style == "color":
		options.Style = inColour
	case slices.Contains(Styles, style):
		options.Style = style
	default:
		return nil, words.Refusal("diagram.unknown-style", "Name", options.Style, "Want", words.Choice(Styles))
	}
	return &Sheet{options: options}, nil
}

// Add draws a game.
func (s *Sheet) Add(drawn record.Record) error {
	switch ply := s.options.Ply; {
	case len(s.cards) == MaxBoards:
		return ErrFull
	case ply != nil && *ply > len(drawn.Moves):
		return words.Refusal("diagram.no-ply", "Ply", *ply, "Last", len(drawn.Moves))
	case ply != nil && *ply < len(drawn.Moves):
		drawn.Moves = drawn.Moves[:*ply]
		drawn.Settle(game.Outcome{})
	}
	positions, err := drawn.Replay()
	if err != nil {
		return err
	}
	card := newCanvas(view.After(positions, drawn.Moves), s.options.Style)
	card.number(positions, drawn.Moves)
	card.labels = drawn.MainLine().NoteAt(len(drawn.Moves)).Labels
	card.box(point{}, side, cardHeight, 18, card.paper)
	card.drawBoard()
	card.drawPlayers(drawn)
	s.cards = append(s.cards, picture.Group{Title: card.board.Game + " " + card.board.Position, Shapes: card.shapes})
	return nil
}

// Picture lays the games out in rows. It has no shapes if no game was added.
func (s *Sheet) Picture() (sheet picture.Picture) {
	across := int(math.Ceil(math.Sqrt(float64(len(s.cards)))))
	for index, card := range s.cards {
		card.Offset = picture.At(float64(index%across)*(side+gap), float64(index/across)*(cardHeight+gap))
		sheet.Shapes = append(sheet.Shapes, card)
		sheet.Width, sheet.Height = max(sheet.Width, card.Offset.X+side), card.Offset.Y+cardHeight
	}
	return sheet
}

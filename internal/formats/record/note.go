package record

import (
	"slices"
	"strings"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/core/words"
)

// Note is what an annotator says of one position, and of the move that led to
// it. It counts plies within its own line of moves, so it fits any line of a tree.
type Note struct {
	// Ply is the number of moves played, with passes. At 0 the note is on the whole game.
	Ply     int    `json:"ply"`
	Comment string `json:"comment,omitempty"`
	// Glyphs judge the move as in PGN: 1 is "!", 2 "?", 3 "!!", 4 "??", 5 "!?" and 6 "?!". 201 marks the position.
	Glyphs []int   `json:"glyphs,omitempty"`
	Labels []Label `json:"labels,omitempty"`
}

// Label is a short text or a shape that is drawn on a cell.
type Label struct {
	Cell game.Move `json:"cell"`
	Text string    `json:"text"`
}

// The glyphs "!", "?", "??" and "?!".
const (
	Good    = 1
	Bad     = 2
	VeryBad = 4
	Dubious = 6
)

// Marked is the glyph of a position that is worth finding again: RenLib's mark, SGF's hotspot and PGN's diagram.
const Marked = 201

// IsEmpty reports whether the note says nothing.
func (n Note) IsEmpty() bool { return n.Comment == "" && len(n.Glyphs)+len(n.Labels) == 0 }

// joined keeps what either of two annotators has said.
func (n Note) joined(other Note) Note {
	if n.IsEmpty() {
		return other
	}
	switch own, others := Squeeze(n.Comment), Squeeze(other.Comment); {
	case strings.Contains(own, others):
	case strings.Contains(others, own):
		n.Comment = other.Comment
	default:
		n.Comment += "\n\n" + other.Comment
	}
	n.Glyphs, n.Labels = union(n.Glyphs, other.Glyphs), union(n.Labels, other.Labels)
	return n
}

// Squeeze makes texts comparable, whatever formats have done to their spaces and control characters.
func Squeeze(text string) string { return strings.Join(strings.Fields(words.Plain(text)), " ") }

func union[T comparable](own, others []T) []T {
	for _, other := range others {
		if !slices.Contains(own, other) {
			own = append(slices.Clip(own), other)
		}
	}
	return own
}

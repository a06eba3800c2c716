package record

import (
	"cmp"
	"unicode/utf8"

	"github.com/parlor-games/parlor/internal/core/words"
)

// The most characters of a record's texts.
const (
	// MaxText bounds a name, a rating, an event, a round and a site.
	MaxText = 256
	// MaxSpec leaves room for a program's command line.
	MaxSpec = 4096
	// MaxNotes bounds the notes of the main line together, and MaxTreeNotes those of the whole tree. A glyph counts as one.
	MaxNotes     = 100_000
	MaxTreeNotes = 10_000_000
)

// MaxMoves bounds the moves of a record's variations.
const MaxMoves = 2_000_000

// CheckTexts refuses a record with a text that is too long to keep. Games that
// are stored already are not checked, so that they can be read and played on.
func (r Record) CheckTexts() error {
	count := utf8.RuneCountInString
	err := cmp.Or(bound("event", count(r.Event), MaxText), bound("round", count(r.Round), MaxText), bound("site", count(r.Site), MaxText))
	for _, player := range r.Players {
		err = cmp.Or(err, bound("name", count(player.Name), MaxText), bound("rating", count(player.Rating), MaxText), bound("spec", count(player.Spec), MaxSpec))
	}
	_, treeNotes := r.MainLine().Size()
	return cmp.Or(err, bound("notes", lengthOf(r.Notes), MaxNotes), bound("variations", treeNotes, MaxTreeNotes))
}

// Size counts the moves and the characters of the notes, in a line and in all its variations.
func (v Variation) Size() (moves, notes int) {
	moves, notes = len(v.Moves), lengthOf(v.Notes)
	for _, variation := range v.Variations {
		moreMoves, moreNotes := variation.Size()
		moves, notes = moves+moreMoves, notes+moreNotes
	}
	return moves, notes
}

func lengthOf(notes []Note) (length int) {
	for _, note := range notes {
		length += utf8.RuneCountInString(note.Comment) + len(note.Glyphs)
		for _, label := range note.Labels {
			length += len(label.Cell) + utf8.RuneCountInString(label.Text)
		}
	}
	return length
}

func bound(field string, length, maxLength int) error {
	if length <= maxLength {
		return nil
	}
	return words.Refusal("files.long-text", "Field", field, "Length", length, "Most", maxLength)
}

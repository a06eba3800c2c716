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
	// MaxNotes bounds all the notes of a game together. A glyph counts as one.
	MaxNotes = 100_000
)

// CheckTexts refuses a record with a text that is too long to keep. Games that
// are stored already are not checked, so that they can be read and played on.
func (r Record) CheckTexts() error {
	count := utf8.RuneCountInString
	err := cmp.Or(bound("event", count(r.Event), MaxText), bound("round", count(r.Round), MaxText), bound("site", count(r.Site), MaxText))
	for _, player := range r.Players {
		err = cmp.Or(err, bound("name", count(player.Name), MaxText), bound("rating", count(player.Rating), MaxText), bound("spec", count(player.Spec), MaxSpec))
	}
	notes := 0
	for _, note := range r.Notes {
		notes += count(note.Comment) + len(note.Glyphs)
		for _, label := range note.Labels {
			notes += count(string(label.Cell)) + count(label.Text)
		}
	}
	return cmp.Or(err, bound("notes", notes, MaxNotes))
}

func bound(field string, length, maxLength int) error {
	if length <= maxLength {
		return nil
	}
	return words.Refusal("files.long-text", "Field", field, "Length", length, "Most", maxLength)
}

package draft

import (
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/base/notation"
	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/formats/record"
)

// note is the note on the position where the replay stands.
func (d *Draft) note() *record.Note {
	if last := len(d.Notes) - 1; last < 0 || d.Notes[last].Ply != len(d.Moves) {
		d.Notes = append(d.Notes, record.Note{Ply: len(d.Moves)})
	}
	return &d.Notes[len(d.Notes)-1]
}

// Comment adds to what is said of the latest move, or of the game before its first.
func (d *Draft) Comment(text string) {
	if text = strings.TrimSpace(text); text == "" {
		return
	}
	// Without a bound, a file of nothing but comments would take quadratic time.
	if d.comments++; d.comments > maxComments {
		d.Fail(words.Refusal("files.many-comments", "Most", maxComments))
	} else if note := d.note(); note.Comment == "" {
		note.Comment = text
	} else {
		note.Comment += "\n" + text
	}
}

const maxComments = 2000

// Glyph judges the latest move, by a number as in PGN.
func (d *Draft) Glyph(number int) {
	if note := d.note(); !slices.Contains(note.Glyphs, number) {
		note.Glyphs = append(note.Glyphs, number)
	}
}

// Label puts text on a cell of the position where the replay stands.
func (d *Draft) Label(cell game.Move, text string) {
	label, board := record.Label{Cell: cell, Text: text}, d.position.Rules().Board()
	if _, err := notation.GridCell(board, cell); err != nil {
		d.Warn(words.New("files.warning.label", "Text", words.Excerpt(text), "Cell", words.Excerpt(string(cell))))
	} else if note := d.note(); len(note.Labels) > 4*board.Size() {
		d.Fail(words.Refusal("files.many-comments", "Most", 4*board.Size()))
	} else if !slices.Contains(note.Labels, label) {
		note.Labels = append(note.Labels, label)
	}
}

// Stated is a file's value, or empty where a sign stands for "unknown".
func Stated(value string) string {
	if value == "?" {
		return ""
	}
	return value
}

// isGarbled reports whether any text of a record is not in the charset that it was read in.
func isGarbled(read record.Record) bool {
	texts := []string{read.Event, read.Round, read.Site}
	for _, player := range read.Players {
		texts = append(texts, player.Name, player.Rating)
	}
	for _, note := range read.Notes {
		texts = append(texts, note.Comment)
		for _, label := range note.Labels {
			texts = append(texts, label.Text)
		}
	}
	return slices.ContainsFunc(texts, func(text string) bool { return !utf8.ValidString(text) })
}

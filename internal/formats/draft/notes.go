package draft

import (
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/base/notation"
	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/formats/record"
	"github.com/parlor-games/parlor/internal/formats/scan"
)

// note is the note on the position where the replay stands. In a line that is left out, nobody keeps it.
func (d *Draft) note() *record.Note {
	if d.isStopped {
		return &record.Note{}
	}
	node := d.nodeHere()
	if node.Note == nil {
		node.Note = &record.Note{}
	}
	return node.Note
}

// Comment adds to what is said of the latest move, or of the game before its
// first. At the start of a variation it is said of the move that follows.
func (d *Draft) Comment(text string) {
	if text = strings.TrimSpace(text); text == "" || d.err != nil {
		return
	}
	d.isGarbled = d.isGarbled || !utf8.ValidString(text)
	switch note := d.note(); {
	// Without a bound, a file of nothing but comments would take quadratic time.
	case len(d.preface) >= MaxComments || note.Comment != "" && strings.Count(note.Comment, "\n") >= MaxComments:
		d.Fail(words.Refusal("files.many-comments", "Most", MaxComments))
	case len(note.Comment) > scan.MaxLine:
		d.Fail(words.Refusal("files.long-text", "Field", "comment", "Length", utf8.RuneCountInString(note.Comment), "Most", record.MaxNotes))
	case d.isFresh:
		d.preface = append(d.preface, text)
	case note.Comment == "":
		note.Comment = text
	case note == d.blankAfter:
		note.Comment += strings.Repeat("\n", d.blankLines+1) + text
	default:
		note.Comment += "\n" + text
	}
	d.blankAfter = nil
}

// BlankLine parts the paragraphs of a comment that comes line by line.
func (d *Draft) BlankLine() {
	if note := d.note(); note != d.blankAfter {
		d.blankAfter, d.blankLines = note, 0
	}
	d.blankLines = min(d.blankLines+1, MaxComments)
}

// MaxComments bounds the comments on one position.
const MaxComments = 2000

// dropPreface puts the comments that opened a variation on the position in hand.
func (d *Draft) dropPreface() {
	preface := d.preface
	d.isFresh, d.preface = false, nil
	for _, text := range preface {
		d.Comment(text)
	}
}

// Glyph judges the latest move, by a number as in PGN.
func (d *Draft) Glyph(number int) {
	if note := d.note(); !slices.Contains(note.Glyphs, number) {
		note.Glyphs = append(note.Glyphs, number)
	}
}

// suffixes are the short forms of the first glyphs.
var suffixes = []string{1: "!", "?", "!!", "??", "!?", "?!"}

// GlyphText writes a glyph as in "!?" or "$14".
func GlyphText(number int) string {
	if number > 0 && number < len(suffixes) {
		return suffixes[number]
	}
	return "$" + strconv.Itoa(number)
}

// ParseGlyph reads either form of a glyph. It gives 0 for any other text.
func ParseGlyph(text string) int {
	digits, isNumbered := strings.CutPrefix(text, "$")
	if number, err := strconv.ParseUint(digits, 10, 8); isNumbered && err == nil {
		return int(number)
	}
	return max(slices.Index(suffixes, text), 0)
}

// Label puts text on a cell of the position where the replay stands.
func (d *Draft) Label(cell game.Move, text string) {
	label, board := record.Label{Cell: cell, Text: text}, d.position.Rules().Board()
	if _, err := notation.GridCell(board, cell); err != nil {
		d.Warn(words.New("files.warning.label", "Text", words.Excerpt(text), "Cell", words.Excerpt(string(cell))))
	} else if note := d.note(); len(note.Labels) > 4*board.Size() {
		d.Fail(words.Refusal("files.many-comments", "Most", 4*board.Size()))
	} else if !slices.Contains(note.Labels, label) {
		note.Labels, d.isGarbled = append(note.Labels, label), d.isGarbled || !utf8.ValidString(text)
	}
}

// Stated is a file's value, or empty where a sign stands for "unknown".
func Stated(value string) string {
	if value == "?" {
		return ""
	}
	return value
}

// isGarbled reports whether a name in a record is not in the charset that it was read in.
func isGarbled(read record.Record) bool {
	texts := []string{read.Event, read.Round, read.Site}
	for _, player := range read.Players {
		texts = append(texts, player.Name, player.Rating)
	}
	return slices.ContainsFunc(texts, func(text string) bool { return !utf8.ValidString(text) })
}

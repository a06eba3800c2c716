package scan

import (
	"bufio"
	"bytes"
	"errors"
	"io"
	"iter"
	"strings"

	"github.com/parlor-games/parlor/internal/core/words"
)

// MaxLine is the most bytes in a line, or in a value between brackets.
const MaxLine = 1 << 20

// MaxTree is the most bytes in a game with variations.
const MaxTree = 256 << 20

// MaxDepth is how deep variations may nest. A game that opened one at every
// move of the largest board would reach 676.
const MaxDepth = 10_000

// TooDeep refuses a file that goes beyond [MaxDepth].
func TooDeep() error { return &Fatal{words.Refusal("files.deep", "Most", MaxDepth)} }

// Fatal is an error after which nothing more of a file can be read.
type Fatal struct{ Cause error }

func (e *Fatal) Error() string { return e.Cause.Error() }

func (e *Fatal) Unwrap() error { return e.Cause }

// IsFence reports whether the line stands around text that was copied from a chat or a web page.
func IsFence(line string) bool { return strings.HasPrefix(line, "```") }

// Ahead is how much text is looked at to tell what a line begins.
const Ahead = 4 << 10

// Text is a file's text, with LF for line ends. It can peek a [Window] ahead.
type Text struct {
	*bufio.Reader
	// IsDecoded tells that a byte-order mark or a person has named the charset, whatever the text declares.
	IsDecoded bool
	// TreeMark, unless nil, lets a line that has it in its first [MaxLine] bytes be [MaxTree] long.
	TreeMark []byte
	// IsForeign reports whether text begins another format than the one being read. It may be nil.
	IsForeign func(text []byte, betweenGames bool) bool
	// EndsMidLine tells that the last line has been read and had no line end, as in a file that was cut short.
	EndsMidLine bool
}

// AtForeign reports whether the reader of the current format must stop here.
func (t *Text) AtForeign(betweenGames bool) bool {
	if t.IsForeign == nil {
		return false
	}
	text, _ := t.Peek(Ahead)
	return t.IsForeign(text, betweenGames)
}

// Lines yields the lines that are not blank, without the space around them, up
// to one that begins another format. An error is a [*Fatal]. A nil function
// stands for a format that has each game on one line.
func (t *Text) Lines(isBetweenGames func() bool) iter.Seq2[string, error] {
	return t.lines(isBetweenGames, bytes.TrimSpace)
}

// Rows is [Text.Lines] for a table, in which a tab at either end of a line stands for an empty cell.
func (t *Text) Rows(isBetweenGames func() bool) iter.Seq2[string, error] {
	return t.lines(isBetweenGames, func(line []byte) []byte { return bytes.Trim(line, " \n") })
}

func (t *Text) lines(isBetweenGames func() bool, trim func([]byte) []byte) iter.Seq2[string, error] {
	return func(yield func(string, error) bool) {
		var whole []byte
		for len(whole) > 0 || !t.AtForeign(isBetweenGames == nil || isBetweenGames()) {
			piece, err := t.ReadSlice('\n')
			whole = append(whole, piece...)
			maxLength := MaxLine
			if t.TreeMark != nil && len(whole) > MaxLine && bytes.Contains(whole[:MaxLine], t.TreeMark) {
				maxLength = MaxTree
			}
			switch {
			case len(whole) > maxLength+1:
				yield("", &Fatal{words.Refusal("files.long-line", "Most", maxLength)})
				return
			case errors.Is(err, bufio.ErrBufferFull):
				continue
			case err != nil && !errors.Is(err, io.EOF):
				yield("", &Fatal{err})
				return
			}
			line := string(trim(whole))
			if t.EndsMidLine = err != nil && line != ""; line != "" && !IsFence(line) && !yield(line, nil) || err != nil {
				return
			}
			whole = whole[:0]
		}
	}
}

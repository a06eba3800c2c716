package pgn

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"sync"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/formats/draft"
	"github.com/parlor-games/parlor/internal/formats/record"
	"github.com/parlor-games/parlor/internal/formats/scan"
)

// labelCommand is Parlor's own, written inside a comment as others write [%clk 0:01:00].
var labelCommand = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`\[%label (\w+) ("(?:[^"\\]|\\.)*")\]`)
})

// comment keeps the text of a comment, and the labels in it.
func comment(replay *draft.Draft, text string) {
	for _, match := range labelCommand().FindAllStringSubmatch(text, -1) {
		replay.Label(game.Move(strings.ToLower(match[1])), scan.Unquote(match[2]))
	}
	replay.Comment(labelCommand().ReplaceAllString(text, ""))
}

// appendNote writes each line of the comment as a comment of its own, since a
// line break inside one only wraps it.
func appendNote(out []byte, note record.Note) []byte {
	for _, number := range note.Glyphs {
		out = fmt.Appendf(out, " $%d", number)
	}
	for line := range strings.Lines(note.Comment) {
		if line = strings.TrimSpace(words.Plain(line)); line == "" {
			out = append(out, " {}"...)
		}
		out = appendComment(out, line)
	}
	var labels strings.Builder
	for _, label := range note.Labels {
		fmt.Fprintf(&labels, "[%%label %s %s]", label.Cell, strconv.QuoteToGraphic(label.Text))
	}
	return appendComment(out, labels.String())
}

// appendComment uses the form that ends with the line for text that a brace would end.
func appendComment(out []byte, text string) []byte {
	switch {
	case text == "":
		return out
	case strings.Contains(text, "}"):
		return fmt.Appendf(out, " ; %s\n", text)
	}
	return fmt.Appendf(out, " { %s }", text)
}

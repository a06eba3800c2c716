package words

import (
	"strings"
	"unicode"

	"github.com/charmbracelet/x/ansi"
)

// A line of Chinese or Japanese neither ends with an opening mark nor begins
// with a closing one.
const (
	openingMarks = "（「“"
	closingMarks = "）」”、。，；：！？…ーっゃゅょァィゥェォッャュョ"
)

// Wrap breaks plain text into lines of at most width columns, or leaves it whole
// if width is 0. Chinese and Japanese have no spaces between words, so they
// break between letters, but not inside a move or a command that they quote.
func Wrap(text string, width int) string {
	if width < 1 || !strings.ContainsFunc(text, isUnspaced) {
		return ansi.Wrap(text, width, "")
	}
	var lines []string
	for paragraph := range strings.SplitSeq(text, "\n") {
		line := ""
		for _, piece := range unbreakable(paragraph) {
			if line != "" && ansi.StringWidth(line+strings.TrimRight(piece, " ")) > width {
				lines, line = append(lines, strings.TrimRight(line, " ")), ""
			}
			line += piece
		}
		lines = append(lines, strings.TrimRight(line, " "))
	}
	// Only a piece that is wider than a whole line is left to cut.
	return ansi.Hardwrap(strings.Join(lines, "\n"), width, true)
}

// unbreakable cuts text at every place where a line may end.
func unbreakable(text string) (pieces []string) {
	start, before := 0, rune(0)
	for index, letter := range text {
		if index > 0 && mayBreak(before, letter) {
			pieces, start = append(pieces, text[start:index]), index
		}
		before = letter
	}
	return append(pieces, text[start:])
}

func mayBreak(before, after rune) bool {
	if after == ' ' || unicode.IsMark(after) || strings.ContainsRune(closingMarks, after) || strings.ContainsRune(openingMarks, before) {
		return false
	}
	return before == ' ' || isUnspaced(before) || isUnspaced(after)
}

// isUnspaced reports whether a letter or a mark is of a script that is written without spaces.
func isUnspaced(letter rune) bool {
	return unicode.In(letter, unicode.Han, unicode.Hiragana, unicode.Katakana) || strings.ContainsRune("（「）」、。，；：！？ー", letter)
}

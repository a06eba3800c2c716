package words

import (
	"regexp"
	"strings"

	"github.com/charmbracelet/x/ansi"
	"github.com/rivo/uniseg"
)

// Wrap breaks plain text into lines of at most width columns by Unicode's rules,
// or leaves it whole if width is 0.
func Wrap(text string, width int) string {
	if width < 1 {
		return text
	}
	var lines []string
	for rest := range strings.SplitSeq(text, "\n") {
		var line, word, segment string
		for state := -1; rest != ""; {
			segment, rest, _, state = uniseg.FirstLineSegmentInString(rest, state)
			// Unicode allows a break after a hyphen or a slash, but a flag, a path or a position must stay whole.
			word += segment
			isWithinWord := rest != "" && isVisibleASCII(word[len(word)-1]) && isVisibleASCII(rest[0])
			if isWithinWord || splitsCoordinates(word, rest) {
				continue
			}
			if line != "" && ansi.StringWidth(line+strings.TrimRight(word, " ")) > width {
				lines, line = append(lines, strings.TrimRight(line, " ")), ""
			}
			line, word = line+word, ""
		}
		lines = append(lines, strings.TrimRight(line, " "))
	}
	// Only a word that is wider than a whole line is left to cut.
	return ansi.Hardwrap(strings.Join(lines, "\n"), width, true)
}

func isVisibleASCII(b byte) bool { return '!' <= b && b <= '~' }

var endsInDigit, startsWithDigit = regexp.MustCompile(`\b\d $`), regexp.MustCompile(`^\d\b`)

// splitsCoordinates reports whether a break would fall between lone digits, as in the cube's cell "0 1 2".
func splitsCoordinates(before, after string) bool {
	return startsWithDigit.MatchString(after) && endsInDigit.MatchString(before)
}

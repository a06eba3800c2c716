package scan

import (
	"iter"
	"regexp"
	"strconv"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/base/notation"
)

// brokenRun is moves that are run together, and then something that is none.
var brokenRun = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`(?i)^((?:\d+\.+)?(?:[a-z]\d{1,2}|pass|--)+)([^\d].*)$`)
})

// Moves yields the moves of a line as [notation.SplitList] parts them. Of a
// damaged run such as "f5d6c" it yields the good moves first, so that an error
// can name the right one.
func Moves(line string) iter.Seq[string] {
	return func(yield func(string) bool) {
		for field := range strings.FieldsSeq(line) {
			// Nearly every field of a large file is one of these two.
			if IsMove(field) {
				if !yield(field) {
					return
				}
			} else if strings.TrimLeft(field, "0123456789") != "." && !yieldParts(field, yield) {
				return
			}
		}
	}
}

func yieldParts(field string, yield func(string) bool) bool {
	parts := notation.SplitList(field)
	if len(parts) == 1 && !IsMove(parts[0]) {
		if match := brokenRun().FindStringSubmatch(field); match != nil {
			parts = append(notation.SplitList(match[1]), match[2])
		}
	}
	for _, part := range parts {
		if !yield(part) {
			return false
		}
	}
	return true
}

// IsMove reports whether text has the shape of a move in some game: "f5", a pass or "010R".
func IsMove(text string) bool {
	const pushLength = 4
	if len(text) > pushLength {
		return false
	}
	_, _, onGrid := notation.GridPoint(game.Move(strings.ToLower(text)))
	return onGrid || notation.IsPass(text) || len(text) == pushLength && strings.Trim(text[:3], "012") == "" && unicode.IsLetter(rune(text[3]))
}

// Quote makes text safe to stand alone as the rest of a line. Text that is
// safe already stays as it is, unless it could be mistaken for something else.
func Quote(text string, mistakable bool) string {
	if mistakable || text != strings.TrimSpace(text) || strings.HasPrefix(text, `"`) || !isPrintable(text) {
		return strconv.QuoteToGraphic(text)
	}
	return text
}

func isPrintable(text string) bool {
	return !strings.ContainsFunc(text, func(letter rune) bool { return !strconv.IsGraphic(letter) })
}

// Unquote undoes [Quote].
func Unquote(text string) string {
	if plain, err := strconv.Unquote(text); err == nil && text[0] == '"' && utf8.ValidString(text) {
		return strings.ToValidUTF8(plain, string(unicode.ReplacementChar))
	}
	return text
}

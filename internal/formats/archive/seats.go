package archive

import (
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/formats/record"
)

// Result is how a game ended for one of its players.
type Result string

// The results of a game.
const (
	Win        Result = "win"
	Draw       Result = "draw"
	Loss       Result = "loss"
	Unfinished Result = "unfinished"
)

// ResultFor is how a game ended for a seat.
func ResultFor(rec record.Record, seat game.Seat) Result {
	switch {
	case !rec.Over:
		return Unfinished
	case rec.Winner == seat:
		return Win
	case rec.Winner != game.NoSeat || rec.Loser == seat:
		return Loss
	}
	return Draw
}

// IndexedName is a name that PostgreSQL can index: valid text, without NUL, and not too long.
func IndexedName(name string) string {
	const longest = 100
	letters := []rune(words.Plain(name))
	return string(letters[:min(len(letters), longest)])
}

// NameWords splits a name into words without case and accents. Scripts that
// are written without spaces give a word for each character.
func NameWords(name string) []string {
	var text strings.Builder
	for _, letter := range norm.NFD.String(strings.ToLower(IndexedName(name))) {
		switch {
		case unicode.Is(unicode.Mn, letter):
		case unicode.In(letter, unicode.Han, unicode.Hiragana, unicode.Katakana):
			text.WriteString(" " + string(letter) + " ")
		case unicode.IsLetter(letter) || unicode.IsNumber(letter):
			text.WriteRune(letter)
		default:
			text.WriteByte(' ')
		}
	}
	return strings.Fields(text.String())
}

// matchNames reports which of some indexed names a filter's Player or Event stands for. Each looser match counts only if the closer ones find nobody.
func matchNames(text string, names map[string]bool) map[string]bool {
	wanted, byCloseness := NameWords(text), [3]map[string]bool{{}, {}, {}}
	for name := range names {
		own := NameWords(name)
		hasAll := func(fits func(word, part string) bool) bool {
			return !slices.ContainsFunc(wanted, func(part string) bool {
				return !slices.ContainsFunc(own, func(word string) bool { return fits(word, part) })
			})
		}
		switch {
		case name == IndexedName(text) || len(wanted) > 0 && slices.Equal(own, wanted):
			byCloseness[0][name] = true
		case len(wanted) == 0:
		case hasAll(func(word, part string) bool { return word == part }):
			byCloseness[1][name] = true
		case hasAll(strings.HasPrefix):
			byCloseness[2][name] = true
		}
	}
	for _, matched := range byCloseness {
		if len(matched) > 0 {
			return matched
		}
	}
	return nil
}

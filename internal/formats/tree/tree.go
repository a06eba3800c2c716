// Package tree reads the syntax that SGF and GGF share: games in parentheses,
// made of properties such as PB[Ana].
package tree

import (
	"bytes"
	"errors"
	"io"
	"iter"
	"slices"
	"strings"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/formats/draft"
	"github.com/parlor-games/parlor/internal/formats/record"
	"github.com/parlor-games/parlor/internal/formats/scan"
)

// The most values, and the most bytes in them, that a game's main line may have.
const (
	MaxValues = 100_000
	MaxBytes  = 16 * scan.MaxLine
)

// maxTreeValues leaves room for a note on each move of the largest tree.
const maxTreeValues = 3 * record.MaxMoves

// Property is a name in upper case with one of its values, free of escapes.
type Property struct {
	Name, Value string
	// Node numbers the nodes that have properties, from 1. Parent is the one that this node follows, or 0.
	Node, Parent int32
}

// Game is one game in parentheses.
type Game struct {
	// Properties are those of the main line, and Variations all others, in the file's order.
	Properties, Variations []Property
	// Skipped is the first line of any text between this game and the next.
	Skipped string
	// Err is why the game stops after these properties.
	Err       error
	isGarbled bool
}

// Get is the first value of a property, or empty.
func (g Game) Get(name string) string {
	for _, property := range g.Properties {
		if property.Name == name {
			return property.Value
		}
	}
	return ""
}

// Nodes yields the properties of each node.
func Nodes(properties []Property) iter.Seq[[]Property] {
	return func(yield func([]Property) bool) {
		for first, end := 0, 1; first < len(properties); end++ {
			if end < len(properties) && properties[end].Node == properties[first].Node {
				continue
			}
			if !yield(properties[first:end]) {
				return
			}
			first = end
		}
	}
}

// Opens reports whether the text begins with a game.
func Opens(text []byte) bool { return firstName(text) != "" }

// firstName is the property that follows "(;" at the start of the text.
func firstName(text []byte) string {
	const space = " \t\n"
	rest, isOpen := bytes.CutPrefix(text, []byte("("))
	rest, isNode := bytes.CutPrefix(bytes.TrimLeft(rest, space), []byte(";"))
	if !isOpen || !isNode {
		return ""
	}
	rest = bytes.TrimLeft(rest, space+";")
	after := bytes.TrimLeftFunc(rest, func(letter rune) bool { return letter < 0x80 && isLetter(byte(letter)) })
	if !bytes.HasPrefix(bytes.TrimLeft(after, space), []byte("[")) {
		return ""
	}
	return canonical(rest[:len(rest)-len(after)])
}

// Read yields the games of a text, up to where another format begins.
// Nothing follows a game whose error is a [*scan.Fatal].
func Read(text *scan.Text) iter.Seq[Game] {
	return func(yield func(Game) bool) {
		parser := parser{text: text}
		for _, err := parser.seekGame(); !errors.Is(err, io.EOF); {
			written := Game{Err: err}
			if err == nil {
				written = parser.readGame()
			}
			if _, isFatal := errors.AsType[*scan.Fatal](written.Err); isFatal {
				yield(written)
				return
			}
			if written.Skipped, err = parser.seekGame(); !yield(written) {
				return
			}
		}
	}
}

// Replay is [Read], with each game replayed as its format asks.
func Replay(text *scan.Text, hint game.Rules, replay func(written Game, hint game.Rules) draft.Game) iter.Seq[draft.Game] {
	return func(yield func(draft.Game) bool) {
		for written := range Read(text) {
			read := replay(written, hint)
			if written.isGarbled {
				read = draft.Failed(scan.WrongCharset())
			}
			if written.Skipped != "" {
				read.Warnings = append(read.Warnings, draft.Skipped(written.Skipped))
			}
			if !yield(read) {
				return
			}
		}
	}
}

func errCut() error { return words.Refusal("files.cut") }

func isLetter(value byte) bool { return value|0x20 >= 'a' && value|0x20 <= 'z' }

// canonical is a name in upper case. Old SGF pads names with small letters,
// as in "AddBlack", and those are dropped.
func canonical(name []byte) string {
	text := string(name)
	if upper := strings.ToUpper(text); len(name) <= 2 || upper == text || strings.ToLower(text) == text {
		return upper
	}
	return strings.Map(func(letter rune) rune {
		if letter >= 'a' {
			return -1
		}
		return letter
	}, text)
}

// SpecProperty is Parlor's own. It holds the game's spec where the standard
// properties would be taken for another game.
const SpecProperty = "XG"

// Mover is the seat whose move a property is, or [game.NoSeat].
func Mover(property Property) game.Seat {
	return game.Seat(slices.Index([]string{"B", "W"}, property.Name) + 1)
}

// Colour is the name of a seat's move property.
func Colour(seat game.Seat) string { return "BW"[seat-1 : seat] }

// Append adds a property whose value is already escaped, unless it is empty.
func Append(out []byte, name, value string) []byte {
	if value == "" {
		return out
	}
	return append(append(append(append(out, name...), '['), value...), ']')
}

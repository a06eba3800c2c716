package tree

import (
	"bufio"
	"bytes"
	"errors"
	"io"

	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/formats/scan"
)

const (
	// lookAhead is room for "(;" and a name, however they are indented.
	lookAhead   = 128
	longestName = 64
)

type parser struct {
	text *bufio.Reader
	game Game
	// kept counts the bytes of the game's values.
	kept  int
	value []byte
}

// next is the next byte. Its error is [io.EOF] or a [*scan.Fatal].
func (p *parser) next() (byte, error) {
	value, err := p.text.ReadByte()
	if err != nil && !errors.Is(err, io.EOF) {
		err = &scan.Fatal{Cause: err}
	}
	return value, err
}

// ahead puts back the parenthesis that was just read, and shows the text from it on.
func (p *parser) ahead() []byte {
	_ = p.text.UnreadByte() // a byte was just read
	text, _ := p.text.Peek(lookAhead)
	return text
}

// atNewGame tells whether the parenthesis just read opens a game rather than a
// variation, and then leaves it unread.
func (p *parser) atNewGame() bool {
	if name := firstName(p.ahead()); name == "GM" || name == "FF" {
		return true
	}
	_, _ = p.text.Discard(1)
	return false
}

// seekGame reads up to and including the next game's parenthesis. Moves on
// the way there are a game that has lost its head.
func (p *parser) seekGame() error {
	var previous byte
	for strayMoves := false; ; {
		value, err := p.next()
		opens := false
		if value == '(' {
			rest := bytes.TrimSpace(p.ahead()[1:])
			opens = len(rest) == 0 || rest[0] == ';'
		}
		switch {
		case strayMoves && (opens || errors.Is(err, io.EOF)):
			return words.Refusal("files.tree.headless")
		case err != nil:
			return err
		case value == '(':
			if _, _ = p.text.Discard(1); opens {
				return nil
			}
		case value == '[' && (previous|0x20 == 'b' || previous|0x20 == 'w'):
			strayMoves = true
		}
		previous = value
	}
}

// readGame reads up to the parenthesis that closes the game. The main line is
// all that comes before the first closing one.
func (p *parser) readGame() error {
	var letters []byte
	name, depth, onMainLine := "", 1, true
	for depth > 0 {
		value, err := p.next()
		switch {
		case err != nil:
			return err
		case isLetter(value) && len(letters) < longestName:
			letters = append(letters, value)
		case value == '[':
			if len(letters) > 0 {
				name, letters = canonical(letters), letters[:0]
			}
			if err = p.readValue(name); err == nil && onMainLine {
				err = p.keep(name)
			}
			if err != nil {
				return err
			}
		case value == '(':
			if p.atNewGame() {
				return errCut()
			}
			if depth++; depth > scan.MaxDepth {
				return scan.TooDeep()
			}
			p.game.HasVariations = p.game.HasVariations || !onMainLine
		case value == ')':
			depth, onMainLine = depth-1, false
		case value == ';':
			name, letters = "", letters[:0]
		}
	}
	return nil
}

// readValue reads up to the closing bracket.
func (p *parser) readValue(name string) error {
	p.value = p.value[:0]
	for spansLines := false; len(p.value) <= scan.MaxLine; {
		value, err := p.next()
		switch {
		case value == ']':
			return nil
		// Only a comment may quote a game on a line of its own.
		case value == '(' && spansLines && name != "C" && name != "GC" && p.atNewGame():
			return errCut()
		case value == '\\':
			if value, err = p.next(); value == '\n' {
				continue
			}
		case value == '\n':
			value, spansLines = ' ', true
		}
		if err != nil {
			return err
		}
		p.value = append(p.value, value)
	}
	return &scan.Fatal{Cause: words.Refusal("files.tree.long-value", "Most", scan.MaxLine)}
}

func (p *parser) keep(name string) error {
	if p.kept += len(p.value); p.kept > MaxBytes || len(p.game.Properties) == MaxValues {
		return &scan.Fatal{Cause: words.Refusal("files.tree.long-game", "Values", MaxValues, "Most", MaxBytes)}
	}
	p.game.Properties = append(p.game.Properties, Property{name, string(bytes.TrimSpace(p.value))})
	return nil
}

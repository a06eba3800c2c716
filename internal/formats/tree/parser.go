package tree

import (
	"bytes"
	"errors"
	"io"
	"strings"
	"unicode/utf8"

	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/formats/scan"
)

const (
	// lookAhead is room for "(;" and a name, however they are indented.
	lookAhead = 128
	maxName   = 64
)

type parser struct {
	text    *scan.Text
	charset *declared
	game    Game
	// node is the latest on the path to where the parser stands, parent the one before, and nodes counts them all.
	node, parent, nodes int32
	// isNewNode tells that the next value begins a node.
	isNewNode bool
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

// seekGame reads up to and including the next game's parenthesis, and gives
// the first line of words on the way. Moves there are a game that has lost its
// head. The error is [io.EOF] also where another format begins.
func (p *parser) seekGame() (skipped string, err error) {
	var line []byte
	for strayMoves := false; ; {
		value, opens := byte(0), false
		if err = io.EOF; len(line) > 0 || !p.text.AtForeign(true) {
			value, err = p.next()
		}
		if value == '(' {
			rest := bytes.TrimSpace(p.ahead()[1:])
			opens = len(rest) == 0 || rest[0] == ';'
		}
		if value == '\n' || opens || err != nil {
			// GGF puts a count before a game.
			text := strings.TrimSpace(string(line))
			if line = line[:0]; skipped == "" && !scan.IsFence(text) && strings.Trim(text, "0123456789.-=;) \t") != "" {
				skipped = text
			}
		} else if len(line) < scan.Ahead {
			strayMoves = strayMoves || value == '[' && len(line) > 0 && strings.ContainsRune("BWbw", rune(line[len(line)-1]))
			line = append(line, value)
		}
		switch {
		case strayMoves && (opens || errors.Is(err, io.EOF)):
			return "", words.Refusal("files.tree.headless")
		case err != nil:
			return skipped, err
		case value == '(':
			if _, _ = p.text.Discard(1); opens {
				return skipped, nil
			}
		}
	}
}

func (p *parser) readGame() Game {
	*p = parser{text: p.text, charset: declaredIn(p.text), value: p.value, isNewNode: true}
	if p.game.Err = p.readNodes(); errors.Is(p.game.Err, io.EOF) {
		p.game.Err = errCut()
	}
	_, isFatal := errors.AsType[*scan.Fatal](p.game.Err)
	p.game.isGarbled = !isFatal && (p.game.isGarbled || p.charset.isDoubtful())
	return p.game
}

// readNodes reads up to the parenthesis that closes the game. The main line is
// all that comes before the first closing one.
func (p *parser) readNodes() error {
	var letters []byte
	// forks holds the node that each open parenthesis follows.
	name, forks, onMainLine := "", []int32{0}, true
	for len(forks) > 0 {
		value, err := p.next()
		switch {
		case err != nil:
			return err
		// Renju's servers have the property 5A.
		case (isLetter(value) || value == '5' && len(letters) == 0) && len(letters) < maxName:
			letters = append(letters, value)
		case value == '[':
			if len(letters) > 0 {
				name, letters = canonical(letters), letters[:0]
			}
			if err = p.readValue(name); err == nil {
				err = p.keep(name, onMainLine)
			}
			if err != nil {
				return err
			}
		case value == '(':
			if p.atNewGame() {
				return errCut()
			}
			if forks = append(forks, p.node); len(forks) > scan.MaxDepth {
				return scan.TooDeep()
			}
			p.isNewNode = true
		case value == ')':
			p.node, forks = forks[len(forks)-1], forks[:len(forks)-1]
			p.isNewNode, onMainLine = true, false
		case value == ';':
			name, letters, p.isNewNode = "", letters[:0], true
		case value == '\n' && p.text.AtForeign(false):
			return errCut()
		}
	}
	return nil
}

// readValue reads up to the closing bracket.
func (p *parser) readValue(name string) error {
	p.value = p.value[:0]
	isComment := name == "C" || name == "GC"
	for spansLines := false; len(p.value) <= scan.MaxLine; {
		value, err := p.next()
		switch {
		case value == ']':
			return nil
		// Only a comment may quote a game on a line of its own.
		case value == '(' && spansLines && !isComment && p.atNewGame():
			return errCut()
		case value == '\\':
			if value, err = p.next(); value == '\n' {
				continue
			}
		case value == '\n' && !isComment:
			value, spansLines = ' ', true
		}
		if err != nil {
			return err
		}
		if value >= utf8.RuneSelf && p.charset != nil {
			p.value = p.charset.appendLetter(p.value, p.text)
		} else {
			p.value = append(p.value, value)
		}
	}
	return &scan.Fatal{Cause: words.Refusal("files.tree.long-value", "Most", scan.MaxLine)}
}

func (p *parser) keep(name string, onMainLine bool) error {
	properties, maxValues, maxBytes := &p.game.Variations, maxTreeValues, scan.MaxTree
	if onMainLine {
		properties, maxValues, maxBytes = &p.game.Properties, MaxValues, MaxBytes
	}
	if p.kept += len(p.value); p.kept > maxBytes || len(*properties) == maxValues {
		return &scan.Fatal{Cause: words.Refusal("files.tree.long-game", "Values", maxValues, "Most", maxBytes)}
	}
	if p.isNewNode {
		p.nodes++
		p.node, p.parent, p.isNewNode = p.nodes, p.node, false
	}
	*properties = append(*properties, Property{name, string(bytes.TrimSpace(p.value)), p.node, p.parent})
	p.game.isGarbled = p.game.isGarbled || !utf8.Valid(p.value)
	return nil
}

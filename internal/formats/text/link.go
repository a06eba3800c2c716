package text

import (
	"net/url"
	"strings"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/game/catalog"
	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/formats/draft"
)

var linkShape = lazily(`(?i)\b(https?://|www\.|[a-z\d-]+\.[a-z]{2,}/[\w/.-]*[?#])[^\s<>"()]+`)

// link is what an address holds. Nothing is ever fetched.
type link struct {
	moves line
	// position is in Parlor's notation. It and rules are missing where the address does not give them.
	position   string
	rules      game.Rules
	isGomocalc bool
}

// linkIn reads the first address in a text. Its moves are the longest part that has nothing else.
func linkIn(text string) (found link, ok bool) {
	if !strings.Contains(text, "/") {
		return found, false
	}
	address := strings.TrimRight(linkShape().FindString(text), ".,;")
	path, query := address, ""
	if at := strings.IndexAny(address, "?#"); at >= 0 {
		path, query = address[:at], address[at:]
	}
	found.isGomocalc = strings.Contains(strings.ToLower(path), "gomocalc.com")
	// A few letters and digits in a path are more likely an id, such as "v2".
	const minMovesInPath = 4
	for part := range strings.SplitSeq(path, "/") {
		found.consider(part, minMovesInPath)
	}
	for part := range strings.FieldsFuncSeq(query, func(letter rune) bool { return strings.ContainsRune("?#&", letter) }) {
		key, value, hasKey := strings.Cut(part, "=")
		if !hasKey {
			key, value = "moves", part[strings.LastIndexByte(part, '/')+1:]
		}
		value, _ = url.QueryUnescape(value) // a damaged value holds nothing
		found.read(strings.ToLower(key), value)
	}
	return found, address != ""
}

func (l *link) read(key, value string) {
	rules, err := catalog.Load(value)
	position, rest, isSpelled := cutPosition(value)
	switch {
	case key == "game" && err == nil:
		l.rules = rules
	case isSpelled:
		l.position = position
		l.consider(rest, 1)
	case key == "position" && isPosition(value, orOthello(l.rules).Board()):
		l.position = value
	case key == "moves":
		l.consider(value, 1)
	default:
		l.consider(value, 2)
	}
}

// consider keeps the text's moves if they are the longest run so far. A long run counts
// even with a fault in it, so that the fault is reported.
func (l *link) consider(text string, minMoves int) {
	parsed := parseLine(text, orOthello(l.rules))
	parsed.number = 0
	isLongest := parsed.moves >= minMoves && parsed.moves > l.moves.moves
	if isLongest && !isOnlyNumbers(text) && (parsed.isPlain() || parsed.moves >= 2*draft.Convincing) {
		l.moves = parsed
	}
}

func isOnlyNumbers(text string) bool { return strings.Trim(text, "0123456789, ") == "" }

func (l *link) holdsGame() bool { return l.moves.moves > 0 || l.position != "" }

func (l *link) replay(hint game.Rules) (*listed, error) {
	if l.rules != nil {
		hint = l.rules
	}
	if !l.holdsGame() {
		return nil, words.Refusal("files.text.link")
	}
	read, err := beginAt(l.position, hint)
	if err != nil {
		return nil, err
	}
	if l.isGomocalc && hint == nil {
		read.becomeInARow()
	}
	read.add(l.moves)
	return read, nil
}

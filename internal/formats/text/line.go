package text

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"unicode"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/base/notation"
	"github.com/parlor-games/parlor/internal/formats/draft"
	"github.com/parlor-games/parlor/internal/formats/scan"
)

// maxMoves is beyond the longest game on the largest board.
const maxMoves = 1000

var (
	leadingNumber = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^(\d+)(?:\.|[):]|\s+[a-zA-Z]\d)`) })
	runOfMoves    = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`(?i)([a-z]\d\d?){4}`) })
	innerNumber   = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`\s\d+[.):]`) })
)

// line is one line of a bare list, cut into its moves.
type line struct {
	moves []string
	// number is the move number that opens the line, or 0.
	number int
	// isPiece tells that the line is a move, or a pair with space between:
	// more likely a piece of a game than a whole one.
	isPiece bool
	result  draft.Result
}

func parseLine(text string, rules game.Rules) line {
	// The forms made of bare numbers, such as "5 6" and "0 1 0 r", stand one to a line.
	if move, err := rules.ParseMove(text); err == nil {
		return line{moves: []string{string(move)}, isPiece: true}
	}
	var parsed line
	if match := leadingNumber().FindStringSubmatch(text); match != nil {
		parsed.number, _ = strconv.Atoi(match[1])
		text = strings.TrimLeft(text[len(match[1]):], ".): \t")
	}
	for move := range scan.Moves(text) {
		if parsed.moves = append(parsed.moves, move); len(parsed.moves) == maxMoves {
			break
		}
	}
	if last := len(parsed.moves) - 1; last >= 0 {
		if result, isResult := draft.ParseScore(parsed.moves[last]); isResult {
			parsed.moves, parsed.result = parsed.moves[:last], result
		}
	}
	parsed.isPiece = len(parsed.moves) < 2 || len(parsed.moves) == 2 && strings.ContainsFunc(text, unicode.IsSpace)
	// A number before a long run of moves counts games, not moves.
	if len(parsed.moves) > 2 && !innerNumber().MatchString(text) {
		parsed.number = 0
	}
	return parsed
}

// holdsMoves tells moves from a title: at least half of the words are moves,
// or the text holds a run of them.
func holdsMoves(text string) bool {
	moves, others := 0, 0
	for word := range scan.Moves(text) {
		if scan.IsMove(word) {
			moves++
		} else {
			others++
		}
		if moves+others == maxMoves {
			break
		}
	}
	return moves > 0 && moves >= others || runOfMoves().MatchString(text)
}

// OpensList reports whether the line is surely a list's and no title: a
// position, offsets, a run of moves, or nothing but moves.
func OpensList(line string) bool {
	if line[0] == '#' || line[0] == '%' {
		return false
	}
	const side = 8
	cells, _, _ := strings.Cut(line, ";")
	fields, isOpening := offsetsIn(line)
	if len(cells) > side*side && isPosition(cells, draft.Othello().Board()) || runOfMoves().MatchString(line) ||
		isOpening && !slices.ContainsFunc(fields, func(field string) bool { _, ok := parseOffset(field); return !ok }) {
		return true
	}
	hasMove := false
	for word := range scan.Moves(line) {
		if _, isResult := draft.ParseScore(word); !isResult && !scan.IsMove(word) {
			return false
		}
		hasMove = hasMove || scan.IsMove(word) && !notation.IsPass(word)
	}
	return hasMove
}

// isPosition reports whether the text is made of a position's letters alone,
// and is more than a word or a rule of dashes.
func isPosition(text string, board game.Board) bool {
	const shortest = 9
	text = strings.ToUpper(text)
	return len(text) > shortest && strings.Trim(text, board.Letters+"-._/* \t") == "" && strings.ContainsAny(text, board.Letters)
}

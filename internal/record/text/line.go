package text

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"unicode"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/notation"
	"github.com/parlor-games/parlor/internal/record/draft"
	"github.com/parlor-games/parlor/internal/record/scan"
)

// mostMoves is beyond the longest game on the largest board.
const mostMoves = 1000

var (
	leadingNumber = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^(\d+)(?:\.|[):]|\s+[a-zA-Z]\d)`) })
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
		if parsed.moves = append(parsed.moves, move); len(parsed.moves) == mostMoves {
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
	if !parsed.isPiece && !innerNumber().MatchString(text) && len(parsed.moves) > 2 {
		parsed.number = 0
	}
	return parsed
}

// holdsMoves tells moves from a title: at least half of the words are moves.
func holdsMoves(text string) bool {
	moves, others := 0, 0
	for word := range scan.Moves(text) {
		if scan.IsMove(word) {
			moves++
		} else {
			others++
		}
		if moves+others == mostMoves {
			break
		}
	}
	return moves > 0 && moves >= others
}

// offsetsIn reads an opening as Gomocup gives it: "dx,dy, dx,dy". One pair
// that could be a row and a column is left to be read as that.
func offsetsIn(text string) (offsets []int, ok bool) {
	if !strings.Contains(text, ",") {
		return nil, false
	}
	// Spreadsheets and word processors put a longer dash in place of the minus.
	text = strings.ReplaceAll(text, "−", "-")
	for field := range strings.FieldsFuncSeq(text, func(letter rune) bool { return letter == ',' || unicode.IsSpace(letter) }) {
		number, err := strconv.ParseInt(field, 10, 16)
		if err != nil {
			// A file that is cut short may end in a lone minus.
			return offsets, field == "-" && len(offsets) > 1
		}
		if offsets = append(offsets, int(number)); len(offsets) == 2*mostMoves {
			break
		}
	}
	return offsets, len(offsets) > 2 || len(offsets) == 2 && slices.Min(offsets) < 1
}

// offsetMove is the move so far from the centre cell.
func offsetMove(board game.Board, across, down int) (game.Move, error) {
	column, row := board.Columns/2+across, board.Rows/2+down
	if min(column, row) < 0 || column >= board.Columns || row >= board.Rows {
		last := notation.GridMove(board.Columns-1, board.Rows-1)
		return "", &game.MoveError{Fault: game.OffBoard, Move: strconv.Itoa(across) + "," + strconv.Itoa(down), Want: []string{"a1", string(last)}}
	}
	return notation.GridMove(column, row), nil
}

// isPosition reports whether the text is made of a position's letters alone,
// and is more than a word or a rule of dashes.
func isPosition(text string, board game.Board) bool {
	const shortest = 9
	text = strings.ToUpper(text)
	return len(text) > shortest && strings.Trim(text, board.Letters+"-._/* \t") == "" && strings.ContainsAny(text, board.Letters)
}

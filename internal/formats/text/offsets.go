package text

import (
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/base/notation"
	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/formats/draft"
)

// offsetsIn cuts up an opening as Gomocup gives it, "dx,dy, dx,dy", or as a
// spreadsheet saves it again. Most of its fields are numbers. One pair that
// could be a row and a column is left to be read as that.
func offsetsIn(text string) (fields []string, ok bool) {
	if !strings.ContainsAny(text, ",;\t") {
		return nil, false
	}
	var numbers []int
	for field := range strings.FieldsFuncSeq(text, func(letter rune) bool { return strings.ContainsRune(`,;"`, letter) || unicode.IsSpace(letter) }) {
		if number, isNumber := parseOffset(field); isNumber {
			numbers = append(numbers, number)
		}
		if fields = append(fields, field); len(fields) == 2*maxMoves {
			break
		}
	}
	isPair := len(fields) == 2 && len(numbers) == 2
	isMostlyNumbers := len(fields) > 2 && 2*len(numbers) > len(fields)
	return fields, isMostlyNumbers || isPair && slices.Min(numbers) < 1
}

func parseOffset(field string) (offset int, ok bool) {
	number, err := strconv.ParseFloat(strings.Replace(field, "−", "-", 1), 64)
	isWhole := err == nil && number == math.Trunc(number)
	// "12." is a move's number, and "2024" a year in a title.
	return int(number), isWhole && math.Abs(number) < 100 && !strings.HasSuffix(field, ".")
}

// playOffsets plays pairs of offsets from the centre cell.
func playOffsets(replay *draft.Draft, fields []string) {
	board := replay.Position().Rules().Board()
	for pair := range slices.Chunk(fields, 2) {
		across, isAcross := parseOffset(pair[0])
		down, isDown := parseOffset(pair[len(pair)-1])
		switch column, row, text := board.Columns/2+across, board.Rows/2+down, strings.Join(pair, ","); {
		case len(pair) < 2 || !isAcross || !isDown:
			replay.Fail(words.Refusal("files.text.offsets", "Text", words.Excerpt(text)))
		case min(column, row) < 0 || column >= board.Columns || row >= board.Rows:
			last := notation.GridMove(board.Columns-1, board.Rows-1)
			replay.Fail(&game.MoveError{Fault: game.OffBoard, Move: text, Want: []string{"a1", string(last)}})
		default:
			replay.Play(game.NoSeat, notation.GridMove(column, row))
		}
	}
}

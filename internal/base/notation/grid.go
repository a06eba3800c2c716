package notation

import (
	"strconv"
	"strings"
	"unicode"

	"github.com/parlor-games/parlor/game"
)

// MaxSide is the longest side of a grid: there is one letter for each column.
const MaxSide = 26

// gridNames lets moves be named without allocating.
var gridNames = func() (names [MaxSide][MaxSide]game.Move) {
	for row := range names {
		for column := range names[row] {
			names[row][column] = game.Move(string(rune('a'+column)) + strconv.Itoa(row+1))
		}
	}
	return names
}()

// GridMove is the written form of a column and a row, both counted from 0.
func GridMove(column, row int) game.Move { return gridNames[row][column] }

// GridPoint is the column and row, from 0, of a grid move in written form.
func GridPoint(move game.Move) (column, row int, ok bool) {
	if len(move) < 2 || len(move) > 3 || move[0] < 'a' || move[0] > 'z' || move[1] == '0' {
		return 0, 0, false
	}
	for _, digit := range []byte(move[1:]) {
		if digit < '0' || digit > '9' {
			return 0, 0, false
		}
		row = row*10 + int(digit-'0')
	}
	return int(move[0] - 'a'), row - 1, true
}

// GridCell is the cell of a move in written form, which must be on the board.
func GridCell(board game.Board, move game.Move) (int, error) {
	column, row, ok := GridPoint(move)
	switch {
	case move == game.Pass:
		return 0, &game.MoveError{Fault: game.CannotPass, Move: string(move)}
	case !ok:
		return 0, unreadable(board, string(move))
	case column >= board.Columns || row >= board.Rows:
		return 0, offBoard(board, string(move))
	}
	return row*board.Columns + column, nil
}

// IsPass reports whether text is one of the ways to write a pass.
func IsPass(text string) bool {
	return text == "--" || strings.EqualFold(text, "pa") || strings.EqualFold(text, string(game.Pass))
}

// ParseGridMove reads "f5", "F5", a row and a column as "5 6" or "5,6", a
// pass, and on a 3x3 board a cell's number.
func ParseGridMove(board game.Board, text string) (game.Move, error) {
	text = strings.TrimSpace(text)
	if IsPass(text) {
		return game.Pass, nil
	}
	if text != "" && unicode.IsLetter(rune(text[0])) {
		cell, err := GridCell(board, game.Move(strings.ToLower(text)))
		if err != nil {
			return "", err
		}
		return GridMove(cell%board.Columns, cell/board.Columns), nil
	}
	var column, row int
	switch numbers := Numbers(text); {
	case len(numbers) == 2:
		column, row = numbers[1]-1, numbers[0]-1
	case len(numbers) == 1 && HasCellNumbers(board):
		column, row = (numbers[0]-1)%3, (numbers[0]-1)/3
	default:
		return "", unreadable(board, text)
	}
	if column < 0 || row < 0 || column >= board.Columns || row >= board.Rows {
		return "", offBoard(board, text)
	}
	return GridMove(column, row), nil
}

// HasCellNumbers reports whether the cells may be named 1 to 9.
func HasCellNumbers(board game.Board) bool {
	return board.Columns == 3 && board.Size() == 9 && board.Layers == 1
}

// Numbers is nil unless text holds only numbers, parted by commas or spaces.
func Numbers(text string) []int {
	var numbers []int
	for field := range strings.FieldsFuncSeq(text, isSeparator) {
		number, err := strconv.ParseInt(field, 10, 32)
		if err != nil {
			return nil
		}
		numbers = append(numbers, int(number))
	}
	return numbers
}

func isSeparator(letter rune) bool { return letter == ',' || unicode.IsSpace(letter) }

func unreadable(board game.Board, text string) error {
	samples := []string{"b3", "3 2"}
	if HasCellNumbers(board) {
		samples = append(samples, "8")
	}
	return &game.MoveError{Fault: game.UnreadableMove, Move: text, Want: samples}
}

func offBoard(board game.Board, text string) error {
	last := GridMove(board.Columns-1, board.Rows-1)
	return &game.MoveError{Fault: game.OffBoard, Move: text, Want: []string{"a1", string(last)}}
}

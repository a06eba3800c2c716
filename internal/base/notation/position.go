// Package notation reads and writes the text that all games share: positions,
// grid moves, move lists, and the specs that name games and players.
package notation

import (
	"strconv"
	"strings"
	"unicode"

	"github.com/parlor-games/parlor/game"
)

// Position writes the cells in groups joined by "/", then the side to move.
func Position(board game.Board, cells []game.Piece, turn game.Seat) string {
	group := groupLength(board)
	text := make([]byte, 0, len(cells)+len(cells)/group+2)
	for cell, piece := range cells {
		if cell > 0 && cell%group == 0 {
			text = append(text, '/')
		}
		text = append(text, Letter(board, piece))
	}
	return string(append(text, ' ', board.Letters[turn-1]))
}

// Letter is a piece as position text writes it.
func Letter(board game.Board, piece game.Piece) byte {
	if piece == game.Empty {
		return '-'
	}
	return board.Letters[piece-1]
}

// ParsePosition reads the cells and the side to move, which is one of the
// first so many seats.
func ParsePosition(board game.Board, seats int, text string) ([]game.Piece, game.Seat, error) {
	sides := strings.Split(board.Letters[:seats], "")
	fields := strings.Fields(text)
	if len(fields) < 2 {
		return nil, game.NoSeat, &game.PositionError{Fault: game.MissingTurn, Want: sides}
	}
	side := []rune(fields[len(fields)-1])
	turn, known := readPiece(board, side[0])
	if len(side) > 1 || !known || turn == game.Empty || int(turn) > seats {
		return nil, game.NoSeat, &game.PositionError{Fault: game.UnknownTurn, Got: string(side), Want: sides}
	}
	cells, err := readCells(board, strings.Join(fields[:len(fields)-1], ""))
	return cells, game.Seat(turn), err
}

// WithTurn is the same board with another side to move.
func WithTurn(position game.Position, turn game.Seat) (game.Position, error) {
	rules := position.Rules()
	return rules.ParsePosition(Position(rules.Board(), position.Cells(), turn))
}

func readCells(board game.Board, text string) ([]game.Piece, error) {
	cells := make([]game.Piece, 0, board.Size())
	groups := strings.Split(strings.TrimSuffix(text, "/"), "/")
	for _, group := range groups {
		before := len(cells)
		for _, letter := range group {
			piece, known := readPiece(board, letter)
			if !known {
				return nil, &game.PositionError{Fault: game.UnknownPiece, Got: string(letter), Want: strings.Split(board.Letters+"-", "")}
			}
			cells = append(cells, piece)
		}
		if len(groups) > 1 && len(cells)-before != groupLength(board) {
			return nil, &game.PositionError{Fault: game.WrongRowLength, Got: group, Want: []string{strconv.Itoa(groupLength(board))}}
		}
	}
	if len(cells) != board.Size() {
		return nil, &game.PositionError{Fault: game.WrongCellCount, Got: strconv.Itoa(len(cells)), Want: []string{strconv.Itoa(board.Size())}}
	}
	return cells, nil
}

func readPiece(board game.Board, letter rune) (piece game.Piece, known bool) {
	switch letter {
	case '-', '.', '_':
		return game.Empty, true
	case '*':
		letter = 'X'
	}
	index := strings.IndexRune(board.Letters, unicode.ToUpper(letter))
	return game.Piece(index + 1), index >= 0
}

// groupLength is the number of cells between slashes: a row on a flat board,
// a layer in a solid one.
func groupLength(board game.Board) int {
	if board.Layers > 1 {
		return board.Columns * board.Rows
	}
	return board.Columns
}

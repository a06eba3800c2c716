package dropfour

import (
	"strconv"
	"strings"

	"github.com/parlor-games/parlor/game"
)

// symbols holds the letter of each piece, from game.Empty up.
const symbols = "-" + letters

// A move is the cell where the piece lands, such as "d1".
func moveAt(cell int) game.Move {
	return game.Move([]byte{'a' + byte(cell%columns), '1' + byte(cell/columns)})
}

func cellOf(move game.Move) (int, error) {
	if len(move) != 2 || move[0] < 'a' || move[0] > 'z' || move[1] < '1' || move[1] > '9' {
		return 0, &game.MoveError{Fault: game.UnreadableMove, Move: string(move), Want: []string{"d1"}}
	}
	column, row := int(move[0]-'a'), int(move[1]-'1')
	if column >= columns || row >= rows {
		return 0, &game.MoveError{Fault: game.OffBoard, Move: string(move), Want: []string{"a1", string(moveAt(cellCount - 1))}}
	}
	return row*columns + column, nil
}

// ParseMove reads a cell's name in either letter case.
func (Rules) ParseMove(text string) (game.Move, error) {
	cell, err := cellOf(game.Move(strings.ToLower(strings.TrimSpace(text))))
	if err != nil {
		return "", err
	}
	return moveAt(cell), nil
}

// String is in the form that Parlor's games share: the rows from row 1,
// joined by "/", and then the side to move.
func (p position) String() string {
	var text []byte
	for cell, piece := range p.cells {
		if cell > 0 && cell%columns == 0 {
			text = append(text, '/')
		}
		text = append(text, symbols[piece])
	}
	return string(append(text, ' ', symbols[p.turn]))
}

// ParsePosition reads what String writes, with or without the slashes.
func (Rules) ParsePosition(text string) (game.Position, error) {
	board, side, _ := strings.Cut(strings.ToUpper(strings.ReplaceAll(text, "/", "")), " ")
	if len(side) != 1 || !strings.Contains(letters, side) {
		return nil, &game.PositionError{Fault: game.UnknownTurn, Got: side, Want: strings.Split(letters, "")}
	}
	var cells []game.Piece
	for _, symbol := range board {
		piece := strings.IndexRune(symbols, symbol)
		if piece < 0 {
			return nil, &game.PositionError{Fault: game.UnknownPiece, Got: string(symbol), Want: strings.Split(symbols, "")}
		}
		cells = append(cells, game.Piece(piece))
	}
	if len(cells) != cellCount {
		return nil, &game.PositionError{Fault: game.WrongCellCount, Got: strconv.Itoa(len(cells)), Want: []string{strconv.Itoa(cellCount)}}
	}
	return position{cells: [cellCount]game.Piece(cells), turn: game.Seat(strings.Index(symbols, side))}, nil
}

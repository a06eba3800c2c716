package sgf

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/game/catalog"
	"github.com/parlor-games/parlor/game/mnk"
	"github.com/parlor-games/parlor/internal/base/notation"
	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/formats/draft"
	"github.com/parlor-games/parlor/internal/formats/tree"
)

// The values of GM. Programs for five in a row also write that of Go, and 5.
const (
	goNumber      = "1"
	reversiNumber = "2"
	rowNumber     = "4"
	otherRow      = "5"
)

// gomocupRules are the rule numbers that tournament managers write in RU.
var gomocupRules = map[string]mnk.Rule{"0": mnk.Freestyle, "1": mnk.Standard, "2": mnk.Renju, "4": mnk.Renju, "8": mnk.Caro6, "9": mnk.Caro}

func rulesOf(written tree.Game, hint game.Rules) (game.Rules, []words.Message, error) {
	if named, err := catalog.Load(written.Get(tree.SpecProperty)); err == nil && numberOf(named) != "" {
		return named, nil, nil
	}
	size := written.Get("SZ")
	columns, rows, isSize := sizeOf(size)
	fitsReversi := size == "" || columns == 8 && rows == 8
	switch number := written.Get("GM"); {
	case number == reversiNumber && !fitsReversi:
		return nil, nil, words.Refusal("files.reversi-size", "Size", size)
	case number == reversiNumber, number == "" && fitsReversi && looksLikeReversi(written, hint):
		return draft.Othello(), nil, nil
	case !slices.Contains([]string{"", goNumber, rowNumber, otherRow}, number):
		return nil, nil, words.Refusal("files.other-game", "Game", "GM["+number+"]")
	case size != "" && !isSize:
		return nil, nil, words.Refusal("files.bad-size", "Size", size)
	}
	rule := cmp.Or(gomocupRules[written.Get("RU")], draft.RuleIn(written.Get("RU")))
	return draft.InARow{Columns: columns, Rows: rows, Rule: rule}.Rules(hint)
}

// numberOf is a game's value of GM. It is empty for a game that SGF has none for.
func numberOf(rules game.Rules) string {
	if _, isRow := rules.(*mnk.Rules); isRow {
		return rowNumber
	} else if draft.IsReversi(rules) {
		return reversiNumber
	}
	return ""
}

// sizeOf reads "15" or "15:20".
func sizeOf(text string) (columns, rows int, ok bool) {
	first, second, _ := strings.Cut(text, ":")
	columns, _ = strconv.Atoi(first)
	rows, _ = strconv.Atoi(cmp.Or(second, first))
	return columns, rows, min(columns, rows) >= 3 && max(columns, rows) <= notation.MaxSide
}

// looksLikeReversi settles a file without GM: by the hint, or else by a legal Othello replay.
func looksLikeReversi(written tree.Game, hint game.Rules) bool {
	if hint != nil {
		return draft.IsReversi(hint)
	}
	start, err := setUp(written, draft.Othello(), nil)
	if err != nil {
		return false
	}
	trial := draft.Begin(start)
	playMoves(trial, written)
	return trial.Err() == nil && len(trial.Moves) > 0
}

var addedPieces = map[string]game.Piece{"AB": 1, "AW": 2, "AE": game.Empty}

func isSetUp(property tree.Property) bool {
	_, adds := addedPieces[property.Name]
	return adds
}

// setUp lays what stands before the first move on the usual start. Unless PL
// names the side to move, the first move does.
func setUp(written tree.Game, rules, hint game.Rules) (game.Position, error) {
	if written.Get(tree.SpecProperty) != "" {
		hint = rules
	} else if draft.IsReversi(rules) && draft.IsReversi(hint) {
		rules = hint
	}
	cells, turn := rules.Start(nil).Cells(), game.NoSeat
	for _, property := range written.Properties {
		if seat := tree.Mover(property); seat != game.NoSeat {
			turn = cmp.Or(turn, seat)
			break
		}
		if property.Name == "PL" {
			turn = map[string]game.Seat{"B": 1, "1": 1, "W": 2, "2": 2}[strings.ToUpper(property.Value)]
		} else if isSetUp(property) && property.Value != "" {
			if err := fill(cells, rules.Board(), property); err != nil {
				return nil, err
			}
		}
	}
	if turn = cmp.Or(turn, 1); draft.IsReversi(rules) {
		return draft.ReversiAt(cells, turn, hint)
	}
	return rules.ParsePosition(notation.Position(rules.Board(), cells, turn))
}

// fill sets one point, or a rectangle given by two corners as in "aa:cc".
func fill(cells []game.Piece, board game.Board, property tree.Property) error {
	first, second, _ := strings.Cut(property.Value, ":")
	var columns, rows [2]int
	for index, corner := range []string{first, cmp.Or(second, first)} {
		cell, err := notation.GridCell(board, game.Move(strings.ToLower(moveText(board, corner))))
		if err != nil {
			return err
		}
		columns[index], rows[index] = cell%board.Columns, cell/board.Columns
	}
	for row := min(rows[0], rows[1]); row <= max(rows[0], rows[1]); row++ {
		for column := min(columns[0], columns[1]); column <= max(columns[0], columns[1]); column++ {
			cells[row*board.Columns+column] = addedPieces[property.Name]
		}
	}
	return nil
}

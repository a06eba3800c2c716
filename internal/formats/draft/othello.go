package draft

import (
	"slices"
	"strings"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/base/notation"
)

var fenSigns = strings.NewReplacer("p", "X", "P", "O",
	"1", "-", "2", "--", "3", "---", "4", "----", "5", "-----", "6", "------", "7", "-------", "8", "--------")

// FromFEN rewrites Edax's FEN, which has p for Black, P for White and the rows
// from 8, as a position in Parlor's notation. Any other text stays as it is.
func FromFEN(text string) string {
	if !strings.Contains(text, "/") {
		return text
	}
	fields := strings.Fields(text)
	if len(fields) < 2 || strings.Trim(fields[0], "pP12345678/") != "" || len(fields[1]) != 1 || !strings.ContainsAny(fields[1], "bwBW") {
		return text
	}
	rows := strings.Split(fenSigns.Replace(fields[0]), "/")
	slices.Reverse(rows)
	return strings.Join(rows, "/") + map[string]string{"b": " X", "w": " O"}[strings.ToLower(fields[1])]
}

// OpenedBy is the usual start of a game whose file gives none, with White to
// move if the first move is legal for White alone.
func OpenedBy(start game.Position, first string) game.Position {
	move, err := start.Rules().ParseMove(first)
	if err != nil || slices.Contains(start.Legal(), move) {
		return start
	}
	if other, err := notation.WithTurn(start, 2); err == nil && slices.Contains(other.Legal(), move) {
		return other
	}
	return start
}

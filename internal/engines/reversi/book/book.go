// Package book is the Reversi engine's opening book: moves that its own
// analysis found sound, among which the top levels pick so that their games vary.
package book

import (
	_ "embed" // The book is part of the program.
	"strings"
	"sync"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/game/reversi"
	"github.com/parlor-games/parlor/internal/engines/reversi/bitboard"
)

// lines holds one opening a line: the game's name, then moves without passes.
//
//go:embed lines.txt
var lines string

// step is a move, as the canonical boards before and after it. One step thus
// serves every image of a board, and every order of moves that reaches it.
type step struct{ before, after bitboard.Board }

func stepOf(board bitboard.Board, cell int) step {
	return step{board.Canonical(), board.Play(cell).Canonical()}
}

var steps = sync.OnceValue(func() map[step]bool {
	known := map[step]bool{}
	for line := range strings.Lines(lines) {
		name, moves, _ := strings.Cut(line, " ")
		rules, err := reversi.Load(name)
		if err != nil {
			panic("the embedded book is damaged: " + err.Error())
		}
		board := bitboard.From(rules.Start(nil))
		for move := range strings.FieldsSeq(moves) {
			cell := bitboard.Cell(game.Move(move))
			known[stepOf(board, cell)] = true
			board = board.Play(cell)
		}
	}
	return known
})

// Moves lists the cells of the book's moves, if it knows the board.
func Moves(board bitboard.Board) (cells []int) {
	for cell := range bitboard.Each(board.Moves()) {
		if steps()[stepOf(board, cell)] {
			cells = append(cells, cell)
		}
	}
	return cells
}

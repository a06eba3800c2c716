package book

import (
	"slices"
	"strings"
	"testing"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/game/reversi"
	"github.com/parlor-games/parlor/internal/engines/reversi/bitboard"
)

func TestEveryLineIsLegalAndFoundInEveryImage(t *testing.T) {
	games := map[string]int{}
	for line := range strings.Lines(lines) {
		fields := strings.Fields(line)
		rules, err := reversi.Load(fields[0])
		if err != nil {
			t.Fatal(err)
		}
		games[fields[0]]++
		position := rules.Start(nil)
		for ply, move := range fields[1:] {
			board, symmetry := bitboard.From(position), bitboard.Symmetry(ply)%bitboard.Symmetries
			image := bitboard.Board{Own: symmetry.Of(board.Own), Other: symmetry.Of(board.Other)}
			if position, err = position.Play(game.Move(move)); err != nil {
				t.Fatalf("%s: %v", line, err)
			}
			if cell := bitboard.First(symmetry.Of(1 << bitboard.Cell(game.Move(move)))); !slices.Contains(Moves(image), cell) {
				t.Fatalf("%s: %s is missing from image %d", line, move, symmetry)
			}
		}
	}
	if games["reversi"] < 10 || games["othello"] < 10 {
		t.Errorf("too few lines for variety: %v", games)
	}
}

func TestAnUnknownBoardHasNoMoves(t *testing.T) {
	if cells := Moves(bitboard.Board{Own: 1, Other: 2}); len(cells) != 0 {
		t.Errorf("got %v", cells)
	}
}

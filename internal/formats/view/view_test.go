package view

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/game/catalog"
	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/formats/record"
	"github.com/parlor-games/parlor/internal/games"
)

// An interface previews a move from its step alone, so the step must say all that the rules do.
func TestAStepLeadsToTheNextBoard(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for _, name := range []string{"tictactoe", "five", "reversi", "cube", "cube:players=3"} {
		rules, _ := catalog.Load(name)
		for position := rules.Start(random); !position.Outcome().Over; {
			board := Of(position)
			step, cells := board.Legal[random.IntN(len(board.Legal))], slices.Clone(board.Cells)
			for index := 1; index < len(step.Lane); index++ {
				cells[step.Lane[index]] = board.Cells[step.Lane[index-1]]
			}
			for _, cell := range append(step.Flips, step.Cell) {
				if cell != NoCell {
					cells[cell] = int(board.Turn)
				}
			}
			position, _ = position.Play(step.Move)
			if !slices.Equal(cells, Of(position).Cells) {
				t.Fatalf("%+v from %s does not lead to %s", step, board.Position, position)
			}
		}
	}
}

func TestEveryGameHasALookAndItsSentences(t *testing.T) {
	for _, name := range append(catalog.Names(), "gomoku:rule=caro", "gomoku:rule=standard") {
		rules, _ := catalog.Load(name)
		said := words.English().TellAll(append(Rules(rules), GameName(rules), words.New("game.about."+games.Of(rules).Name))...)
		if games.Of(rules).Look.Style == "" || strings.Contains(said, "game.") || strings.Contains(said, "<no value>") {
			t.Errorf("%s has the style %q and says %q", name, games.Of(rules).Look.Style, said)
		}
	}
}

func TestTheFamilySaysWhetherLegalCellsAreMarked(t *testing.T) {
	for spec, want := range map[string]int{"othello": 4, "gomoku": 0, "cube": 0} {
		rules, _ := catalog.Load(spec)
		board := Of(rules.Start(nil))
		board.Style = "another"
		if got := len(board.MarkedCells()); got != want {
			t.Errorf("%s marks %d cells, want %d", spec, got, want)
		}
	}
}

func TestResults(t *testing.T) {
	for _, test := range [][3]string{
		{"tictactoe", "XOX/XOO/OXX O", "The game is a draw: the board is full."},
		{"cube", "W---W---W/RR-------/--------- R", "White wins with the line 0 0 0, 1 1 0, 2 2 0."},
		{"othello", "OOO" + strings.Repeat("-", 60) + "X X", "White wins 3-1."},
		{"othello", "O" + strings.Repeat("-", 62) + "X X", "The game is a draw, 1-1."},
	} {
		rules, _ := catalog.Load(test[0])
		position, _ := rules.ParsePosition(test[1])
		if got := words.English().Tell(Status(record.Record{}, position)); got != test[2] {
			t.Errorf("%s: %q, want %q", test[1], got, test[2])
		}
	}
}

func TestALineIsNamedAsItsMovesAre(t *testing.T) {
	for want, moves := range map[string][]game.Move{"2 1 0 DOWN, 2 0 2 BACK": {"210D", "202B"}, "pass f5 a10": {game.Pass, "f5", "a10"}} {
		if got := words.English().Tell(LineName(moves)); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

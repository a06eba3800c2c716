package board

import (
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/game/mnk"
	"github.com/parlor-games/parlor/internal/base/notation"
)

var testWeights = NewWeights(func(shapes [4]Shape) Worth {
	return Worth{Moving: int16(shapes[0]) * int16(shapes[1]), Waiting: -int16(shapes[0]) * 9}
})

func start(t testing.TB, spec string) (*Board, game.Position) {
	t.Helper()
	rules, err := mnk.Load(spec)
	if err != nil {
		t.Fatal(err)
	}
	b := New(rules.(*mnk.Rules), testWeights)
	return b, rules.Start(nil)
}

func TestShapes(t *testing.T) {
	// The shape is X's, on the star.
	for _, test := range []struct {
		rule, row string
		want      Shape
	}{
		{"freestyle", "O-*--O", NoRoom},
		{"freestyle", "O*-------", One},
		{"freestyle", "----*----", OpenOne},
		{"freestyle", "OX*------", Two},
		{"freestyle", "--X--*---", OpenTwo},
		{"freestyle", "---X*----", WideTwo},
		{"freestyle", "O-XX*-O", Three},
		{"freestyle", "-X-X*-", OpenThree},
		{"freestyle", "--XX*--", WideThree},
		{"freestyle", "XXX*-", Four},
		{"freestyle", "-XXX*-", OpenFour},
		{"freestyle", "X-X*X-X", OpenFour},
		{"freestyle", "XXX*XX", Five},
		{"standard", "XXX*XX", NoRoom},
		{"standard", "X-XXX*-", Four},
		{"renju", "XXX*XX", Overline},
		{"renju", "X-X*X-X", TwinFours},
		{"caro", "OXXXX*O", NoRoom},
		{"caro", "XXXX*O", Five},
		{"caro6", "OXXXX*O", NoRoom},
		{"caro6", "OXXXX*XO", Five},
		{"caro6", "O-XXX*--", Four},
		{"caro6", "OX-XXX*--", OpenFour},
		{"caro", "O-XXX*--", Four},
		{"caro", "O--XXX*--", OpenFour},
	} {
		var stones line
		for place := range 64 {
			letter := byte('#')
			if index := place - margin; index >= 0 && index < len(test.row) {
				letter = test.row[index]
			}
			for side, letters := range []string{"X#", "O#"} {
				if strings.IndexByte(letters, letter) >= 0 {
					stones[side] |= 1 << place
				}
			}
		}
		b, _ := start(t, "five:rule="+test.rule)
		if got := b.shapeAt(X, stones, margin+strings.Index(test.row, "*")); got != test.want {
			t.Errorf("%s %s: shape %d, want %d", test.rule, test.row, got, test.want)
		}
	}
}

func TestForbiddenPointsOfRandomPositions(t *testing.T) {
	text, err := os.ReadFile("../../../../game/mnk/testdata/renju-forbidden.tsv")
	if err != nil {
		t.Fatal(err)
	}
	b, empty := start(t, "renju")
	for row := range strings.Lines(string(text)) {
		if strings.HasPrefix(row, "#") {
			continue
		}
		moves, want, _ := strings.Cut(row, "\t")
		b.Set(empty)
		for move := range strings.FieldsSeq(moves) {
			b.Play(CellOf(game.Move(move)))
		}
		var forbidden []string
		for cell := range Cell(Cells) {
			if b.empty.Has(cell) && !b.Allows(X, cell) {
				forbidden = append(forbidden, string(cell.Move()))
			}
		}
		slices.Sort(forbidden)
		if !slices.Equal(forbidden, slices.Sorted(strings.FieldsSeq(want))) {
			t.Errorf("after %s: forbidden %v, want %s", moves, forbidden, want)
		}
	}
}

// forRandomGames visits each position of some random games, on the board and by the rules.
func forRandomGames(t *testing.T, games int, visit func(t *testing.T, b *Board, position game.Position)) {
	for _, spec := range []string{
		"tictactoe", "five:size=26x3,k=4", "five:size=3x26,k=7", "five", "five:rule=standard",
		"five:rule=caro", "five:rule=caro6", "renju:size=9", "five:k=6,rule=standard",
	} {
		t.Run(spec, func(t *testing.T) {
			random := rand.New(rand.NewPCG(1, 0))
			for range games {
				for b, position := start(t, spec); !position.Outcome().Over; {
					visit(t, b, position)
					move := position.Legal()[random.IntN(len(position.Legal()))]
					position, _ = position.Play(move)
					b.Play(CellOf(move))
				}
			}
		})
	}
}

func TestTheBoardAgreesWithTheRules(t *testing.T) {
	forRandomGames(t, 3, func(t *testing.T, b *Board, position game.Position) {
		moves := b.AppendLegal(nil)
		if !slices.Equal(Moves(moves), position.Legal()) {
			t.Fatalf("%s: legal moves %v", position, Moves(moves))
		}
		for _, move := range moves {
			next, _ := position.Play(move.Move())
			if wins := next.Outcome().Winner != game.NoSeat; wins != (b.Threat(b.turn, move) == MakesFive) {
				t.Fatalf("%s: %s wins: %v", position, move.Move(), wins)
			}
		}
	})
}

func TestTheKeptShapesAreThoseOfTheLines(t *testing.T) {
	forRandomGames(t, 4, func(t *testing.T, b *Board, position game.Position) {
		for at := range spot(spots) {
			if !b.empty.Has(at.cell()) {
				continue
			}
			fresh := b.freshPattern(at.side(), at.cell())
			if whole := b.wholePatterns(at.cell())[at.side()]; whole != fresh {
				t.Fatalf("%s: side %d has pattern %x on %s, want %x", position, at.side(), whole, at.cell().Move(), fresh)
			}
			for direction, shape := range fresh.shapes() {
				if got, want := b.spots[at].pattern().shape(direction), b.shapeRules[X].keep(shape); got != want {
					t.Fatalf("%s: side %d has shape %d on %s, want %d", position, at.side(), got, at.cell().Move(), want)
				}
			}
		}
	})
}

func TestUndoAndSetGiveTheSameBoardAsPlay(t *testing.T) {
	forRandomGames(t, 1, func(t *testing.T, b *Board, position game.Position) {
		played := b.contents
		b.Play(b.AppendLegal(nil)[0])
		if b.Undo(); b.contents != played {
			t.Fatalf("%s differs after a move is taken back", position)
		}
		other, _ := start(t, position.Rules().Spec())
		for _, cell := range other.AppendLegal(nil)[:5] {
			other.Play(cell)
		}
		if other.Set(position); other.contents != played {
			t.Fatalf("%s differs when it is set over other stones", position)
		}
	})
}

func TestNearbyMovesAreCloseToAStoneOrMakeAThree(t *testing.T) {
	forRandomGames(t, 1, func(t *testing.T, b *Board, position game.Position) {
		want := slices.DeleteFunc(b.AppendLegal(nil), func(move Cell) bool {
			reach := 2
			if b.Threat(b.turn, move) >= MakesThree {
				reach = 3
			}
			return !slices.ContainsFunc(b.played, func(stone Stone) bool {
				across, down := stone.Cell.Column()-move.Column(), stone.Cell.Row()-move.Row()
				return max(across, -across, down, -down) <= reach
			})
		})
		if got := b.AppendNearby(nil); !b.IsEmpty() && !slices.Equal(got, want) {
			t.Fatalf("%s: got %v, want %v", position, Moves(got), Moves(want))
		}
	})
}

func TestNoDefenceIsLeftOut(t *testing.T) {
	forRandomGames(t, 5, func(t *testing.T, b *Board, position game.Position) {
		attacker := b.turn.Other()
		var defences []Cell
		threatened := b.HasFive(attacker)
		if threatened {
			defences = b.AppendBlocks(nil)
		} else if !b.HasFive(b.turn) {
			defences, threatened = b.AppendDefences(nil)
		}
		if !threatened || b.HasFive(b.turn) {
			return
		}
		for _, move := range b.AppendOthers(nil, defences) {
			b.Play(move)
			loses := b.HasFive(attacker) || b.mayStalemate(1) || (!b.HasFive(b.turn.Other()) && b.WinningFour(attacker) != NoCell)
			b.Undo()
			if !loses {
				t.Fatalf("%s: %s is not among %s", position, move.Move(), notation.List(Moves(defences)))
			}
		}
	})
}

func BenchmarkPlayAndUndo(b *testing.B) {
	position, _ := start(b, "gomoku")
	for move := range strings.FieldsSeq("h8 h9 j10 i9 g9 i7 i8 j8 k7 g10") {
		position.Play(CellOf(game.Move(move)))
	}
	moves := position.AppendNearby(nil)
	for index := 0; b.Loop(); index++ {
		position.Play(moves[index%len(moves)])
		position.Undo()
	}
}

func BenchmarkBuildShapeTable(b *testing.B) {
	for _, rule := range []mnk.Rule{mnk.Freestyle, mnk.Caro, mnk.Caro6, mnk.Renju} {
		b.Run(string(rule), func(b *testing.B) {
			for b.Loop() {
				newShapeTable([2]shapeRule{newShapeRule(5, rule, X), newShapeRule(5, rule, O)})
			}
		})
	}
}

package symmetry_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/game/catalog"
	"github.com/parlor-games/parlor/internal/base/symmetry"
	"github.com/parlor-games/parlor/internal/games"
)

var symmetryCounts = map[string]int{
	"tictactoe": 8, "tictactoe:size=4x3": 4, "five": 8, "renju": 8, "gomoku:size=5x26": 4,
	"reversi": 8, "othello": 8, "cube": 48, "cube:players=3": 48,
}

func must[Value any](value Value, err error) Value {
	if err != nil {
		panic(err)
	}
	return value
}

// randomGame calls visit before each move of one game.
func randomGame(spec string, visit func(game.Position, game.Move)) {
	random := rand.New(rand.NewPCG(1, 2))
	for position := must(catalog.Load(spec)).Start(random); !position.Outcome().Over; {
		legal := position.Legal()
		move := legal[random.IntN(len(legal))]
		visit(position, move)
		position = must(position.Play(move))
	}
}

func TestEachBoardHasItsDifferentSymmetries(t *testing.T) {
	for spec, want := range symmetryCounts {
		board := must(catalog.Load(spec)).Board()
		seen := map[string]bool{}
		for index, s := range symmetry.All(board) {
			var images []int
			for cell := range board.Size() {
				images = append(images, s.Cell(cell))
			}
			if slices.IsSorted(images) != (index == 0) {
				t.Errorf("%s: the identity must come first, and only there", spec)
			}
			seen[fmt.Sprint(images)] = true
		}
		if len(seen) != want || len(symmetry.All(board)) != want {
			t.Errorf("%s has %d symmetries, want %d", spec, len(seen), want)
		}
	}
}

func TestTurningAndPlayingCommute(t *testing.T) {
	for spec := range symmetryCounts {
		randomGame(spec, func(position game.Position, move game.Move) {
			for _, s := range symmetry.All(position.Rules().Board()) {
				got, want := must(must(s.Position(position)).Play(s.Move(move))), must(s.Position(must(position.Play(move))))
				if got.String() != want.String() {
					t.Fatalf("%s after %s: got %s, want %s", position, move, got, want)
				}
			}
		})
	}
}

func TestCopiesShareOneFormAndOneMove(t *testing.T) {
	for spec := range symmetryCounts {
		randomGame(spec, func(position game.Position, move game.Move) {
			form := games.Canonical(position)
			if got := must(form.Symmetry.Position(position)); got.String() != form.String() {
				t.Fatalf("%s: its symmetry leads to %s, not to %s", position, got, form)
			}
			for _, s := range symmetry.All(position.Rules().Board()) {
				turned := games.Canonical(must(s.Position(position)))
				if turned.String() != form.String() || turned.Move(s.Move(move)) != form.Move(move) {
					t.Fatalf("%s, %s: a copy has the form %s, not %s, or another move", position, move, turned, form)
				}
			}
		})
	}
}

func TestFormsAreKept(t *testing.T) {
	for _, c := range [][3]string{
		{"tictactoe", "XO-/---/--- X", "---/---/-OX X"},
		{"cube", "RW-------/---------/--------- R", "---------/---------/-------WR R"},
	} {
		if got := games.Canonical(must(must(catalog.Load(c[0])).ParsePosition(c[1]))); got.String() != c[2] {
			t.Errorf("%s: got %s, want %s", c[1], got, c[2])
		}
	}
}

func TestOpeningMovesMerge(t *testing.T) {
	for spec, want := range map[string]int{"tictactoe": 3, "othello": 1, "cube:players=3": 3} {
		start := must(catalog.Load(spec)).Start(nil)
		form, moves := games.Canonical(start), map[game.Move]bool{}
		for _, move := range start.Legal() {
			moves[form.Move(move)] = true
		}
		if len(moves) != want {
			t.Errorf("%s opens with %v, want %d moves", spec, moves, want)
		}
	}
}

func TestWhatIsNoCellStays(t *testing.T) {
	for spec := range symmetryCounts {
		all := symmetry.All(must(catalog.Load(spec)).Board())
		for _, move := range []game.Move{game.Pass, "z99", ""} {
			if got := all[len(all)-1].Move(move); got != move {
				t.Errorf("%s: %q became %q", spec, move, got)
			}
		}
	}
}

func BenchmarkCanonical(b *testing.B) {
	for _, spec := range []string{"othello", "renju", "cube"} {
		var positions []game.Position
		randomGame(spec, func(position game.Position, _ game.Move) { positions = append(positions, position) })
		b.Run(spec, func(b *testing.B) {
			for index := 0; b.Loop(); index++ {
				games.Canonical(positions[index%len(positions)])
			}
		})
	}
}

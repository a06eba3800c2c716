package bitboard

import (
	"iter"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/game/reversi"
)

// randomBoards need not be reachable by play, and favour either side to any degree.
func randomBoards(count, minEmpties, maxEmpties int) iter.Seq[Board] {
	return func(yield func(Board) bool) {
		random := rand.New(rand.NewPCG(1, 2))
		for range count {
			var board Board
			empties, ownShare := minEmpties+random.IntN(maxEmpties-minEmpties+1), random.Float64()
			for _, cell := range random.Perm(Cells)[empties:] {
				if random.Float64() < ownShare {
					board.Own |= 1 << cell
				} else {
					board.Other |= 1 << cell
				}
			}
			if !yield(board) {
				return
			}
		}
	}
}

func TestBoardFollowsTheRules(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	for round := range 200 {
		rules, _ := reversi.Load([]string{"reversi", "othello"}[round%2])
		position := rules.Start(nil)
		board := From(position)
		for legal := position.Legal(); len(legal) > 0; legal = position.Legal() {
			var moves []game.Move
			for cell := range Each(board.Moves()) {
				moves = append(moves, Move(cell))
			}
			move := legal[random.IntN(len(legal))]
			if move == game.Pass {
				board, moves = board.Pass(), append(moves, game.Pass)
			} else {
				board = board.Play(Cell(move))
			}
			if position, _ = position.Play(move); !slices.Equal(moves, legal) || board != From(position) {
				t.Fatalf("%s led to %v: moves %v, want %v; board %x", move, position, moves, legal, board)
			}
		}
		if won := position.Outcome().Winner == position.Turn(); !board.Over() || won != (board.FinalScore() > 0) {
			t.Fatalf("%v: over %t with score %d", position, board.Over(), board.FinalScore())
		}
	}
}

func TestKernelsMatchTheirTwins(t *testing.T) {
	for board := range randomBoards(10000, 0, Cells) {
		moves := plainMoves(board.Own, board.Other)
		if got := board.Moves(); got != moves {
			t.Fatalf("%x: moves %x, want %x", board, got, moves)
		}
		own, other := board.Mobility()
		if wantOwn, wantOther := plainMobility(board.Own, board.Other); own != wantOwn || other != wantOther {
			t.Fatalf("%x: mobility %d and %d, want %d and %d", board, own, other, wantOwn, wantOther)
		}
		for cell := range Each(board.Empty()) {
			got, want := board.Flips(cell), plainFlips(board.Own, board.Other, cell)
			if got != want || (got != 0) != (moves>>cell&1 != 0) {
				t.Fatalf("%x: %s flips %x, want %x", board, Move(cell), got, want)
			}
		}
		var got, want Children
		odd := board.OddQuadrants()
		if board.Expand(moves, odd, &got) != plainExpand(board.Own, board.Other, moves, odd, &want) || got != want {
			t.Fatalf("%x: children %v, want %v", board, got, want)
		}
	}
}

// everyEnding visits all the boards that can follow, and returns the minimax score.
func everyEnding(board Board, swapped bool, visit func(next Board, swapped bool)) int {
	visit(board, swapped)
	if board.Over() {
		return board.FinalScore()
	}
	if board.Moves() == 0 {
		return -everyEnding(board.Pass(), !swapped, visit)
	}
	best := -Cells
	for cell := range Each(board.Moves()) {
		best = max(best, -everyEnding(board.Play(cell), !swapped, visit))
	}
	return best
}

func TestSolveLastBoundsTheScore(t *testing.T) {
	for board := range randomBoards(1500, LastCells, LastCells) {
		exact, odd := everyEnding(board, false, func(Board, bool) {}), board.OddQuadrants()
		for _, alpha := range []int{exact - 9, exact - 2, exact - 1, exact, exact + 1, exact + 8} {
			got, nodes := board.SolveLast(odd, alpha)
			twin, twinNodes := plainSolveLast(board.Own, board.Other, odd, alpha)
			if bounds := alpha < got && got <= exact || exact <= got && got <= alpha; got != twin || nodes != twinNodes || !bounds {
				t.Fatalf("%x scores %d: against %d got %d in %d nodes, and %d in %d from the twin", board, exact, alpha, got, nodes, twin, twinNodes)
			}
		}
	}
}

func TestStableDiscsNeverFlip(t *testing.T) {
	for board := range randomBoards(1000, 1, 7) {
		stable := board.Stable()
		everyEnding(board, false, func(next Board, swapped bool) {
			if swapped {
				next = next.Pass()
			}
			if stable&^next.Own != 0 {
				t.Fatalf("%x: %x was called stable", board, stable&^next.Own)
			}
		})
	}
}

func TestStableDiscsGrowFromACorner(t *testing.T) {
	const staircase, loose = 0x010307, 0x0000001000000020
	if got := (Board{Own: staircase | loose}).Stable(); got != staircase {
		t.Errorf("got %x, want %x", got, staircase)
	}
	if got := (Board{Own: loose, Other: ^uint64(loose)}).Stable(); got != loose {
		t.Errorf("on a full board got %x, want %x", got, loose)
	}
}

func TestImagesPlayAlike(t *testing.T) {
	for board := range randomBoards(200, 20, 40) {
		images := map[Board]bool{}
		for symmetry := range Symmetries {
			image := Board{symmetry.Of(board.Own), symmetry.Of(board.Other)}
			if images[image] = true; image.Moves() != symmetry.Of(board.Moves()) || image.Canonical() != board.Canonical() {
				t.Fatalf("%x differs from its image %d", board, symmetry)
			}
		}
		if len(images) != int(Symmetries) {
			t.Fatalf("%x has %d images", board, len(images))
		}
	}
}

func BenchmarkMobility(b *testing.B) { benchmarkBoards(b, func(board Board) { board.Mobility() }) }

func BenchmarkExpand(b *testing.B) {
	var children Children
	benchmarkBoards(b, func(board Board) { board.Expand(board.Moves(), 0, &children) })
}

func benchmarkBoards(b *testing.B, run func(Board)) {
	boards := slices.Collect(randomBoards(100, 10, 40))
	for index := 0; b.Loop(); index++ {
		run(boards[index%len(boards)])
	}
}

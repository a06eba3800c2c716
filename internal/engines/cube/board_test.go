package cube

import (
	"iter"
	"maps"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/base/notation"
	"github.com/parlor-games/parlor/internal/games/spectest"
)

func seeded(seed uint64) *rand.Rand { return rand.New(rand.NewPCG(seed, 1)) }

// scattered yields unfinished positions that need not be reachable by play,
// with from fewest to most empty cells.
func scattered(t testing.TB, spec string, count, fewest, most int) iter.Seq[game.Position] {
	loaded, random := spectest.Load(t, spec), seeded(1)
	prepareTables()
	return func(yield func(game.Position) bool) {
		for range count {
			var cells [cellCount]game.Piece
			turn := game.Seat(1 + random.IntN(loaded.Seats()))
			for !scatter(&cells, fewest+random.IntN(most-fewest+1), loaded.Seats(), random) {
				clear(cells[:])
			}
			if !yield(spectest.Parse(t, spec, notation.Position(loaded.Board(), cells[:], turn))) {
				return
			}
		}
	}
}

// scatter fills all but some cells, and reports whether it could without giving a seat a line.
func scatter(cells *[cellCount]game.Piece, empty, seats int, random *rand.Rand) bool {
	var marbles [3]set
	for _, cell := range random.Perm(cellCount)[empty:] {
		colours := slices.DeleteFunc(random.Perm(3), func(colour int) bool { return colour < seats && findGaps(marbles[colour])>>cell&1 == 1 })
		if len(colours) == 0 {
			return false
		}
		marbles[colours[0]] |= 1 << cell
		cells[cell] = game.Piece(colours[0] + 1)
	}
	return true
}

func names(moves moveSet) (named []game.Move) {
	for _, m := range legalOrder {
		if moves.has(m) {
			named = append(named, moveNames[m])
		}
	}
	return named
}

func TestBoardAgreesWithTheRules(t *testing.T) {
	var cache gapCache
	for spec, passTurn := range map[string]func(board) board{"cube": board.swap, threeSeats: board.rotate} {
		for position := range scattered(t, spec, 400, 3, 26) {
			b, winsAtOnce := newBoard(position), false
			if got := names(b.legal()); !slices.Equal(got, position.Legal()) {
				t.Fatalf("%s: the board's moves are %v", position, got)
			}
			for moves := b.legal(); moves != 0; moves &= moves - 1 {
				next, after := play(t, position, moveNames[moves.first()]), b.push(moves.first())
				won := next.Outcome().Winner == position.Turn()
				if passTurn(after) != newBoard(next) || cache.hasLine(after.mover) != won {
					t.Fatalf("%s: the board differs after %s", position, moveNames[moves.first()])
				}
				winsAtOnce = winsAtOnce || won
			}
			if got := cache.threats(b.mover, b.empty()); (got != 0) != winsAtOnce {
				t.Fatalf("%s: the threats are %027b", position, got)
			}
		}
	}
}

func boardsAfter(b board, moves moveSet) map[board]bool {
	boards := map[board]bool{}
	for ; moves != 0; moves &= moves - 1 {
		boards[b.push(moves.first())] = true
	}
	return boards
}

func TestPruningLosesNoMoveThatMatters(t *testing.T) {
	s := newSolver(1)
	losesAtOnce := func(after board, _ bool) bool { return s.threats(after.next, after.empty()) != 0 }
	for position := range scattered(t, "cube", 3000, 1, 24) {
		b := newBoard(position)
		legal, candidates := boardsAfter(b, b.legal()), boardsAfter(b, s.candidates(b))
		if !maps.Equal(legal, boardsAfter(b, b.distinct())) {
			t.Fatalf("%s: the distinct moves %v miss a board", position, names(b.distinct()))
		}
		maps.DeleteFunc(legal, losesAtOnce)
		maps.DeleteFunc(candidates, losesAtOnce)
		if !maps.Equal(legal, candidates) {
			t.Fatalf("%s: the candidates %v miss a defence", position, names(s.candidates(b)))
		}
	}
}

func TestPerft(t *testing.T) {
	for _, c := range []struct {
		spec, position string
		leaves         []int64
	}{
		{"cube", "RWB--B---/-B-----BB/B-----BBB R", []int64{1, 50, 2438, 115490, 5159479}},
		{threeSeats, "---------/---------/--------- R", []int64{1, 54, 54 * 54, 157464}},
		{"cube", "BBBBBBBBB/BBBB-BBBB/BBBBBBBBB R", []int64{1, 6, 6}},
		{threeSeats, "BBB------/---------/--------- R", []int64{1, 1}},
	} {
		for depth, want := range c.leaves {
			if got, err := new(core).Perft(t.Context(), spectest.Parse(t, c.spec, c.position), depth); got != want || err != nil {
				t.Errorf("%s at depth %d: got %d, %v, want %d", c.position, depth, got, err, want)
			}
		}
	}
}

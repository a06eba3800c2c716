package network

import (
	"bytes"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/game/mnk"
	"github.com/parlor-games/parlor/internal/base/notation"
	"github.com/parlor-games/parlor/internal/engines/mnk/board"
	"github.com/parlor-games/parlor/internal/engines/mnk/weights"
)

func evaluatorAfter(t testing.TB, spec, moves string) (*Evaluator, game.Position) {
	t.Helper()
	rules, err := mnk.Load(spec)
	if err != nil {
		t.Fatal(err)
	}
	position, _, err := notation.PlayList(rules.Start(nil), moves)
	if err != nil {
		t.Fatal(err)
	}
	e := Embedded().NewEvaluator(rules.(*mnk.Rules), board.New(rules.(*mnk.Rules), weights.Embedded()))
	e.Set(position)
	return e, position
}

func TestEveryWindowHasANumberOfItsOwn(t *testing.T) {
	for window := range Window(Windows) {
		marks := window.Marks()
		if got := marks.Window(); got != window {
			t.Fatalf("window %d is %v, which is numbered %d", window, marks, got)
		}
		if slices.Reverse(marks[:]); marks.Window() != window.Mirror() {
			t.Fatalf("the mirror of window %d is %d, want %d", window, window.Mirror(), marks.Window())
		}
	}
}

func TestTheEmbeddedFileIsWholeAndSmall(t *testing.T) {
	if !bytes.Equal(Embedded().Pack(), embedded) || len(embedded) >= 2_000_000 {
		t.Errorf("the file of %d bytes is too large, or not as a network packs itself", len(embedded))
	}
}

// plainTotal reads a side's features from the stones, window by window.
func plainTotal(position game.Position, side board.Side) (total Vector) {
	size, pieces := position.Rules().Board(), position.Cells()
	for centre := range pieces {
		var sum Vector
		for _, along := range [][2]int{{1, 0}, {0, 1}, {1, 1}, {1, -1}} {
			var marks Marks
			for place := range marks {
				column, row := centre%size.Columns+(place-Reach)*along[0], centre/size.Columns+(place-Reach)*along[1]
				switch {
				case column < 0 || row < 0 || column >= size.Columns || row >= size.Rows:
					marks[place] = Outside
				case pieces[row*size.Columns+column] == game.Piece(side+1):
					marks[place] = Own
				case pieces[row*size.Columns+column] != game.Empty:
					marks[place] = Theirs
				}
			}
			for channel, weight := range Embedded().Windows[marks.Window()] {
				sum[channel] += weight
			}
		}
		for channel, feature := range sum {
			total[channel] += max(feature, 0)
		}
	}
	return total
}

func TestTheEvaluatorKeepsUpWithMovesTakenBackAndPositionsSet(t *testing.T) {
	for _, spec := range []string{"gomoku", "renju:size=7", "five:size=26x3", "gomoku:size=26"} {
		e, start := evaluatorAfter(t, spec, "")
		random, line := rand.New(rand.NewPCG(1, 0)), []game.Position{start}
		for range 150 {
			position := line[len(line)-1]
			switch draw := random.IntN(20); {
			case draw == 0:
				line = []game.Position{line[random.IntN(len(line))]}
				e.Set(line[0])
			case (draw < 7 || position.Outcome().Over) && len(line) > 1:
				line = line[:len(line)-1]
				e.board.Undo()
			case !position.Outcome().Over:
				move := position.Legal()[random.IntN(len(position.Legal()))]
				next, _ := position.Play(move)
				line = append(line, next)
				e.board.Play(board.CellOf(move))
			}
			if position = line[len(line)-1]; random.IntN(4) == 0 {
				if e.follow(); e.total != [2]Vector{plainTotal(position, board.X), plainTotal(position, board.O)} {
					t.Fatalf("%s %s: the features are not those of the stones", spec, position)
				}
			}
		}
	}
}

func TestAnEstimateAfterAMoveIsThatOfItsPosition(t *testing.T) {
	e, _ := evaluatorAfter(t, "renju", opening)
	before := e.Estimate()
	for _, move := range e.board.AppendNearby(nil) {
		got := e.EstimateAfter(move)
		if e.Estimate() != before {
			t.Fatalf("the estimate differs after a look at %s", move.Move())
		}
		if played, _ := evaluatorAfter(t, "renju", opening+" "+string(move.Move())); got != played.Estimate() {
			t.Fatalf("after %s: estimate %d, want %d", move.Move(), got, played.Estimate())
		}
	}
}

func TestAnEstimateIsTheSameTurnedMovedOrOnALargerBoard(t *testing.T) {
	e, _ := evaluatorAfter(t, "gomoku:size=20", "j10 k11 j11 j9 l10")
	for _, other := range [][2]string{{"gomoku:size=20", "j10 k11 k10 i10 j12"}, {"gomoku:size=26", "n14 m15 n15 n13 l14"}} {
		if moved, _ := evaluatorAfter(t, other[0], other[1]); moved.Estimate() != e.Estimate() {
			t.Errorf("%v: estimate %d, want %d", other, moved.Estimate(), e.Estimate())
		}
	}
}

func TestTheNetworkKnowsAStrongPositionAndItsMove(t *testing.T) {
	for _, spec := range []string{"gomoku", "gomoku:rule=standard", "renju"} {
		e, _ := evaluatorAfter(t, spec, "a1 h8 o1 i8 a15 j9 o15 j10 c3")
		moves := e.board.AppendNearby(nil)
		ranks := make([]int32, len(moves))
		e.Rank(ranks, moves)
		best := moves[slices.Index(ranks, slices.Max(ranks))]
		if e.Estimate() < 2*weights.EstimateScale || e.board.Threat(board.O, best) < board.MakesOpenThree {
			t.Errorf("%s: estimate %d and move %s", spec, e.Estimate(), best.Move())
		}
	}
}

func TestRanksAreOnTheScaleOfTheTables(t *testing.T) {
	if got := FeatureScale * HiddenScale >> rankShift; got != weights.RankScale {
		t.Errorf("the scale is %d, want %d", got, weights.RankScale)
	}
}

func TestTheKernelsAgreeWithTheirTwins(t *testing.T) { eachWidth(t, compareKernelsWithTwins) }

func compareKernelsWithTwins(t *testing.T) {
	random := rand.New(rand.NewPCG(2, 0))
	anyVector := func() (vector Vector) {
		for channel := range vector {
			vector[channel] = int16(random.Int32()) >> random.IntN(12)
		}
		return vector
	}
	fast, _ := evaluatorAfter(t, "gomoku:size=17x11", "")
	plain, _ := evaluatorAfter(t, "gomoku:size=17x11", "")
	// On a large board the totals can wrap around.
	fast.total = [2]Vector{anyVector(), anyVector()}
	plain.total = fast.total
	moves := fast.board.AppendLegal(nil)
	for index, number := range random.Perm(len(moves)) {
		var replaced [2][maxTouches]uint16
		touches, first := plain.sight.touches[number], len(plain.rows)
		plain.rows = append(plain.rows, make([]row, len(touches))...)
		fast.change(number, marksOf[index%2], &replaced[0])
		plainChange(&plain.state, touches, &replaced[1], first, marksOf[index%2])
		if fast.total != plain.total || replaced[0] != replaced[1] || !slices.Equal(fast.rows[first:], plain.rows[first:]) ||
			!slices.Equal(fast.rowOf, plain.rowOf) || !slices.Equal(fast.views, plain.views) {
			t.Fatalf("the states differ after %d stones", index+1)
		}

		both, ranks := [2]Vector{anyVector(), anyVector()}, [2][]int32{make([]int32, index), make([]int32, index)}
		fastRank(&fast.state, &both, ranks[0], moves[:index])
		plainRank(&plain.state, &both, ranks[1], moves[:index])
		if !slices.Equal(ranks[0], ranks[1]) || fastDot(&both[0], &both[1]) != plainDot(&both[0], &both[1]) {
			t.Fatalf("ranks or dot products differ for %v", both)
		}

		head := fast.heads[0]
		for _, layer := range []*layer{&head.first, &head.plan, &head.second, &head.attack, &head.defence} {
			var got, want Vector
			inputs := slices.Concat(both[0][:], both[1][:])[:2*len(layer.pairs)]
			for place, input := range inputs {
				if len(layer.pairs) < Channels {
					inputs[place] = max(input, 0)
				}
			}
			fastLayer(layer, &got, inputs)
			plainLayer(layer, &want, inputs)
			if got != want {
				t.Fatalf("a layer gives %v, want %v", got, want)
			}
		}
	}
}

// The plain twins keep several numbers in a word, and agree with the kernels only while none overflows.
func TestNoSumOfTheNetworkOverflows(t *testing.T) {
	// In play, hidden values are a few times HiddenScale.
	const maxHidden = 64 * HiddenScale
	for window, vector := range &Embedded().Windows {
		if largest := max(slices.Max(vector[:]), -slices.Min(vector[:])); int(largest) > maxWindowWeight {
			t.Fatalf("window %d has a weight of %d, above %d", window, largest, maxWindowWeight)
		}
	}
	for index := range Heads {
		head := newHead(&Embedded().Heads[index])
		for _, layer := range []*layer{&head.first, &head.plan, &head.second, &head.attack, &head.defence} {
			for channel := range Channels {
				var gains, losses int64
				for _, pair := range layer.pairs {
					for _, weight := range pair[channel] {
						gains, losses = gains+int64(max(weight, 0)), losses-int64(min(weight, 0))
					}
				}
				reach := max(gains, losses) * maxHidden
				if len(layer.pairs) == Channels {
					// Totals can wrap around to any number.
					reach = (gains + losses) * -math.MinInt16
				}
				if reach > math.MaxInt32 {
					t.Errorf("head %d: a sum can reach %d", index, reach)
				}
			}
		}
	}
}

const opening = "h8 h9 j10 i9 g9 i7 i8 j8 k7 g10"

func BenchmarkEstimate(b *testing.B) { eachWidth(b, benchmarkEstimate) }

func benchmarkEstimate(b *testing.B) {
	e, _ := evaluatorAfter(b, "gomoku", opening)
	moves := e.board.AppendNearby(nil)
	for index := 0; b.Loop(); index++ {
		e.board.Play(moves[index%len(moves)])
		e.Estimate()
		e.board.Undo()
	}
}

func BenchmarkRank(b *testing.B) { eachWidth(b, benchmarkRank) }

func benchmarkRank(b *testing.B) {
	e, _ := evaluatorAfter(b, "gomoku", opening)
	moves := e.board.AppendNearby(nil)
	ranks := make([]int32, len(moves))
	for b.Loop() {
		e.Rank(ranks, moves)
	}
}

func BenchmarkUnpack(b *testing.B) {
	for b.Loop() {
		unpack(embedded)
	}
}

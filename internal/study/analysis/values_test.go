package analysis

import (
	"context"
	"errors"
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/core/engine"
	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/engines"
	"github.com/parlor-games/parlor/internal/games/spectest"
)

// treeOf has a branch for each move of some lines, in the order of writing.
func treeOf(t testing.TB, memory Memory, root game.Position, lines ...string) *Tree {
	tree := NewTree(root)
	for _, moves := range lines {
		from := 0
		for move := range strings.FieldsSeq(moves) {
			from = tree.Add(from, game.Move(move))
		}
	}
	if err := tree.Recall(t.Context(), memory); err != nil {
		t.Fatal(err)
	}
	return tree
}

// valuesOf names the value of each branch, with "?" for none.
func valuesOf(t *testing.T, memory Memory, root game.Position, lines ...string) string {
	tree := treeOf(t, memory, root, lines...)
	names := strings.Split(strings.Repeat("?", len(tree.branches)-1), "")
	for number, value := range tree.Values() {
		names[number-1] = words.For("en").Tell(value.Score.Name())
	}
	return strings.Join(names, ", ")
}

func TestValuesAreBackedUp(t *testing.T) {
	memory, root := newMemory(), spectest.After(t, "othello", "f5")
	expect := func(what, want string, lines ...string) {
		t.Helper()
		if got := valuesOf(t, memory, root, lines...); got != want {
			t.Errorf("%s: got %s, want %s", what, got, want)
		}
	}
	at := func(moves string) game.Position { return spectest.After(t, "othello", "f5 "+moves) }
	tell(t, memory, at("d6 c3"), 10, line("d3", 8))
	expect("one reply does not value the move before it", "?, -8.0", "d6 c3")
	tell(t, memory, at("d6"), 10, line("c3", 2))
	expect("the other replies are not known to be as bad", "-2.0, -8.0", "d6 c3")
	tell(t, memory, at("d6"), 10, line("c3", 2), line("c5", -1))
	expect("the best move off the tree counts", "+1.0, -8.0", "d6 c3")
	tell(t, memory, at("d6 c5"), 4, line("f4", 30))
	expect("a glance does not overrule a deep search", "+1.0, -8.0, +1.0, -1.0", "d6 c3", "d6 c5")
	tell(t, memory, at("d6 c7"), 4, line("f4", -30))
	expect("nor does it raise a move that was not ranked", "+1.0, -8.0, +1.0, -1.0", "d6 c3", "d6 c7")
	tell(t, memory, at("d6 c7"), 12, line("f4", -5))
	expect("a deeper one does", "-5.0, -8.0, -5.0, +5.0", "d6 c3", "d6 c7")
	expect("an illegal move", "-2.0, ?, ?", "d6 a1 c3")

	root = spectest.After(t, "othello", "")
	expect("a symmetric copy has the lines of the other", "?, -5.0, ?, -5.0, +5.0", "e6 f4", "f5 d6 c7")
}

func TestAProvedLineDoesNotProveTheMoveBeforeIt(t *testing.T) {
	memory, root := newMemory(), spectest.After(t, "tictactoe", "a1 a2")
	tell(t, memory, spectest.After(t, "tictactoe", "a1 a2 b1"), 1, line("b2", 5))
	if got, want := valuesOf(t, memory, root, "b1 b2 c1"), "-5.0, loss in 2 plies, win in 1 ply"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func deepen(t *testing.T, tree *Tree, searcher engine.Engine) (searches int) {
	for !tree.Progress(time.Hour).Finished {
		for task := range tree.Tasks(time.Hour) {
			if searches++; task.Run(t.Context(), searcher) != nil {
				t.Fatal("a search failed")
			}
		}
	}
	return searches
}

// Near the end of a game every move can be valued by itself, which is what backing up must come to.
func TestADeepenedTreeHasTheTrueValues(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for spec, empties := range map[string]int{"tictactoe": 9, "othello": 7, "cube": 7, "cube:players=3": 4} {
		rules := spectest.After(t, spec, "").Rules()
		searcher, root := engines.New(rules, engine.Config{Memory: 1 << 20}), rules.Start(random)
		for engine.Empties(root) > empties {
			if root, _ = root.Play(root.Legal()[random.IntN(len(root.Legal()))]); root.Outcome().Over {
				root = rules.Start(random)
			}
		}
		tree, before, moves := NewTree(root), []game.Position{nil}, []game.Move{""}
		for len(moves) < 60 {
			from := random.IntN(len(moves))
			if position := tree.branches[from].position; !position.Outcome().Over {
				move := position.Legal()[random.IntN(len(position.Legal()))]
				tree.Add(from, move)
				before, moves = append(before, position), append(moves, move)
			}
		}
		_ = tree.Recall(t.Context(), newMemory())
		// Among three, a value that hangs on another's free choice is never proved.
		if searches := deepen(t, tree, searcher); searches != len(tree.open()) && rules.Seats() == 2 {
			t.Errorf("%s: %d searches of %d positions that are soon proved", spec, searches, len(tree.open()))
		}
		count := 0
		for number, value := range tree.Values() {
			want, _ := searcher.Analyze(t.Context(), before[number], engine.Limits{Moves: engine.Only(moves[number])}, nil)
			if count++; value.Score != want.Lines[0].Score {
				t.Errorf("%s at %s: got %+v, want %+v", moves[number], before[number], value.Score, want.Lines[0].Score)
			}
		}
		if count != len(moves)-1 {
			t.Errorf("%s: %d of %d moves have values", spec, count, len(moves)-1)
		}
	}
}

// counting stands for a search that uses all its nodes.
type counting struct{ engine.Engine }

func (counting) Analyze(ctx context.Context, position game.Position, limits engine.Limits, _ func(engine.Analysis)) (found engine.Analysis, _ error) {
	for _, move := range position.Legal()[:min(limits.Lines, len(position.Legal()))] {
		found.Lines = append(found.Lines, line(move, 0))
	}
	if ctx.Err() == nil {
		found.Nodes, found.Depth = limits.Nodes-1, int(limits.Nodes)
	}
	return found, nil
}

func TestDeepeningGoesOnWhereItStopped(t *testing.T) {
	memory, root := newMemory(), spectest.After(t, "othello", "")
	tree := treeOf(t, memory, root, "f5 d6", "e6 f4 c3")
	stopped, stop := context.WithCancel(t.Context())
	stop()
	ctx := t.Context()
	for task := range tree.Tasks(time.Hour) {
		if err := task.Run(ctx, counting{}); !errors.Is(err, ctx.Err()) {
			t.Errorf("got %v, want %v", err, ctx.Err())
		}
		ctx = stopped
	}
	tree = treeOf(t, memory, root, "f5 d6", "e6 f4 c3")
	if got, want := tree.Progress(time.Hour), (Progress{Round: 1, Rounds: 3, Done: 1, Total: 4}); got != want {
		t.Errorf("got %+v, want %+v", got, want)
	}
	if searches := deepen(t, tree, counting{}); searches != 3*4-1 {
		t.Errorf("%d searches were left", searches)
	}
	// A new move needs its own searches, and one more line before it.
	if searches := deepen(t, treeOf(t, memory, root, "f5 d6", "e6 f4 c3", "f5 f6"), counting{}); searches != 3*2 {
		t.Errorf("%d searches for one more move", searches)
	}

	full := errors.New("full")
	memory.Store.(*shelf).err = full
	for task := range treeOf(t, memory, root, "f5 f4").Tasks(time.Hour) {
		if err := task.Run(t.Context(), counting{}); !errors.Is(err, full) {
			t.Errorf("with a full store: %v", err)
		}
	}
}

func BenchmarkValues(b *testing.B) {
	random, memory := rand.New(rand.NewPCG(1, 1)), newMemory()
	tree := treeOf(b, memory, spectest.After(b, "renju", "h8"))
	var froms []int
	var moves []game.Move
	for len(moves) < 2000 {
		from := random.IntN(len(tree.branches))
		if legal := tree.branches[from].position.Legal(); len(legal) > 0 {
			froms, moves = append(froms, from), append(moves, legal[random.IntN(len(legal))])
			tree.Add(from, moves[len(moves)-1])
		}
	}
	for task := range tree.Tasks(time.Hour) {
		_ = task.Run(b.Context(), counting{})
	}
	for b.Loop() {
		tree := NewTree(tree.branches[0].position)
		for index, move := range moves {
			tree.Add(froms[index], move)
		}
		_ = tree.Recall(b.Context(), memory)
		for range tree.Values() {
			continue
		}
	}
}

package tui

import (
	"context"
	"slices"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/base/notation"
	"github.com/parlor-games/parlor/internal/formats/record"
	"github.com/parlor-games/parlor/internal/study/study"
	"github.com/parlor-games/parlor/internal/ui/tui/paint"
)

// twinFinder points out the transpositions and symmetric copies in the tree of an analysis board.
type twinFinder struct {
	screen *analysisScreen
	// groups has the twins of each node that has some, the node itself included. They are numbered as in shape.
	groups  map[*record.Node][]study.Twin
	shape   *shape
	callOff context.CancelFunc
}

// find takes in a change of the tree.
func (f *twinFinder) find() {
	if f.callOff != nil {
		f.callOff()
	}
	screen := f.screen
	ctx, callOff := context.WithCancel(screen.ctx)
	asked, lines := screen.shape, screen.tree.Root.Line()
	f.callOff = callOff
	screen.running.Go(func() {
		copied := study.Tree{Start: asked.start, Root: &record.Node{}}
		copied.Root.Add(lines)
		found, _ := copied.Twins(ctx) // It fails only once it is called off.
		screen.post(func() {
			if ctx.Err() == nil {
				f.show(asked, found)
			}
		})
	})
}

func (f *twinFinder) show(of *shape, found [][]study.Twin) {
	f.shape, f.groups = of, map[*record.Node][]study.Twin{}
	for _, group := range found {
		for _, twin := range group {
			f.groups[of.nodeOf(twin.Node)] = group
		}
	}
}

// meets reports whether lines come together at a move. They stay twins after it, so only the meeting is marked.
func (f *twinFinder) meets(path []game.Move) bool {
	before := f.screen.tree.Root.At(path[:len(path)-1])
	return len(f.groups[before.After(path[len(path)-1])]) > max(len(f.groups[before]), 1)
}

// next is the twin after the move in hand, and whether its board is turned or mirrored.
func (f *twinFinder) next() (path []game.Move, turned, found bool) {
	node := f.screen.node()
	group := f.groups[node]
	own := slices.IndexFunc(group, func(twin study.Twin) bool { return f.shape.nodeOf(twin.Node) == node })
	if own < 0 {
		return nil, false, false
	}
	other := group[around(own+1, len(group))]
	return f.shape.pathOf(other.Node), other.Copy != group[own].Copy, true
}

func (f *twinFinder) key() action {
	path, _, found := f.next()
	return on("=", "tree.key.twin", func() { f.screen.goTo(path) }).when(found)
}

func (f *twinFinder) told() []paint.Passage {
	path, turned, found := f.next()
	if !found {
		return nil
	}
	id := "tree.same"
	if turned {
		id = "tree.turned"
	}
	return []paint.Passage{f.screen.muted(f.screen.say(id, "Moves", notation.List(path)))}
}

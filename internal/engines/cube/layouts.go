package cube

import (
	"cmp"
	"context"
	"math/bits"
	"sync"
	"sync/atomic"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/base/symmetry"
	"github.com/parlor-games/parlor/internal/core/engine"
	"github.com/parlor-games/parlor/internal/core/words"
)

// class is a layout that stands for all its symmetric copies.
type class struct {
	neutrals set
	copies   int
	value    value
}

const (
	standardNeutrals = 9
	// batchLength classes go to a thread at a time. Neighbours in the list
	// differ little, so the killers of one serve the next.
	batchLength = 128
)

// EveryLayout solves all layouts of nine neutrals, one of each class of
// symmetric copies. Progress, if not nil, hears how many classes are done, from
// one goroutine at a time. If the context ends first, the error is the context's.
func EveryLayout(ctx context.Context, rules game.Rules, threads int, progress func(done, total int)) (engine.Layouts, error) {
	if rules.Spec() != "cube" {
		return engine.Layouts{}, words.Refusal("search.layouts.only-cube")
	}
	return solveLayouts(ctx, standardNeutrals, threads, progress)
}

func solveLayouts(ctx context.Context, neutrals, threads int, progress func(done, total int)) (engine.Layouts, error) {
	classes := listClasses(neutrals)
	var (
		workers   sync.WaitGroup
		claimed   atomic.Int64
		reporting sync.Mutex
		done      int
	)
	for range max(min(threads, len(classes)/batchLength), 1) {
		workers.Go(func() {
			s := newSolver(maxBoundsBytes)
			s.start(engine.NewBudget(ctx, engine.Limits{}, 0))
			for {
				from := min(int(claimed.Add(batchLength))-batchLength, len(classes))
				batch := classes[from:min(from+batchLength, len(classes))]
				if len(batch) == 0 || !s.solveClasses(batch) {
					return
				}
				reporting.Lock()
				if done += len(batch); progress != nil {
					progress(done, len(classes))
				}
				reporting.Unlock()
			}
		})
	}
	workers.Wait()
	if err := ctx.Err(); err != nil {
		return engine.Layouts{}, err
	}
	return tally(classes), nil
}

// solveClasses reports whether it finished.
func (s *solver) solveClasses(classes []class) bool {
	for index := range classes {
		classes[index].value = s.value(board{third: classes[index].neutrals}, never)
	}
	return !s.stopped
}

func tally(classes []class) engine.Layouts {
	layouts := engine.Layouts{Classes: len(classes), Wins: map[int]int{}, Losses: map[int]int{}}
	longest := value(1)
	for _, c := range classes {
		layouts.Layouts += c.copies
		switch cmp.Compare(c.value, 0) {
		case 1:
			layouts.Wins[int(c.value)] += c.copies
		case -1:
			layouts.Losses[int(-c.value)] += c.copies
		default:
			layouts.Draws += c.copies
		}
		if c.value > longest {
			longest, layouts.Longest = c.value, nil
		}
		if c.value == longest {
			layouts.Longest = append(layouts.Longest, uint32(c.neutrals))
		}
	}
	return layouts
}

// listClasses finds the layouts of one or more neutrals that are the least
// among their symmetric copies.
func listClasses(neutrals int) []class {
	turns := newTurnTables()
	var classes []class
	for layout := set(1)<<neutrals - 1; layout <= allCells; layout = nextLayout(layout) {
		if copies := turns.copies(layout); copies > 0 {
			classes = append(classes, class{neutrals: layout, copies: copies})
		}
	}
	return classes
}

// nextLayout is the next greater set of as many cells (Gosper's method).
func nextLayout(layout set) set {
	carried := layout + layout&-layout
	return carried | (layout^carried)>>(2+bits.TrailingZeros32(uint32(layout)))
}

// turnTables holds, for each symmetry, the image of every set within one layer.
type turnTables [][3][layerSets]set

func newTurnTables() turnTables {
	symmetries := symmetry.All(game.Board{Columns: 3, Rows: 3, Layers: 3})
	tables := make(turnTables, len(symmetries))
	for index, turn := range symmetries {
		for layer := range tables[index] {
			images := &tables[index][layer]
			for cells := set(1); cells < layerSets; cells++ {
				images[cells] = images[cells&(cells-1)] | 1<<turn.Cell(layer*layerCells+cells.first())
			}
		}
	}
	return tables
}

// copies is the size of a layout's class, or 0 if one of its copies is less.
func (t turnTables) copies(layout set) int {
	unchanged := 0
	for index := range t {
		switch image := t[index][0][layout%layerSets] | t[index][1][layout>>9%layerSets] | t[index][2][layout>>18%layerSets]; {
		case image < layout:
			return 0
		case image == layout:
			unchanged++
		}
	}
	return len(t) / unchanged
}

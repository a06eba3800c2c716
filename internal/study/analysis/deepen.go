package analysis

import (
	"cmp"
	"context"
	"errors"
	"iter"
	"slices"
	"time"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/core/engine"
	"github.com/parlor-games/parlor/internal/engines"
)

// rounds are the nodes of each round's searches, in those of a review's first look. The whole
// tree has values soon, and the earlier rounds add little to the cost of the last.
var rounds = [...]int64{2, 16, 128}

const (
	// maxLines bounds a search where a tree has very many moves from one position.
	maxLines = 64
	// The values are shown after a span of searching, which is some ten times what it costs to read them.
	minSpan, spanPerPosition = time.Second, 250 * time.Microsecond
)

// Progress is how far a tree has been deepened.
type Progress struct {
	// Round counts from 1. Each searches every position for longer.
	Round  int `json:"round"`
	Rounds int `json:"rounds"`
	// Done and Total count this round's positions.
	Done     int  `json:"done"`
	Total    int  `json:"total"`
	Finished bool `json:"finished"`
}

// Task is one search that a tree still lacks.
type Task struct {
	Position game.Position

	node   *node
	memory Memory
	limits engine.Limits
}

// Progress tells of the first round that is not finished, if no search may take longer than maxTime.
func (t *Tree) Progress(maxTime time.Duration) Progress {
	round, tasks := t.pending(maxTime)
	total := len(t.open())
	return Progress{Round: round + 1, Rounds: len(rounds), Done: total - len(tasks), Total: total, Finished: len(tasks) == 0}
}

// Tasks gives searches that the same round lacks, until it is time to show the values.
// Later positions come first, so that values are backed up as they arrive.
func (t *Tree) Tasks(maxTime time.Duration) iter.Seq[Task] {
	return func(yield func(Task) bool) {
		_, tasks := t.pending(maxTime)
		began, span := time.Now(), max(minSpan, time.Duration(len(t.nodes))*spanPerPosition)
		for _, task := range tasks {
			if !yield(task) || time.Since(began) >= span {
				return
			}
		}
	}
}

func (t *Tree) pending(maxTime time.Duration) (round int, tasks []Task) {
	unit, open := engines.Of(t.nodes[0].position.Rules()).ReviewNodes, t.open()
	for round = range rounds {
		for _, each := range slices.Backward(open) {
			if limits := (engine.Limits{Time: maxTime, Nodes: rounds[round] * unit, Lines: each.lines()}); !each.known.answer(limits) {
				tasks = append(tasks, Task{each.position, each, t.memory, limits})
			}
		}
		if len(tasks) > 0 {
			break
		}
	}
	return round, tasks
}

// lines is how many must be searched to be sure of the best move that the tree lacks.
// Without that, a line that turns out badly would seem to lose the whole position.
func (n *node) lines() int {
	switch {
	case len(n.next) == 0:
		return 1
	case n.position.Rules().Seats() > 2:
		// The next player's value does not tell what a move is worth to its own.
		return maxLines
	case !n.form.IsSymmetric():
		return min(len(n.next)+1, maxLines)
	}
	lines := 1
	for _, move := range n.position.Legal() {
		if n.next[n.form.Move(move)] != nil {
			lines++
		}
	}
	return min(lines, maxLines)
}

// Run searches, and remembers what it has found, in the tree too. If it is cut short, it gives the context's error.
func (t Task) Run(ctx context.Context, searcher engine.Engine) error {
	search := Search{memory: t.memory, position: t.Position, form: t.node.form, key: t.node.key, limits: t.limits, known: t.node.known}
	found, err := search.search(ctx, searcher, func(engine.Analysis) {})
	if err != nil {
		return err
	}
	// Where the time for a search is up, another try would get no further.
	if errors.Is(ctx.Err(), context.DeadlineExceeded) {
		ctx = context.WithoutCancel(ctx)
	}
	err = search.save(ctx, found, true)
	if t.node.known = search.known; search.Needless() {
		return err
	}
	return cmp.Or(err, ctx.Err())
}

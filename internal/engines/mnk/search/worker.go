package search

import (
	"github.com/parlor-games/parlor/game/mnk"
	"github.com/parlor-games/parlor/internal/engines/mnk/board"
	"github.com/parlor-games/parlor/internal/engines/mnk/table"
)

const (
	// MaxDepth is the deepest iteration, and maxPlies the longest line.
	MaxDepth = 60
	maxPlies = 96
	// pollInterval is short because a node takes long where k is great.
	pollInterval = 64
)

// worker is one thread of the search, with all the memory that it needs.
type worker struct {
	board     *board.Board
	evaluator evaluator
	table     *table.Table
	stack     [maxPlies + 2]frame
	// ranks is room for the evaluator to answer in.
	ranks []int32
	// history scores moves by how often they refuted in this search, apart for threats and quiet moves.
	history [2][2][board.Cells]int16
	leaves  leafCache

	// The rest belongs to the current search.
	job     *job
	salt    uint64
	fours   int
	nodes   int64
	stopped bool
	roots   []root
}

// frame is one ply's share of a worker's memory.
type frame struct {
	moves, tried []board.Cell
	list         []ranked
	// line is the best play from here; move is the one being tried.
	line         []board.Cell
	move, killer board.Cell
}

func newWorker(rules *mnk.Rules, model Model, shared *table.Table) *worker {
	size := rules.Board().Size()
	w := &worker{board: board.New(rules, model.Tables), table: shared, ranks: make([]int32, size)}
	w.evaluator = model.evaluatorOf(rules, w.board)
	for ply := range w.stack {
		w.stack[ply] = frame{
			moves: make([]board.Cell, 0, size), tried: make([]board.Cell, 0, size),
			list: make([]ranked, 0, size), line: make([]board.Cell, 0, maxPlies+1),
		}
	}
	return w
}

func (w *worker) begin(job *job) {
	w.evaluator.Set(job.Position)
	w.job, w.fours, w.nodes, w.stopped = job, min(job.Fours, leafFours), 0, false
	// A search that sees less must not borrow from one that saw more.
	w.salt = board.Key(1<<40 + uint64(job.Fours))
	clear(w.history[:])
	for ply := range w.stack {
		w.stack[ply].killer = board.NoCell
	}
}

func (w *worker) play(move board.Cell, ply int) {
	w.stack[ply].move = move
	w.board.Play(move)
	w.countNode()
}

func (w *worker) countNode() {
	if w.nodes++; w.nodes%pollInterval == 0 && w.job.spend(pollInterval) {
		w.stopped = true
	}
}

// extendLine makes a move, and the line after it, the best line of a ply.
func (w *worker) extendLine(move board.Cell, ply int) {
	w.stack[ply].line = append(append(w.stack[ply].line[:0], move), w.stack[ply+1].line...)
}

// Package proof proves wins on the in-a-row engine's board. It estimates
// nothing: a defence is left out only where the board shows that it loses.
package proof

import (
	"math/bits"

	"github.com/parlor-games/parlor/internal/engines/mnk/board"
	"github.com/parlor-games/parlor/internal/engines/mnk/table"
)

// Method says which moves the attacker may use.
type Method uint8

const (
	// AnyMoves is every legal move.
	AnyMoves Method = iota
	// Fours is only the moves that threaten to complete a line.
	Fours
	// byThreats is the moves that threaten a win by fours.
	byThreats
)

// Unlimited is more moves than one side makes in any game.
const Unlimited = board.MaxCells

// pollInterval is short because a node takes long where k is great.
const pollInterval = 64

// Prover answers questions about the position on its board, and leaves the
// position as it found it.
type Prover struct {
	board *board.Board
	table *table.Table
	// moves and children are stacks: each node's list lies above its parent's.
	moves    []board.Cell
	children []child

	nodes   int64
	stop    func(nodes int64) bool
	stopped bool
}

// New makes a prover that works on a board and remembers in a table.
func New(position *board.Board, memory *table.Table) *Prover {
	const defaultStack = 4096
	return &Prover{board: position, table: memory, moves: make([]board.Cell, 0, defaultStack), children: make([]child, 0, defaultStack)}
}

// Begin starts a new count of nodes. From now on, the prover gives up as soon
// as stop says so.
func (p *Prover) Begin(stop func(nodes int64) bool) {
	p.nodes, p.stop, p.stopped = 0, stop, false
}

// Nodes is the number of moves made since Begin.
func (p *Prover) Nodes() int64 { return p.nodes }

// Stopped reports whether the prover gave up. A win that it has found holds
// even so, but finding none then means nothing.
func (p *Prover) Stopped() bool { return p.stopped }

func (p *Prover) play(cell board.Cell) {
	p.board.Play(cell)
	if p.nodes++; p.nodes%pollInterval == 0 && p.stop(p.nodes) {
		p.stopped = true
	}
}

// release drops the moves that were pushed since the stack had this height.
func (p *Prover) release(height int) { p.moves = p.moves[:height] }

// salt keeps a method's entries apart from all others in the table.
func salt(method Method) uint64 { return board.Key(1<<32 + uint64(method)) }

// effortSince grades the work since a count of nodes, for the table.
func (p *Prover) effortSince(nodes int64) uint8 { return uint8(2 * bits.Len64(uint64(p.nodes-nodes))) }

package cube

import (
	"math/bits"

	"github.com/parlor-games/parlor/game"
)

// set holds cell x+3y+9z in the bit of that number.
type set uint32

const (
	cellCount      = 27
	layerCells     = 9
	layerSets      = 1 << layerCells
	allCells   set = 1<<cellCount - 1
	centre     set = 1 << 13
)

func (s set) count() int { return bits.OnesCount32(uint32(s)) }

// first is the lowest cell of a set that is not empty.
func (s set) first() int { return bits.TrailingZeros32(uint32(s)) }

// shift moves every cell on by a step, which may be negative.
func (s set) shift(step int) set { return set(bits.RotateLeft32(uint32(s), step)) }

// board is a position as the side to move sees it. The next marbles belong to
// the seat that follows. The third are the remaining seat's, or the neutrals.
type board struct {
	mover, next, third set
}

func newBoard(position game.Position) board {
	var marbles [4]set
	for cell, piece := range position.Cells() {
		marbles[piece] |= 1 << cell
	}
	mover := position.Turn()
	next := mover.Next(position.Rules().Seats())
	const pieceTotal = 1 + 2 + 3
	return board{marbles[mover], marbles[next], marbles[pieceTotal-mover-next]}
}

func (b board) empty() set { return allCells &^ (b.mover | b.next | b.third) }

// key tells any two boards apart in its low 54 bits.
func (b board) key() uint64 { return uint64(b.mover|b.third)<<cellCount | uint64(b.next|b.third) }

// push makes a legal move without passing the turn on.
func (b board) push(m move) board {
	lane := &lanes[m&63]
	taken := b.mover | b.next | b.third
	moving := lane.entry & taken
	moving |= moving.shift(lane.step) & taken
	return board{
		mover: b.mover&^moving | (b.mover & moving).shift(lane.step) | lane.entry,
		next:  b.next&^moving | (b.next & moving).shift(lane.step),
		third: b.third&^moving | (b.third & moving).shift(lane.step),
	}
}

// swap passes the turn on between two seats.
func (b board) swap() board { return board{b.next, b.mover, b.third} }

// rotate passes the turn on among three seats.
func (b board) rotate() board { return board{b.next, b.third, b.mover} }

package cube

import (
	"math/bits"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/base/notation"
)

// move numbers the 54 moves. Moves m and m+32 push the same lane from its two ends.
type move uint8

// moveSet holds move m in bit m.
type moveSet uint64

// first is the lowest move of a set that is not empty.
func (s moveSet) first() move { return move(bits.TrailingZeros64(uint64(s))) }

func (s moveSet) has(m move) bool { return s>>m&1 != 0 }

func (s moveSet) count() int { return bits.OnesCount64(uint64(s)) }

// prefer is m if the set has it, and else the set's first.
func (s moveSet) prefer(m move) move {
	if s.has(m) {
		return m
	}
	return s.first()
}

// reversed pushes the same lanes from their other ends.
func (s moveSet) reversed() moveSet { return moveSet(bits.RotateLeft64(uint64(s), 32)) }

// lane is where a move enters, and the distance in cells by which it pushes.
type lane struct {
	entry set
	step  int
}

// laneCells holds the moves whose lanes have their first or second cell in some set.
type laneCells struct {
	first, second moveSet
}

// The tables of moves are filled by prepareTables.
var (
	lanes     [64]lane
	moveNames [64]game.Move
	// legalOrder lists the moves as the rules do.
	legalOrder [notation.CubeMoveCount]move
	// placings holds one move for each outer cell.
	placings moveSet
	// crosses holds the cells of the three lanes through each cell.
	crosses [32]set
	// layerLanes holds the laneCells of every set within one layer.
	layerLanes [3][layerSets]laneCells
)

func prepareMoves() {
	numbers := map[notation.Lane]move{}
	var entered set
	for index, known := range notation.CubeMoves {
		cells := known.Lane
		m, paired := numbers[notation.Lane{cells[2], cells[1], cells[0]}]
		if paired {
			m += 32
		} else {
			m = move(len(numbers))
			numbers[cells] = m
		}
		lanes[m] = lane{entry: 1 << cells[0], step: cells[1] - cells[0]}
		moveNames[m], legalOrder[index] = known.Move, m
		if entered&lanes[m].entry == 0 {
			placings |= 1 << m
		}
		entered |= lanes[m].entry
		indexLane(m, cells)
	}
}

func indexLane(m move, cells notation.Lane) {
	for _, cell := range cells {
		crosses[cell] |= 1<<cells[0] | 1<<cells[1] | 1<<cells[2]
	}
	for layer := range layerSets {
		layerLanes[cells[0]/layerCells][layer].first |= moveSet(layer>>(cells[0]%layerCells)&1) << m
		layerLanes[cells[1]/layerCells][layer].second |= moveSet(layer>>(cells[1]%layerCells)&1) << m
	}
}

func lanesOf(cells set) (first, second moveSet) {
	top, middle, bottom := &layerLanes[0][cells%layerSets], &layerLanes[1][cells>>9%layerSets], &layerLanes[2][cells>>18%layerSets]
	return top.first | middle.first | bottom.first, top.second | middle.second | bottom.second
}

// legal holds every move whose lane is not full.
func (b board) legal() moveSet {
	first, second := lanesOf(b.empty())
	return first | second | first.reversed()
}

// distinct leaves out legal moves that lead to the same board as another. On
// an empty cell the direction makes no difference, and to push one's own marble
// onto an empty outer cell is the same as to put a new one there.
func (b board) distinct() moveSet {
	empty := b.empty()
	first, second := lanesOf(empty)
	pushes := (second | first.reversed()) &^ first
	own, _ := lanesOf(b.mover)
	_, ontoOuterCell := lanesOf(empty &^ centre)
	return first&placings | pushes&^(own&ontoOuterCell)
}

// shifting holds the moves that would shift a marble of the next seat, if legal.
func (b board) shifting() moveSet {
	first, second := lanesOf(b.next)
	emptyFirst, _ := lanesOf(b.empty())
	return first | second&^emptyFirst
}

// filling holds the moves after which one of the cells is no longer empty.
func (b board) filling(cells set) moveSet {
	empty := b.empty()
	first, second := lanesOf(cells & empty)
	emptyFirst, emptySecond := lanesOf(empty)
	return first | (second|first.reversed()&^emptySecond)&^emptyFirst
}

// closing holds the moves that fill a cell in a lane through every one of the
// threatened cells. Without shifting a marble of the line, only these can stop it.
func (b board) closing(threatened set) moveSet {
	cells := allCells
	for ; threatened != 0; threatened &= threatened - 1 {
		cells &= crosses[threatened.first()&31]
	}
	return b.filling(cells)
}

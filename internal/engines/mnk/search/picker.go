package search

import (
	"slices"

	"github.com/parlor-games/parlor/internal/engines/mnk/board"
)

// picker hands out a node's moves, likeliest first, and ranks them only when it must.
type picker struct {
	moves []board.Cell
	// waiting holds what is left of the present stage, and unlikely what is kept for a later one.
	waiting, unlikely []ranked
	next              stage
}

type stage uint8

// Only a proof needs the stages after the likely moves.
const (
	rememberedMove stage = iota
	likelyMoves
	unlikelyMoves
	farCells
)

// pick gives the next move to try, if any is left.
func (w *worker) pick(p *picker, here *node, proving bool) (_ ranked, found bool) {
	for {
		for len(p.waiting) > 0 {
			best := pickBest(p.waiting)
			if p.waiting = p.waiting[1:]; best.move() != here.remembered {
				return best, true
			}
		}
		now := p.next
		switch p.next++; {
		// The table's move mostly settles a node, and then the others need no ranks.
		case now == rememberedMove && here.remembered != board.NoCell && slices.Contains(p.moves, here.remembered):
			return newRanked(here.remembered, 0), true
		case now == rememberedMove:
			here.remembered = board.NoCell
		case now == likelyMoves:
			if len(p.moves) > 0 {
				p.waiting, p.unlikely = w.rank(p.moves, here)
			}
		case now == unlikelyMoves && proving:
			p.waiting = p.unlikely
		case now == farCells && proving && !here.threatened:
			p.waiting = w.stack[here.ply].list[:0]
			for _, move := range w.board.AppendOthers(p.moves[len(p.moves):], p.moves) {
				p.waiting = append(p.waiting, newRanked(move, farSurprise))
			}
		default:
			return 0, false
		}
	}
}

// pickBest swaps the likeliest move to the front and returns it. Most nodes try only a few.
func pickBest(list []ranked) ranked {
	best, lowest := 0, list[0]
	for index, next := range list {
		if next < lowest {
			best, lowest = index, next
		}
	}
	list[0], list[best] = lowest, list[0]
	return lowest
}

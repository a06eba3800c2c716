package search

import "github.com/parlor-games/parlor/internal/engine/mnk/board"

const (
	rememberedBonus = 1 << 16
	killerBonus     = 120
	answerBonus     = 80
	// History runs to mostHistory either way, and counts for a share of that.
	mostHistory  = 1 << 12
	historyShare = 32
)

// ranked is a move under its rank, so that one comparison orders two.
type ranked int32

func (r ranked) move() board.Cell { return board.Cell(r & (board.Cells - 1)) }

func (r ranked) rank() int { return int(r) / board.Cells }

// experience is what a thread has learned about moves in this search.
type experience struct {
	// history scores moves by how often they refuted, apart for threats and quiet moves.
	history [2][2][board.Cells]int16
	// answers holds the move that last refuted each of the opponent's.
	answers [2][board.Cells]board.Cell
}

func (w *worker) historyOf(move board.Cell) *int16 {
	side, kind := w.board.Turn(), 0
	if w.board.Threat(side, move) >= board.MakesOpenThree {
		kind = 1
	}
	return &w.history[side&1][kind][move%board.Cells]
}

func (w *worker) rankOf(move board.Cell) int {
	return w.board.Promise(move) + int(*w.historyOf(move))/historyShare
}

// rank appends moves to a node's list, with their ranks.
func (w *worker) rank(list []ranked, moves []board.Cell, remembered board.Cell, ply int) []ranked {
	killer, answer := w.stack[ply].killer, w.answers[w.board.Turn()][w.stack[ply-1].move]
	for _, move := range moves {
		rank := w.rankOf(move)
		switch move {
		case remembered:
			rank += rememberedBonus
		case killer:
			rank += killerBonus
		case answer:
			rank += answerBonus
		}
		list = append(list, ranked(rank*board.Cells+int(move)))
	}
	return list
}

// pickBest swaps the best move to the front and returns it. Most nodes try only a few.
func pickBest(list []ranked) board.Cell {
	best := 0
	for index, next := range list {
		if next > list[best] {
			best = index
		}
	}
	list[0], list[best] = list[best], list[0]
	return list[0].move()
}

// learn rewards the last of the moves tried, which refuted, at the cost of the others.
func (w *worker) learn(tried []ranked, depth, ply int) {
	best := tried[len(tried)-1].move()
	w.stack[ply].killer = best
	w.answers[w.board.Turn()][w.stack[ply-1].move] = best
	bonus := min(depth*depth+4*depth, mostHistory/4)
	nudge(w.historyOf(best), bonus)
	for _, failed := range tried[:len(tried)-1] {
		nudge(w.historyOf(failed.move()), -bonus)
	}
}

// nudge moves a score less the nearer it is to its limit.
func nudge(score *int16, bonus int) {
	*score += int16(bonus - int(*score)*max(bonus, -bonus)/mostHistory)
}

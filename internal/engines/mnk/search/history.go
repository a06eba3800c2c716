package search

import "github.com/parlor-games/parlor/internal/engines/mnk/board"

const (
	// A move's history lies within maxHistory either way, and changes by at most maxHistoryBonus at a time.
	maxHistory      = 1 << 12
	maxHistoryBonus = maxHistory / 4
	// So much history counts as one unit of rank.
	historyPerRank = 32
)

func (w *worker) historyOf(move board.Cell) *int16 {
	side, kind := w.board.Turn(), 0
	if w.board.Threat(side, move) >= board.MakesOpenThree {
		kind = 1
	}
	return &w.history[side&1][kind][move%board.Cells]
}

// learn rewards the last of the moves tried, which refuted, at the cost of the others.
func (w *worker) learn(tried []board.Cell, depth, ply int) {
	best := tried[len(tried)-1]
	w.stack[ply].killer = best
	bonus := min(depth*depth/onePly+depth, maxHistoryBonus)
	nudge(w.historyOf(best), bonus)
	for _, failed := range tried[:len(tried)-1] {
		nudge(w.historyOf(failed), -bonus)
	}
}

// nudge moves a score less the nearer it is to its limit.
func nudge(score *int16, bonus int) {
	*score += int16(bonus - int(*score)*max(bonus, -bonus)/maxHistory)
}

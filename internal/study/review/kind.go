package review

import (
	"strings"

	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/engines"
)

// Kind is a kind of mistake. Kinds are stored, and a family adds its own by its faults.
type Kind string

// Name is a label for lists: "Missing a forced win".
func (k Kind) Name() words.Message { return words.New("review.kind." + string(k)) }

// KindOf is the most telling reason for a move's verdict. It is empty for a sound move.
func (r Review) KindOf(move Move) Kind {
	switch {
	case move.Verdict == Sound:
		return ""
	case move.missedWin() > 0:
		return "misses"
	case move.allowedWin() > 0:
		return "allows"
	}
	for _, fault := range engines.Of(r.rules()).Faults(r.Positions[move.Ply], move.Played, move.Best) {
		if kind, _, _ := strings.Cut(strings.TrimPrefix(fault.ID, "review."), "."); words.Has(Kind(kind).Name().ID) {
			return Kind(kind)
		}
	}
	switch {
	case move.Proved() && move.Best.Score.Result() != move.Played.Score.Result():
		return "result"
	case move.Proved():
		return "discs"
	}
	return "judgement"
}

// Cost is what a move lost: discs where the game counts them, and else percentage
// points of its player's chances. It does not count where [Summary] leaves the move out.
func (m Move) Cost() (cost float64, counts bool) {
	if m.margins {
		return m.DiscsLost()
	}
	return max(100*m.loss(), 0), m.Skipped == "" && !m.alreadyLost()
}

package review

import "github.com/parlor-games/parlor/internal/core/engine"

// Verdict is how bad a move was.
type Verdict string

// The verdicts, from the mildest.
const (
	Sound      Verdict = ""
	Inaccuracy Verdict = "inaccuracy"
	Mistake    Verdict = "mistake"
	Blunder    Verdict = "blunder"
)

// The shares of the point that a move must lose to earn each verdict.
const (
	inaccuracyLoss = 0.1
	mistakeLoss    = 0.2
	blunderLoss    = 0.35
)

// likelyWin is the share of the point from which an estimate is taken for a win.
const likelyWin = 0.8

// inaccurateDiscs is the loss of discs that is worth a remark even though the result stays.
const inaccurateDiscs = 6

// Proved reports whether the values of both the move and the best one are proved.
func (m Move) Proved() bool { return m.Played.Score.Exact && m.Best.Score.Exact }

// loss is the share of the point that the move gave away.
func (m Move) loss() float64 { return m.Best.Score.WinShare - m.Played.Score.WinShare }

// losesSoon reports a move that ends a game which the best one, however bleak, keeps open.
func (m Move) losesSoon() bool {
	const soonPlies = 4
	return m.Played.Score.Result() == engine.Loss && !m.Best.Score.Exact && m.Played.Score.Plies > 0 && m.Played.Score.Plies <= soonPlies
}

// discsLost is 0 unless both values are exact scores of Reversi.
func (m Move) discsLost() int {
	if !m.Proved() || m.Best.Score.Plies > 0 || m.Played.Score.Plies > 0 {
		return 0
	}
	return int(m.Best.Score.Value - m.Played.Score.Value)
}

// against sets the move beside a line that an engine prefers, and gives the verdict.
func (m Move) against(best engine.Line) Move {
	if best.Move == m.Played.Move && best.Score.Exact {
		m.Played = best
	}
	if best.Move == m.Played.Move || best.Score.Value <= m.Played.Score.Value {
		best = m.Played
	}
	m.Best = best
	m.Verdict = m.verdict()
	return m
}

func (m Move) verdict() Verdict {
	switch loss := m.loss(); {
	case m.Proved() && m.Best.Score.Result() != m.Played.Score.Result():
		return Blunder
	case m.discsLost() >= inaccurateDiscs:
		return Inaccuracy
	case m.Proved():
		// The result stands, so this is at worst a slower win or a faster loss.
		return Sound
	case m.Best.Score.Result() == engine.Win && m.Played.Score.WinShare >= likelyWin:
		// This may well be a slower win that is too deep to prove.
		return Sound
	case loss >= blunderLoss:
		return Blunder
	case loss >= mistakeLoss || m.losesSoon():
		return Mistake
	case loss >= inaccuracyLoss:
		return Inaccuracy
	}
	return Sound
}

package review

import (
	"math"

	"github.com/parlor-games/parlor/internal/core/engine"
)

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

// losesOpenGame reports a move that is proved to lose, where the best one is not.
func (m Move) losesOpenGame() bool {
	return !m.margins && m.Played.Score.Result() == engine.Loss && !m.Best.Score.Exact
}

// losesBleakGame reports such a move where the best one may well lose too.
func (m Move) losesBleakGame() bool { return m.losesOpenGame() && m.loss() < blunderLoss }

// alreadyLost reports a position in which every move is proved to lose. Where discs are counted, moves still differ there.
func (m Move) alreadyLost() bool { return !m.margins && m.Best.Score.Result() == engine.Loss }

func (m Move) isBest() bool { return m.Played.Score.Value >= m.Best.Score.Value }

// DiscsLost is how much worse than the best a move is, to a tenth of a disc, in a game that counts them.
func (m Move) DiscsLost() (discs float64, counted bool) {
	if !m.margins || m.Skipped != "" {
		return 0, false
	}
	return math.Round(10*(m.Best.Score.Value-m.Played.Score.Value)) / 10, true
}

// weigh gives the verdict on a move beside a line that the engine prefers.
func weigh(played, best engine.Line, margins bool) Move {
	if best.Move == played.Move && best.Score.Exact {
		played = best
	}
	if best.Move == played.Move || best.Score.Value <= played.Score.Value {
		best = played
	}
	move := Move{Played: played, Best: best, margins: margins}
	move.Verdict = move.verdict()
	return move
}

// Grade is the verdict on a move's score, beside the best. Of proved results, only counts of discs have no length.
func Grade(score, best engine.Score) Verdict {
	if score.Value >= best.Value {
		return Sound
	}
	return Move{Played: engine.Line{Score: score}, Best: engine.Line{Score: best}, margins: score.Plies == 0 && best.Plies == 0}.verdict()
}

func (m Move) verdict() Verdict {
	discs, _ := m.DiscsLost()
	switch loss := m.loss(); {
	case m.Proved() && m.Best.Score.Result() != m.Played.Score.Result():
		return Blunder
	case m.Proved() && discs >= inaccurateDiscs:
		return Inaccuracy
	case m.Proved():
		// The result stands, so this is at worst a slower win or a faster loss.
		return Sound
	case m.Best.Score.Result() == engine.Win && m.Played.Score.WinShare >= likelyWin:
		// This may well be a slower win that is too deep to prove.
		return Sound
	case loss >= blunderLoss:
		return Blunder
	case loss >= mistakeLoss || m.losesOpenGame():
		return Mistake
	case loss >= inaccuracyLoss:
		return Inaccuracy
	}
	return Sound
}

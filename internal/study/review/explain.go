package review

import (
	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/core/engine"
	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/engines"
	"github.com/parlor-games/parlor/internal/formats/view"
)

// shownPlies is as much of an estimated line as a reader can follow.
const shownPlies = 8

// Heading names a move and its verdict.
func (r Review) Heading(move Move) words.Message {
	return words.New("review.heading."+string(move.Verdict), "Number", move.Ply+1, "Player", r.PlayerName(move.Seat), "Move", view.MoveName(move.Played.Move))
}

// Explain says what was wrong with a mistake, and what was better.
func (r Review) Explain(move Move) []words.Message {
	sentences := append(provedReasons(move), engines.Of(r.rules()).Faults(r.Positions[move.Ply], move.Played, move.Best)...)
	if !move.Proved() {
		sentences = append(sentences, words.New("review.falls", "Before", ScoreName(move.Best.Score), "After", ScoreName(move.Played.Score)))
	}
	return append(sentences, words.New("review.better", "Move", view.MoveName(move.Best.Move), "Line", view.LineName(Shown(move.Best))))
}

// Shown is the part of a line that is worth showing: all of a proved win, and the start of any other.
func Shown(line engine.Line) []game.Move {
	if line.Score.Plies > 0 {
		return line.PV
	}
	return line.PV[:min(len(line.PV), shownPlies)]
}

// ScoreName is a score that says whether it is proved or estimated.
func ScoreName(score engine.Score) words.Message {
	if score.Exact {
		return words.New("review.proved", "Score", score.Name())
	}
	return words.New("review.estimated", "Score", score.Name())
}

func provedReasons(move Move) (reasons []words.Message) {
	best, played := move.Best.Score, move.Played.Score
	if lost := move.discsLost(); lost > 0 {
		reasons = append(reasons, words.New("review.discs", "Count", lost))
	} else if moves := move.missedWin(); moves > 0 {
		reasons = append(reasons, words.New("review.misses", "Count", moves))
	}
	switch moves := move.allowedWin(); {
	case moves > 0:
		reasons = append(reasons, words.New("review.allows", "Count", moves, "Line", view.LineName(move.Played.PV[1:])))
	case played.Result() == engine.Loss && played.Plies == 1:
		reasons = append(reasons, words.New("review.completes"))
	case move.Proved() && best.Result() != played.Result():
		reasons = append(reasons, words.New("review.turns."+string(best.Result())+"-"+string(played.Result())))
	}
	return reasons
}

// missedWin is the mover's own moves to the win that the best move has and the played one lacks, or 0.
func (m Move) missedWin() int {
	if m.Best.Score.Result() != engine.Win || m.Played.Score.Result() == engine.Win {
		return 0
	}
	return movesIn(m.Best.Score.Plies, m.seats)
}

// allowedWin is the opponent's own moves to the win that the played move allows, or 0.
func (m Move) allowedWin() int {
	if m.Played.Score.Result() != engine.Loss || m.Best.Score.Result() == engine.Loss || m.Played.Score.Plies < 2 {
		return 0
	}
	return movesIn(m.Played.Score.Plies-1, m.seats)
}

// movesIn is how many of so many plies are made by the seat that makes the first.
func movesIn(plies, seats int) int { return (plies + seats - 1) / seats }

// Conclusion names the turning point, and sums up each player.
func (r Review) Conclusion() []words.Message {
	sentences := []words.Message{words.New("review.no-turning-point")}
	if move, found := r.TurningPoint(); found {
		sentences[0] = words.New("review.turning-point", "Number", move.Ply+1, "Player", r.PlayerName(move.Seat), "Move", view.MoveName(move.Played.Move))
	}
	for _, summary := range r.Summaries() {
		sentences = append(sentences, words.New("review.summary", "Player", r.PlayerName(summary.Seat), "Best", summary.Best, "Count", summary.Moves,
			"Faults", []words.Message{
				words.New("review.inaccuracies", "Count", summary.Inaccuracies),
				words.New("review.mistakes", "Count", summary.Mistakes),
				words.New("review.blunders", "Count", summary.Blunders),
			}))
	}
	return sentences
}

package review

import (
	"fmt"
	"math"
	"slices"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/core/clock"
	"github.com/parlor-games/parlor/internal/core/engine"
	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/engines"
	"github.com/parlor-games/parlor/internal/formats/view"
)

// shownPlies is as much of an estimated line as a reader can follow.
const shownPlies = 8

// Heading names a move and its verdict.
func (r Review) Heading(move Move) words.Message {
	return words.New("review.heading."+string(move.Verdict), "Number", move.Number, "Player", r.PlayerName(move.Seat), "Move", view.MoveName(move.Played.Move))
}

// Explain says how a move stands beside the best one: for a mistake, what was wrong and what was better.
func (r Review) Explain(move Move) []words.Message {
	best := []any{"Move", view.MoveName(move.Best.Move), "Line", view.LineName(Shown(move.Best))}
	switch discs, counted := move.DiscsLost(); {
	case move.Skipped == Passed:
		return nil
	case move.Skipped != "":
		return []words.Message{words.New("review.skipped." + string(move.Skipped))}
	case move.alreadyLost():
		return []words.Message{words.New("review.already-lost")}
	case move.Verdict != Sound:
	case move.isBest() || counted && discs == 0:
		return []words.Message{words.New("review.best")}
	default:
		return append(discReasons(move), words.New("review.preferred", best...))
	}
	faults := engines.Of(r.rules()).Faults(r.Positions[move.Ply], move.Played, move.Best)
	sentences := slices.Concat(discReasons(move), provedReasons(move), faults)
	if len(faults) == 0 && !move.Played.Score.Exact && len(move.Played.PV) > 1 && move.Played.PV[1] != game.Pass {
		sentences = append(sentences, words.New("review.reply", "Move", view.MoveName(move.Played.PV[1])))
	}
	if !move.Played.Score.Exact && !move.Best.Score.Exact {
		sentences = append(sentences, words.New("review.chances", "Before", percent(move.Best.Score), "After", percent(move.Played.Score)))
	}
	if move.losesBleakGame() {
		return append(sentences, words.New("review.bleak", best...))
	}
	return append(sentences, words.New("review.better", best...))
}

func percent(score engine.Score) int { return int(math.Round(100 * score.WinShare)) }

func discReasons(move Move) []words.Message {
	switch discs, _ := move.DiscsLost(); {
	case discs == 0:
		return nil
	case move.Proved():
		return []words.Message{words.New("review.discs", "Count", int(discs))}
	default:
		return []words.Message{words.New("review.estimated-discs", "Discs", fmt.Sprintf("%.1f", discs))}
	}
}

// LossText is a move's loss in discs, for a list: "-4" if it is proved, and "-1.5" if it is an estimate. It is empty in other games.
func (m Move) LossText() string {
	switch discs, counted := m.DiscsLost(); {
	case !counted:
		return ""
	case m.Proved():
		return fmt.Sprintf("%.0f", 0-discs)
	default:
		return fmt.Sprintf("%.1f", 0-discs)
	}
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
	if moves := move.missedWin(); moves > 0 {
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

// Conclusion names the turning point, sums up each player, and says what was not judged.
func (r Review) Conclusion() []words.Message {
	sentences := []words.Message{words.New("review.no-turning-point")}
	if move, found := r.TurningPoint(); found {
		sentences[0] = words.New("review.turning-point", "Number", move.Number, "Player", r.PlayerName(move.Seat), "Move", view.MoveName(move.Played.Move))
	} else if r.Hurried {
		sentences[0] = words.New("review.no-turning-point-found")
	}
	for _, summary := range r.Summaries() {
		sentences = append(sentences, words.New("review.summary", "Player", r.PlayerName(summary.Seat), "Best", summary.Best, "Count", summary.Moves-summary.Lost,
			"Faults", []words.Message{
				words.New("review.inaccuracies", "Count", summary.Inaccuracies),
				words.New("review.mistakes", "Count", summary.Mistakes),
				words.New("review.blunders", "Count", summary.Blunders),
			}))
	}
	return append(sentences, r.caveats()...)
}

// caveats account for the moves that the summaries leave out.
func (r Review) caveats() (sentences []words.Message) {
	for _, summary := range r.Summaries() {
		if summary.Lost > 0 {
			first := slices.IndexFunc(r.Moves, func(move Move) bool { return move.Seat == summary.Seat && move.Skipped == "" && move.alreadyLost() })
			sentences = append(sentences, words.New("review.lost", "Player", r.PlayerName(summary.Seat), "Count", summary.Lost, "Number", r.Moves[first].Number))
		}
	}
	skipped := map[Skip]int{}
	for _, move := range r.Moves {
		skipped[move.Skipped]++
	}
	if skipped[Given] > 0 {
		sentences = append(sentences, words.New("review.given", "Count", skipped[Given]))
	}
	if r.Hurried {
		sentences = append(sentences, words.New("review.hurried", "Time", clock.Short(r.Budget)))
	}
	if skipped[NoTime] > 0 {
		sentences = append(sentences, words.New("review.no-time", "Count", skipped[NoTime]))
	}
	return sentences
}

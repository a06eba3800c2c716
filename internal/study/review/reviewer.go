package review

import (
	"cmp"
	"context"
	"slices"
	"time"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/core/engine"
	"github.com/parlor-games/parlor/internal/engines"
)

// effort is how hard a search looks.
type effort struct {
	// times multiplies the engine's nodes for a review.
	times int64
	// solves is the slowest kind of position that is searched to its end instead.
	solves engine.Solving
}

var (
	firstLook = effort{1, engine.Quick}
	hintLook  = effort{3, engine.Quick}
	// No move is blamed without a second look, nor for losing a bleak position without a last one.
	secondLook = effort{3, engine.Slow}
	lastLook   = effort{10, engine.Slow}
)

// limits bound a search by nodes, except where the exact value is within reach.
func (e effort) limits(position game.Position) engine.Limits {
	own := engines.Of(position.Rules())
	if own.Solving(position) >= e.solves {
		return engine.Limits{}
	}
	return engine.Limits{Nodes: e.times * own.ReviewNodes}
}

// reviewer values the moves of one game with one engine, and shares a time among them.
type reviewer struct {
	ctx       context.Context
	engine    engine.Engine
	own       engine.Family
	end       time.Time
	movesLeft int
	// minTime is what a search needs to judge a move by, as far as that has shown.
	minTime time.Duration
	// hurried tells that time cut some search short, and shallow that it left one too small to judge the present move by.
	hurried, shallow bool
}

// lines are the best so many among some moves, or among all if only is empty.
func (r *reviewer) lines(position game.Position, look effort, count int, only engine.MoveSet) ([]engine.Line, error) {
	// Few positions are solved, and each may take long.
	const solvingShares = 4
	limits, shares := look.limits(position), max(r.movesLeft, 1)
	if limits.Nodes == 0 {
		shares = min(shares, solvingShares)
	}
	// Where time is too short for all moves, judging some is better than judging none.
	left := time.Until(r.end)
	limits.Lines, limits.Moves, limits.Time = count, only, max(left/time.Duration(shares), min(r.minTime, left), 1)
	analysis, err := r.engine.Analyze(r.ctx, position, limits, nil)
	if err := cmp.Or(r.ctx.Err(), err); err != nil {
		return nil, err
	}
	if analysis.Time >= limits.Time*9/10 && !analysis.Lines[len(analysis.Lines)-1].Score.Exact {
		r.hurried = true
		if analysis.Nodes < r.own.ReviewNodes/4 {
			r.shallow, r.minTime = true, max(r.minTime, limits.Time*3/2)
		}
	}
	return analysis.Lines, nil
}

// best is the best line for the side to move. A finished game has only a score.
func (r *reviewer) best(position game.Position, look effort, only engine.MoveSet) (engine.Line, error) {
	if position.Outcome().Over {
		return engine.Line{Score: engine.FinalScore(position)}, nil
	}
	lines, err := r.lines(position, look, 1, only)
	if err != nil {
		return engine.Line{}, err
	}
	return lines[0], nil
}

// move judges what was played, of which the later positions have told something.
// Its Best is also the value of the position, and is exact only if that is proved.
func (r *reviewer) move(before game.Position, played engine.Line) (Move, error) {
	switch legal := before.Legal(); {
	case before.Rules().Seats() > 2:
		// With three seats the next player's score does not tell this one's, so every move is valued at once.
		lines, err := r.lines(before, firstLook, len(legal), "")
		if err != nil {
			return Move{}, err
		}
		return r.weigh(lineOf(lines, played), lines[0]), nil
	case len(legal) == 1:
		return r.weigh(played, played), nil
	}
	move, err := r.compare(before, played, firstLook)
	doubted := move.Verdict != Sound || !move.isBest() && r.own.Solving(before) == engine.Slow
	if err == nil && doubted && !move.Proved() && !r.shallow {
		move, err = r.compare(before, played, secondLook)
	}
	if err == nil && move.losesBleakGame() && !r.shallow {
		move, err = r.compare(before, move.Played, lastLook)
	}
	return move, err
}

// compare sets a move beside the best one. Two searches can disagree by chance,
// and an estimate is not to be set against an exact count, so both values come
// from one search. Only a forced win or loss is taken over from elsewhere.
func (r *reviewer) compare(before game.Position, played engine.Line, look effort) (Move, error) {
	best, err := r.best(before, look, "")
	solved := best.Score.Exact
	switch {
	case err != nil:
		return Move{}, err
	case solved && played.Score.Exact, r.forces(played, engine.Win):
		return r.weigh(played, best), nil
	case r.forces(best, engine.Loss):
		played.Score = best.Score
		return r.weigh(played, best), nil
	case r.forces(played, engine.Loss):
	case best.Move == played.Move:
		return r.weigh(best, best), nil
	default:
		pair, err := r.lines(before, look, 2, engine.Only(best.Move, played.Move))
		if err != nil {
			return Move{}, err
		}
		if played = lineOf(pair, played); !r.forces(best, engine.Win) {
			best = lineOf(pair, best)
		}
		// Two exact values do not tell what the other moves are worth.
		for _, line := range []*engine.Line{&played, &best} {
			line.Score.Exact = line.Score.Exact && (solved || line.Score.Plies > 0)
		}
	}
	// The position is lost only if all the other moves are too.
	if r.forces(played, engine.Loss) && (best.Move == played.Move || r.forces(best, engine.Loss)) {
		others := slices.DeleteFunc(before.Legal(), func(move game.Move) bool { return move == played.Move })
		best, err = r.best(before, look, engine.Only(others...))
	}
	return r.weigh(played, best), err
}

// forces reports whether a line is proved to end so after a number of plies, as opposed to by a count.
func (r *reviewer) forces(line engine.Line, result engine.Result) bool {
	return !r.own.Margins && line.Score.Result() == result
}

// lineOf is what a search found for a line's move. The old line stands in for what it lacks.
func lineOf(found []engine.Line, old engine.Line) engine.Line {
	index := slices.IndexFunc(found, func(line engine.Line) bool { return line.Move == old.Move })
	if index < 0 {
		return old
	}
	line := found[index]
	if len(line.PV) < 2 && !line.Score.Exact {
		line.PV = old.PV
	}
	return line
}

func (r *reviewer) weigh(played, best engine.Line) Move { return weigh(played, best, r.own.Margins) }

// finish carries the line of a proved win or loss on to the game's end. An
// engine's own line stops as soon as the rest is plain to it.
func (r *reviewer) finish(position game.Position, line *engine.Line) error {
	for made := 0; made < line.Score.Plies && !position.Outcome().Over; made++ {
		if made == len(line.PV) {
			rest, err := r.best(position, firstLook, "")
			if err != nil || !rest.Score.Exact {
				return err
			}
			line.PV = slices.Concat(line.PV, rest.PV)
		}
		var err error
		if position, err = position.Play(line.PV[made]); err != nil {
			return err
		}
	}
	return nil
}

// precede is the line of a move, made from the best line of the position that it leads to.
func (r *reviewer) precede(move game.Move, seat game.Seat, after game.Position, following engine.Line) engine.Line {
	score := following.Score
	if after.Turn() != seat {
		score = opposite(score)
	}
	if result := score.Result(); !r.own.Margins && (result == engine.Win || result == engine.Loss) {
		score = engine.Proved(result, score.Plies+1)
	}
	return engine.Line{Move: move, Score: score, PV: append([]game.Move{move}, following.PV...)}
}

// opposite is a score as the other of two seats sees it.
func opposite(score engine.Score) engine.Score {
	score.Value, score.WinShare = 0-score.Value, 1-score.WinShare
	return score
}

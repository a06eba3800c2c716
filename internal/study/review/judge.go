package review

import (
	"cmp"
	"context"
	"slices"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/core/engine"
	"github.com/parlor-games/parlor/internal/engines"
)

// An effort multiplies the nodes of a search.
const (
	firstLook  = 1
	secondLook = 3
)

// limitsFor bounds a search, except where the exact value is within easy reach.
func limitsFor(position game.Position, effort int64, lines int) engine.Limits {
	own, limits := engines.Of(position.Rules()), engine.Limits{Lines: lines}
	if !own.Solvable(position) {
		limits.Nodes = effort * own.ReviewNodes
	}
	return limits
}

// judge values moves with one engine.
type judge struct {
	ctx    context.Context
	engine engine.Engine
}

func (j judge) lines(position game.Position, effort int64, count int) ([]engine.Line, error) {
	analysis, err := j.engine.Analyze(j.ctx, position, limitsFor(position, effort, count), nil)
	return analysis.Lines, cmp.Or(j.ctx.Err(), err)
}

// best is the best line for the side to move. A finished game has only a score.
func (j judge) best(position game.Position, effort int64) (engine.Line, error) {
	if position.Outcome().Over {
		return engine.Line{Score: engine.FinalScore(position)}, nil
	}
	lines, err := j.lines(position, effort, 1)
	if err != nil {
		return engine.Line{}, err
	}
	return lines[0], nil
}

// move judges what was played, given the best line that follows it.
func (j judge) move(before, after game.Position, played game.Move, following engine.Line) (Move, error) {
	if before.Rules().Seats() > 2 {
		return j.amongThree(before, played)
	}
	move := Move{Seat: before.Turn(), Played: precede(played, after, following)}
	move.Best = move.Played
	if len(before.Legal()) == 1 {
		return move, nil
	}
	best, err := j.best(before, firstLook)
	if err != nil {
		return move, err
	}
	// Two searches of different positions can disagree by chance, so an
	// estimated mistake must survive a deeper look at both.
	if move = move.against(best); best.Score.WinShare-move.Played.Score.WinShare >= inaccuracyLoss && !move.Proved() {
		return j.lookAgain(move, before, after)
	}
	return move, nil
}

func (j judge) lookAgain(move Move, before, after game.Position) (Move, error) {
	if !move.Played.Score.Exact {
		following, err := j.best(after, secondLook)
		if err != nil {
			return move, err
		}
		move.Played = precede(move.Played.Move, after, following)
	}
	lines, err := j.lines(before, secondLook, 2)
	if err != nil {
		return move, err
	}
	other := slices.IndexFunc(lines, func(line engine.Line) bool { return line.Move != move.Played.Move })
	if other < 0 {
		return move.against(move.Played), nil
	}
	// Where the played move is among the lines, the two values come from one search, which is fairer.
	if own := 1 - other; own < len(lines) && lines[own].Move == move.Played.Move && !move.Played.Score.Exact {
		move.Played = lines[own]
	}
	return move.against(lines[other]), nil
}

// finish carries the line of a proved win or loss on to the game's end. An
// engine's own line stops as soon as the rest is plain to it.
func (j judge) finish(position game.Position, line *engine.Line) error {
	for made := 0; made < line.Score.Plies && !position.Outcome().Over; made++ {
		if made == len(line.PV) {
			rest, err := j.best(position, firstLook)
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

// amongThree values every move at once, since with three seats the next
// player's score does not tell this one's.
func (j judge) amongThree(before game.Position, played game.Move) (Move, error) {
	lines, err := j.lines(before, firstLook, len(before.Legal()))
	if err != nil {
		return Move{}, err
	}
	move := Move{Seat: before.Turn(), Played: engine.Line{Move: played, Score: lines[0].Score, PV: []game.Move{played}}}
	if index := slices.IndexFunc(lines, func(line engine.Line) bool { return line.Move == played }); index >= 0 {
		move.Played = lines[index]
	}
	return move.against(lines[0]), nil
}

// precede is the line of a move, made from the best line of the position that it leads to.
func precede(move game.Move, after game.Position, following engine.Line) engine.Line {
	score := opposite(following.Score)
	if result := score.Result(); !engines.Of(after.Rules()).Margins && (result == engine.Win || result == engine.Loss) {
		score = engine.Proved(result, score.Plies+1)
	}
	return engine.Line{Move: move, Score: score, PV: append([]game.Move{move}, following.PV...)}
}

// opposite is a score as the other of two seats sees it.
func opposite(score engine.Score) engine.Score {
	score.Value, score.WinShare = 0-score.Value, 1-score.WinShare
	return score
}

package review

import (
	"context"
	"slices"
	"time"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/core/engine"
	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/engines"
	"github.com/parlor-games/parlor/internal/engines/generic"
	"github.com/parlor-games/parlor/internal/formats/view"
)

const (
	// coachTime is shared by the coach's searches for one move, though each may take minCoachTime.
	coachTime, minCoachTime = 3 * time.Second, 300 * time.Millisecond
	// Every move waits for the coach, so it first takes only one of so many parts of a review's nodes.
	coachParts = 4
	// maxRescues is how many other moves it tries before it takes the position for lost.
	maxRescues = 3
	// shortPlies is how far it looks by the rules alone: two moves each in a game for two.
	shortPlies = 4
)

// Warning is the proof that a move loses, where another does not.
type Warning struct {
	// Line begins with the move, and runs to the end of the game. Positions holds the one before each move, and the last.
	Line      []game.Move
	Positions []game.Position
	Reasons   []words.Message
}

// Board shows so many moves of the line.
func (w Warning) Board(plies int) view.Board {
	board := view.After(w.Positions, w.Line[:plies])
	board.Legal = []view.Step{}
	return board
}

// Step tells the move that has led to [Warning.Board].
func (w Warning) Step(plies int) words.Message {
	return view.Played(nil, w.Positions[plies-1], w.Line[plies-1])
}

// Coach warns of a legal move that is proved to lose, if another move is not.
// It gives nil for any other, and where its time runs out.
func Coach(ctx context.Context, searcher engine.Engine, position game.Position, move game.Move) (*Warning, error) {
	return coachWithin(ctx, coachTime, searcher, position, move)
}

func coachWithin(ctx context.Context, limit time.Duration, searcher engine.Engine, position game.Position, move game.Move) (*Warning, error) {
	if _, err := position.Play(move); err != nil {
		return nil, err
	}
	own, seats := engines.Of(position.Rules()), position.Rules().Seats()
	c := coach{ctx: ctx, engine: searcher, end: time.Now().Add(limit), solved: own.Solving(position) == engine.Quick}
	switch {
	case c.solved:
	case seats > 2 || own.Margins:
		// Here the game's own search proves nothing: among three it guesses at the
		// others' choices, and where discs are counted it must reach the last move.
		c.engine, c.limits.Depth = generic.New(position.Rules(), engine.Config{}), shortPlies+2-seats
	default:
		c.limits.Nodes = own.ReviewNodes / coachParts
	}
	played := c.best(position, engine.Only(move))
	if c.plies = played.Score.Plies; played.Score.Result() != engine.Loss || !c.isAvoidable(position, move) {
		return nil, ctx.Err()
	}
	return c.warning(position, played), ctx.Err()
}

type coach struct {
	ctx    context.Context
	engine engine.Engine
	limits engine.Limits
	end    time.Time
	// solved tells that every move's exact value is within reach.
	solved bool
	// plies is the length of the loss that has been proved.
	plies int
}

// best is the best of some moves. It has no move if time ran out before the search saw as far as the loss.
func (c coach) best(position game.Position, among engine.MoveSet) engine.Line {
	limits, left := c.limits, time.Until(c.end)
	if !c.solved {
		// On a slow machine one search must leave time for the others.
		left /= 3
	}
	limits.Moves, limits.Time = among, max(left, minCoachTime)
	analysis, err := c.engine.Analyze(c.ctx, position, limits, nil)
	blind := analysis.Time >= limits.Time*9/10 && analysis.Depth < c.plies
	if err != nil || !analysis.Lines[0].Score.Exact && (c.solved || c.ctx.Err() != nil || blind) {
		return engine.Line{}
	}
	return analysis.Lines[0]
}

// isAvoidable looks for another move that does not lose. A search of many moves
// sees less of each, so its choice must also pass a longer search of its own.
func (c coach) isAvoidable(position game.Position, losing game.Move) bool {
	others, harder := position.Legal(), c
	harder.limits.Nodes *= coachParts
	for range maxRescues {
		if others = slices.DeleteFunc(others, func(move game.Move) bool { return move == losing }); len(others) == 0 {
			return false
		}
		rescue := c.best(position, engine.Only(others...))
		if rescue.Move == "" || rescue.Score.Result() == engine.Loss {
			return false
		}
		if !rescue.Score.Exact {
			rescue = harder.best(position, engine.Only(rescue.Move))
		}
		if rescue.Score.Result() != engine.Loss {
			return rescue.Move != ""
		}
		losing = rescue.Move
	}
	return false
}

// warning plays a lost line out. An engine's own stops as soon as the rest is plain to it.
func (c coach) warning(position game.Position, lost engine.Line) *Warning {
	rules, mover, w := position.Rules(), position.Turn(), &Warning{Positions: []game.Position{position}}
	for rest := lost.PV; len(rest) > 0 && !position.Outcome().Over; {
		position, _ = position.Play(rest[0]) // An engine's lines are legal.
		w.Line, w.Positions = append(w.Line, rest[0]), append(w.Positions, position)
		if rest = rest[1:]; len(rest) == 0 && !position.Outcome().Over {
			rest = c.sequel(position)
		}
	}
	winner := position.Outcome().Winner
	if winner == game.NoSeat {
		winner = mover.Next(rules.Seats())
	}
	id, other := "coach.loses", "coach.better"
	if c.solved {
		other = "coach.avoidable"
	}
	if len(w.Line) == 1 && position.Outcome().Over {
		id = "coach.loses-at-once"
	}
	w.Reasons = []words.Message{words.New(id, "Move", view.MoveName(lost.Move), "Seat", view.SeatName(rules, winner)), words.New(other)}
	return w
}

// sequel is the best play from a decided position, as far as it is proved.
func (c coach) sequel(position game.Position) []game.Move {
	if line := c.best(position, ""); line.Score.Exact {
		return line.PV
	}
	return nil
}

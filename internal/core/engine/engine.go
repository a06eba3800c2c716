// Package engine holds what the engines of all games share: the contract that
// the rest of Parlor calls them by, their limits, their use of time, and levels.
package engine

import (
	"context"
	"math"
	"math/rand/v2"
	"slices"
	"time"

	"github.com/parlor-games/parlor/game"
)

// Engine searches the positions of one game. It keeps its tables between
// calls and serves one call at a time. Every method returns within a few
// milliseconds of its context ending. With one thread and no limit of time, a
// new engine given the same calls gives the same answers.
type Engine interface {
	// Analyze deepens its search until a limit is reached, the values are
	// exact, or the context ends, and returns the best that it has: always at
	// least one line, unless the game is over, when the error is
	// player.ErrNoMove. Report, if not nil, hears of each finished depth.
	Analyze(ctx context.Context, position game.Position, limits Limits, report func(Analysis)) (Analysis, error)
	// Choose picks a move as a player of the given level would, within the
	// limits. Random decides between moves that the level cannot tell apart.
	Choose(ctx context.Context, position game.Position, level Level, limits Limits, random *rand.Rand) (game.Move, error)
	// Solve proves the result, also of a finished game. The result is
	// [Unknown] if the context ends first or the solver's methods give out.
	Solve(ctx context.Context, position game.Position, options SolveOptions) (Solution, error)
	// Perft counts the leaves of the game's tree at a depth, on the engine's own
	// board. A pass is a ply, and a finished game is one leaf.
	Perft(ctx context.Context, position game.Position, depth int) (int64, error)
}

// Reporter is an [Engine] that can tell of each finished depth while it chooses a move, and choose among [Limits.Moves].
type Reporter interface {
	ChooseAndReport(ctx context.Context, position game.Position, level Level, limits Limits, random *rand.Rand, report func(Analysis)) (game.Move, error)
}

// Config is what an engine is built with.
type Config struct {
	// Memory bounds the tables, in bytes. They are allocated on first use.
	// Zero means [DefaultMemory].
	Memory int64
}

// DefaultMemory keeps a game between two engines well under 100 MB.
const DefaultMemory = 16 << 20

// TableBytes is the memory that the tables may take.
func (c Config) TableBytes() int64 {
	if c.Memory <= 0 {
		return DefaultMemory
	}
	return c.Memory
}

// Analysis is a search's opinion of a position.
type Analysis struct {
	// Lines holds the best moves, best first.
	Lines []Line
	Depth int
	Nodes int64
	Time  time.Duration
	// Certainty is how sure a search that prunes by probability is of each cut:
	// 1 if it made none. It is 0 for other kinds of search.
	Certainty float64
	// Stable lists the cells whose discs can never be flipped, in Reversi.
	Stable []int
}

// Best is the move of the first line.
func (a Analysis) Best() game.Move { return a.Lines[0].Move }

// Line is one move, its value and the play that is expected to follow.
type Line struct {
	Move  game.Move
	Score Score
	// PV, the principal variation, begins with Move and includes passes.
	PV []game.Move
}

// Score is a value for the side to move.
type Score struct {
	// Value is in the game's own unit: discs in Reversi. Elsewhere an
	// estimate lies between -100 and 100, and a proved win in n plies is
	// WinValue-n.
	Value float64
	// WinShare is the expected share of the point, from 0 to 1, which lets
	// one graph and one notion of a mistake serve every game.
	WinShare float64
	// Exact tells that the value is proved.
	Exact bool
	// Plies is the length of a proved win or loss, where the game has one.
	Plies int
}

// WinValue is the value from which the length of a proved win is taken away.
const WinValue = 1000

// Proved is the score of a result that is reached in so many plies.
func Proved(result Result, plies int) Score {
	switch result {
	case Win:
		return Score{Value: float64(WinValue - plies), WinShare: 1, Exact: true, Plies: plies}
	case Loss:
		return Score{Value: float64(plies - WinValue), WinShare: 0, Exact: true, Plies: plies}
	default:
		return Score{WinShare: 0.5, Exact: result == Draw}
	}
}

// FinalScore is a finished game's score for the side that would move next.
// Where pieces are counted, the winner is given the empty cells.
func FinalScore(position game.Position) Score {
	outcome := position.Outcome()
	if outcome.Winner == game.NoSeat {
		return Proved(Draw, 0)
	}
	score := Proved(Loss, 0)
	if outcome.Winner == position.Turn() {
		score = Proved(Win, 0)
	}
	if len(outcome.Counts) == 2 {
		margin := position.Rules().Board().Size() - 2*slices.Min(outcome.Counts)
		score.Value = math.Copysign(float64(margin), score.Value)
	}
	return score
}

// Result is what the score proves.
func (s Score) Result() Result {
	switch {
	case !s.Exact:
		return Unknown
	case s.Value > 0:
		return Win
	case s.Value < 0:
		return Loss
	default:
		return Draw
	}
}

package engine

import (
	"context"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/core/words"
)

// Family is the heavy half of a family of games: its search, and what reviews
// and puzzles must know of it. A field that is left out has the default.
type Family struct {
	// New builds an engine, whose tables and weights are loaded when it first
	// searches. The default needs nothing but the rules.
	New func(game.Rules, Config) Engine
	// BenchDepth keeps the benchmark to a second or so.
	BenchDepth func(game.Rules) int
	// Margins tells that a score's value is the final lead in discs, not a distance to the end.
	Margins bool
	// LooseLengths tells that the length of a proved win is only an upper bound.
	LooseLengths bool

	// ReviewNodes bounds a review's first look at a position.
	ReviewNodes int64
	// Solving tells how soon a position's exact value is found. The default is [Hopeless].
	Solving func(game.Position) Solving
	// UsualLength is the moves of a typical game, whose thirds are its phases. By default a game fills the board.
	UsualLength func(game.Rules) int
	// Faults say what is wrong with a move beside a better one, in the game's own terms.
	// The sentence review.KIND, or review.KIND.MORE, counts as the kind of mistake that review.kind.KIND names.
	Faults func(before game.Position, played, best Line) []words.Message
	// Merit is the id of a hint's sentence for a move, or empty if the game has nothing of its own to say.
	Merit func(game.Move) string

	// EveryLayout solves all starts of a game that draws one at random. It is nil for other families.
	EveryLayout func(ctx context.Context, rules game.Rules, threads int, progress func(done, total int)) (Layouts, error)
	// Puzzles describes a game's puzzles. By default it has none.
	Puzzles func(game.Rules) Puzzles
	// Collections reads puzzles/NAME.jsonl for each game that ships some.
	// Lines are only ever added to these files, since stored progress names their ids.
	Collections func(name string) ([]byte, error)
}

// Solving is how soon a position is solved.
type Solving int

// A review solves every quick position, and a slow one before it blames a move there.
const (
	Hopeless Solving = iota
	Slow
	Quick
)

// SolvingUpTo grades positions by the most empty cells of a quick and of a slow one.
func SolvingUpTo(quick, slow int) func(game.Position) Solving {
	return func(position game.Position) Solving {
		switch empties := Empties(position); {
		case empties <= quick:
			return Quick
		case empties <= slow:
			return Slow
		}
		return Hopeless
	}
}

// GoalKind is what a puzzle asks for, without its number of moves.
type GoalKind string

// The kinds of goal.
const (
	// WinIn is to force a win within so many of one's own moves. It needs a [Prover].
	WinIn GoalKind = "win-in"
	// Survive is to leave the opponent no forced win within so many of theirs. It needs a [Prover].
	Survive GoalKind = "survive"
	// WinByFours is to win with moves that each threaten five, however many. It needs a [FoursProver].
	WinByFours GoalKind = "win-by-fours"
	// KeepResult is to keep the win or the draw of an ending. It needs a [Solution.Score].
	KeepResult GoalKind = "best"
)

// Puzzles are the goals that suit a game, and what its generator looks for.
type Puzzles struct {
	Kinds []GoalKind
	// MaxMoves is the greatest N of a goal.
	MaxMoves int
	// Collection names the game whose shipped puzzles are played by the same rules, if one is.
	Collection string

	// Shares weighs the themes of generated puzzles.
	Shares map[Theme]int
	// MaxNodes bounds the proofs of all of a generated puzzle's first moves
	// together, so that any one answer is checked in a few milliseconds.
	MaxNodes int64
	// RandomPlies open each game of the generator, where the engine would repeat a few games.
	RandomPlies int
}

// Theme is a sort of puzzle that a collection should have its share of.
type Theme struct {
	Kind GoalKind
	// Length is the N of the goal, or else where a class of wins by fours or of endings begins.
	Length int
	// Forbidden marks the wins that end on a point which the loser may not take.
	Forbidden bool
}

// The classes of wins by fours and of endings begin at these numbers of moves and of empty cells.
const (
	ShortFours   = 4
	LongFours    = 6
	TooLongFours = 12

	ShortEnding   = 4
	MiddleEnding  = 7
	LongEnding    = 11
	TooLongEnding = 15
)

// Empties counts a position's empty cells.
func Empties(position game.Position) (count int) {
	for _, piece := range position.Cells() {
		if piece == game.Empty {
			count++
		}
	}
	return count
}

// Package starts supplies the starts of a tournament's games: read from a
// file, or drawn at random and kept if the game's engine finds them even.
package starts

import (
	"context"
	"math"
	"math/rand/v2"
	"slices"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/base/notation"
	"github.com/parlor-games/parlor/internal/core/engine"
	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/engines"
	"github.com/parlor-games/parlor/internal/games"
)

// Opening is a start position and the moves that are made for the players.
type Opening struct {
	Start string      `json:"start"`
	Moves []game.Move `json:"moves"`
}

const (
	// An opening is even if a search of so many nodes expects a share of the
	// point within the tolerance of a fair one. After so many tries the best will do.
	evaluationNodes  = 4000
	evaluationMemory = 1 << 20
	tolerance        = 0.08
	maxTries         = 40
	// maxDeadEnds bounds the random games that end before the opening does.
	maxDeadEnds = 2000
)

// DefaultPlies is enough for openings to be seldom alike, and leaves the game to the players.
func DefaultPlies(rules game.Rules) int { return games.Of(rules).StartPlies(rules) }

// Generate draws a start, and so many plies from it.
func Generate(ctx context.Context, rules game.Rules, plies int, random *rand.Rand) (Opening, error) {
	if plies == 0 {
		return Opening{Start: rules.Start(random).String()}, nil
	}
	evaluator := engines.New(rules, engine.Config{Memory: evaluationMemory})
	best, bestLean := Opening{}, math.Inf(1)
	for tries, deadEnds := 0, 0; tries < maxTries && deadEnds < maxDeadEnds && bestLean > tolerance && ctx.Err() == nil; {
		drawn, position := draw(rules, plies, random)
		if position.Outcome().Over {
			deadEnds++
			continue
		}
		tries++
		analysis, err := evaluator.Analyze(ctx, position, engine.Limits{Nodes: evaluationNodes}, nil)
		if err != nil {
			return Opening{}, err
		}
		if lean := math.Abs(analysis.Lines[0].Score.WinShare - 1/float64(rules.Seats())); lean < bestLean {
			best, bestLean = drawn, lean
		}
	}
	if best.Start == "" && ctx.Err() == nil {
		return Opening{}, words.Refusal("match.opening.too-long", "Game", rules.Spec(), "Plies", plies)
	}
	return best, ctx.Err()
}

func draw(rules game.Rules, plies int, random *rand.Rand) (Opening, game.Position) {
	position := rules.Start(random)
	drawn := Opening{Start: position.String()}
	for len(drawn.Moves) < plies && !position.Outcome().Over {
		moves := candidates(position)
		move := moves[random.IntN(len(moves))]
		position, _ = position.Play(move) // It is one of the legal moves.
		drawn.Moves = append(drawn.Moves, move)
	}
	return drawn, position
}

// candidates keeps the stones on a large board near enough to bear on one another.
func candidates(position game.Position) []game.Move {
	legal, board := position.Legal(), position.Rules().Board()
	reach := games.Of(position.Rules()).StartReach
	if reach == 0 {
		return legal
	}
	central := slices.DeleteFunc(slices.Clone(legal), func(move game.Move) bool {
		column, row, _ := notation.GridPoint(move)
		across, down := column-board.Columns/2, row-board.Rows/2
		return max(across, -across, down, -down) > reach
	})
	if len(central) == 0 {
		return legal
	}
	return central
}

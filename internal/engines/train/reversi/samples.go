package reversi

import (
	"math"
	"slices"

	"github.com/parlor-games/parlor/internal/engines/reversi/bitboard"
	"github.com/parlor-games/parlor/internal/engines/reversi/pattern"
	"github.com/parlor-games/parlor/internal/engines/reversi/search"
)

// sample is a board with the value that the evaluation should give it, in discs.
type sample struct {
	board  bitboard.Board
	target float32
}

// boards lists the board before each step.
func (g playedGame) boards() []bitboard.Board {
	boards, board := make([]bitboard.Board, len(g.Steps)), g.Start
	for index, step := range g.Steps {
		if board.Moves() == 0 {
			board = board.Pass()
		}
		boards[index], board = board, board.Play(int(step.Cell))
	}
	return boards
}

// samples lists each board of the game from the end backwards, including those
// where the side must pass. A target is the board's search value, corrected by
// a share, hindsight, of the surprise that the next board's target holds. The
// final score alone would be noisy with every later mistake, and search values
// alone would learn slowly.
func (g playedGame) samples(hindsight float32) (found []sample) {
	boards := g.boards()
	var next sample
	var nextValue float32
	for index, step := range slices.Backward(g.Steps) {
		value := float32(search.Value(step.Value).Discs())
		current := sample{boards[index], value}
		if len(found) > 0 {
			if after := current.board.Play(int(step.Cell)); next.board != after {
				next, nextValue = sample{after, -next.target}, -nextValue
				found = append(found, next)
			}
			if step.Strayed {
				// What a stray move lost is no surprise; only what came after it is.
				current.target += hindsight * hindsight * (nextValue - next.target)
			} else {
				current.target += hindsight * (-next.target - value)
			}
		}
		found, next, nextValue = append(found, current), current, value
	}
	return found
}

// samplesOf lists the samples of some games. Where a board is nearly empty or
// nearly full, few searches need an estimate, so only some games give one.
func samplesOf(games []playedGame, hindsight float32) []sample {
	const minEmpties, maxEmpties, gamesPerRareSample = 8, 52, 4
	all := make([]sample, 0, len(games)*(maxEmpties-minEmpties+bitboard.Side))
	for index, game := range games {
		for _, sample := range game.samples(hindsight) {
			if empties := sample.board.Empties(); index%gamesPerRareSample == 0 || empties >= minEmpties && empties <= maxEmpties {
				all = append(all, sample)
			}
		}
	}
	return all
}

// between copies the samples with from low to high empty cells.
func between(samples []sample, low, high int) (found []sample) {
	for _, sample := range samples {
		if empties := sample.board.Empties(); empties >= low && empties <= high {
			found = append(found, sample)
		}
	}
	return found
}

func rootMeanSquareError(network *pattern.Network, samples []sample) float64 {
	evaluator, sum := pattern.NewEvaluator(network), 0.0
	for _, sample := range samples {
		miss := estimate(evaluator, sample.board).Discs() - float64(sample.target)
		sum += miss * miss
	}
	return math.Sqrt(sum / float64(max(len(samples), 1)))
}

func estimate(evaluator *pattern.Evaluator, board bitboard.Board) search.Value {
	var features pattern.Features
	features.Read(board)
	return search.Value(evaluator.Evaluate(&features, board))
}

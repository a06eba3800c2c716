// Package reversi trains the Reversi engine from nothing: it plays games
// against itself, fits the evaluation to them, and repeats with the better
// evaluation. Every step leaves a checkpoint, so a stopped run resumes.
package reversi

import (
	"context"
	"fmt"
	"math/rand/v2"

	"github.com/parlor-games/parlor/internal/engines/reversi/pattern"
	"github.com/parlor-games/parlor/internal/engines/reversi/search"
	"github.com/parlor-games/parlor/internal/engines/train/checkpoint"
)

// Round is one turn of playing and fitting.
type Round struct {
	// Batches is the number of batches of games to play.
	Batches int
	// Depth is how far each move looks ahead, until ExactFrom cells are empty.
	Depth, ExactFrom int
	// Hindsight, from 0 to 1, is how far targets follow the rest of the game
	// rather than the search.
	Hindsight float32
	// Reuses is the number of earlier rounds whose games are fitted too.
	Reuses int
	// Probes is the number of positions on which the search is calibrated.
	// With none, the calibration stays as it was.
	Probes int
}

// Rounds made the embedded weights. The first are quick, as a poor evaluation
// gains little from a deep search.
var Rounds = []Round{
	{Batches: 10, Depth: 1, ExactFrom: 6, Hindsight: 1},
	{Batches: 20, Depth: 1, ExactFrom: 8, Hindsight: 0.9},
	{Batches: 20, Depth: 2, ExactFrom: 10, Hindsight: 0.85},
	{Batches: 30, Depth: 2, ExactFrom: 10, Hindsight: 0.8, Reuses: 1, Probes: 50},
	{Batches: 50, Depth: 4, ExactFrom: 13, Hindsight: 0.85, Probes: 100},
	{Batches: 60, Depth: 4, ExactFrom: 13, Hindsight: 0.85, Reuses: 1, Probes: 150},
	{Batches: 100, Depth: 4, ExactFrom: 14, Hindsight: 0.85, Reuses: 1, Probes: 200},
	{Batches: 140, Depth: 4, ExactFrom: 14, Hindsight: 0.8, Reuses: 2},
	{Batches: 30, Depth: 4, ExactFrom: 14, Hindsight: 0.8, Reuses: 3, Probes: 500},
}

// BatchGames is the number of games between two checkpoints of a full run.
const BatchGames = 500

// Trainer runs the training.
type Trainer checkpoint.Run[Round]

// untrained knows nothing, and trusts no shallow search.
func untrained() *search.Model {
	wide := search.Linear{int(16*search.Disc) * search.LinearScale}
	return &search.Model{
		Weights:     make(pattern.Weights, pattern.Phases*pattern.TableSize),
		Calibration: search.Calibration{Midgame: wide, Ending: wide, Doubt: wide},
	}
}

// Train runs the rounds that have no checkpoint yet, and returns the last model.
func (t Trainer) Train(ctx context.Context) (*search.Model, error) {
	return checkpoint.Train(ctx, checkpoint.Run[Round](t), untrained(), t.improve)
}

func (t Trainer) improve(ctx context.Context, round int, model *search.Model) (*search.Model, error) {
	var fitted, heldOut []playedGame
	for source := max(round-t.Rounds[round].Reuses, 0); source <= round; source++ {
		batches, err := t.playRound(ctx, source, model)
		if err != nil {
			return nil, err
		}
		for _, games := range batches {
			kept := len(games) / heldOutShare
			heldOut, fitted = append(heldOut, games[:kept]...), append(fitted, games[kept:]...)
		}
	}
	t.Log.Info("fitting", "round", round+1, "games", len(fitted), "held_out", len(heldOut))
	random := rand.New(rand.NewPCG(uint64(round), 0))
	weights, err := fit(ctx, samplesOf(fitted, t.Rounds[round].Hindsight), random)
	if err != nil {
		return nil, err
	}
	improved := &search.Model{Weights: weights, Calibration: model.Calibration}
	t.reportError(samplesOf(heldOut, 1), model, improved)
	if probes := t.Rounds[round].Probes; probes > 0 {
		improved.Calibration, err = calibrate(ctx, improved, heldOut, probes, random)
		t.Log.Info("calibrated", "round", round+1, "calibration", improved.Calibration)
	}
	return improved, err
}

// One game in this many is held out of the fit, to measure it by.
const heldOutShare = 25

// playRound plays those batches of a round that have no checkpoint, and returns them all.
func (t Trainer) playRound(ctx context.Context, round int, model *search.Model) ([][]playedGame, error) {
	plan := t.Rounds[round]
	return checkpoint.Play(ctx, checkpoint.Run[Round](t), round, plan.Batches, func(ctx context.Context, _ int, random *rand.Rand) ([]playedGame, error) {
		return newSelfPlayer(model, plan, random).playMany(ctx, t.BatchGames)
	})
}

func (t Trainer) reportError(heldOut *samples, before, after *search.Model) {
	for stage := range pattern.Stages {
		low, high := stageEmpties(stage)
		inStage := heldOut.between(low, high, 1)
		t.Log.Info("held-out error in discs", "empties", fmt.Sprintf("%d-%d", low, high), "positions", len(inStage),
			"before", fmt.Sprintf("%.2f", rootMeanSquareError(before.Weights, inStage)),
			"after", fmt.Sprintf("%.2f", rootMeanSquareError(after.Weights, inStage)))
	}
}

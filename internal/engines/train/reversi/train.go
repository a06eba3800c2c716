// Package reversi trains the Reversi engine from nothing: it plays games
// against itself, fits the evaluation to them, and repeats with the better
// evaluation. Every step leaves a checkpoint, so a stopped run resumes.
package reversi

import (
	"context"
	"fmt"
	"math/rand/v2"
	"slices"

	"github.com/parlor-games/parlor/internal/engines/reversi/bitboard"
	"github.com/parlor-games/parlor/internal/engines/reversi/search"
	"github.com/parlor-games/parlor/internal/engines/train/checkpoint"
)

// Round is one turn of playing and fitting.
type Round struct {
	// Batches is the number of batches of games to play.
	Batches int
	// Depth is how far each move looks ahead, until ExactFrom cells are empty.
	// It is also the depth for which the estimates are centred.
	Depth, ExactFrom int
	// Hindsight, from 0 to 1, is how far targets follow the rest of the game
	// rather than the search.
	Hindsight float32
	// Reuses is the number of earlier rounds whose games are fitted too.
	Reuses int
	// Epochs is the number of passes that fit the network.
	Epochs int
	// Probes is the number of positions on which the search is calibrated.
	// With none, the calibration stays as it was.
	Probes int
	// Endings is the number of solved positions on which the estimates are centred.
	Endings int
	// DriftGames is the number of games in which the drift of values is measured.
	DriftGames int
}

// Rounds made the embedded weights. What the end of a game teaches moves only
// some plies towards its start in a round, so the first rounds are many and quick.
var Rounds = slices.Concat(
	[]Round{{Batches: 25, Depth: 1, ExactFrom: 6, Hindsight: 1, Epochs: 1}},
	slices.Repeat([]Round{{Batches: 10, Depth: 1, ExactFrom: 8, Hindsight: 0.8, Epochs: 1}}, 10),
	slices.Repeat([]Round{{Batches: 15, Depth: 2, ExactFrom: 10, Hindsight: 0.8, Reuses: 1, Epochs: 1}}, 8),
	slices.Repeat([]Round{{Batches: 50, Depth: 3, ExactFrom: 11, Hindsight: 0.75, Reuses: 1, Epochs: 2, Probes: 30}}, 2),
	[]Round{{Batches: 50, Depth: 3, ExactFrom: 11, Hindsight: 0.75, Reuses: 2, Epochs: 2, Endings: 400}},
	slices.Repeat([]Round{{Batches: 75, Depth: 4, ExactFrom: 13, Hindsight: 0.75, Reuses: 2, Epochs: 3, Endings: 400}}, 2),
	[]Round{
		{Depth: 10, Hindsight: 0.75, Reuses: 5, Epochs: 12, Endings: 500, Probes: 400},
		{Depth: 10, ExactFrom: 10, DriftGames: 800},
	},
)

// BatchGames is the number of games between two checkpoints of a full run.
const BatchGames = 2000

// Trainer runs the training.
type Trainer checkpoint.Run[Round]

// Model is all that the rounds so far have learned.
type Model struct {
	Draft       *draft
	Calibration search.Calibration
}

func (m *Model) forSearch() *search.Model {
	return &search.Model{Network: m.Draft.quantize(), Calibration: m.Calibration}
}

// untrained knows nothing, and trusts no shallow search.
func untrained() *Model {
	wide := search.Linear{int(16*search.Disc) * search.LinearScale}
	return &Model{newDraft(rand.New(rand.NewPCG(0, 0))), search.Calibration{Midgame: wide, Ending: wide, Doubt: wide}}
}

// Train runs the rounds that have no checkpoint yet, and returns the last model.
func (t Trainer) Train(ctx context.Context) (*Model, error) {
	return checkpoint.Train(ctx, checkpoint.Run[Round](t), untrained(), t.improve)
}

func (t Trainer) improve(ctx context.Context, round int, model *Model) (err error) {
	plan, before := t.Rounds[round], model.forSearch()
	var fitted, heldOut []playedGame
	for source := max(round-plan.Reuses, 0); source <= round; source++ {
		batches, err := t.playRound(ctx, source, before)
		if err != nil {
			return err
		}
		for _, games := range batches {
			kept := len(games) / heldOutShare
			heldOut, fitted = append(heldOut, games[:kept]...), append(fitted, games[kept:]...)
		}
	}
	t.Log.Info("fitting", "round", round+1, "games", len(fitted), "held_out", len(heldOut))
	random := rand.New(rand.NewPCG(uint64(round), 0))
	if err := model.Draft.fit(ctx, samplesOf(fitted, plan.Hindsight), plan.Epochs, random); err != nil {
		return err
	}
	if err := model.centre(ctx, heldOut, plan, random); err != nil {
		return err
	}
	if err := model.removeDrift(ctx, plan, random); err != nil {
		return err
	}
	after := model.forSearch()
	t.reportError(samplesOf(heldOut, 1), before, after)
	if plan.Probes > 0 {
		model.Calibration, err = calibrate(ctx, after, heldOut, plan.Probes, random)
		t.Log.Info("calibrated", "round", round+1, "calibration", model.Calibration)
	}
	return err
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

func (t Trainer) reportError(heldOut []sample, before, after *search.Model) {
	for low := 1; low < bitboard.Cells; low += bitboard.Side {
		high := low + bitboard.Side - 1
		stage := between(heldOut, low, high)
		if len(stage) == 0 {
			continue
		}
		t.Log.Info("held-out error in discs", "empties", fmt.Sprintf("%d-%d", low, high), "positions", len(stage),
			"before", fmt.Sprintf("%.2f", rootMeanSquareError(before.Network, stage)),
			"after", fmt.Sprintf("%.2f", rootMeanSquareError(after.Network, stage)))
	}
}

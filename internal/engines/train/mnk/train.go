// Package mnk trains the in-a-row engine from nothing: it plays games against
// itself, fits first the pattern tables and then the network to them, and
// repeats with the better model. Every step leaves a checkpoint, so a stopped
// run resumes.
package mnk

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"path/filepath"
	"slices"

	"github.com/parlor-games/parlor/internal/engines/mnk/board"
	"github.com/parlor-games/parlor/internal/engines/mnk/search"
	"github.com/parlor-games/parlor/internal/engines/mnk/weights"
	"github.com/parlor-games/parlor/internal/engines/train/checkpoint"
)

// Round is one turn of playing and fitting.
type Round struct {
	// Batches is the number of batches of games to play, at so many nodes a move.
	Batches int
	Nodes   int64
	// Reuses is the number of earlier rounds whose games are fitted too.
	Reuses int
	// Epochs is the number of passes that fit the network. With none, the tables are fitted.
	Epochs int
	// Pace, if not 0, scales the rates, so that the fit keeps more of what earlier games taught.
	Pace float64
}

// Rounds is the plan of a full run. The first are quick, as a poor model gains
// little from a deep search.
var Rounds = []Round{
	{Batches: 1, Nodes: 300},
	{Batches: 1, Nodes: 300},
	{Batches: 2, Nodes: 500},
	{Batches: 3, Nodes: 500},
	{Batches: 20, Nodes: 500, Epochs: 6},
	{Batches: 40, Nodes: 500, Epochs: 4},
	{Batches: 60, Nodes: 600, Reuses: 1, Epochs: 4},
	{Batches: 60, Nodes: 800, Reuses: 2, Epochs: 3},
	{Batches: 60, Nodes: 1000, Reuses: 2, Epochs: 4},
	{Batches: 6, Nodes: 500},
	{Batches: 85, Nodes: 1000, Epochs: 2, Pace: 0.25},
	{Batches: 127, Nodes: 600, Reuses: 1, Epochs: 3, Pace: 0.4},
}

// BatchGames is the number of games between two checkpoints of a full run.
const BatchGames = 200

// specs gives the batches of a round their games, in turn.
var specs = []string{
	"gomoku", "renju", "gomoku:rule=standard", "gomoku", "gomoku:size=20",
	"renju", "gomoku:rule=standard", "gomoku", "gomoku:rule=caro", "renju",
	"gomoku", "gomoku:rule=standard", "renju", "gomoku", "gomoku:size=20",
	"gomoku:rule=standard", "renju", "gomoku", "gomoku:rule=caro", "gomoku:size=10",
}

// Trainer runs the training.
type Trainer checkpoint.Run[Round]

// Model is all that the rounds so far have learned.
type Model struct {
	Tables weights.Model
	// Draft is nil until the network has been fitted.
	Draft *draft
}

func (m *Model) forSearch() search.Model {
	model := search.Model{Tables: m.Tables.Tabulate()}
	if m.Draft != nil {
		model.Network = m.Draft.quantize()
	}
	return model
}

// Install writes the model where the engine's packages, under a folder, embed it from.
func (m *Model) Install(engineFolder string) error {
	if m.Draft == nil {
		return errors.New("no round has fitted the network")
	}
	return errors.Join(
		checkpoint.WriteWhole(filepath.Join(engineFolder, "weights", "tables.txt"), m.Tables.Text()),
		checkpoint.WriteWhole(filepath.Join(engineFolder, "network", "network.bin"), m.Draft.quantize().Pack()),
	)
}

// Train runs the rounds that have no checkpoint yet, and returns the last model.
func (t Trainer) Train(ctx context.Context) (*Model, error) {
	return checkpoint.Train(ctx, checkpoint.Run[Round](t), new(Model), t.improve)
}

// The end of each batch, one part in this many, is held out of the fit to measure it by.
const heldOutShare = 25

func (t Trainer) improve(ctx context.Context, round int, model *Model) error {
	var fitted, heldOut []playedGame
	player := model.forSearch()
	for source := max(round-t.Rounds[round].Reuses, 0); source <= round; source++ {
		batches, err := t.playRound(ctx, source, player)
		if err != nil {
			return err
		}
		for _, games := range batches {
			if source == round {
				kept := len(games) - len(games)/heldOutShare
				games, heldOut = games[:kept], append(heldOut, games[kept:]...)
			}
			fitted = append(fitted, games...)
		}
	}
	random, log := rand.New(rand.NewPCG(uint64(round), 0)), t.Log.With("round", round+1)
	if t.Rounds[round].Epochs == 0 {
		lost, err := fitTables(&model.Tables, slices.Concat(fitted, heldOut), random)
		log.Info("fitted the tables", "loss", lost)
		return err
	}
	samples, err := samplesOf(fitted, player.Tables)
	tests, testErr := samplesOf(heldOut, player.Tables)
	if err := errors.Join(err, testErr); err != nil {
		return err
	}
	if model.Draft == nil {
		model.Draft = newDraft(random)
	}
	log.Info("fitting the network", "positions", len(samples), "held_out", len(tests), "held_out_loss", model.Draft.measure(tests))
	if err := model.Draft.fit(ctx, samples, t.Rounds[round].Epochs, cmp.Or(t.Rounds[round].Pace, 1), random); err != nil {
		return err
	}
	log.Info("fitted the network", "held_out_loss", model.Draft.measure(tests))
	return nil
}

func (l losses) String() string {
	return fmt.Sprintf("%.4f on values, %.4f on choices", l.value, l.choice)
}

func samplesOf(games []playedGame, tables *board.Weights) (samples []sample, err error) {
	err = replay(games, tables, func(next sample, _ *board.Board) { samples = append(samples, next) })
	return samples, err
}

// playRound plays those batches of a round that have no checkpoint, and returns them all.
func (t Trainer) playRound(ctx context.Context, round int, model search.Model) ([][]playedGame, error) {
	plan := t.Rounds[round]
	return checkpoint.Play(ctx, checkpoint.Run[Round](t), round, plan.Batches, func(ctx context.Context, batch int, random *rand.Rand) ([]playedGame, error) {
		rules, err := load(specs[batch%len(specs)])
		if err != nil {
			return nil, err
		}
		return newSelfPlayer(rules, model, plan.Nodes, random).playMany(ctx, t.BatchGames)
	})
}

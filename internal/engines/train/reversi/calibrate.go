package reversi

import (
	"context"
	"math"
	"math/rand/v2"

	"github.com/parlor-games/parlor/internal/core/engine"
	"github.com/parlor-games/parlor/internal/engines/reversi/bitboard"
	"github.com/parlor-games/parlor/internal/engines/reversi/pattern"
	"github.com/parlor-games/parlor/internal/engines/reversi/search"
)

const (
	minEndingProbe  = 12
	maxMidgameProbe = 54
	// For normal errors, the standard deviation is this many times the mean
	// absolute one, which outliers disturb less.
	deviationPerMeanError = 1.2533
)

// calibrate measures how well shallow searches predict deep ones, and how well
// values predict results, on games that the weights have not seen.
func calibrate(ctx context.Context, model *search.Model, games []playedGame, probes int, random *rand.Rand) (search.Calibration, error) {
	prober := newProber(cautious(*model))
	all := samplesOf(games, 0)
	midgames, endings := between(all, minEndingProbe, maxMidgameProbe), between(all, minEndingProbe, search.MaxEmptiesFitted)
	for probe := 0; probe < probes && ctx.Err() == nil; probe++ {
		prober.probeMidgame(ctx, midgames[random.IntN(len(midgames))].board)
		prober.probeEnding(ctx, endings[random.IntN(len(endings))].board)
	}
	return search.Calibration{Midgame: prober.midgame.solve(), Ending: prober.ending.solve(), Doubt: fitDoubt(games)}, ctx.Err()
}

// cautious doubles a model's margins. A search that prunes much agrees too well
// with the shallow one that it prunes by, so the margins would shrink with every round.
func cautious(model search.Model) *search.Model {
	for index := range model.Calibration.Midgame {
		model.Calibration.Midgame[index] *= 2
	}
	return &model
}

type prober struct {
	model           *search.Model
	evaluator       *pattern.Evaluator
	midgame, ending leastSquares
}

func newProber(model *search.Model) *prober {
	return &prober{model: model, evaluator: pattern.NewEvaluator(model.Network)}
}

// values searches a board with empty tables, so that no depth knows of a deeper one.
func (p *prober) values(ctx context.Context, board bitboard.Board, request search.Request) map[search.Depth]search.Value {
	values := map[search.Depth]search.Value{0: estimate(p.evaluator, board)}
	if board.Moves() != 0 {
		request.Report = func(result search.Result) { values[result.Depth] = result.Choices[0].Value }
		search.New(p.model, selfPlayTableBytes).Search(ctx, board, request)
	}
	return values
}

func deviation(shallow, deep search.Value) float64 {
	return math.Abs(float64(deep-shallow)) * deviationPerMeanError
}

func (p *prober) probeMidgame(ctx context.Context, board bitboard.Board) {
	values := p.values(ctx, board, search.Request{Limits: engine.Limits{Depth: int(search.DeepestFitted)}})
	for deep := search.MinProbedDepth; int(deep) < len(values); deep++ {
		shallow := search.ProbeDepth(deep, board.Empties())
		p.midgame.add(search.MidgameInputs(board.Empties(), shallow, deep), deviation(values[shallow], values[deep]))
	}
}

// probeEnding takes in every depth of the right parity. With only the one that
// the search would use, depth and empty cells could not be told apart.
func (p *prober) probeEnding(ctx context.Context, board bitboard.Board) {
	values := p.values(ctx, board, search.Request{Proof: true})
	exact, solved := values[search.Exact]
	for shallow := search.Depth(board.Empties() % 2); solved && shallow <= search.DeepestEndingProbeFitted; shallow += 2 {
		if value, probed := values[shallow]; probed {
			p.ending.add(search.EndingInputs(board.Empties(), shallow), deviation(value, exact))
		}
	}
}

// fitDoubt fits the logistic curve from values to results for each number of
// empty cells, and then a smooth function through the curves' widths. The
// result of a board is the game's, less what stray moves lost.
func fitDoubt(games []playedGame) search.Linear {
	var outcomes [bitboard.Cells + 1][]outcome
	for _, game := range games {
		searched, played := game.samples(0), game.samples(1)
		for index, sample := range searched {
			empties := sample.board.Empties()
			outcomes[empties] = append(outcomes[empties], outcome{float64(sample.target), float64(played[index].target)})
		}
	}
	var doubt leastSquares
	for empties := minDoubtEmpties; empties <= maxDoubtEmpties; empties++ {
		doubt.add(search.DoubtInputs(empties), likeliestWidth(outcomes[empties])*float64(search.Disc))
	}
	return doubt.solve()
}

const minDoubtEmpties, maxDoubtEmpties = 18, 50

// outcome is a value and what came of it, in discs.
type outcome struct{ value, result float64 }

func likeliestWidth(outcomes []outcome) (likeliest float64) {
	minLoss := math.Inf(1)
	for width := 0.5; width < bitboard.Cells; width *= 1.05 {
		loss := 0.0
		for _, outcome := range outcomes {
			miss := 1/(1+math.Exp(-outcome.value/width)) - (1+math.Copysign(min(math.Abs(outcome.result), 1), outcome.result))/2
			loss += miss * miss
		}
		if loss < minLoss {
			likeliest, minLoss = width, loss
		}
	}
	return likeliest
}

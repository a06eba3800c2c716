package cube

import (
	"cmp"
	"context"
	"math"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/core/engine"
	"github.com/parlor-games/parlor/player"
)

// prover is the engine for two seats. A win takes as many moves as the winner
// makes, even if the loser's push is what completes the line.
type prover struct{ core }

func (p *prover) ForcedWin(ctx context.Context, position game.Position, moves int) (engine.Proof, error) {
	return p.prove(ctx, position, engine.Win, 2*min(moves, cellCount))
}

func (p *prover) ForcedLoss(ctx context.Context, position game.Position, moves int) (engine.Proof, error) {
	return p.prove(ctx, position, engine.Loss, 2*min(moves, cellCount)+1)
}

func (p *prover) prove(ctx context.Context, position game.Position, wanted engine.Result, plies int) (engine.Proof, error) {
	if position.Outcome().Over {
		return engine.Proof{}, player.ErrNoMove
	}
	s, b := p.begin(ctx, engine.Limits{}).(*solver), newBoard(position)
	var proof engine.Proof
	if v := s.value(b, plies); v.score().Result() == wanted {
		proof.Found, proof.Line = true, s.line(b, v)
	}
	if s.stopped {
		return engine.Proof{}, ctx.Err()
	}
	proof.Nodes = s.nodes
	return proof, nil
}

func (v value) score() engine.Score {
	switch {
	case v > 0:
		return engine.Proved(engine.Win, int(v))
	case v < 0:
		return engine.Proved(engine.Loss, int(-v))
	default:
		return engine.Proved(engine.Draw, 0)
	}
}

// before is the value one ply earlier, for the other seat.
func (v value) before() value {
	switch {
	case v > 0:
		return -v - 1
	case v < 0:
		return -v + 1
	default:
		return 0
	}
}

// valueOfMove is the value for the seat that has just moved, or 0 if the game
// can last beyond so many plies, that move included.
func (s *solver) valueOfMove(after board, plies int) value {
	switch {
	case s.hasLine(after.mover):
		return 1
	case s.hasLine(after.next):
		return -1
	default:
		return s.value(after.swap(), plies-1).before()
	}
}

func (s *solver) evaluate(after board, depth int) engine.Score {
	if v := s.valueOfMove(after, depth); v != 0 || depth > after.empty().count() {
		return v.score()
	}
	lead := math.Tanh(float64(s.strength(after.mover, after.empty())-s.strength(after.next, after.empty())) / decisiveLead)
	return engine.Score{Value: math.Round(maxEstimate * lead), WinShare: (1 + lead) / 2}
}

func (s *solver) sequel(after board, _ int, score engine.Score) []game.Move {
	if !score.Exact || score.Plies == 1 {
		return nil
	}
	left := value(max(score.Plies-1, 0))
	if score.Result() == engine.Win {
		left = -left
	}
	return s.line(after.swap(), left)
}

// line is best play to the end from a board of a known value. It is cut short
// if the search stops.
func (s *solver) line(b board, v value) []game.Move {
	plies := int(max(v, -v))
	if v == 0 {
		plies = b.empty().count()
	}
	var line []game.Move
	for ; plies > 0; plies-- {
		m := s.keeping(b, v, plies)
		if s.stopped {
			break
		}
		line, b = append(line, moveNames[m]), b.push(m).swap()
		v = value(cmp.Compare(0, v) * (plies - 1))
	}
	return line
}

// keeping finds the most natural move that keeps a board's value.
func (s *solver) keeping(b board, v value, plies int) (m move) {
	var list moveList
	for moves := b.distinct(); moves != 0; moves &= moves - 1 {
		after := b.push(moves.first())
		list.add(moves.first(), s.strength(after.mover, after.empty())-s.strength(after.next, after.empty()))
	}
	for list.length > 0 && !s.stopped {
		if m = list.takeBest(); s.valueOfMove(b.push(m), plies) == v {
			break
		}
	}
	return m
}

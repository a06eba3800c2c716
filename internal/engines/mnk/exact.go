package mnk

import (
	"cmp"
	"slices"

	"github.com/parlor-games/parlor/internal/core/engine"
	"github.com/parlor-games/parlor/internal/engines/mnk/board"
	"github.com/parlor-games/parlor/internal/engines/mnk/proof"
)

// fewEmpties is the number of empty cells from which every move is solved in a moment.
const fewEmpties = 12

// exactScore is the result of a move with perfect play, unless the prover is stopped.
func (e *Engine) exactScore(move board.Cell) engine.Score {
	if e.board.Threat(e.board.Turn(), move) == board.MakesFive {
		return engine.Proved(engine.Win, 1)
	}
	e.board.Play(move)
	defer e.board.Undo()
	if _, plies := e.prover.Win(proof.AnyMoves, proof.Unlimited); plies > 0 {
		return engine.Proved(engine.Loss, plies+1)
	}
	if plies := e.prover.Loss(proof.AnyMoves, proof.Unlimited); plies > 0 {
		return engine.Proved(engine.Win, plies+1)
	}
	return engine.Proved(engine.Draw, 0)
}

// exactLines solves the allowed moves, and returns as many of the best as the analysis has.
// Among equals,
// those of the analysis come first. They mean nothing if the prover is stopped.
func (e *Engine) exactLines(analysis engine.Analysis, allowed engine.MoveSet) []engine.Line {
	count := len(analysis.Lines)
	moves := among(e.board.AppendLegal(nil), allowed)
	e.board.SortByPromise(moves)
	var scores [board.Cells]engine.Score
	for _, move := range moves {
		if scores[move] = e.exactScore(move); e.prover.Stopped() {
			return nil
		}
	}
	rank := func(move board.Cell) uint {
		// A move that is not there has index -1, which comes last without its sign.
		return uint(slices.IndexFunc(analysis.Lines, func(line engine.Line) bool { return line.Move == move.Move() }))
	}
	slices.SortStableFunc(moves, func(first, second board.Cell) int {
		return cmp.Or(cmp.Compare(scores[second].Value, scores[first].Value), cmp.Compare(rank(first), rank(second)))
	})
	lines := make([]engine.Line, count)
	for index, move := range moves[:count] {
		lines[index] = engine.Line{Move: move.Move(), Score: scores[move], PV: board.Moves(e.exactLine(move, scores[move]))}
	}
	return lines
}

// exactLine is a solved move and the play that follows it.
func (e *Engine) exactLine(move board.Cell, score engine.Score) []board.Cell {
	e.board.Play(move)
	defer e.board.Undo()
	if score.Result() != engine.Draw {
		return append([]board.Cell{move}, e.prover.Line(proof.AnyMoves, score.Plies-1)...)
	}
	if reply := e.drawingMove(); reply != board.NoCell {
		return append([]board.Cell{move}, e.exactLine(reply, score)...)
	}
	return []board.Cell{move}
}

// drawingMove is a move that does not lose a drawn position, or NoCell if the
// game is over or the prover is stopped.
func (e *Engine) drawingMove() board.Cell {
	moves := e.board.AppendLegal(nil)
	e.board.SortByPromise(moves)
	for _, move := range moves {
		e.board.Play(move)
		_, plies := e.prover.Win(proof.AnyMoves, proof.Unlimited)
		e.board.Undo()
		if e.prover.Stopped() {
			break
		}
		if plies == 0 {
			return move
		}
	}
	return board.NoCell
}

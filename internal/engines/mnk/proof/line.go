package proof

import "github.com/parlor-games/parlor/internal/engines/mnk/board"

// patientNodes is how long a search for fours adds one move at a time, which
// finds the shortest win. Past it the limit grows by half, to find any.
const patientNodes = 20_000

// deepen asks a question with ever more moves, until it is settled.
func (p *Prover) deepen(method Method, maxMoves int, ask func(moves int) verdict) verdict {
	maxMoves = min(maxMoves, (p.board.Empties()+1)/2)
	began := p.nodes
	for moves := 1; moves <= maxMoves; moves++ {
		if method == Fours && p.nodes-began > patientNodes {
			moves = min(moves+moves/2, maxMoves)
		}
		if result := ask(moves); result != notYet || p.stopped {
			return result
		}
	}
	return notYet
}

// Win finds a win for the side to move in at most so many of its moves. It
// returns the first move and the plies to the end, or 0 plies if there is none.
// The win is the shortest, but for a win by fours that is very hard to find.
func (p *Prover) Win(method Method, moves int) (move board.Cell, plies int) {
	result := p.deepen(method, moves, func(moves int) (result verdict) {
		result, move = p.attack(method, moves)
		return result
	})
	return move, max(2*int(result)-1, 0)
}

// Loss is the number of plies in which the side to move loses, to at most so
// many of the opponent's moves, or 0 if it does not.
func (p *Prover) Loss(method Method, moves int) (plies int) {
	return max(2*int(p.deepen(method, moves, func(moves int) verdict { return p.defend(method, moves) })), 0)
}

// Line plays out a win of so many plies that Win or Loss has found, with the
// longest defence. It is cut short only if the prover is stopped.
func (p *Prover) Line(method Method, plies int) []board.Cell {
	line := make([]board.Cell, 0, plies)
	for plies > 0 && !p.stopped {
		var move board.Cell
		if plies%2 == 1 {
			move, plies = p.winAgain(method, plies)
		} else {
			move, plies = p.longestDefence(method, plies)
		}
		if plies == 0 {
			break
		}
		p.board.Play(move)
		line, plies = append(line, move), plies-1
	}
	for range line {
		p.board.Undo()
	}
	return line
}

// winAgain repeats a win that is known to take at most so many plies.
func (p *Prover) winAgain(method Method, plies int) (board.Cell, int) {
	moves := (plies + 1) / 2
	if method == AnyMoves {
		return p.Win(method, moves)
	}
	result, move := p.attack(method, moves)
	return move, max(2*int(result)-1, 0)
}

// longestDefence picks the reply that holds out longest in a position that is
// lost within so many plies, and tells how long. Among equals it takes the one
// that looks most like a defence.
func (p *Prover) longestDefence(method Method, plies int) (best board.Cell, longest int) {
	height := len(p.moves)
	defer p.release(height)
	if p.pushReplies(); len(p.moves) == height {
		p.moves = p.board.AppendLegal(p.moves)
	}
	replies := p.moves[height:]
	p.board.SortByPromise(replies)
	for _, reply := range replies {
		p.play(reply)
		_, lasts := p.winAgain(method, plies-1)
		p.board.Undo()
		if lasts > 0 && lasts+1 > longest {
			best, longest = reply, lasts+1
		}
		if longest == plies || p.stopped {
			break
		}
	}
	return best, longest
}

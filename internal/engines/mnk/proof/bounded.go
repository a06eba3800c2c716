package proof

import "github.com/parlor-games/parlor/internal/engines/mnk/board"

// verdict is the number of the attacker's moves that a win takes, or one of
// two ways to fail.
type verdict int

const (
	// notYet is no win within the moves given, and never none however many.
	notYet verdict = 0
	never  verdict = -1
)

func (v verdict) won() bool { return v > 0 }

// knowledge is what the table holds of a position with the attacker to move.
type knowledge struct {
	// There is a win in so many moves that begins with move, unless wins is 0,
	// and there is none in refuted moves.
	wins, refuted int
	move          board.Cell
}

func (k knowledge) pack() uint64 { return uint64(k.wins)<<32 | uint64(k.refuted)<<16 | uint64(k.move) }

func unpackKnowledge(payload uint64) knowledge {
	return knowledge{wins: int(payload >> 32), refuted: int(uint16(payload >> 16)), move: board.Cell(payload)}
}

// attack asks whether the side to move wins within so many moves, and by which.
func (p *Prover) attack(method Method, moves int) (verdict, board.Cell) {
	if result, move, settled := p.attackAtSight(method, moves); settled {
		return result, move
	}
	key := p.board.Hash() ^ salt(method)
	payload, _, _ := p.table.Load(key)
	known := unpackKnowledge(payload)
	switch {
	case known.wins > 0 && known.wins <= moves:
		return verdict(known.wins), known.move
	case known.refuted == Unlimited:
		return never, board.NoCell
	case known.refuted >= moves:
		return notYet, board.NoCell
	}
	began := p.nodes
	result, move := p.tryAttacks(method, moves)
	switch {
	case result.won():
		known.wins, known.move = int(result), move
	case p.stopped:
		return notYet, board.NoCell
	case result == never:
		known.refuted = Unlimited
	default:
		known.refuted = moves
	}
	p.table.Store(key, known.pack(), p.effortSince(began))
	return result, move
}

// attackAtSight settles what the board's threats show without a move being made.
func (p *Prover) attackAtSight(method Method, moves int) (_ verdict, _ board.Cell, settled bool) {
	b := p.board
	attacker := b.Turn()
	switch {
	case moves < 1:
		return notYet, board.NoCell, true
	case b.HasFive(attacker):
		return 1, b.Five(attacker), true
	case b.Empties() < 3 || !b.HasRoom(attacker) || (method == Fours && !b.Has(attacker, board.MakesFour)):
		return never, board.NoCell, true
	case moves == 1:
		return notYet, board.NoCell, true
	case b.HasFive(attacker.Other()):
		return notYet, board.NoCell, false
	}
	if move := b.WinningFour(attacker); move != board.NoCell {
		return 2, move, true
	}
	// A plain four wins only where the block is forbidden.
	return notYet, board.NoCell, moves == 2 && !b.Restricted(attacker.Other())
}

func (p *Prover) tryAttacks(method Method, moves int) (verdict, board.Cell) {
	height := len(p.moves)
	defer p.release(height)
	failure := p.pushAttacks(method, moves)
	attacks := p.moves[height:]
	p.board.SortByPromise(attacks)
	for _, move := range attacks {
		if method == Fours && p.board.Threat(p.board.Turn(), move) < board.MakesFour {
			continue
		}
		p.play(move)
		result := p.defend(method, moves-1)
		p.board.Undo()
		if result.won() {
			return result + 1, move
		}
		if p.stopped {
			break
		}
		failure = max(failure, result)
	}
	return failure, board.NoCell
}

// pushAttacks lists the moves that could win in time. It returns the verdict
// that holds if each of them never wins.
func (p *Prover) pushAttacks(method Method, moves int) verdict {
	b := p.board
	attacker := b.Turn()
	switch {
	case b.HasFive(attacker.Other()):
		p.moves = b.AppendBlocks(p.moves)
		return never
	case method == Fours:
		p.moves = b.AppendThreats(p.moves, board.MakesFour)
		return never
	case moves == 2:
		p.moves = b.AppendThreats(p.moves, board.MakesFour)
		return notYet
	// In Renju any stone may change which points are forbidden, and so arm a four that is there already.
	case moves == 3 && (!b.Renju() || (!b.Has(attacker, board.MakesFour) && !b.HasBarredPoint(attacker))):
		p.moves = b.AppendThreats(p.moves, board.MakesThree)
		return notYet
	}
	p.pushReplies()
	return never
}

// pushReplies lists the legal moves, less those that lose to a five or a
// winning four. It returns the number of the opponent's moves that those would
// lose in, or 0 if it left none out. The side to move must have no five.
func (p *Prover) pushReplies() verdict {
	b := p.board
	if b.HasFive(b.Turn().Other()) {
		p.moves = b.AppendBlocks(p.moves)
		return 1
	}
	var threatened bool
	if p.moves, threatened = b.AppendDefences(p.moves); threatened {
		return 2
	}
	p.moves = b.AppendLegal(p.moves)
	return 0
}

// defend asks whether the side to move loses within so many of the opponent's moves.
func (p *Prover) defend(method Method, moves int) verdict {
	b := p.board
	facesFive := b.HasFive(b.Turn().Other())
	switch {
	case b.HasFive(b.Turn()) || !b.CanMove() || (method == Fours && !facesFive):
		return never
	case moves < 1 || (moves == 1 && !facesFive):
		return notYet
	}
	height := len(p.moves)
	defer p.release(height)
	longest := p.pushReplies()
	replies := p.moves[height:]
	for index := range replies {
		// The first reply usually holds, so sorting the rest would be wasted.
		b.PromoteBest(replies[index:])
		p.play(replies[index])
		result, _ := p.attack(method, moves)
		b.Undo()
		if !result.won() {
			return result
		}
		if p.stopped {
			return notYet
		}
		longest = max(longest, result)
	}
	return longest
}

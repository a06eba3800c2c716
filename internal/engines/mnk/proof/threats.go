package proof

import "github.com/parlor-games/parlor/internal/engines/mnk/board"

// A win by threats is sought by depth-first proof-number search. The attacker
// keeps to moves that threaten a win by fours. The defender's likely replies
// are searched first; only when all of them lose is every other legal move
// checked, so a guess about defences costs time at worst, and never truth.

const (
	infinite = 1<<16 - 1
	// threatMoves is the longest win by fours that counts as a threat.
	threatMoves = 7
)

// numbers say how hard a position is to settle.
type numbers struct {
	// proof is 0 once the attacker is shown to win, within plies, and disproof
	// once its threats are shown to run out.
	proof, disproof, plies int
}

func proved(plies int) numbers { return numbers{0, infinite, plies} }

var disproved = numbers{infinite, 0, 0}

func (n numbers) pack() uint64 { return uint64(n.proof)<<32 | uint64(n.disproof)<<16 | uint64(n.plies) }

func unpackNumbers(payload uint64) numbers {
	return numbers{int(payload >> 32), int(uint16(payload >> 16)), int(uint16(payload))}
}

// reaches reports whether a node must hand back to its parent.
func (n numbers) reaches(limit numbers) bool {
	return n.proof >= limit.proof || n.disproof >= limit.disproof
}

// forMover puts first the number that the side to move wants to bring to 0.
// It is its own inverse.
func (n numbers) forMover(attacking bool) numbers {
	if !attacking {
		n.proof, n.disproof = n.disproof, n.proof
	}
	return n
}

type child struct {
	move board.Cell
	numbers
}

// threatSearch is one search for a win by threats.
type threatSearch struct {
	*Prover
	// weakest bounds the moves that the attacker tries.
	weakest board.Threat
	salt    uint64
}

func (p *Prover) newThreatSearch(attacker board.Side, weakest board.Threat) threatSearch {
	return threatSearch{p, weakest, board.Key(salt(byThreats) + uint64(weakest)<<1 + uint64(attacker))}
}

var noLimit = numbers{proof: infinite, disproof: infinite}

// WinByThreats looks for a win for the side to move in which every move
// threatens a win by fours and makes at least the given threat, or is forced.
// It returns the first move and the most plies that it takes, or 0 plies.
func (p *Prover) WinByThreats(weakest board.Threat) (board.Cell, int) {
	result, move := p.newThreatSearch(p.board.Turn(), weakest).attackNode(noLimit)
	return move, result.plies
}

// LossByThreats tells whether the side to move is under such a threat, and
// loses whatever it plays. It returns the longest defence that it met and the
// most plies that the loss takes, or 0 plies.
func (p *Prover) LossByThreats(weakest board.Threat) (board.Cell, int) {
	result, move := p.newThreatSearch(p.board.Turn().Other(), weakest).defenceNode(noLimit)
	if result.proof == 0 && move == board.NoCell {
		// Every move loses to a five or a winning four, so any will do.
		moves := p.board.AppendLegal(nil)
		p.board.PromoteBest(moves)
		move = moves[0]
	}
	return move, result.plies
}

func (s threatSearch) attackNode(limit numbers) (numbers, board.Cell) {
	b := s.board
	if result, move := s.attack(Fours, threatMoves); result.won() {
		return proved(2*int(result) - 1), move
	}
	height, first := len(s.moves), len(s.children)
	threatened := b.HasFive(b.Turn().Other())
	if threatened {
		s.moves = b.AppendBlocks(s.moves)
	} else if s.moves, threatened = b.AppendDefences(s.moves); !threatened {
		s.moves = b.AppendThreats(s.moves, s.weakest)
	}
	b.SortByPromise(s.moves[height:])
	for _, move := range s.moves[height:] {
		s.pushChild(move, numbers{proof: attackCost(b.Threat(b.Turn(), move), threatened), disproof: 1})
	}
	s.release(height)
	result, move := s.explore(first, true, limit)
	s.children = s.children[:first]
	return result, move
}

// attackCost is the first guess at the proof number of an attacking move.
func attackCost(threat board.Threat, forced bool) int {
	switch {
	case threat >= board.MakesFourThree || threat == board.MakesTwoThrees:
		return 1
	case threat == board.MakesFourAndMore || forced:
		return 2
	case threat >= board.MakesOpenThree:
		return 3
	case threat == board.MakesThree:
		return 4
	default:
		return 6
	}
}

func (s threatSearch) defenceNode(limit numbers) (numbers, board.Cell) {
	b := s.board
	if b.HasFive(b.Turn()) || !b.CanMove() {
		return disproved, board.NoCell
	}
	height, first := len(s.moves), len(s.children)
	defer func() { s.moves, s.children = s.moves[:height], s.children[:first] }()
	// floor is the length of the loss after the replies that are not searched.
	floor, complete := 2, b.HasFive(b.Turn().Other())
	if complete {
		s.moves = b.AppendBlocks(s.moves)
	} else if s.moves, complete = b.AppendDefences(s.moves); complete {
		floor = 4
	} else if !s.pushLikelyDefences() {
		return disproved, board.NoCell
	}
	b.SortByPromise(s.moves[height:])
	for _, move := range s.moves[height:] {
		s.pushChild(move, numbers{proof: 1, disproof: 1})
	}
	result, move := s.explore(first, false, limit)
	if result.proof == 0 && !complete {
		s.pushUnlikelyDefences(s.moves[height:])
		result, move = s.explore(first, false, limit)
	}
	if result.proof == 0 {
		result.plies = max(result.plies, floor)
	}
	return result, move
}

// pushLikelyDefences lists the defender's fours, and the cells of the win by
// fours that would follow a pass. It is false if there is no such win.
func (s threatSearch) pushLikelyDefences() bool {
	b := s.board
	var likely board.Set
	b.Pass()
	threat, _ := s.attack(Fours, threatMoves)
	if threat.won() {
		s.markFours(&likely, int(threat))
	}
	b.Pass()
	if threat.won() {
		b.AddThreats(&likely, b.Turn(), board.MakesFour)
		s.moves = b.AppendSet(s.moves, &likely)
	}
	return threat.won()
}

// markFours adds the cells of a known win by fours to a set.
func (s threatSearch) markFours(cells *board.Set, moves int) {
	b := s.board
	result, four := s.attack(Fours, moves)
	if !result.won() {
		return
	}
	cells.Add(four)
	if result == 1 {
		return
	}
	b.Play(four)
	block := b.Five(b.Turn().Other())
	cells.Add(block)
	if b.Allows(b.Turn(), block) {
		b.Play(block)
		s.markFours(cells, int(result)-1)
		b.Undo()
	}
	b.Undo()
}

// pushUnlikelyDefences adds all the other legal moves as children. Nearly all
// lose to fours at once; checking that here keeps their number from making the
// position look hard.
func (s threatSearch) pushUnlikelyDefences(likely []board.Cell) {
	height := len(s.moves)
	s.moves = s.board.AppendOthers(s.moves, likely)
	for _, move := range s.moves[height:] {
		guess := numbers{proof: 1, disproof: 1}
		if !s.stopped {
			s.play(move)
			if result, _ := s.attack(Fours, threatMoves); result.won() {
				guess = proved(2*int(result) - 1)
			}
			s.board.Undo()
		}
		s.pushChild(move, guess)
	}
}

// pushChild adds a move with the numbers that the table has, or else with a guess.
func (s threatSearch) pushChild(move board.Cell, guess numbers) {
	if guess.proof > 0 {
		if payload, _, found := s.table.Load(s.board.HashAfter(move) ^ s.salt); found {
			guess = unpackNumbers(payload)
		}
	}
	s.children = append(s.children, child{move, guess})
}

// explore works on the most promising of the children from first on, until
// their parent's numbers reach the limit.
func (s threatSearch) explore(first int, attacking bool, limit numbers) (numbers, board.Cell) {
	for {
		children := s.children[first:]
		total, best, runnerUp := summarize(children, attacking)
		if total.proof == 0 {
			return conclude(children, attacking)
		}
		if total.reaches(limit) || s.stopped {
			return total, board.NoCell
		}
		mine, allowed := total.forMover(attacking), limit.forMover(attacking)
		// Staying a little past the runner-up saves switching back and forth.
		inner := numbers{
			proof:    min(allowed.proof, runnerUp+runnerUp/4+1),
			disproof: min(allowed.disproof-mine.disproof+children[best].forMover(attacking).disproof, infinite),
		}
		result := s.visit(children[best].move, !attacking, inner.forMover(attacking))
		s.children[first+best].numbers = result
	}
}

func (s threatSearch) visit(move board.Cell, attacking bool, limit numbers) (result numbers) {
	began := s.nodes
	s.play(move)
	if attacking {
		result, _ = s.attackNode(limit)
	} else {
		result, _ = s.defenceNode(limit)
	}
	if !s.stopped {
		s.table.Store(s.board.Hash()^s.salt, result.pack(), s.effortSince(began))
	}
	s.board.Undo()
	return result
}

// summarize gives a node's numbers, its most promising child, and the number
// of the next best. Where all children must be settled it takes the hardest
// plus one for each other, since a sum would count transpositions many times.
func summarize(children []child, attacking bool) (total numbers, best, runnerUp int) {
	minProof, hardest, open := infinite, 0, 0
	runnerUp = infinite
	for index := range children {
		seen := children[index].forMover(attacking)
		if seen.proof < minProof {
			best, minProof, runnerUp = index, seen.proof, minProof
		} else {
			runnerUp = min(runnerUp, seen.proof)
		}
		if seen.disproof > 0 {
			hardest, open = max(hardest, seen.disproof), open+1
		}
	}
	if hardest < infinite {
		hardest = min(hardest+max(open-1, 0), infinite-1)
	}
	return numbers{proof: minProof, disproof: hardest}.forMover(attacking), best, runnerUp
}

// conclude finds the attacker's shortest proved move, or the defender's longest.
func conclude(children []child, attacking bool) (numbers, board.Cell) {
	best := child{move: board.NoCell}
	for _, next := range children {
		if next.proof == 0 && (best.move == board.NoCell || (next.plies < best.plies) == attacking) {
			best = next
		}
	}
	return proved(best.plies + 1), best.move
}

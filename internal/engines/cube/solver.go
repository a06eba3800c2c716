package cube

// solver proves the results of two-seat boards. Its two questions, wins and
// loses, call each other; both concern the mover, on a board without a line.
type solver struct {
	meter
	gapCache
	table boundsTable
	// killers holds the move that last settled a question, by the plies that
	// were left. Boards that differ by one move mostly have the same answer.
	killers [never + 1]move
}

func newSolver(tableBytes int64) *solver {
	prepareTables()
	return &solver{table: newBoundsTable(tableBytes)}
}

// value is +n if the mover wins at ply n, -n if it loses then, and 0 for a draw.
type value int

// value tries ever longer games, so the first result that holds is exact.
func (s *solver) value(b board, maxPlies int) value {
	for plies := 1; plies <= min(maxPlies, b.empty().count()) && !s.stopped; plies++ {
		// An odd ply is the mover's own, so only the last of all can go against the player who makes it.
		last := plies == b.empty().count()
		if (plies%2 == 1 || last) && s.wins(b, plies) {
			return value(plies)
		}
		if (plies%2 == 0 || last) && s.loses(b, plies) {
			return value(-plies)
		}
	}
	return 0
}

// wins reports whether the mover can force a win within so many plies.
func (s *solver) wins(b board, plies int) bool {
	return plies > 0 && (s.threats(b.mover, b.empty()) != 0 || s.winsLater(b, plies))
}

// winsLater is wins for a mover that cannot complete a line at once.
func (s *solver) winsLater(b board, plies int) bool {
	// Nobody has to complete the other's line while an outer cell is empty, so
	// a win on an even ply needs the whole cube to fill.
	switch room := b.empty().count(); {
	case plies >= room:
		plies = room
	case plies < 3:
		return false
	case plies < 5:
		return s.winsInThree(b)
	default:
		plies -= 1 - plies%2
	}
	if plies < 2 || s.exhausted() {
		return false
	}
	known := s.table.load(b.key())
	if known.winsWithin <= plies || known.noneWithin >= plies {
		return known.winsWithin <= plies
	}
	won := s.attack(b, plies)
	if won {
		known.winsWithin = plies
	} else {
		known.noneWithin = plies
	}
	if !s.stopped {
		s.table.store(b.key(), known)
	}
	return won
}

// candidates leaves out moves after which the next seat surely wins at once.
func (s *solver) candidates(b board) moveSet {
	moves := b.distinct()
	if threatened := s.threats(b.next, b.empty()); threatened != 0 {
		moves &= b.shifting() | b.closing(threatened)
	}
	return moves
}

// attack looks for a move after which the opponent loses.
func (s *solver) attack(b board, plies int) bool {
	moves := s.candidates(b)
	if killer := s.killers[plies]; moves.has(killer) {
		s.nodes++
		if s.loses(b.push(killer).swap(), plies-1) {
			return true
		}
		moves &^= 1 << killer
	}
	var list moveList
	s.rank(&list, b, moves, (*solver).promise)
	for list.length > 0 {
		if m := list.takeBest(); s.loses(b.push(m).swap(), plies-1) {
			s.killers[plies] = m
			return true
		}
	}
	return false
}

// loses reports whether the opponent can force a win within so many plies. It
// is also false where the opponent's last push gave the mover a line.
func (s *solver) loses(b board, plies int) bool {
	empty := b.empty()
	if plies < 1 || empty == 0 || s.threats(b.mover, empty) != 0 {
		return false
	}
	if plies == 1 {
		return s.mustCompleteLine(b)
	}
	moves := s.candidates(b)
	if killer := s.killers[plies]; moves.has(killer) {
		s.nodes++
		if !s.wins(b.push(killer).swap(), plies-1) {
			return false
		}
		moves &^= 1 << killer
	}
	var list moveList
	s.rank(&list, b, moves, (*solver).resistance)
	for list.length > 0 {
		if m := list.takeBest(); !s.winsLater(b.push(m).swap(), plies-1) {
			s.killers[plies] = m
			return false
		}
	}
	return true
}

// mustCompleteLine reports whether every move gives the opponent a line.
func (s *solver) mustCompleteLine(b board) bool {
	for moves := b.distinct(); moves != 0; moves &= moves - 1 {
		s.nodes++
		if !s.hasLine(b.push(moves.first()).next) {
			return false
		}
	}
	return true
}

// winsInThree looks for a threat that cannot be stopped. Nothing else will do,
// as a marble put on an empty outer cell never helps the opponent's next move.
func (s *solver) winsInThree(b board) bool {
	moves := s.candidates(b)
	for m := moves.prefer(s.killers[3]); moves != 0; m = moves.first() {
		s.nodes++
		moves &^= 1 << m
		after := b.push(m)
		empty := after.empty()
		if threatened := s.threats(after.mover, empty); threatened != 0 && !s.parries(after.swap(), threatened) && s.threats(after.next, empty) == 0 {
			s.killers[3] = m
			return true
		}
	}
	return false
}

// parries reports whether some move leaves the opponent without a threat.
func (s *solver) parries(b board, threatened set) bool {
	// A push is the usual answer: a marble that merely blocks can be pushed aside.
	shifting := b.shifting()
	return s.anyParries(b, b.legal()&shifting) || s.anyParries(b, b.distinct()&b.closing(threatened)&^shifting)
}

func (s *solver) anyParries(b board, moves moveSet) bool {
	for ; moves != 0; moves &= moves - 1 {
		s.nodes++
		if after := b.push(moves.first()); s.threats(after.next, after.empty()) == 0 {
			return true
		}
	}
	return false
}

package cube

import "github.com/parlor-games/parlor/internal/base/notation"

// moveList hands out moves by rank. It picks the best each time instead of
// sorting, because most searches want only the first few.
type moveList struct {
	// ranked holds each move in the low byte, under its rank.
	ranked [notation.CubeMoveCount]int32
	length int
}

func (l *moveList) add(m move, rank int) {
	l.ranked[l.length] = int32(rank)<<8 | int32(m)
	l.length++
}

func (l *moveList) takeBest() move {
	l.length--
	best := l.ranked[l.length]
	for index, other := range l.ranked[:l.length] {
		best, l.ranked[index] = max(best, other), min(best, other)
	}
	return move(best)
}

// promise ranks an attacker's move by the board after it. Wins are found
// sooner when corners earn nothing: a marble there can be pushed three ways.
func (s *solver) promise(after board) int {
	return s.strength(after.mover, after.empty()) - cornerWeight*(after.mover&corners).count()
}

// resistance ranks a defender's move: a threat of its own is the best defence,
// and next comes pushing the attacker's marbles off their good cells.
func (s *solver) resistance(after board) int {
	empty := after.empty()
	return threatWeight*s.threats(after.mover, empty).count() - s.strength(after.next, empty)
}

// rank lists the moves after which the next seat cannot win at once.
func (s *solver) rank(list *moveList, b board, moves moveSet, by func(*solver, board) int) {
	for ; moves != 0; moves &= moves - 1 {
		s.nodes++
		if after := b.push(moves.first()); s.threats(after.next, after.empty()) == 0 {
			list.add(moves.first(), by(s, after))
		}
	}
}

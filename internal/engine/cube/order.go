package cube

import "github.com/parlor-games/parlor/internal/notation"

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

func (s *solver) promise(b board) int {
	e := b.empty()
	return 8*s.threats(b.mover, e).count() + 4*(b.mover&corners).count() + 16*(b.mover&centre).count() + reach(b.mover, e).count()
}

func (s *solver) resistance(b board) int {
	e := b.empty()
	return 8*s.threats(b.mover, e).count() - 4*(b.next&corners).count() - 16*(b.next&centre).count() - reach(b.next, e).count()
}

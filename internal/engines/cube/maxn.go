package cube

import (
	"math"
	"unsafe"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/core/engine"
)

// maxN searches for three seats. Each picks the move that is best for itself,
// so nobody is expected to help one opponent against the other.
type maxN struct {
	meter
	gapCache
	// The many boards next to the horizon have a table of their own, so that
	// they do not crowd out the few that took long to search.
	shallow, deep []maxNEntry
}

// maxNEntry serves only a search of the very same depth, which keeps a level
// from seeing further than it should.
type maxNEntry struct {
	key      uint64
	prospect prospect
	plies    uint8
	best     move
}

func newMaxN(tableBytes int64) *maxN {
	prepareTables()
	quarter := max(tableBytes/int64(unsafe.Sizeof(maxNEntry{}))/4, 1)
	return &maxN{shallow: make([]maxNEntry, 3*quarter), deep: make([]maxNEntry, quarter)}
}

func (s *maxN) entry(b board, plies int) *maxNEntry {
	table := s.deep
	if plies <= 2 {
		table = s.shallow
	}
	return &table[slot(b.key(), len(table))]
}

// afterMove is the prospect of the seat that has just moved, with so many
// plies still to be searched.
func (s *maxN) afterMove(after board, plies int) prospect {
	switch {
	case s.hasLine(after.mover):
		return moverHasWon
	case s.hasLine(after.next):
		return nextHasWon
	case s.hasLine(after.third):
		return thirdHasWon
	default:
		return s.search(after.rotate(), plies).before()
	}
}

// search is the mover's prospect on a board without a line.
func (s *maxN) search(b board, plies int) prospect {
	empty := b.empty()
	switch {
	case empty == 0:
		return drawn
	case plies > 0 && s.threats(b.mover, empty) != 0:
		return moverHasWon
	case plies < min(2, empty.count()) || s.exhausted():
		return s.estimate(b)
	}
	entry := s.entry(b, plies)
	if entry.key == b.key() && int(entry.plies) == plies {
		return entry.prospect
	}
	var choosing decision
	for moves := b.distinct(); moves != 0 && !choosing.won(); moves &= moves - 1 {
		s.nodes++
		choosing.consider(moves.first(), s.afterMove(b.push(moves.first()), plies-1))
	}
	result := choosing.result()
	if !s.stopped {
		*entry = maxNEntry{key: b.key(), prospect: result, plies: uint8(plies), best: choosing.move}
	}
	return result
}

// evenFooting is added to each seat's strength, so that a small lead is not
// taken for a large share.
const evenFooting = 8

func (s *maxN) estimate(b board) prospect {
	empty := b.empty()
	mover := float32(evenFooting + s.strength(b.mover, empty))
	next := float32(evenFooting + s.strength(b.next, empty))
	third := float32(evenFooting + s.strength(b.third, empty))
	return prospect{shares{mover, next, third}.times(1 / (mover + next + third)), anything}
}

func (s *maxN) evaluate(after board, depth int) engine.Score {
	p := s.afterMove(after, depth-1)
	switch {
	case p.possible == moverWins:
		return engine.Proved(engine.Win, depth)
	case p.possible&(moverWins|nobodyWins) == 0:
		return engine.Proved(engine.Loss, depth)
	case p.possible == nobodyWins:
		return engine.Score{WinShare: evenShare, Exact: true}
	}
	lead := float64(p.mover) - evenShare
	if lead > 0 {
		lead /= 1 - evenShare
	} else {
		lead /= evenShare
	}
	return engine.Score{Value: math.Round(10*maxEstimate*lead) / 10, WinShare: float64(p.mover)}
}

// sequel follows the table, which another search may have overwritten in part.
func (s *maxN) sequel(after board, depth int, _ engine.Score) []game.Move {
	var line []game.Move
	for plies := depth - 1; plies > 0 && !s.anyLine(after); plies-- {
		b := after.rotate()
		m, found := s.winningMove(b)
		if entry := s.entry(b, plies); !found && entry.key == b.key() && int(entry.plies) == plies {
			m, found = entry.best, true
		}
		if !found {
			break
		}
		line, after = append(line, moveNames[m]), b.push(m)
	}
	return line
}

func (s *maxN) winningMove(b board) (m move, found bool) {
	for moves := b.legal(); moves != 0; moves &= moves - 1 {
		if s.hasLine(b.push(moves.first()).mover) {
			return moves.first(), true
		}
	}
	return 0, false
}

func (s *maxN) anyLine(b board) bool {
	return s.hasLine(b.mover) || s.hasLine(b.next) || s.hasLine(b.third)
}

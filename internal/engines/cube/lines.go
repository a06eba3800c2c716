package cube

import "sync"

// direction is one of the 13 in which lines run.
type direction struct {
	step int
	// starts holds the lowest cell of each such line.
	starts set
}

// directions is filled by prepareTables.
var directions [13]direction

// prepareTables must run before any board is searched.
var prepareTables = sync.OnceFunc(func() {
	prepareMoves()
	for index := range directions {
		// The cells after the centre lie one step from it in each direction.
		beyond := centre.first() + 1 + index
		dx, dy, dz := beyond%3-1, beyond/3%3-1, beyond/9-1
		directions[index].step = index + 1
		for cell := range cellCount {
			if uint(cell%3+2*dx) < 3 && uint(cell/3%3+2*dy) < 3 && uint(cell/9+2*dz) < 3 {
				directions[index].starts |= 1 << cell
			}
		}
	}
})

// findGaps is the third cell of each line that holds two of the marbles,
// whatever stands there. So marbles that form a line are among their own gaps.
func findGaps(marbles set) (gaps set) {
	for _, d := range directions {
		first, second, third := marbles&d.starts, marbles.shift(-d.step)&d.starts, marbles.shift(-2*d.step)&d.starts
		gaps |= second&third | (first & third).shift(d.step) | (first & second).shift(2*d.step)
	}
	return gaps
}

const gapCacheBits = 12

// gapCache remembers findGaps. A search meets few different sets of one
// colour, because most moves leave the other colours where they are.
type gapCache [1 << gapCacheBits]gapEntry

type gapEntry struct{ marbles, gaps set }

func (c *gapCache) gaps(marbles set) set {
	entry := &c[marbles*0x9E3779B1>>(32-gapCacheBits)]
	if entry.marbles != marbles {
		*entry = gapEntry{marbles, findGaps(marbles)}
	}
	return entry.gaps
}

func (c *gapCache) hasLine(marbles set) bool { return c.gaps(marbles)&marbles != 0 }

// threats holds the cells on which the marbles' owner could complete a line
// with one move, and the cells of any line that is complete already.
//
// One kind of move also takes a marble off a cell: it pushes it from the middle
// of a lane to the empty end. That marble was in no line with a gap in this
// lane, as both ends were without its colour, so gaps and reach say everything.
func (c *gapCache) threats(marbles, empty set) set {
	return c.gaps(marbles) & (marbles | reach(marbles, empty))
}

// The first cells of the lanes along each axis.
const (
	leftFace  set = 0b001001001_001001001_001001001
	frontFace set = 0b000000111_000000111_000000111
	topFace   set = 0b000000000_000000000_111111111
)

// reach holds the cells that the marbles' owner can take with one move: both
// ends of any lane that is not full, and its middle if an end is already theirs.
func reach(marbles, empty set) set {
	return reachAlong(marbles, empty, leftFace, 1) | reachAlong(marbles, empty, frontFace, 3) | reachAlong(marbles, empty, topFace, 9)
}

func reachAlong(marbles, empty, face set, step uint) set {
	open := (empty | empty>>step | empty>>(2*step)) & face
	return open | open<<(2*step) | (marbles|marbles>>(2*step))&open<<step
}

package board

import (
	"math/bits"

	"github.com/parlor-games/parlor/game/mnk"
)

// Shape is what a stone on an empty cell would make along one line. The names
// are those of five in a row, and hold for any k: a "four" lacks one stone, a
// "three" two. An open four cannot be stopped, an open three can become an open
// four, and an open two an open three. Wide shapes can do so in more ways.
type Shape uint8

// The shapes, weakest first.
const (
	NoRoom Shape = iota
	// Overline is six or more, where Renju forbids it.
	Overline
	One
	OpenOne
	// Far is several stones that lack four or more, which takes a k above five.
	Far
	Two
	OpenTwo
	WideTwo
	Three
	OpenThree
	WideThree
	Four
	OpenFour
	// TwinFours is two fours in one line, where Renju forbids them.
	TwinFours
	Five
	// ShapeCount is the number of shapes.
	ShapeCount
)

// line holds each side's stones along one line of the board, a bit to a place.
// Places beyond the edge are set for both.
type line [2]uint64

// margin is the place of a line's first cell, so that a window may overhang it.
const margin = tableReach

// shapeRule works out the shapes of one side from the rule itself.
type shapeRule struct {
	k int
	// exact: a longer line does not win. caro: a line of k that is blocked at both
	// ends does not win. restricted: Renju's limits on X apply.
	exact, caro, restricted bool
}

func newShapeRule(k int, rule mnk.Rule, side Side) shapeRule {
	restricted := rule == mnk.Renju && side == X
	return shapeRule{k: k, exact: restricted || rule == mnk.Standard || rule == mnk.Caro, caro: isCaro(rule), restricted: restricted}
}

func isCaro(rule mnk.Rule) bool { return rule == mnk.Caro || rule == mnk.Caro6 }

// reach is the distance at which a stone can change a shape.
func (r shapeRule) reach() int {
	if r.exact || r.caro {
		return r.k
	}
	return r.k - 1
}

// weakestKept is the weakest shape that the board keeps up to date, besides an overline.
// Most changes are to weaker shapes, which five in a row seldom needs, as a network values it.
func (r shapeRule) weakestKept() Shape {
	if r.k == 5 {
		return Three
	}
	return NoRoom
}

func (r shapeRule) keep(shape Shape) Shape {
	if shape < r.weakestKept() && shape != Overline {
		return NoRoom
	}
	return shape
}

// affected is the other places whose kept shapes may change when a stone, one's own or not, comes to
// the view's place. They lie in the windows that it adds to or blocks, if those hold enough stones.
func (r shapeRule) affected(seen view, own bool) (places uint64) {
	enough, beside := 0, 0
	if r.weakestKept() == Three {
		enough = r.k - 3
	}
	if !own {
		seen.own &^= 1 << seen.place
	}
	if (own && r.exact) || (!own && r.caro) {
		beside = 1
	}
	for first := seen.place - r.k + 1 - beside; first <= seen.place+beside; first++ {
		if window := (uint64(1)<<r.k - 1) << first; window&(seen.theirs|seen.edge) == 0 && bits.OnesCount64(window&seen.own) >= enough {
			places |= window
		}
	}
	return places &^ (1 << seen.place)
}

// view is a line as one side sees it, from a place that it has just taken.
type view struct {
	own, theirs, edge uint64
	place             int
}

func (l line) seenBy(side Side, place int) view {
	edge := l[X] & l[O]
	return view{own: l[side]&^edge | 1<<place, theirs: l[side.Other()] &^ edge, edge: edge, place: place}
}

// prospect describes the windows of k cells through a place that can still win.
type prospect struct {
	// lack is the fewest stones that any of them lacks, and gaps the empty
	// places of those that lack no more.
	lack    int
	gaps    uint64
	windows int
}

func (r shapeRule) prospect(seen view) prospect {
	best := prospect{lack: r.k}
	for first := max(seen.place-r.k+1, 1); first <= seen.place; first++ {
		window := (uint64(1)<<r.k - 1) << first
		ends := uint64(1)<<(first-1) | 1<<(first+r.k)
		if window&(seen.theirs|seen.edge) != 0 || (r.exact && seen.own&ends != 0) || (r.caro && seen.theirs&ends == ends) {
			continue
		}
		best.windows++
		switch gaps := window &^ seen.own; {
		case bits.OnesCount64(gaps) < best.lack:
			best.lack, best.gaps = bits.OnesCount64(gaps), gaps
		case bits.OnesCount64(gaps) == best.lack:
			best.gaps |= gaps
		}
	}
	return best
}

func (r shapeRule) shape(seen view) Shape {
	switch best := r.prospect(seen); {
	case best.windows == 0 && r.restricted && runLength(seen) > r.k:
		return Overline
	case best.windows == 0:
		return NoRoom
	case best.lack == 0:
		return Five
	case best.lack == 1:
		return r.four(seen, best.gaps)
	case best.lack == 2:
		return Three + Shape(min(r.ways(seen, best, OpenFour, OpenFour), 2))
	case best.lack == 3:
		return Two + Shape(min((r.ways(seen, best, OpenThree, WideThree)+1)/2, 2))
	case best.lack < r.k-1:
		return Far
	case best.windows > 2:
		return OpenOne
	default:
		return One
	}
}

// ways counts the gaps where another stone makes one of a range of shapes.
func (r shapeRule) ways(seen view, best prospect, weakest, strongest Shape) int {
	if best.windows == 1 {
		return 0
	}
	count := 0
	for gaps := best.gaps; gaps != 0; gaps &= gaps - 1 {
		next := seen
		next.own |= gaps & -gaps
		if shape := r.shape(next); shape >= weakest && shape <= strongest {
			count++
		}
	}
	return count
}

// four tells the kinds of four apart, given the places that complete a line.
func (r shapeRule) four(seen view, gaps uint64) Shape {
	switch {
	case bits.OnesCount64(gaps) == 1:
		return Four
	case r.restricted && runLength(seen) != r.k-1:
		return TwinFours
	case r.caro:
		// A stone on one gap may also close the far end of the other five.
		for ; gaps != 0; gaps &= gaps - 1 {
			blocked := seen
			blocked.theirs |= gaps & -gaps
			if r.prospect(blocked).lack != 1 {
				return Four
			}
		}
	}
	return OpenFour
}

// runEnds finds the nearest place on each side that is not one's own.
func runEnds(own uint64, place int) (before, after int) {
	return place - bits.LeadingZeros64(^(own << (63 - place))), place + bits.TrailingZeros64(^(own >> place))
}

func runLength(seen view) int {
	before, after := runEnds(seen.own, seen.place)
	return after - before - 1
}

package board

import (
	"math/bits"
	"sync"

	"github.com/parlor-games/parlor/game/mnk"
)

const (
	// tableReach is the number of places on each side of a cell that the tables
	// see. It is also the greatest k that they serve.
	tableReach = 5
	halfMask   = 1<<tableReach - 1
	// halfCodes is room for the halves that differ before their first obstacle.
	halfCodes = 128
	codePairs = halfCodes * halfCodes
)

// shapeTable gives both sides' shapes at a place. Nothing behind an obstacle
// matters, so each half of the line shrinks to a short code, and the whole
// table stays in the processor's nearest caches.
type shapeTable struct {
	// before and after hold X's code in their low half and O's in their high
	// half, scaled so that their sum indexes the other tables.
	before, after [1 << (2 * tableReach)]uint32
	// whole has every shape, and kept has NoRoom for those that the board does not keep.
	whole, kept [2][codePairs]Shape
	// affected holds the places round a cell whose kept shapes may change when a stone comes
	// there. It is indexed by the side that sees the shapes, the code, and the stone's side.
	affected [2][codePairs][2]uint16
}

// stretch is part of a line: X's stones in its low half, and O's in its high half.
type stretch uint64

// around is the places from twice tableReach before one to as many after it.
func (l *line) around(place int) stretch {
	return stretch(uint32(l[X]<<tableReach>>((place-tableReach)&63))) | stretch(l[O]<<tableReach>>((place-tableReach)&63))<<32
}

// codes gives a cell's index into the tables: X's in the low half, and O's in the high
// half. The stretch must begin tableReach places before the cell.
func (t *shapeTable) codes(stones stretch) uint32 {
	const stonesOfO = halfMask << tableReach
	return t.before[stones&halfMask|stones>>(32-tableReach)&stonesOfO] + t.after[stones>>(tableReach+1)&halfMask|stones>>33&stonesOfO]
}

func (t *shapeTable) code(side Side, stones stretch) uint32 {
	return t.codes(stones) >> (side & 1 * 16) % codePairs
}

// shapeTables holds a func() *shapeTable for each pair of shape rules in use.
var shapeTables sync.Map

// shapeTableFor builds a table on first use. It is nil where k is too great.
func shapeTableFor(k int, rule mnk.Rule) *shapeTable {
	if k > tableReach {
		return nil
	}
	shapeRules := [2]shapeRule{newShapeRule(k, rule, X), newShapeRule(k, rule, O)}
	build, _ := shapeTables.LoadOrStore(shapeRules, sync.OnceValue(func() *shapeTable { return newShapeTable(shapeRules) }))
	return build.(func() *shapeTable)()
}

// half is the places on one side of a cell, nearest first, up to an obstacle.
type half struct{ own, theirs, edge uint64 }

func newHalf(own, theirs uint64, caro bool) half {
	obstacle := theirs & -theirs
	clipped := half{own: own & (obstacle - 1)}
	if caro && own&obstacle == 0 {
		clipped.theirs = obstacle
	} else {
		clipped.edge = obstacle
	}
	return clipped
}

func mirror(places uint64) uint64 { return bits.Reverse64(places) >> (64 - tableReach) }

func join(before, after half) view {
	both := func(before, after uint64) uint64 { return mirror(before) | after<<(tableReach+1) }
	return view{
		own:    both(before.own, after.own) | 1<<tableReach,
		theirs: both(before.theirs, after.theirs),
		edge:   both(before.edge, after.edge),
		place:  tableReach,
	}
}

func newShapeTable(shapeRules [2]shapeRule) *shapeTable {
	table := new(shapeTable)
	var halves []half
	codes := map[half]uint32{}
	for index := range uint64(len(table.after)) {
		stones := line{index & halfMask, index >> tableReach}
		for side := X; side <= O; side++ {
			clipped := newHalf(stones[side], stones[side.Other()], shapeRules[side].caro)
			if _, known := codes[clipped]; !known {
				codes[clipped], halves = uint32(len(halves)), append(halves, clipped)
			}
			table.after[index] |= codes[clipped] << (16 * side)
			table.before[mirror(stones[X])|mirror(stones[O])<<tableReach] |= codes[clipped] * halfCodes << (16 * side)
		}
	}
	for before := range halves {
		for after := range before + 1 {
			seen := join(halves[before], halves[after])
			shape := shapeRules[X].shape(seen)
			for side, rule := range shapeRules {
				if rule != shapeRules[X] {
					shape = rule.shape(seen)
				}
				var affected [2]uint16
				affected[side], affected[1-side] = uint16(rule.affected(seen, true)), uint16(rule.affected(seen, false))
				table.set(Side(side), before*halfCodes+after, shape, rule.keep(shape), affected)
				table.set(Side(side), after*halfCodes+before, shape, rule.keep(shape), [2]uint16{reversed(affected[X]), reversed(affected[O])})
			}
		}
	}
	return table
}

func (t *shapeTable) set(side Side, code int, whole, kept Shape, affected [2]uint16) {
	t.whole[side][code], t.kept[side][code], t.affected[side][code] = whole, kept, affected
}

// reversed reads the places round a cell from their other end.
func reversed(places uint16) uint16 { return bits.Reverse16(places) >> (16 - (2*tableReach + 1)) }

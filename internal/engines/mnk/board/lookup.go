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
)

// shapeTable gives both sides' shapes at a place. Nothing behind an obstacle
// matters, so each half of the line shrinks to a short code, and the whole
// table stays in the processor's nearest caches.
type shapeTable struct {
	// before and after hold X's code in their low half and O's in their high
	// half, scaled so that their sum indexes shapes.
	before, after [1 << (2 * tableReach)]uint32
	shapes        [2][halfCodes * halfCodes]Shape
}

// lookUp takes each side's stones from tableReach places before a cell on.
func (t *shapeTable) lookUp(crosses, noughts uint64) (x, o Shape) {
	codes := t.before[crosses&halfMask|noughts&halfMask<<tableReach] +
		t.after[crosses>>(tableReach+1)&halfMask|noughts>>1&(halfMask<<tableReach)]
	return t.shapes[X][codes%(halfCodes*halfCodes)], t.shapes[O][codes>>16%(halfCodes*halfCodes)]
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
	table.fill(X, shapeRules[X], halves)
	if shapeRules[O] == shapeRules[X] {
		table.shapes[O] = table.shapes[X]
	} else {
		table.fill(O, shapeRules[O], halves)
	}
	return table
}

func (t *shapeTable) fill(side Side, rule shapeRule, halves []half) {
	for before := range halves {
		for after := range before + 1 {
			shape := rule.shape(join(halves[before], halves[after]))
			t.shapes[side][before*halfCodes+after], t.shapes[side][after*halfCodes+before] = shape, shape
		}
	}
}

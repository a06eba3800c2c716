package board

import "sync"

// Pattern is a cell's shapes for one side in all four directions.
type Pattern uint16

const (
	shapeBits = 4
	shapeMask = 1<<shapeBits - 1
	patterns  = 1 << (shapeBits * directions)
)

func (p Pattern) shape(direction int) Shape { return Shape(p >> (direction * shapeBits) & shapeMask) }

func (p Pattern) shapes() [directions]Shape {
	return [directions]Shape{p.shape(0), p.shape(1), p.shape(2), p.shape(3)}
}

func (p Pattern) with(direction int, shape Shape) Pattern {
	shift := direction * shapeBits & 15
	return p&^(shapeMask<<shift) | Pattern(shape)<<shift
}

// combinations yields each choice of four shapes once, strongest first. The
// order of directions makes no difference to what a pattern means.
func combinations(yield func([directions]Shape) bool) {
	for first := range ShapeCount {
		for second := range first + 1 {
			for third := range second + 1 {
				for fourth := range third + 1 {
					if !yield([directions]Shape{first, second, third, fourth}) {
						return
					}
				}
			}
		}
	}
}

func tabulate(describe func(shapes [directions]Shape) Threat) *[patterns]Threat {
	table := new([patterns]Threat)
	for shapes := range combinations {
		fillOrders(table, shapes, describe(shapes))
	}
	return table
}

// fillOrders sets a table's entry for four shapes, in every order.
func fillOrders[Entry any](table *[patterns]Entry, shapes [directions]Shape, entry Entry) {
	for first := range directions {
		for second := range directions {
			for third := range directions {
				if first != second && first != third && second != third {
					fourth := 0 + 1 + 2 + 3 - first - second - third
					table[Pattern(0).with(first, shapes[0]).with(second, shapes[1]).with(third, shapes[2]).with(fourth, shapes[3])] = entry
				}
			}
		}
	}
}

// Threat is what a stone on a cell would do, all directions taken together.
type Threat uint8

// The threats, weakest first.
const (
	// useless is a cell that is taken, or that no winning line can pass through.
	useless Threat = iota
	Quiet
	MakesOpenTwo
	MakesThree
	MakesOpenThree
	// barred is an overline or two fours, where Renju forbids them.
	barred
	MakesTwoThrees
	MakesFour
	// MakesFourAndMore also makes a three, so that another four can follow.
	MakesFourAndMore
	MakesFourThree
	// MakesWinningFour is an open four or two fours, which no one stone stops.
	MakesWinningFour
	MakesFive
)

// threats is room for them all, in four bits.
const threats = 16

var (
	freeThreats       = sync.OnceValue(func() *[patterns]Threat { return tabulate(threatOf) })
	restrictedThreats = sync.OnceValue(func() *[patterns]Threat { return tabulate(restrictedThreatOf) })
)

func threatOf(shapes [directions]Shape) Threat {
	switch best, second := shapes[0], shapes[1]; {
	case best == Five:
		return MakesFive
	case best > Four || second == Four:
		return MakesWinningFour
	case best == Four && second >= OpenThree:
		return MakesFourThree
	case best == Four && second == Three:
		return MakesFourAndMore
	case best == Four:
		return MakesFour
	case second >= OpenThree:
		return MakesTwoThrees
	case best >= OpenThree:
		return MakesOpenThree
	case best == Three:
		return MakesThree
	case best >= OpenTwo:
		return MakesOpenTwo
	case best > Overline:
		return Quiet
	default:
		return useless
	}
}

func restrictedThreatOf(shapes [directions]Shape) Threat {
	isBarred := shapes[0] == TwinFours || shapes[1] >= Four
	for _, shape := range shapes {
		isBarred = isBarred || shape == Overline
	}
	if isBarred && shapes[0] != Five {
		return barred
	}
	return threatOf(shapes)
}

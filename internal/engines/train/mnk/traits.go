package mnk

import (
	"slices"
	"sync"

	"github.com/parlor-games/parlor/internal/engines/mnk/network"
	"github.com/parlor-games/parlor/internal/engines/train/rows"
)

// Most windows are too rare to be learned one by one. So a window's vector is
// the sum of the vectors of four traits, each of which many windows share.

// catalogue sorts the windows into kinds: a window and its mirror are of one kind.
type catalogue struct {
	kindOf [network.Windows]uint16
	// picks names the traits of each kind.
	picks  []rows.Pick
	traits int
	// The first kinds are those without a stone.
	bare int
}

var windowCatalogue = sync.OnceValue(func() *catalogue {
	c, numbers := new(catalogue), map[trait]uint16{}
	for _, bare := range []bool{true, false} {
		for window := range network.Window(network.Windows) {
			marks := window.Marks()
			if window > window.Mirror() || bare != isBare(marks) {
				continue
			}
			var pick rows.Pick
			for index, next := range traitsOf(marks) {
				if _, known := numbers[next]; !known {
					numbers[next] = uint16(len(numbers))
				}
				pick[index] = numbers[next]
			}
			c.kindOf[window], c.kindOf[window.Mirror()] = uint16(len(c.picks)), uint16(len(c.picks))
			c.picks = append(c.picks, pick)
		}
		if bare {
			c.bare = len(c.picks)
		}
	}
	c.traits = len(numbers)
	return c
})

func isBare(marks network.Marks) bool {
	return !slices.Contains(marks[:], network.Own) && !slices.Contains(marks[:], network.Theirs)
}

type trait struct {
	aspect int
	marks  network.Marks
	// prospects is of one's own side and the other.
	prospects [2]prospect
}

// prospect is the most stones that a side has in a run of five through the
// centre that it can still fill, and whether there are several such runs.
type prospect struct {
	stones  int
	several bool
}

func traitsOf(marks network.Marks) [len(rows.Pick{})]trait {
	return [...]trait{
		{aspect: 0, marks: nearest(marks, 0), prospects: [2]prospect{prospectOf(marks, network.Own), prospectOf(marks, network.Theirs)}},
		{aspect: 1, marks: eitherWay(nearest(marks, 2))},
		{aspect: 2, marks: eitherWay(openTo(marks, network.Own))},
		{aspect: 3, marks: eitherWay(openTo(marks, network.Theirs))},
	}
}

func prospectOf(marks network.Marks, side network.Mark) prospect {
	best := prospect{stones: -1}
	for first := range network.Reach + 1 {
		var counts [network.Outside + 1]int
		for _, mark := range marks[first:][:network.Reach+1] {
			counts[mark]++
		}
		if counts[side]+counts[network.Empty] == network.Reach+1 && counts[side] >= best.stones {
			best = prospect{counts[side], counts[side] == best.stones}
		}
	}
	return best
}

// nearest keeps the places within so many of the centre.
func nearest(marks network.Marks, reach int) (near network.Marks) {
	copy(near[network.Reach-reach:], marks[network.Reach-reach:network.Reach+reach+1])
	return near
}

// openTo keeps what matters to one side: the places before the first obstacle either way.
func openTo(marks network.Marks, side network.Mark) network.Marks {
	for _, way := range []int{-1, 1} {
		blocked := false
		for place := network.Reach + way; place >= 0 && place < len(marks); place += way {
			if blocked = blocked || (marks[place] != side && marks[place] != network.Empty); blocked {
				marks[place] = network.Outside
			}
		}
	}
	return marks
}

// eitherWay is the same for some marks and their mirror.
func eitherWay(marks network.Marks) network.Marks {
	mirror := marks
	if slices.Reverse(mirror[:]); slices.Compare(mirror[:], marks[:]) < 0 {
		return mirror
	}
	return marks
}

package matching

import (
	"math/bits"
	"math/rand/v2"
	"testing"
)

// cheapest tries every way to match each set of vertices.
func cheapest(costs [][]Cost) Cost {
	best := make([]Cost, 1<<len(costs))
	for set := uint(1); set < uint(len(best)); set++ {
		best[set] = forbidden
		a := bits.TrailingZeros(set)
		for b := a + 1; b < len(costs) && bits.OnesCount(set)%2 == 0; b++ {
			if rest := best[set&^(1<<a|1<<b)]; set&(1<<b) != 0 && costs[a][b] != forbidden && rest != forbidden {
				if total := rest.plus(costs[a][b]); best[set] == forbidden || total.less(best[set]) {
					best[set] = total
				}
			}
		}
	}
	return best[len(best)-1]
}

// randomGraph has its vertices in a plane, since clusters of odd size make for nested blossoms.
func randomGraph(random *rand.Rand, n int) [][]Cost {
	density, spread, noise, majors := 0.2+random.Float64(), 1+random.Int64N(30), 1+random.Int64N(20), 1+random.Int64N(3)
	costs, points := make([][]Cost, n), make([][2]int64, n)
	for b := range n {
		costs[b], points[b] = make([]Cost, n), [2]int64{random.Int64N(spread), random.Int64N(spread)}
		for a := range b {
			x, y := points[a][0]-points[b][0], points[a][1]-points[b][1]
			if costs[a][b] = (Cost{random.Int64N(majors), x*x + y*y + random.Int64N(noise)}); random.Float64() > density {
				costs[a][b] = forbidden
			}
		}
	}
	return costs
}

// solve gives the cost of the matching that is found, or forbidden.
func solve(t *testing.T, n int, cost func(a, b int) Cost) (total Cost) {
	t.Helper()
	mates, found := Perfect(n, func(a, b int) (Cost, bool) { return cost(a, b), cost(a, b) != forbidden })
	if !found {
		return forbidden
	}
	for a, b := range mates {
		if b == none || a == b || mates[b] != a || cost(min(a, b), max(a, b)) == forbidden {
			t.Fatalf("%v is no perfect matching", mates)
		} else if a < b {
			total = total.plus(cost(a, b))
		}
	}
	return total
}

func TestBruteForceAgrees(t *testing.T) {
	for seed := range uint64(1500) {
		random := rand.New(rand.NewPCG(seed, 0))
		costs := randomGraph(random, min(random.IntN(24), 12))
		if got, want := solve(t, len(costs), func(a, b int) Cost { return costs[a][b] }), cheapest(costs); got != want {
			t.Fatalf("seed %d: the cost is %v, want %v", seed, got, want)
		}
	}
}

// Graphs too large for brute force must cost the same however their vertices are numbered.
func TestNumberingDoesNotMatter(t *testing.T) {
	for seed := range uint64(80) {
		random := rand.New(rand.NewPCG(seed, 1))
		costs, order := randomGraph(random, 60), random.Perm(60)
		want := solve(t, len(costs), func(a, b int) Cost { return costs[a][b] })
		if got := solve(t, len(costs), func(a, b int) Cost { return costs[min(order[a], order[b])][max(order[a], order[b])] }); got != want {
			t.Fatalf("seed %d: the costs are %v and %v", seed, got, want)
		}
	}
}

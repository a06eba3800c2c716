package xot

import (
	"flag"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/parlor-games/parlor/game/catalog"
	"github.com/parlor-games/parlor/internal/base/notation"
	"github.com/parlor-games/parlor/internal/base/symmetry"
	"github.com/parlor-games/parlor/internal/core/engine"
	"github.com/parlor-games/parlor/internal/core/opening"
	"github.com/parlor-games/parlor/internal/engines"
)

var checked = flag.Int("check", 6, "how many of the openings to search")

func TestOpeningsAreLegalDistinctAndEven(t *testing.T) {
	rules, err := catalog.Load("othello")
	if err != nil {
		t.Fatal(err)
	}
	const count, discs = 2000, 2
	searcher, seen := engines.New(rules, engine.Config{}), map[string]bool{}
	for number, line := range strings.Fields(lines) {
		position, moves, err := notation.PlayList(rules.Start(nil), line)
		if err != nil || len(moves) != Plies {
			t.Fatalf("%s gives %v: %v", line, moves, err)
		}
		seen[symmetry.Canonical(position, symmetry.All(rules.Board())).String()] = true
		if number%(count/min(*checked, count)) != 0 {
			continue
		}
		// The openings were not chosen at this depth.
		analysis, err := searcher.Analyze(t.Context(), position, engine.Limits{Depth: 14}, nil)
		if err != nil || math.Abs(analysis.Lines[0].Score.Value) > discs {
			t.Errorf("%s is valued %v (%v)", line, analysis.Lines, err)
		}
	}
	if len(seen) != count {
		t.Errorf("there are %d distinct positions", len(seen))
	}
}

func TestASeedDealsNoOpeningTwice(t *testing.T) {
	dealer, seen := Rule.(opening.Dealer), map[string]bool{}
	for number := range 300 {
		seen[notation.List(dealer.Deal(1, number))] = true
	}
	if len(seen) != 300 || slices.Equal(dealer.Deal(1, 0), dealer.Deal(2, 0)) {
		t.Errorf("300 games get %d openings, and two seeds %v and %v", len(seen), dealer.Deal(1, 0), dealer.Deal(2, 0))
	}
}

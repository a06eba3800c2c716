// Command evenstarts finds the openings of the rule xot, and writes them to the file that its argument names.
package main

import (
	"context"
	"log"
	"math"
	"math/rand/v2"
	"os"
	"slices"
	"strings"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/game/catalog"
	"github.com/parlor-games/parlor/internal/base/symmetry"
	"github.com/parlor-games/parlor/internal/core/engine"
	"github.com/parlor-games/parlor/internal/engines/reversi"
	"github.com/parlor-games/parlor/internal/games/xot"
)

const wanted = 2000

// An opening is kept if each of these searches finds it within so many discs of a draw. The
// quick ones sort out most, and the bounds are under the rule's two discs so that other depths agree.
var sieves = []struct {
	depth int
	discs float64
}{{6, 3}, {10, 2}, {13, 1.5}, {16, 1.25}}

func main() {
	if len(os.Args) != 2 {
		log.Fatal("usage: evenstarts FILE")
	}
	rules, _ := catalog.Load("othello")
	searcher, random := reversi.New(engine.Config{}), rand.New(rand.NewPCG(1, 0))
	tried, lines := map[string]bool{}, []string(nil)
	for len(lines) < wanted {
		line, position := draw(rules, random)
		if key := symmetry.Canonical(position, symmetry.All(rules.Board())).String(); line != "" && !tried[key] {
			if tried[key] = true; isEven(searcher, position) {
				lines = append(lines, line+"\n")
			}
		}
	}
	slices.Sort(lines)
	if err := os.WriteFile(os.Args[1], []byte(strings.Join(lines, "")), 0o644); err != nil {
		log.Fatal(err)
	}
	log.Printf("kept %d of %d positions", len(lines), len(tried))
}

// draw plays at random after f5, with which Othello's players write every game. It gives no line if a side must pass.
func draw(rules game.Rules, random *rand.Rand) (line string, position game.Position) {
	position, move := rules.Start(nil), game.Move("f5")
	for range xot.Plies {
		line += string(move)
		position, _ = position.Play(move) // It is legal.
		legal := position.Legal()
		if len(legal) == 0 || legal[0] == game.Pass {
			return "", position
		}
		move = legal[random.IntN(len(legal))]
	}
	return line, position
}

func isEven(searcher engine.Engine, position game.Position) bool {
	for _, sieve := range sieves {
		analysis, err := searcher.Analyze(context.Background(), position, engine.Limits{Depth: sieve.depth}, nil)
		if err != nil || math.Abs(analysis.Lines[0].Score.Value) > sieve.discs {
			return false
		}
	}
	return true
}

package cli

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"strconv"
	"time"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/core/engine"
	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/formats/view"
	"github.com/parlor-games/parlor/internal/play/roster"
)

type benchCommand struct {
	Game string `arg:"" optional:"" help:"help.argument.game"`
}

// benchGames covers each engine, and each rule that has code of its own.
var benchGames = []string{"gomoku", "renju", "othello", "cube", "cube:players=3"}

// benchDepths keep the whole run to a few seconds. A limit of depth,
// unlike one of nodes, lets the node total show any change in a search.
var benchDepths = map[view.Style]int{view.Marks: 9, view.Stones: 11, view.Discs: 16, view.Marbles: 5}

// benchDepth is deeper for the two-seat cube, whose search cuts off far more.
func benchDepth(rules game.Rules) int {
	const twoSeatCube = 9
	style := view.StyleOf(rules)
	if style == view.Marbles && rules.Seats() == 2 {
		return twoSeatCube
	}
	return benchDepths[style]
}

const benchPositions = 24

type benchJSON struct {
	Game    string  `json:"game"`
	Nodes   int64   `json:"nodes"`
	Seconds float64 `json:"seconds"`
	Speed   int64   `json:"nodes_per_second"`
}

func benchResult(name string, nodes int64, took time.Duration) benchJSON {
	return benchJSON{name, nodes, round(took.Seconds(), 3), int64(float64(nodes) / max(took, time.Microsecond).Seconds())}
}

func (c benchCommand) Run(a *app) error {
	specs := benchGames
	if c.Game != "" {
		specs = []string{c.Game}
	}
	watch := a.startProgress(words.New("search.searching"))
	defer watch.stop()
	var results []benchJSON
	var allNodes int64
	var allTime time.Duration
	for index, spec := range specs {
		watch.count(index, len(specs))
		rules, err := loadGame(spec)
		if err != nil {
			return err
		}
		nodes, took, err := a.bench(rules)
		if err != nil {
			return err
		}
		results, allNodes, allTime = append(results, benchResult(rules.Spec(), nodes, took)), allNodes+nodes, allTime+took
	}
	watch.stop()
	return a.printBench(append(results, benchResult("total", allNodes, allTime)))
}

// bench has the engine play on from seeded openings, and adds up its searches.
func (a *app) bench(rules game.Rules) (nodes int64, took time.Duration, err error) {
	searcher, err := roster.NewEngine(rules, engine.Config{})
	if err != nil {
		return 0, 0, err
	}
	random := rand.New(rand.NewPCG(1, 1))
	position := rules.Start(random)
	for range benchPositions {
		if position.Outcome().Over {
			position = rules.Start(random)
		}
		began := time.Now()
		analysis, err := searcher.Analyze(a.ctx, position, engine.Limits{Depth: benchDepth(rules)}, nil)
		if err = cmp.Or(a.ctx.Err(), err); err != nil {
			return 0, 0, err
		}
		nodes, took = nodes+analysis.Nodes, took+time.Since(began)
		if position, err = position.Play(analysis.Best()); err != nil {
			return 0, 0, err
		}
	}
	return nodes, took, nil
}

func (a *app) printBench(results []benchJSON) error {
	if a.JSON {
		return printEachJSON(a, results)
	}
	rows := [][]string{a.headings("search.column.game", "search.column.nodes", "search.column.seconds", "search.column.speed")}
	for _, result := range results {
		rows = append(rows, []string{result.Game, strconv.FormatInt(result.Nodes, 10), fmt.Sprintf("%.2f", result.Seconds), strconv.FormatInt(result.Speed, 10)})
	}
	rows[len(rows)-1][0] = a.language.Say("search.column.total")
	a.printColumns(rows)
	return nil
}

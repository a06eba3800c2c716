package cli

import (
	"fmt"
	"strconv"
	"time"

	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/engines"
)

type benchCommand struct {
	Game string `arg:"" optional:"" help:"help.argument.game"`
}

// benchGames covers each engine, and each rule that has code of its own.
var benchGames = []string{"gomoku", "renju", "othello", "cube", "cube:players=3"}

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
		nodes, took, err := engines.Bench(a.ctx, rules)
		if err != nil {
			return err
		}
		results, allNodes, allTime = append(results, benchResult(rules.Spec(), nodes, took)), allNodes+nodes, allTime+took
	}
	watch.stop()
	return a.printBench(append(results, benchResult("total", allNodes, allTime)))
}

func (a *app) printBench(results []benchJSON) error {
	if a.JSON {
		return printEachJSON(a, results)
	}
	rows := [][]string{a.headings("search", "game", "nodes", "seconds", "speed")}
	for _, result := range results {
		rows = append(rows, []string{result.Game, strconv.FormatInt(result.Nodes, 10), fmt.Sprintf("%.2f", result.Seconds), strconv.FormatInt(result.Speed, 10)})
	}
	rows[len(rows)-1][0] = a.language.Say("search.column.total")
	a.printColumns(rows)
	return nil
}

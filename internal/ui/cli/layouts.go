package cli

import (
	"maps"
	"slices"
	"strconv"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/core/engine"
	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/engines"
)

// solveEveryLayout is `solve cube --every-layout`.
func (a *app) solveEveryLayout(rules game.Rules, threads int) error {
	solve := engines.Of(rules).EveryLayout
	if solve == nil {
		return words.Refusal("search.layouts.only-cube")
	}
	watch := a.startProgress(words.New("search.layouts.solving"))
	layouts, err := solve(a.ctx, rules, threads, watch.count)
	watch.stop()
	if err != nil {
		return err
	}
	if a.JSON {
		return a.printJSON(layouts)
	}
	rows := [][]string{a.headings("search", "result", "layouts")}
	add := func(result engine.Result, counts map[int]int) {
		for _, plies := range slices.Sorted(maps.Keys(counts)) {
			rows = append(rows, []string{a.language.Tell(engine.Proved(result, plies).Name()), strconv.Itoa(counts[plies])})
		}
	}
	add(engine.Win, layouts.Wins)
	add(engine.Draw, map[int]int{0: layouts.Draws})
	add(engine.Loss, layouts.Losses)
	a.printColumns(rows)
	a.say("search.layouts.total", "Layouts", layouts.Layouts, "Classes", layouts.Classes)
	return nil
}

package cli

import (
	"cmp"
	"fmt"
	"math"
	"time"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/base/notation"
	"github.com/parlor-games/parlor/internal/core/engine"
	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/engines"
	"github.com/parlor-games/parlor/internal/formats/view"
	"github.com/parlor-games/parlor/internal/play/roster"
)

// searchMemory is the size of the hash tables when only one search runs.
const searchMemory = 256 << 20

type analyzeCommand struct {
	Game string `arg:"" help:"help.argument.game"`
	positionFlags
	Time    *time.Duration `placeholder:"TIME" help:"help.flag.time"`
	Nodes   *int64         `placeholder:"N" help:"help.flag.nodes"`
	Depth   *int           `placeholder:"N" help:"help.flag.depth"`
	Lines   int            `default:"1" placeholder:"N" help:"help.flag.lines"`
	Threads int            `default:"1" placeholder:"N" help:"help.flag.threads"`
}

type analysisJSON struct {
	Best  game.Move  `json:"best"`
	Lines []lineJSON `json:"lines"`
	Depth int        `json:"depth"`
	Nodes int64      `json:"nodes"`
	// These two are Reversi's.
	Certainty float64     `json:"certainty,omitempty"`
	Stable    []game.Move `json:"stable,omitempty"`
}

type lineJSON struct {
	Move  game.Move   `json:"move"`
	Score float64     `json:"score"`
	Exact bool        `json:"exact"`
	Plies int         `json:"plies,omitempty"`
	PV    []game.Move `json:"pv"`
}

func (c analyzeCommand) Run(a *app) error {
	asked, err := c.load(a, c.Game)
	if err != nil {
		return err
	}
	limits, err := c.limits()
	if err != nil {
		return err
	}
	if asked.Position().Outcome().Over {
		return words.Refusal("search.over", "Result", view.Status(asked.Record(), asked.Position()))
	}
	searcher := engines.New(asked.Position().Rules(), engine.Config{Memory: searchMemory / 4})
	watch := a.startProgress(words.New("search.searching"))
	analysis, err := searcher.Analyze(a.ctx, asked.Position(), limits, func(sofar engine.Analysis) {
		watch.describe(words.New("search.so-far", "Depth", sofar.Depth, "Move", sofar.Best(), "Score", sofar.Lines[0].Score.Name()))
	})
	watch.stop()
	if err != nil {
		return err
	}
	if named := view.LastNamed(asked.Positions); named.ID != "" && !a.JSON {
		a.tell(named.Sentence())
	}
	return a.printAnalysis(asked.Position().Rules().Board(), analysis)
}

func (c analyzeCommand) limits() (engine.Limits, error) {
	limits, err := searchLimits(c.Time, c.Nodes, c.Depth)
	limits.Lines, limits.Threads = c.Lines, c.Threads
	if c.Time == nil && c.Nodes == nil && c.Depth == nil {
		limits.Time = time.Second
	}
	return limits, cmp.Or(err, requireRange("--lines", c.Lines, 1, 999), requireRange("--threads", c.Threads, 1, roster.MaxThreads))
}

func (a *app) printAnalysis(board game.Board, analysis engine.Analysis) error {
	var stable []game.Move
	for _, cell := range analysis.Stable {
		stable = append(stable, notation.GridMove(cell%board.Columns, cell/board.Columns))
	}
	if a.JSON {
		printed := analysisJSON{Best: analysis.Best(), Depth: analysis.Depth, Nodes: analysis.Nodes, Certainty: round(analysis.Certainty, 2), Stable: stable}
		for _, line := range analysis.Lines {
			printed.Lines = append(printed.Lines, lineJSON{line.Move, round(line.Score.Value, 2), line.Score.Exact, line.Score.Plies, line.PV})
		}
		return a.printJSON(printed)
	}
	printTable(a, a.headings("search", "move", "value", "line"), analysis.Lines, func(line engine.Line) []string {
		return []string{string(line.Move), a.language.Tell(line.Score.Name()), notation.List(line.PV)}
	})
	if len(stable) > 0 {
		a.say("search.stable", "Cells", notation.List(stable))
	}
	if 0 < analysis.Certainty && analysis.Certainty < 1 {
		a.say("search.certainty", "Percent", int(math.Round(100*analysis.Certainty)))
	}
	a.say("search.effort", "Depth", analysis.Depth, "Nodes", analysis.Nodes, "Seconds", fmt.Sprintf("%.2f", analysis.Time.Seconds()))
	return nil
}

// round keeps so many decimals. Adding 0 turns a negative zero into a plain one.
func round(value float64, decimals int) float64 {
	return math.Round(value*math.Pow10(decimals))/math.Pow10(decimals) + 0
}

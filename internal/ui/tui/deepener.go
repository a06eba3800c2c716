package tui

import (
	"context"

	"github.com/parlor-games/parlor/internal/core/engine"
	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/engines"
	"github.com/parlor-games/parlor/internal/formats/record"
	"github.com/parlor-games/parlor/internal/server/lobby"
	"github.com/parlor-games/parlor/internal/study/analysis"
	"github.com/parlor-games/parlor/internal/ui/tui/paint"
)

// maxValued keeps a tree well within what the library remembers, or deepening would push out its own work.
const maxValued = 50_000

// deepener gives the moves of the analysis board their backed-up values, and deepens its tree.
// It has one job at a time, which does a slice of the work and brings the values.
type deepener struct {
	screen   *analysisScreen
	values   map[*record.Node]analysis.Value
	progress analysis.Progress
	// working ends when deepening is stopped, and is nil unless it runs.
	working context.Context
	callOff context.CancelFunc
	// busy tells that there is a job, and stale that another must follow it.
	busy, stale bool

	// These belong to the job. Played is the tree of a shape, which is slow to make.
	engine   engine.Engine
	played   *analysis.Tree
	playedOf *shape
}

func (d *deepener) key() action {
	if d.working != nil {
		return on("z", "tree.key.stop", d.stop)
	}
	return on("z", "tree.key.deepen", d.start).when(d.screen.analyst.on && len(d.screen.shape.branches) > 0)
}

func (d *deepener) start() {
	d.working, d.callOff = context.WithCancel(d.screen.ctx)
	d.refresh()
}

func (d *deepener) stop() {
	if d.working != nil {
		d.callOff()
		d.working = nil
	}
}

// refresh has the values read anew.
func (d *deepener) refresh() {
	if d.stale = d.busy; d.busy || !d.screen.analyst.on {
		return
	}
	d.busy = true
	screen, asked, working := d.screen, d.screen.shape, d.working
	screen.running.Go(func() {
		values, progress, err := d.work(working, asked)
		screen.then(func() {
			d.values, d.progress, d.busy = values, progress, false
			if isOver := err != nil || progress.Finished && asked == d.screen.shape; isOver && working != nil && working == d.working {
				if d.stop(); !screen.refuse(err) {
					screen.notice = screen.say("deepen.finished")
				}
			}
			if d.stale || d.working != nil {
				d.refresh()
			}
		})
	})
}

// work deepens for a while, unless working is nil, and gives the values.
func (d *deepener) work(working context.Context, asked *shape) (map[*record.Node]analysis.Value, analysis.Progress, error) {
	tree, err := d.recall(asked)
	if err != nil {
		return nil, analysis.Progress{}, err
	}
	if working != nil {
		err = d.deepen(working, tree)
	}
	values := map[*record.Node]analysis.Value{}
	for number, value := range tree.Values() {
		values[asked.nodeOf(number)] = value
	}
	return values, tree.Progress(analysisTime), err
}

func (d *deepener) recall(asked *shape) (*analysis.Tree, error) {
	screen := d.screen
	if len(asked.branches) > maxValued {
		return nil, words.Refusal("deepen.too-large.tree", "Most", maxValued)
	}
	if d.playedOf != asked {
		d.played, d.playedOf = analysis.NewTree(asked.start), asked
		for _, branch := range asked.branches {
			d.played.Add(branch.from, branch.move)
		}
	}
	db, err := screen.Open(screen.ctx)
	if err != nil {
		return nil, err
	}
	guard := lobby.Guard{Store: db, Time: screen.Time}
	if err := guard.AllowHelp(screen.ctx, theHost, append(d.played.Positions(), asked.start)); err != nil {
		return nil, err
	}
	guarded, err := guard.Guarded(screen.ctx, theHost)
	if err != nil {
		return nil, err
	}
	d.played.Withhold(guarded)
	return d.played, d.played.Recall(screen.ctx, screen.memory())
}

func (d *deepener) deepen(ctx context.Context, tree *analysis.Tree) error {
	for task := range tree.Tasks(analysisTime) {
		if d.engine == nil {
			d.engine = engines.New(task.Position.Rules(), engine.Config{Memory: analysisMemory})
		}
		if err := task.Run(ctx, d.engine); err != nil {
			return err
		}
	}
	return nil
}

// draw shows the progress at the top of a panel while deepening runs, and gives the rest.
func (d *deepener) draw(panel paint.Area) paint.Area {
	if d.working == nil {
		return panel
	}
	at, title := d.progress, d.screen.say("studio.engine.starting")
	if at.Total > 0 {
		title = d.screen.say("tree.progress", "Round", at.Round, "Rounds", at.Rounds, "Done", at.Done, "Total", at.Total)
	}
	box, rest := panel.CutTop(3)
	box.Box(title).Bar(float64(at.Done) / float64(max(at.Total, 1)))
	return rest
}

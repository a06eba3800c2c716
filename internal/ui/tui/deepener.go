package tui

import (
	"context"

	"github.com/parlor-games/parlor/game"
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
	shape    *shape
	values   map[*record.Node]analysis.Value
	progress analysis.Progress
	// working ends when deepening is stopped, and is nil unless it runs.
	working context.Context
	callOff context.CancelFunc
	// busy tells that there is a job, and stale that another must follow it.
	busy, stale bool

	// engine belongs to the job.
	engine engine.Engine
}

// shape is a tree's moves at one moment, for a job to read while the tree is edited.
type shape struct {
	start    game.Position
	branches []shapeBranch
	// played is made by the first job that needs it.
	played *analysis.Tree
}

type shapeBranch struct {
	from int
	move game.Move
	node *record.Node
}

func (s *shape) add(from int, node *record.Node) {
	for child := range node.Children {
		s.branches = append(s.branches, shapeBranch{from, child.Move, child})
		s.add(len(s.branches), child)
	}
}

// reshape takes in a change of the tree.
func (d *deepener) reshape() {
	d.shape = &shape{start: d.screen.tree.Start}
	d.shape.add(0, d.screen.tree.Root)
	d.refresh()
}

func (d *deepener) key() action {
	if d.working != nil {
		return on("z", "tree.key.stop", d.stop)
	}
	return on("z", "tree.key.deepen", d.start).when(d.screen.analyst.on && len(d.shape.branches) > 0)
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
	screen, asked, working := d.screen, d.shape, d.working
	screen.running.Go(func() {
		values, progress, err := d.work(asked, working)
		screen.then(func() {
			d.values, d.progress, d.busy = values, progress, false
			if isOver := err != nil || progress.Finished && asked == d.shape; isOver && working != nil && working == d.working {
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
func (d *deepener) work(asked *shape, working context.Context) (map[*record.Node]analysis.Value, analysis.Progress, error) {
	tree, err := d.recall(asked)
	if err != nil {
		return nil, analysis.Progress{}, err
	}
	if working != nil {
		err = d.deepen(working, tree)
	}
	values := map[*record.Node]analysis.Value{}
	for number, value := range tree.Values() {
		values[asked.branches[number-1].node] = value
	}
	return values, tree.Progress(analysisTime), err
}

func (d *deepener) recall(asked *shape) (*analysis.Tree, error) {
	screen := d.screen
	if len(asked.branches) > maxValued {
		return nil, words.Refusal("deepen.too-large.tree", "Most", maxValued)
	}
	if asked.played == nil {
		asked.played = analysis.NewTree(asked.start)
		for _, branch := range asked.branches {
			asked.played.Add(branch.from, branch.move)
		}
	}
	db, err := screen.Open(screen.ctx)
	if err != nil {
		return nil, err
	}
	guard := lobby.Guard{Store: db, Time: screen.Time}
	if err := guard.AllowHelp(screen.ctx, theHost, append(asked.played.Positions(), asked.start)); err != nil {
		return nil, err
	}
	guarded, err := guard.Guarded(screen.ctx, theHost)
	if err != nil {
		return nil, err
	}
	asked.played.Withhold(guarded)
	return asked.played, asked.played.Recall(screen.ctx, screen.memory())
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

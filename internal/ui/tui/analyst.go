package tui

import (
	"context"
	"sync"
	"time"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/core/engine"
	"github.com/parlor-games/parlor/internal/engines"
	"github.com/parlor-games/parlor/internal/formats/view"
	"github.com/parlor-games/parlor/internal/play/session"
	"github.com/parlor-games/parlor/internal/server/lobby"
	"github.com/parlor-games/parlor/internal/storage/library"
	"github.com/parlor-games/parlor/internal/storage/store"
	"github.com/parlor-games/parlor/internal/study/analysis"
	"github.com/parlor-games/parlor/internal/ui/tui/paint"
)

const (
	// analysisTime and analysisMemory are a server's, so that the page and the terminal each take the other's analyses as done.
	analysisTime   = 30 * time.Second
	analysisMemory = 32 << 20
	analysisLines  = 3
	// settling keeps a search from beginning at a position that is only stepped through.
	settling = 120 * time.Millisecond
)

// theHost is who the person at the terminal is to the guard.
var theHost = session.Visitor{ID: store.TheHost, Host: true}

// analyst searches the position on the analysis board.
type analyst struct {
	screen *analysisScreen
	on     bool
	// subject is the position of the search, and empty while there is none.
	subject string
	callOff context.CancelFunc
	found   analysis.Found
	refusal error

	// mutex lets the engine serve one search at a time.
	mutex  sync.Mutex
	engine engine.Engine
}

func (a *analyst) toggle() {
	if a.on = !a.on; !a.on {
		a.screen.deepener.stop()
	}
	a.screen.deepener.refresh()
	a.follow()
}

// follow turns to the position on the board.
func (a *analyst) follow() {
	screen, subject := a.screen, ""
	if a.on && screen.picker.open {
		subject = screen.picker.board.Position
	}
	if subject == a.subject {
		return
	}
	if a.callOff != nil {
		a.callOff()
	}
	a.subject, a.found, a.refusal = subject, analysis.Found{}, nil
	if screen.picker.hints, screen.picker.stable = nil, nil; subject == "" {
		return
	}
	ctx, callOff := context.WithCancel(screen.ctx)
	positions := screen.line.Positions
	a.callOff = callOff
	tell := func(news func()) {
		screen.post(func() {
			if ctx.Err() == nil {
				news()
			}
		})
	}
	screen.running.Go(func() {
		if err := a.search(ctx, positions, func(found analysis.Found) { tell(func() { a.show(found) }) }); err != nil {
			tell(func() { a.refusal = err })
		}
	})
}

func (a *analyst) search(ctx context.Context, positions []game.Position, report func(analysis.Found)) error {
	screen, position := a.screen, positions[len(positions)-1]
	// Without a library the engine still works, and no game is known to be running.
	if db, err := screen.Open(ctx); err == nil {
		if err := (lobby.Guard{Store: db, Time: screen.Time}).AllowHelp(ctx, theHost, positions); err != nil {
			return err
		}
	}
	search := screen.memory().Prepare(ctx, position, engine.Limits{Time: analysisTime, Lines: analysisLines})
	if known, is := search.Known(); is {
		if report(known); search.Needless() {
			return nil
		}
	}
	select {
	case <-time.After(settling):
	case <-ctx.Done():
		return nil
	}
	a.mutex.Lock()
	defer a.mutex.Unlock()
	if a.engine == nil {
		a.engine = engines.New(position.Rules(), engine.Config{Memory: analysisMemory})
	}
	defer screen.then(screen.deepener.refresh)
	found, err := search.Run(ctx, a.engine, report)
	if err == nil {
		report(found)
	}
	return err
}

func (a *analyst) show(found analysis.Found) {
	picker := &a.screen.picker
	a.found, picker.hints, picker.stable = found, []int{view.StepOf(picker.position, found.Best()).Cell}, found.Stable
	// A search is saved from time to time as it goes on.
	if !found.Remembered && found.Time > time.Second {
		a.screen.deepener.refresh()
	}
}

func (a *analyst) best() (game.Move, bool) {
	if len(a.found.Lines) == 0 {
		return "", false
	}
	return a.found.Best(), true
}

// draw lists the best lines at the top of a panel, and gives the rest of it.
func (a *analyst) draw(panel paint.Area) paint.Area {
	if !a.on {
		return panel
	}
	const valueWidth = 5
	screen := a.screen
	box, rest := panel.CutTop(min(analysisLines, max(panel.Height()/6, 1)) + 2)
	inside := box.Box(a.title())
	if a.refusal != nil {
		inside.Write(screen.muted(screen.say("console.refused", "Reason", a.refusal)))
	}
	for y, line := range a.found.Lines {
		value, moves := inside.Line(y).CutLeft(valueWidth)
		value.Right(0, screen.shortValue(line.Score), screen.theme.Accent.Strong())
		x, ink := 1, paint.Ink{Bold: true}
		for _, move := range line.PV {
			name := screen.moveText(move)
			if x+moves.Measure(name) > moves.Width() {
				break
			}
			x, ink = moves.Text(x, 0, name, ink)+1, screen.theme.Muted
		}
		inside.Line(y).OnClick(func() { screen.play(string(line.Move)) })
	}
	return rest
}

func (a *analyst) title() string {
	screen := a.screen
	switch {
	case a.subject == "" || a.refusal != nil:
		return screen.say("studio.engine.label")
	case len(a.found.Lines) == 0:
		return screen.say("studio.engine.starting")
	case a.found.Lines[0].Score.Exact:
		return screen.say("studio.engine.proved")
	case a.found.Remembered:
		return screen.say("studio.engine.depth", "Depth", a.found.Depth) + " · " + screen.say("deepen.remembered")
	}
	return screen.say("studio.engine.depth", "Depth", a.found.Depth)
}

// memory is the one that the host has in the page too.
func (s *shell) memory() analysis.Memory {
	return analysis.Memory{Store: lateStore(s.Open), Owner: store.OwnSolver}
}

// lateStore opens the library when an analysis first needs it.
type lateStore library.Opener

func (open lateStore) Analyses(ctx context.Context, owner string, keys []int64) (map[int64]string, error) {
	db, err := open(ctx)
	if err != nil {
		return nil, err
	}
	return db.Analyses(ctx, owner, keys)
}

func (open lateStore) UpdateAnalysis(ctx context.Context, owner string, key int64, update func(string) string) error {
	db, err := open(ctx)
	if err != nil {
		return err
	}
	return db.UpdateAnalysis(ctx, owner, key, update)
}

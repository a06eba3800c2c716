package tui

import (
	"slices"
	"sync/atomic"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/core/engine"
	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/engines"
	"github.com/parlor-games/parlor/internal/formats/view"
	"github.com/parlor-games/parlor/internal/play/session"
	"github.com/parlor-games/parlor/internal/study/review"
	"github.com/parlor-games/parlor/internal/ui/tui/paint"
)

// coach checks the moves of a local game.
type coach struct {
	// engine belongs to the jobs that are given to inOrder.
	engine engine.Engine
	// warning is set while one is shown. Moves that were typed ahead are then dropped.
	warning atomic.Bool
}

func (g *localGame) coachKey() action {
	return on("!", "coach.key", func() {
		g.Coach = !g.Coach
		g.story = []words.Message{words.New(map[bool]string{true: "coach.on", false: "coach.off"}[g.Coach])}
	}).when(g.playing() && !g.session.Guarded())
}

// sendCoached makes a move, unless the coach has a warning to show first.
func (g *localGame) sendCoached(state session.State, move session.Action) error {
	if state.Allow(move.By, session.Hint) != nil || !state.Game.Stage().Settled() {
		return g.table.Send(move)
	}
	if g.coach.engine == nil {
		g.coach.engine = engines.New(state.Game.Rules(), engine.Config{})
	}
	// A move that was made just before leaving must still be played, so an error here stops nothing.
	warning, err := review.Coach(g.ctx, g.coach.engine, state.Game.Position(), game.Move(move.Move))
	if warning == nil || err != nil {
		return g.table.Send(move)
	}
	g.coach.warning.Store(true)
	g.then(func() {
		g.push(&warningScreen{baseScreen: g.newBase(), game: g, warning: *warning, move: move, ply: len(warning.Line)})
	})
	return nil
}

// warningScreen steps through the line by which a move would lose.
type warningScreen struct {
	baseScreen
	game    *localGame
	warning review.Warning
	move    session.Action
	ply     int
}

func (w *warningScreen) title() string { return w.game.title() + " · " + w.say("coach.name") }

func (w *warningScreen) leave() {
	w.cancel()
	w.game.coach.warning.Store(false)
}

func (w *warningScreen) moves() moveList {
	return moveList{moves: w.warning.Line, start: w.warning.Positions[0], ply: w.ply, goTo: func(ply int) { w.ply = ply }}
}

func (w *warningScreen) actions() []action {
	anyway := on("y", "coach.anyway", func() {
		w.back()
		w.game.intend(func() error { return w.game.table.Send(w.move) })
	})
	return slices.Concat([]action{anyway}, w.moves().keys("←→", "left h [ ,", "right l ] ."), w.orientKeys(), []action{on("enter esc n q", "coach.think", w.back)})
}

func (w *warningScreen) draw(body paint.Area) {
	board, panel := split(body, 7)
	board.Board(w.scene(w.warning.Board(w.ply)))
	line := w.muted(w.say("coach.line", "Line", view.LineName(w.warning.Line)))
	w.drawMoves(w.drawTold(panel, 0, strong(w.say("coach.title"), w.theme.Bad), plain(w.tell(w.warning.Reasons...)), line), w.moves())
}

// levelKey takes the offer of another level.
func (g *localGame) levelKey() action {
	return on("y", "ladder.key", func() {
		setup := g.offer.Setup
		setup.Seed = new(g.Random.Uint64())
		g.instead(Play(setup))
	}).when(g.offer != nil)
}

func (g *localGame) offerNews() []paint.Passage {
	if g.offer == nil {
		return nil
	}
	return []paint.Passage{strong(g.tell(g.offer.Reason), g.theme.Accent)}
}

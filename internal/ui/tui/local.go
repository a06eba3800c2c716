package tui

import (
	"errors"
	"slices"
	"time"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/core/clock"
	"github.com/parlor-games/parlor/internal/core/opening"
	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/formats/view"
	"github.com/parlor-games/parlor/internal/play/ladder"
	"github.com/parlor-games/parlor/internal/play/referee"
	"github.com/parlor-games/parlor/internal/play/series"
	"github.com/parlor-games/parlor/internal/play/session"
	"github.com/parlor-games/parlor/internal/play/table"
	"github.com/parlor-games/parlor/internal/storage/library"
	"github.com/parlor-games/parlor/internal/ui/tui/paint"
)

// localGame is a session at a table on this machine: a game with its rematches, or a series.
type localGame struct {
	gameView
	table   *table.Table
	keeper  *library.Keeper
	session session.State
	adviser adviser
	coach   coach
	// offer is that of another level, once a game has ended a run.
	offer *ladder.Offer
	// onward leads from the last game of a series among computers to its scoreboard.
	onward alarm

	// last and unreported belong to the table's goroutine until it is closed.
	last       referee.State
	unreported error
}

// Play opens a new session. The story, such as that of the dice, is told first.
func Play(setup session.Setup, story ...words.Message) Start {
	return func(s *shell) error {
		state, err := session.Begin(setup, session.Visitor{Host: true}, s.Language, s.Time.Now())
		if err != nil {
			return err
		}
		return s.sitAt(library.Session{State: state}, story)
	}
}

// Resume opens a session where it stands.
func Resume(resumed library.Session) Start {
	return func(s *shell) error { return s.sitAt(resumed, nil) }
}

func (s *shell) sitAt(begun library.Session, story []words.Message) (err error) {
	state := begun.State
	if err := s.Admit(state.Game.Record); err != nil {
		return err
	}
	g := &localGame{session: state, last: state.Game, keeper: &library.Keeper{Saved: begun.Saved, Open: s.Open, Time: s.Time, Tell: s.warn}}
	// The clocks of a series wait until its people are ready.
	g.mine, g.held = state.SeatsOf(state.People()), g.isSeries() && len(state.People()) > 0
	g.begin(s, state.Game, g.play, g.takeChoice)
	if g.table, err = table.Open(g.ctx, state, table.Options{Time: s.Time, Keep: g.keeper.Keep, Show: g.show}); err != nil {
		g.cancel()
		return err
	}
	g.story, g.adviser.game, g.shown = story, &g.gameView, g.adviser.follow
	s.push(g)
	if g.isSeries() && state.Game.Over() {
		// That game was reported when it ended.
		g.last = referee.State{}
		g.act(session.Next)
	}
	g.inOrder(func() {
		if err := g.table.Ready(g.ctx); err != nil && g.ctx.Err() == nil {
			g.failure = errors.Join(g.failure, err)
			g.then(func() { g.back(); g.refuse(err) })
			return
		}
		g.then(g.attend)
	})
	return nil
}

func (g *localGame) isSeries() bool { return g.session.Setup.Series > 0 }

// show runs on the table's goroutine.
func (g *localGame) show(state session.State, event session.Event) {
	if event.Kind == referee.Began {
		g.report()
	}
	g.last = state.Game
	offer := g.keeper.NextLevel(state)
	g.then(func() {
		g.session, g.offer = state, offer
		g.hear(event.Event, state.SeatsOf(state.People()))
		if g.isSeries() && state.Finished() && len(g.mine) == 0 {
			g.onward.set(g.baseScreen, session.PacesBetweenGames*g.Pace, g.showScore)
		}
	})
}

func (g *localGame) report() {
	if g.last.Positions != nil {
		g.unreported = errors.Join(g.unreported, g.Report(g.last))
	}
}

// attend tells the session how this screen watches. A computer answers a person sooner than another computer.
func (g *localGame) attend() {
	present := session.Presence{Attended: !g.held, Pace: g.Pace, GoOn: true}
	if len(g.mine) > 0 {
		present.Pace = min(g.Pace, DefaultPace) / 2
	}
	g.intend(func() error { return g.table.Send(present) })
}

// intend changes the game, which waits for the store.
func (g *localGame) intend(change func() error) {
	g.inOrder(func() { g.finish(change(), func() {}) })
}

func (g *localGame) act(verb session.Verb) { g.intend(func() error { return g.table.Act(verb) }) }

func (g *localGame) can(verb session.Verb) bool {
	return !g.held && g.session.Allow(g.session.People(), verb) == nil
}

// play reads a move only when its turn comes, so that two people can type ahead of the screen.
func (g *localGame) play(text string) {
	g.decide(func(position game.Position) (opening.Decision, error) {
		return opening.Stone(view.ReadMove(position, text))
	})
}

func (g *localGame) takeChoice(choice opening.Choice) {
	g.decide(func(game.Position) (opening.Decision, error) { return opening.Decision{Choice: choice}, nil })
}

func (g *localGame) decide(read func(game.Position) (opening.Decision, error)) {
	coached := g.Coach
	g.intend(func() error {
		state := g.table.State()
		if g.coach.warning.Load() {
			return nil
		}
		if state.ComputerActs() {
			return referee.ErrOutOfTurn
		}
		decision, err := read(state.Game.Position())
		if err != nil {
			return err
		}
		move := state.Action(session.Move, state.People()...).Deciding(decision)
		if coached {
			return g.sendCoached(state, move)
		}
		return g.table.Send(move)
	})
}

func (g *localGame) resign(began game.Seat) {
	g.intend(func() error {
		state := g.table.State()
		return g.table.Send(state.Action(session.Resign, state.Seating[began-1]))
	})
}

// paces are the pauses that a spectator can choose from.
var paces = []time.Duration{0, DefaultPace / 4, DefaultPace, 2 * time.Second, 5 * time.Second}

// spectatorKeys steer a game among computers.
func (g *localGame) spectatorKeys() []action {
	if len(g.mine) > 0 || g.state.Over() {
		return nil
	}
	return []action{
		g.key("space p", "tui.key.pause", session.Pause),
		g.key("space p", "tui.key.go-on", session.Resume),
		on("s", "tui.key.step", func() {
			g.intend(func() error {
				_ = g.table.Act(session.Pause) // It may be paused already.
				return g.table.Act(session.Step)
			})
		}),
		either("+ -", "-", "+ =", "tui.key.speed", func(step int) {
			g.Pace = paces[within(slices.Index(paces, g.Pace)-step, len(paces))]
			g.story = []words.Message{words.New("tui.game.pace", "Pause", clock.Short(g.Pace))}
			g.attend()
		}),
	}
}

func (g *localGame) key(keys, id string, verb session.Verb) action {
	return on(keys, id, func() { g.act(verb) }).when(g.can(verb))
}

func (g *localGame) actions() []action {
	own := []action{
		g.levelKey(),
		g.key("n", "tui.key.rematch", session.Rematch),
		g.reviewKey(),
		g.key("u", "tui.key.undo", session.Undo),
		g.key("r", "tui.key.redo", session.Redo),
		on("t", "tui.key.hint", g.adviser.hint).when(g.playing() && g.can(session.Hint)),
		on("v", "tui.key.value", g.adviser.toggle),
		// A clock would run on out of sight.
		g.analysisKey().when(!g.state.Running()),
	}
	if g.isSeries() {
		own = []action{on("enter space", "tui.key.start", g.start).when(g.held), on("enter n", "tui.key.score", g.showScore).when(g.state.Over() && !g.held)}
	}
	return g.actionsWith(slices.Concat(g.spectatorKeys(), own, []action{
		g.resignKey(g.resign),
		on(drawKey, "tui.key.draw", func() { g.confirm(words.New("tui.game.draw"), func() { g.act(session.Draw) }) }).when(g.can(session.Draw)),
		g.coachKey(),
	})...)
}

func (g *localGame) start() {
	g.held = false
	g.goTo(g.state.Ply())
	g.attend()
}

func (g *localGame) showScore() {
	g.onward.clear()
	standing := g.session.Series().In(g.Language)
	g.push(&scoreboard{baseScreen: g.newBase(), game: g, series: standing, list: chooser{chosen: standing.Finished() - 1}})
}

func (g *localGame) title() string {
	if !g.isSeries() {
		return g.gameView.title()
	}
	return g.gameView.title() + " · " + g.say("series.game", "Number", len(g.session.Earlier)+1, "Games", g.session.Setup.Series)
}

func (g *localGame) about() []words.Message {
	if !g.isSeries() {
		return g.gameView.about()
	}
	return append(g.gameView.about(), words.New("series.fair"), series.TiebreakRule(g.session.Setup.Game))
}

func (g *localGame) draw(body paint.Area) {
	paused := g.session.Phase() == session.Paused
	own := gamePanel{top: g.adviser.drawValue, note: func(seat game.Seat) string {
		if seat == g.state.Actor() && !g.onTurn() && !g.state.Over() && !g.held && !paused {
			return g.say("web.game.thinking")
		}
		return ""
	}}
	if paused {
		own.news = []paint.Passage{strong(g.say("web.game.paused"), paint.Ink{})}
	}
	if own.news = slices.Concat(own.news, g.offerNews(), g.adviser.told()); g.held {
		own.status, own.news = g.say("series.ready"), []paint.Passage{g.muted(g.say("series.fair"))}
	}
	if g.isSeries() {
		standing := g.session.Series().In(g.Language)
		own.top = func(panel paint.Area) paint.Area { return g.drawScore(panel, standing.Names, standing.Score()) }
	}
	g.drawWith(body, own)
}

// leave stops the table and, away from the keys, reports its game and finds the last words about it.
func (g *localGame) leave() {
	g.cancel()
	begun := !g.held
	g.inOrder(func() {
		g.table.Close()
		if g.keeper.Close(); begun {
			g.report()
		}
		state := g.table.State()
		parting := g.keeper.Parting(state)
		switch {
		case state.Setup.Series == 0:
			g.farewell = append([]words.Message{state.Status()}, parting...)
		case len(parting) > 0:
			g.farewell = append(state.Series().In(g.Language).Standing()[:1], parting...)
		default:
			g.farewell = state.Series().In(g.Language).Standing()
		}
		g.Unsaved(g.keeper.Unsaved())
		g.failure = errors.Join(g.failure, g.unreported)
	})
}

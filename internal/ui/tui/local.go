package tui

import (
	"errors"
	"slices"
	"sync"
	"time"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/core/clock"
	"github.com/parlor-games/parlor/internal/core/opening"
	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/formats/view"
	"github.com/parlor-games/parlor/internal/play/referee"
	"github.com/parlor-games/parlor/internal/play/table"
	"github.com/parlor-games/parlor/internal/ui/tui/paint"
)

// localGame is a game at a table on this machine. It runs the table a turn at
// a time: no clock runs between two turns, so pauses cost the players nothing.
type localGame struct {
	gameView
	table *table.Table
	turn  sync.WaitGroup
	// inTurn tells that the table is running, and paused that no other turn is to follow.
	inTurn, paused bool
	pause          alarm
}

func (g *localGame) sitAt(s *shell, seated *table.Table) {
	g.table, g.mine = seated, seated.People(seated.State())
	g.begin(s, seated.State(), g.play, g.takeChoice)
	seated.Observe(func(event referee.Event) {
		g.then(func() {
			g.hear(event, seated.People(event.State))
			g.advance()
		})
	})
	g.advance()
}

// advance starts the next turn: a person's at once, and a computer's once the last move has been seen.
func (g *localGame) advance() {
	g.pause.clear()
	switch {
	case g.inTurn || g.paused || g.held || g.state.Over():
	case g.onTurn():
		g.takeTurn()
	case len(g.mine) > 0:
		g.pause.set(g.baseScreen, min(g.Pace, DefaultPace)/2, g.takeTurn)
	default:
		g.pause.set(g.baseScreen, g.Pace, g.takeTurn)
	}
}

func (g *localGame) takeTurn() {
	if g.inTurn {
		return
	}
	g.inTurn = true
	g.turn.Go(func() {
		err := g.table.Step(g.ctx)
		g.then(func() {
			g.inTurn, g.paused = false, g.refuse(err) || g.paused
			g.advance()
		})
	})
}

// intend changes the game, which waits for the store.
func (g *localGame) intend(change func() error) {
	g.inOrder(func() { g.finish(change(), func() {}) })
}

// play judges a move only when its turn comes, so that two people can type ahead of the screen.
func (g *localGame) play(text string) {
	g.decide(func(position game.Position) (opening.Decision, error) {
		return opening.Stone(view.ReadMove(position, text))
	})
}

func (g *localGame) takeChoice(choice opening.Choice) {
	g.decide(func(game.Position) (opening.Decision, error) { return opening.Decision{Choice: choice}, nil })
}

func (g *localGame) decide(read func(game.Position) (opening.Decision, error)) {
	g.intend(func() error {
		state := g.table.State()
		if !slices.Contains(g.table.People(state), state.Actor()) {
			return referee.ErrOutOfTurn
		}
		decision, err := read(state.Position())
		if err != nil {
			return err
		}
		return g.table.Decide(state.Actor(), state.Ply(), decision)
	})
}

func (g *localGame) resign(began game.Seat) {
	g.intend(func() error { return g.table.Resign(began) })
}

func (g *localGame) setPaused(paused bool) {
	g.paused = paused
	g.advance()
}

// paces are the pauses that a spectator can choose from.
var paces = []time.Duration{0, DefaultPace / 4, DefaultPace, 2 * time.Second, 5 * time.Second}

// spectatorKeys steer a game among computers.
func (g *localGame) spectatorKeys() []action {
	if len(g.mine) > 0 || g.state.Over() {
		return nil
	}
	return []action{
		on("space p", "tui.key.pause", func() { g.setPaused(true) }).when(!g.paused),
		on("space p", "tui.key.go-on", func() { g.setPaused(false) }).when(g.paused),
		on("s", "tui.key.step", func() { g.setPaused(true); g.takeTurn() }),
		either("+ -", "-", "+ =", "tui.key.speed", func(step int) {
			g.Pace = paces[within(slices.Index(paces, g.Pace)-step, len(paces))]
			g.story = []words.Message{words.New("tui.game.pace", "Pause", clock.Short(g.Pace))}
			g.advance()
		}),
	}
}

func (g *localGame) panel() gamePanel {
	own := gamePanel{note: func(seat game.Seat) string {
		if seat == g.state.Actor() && !g.onTurn() && !g.state.Over() && !g.held && (g.inTurn || !g.paused) {
			return g.say("web.game.thinking")
		}
		return ""
	}}
	if g.paused && !g.state.Over() {
		own.news = []paint.Passage{strong(g.say("web.game.paused"), paint.Ink{})}
	}
	return own
}

// clear stops the table and reports its game. Away from the keys, parting then gives the last words about it.
func (g *localGame) clear(parting func(referee.State) []words.Message) {
	g.cancel()
	begun := !g.held
	g.inOrder(func() {
		g.turn.Wait()
		// A program that does not close in time is ended, and the game is none the worse.
		_ = g.table.Close()
		state := g.table.State()
		if g.farewell = parting(state); begun {
			g.failure = errors.Join(g.failure, g.Report(state))
		}
	})
}

package tui

import (
	"slices"

	"github.com/parlor-games/parlor/internal/core/opening"
	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/play/referee"
	"github.com/parlor-games/parlor/internal/play/roster"
	"github.com/parlor-games/parlor/internal/play/table"
	"github.com/parlor-games/parlor/internal/storage/library"
	"github.com/parlor-games/parlor/internal/storage/store"
	"github.com/parlor-games/parlor/internal/ui/tui/paint"
)

// casualGame is a single game, with undo and advice.
type casualGame struct {
	localGame
	adviser adviser
	keeper  *library.Keeper
	// players are in the order of the seats that they began in.
	players []roster.Entry
}

// Play opens a new game. The story, such as that of the dice, is told first.
func Play(setup table.Setup, story ...words.Message) Start {
	return func(s *shell) error {
		return s.playOn(store.Game{Record: setup.Record(s.Language, s.Time.Now())}, setup.Players, story)
	}
}

// Resume opens an unfinished game.
func Resume(resumed library.Resumption) Start {
	return func(s *shell) error { return s.playOn(resumed.Game, resumed.Players, nil) }
}

func (s *shell) playOn(stored store.Game, players []roster.Entry, story []words.Message) error {
	g := &casualGame{keeper: library.NewKeeper(s.Open, stored, s.Time, s.warn), players: opening.Reseated(stored.Record.Opening(), players)}
	seated, err := table.Open(stored.Record, players, table.Options{Options: referee.Options{Time: s.Time, Keep: g.keeper.Keep}, Random: s.Random})
	if err != nil {
		return err
	}
	g.sitAt(s, seated)
	g.story, g.adviser.game = story, &g.gameView
	g.shown = g.adviser.follow
	s.push(g)
	return nil
}

func (g *casualGame) actions() []action {
	_, canUndo := g.state.UndoPly(g.mine...)
	return g.actionsWith(slices.Concat(g.spectatorKeys(), []action{
		on("n", "tui.key.rematch", func() { g.instead(g.rematch) }).when(g.state.Over()),
		g.reviewKey(),
		on("u", "tui.key.undo", func() { g.rewind(g.table.Undo) }).when(canUndo),
		on("r", "tui.key.redo", func() { g.rewind(g.table.Redo) }).when(g.state.CanRedo),
		on("t", "tui.key.hint", g.adviser.hint).when(g.playing() && g.onTurn()),
		on("v", "tui.key.value", g.adviser.toggle),
		g.resignKey(g.resign),
	})...)
}

// rewind pauses computers, which would otherwise play the move again at once.
func (g *casualGame) rewind(change func() error) {
	g.setPaused(len(g.mine) == 0)
	g.intend(change)
}

// rematch is a new game that the next player opens.
func (g *casualGame) rematch(s *shell) error {
	setup := table.Setup{Start: g.rules().Start(g.Random), Players: g.players, Clock: g.state.Record.Clock, Swap2: g.state.Record.Opening().Rule != nil}
	setup, err := setup.OpenedBy(int(g.state.Positions[0].Turn()) % len(g.players))
	if err != nil {
		return err
	}
	return Play(setup)(s)
}

func (g *casualGame) draw(body paint.Area) {
	own := g.panel()
	own.news, own.top = append(own.news, g.adviser.told()...), g.adviser.drawValue
	g.drawWith(body, own)
}

func (g *casualGame) leave() {
	g.clear(func(state referee.State) []words.Message {
		parting := []words.Message{state.Status()}
		if g.keeper.Close(); g.keeper.ID() != 0 && !state.Over() {
			parting = append(parting, words.New("library.left", "ID", g.keeper.ID()))
		}
		return parting
	})
}

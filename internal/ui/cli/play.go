package cli

import (
	"cmp"
	"context"
	"time"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/core/engine"
	"github.com/parlor-games/parlor/internal/core/opening"
	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/engines"
	"github.com/parlor-games/parlor/internal/formats/record"
	"github.com/parlor-games/parlor/internal/games/swap2"
	"github.com/parlor-games/parlor/internal/play/referee"
	"github.com/parlor-games/parlor/internal/play/roster"
	"github.com/parlor-games/parlor/internal/play/table"
	"github.com/parlor-games/parlor/internal/storage/store"
	"github.com/parlor-games/parlor/internal/study/review"
	"github.com/parlor-games/parlor/internal/ui/console"
)

type playCommand struct {
	Game    string   `arg:"" optional:"" help:"help.argument.game"`
	Players []string `arg:"" optional:"" name:"player" help:"help.argument.players"`
	positionFlags
	Clock  string `placeholder:"CLOCK" help:"help.flag.clock"`
	Swap2  bool   `name:"swap2" help:"swap2.flag"`
	Record string `placeholder:"FILE" help:"help.flag.record"`
}

func (c playCommand) Run(a *app) error {
	if a.fullScreen() {
		return c.playOnScreen(a)
	}
	return unlessLeft(c.play(a))
}

func (c playCommand) play(a *app) error {
	rules, err := c.rules(a)
	if err != nil {
		return err
	}
	setup, err := c.setup(a, rules)
	if err != nil {
		return err
	}
	records, err := openRecordFile(c.Record)
	if err != nil {
		return err
	}
	defer records.Close()
	if len(setup.Players) == 0 {
		return c.askAndPlay(a, setup, records)
	}
	for len(setup.Players) < rules.Seats() {
		entry, err := a.console().AskSeat(a.ctx, rules, game.Seat(len(setup.Players)+1), setup.Swap2)
		if err != nil {
			return err
		}
		setup.Players = append(setup.Players, entry)
	}
	return a.playGame(store.Game{Record: setup.Record(a.language, time.Now())}, setup.Players, records)
}

func (c playCommand) rules(a *app) (game.Rules, error) {
	if c.Game == "" {
		return a.console().AskGame(a.ctx)
	}
	return loadGame(c.Game)
}

// setup is as much of the set-up as the command line gives.
func (c playCommand) setup(a *app, rules game.Rules) (setup table.Setup, err error) {
	opening, err := c.read(a, rules)
	if err != nil {
		return setup, err
	}
	setup.Start, setup.Moves, setup.Swap2 = opening.start, opening.moves, c.Swap2
	if err := setup.Check(); err != nil {
		return setup, badFlag("--swap2", err)
	}
	if setup.Clock, err = parseClock(c.Clock); err != nil {
		return setup, err
	}
	if setup.Players, err = roster.ParseAll(c.Players); err == nil && len(setup.Players) > rules.Seats() {
		err = referee.CheckSeats(rules, len(setup.Players))
	}
	return setup, err
}

func (c playCommand) askAndPlay(a *app, setup table.Setup, records recordFile) error {
	rules, fromPosition := setup.Start.Rules(), c.positionFlags != positionFlags{}
	others := append(a.seriesActivities(seriesDraft{rules: rules, clock: setup.Clock}, records), a.gamePuzzles(rules)...)
	if fromPosition || setup.Swap2 {
		others = nil
	} else if swap2.Rule.Suits(rules) == nil {
		others = append(others, console.Activity{Choice: console.Choice{Label: words.New("swap2.offer"), Word: "swap2"}, Run: func() error {
			setup.Swap2 = true
			return c.askAndPlay(a, setup, records)
		}})
	}
	mode, err := a.console().AskMode(a.ctx, rules, !fromPosition, others)
	if err != nil {
		return err
	}
	if mode.Other != nil {
		return mode.Other.Run()
	}
	if mode.Rules.Spec() != rules.Spec() {
		setup.Start = mode.Rules.Start(a.random())
	}
	if setup, err = a.console().AskPlayers(a.ctx, setup, mode.People, fromPosition, a.random()); err != nil {
		return err
	}
	return a.playGame(store.Game{Record: setup.Record(a.language, time.Now())}, setup.Players, records)
}

// playGame plays a casual game on from its record, saves each move, and reports it however it ends.
func (a *app) playGame(stored store.Game, players []roster.Entry, records recordFile) error {
	if err := records.check(stored.Record); err != nil {
		return err
	}
	keeper := a.newKeeper(stored)
	seated, err := table.Open(stored.Record, players, table.Options{Options: referee.Options{Keep: keeper.Keep}, Random: a.random()})
	if err != nil {
		return err
	}
	defer seated.Close()
	played := a.console().Play(a.ctx, seated, hint)
	a.noteEvidence(seated.State().Forfeit)
	if keeper.Close(); keeper.ID() != 0 && !seated.State().Over() {
		a.console().Say("library.left", "ID", keeper.ID())
	}
	return cmp.Or(a.reportGame(seated.State().Record, records), played)
}

func (a *app) reportGame(rec record.Record, records recordFile) error {
	if a.JSON {
		return cmp.Or(records.add(rec), a.printJSON(rec))
	}
	return records.add(rec)
}

func hint(ctx context.Context, turn opening.Turn) (words.Message, error) {
	searcher := engines.New(turn.Position.Rules(), engine.Config{})
	advice, err := review.Advise(ctx, searcher, turn)
	return advice.Reason, err
}

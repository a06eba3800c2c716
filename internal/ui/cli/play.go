package cli

import (
	"cmp"
	"strings"
	"time"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/base/notation"
	"github.com/parlor-games/parlor/internal/core/opening"
	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/games/openings"
	"github.com/parlor-games/parlor/internal/play/referee"
	"github.com/parlor-games/parlor/internal/play/roster"
	"github.com/parlor-games/parlor/internal/play/series"
	"github.com/parlor-games/parlor/internal/play/session"
	"github.com/parlor-games/parlor/internal/storage/library"
	"github.com/parlor-games/parlor/internal/ui/console"
	"github.com/parlor-games/parlor/internal/ui/tui"
)

// tableFlags are those of the commands that set a table up.
type tableFlags struct {
	Clock string `placeholder:"CLOCK" help:"help.flag.clock"`
	openingFlags
	Record string `placeholder:"FILE" help:"help.flag.record"`
}

// draft is as much of a set-up as a command line gives. It names the flag or the argument that is wrong.
func (f tableFlags) draft(a *app, spec string, players []string) (setup session.Setup, err error) {
	rule, badRule := f.openingRule()
	control, badClock := parseClock(f.Clock)
	entries, badPlayer := roster.ParseAll(players)
	if spec != "" {
		_, err = loadGame(spec)
	}
	return session.Setup{
		Place:   session.Place{Game: spec, Seed: new(a.newSeed())},
		Players: session.Players(entries...), Clock: control.String(), OpeningRule: openings.Name(rule),
	}, cmp.Or(err, badRule, badClock, badPlayer)
}

// check refuses a draft that no answer could complete, before anything is asked.
func (f tableFlags) check(draft session.Setup) error {
	line, err := draft.Line()
	if err != nil {
		return err
	}
	rule, _ := f.openingRule()
	if err := opening.CheckStart(rule, line.Positions[0], len(line.Moves)); err != nil {
		return badFlag(f.openingFlag(), err)
	}
	rules := line.Position().Rules()
	return referee.CheckSeats(rules, max(len(draft.Players), rules.Seats()))
}

type playCommand struct {
	Game    string   `arg:"" optional:"" help:"help.argument.game"`
	Players []string `arg:"" optional:"" name:"player" help:"help.argument.players"`
	positionFlags
	tableFlags
}

func (c playCommand) Run(a *app) error { return unlessLeft(c.play(a)) }

func (c playCommand) play(a *app) error {
	setup, err := c.draft(a, c.Game, c.Players)
	if err != nil {
		return err
	}
	// The form reads these for whichever game it holds.
	setup.Position, setup.Moves = c.Position, notation.SplitList(c.Moves)
	rules, err := a.gameOf(&setup)
	if err == nil && rules != nil {
		err = c.place(a, &setup, rules)
	}
	if err != nil {
		return err
	}
	records, err := openRecordFile(c.Record)
	if err != nil {
		return err
	}
	defer records.Close()
	if len(setup.Players) == 0 && !a.fullScreen() {
		return a.askAndPlay(setup, rules, records)
	}
	return a.complete(setup, rules, records)
}

// place reads the position's flags, once the game is known.
func (c playCommand) place(a *app, setup *session.Setup, rules game.Rules) error {
	if c.positionFlags != (positionFlags{}) {
		line, err := c.read(a, rules)
		if err != nil {
			return err
		}
		setup.Position, setup.Moves = line.Positions[0].String(), strings.Fields(notation.List(line.Moves))
	}
	return c.check(*setup)
}

type seriesCommand struct {
	Game    string   `arg:"" optional:"" help:"help.argument.game"`
	Players []string `arg:"" optional:"" name:"player" help:"series.help.players"`
	Games   *int     `placeholder:"N" help:"series.help.games"`
	tableFlags
}

func (c seriesCommand) Run(a *app) error {
	setup, err := c.draft(a, c.Game, c.Players)
	if err != nil {
		return err
	}
	if c.Games != nil {
		if setup.Series, err = *c.Games, series.CheckGames(*c.Games); err != nil {
			return badFlag("--games", err)
		}
	}
	rules, err := a.gameOf(&setup)
	if err == nil && rules != nil {
		err = cmp.Or(series.CheckRules(rules), c.check(setup))
	}
	if err != nil {
		return unlessLeft(err)
	}
	records, err := openRecordFile(c.Record)
	if err != nil {
		return err
	}
	defer records.Close()
	return unlessLeft(a.completeSeries(setup, rules, records))
}

// gameOf gives a draft's game, and asks for it in the console. The full screen leaves it nil, for its form.
func (a *app) gameOf(draft *session.Setup) (rules game.Rules, err error) {
	switch {
	case draft.Game != "":
		return loadGame(draft.Game)
	case a.fullScreen():
		return nil, nil
	}
	if rules, err = a.console().AskGame(a.ctx); err == nil {
		draft.Game = rules.Spec()
	}
	return rules, err
}

// askAndPlay asks how a game that has no players yet is to be played.
func (a *app) askAndPlay(setup session.Setup, rules game.Rules, records recordFile) error {
	var others []console.Activity
	offer := func(id, word string, run func() error) {
		others = append(others, console.Activity{Choice: console.Choice{Label: words.New(id), Word: word}, Run: run})
	}
	if !setup.FromPosition() && setup.OpeningRule == "" {
		if series.CheckRules(rules) == nil {
			offer("series.offer", "series", func() error { return a.completeSeries(setup, rules, records) })
		}
		others = append(others, a.gamePuzzles(rules)...)
		for _, rule := range openings.For(rules) {
			offer(rule.Name()+".offer", rule.Name(), func() error {
				setup.OpeningRule = rule.Name()
				return a.askAndPlay(setup, rules, records)
			})
		}
	}
	mode, err := a.console().AskMode(a.ctx, rules, !setup.FromPosition(), others)
	if err != nil {
		return err
	}
	if mode.Other != nil {
		return mode.Other.Run()
	}
	setup.Game = mode.Rules.Spec()
	if err := a.console().AskPlayers(a.ctx, &setup, mode, a.random()); err != nil {
		return err
	}
	return a.begin(setup, records)
}

// askSeats asks who takes the seats that a draft leaves empty.
func (a *app) askSeats(draft *session.Setup, rules game.Rules) error {
	rule, _ := openings.Load(draft.OpeningRule) // The command line has been checked.
	for len(draft.Players) < rules.Seats() {
		entry, err := a.console().AskSeat(a.ctx, rules, game.Seat(len(draft.Players)+1), opening.SettlesSeats(rule))
		if err != nil {
			return err
		}
		draft.Players = append(draft.Players, session.Players(entry)...)
	}
	return nil
}

// complete asks for what a game's draft lacks, and plays it.
func (a *app) complete(draft session.Setup, rules game.Rules, records recordFile) error {
	if a.fullScreen() && (rules == nil || len(draft.Players) < rules.Seats()) {
		return a.showScreen(tui.Setup(draft), records)
	}
	if err := a.askSeats(&draft, rules); err != nil {
		return err
	}
	return a.begin(draft, records)
}

// completeSeries is [app.complete] for a series.
func (a *app) completeSeries(draft session.Setup, rules game.Rules, records recordFile) error {
	if a.fullScreen() && (len(draft.Players) < 2 || draft.Series == 0 || draft.Clock == "") {
		draft.Series = cmp.Or(draft.Series, series.DefaultGames)
		return a.showScreen(tui.Setup(draft), records)
	}
	err := a.askSeats(&draft, rules)
	if err == nil && draft.Series == 0 {
		draft.Series, err = a.console().AskGames(a.ctx)
	}
	if err == nil && draft.Clock == "" {
		draft.Clock, err = a.console().AskClock(a.ctx)
	}
	if err != nil {
		return err
	}
	return a.begin(draft, records)
}

func (a *app) begin(setup session.Setup, records recordFile) error {
	state, err := session.Begin(setup, session.Visitor{Host: true}, a.language, time.Now())
	if err != nil {
		return err
	}
	return a.playSession(library.Session{State: state}, records)
}

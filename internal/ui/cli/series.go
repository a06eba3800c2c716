package cli

import (
	"cmp"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/core/clock"
	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/games/swap2"
	"github.com/parlor-games/parlor/internal/play/referee"
	"github.com/parlor-games/parlor/internal/play/roster"
	"github.com/parlor-games/parlor/internal/play/series"
	"github.com/parlor-games/parlor/internal/ui/console"
	"github.com/parlor-games/parlor/internal/ui/tui"
)

type seriesCommand struct {
	Game    string   `arg:"" optional:"" help:"help.argument.game"`
	Players []string `arg:"" optional:"" name:"player" help:"series.help.players"`
	Games   *int     `placeholder:"N" help:"series.help.games"`
	Clock   string   `placeholder:"CLOCK" help:"help.flag.clock"`
	Swap2   bool     `name:"swap2" help:"swap2.flag"`
	Record  string   `placeholder:"FILE" help:"help.flag.record"`
}

// seriesDraft is as much of a series as is known. What is zero must be asked for.
type seriesDraft struct {
	rules   game.Rules
	players []roster.Entry
	games   int
	clock   clock.Control
	swap2   bool
}

func (c seriesCommand) Run(a *app) error {
	draft, err := c.draft()
	if err != nil {
		return err
	}
	records, err := openRecordFile(c.Record)
	if err != nil {
		return err
	}
	defer records.Close()
	return unlessLeft(a.beginSeries(draft, records))
}

func (c seriesCommand) draft() (draft seriesDraft, err error) {
	if c.Game != "" {
		if draft.rules, err = loadGame(c.Game); err != nil {
			return draft, err
		}
	}
	if c.Games != nil {
		if draft.games, err = *c.Games, series.CheckGames(*c.Games); err != nil {
			return draft, badFlag("--games", err)
		}
	}
	if draft.clock, err = parseClock(c.Clock); err != nil {
		return draft, err
	}
	draft.swap2 = c.Swap2
	draft.players, err = roster.ParseAll(c.Players)
	return draft, err
}

func (d *seriesDraft) check() error {
	if err := swap2.Rule.Suits(d.rules); d.swap2 && err != nil {
		return badFlag("--swap2", err)
	}
	return cmp.Or(series.CheckRules(d.rules), referee.CheckSeats(d.rules, max(len(d.players), 2)))
}

// complete asks for what is missing.
func (d *seriesDraft) complete(a *app) (err error) {
	ask := a.console()
	if d.rules == nil {
		if d.rules, err = ask.AskGame(a.ctx); err != nil {
			return err
		}
	}
	if err := d.check(); err != nil {
		return err
	}
	for len(d.players) < 2 && err == nil {
		var entry roster.Entry
		entry, err = ask.AskSeat(a.ctx, d.rules, game.Seat(len(d.players)+1), d.swap2)
		d.players = append(d.players, entry)
	}
	if d.games == 0 && err == nil {
		d.games, err = ask.AskGames(a.ctx)
	}
	if d.clock.IsZero() && err == nil {
		d.clock, err = ask.AskClock(a.ctx)
	}
	return err
}

func (a *app) beginSeries(draft seriesDraft, records recordFile) error {
	if err := records.checkRules(draft.rules); err != nil {
		return err
	}
	if a.fullScreen() && (len(draft.players) < 2 || draft.games == 0 || draft.clock.IsZero()) {
		return draft.askOnScreen(a, records)
	}
	if err := draft.complete(a); err != nil {
		return err
	}
	players := [2]roster.Entry(draft.players)
	terms, err := series.New(draft.rules, series.Named(players, a.language), draft.games, draft.clock)
	if err == nil {
		terms, err = terms.WithSwap2(draft.swap2)
	}
	if err != nil {
		return err
	}
	if a.fullScreen() {
		return a.showScreen(tui.Series(terms, players), records)
	}
	return a.playSeries(series.Begin(terms, players, a.seriesOptions()), records)
}

func (a *app) resumeSeries(id int64, named []roster.Entry, records recordFile) error {
	if a.fullScreen() {
		return a.showScreen(tui.ResumeSeries(id, named), records)
	}
	contest, err := series.Resume(a.ctx, id, named, a.seriesOptions())
	if err != nil {
		return err
	}
	return a.playSeries(contest, records)
}

func (a *app) seriesOptions() series.Options {
	return series.Options{Open: a.openStoreWithin, Time: clock.System{}, Random: a.random(), Tell: a.notice}
}

func (a *app) playSeries(contest *series.Contest, records recordFile) error {
	played := a.console().PlaySeries(a.ctx, contest, func(state referee.State) error {
		a.noteEvidence(state.Forfeit)
		return a.reportGame(state.Record, records)
	})
	standing := contest.Series()
	if !standing.Over() && contest.ID() != 0 {
		a.console().Say("series.left")
	}
	if !a.JSON {
		return played
	}
	return cmp.Or(a.printJSON(standing.Score()), played)
}

// seriesActivities offer a series where the game has two seats.
func (a *app) seriesActivities(draft seriesDraft, records recordFile) []console.Activity {
	if series.CheckRules(draft.rules) != nil {
		return nil
	}
	return []console.Activity{{
		Choice: console.Choice{Label: words.New("series.offer"), Word: "series"},
		Run:    func() error { return a.beginSeries(draft, records) },
	}}
}

// stoppedSeriesActivities offer the last unfinished series, if there is one.
func (a *app) stoppedSeriesActivities() []console.Activity {
	if a.storePlace().IsUnused() {
		return nil
	}
	db, err := a.openStore()
	if err != nil {
		return nil
	}
	stopped, stored, err := series.Load(a.ctx, db, 0)
	if err != nil {
		return nil
	}
	return []console.Activity{{
		Choice: console.Choice{Label: stopped.Offer(), Word: "series"},
		Run:    func() error { return a.resumeSeries(stored.ID, nil, recordFile{}) },
	}}
}

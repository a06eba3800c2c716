package tui

import (
	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/play/referee"
	"github.com/parlor-games/parlor/internal/play/roster"
	"github.com/parlor-games/parlor/internal/play/series"
	"github.com/parlor-games/parlor/internal/ui/tui/paint"
)

// Series opens a new series at its first board.
func Series(terms series.Series, players [2]roster.Entry) Start {
	return func(s *shell) error { return s.playNext(series.Begin(terms, players, s.seriesOptions()), false) }
}

// ResumeSeries opens an unfinished series where it stands.
func ResumeSeries(id int64, named []roster.Entry) Start {
	return func(s *shell) error {
		contest, err := series.Resume(s.ctx, id, named, s.seriesOptions())
		if err != nil {
			return err
		}
		return s.playNext(contest, false)
	}
}

func (s *shell) seriesOptions() series.Options {
	return series.Options{Open: s.Open, Time: s.Time, Random: s.Random, Tell: s.warn}
}

// seriesGame is one game of a series.
type seriesGame struct {
	localGame
	contest *series.Contest
	// before is the series as this game began.
	before series.Series
	onward alarm
}

// playNext waits for people to start the clocks, unless they have said that they are ready.
func (s *shell) playNext(contest *series.Contest, ready bool) error {
	seated, err := contest.NextTable()
	if err != nil {
		return err
	}
	g := &seriesGame{contest: contest, before: contest.Series()}
	g.held = contest.HasPeople() && !ready
	g.sitAt(s, seated)
	g.shown = g.moveOn
	s.push(g)
	return nil
}

// moveOn leads computers to their next game, and after the last to the scoreboard.
func (g *seriesGame) moveOn() {
	const pacesBetweenGames = 4
	if g.onward.clear(); !g.state.Over() || g.contest.HasPeople() || g.behind > 0 {
		return
	}
	g.onward.set(g.baseScreen, pacesBetweenGames*g.Pace, func() {
		if g.contest.Series().Over() {
			g.showScore()
		} else {
			g.instead(func(s *shell) error { return s.playNext(g.contest, true) })
		}
	})
}

func (g *seriesGame) showScore() {
	g.instead(func(s *shell) error {
		standing := g.contest.Series()
		s.push(&scoreboard{baseScreen: s.newBase(), contest: g.contest, series: standing, list: chooser{chosen: standing.Finished() - 1}})
		return nil
	})
}

func (g *seriesGame) title() string {
	return g.gameView.title() + " · " + g.say("series.game", "Number", g.before.Finished()+1, "Games", g.before.Games)
}

func (g *seriesGame) about() []words.Message {
	return append(g.gameView.about(), words.New("series.fair"))
}

func (g *seriesGame) actions() []action {
	return g.actionsWith(append(g.spectatorKeys(),
		on("enter space", "tui.key.start", func() {
			g.held = false
			g.goTo(g.state.Ply())
			g.advance()
		}).when(g.held),
		on("enter n", "tui.key.score", g.showScore).when(g.state.Over()),
		g.resignKey(g.resign),
	)...)
}

func (g *seriesGame) draw(body paint.Area) {
	own := g.panel()
	if g.held {
		own.status, own.news = g.say("series.ready"), []paint.Passage{g.muted(g.say("series.fair"))}
	}
	own.top = func(panel paint.Area) paint.Area {
		standing := g.before.With(g.before.Finished(), g.state.Record)
		return g.drawScore(panel, [2]string{standing.Players[0].Name, standing.Players[1].Name}, standing.Score())
	}
	g.drawWith(body, own)
}

func (g *seriesGame) leave() {
	g.clear(func(referee.State) []words.Message {
		standing := g.contest.Series()
		if standing.Over() || g.contest.ID() == 0 {
			return standing.Standing()
		}
		return []words.Message{standing.Standing()[0], words.New("series.left")}
	})
}

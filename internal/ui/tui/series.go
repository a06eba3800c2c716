package tui

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/record"
	"github.com/parlor-games/parlor/internal/referee"
	"github.com/parlor-games/parlor/internal/roster"
	"github.com/parlor-games/parlor/internal/series"
	"github.com/parlor-games/parlor/internal/ui/tui/paint"
	"github.com/parlor-games/parlor/internal/view"
	"github.com/parlor-games/parlor/internal/words"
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
	return series.Options{Open: s.Open, Time: s.Time, Chance: s.Chance, Tell: s.warn}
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
	g.onward.set(g.page, pacesBetweenGames*g.Pace, func() {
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
		s.push(&scoreboard{page: s.newPage(), contest: g.contest, series: standing, list: chooser{chosen: standing.Finished() - 1}})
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

// drawScore draws the wins and tie-breaks at the top of a panel, and gives the rest.
func (s *shell) drawScore(panel paint.Area, names [2]string, score series.Score) paint.Area {
	box, rest := panel.CutTop(len(names) + 2)
	inside := box.Box(s.say("web.series.wins") + " · " + s.say("web.series.tiebreak"))
	for index, name := range names {
		line := inside.Right(index, fmt.Sprintf("%+4d", score.Tiebreak[index]), s.theme.Muted)
		line.Right(0, strconv.Itoa(score.Wins[index]), s.theme.Accent.Strong()).Text(0, 0, name, paint.Ink{})
	}
	return rest
}

// scoreboard stands between the games of a series, and at its end.
type scoreboard struct {
	page
	contest *series.Contest
	series  series.Series
	list    chooser
}

func (b *scoreboard) title() string {
	return b.tell(view.GameTitle(b.series.Records[0])) + " · " + b.say("web.series.score")
}

func (b *scoreboard) review() { b.open(Review([]record.Record{b.series.Records[b.list.chosen]})) }

func (b *scoreboard) actions() []action {
	next := func() { b.instead(func(s *shell) error { return s.playNext(b.contest, true) }) }
	return slices.Concat(
		[]action{on("enter n", "tui.key.next-game", next).when(!b.series.Over())},
		listKeys("tui.key.choose", func(step int) { b.list.chosen = within(b.list.chosen+step, b.series.Finished()) }),
		[]action{on("e", "tui.key.review", b.review), b.backKey()})
}

func (b *scoreboard) draw(body paint.Area) {
	panel, preview := splitList(body, min(body.Width()/2, 50))
	names := [2]string{b.series.Players[0].Name, b.series.Players[1].Name}
	panel = b.drawScore(panel, names, b.series.Score())
	standing := b.series.Standing()
	lead := strong(b.say("series.ready"), b.theme.Accent)
	if last := len(standing) - 1; b.series.Over() {
		lead, standing = strong(b.tell(standing[last]), b.theme.Good), standing[:last]
	}
	panel = b.drawTold(panel, 0, lead, b.muted(b.tell(standing...)))
	b.list.draw(panel.Box(b.say("tui.setup.games")), b.theme, b.series.Finished(), b.review, func(line paint.Area, index int, ink paint.Ink) {
		account := b.series.Records[index]
		x := line.Text(0, 0, strconv.Itoa(index+1), tinted(ink, b.theme.Muted))
		result := b.say("library.result.draw")
		if account.Winner != game.NoSeat {
			result = b.say("library.result.win", "Seat", account.Name(account.Winner))
		}
		line.Text(x+2, 0, result, ink)
	})
	b.drawEnd(preview, b.series.Records[b.list.chosen])
}

// drawEnd draws a game's last position over how it stands.
func (s *shell) drawEnd(area paint.Area, account record.Record) {
	if area.Width() == 0 {
		return
	}
	positions, err := account.Replay()
	if err != nil {
		area.Box("").Write(s.muted(s.say("console.refused", "Reason", err)))
		return
	}
	board := view.After(positions, account.Moves)
	board.Legal = nil
	s.drawCaptioned(area, s.tell(view.GameTitle(account)), s.scene(board), s.muted(s.tell(view.Status(account, positions[len(account.Moves)]))))
}

package tui

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/formats/record"
	"github.com/parlor-games/parlor/internal/formats/view"
	"github.com/parlor-games/parlor/internal/play/series"
	"github.com/parlor-games/parlor/internal/play/session"
	"github.com/parlor-games/parlor/internal/ui/tui/paint"
)

// scoreboard stands between the games of a series, and at its end.
type scoreboard struct {
	baseScreen
	// game is the screen below.
	game   *localGame
	series series.Series
	list   chooser
}

func (b *scoreboard) title() string {
	return b.tell(view.GameTitle(b.series.Records[0])) + " · " + b.say("web.series.score")
}

func (b *scoreboard) review() { b.open(Review([]record.Record{b.series.Records[b.list.chosen]})) }

func (b *scoreboard) actions() []action {
	next := func() {
		b.back()
		b.game.intend(func() error {
			// Computers may have gone on by themselves.
			if !b.game.table.State().Game.Over() {
				return nil
			}
			return b.game.table.Act(session.Next)
		})
	}
	// Leaving the score leaves the table below it too.
	leave := on("q esc", "tui.key.leave", func() {
		b.drop()
		b.back()
	})
	return slices.Concat(
		[]action{on("enter n", "tui.key.next-game", next).when(!b.series.Over())},
		listKeys("tui.key.choose", func(step int) { b.list.chosen = within(b.list.chosen+step, b.series.Finished()) }),
		[]action{on("e", "tui.key.review", b.review), leave})
}

func (b *scoreboard) draw(body paint.Area) {
	panel, preview := splitList(body, min(body.Width()/2, 50))
	names := b.series.Names
	panel = b.drawScore(panel, names, b.series.Score())
	standing := b.series.Standing()
	lead := strong(b.say("series.ready"), b.theme.Accent)
	if last := len(standing) - 1; b.series.Over() {
		lead, standing = strong(b.tell(standing[last]), b.theme.Good), standing[:last]
	}
	panel = b.drawTold(panel, 0, lead, b.muted(b.tell(standing...)))
	b.list.draw(panel.Box(b.say("tui.setup.games")), b.theme, b.series.Finished(), b.review, func(line paint.Area, index int, ink paint.Ink) {
		rec := b.series.Records[index]
		x := line.Text(0, 0, strconv.Itoa(index+1), tinted(ink, b.theme.Muted))
		result := b.say("library.result.draw")
		if rec.Winner != game.NoSeat {
			result = b.say("library.result.win", "Seat", rec.Name(rec.Winner))
		}
		line.Text(x+2, 0, result, ink)
	})
	b.drawEnd(preview, b.series.Records[b.list.chosen])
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

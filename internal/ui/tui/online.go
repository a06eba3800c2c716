package tui

import (
	"context"
	"errors"
	"strings"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/core/opening"
	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/formats/view"
	"github.com/parlor-games/parlor/internal/play/referee"
	"github.com/parlor-games/parlor/internal/play/series"
	"github.com/parlor-games/parlor/internal/play/session"
	"github.com/parlor-games/parlor/internal/service"
	"github.com/parlor-games/parlor/internal/ui/client"
	"github.com/parlor-games/parlor/internal/ui/tui/paint"
)

// onlineGame is a room on a server, which says what may be done in it.
type onlineGame struct {
	gameView
	remote *client.Client
	guest  client.Guest
	latest client.Update
	// seatAsked keeps a seat from being asked for at each update.
	seatAsked bool
}

// Join opens a room as it was found. In person, the keys play under the guest's
// name; otherwise the guest plays, and is watched until it leaves. Either way its Show hears of every update.
func Join(remote *client.Client, found client.Update, guest client.Guest, inPerson bool) Start {
	if inPerson {
		guest.Player = nil
	}
	return func(s *shell) error {
		g := &onlineGame{remote: remote, guest: guest, latest: found}
		g.begin(s, found.State, g.play, g.takeChoice)
		s.push(g)
		s.running.Go(g.follow)
		return nil
	}
}

func (g *onlineGame) follow() {
	guest := g.guest
	guest.Show = func(update client.Update) {
		g.guest.Show(update)
		g.then(func() { g.update(update) })
	}
	var err error
	if guest.Player == nil {
		err = g.remote.Watch(g.ctx, guest.Show)
	} else {
		err = g.remote.Play(g.ctx, guest)
	}
	g.then(func() {
		g.inOrder(func() { g.failure = errors.Join(g.failure, err) })
		// A review of the game may lie on top, and is not to be torn away.
		if g.top() == screen(g) {
			g.quit()
		}
	})
}

func (g *onlineGame) update(update client.Update) {
	g.latest, g.held = update, update.Room.Phase == session.Waiting
	var mine []game.Seat
	if seat := update.Seat(); seat.Mine && g.guest.Player == nil {
		mine = []game.Seat{seat.Seat}
	}
	g.hear(update.Event, mine)
	if news := update.Room.Story; update.Kind == "" && len(news) > 0 {
		g.story = []words.Message{words.Text(strings.Join(news, " "))}
	}
	if update.Can(session.Sit) && g.guest.Player == nil && !g.seatAsked {
		action := update.Action(session.Sit)
		action.Name, g.seatAsked = g.guest.Name, true
		g.send(action)
	}
}

func (g *onlineGame) send(action session.Action) {
	g.running.Go(func() {
		if err := g.remote.Act(g.ctx, action); !errors.Is(err, context.Canceled) {
			g.finish(err, func() {})
		}
	})
}

func (g *onlineGame) play(text string) {
	decision, err := opening.Stone(view.ReadMove(g.state.Position(), text))
	if !g.latest.Can(session.Move) {
		err = referee.ErrOutOfTurn
	}
	if !g.refuse(err) {
		g.send(g.latest.Action(session.Move).Deciding(decision))
	}
}

func (g *onlineGame) takeChoice(choice opening.Choice) {
	g.send(g.latest.Action(session.Decide).Deciding(opening.Decision{Choice: choice}))
}

// endKey leaves a seat, calls a game off, claims it or ends a series, whichever is possible. It is no letter, since a letter may begin a move.
const endKey = "!"

func (g *onlineGame) actions() []action {
	verb := func(keys, id string, verb session.Verb) action {
		return on(keys, id, func() { g.send(g.latest.Action(verb)) }).when(g.latest.Can(verb) && len(g.mine) > 0)
	}
	claim := func(keys, id string, choice opening.Choice) action {
		claimed := g.latest.Action(session.Claim)
		claimed.Choice = choice
		return on(keys, id, func() { g.send(claimed) }).when(g.latest.Can(session.Claim) && len(g.mine) > 0)
	}
	offer := service.Offer{}
	if made := g.latest.Room.Offer; made != nil {
		offer = *made
	}
	return g.actionsWith(
		verb("y", "tui.key.accept", offer.Action),
		claim(endKey, "tui.key.claim-win", session.ClaimWin),
		claim(drawKey, "tui.key.claim-draw", session.ClaimDraw),
		verb(endKey, "tui.key.abort", session.Abort),
		verb("z", "tui.key.decline", session.Decline).when(g.latest.Can(offer.Action)),
		verb("z", "tui.key.withdraw", session.Decline).when(!g.latest.Can(offer.Action)),
		verb("n", "tui.key.next-game", session.Next),
		verb("n", "tui.key.rematch", session.Rematch),
		on(endKey, "tui.key.end-series", func() {
			end := g.latest.Action(session.End)
			g.confirm(words.New("web.series.end-text"), func() { g.send(end) })
		}).when(g.latest.Can(session.End) && len(g.mine) > 0),
		verb(endKey, "tui.key.leave-seat", session.Leave),
		verb("u", "tui.key.undo", session.Undo).when(offer.Action != session.Undo),
		g.resignKey(func(game.Seat) { g.send(g.latest.Action(session.Resign)) }),
		verb(drawKey, "tui.key.draw", session.Draw).when(offer.Action != session.Draw && !g.latest.Can(session.Claim)),
		g.reviewKey().when(g.latest.Finished()),
		g.analysisKey().when(g.latest.Finished()),
	)
}

func (g *onlineGame) about() []words.Message {
	if g.latest.Room.Series == nil {
		return g.gameView.about()
	}
	return append(g.gameView.about(), words.Text(g.latest.Room.Series.TiebreakRule))
}

func (g *onlineGame) draw(body paint.Area) {
	room, own := g.latest.Room, gamePanel{note: g.note}
	if room.Phase == session.Waiting {
		own.status = room.Status
	} else if !g.latest.Seat().Mine {
		own.news = append(own.news, g.muted(g.say("join.watching")))
	}
	if !g.latest.Connected {
		own.news = append(own.news, strong(g.say("join.lost"), g.theme.Bad))
	}
	if g.latest.OpponentAway() {
		own.news = append(own.news, strong(g.say("tui.game.away"), paint.Ink{}))
	}
	if room.ClockWaits && room.Phase != session.Waiting {
		own.news = append(own.news, g.muted(g.say("web.online.clock-waits")))
	}
	if room.Offer != nil {
		own.news = append(own.news, strong(room.Offer.Text, paint.Ink{}))
	}
	if contest := room.Series; contest != nil && len(contest.Names) == 2 && len(contest.Wins) == 2 && len(contest.Tiebreak) == 2 {
		own.top = func(panel paint.Area) paint.Area {
			return g.drawScore(panel, [2]string(contest.Names), series.Score{Wins: [2]int(contest.Wins), Tiebreak: [2]int(contest.Tiebreak)})
		}
		if g.state.Over() {
			own.news = append(own.news, plain(contest.Text))
		}
	}
	g.drawWith(body, own)
}

func (g *onlineGame) note(seat game.Seat) string {
	switch taken := g.latest.Room.Seats[seat-1]; {
	case taken.Open:
		return g.say("web.online.open-seat")
	case taken.Mine:
		return g.say("web.game.you")
	case taken.Away:
		return g.say("web.online.away")
	case !taken.Connected:
		return g.say("web.online.offline")
	}
	return ""
}

func (g *onlineGame) leave() {
	g.cancel()
	status := g.state.Status()
	if g.latest.Room.Phase == session.Waiting {
		status = words.Text(g.latest.Room.Status)
	}
	g.inOrder(func() { g.farewell = []words.Message{status} })
}

package web

import (
	"context"
	"testing"
	"time"

	"github.com/parlor-games/parlor/internal/formats/record"
	"github.com/parlor-games/parlor/internal/play/session"
	"github.com/parlor-games/parlor/internal/service"
	"github.com/parlor-games/parlor/internal/storage/store"
	"github.com/parlor-games/parlor/internal/storage/storetest"
)

func timed(setup session.Setup, control string, games int) session.Setup {
	setup.Clock, setup.Series = control, games
	return setup
}

func TestOnlineGame(t *testing.T) {
	storetest.Run(t, func(t *testing.T, db *store.Store) {
		site := newSite(t, shared, onStore(db))
		ana := site.visitor().create(setupOf("tictactoe", "human:name=Ana", "invited"))
		bo, fan := site.visitor().in(ana.id), site.visitor().in(ana.id)
		expect(t, "before sitting", []any{bo.look().Can, bo.look().Status}, `[["sit"],"Waiting for 1 more player."]`)
		ana.refused(ana.actions(), ana.now(session.Move, "b2"), "conflict", "every seat is taken")
		for range 2 {
			bo.act(session.Action{Verb: session.Sit, Name: "<b>Bo</b>"})
		}
		fan.refused(fan.actions(), session.Action{Verb: session.Sit}, "conflict", "you can watch")

		seen := fan.watch()
		bo.refused(bo.actions(), bo.now(session.Move, "b2"), "conflict", "not that player's turn")
		alternate("b2 a1", ana, bo)
		for _, verb := range []session.Verb{session.Move, session.Undo, session.Resign, session.Pause, session.Decline} {
			fan.refused(fan.actions(), fan.now(verb, "c3"), "forbidden", "no seat")
		}
		bo.refused(bo.actions(), session.Action{Verb: session.Resign, Round: 1, Seat: 1}, "forbidden", "not yours")
		bo.refused("DELETE /rooms/"+bo.id, nil, "conflict", "resign first")
		bo.refused("DELETE /library/1", nil, "conflict", "resign first")
		alternate("b1 c1 b3", ana, bo)
		end := seen.until(isOver)
		expect(t, "the spectator's view", []any{end.Status, end.Can, end.Spectators, end.LibraryID}, `["Ana (X) wins with the line b1, b2, b3.",[],1,null]`)

		ana.do(session.Rematch)
		expect(t, "offer", bo.look().Offer, `{"action":"rematch","seats":[1],"text":"Ana (X) offers a rematch."}`)
		consent := bo.now(session.Rematch, "")
		bo.act(consent)
		bo.act(consent)
		again := bo.look()
		expect(t, "rematch", []any{again.Round, again.Seats[0].Name == "<b>Bo</b>", again.Seats[0].Mine, again.Offer}, `[2,true,true,null]`)
		expect(t, "unfinished rooms", len(ask[struct{ Rooms []service.Room }](bo.testVisitor, "GET /rooms", nil).Rooms), "1")
	})
}

func TestMoveIsSafeToSendTwice(t *testing.T) {
	ana, bo := newSite(t).online(setupOf("five", "human", "invited"))
	first := ana.now(session.Move, "e5")
	ana.act(first)
	ana.act(first)
	bo.play("d4")
	ana.restart()
	ana.act(first)
	ana.refused(ana.actions(), session.Action{Verb: session.Move, Round: 1, Ply: 0, Move: "a1"}, "conflict", "moved on")
	bo.refused(bo.actions(), first, "conflict", "")
	expect(t, "moves", ana.look().Record.Moves, `["e5","d4"]`)

	bo.do(session.Resign)
	for _, player := range []testRoom{ana, bo} {
		player.do(session.Rematch)
	}
	bo.refused(bo.actions(), first, "conflict", "moved on")
}

func TestMoveIsStoredBeforeItIsAcknowledged(t *testing.T) {
	ana, bo := newSite(t).online(setupOf("five", "human", "invited"))
	ana.play("e5")
	stored, err := ana.config.Store.Game(t.Context(), 1)
	expect(t, "stored", []any{stored.Origin, stored.Record.Moves, err}, `["online",["e5"],null]`)
	if err := ana.config.Store.Close(); err != nil {
		t.Fatal(err)
	}
	bo.refused(bo.actions(), bo.now(session.Move, "d4"), "busy", "has not happened")
	expect(t, "moves", ana.look().Record.Moves, `["e5"]`)
}

func TestTakebackNeedsEveryonesConsent(t *testing.T) {
	ana, bo := newSite(t).online(setupOf("cube:players=3", "human", "invited", "invited"))
	cy := ana.visitor().in(ana.id)
	cy.act(session.Action{Verb: session.Sit, Seat: 3})
	alternate("000R 200L 020R 220L 002R", ana, bo, cy)
	socket := ana.watch()

	ana.do(session.Undo)
	ana.do(session.Undo)
	cy.do(session.Decline)
	expect(t, "story", socket.until(func(room service.Room) bool { return len(room.Story) > 0 }).Story, `["Player 3 (Black) declines."]`)
	ana.do(session.Undo)
	bo.do(session.Undo)
	ana.restart()
	expect(t, "with one consent missing", []any{len(cy.look().Turns), cy.look().Offer.Seats}, `[5,[1,2]]`)
	cy.do(session.Undo)
	expect(t, "taken back to the asker's move", []any{len(cy.look().Turns), cy.look().Offer}, `[3,null]`)
	ana.refused(ana.actions(), ana.now(session.Redo, ""), "conflict", "")

	bo.do(session.Undo)
	ana.play("222L")
	expect(t, "offer after a move", cy.look().Offer, "null")
}

func TestSocketPulsesWhileAClockRuns(t *testing.T) {
	t.Parallel()
	ana, _ := newSite(t).online(timed(setupOf("five", "human", "invited"), "5m", 0))
	socket := ana.watch()
	// The ordinary pulse alone could not come twice in this time.
	ctx, cancel := context.WithTimeout(t.Context(), service.Pulse-time.Second)
	defer cancel()
	for pulses := 0; pulses < 2; {
		_, frame, err := socket.Read(ctx)
		if err != nil {
			t.Fatal(err)
		} else if string(frame) == "{}" {
			pulses++
		}
	}
}

func TestPresence(t *testing.T) {
	ana, bo := newSite(t).online(setupOf("five", "human", "invited"))
	socket := ana.watch()
	expect(t, "alone", socket.until(isRunning).Seats[1].Connected, "false")
	other := bo.watch()
	socket.until(func(room service.Room) bool { return room.Seats[1].Connected })
	_ = other.CloseNow()
	socket.until(func(room service.Room) bool { return !room.Seats[1].Connected })
}

func TestOnlineClockSurvivesAbsenceAndRestart(t *testing.T) {
	ana, bo := newSite(t).online(timed(setupOf("five", "human", "invited"), "1m+2s", 0))
	ana.play("a1")
	bo.play("a2")
	ana.watch().until(isRunning)
	ana.time.Advance(5 * time.Second)
	ana.play("e5")
	ana.time.Advance(20 * time.Second)
	ana.server.Load().Close()
	ana.time.Advance(time.Hour)
	ana.restart()

	socket := bo.watch()
	back := socket.until(isRunning)
	expect(t, "clocks", []any{back.Seats[0].LeftMillis, back.Seats[1].LeftMillis}, `[59000,42000]`)
	_ = socket.CloseNow()
	ana.eventually("nobody watches", func() bool { return !ana.look().Seats[1].Connected })
	ana.restart()
	end := ana.storedGame(time.Second, func(rec record.Record) bool { return rec.Over })
	expect(t, "result", []any{end.Winner, end.Reason}, `[1,"time"]`)
	ana.eventually("the room has left memory", func() bool {
		ana.time.Advance(time.Minute)
		return ana.roomsInMemory() == 0
	})
}

func TestOnlineSeries(t *testing.T) {
	ana, bo := newSite(t).online(timed(setupOf("tictactoe", "human:name=Ana", "invited"), "1m", 2))
	alternate("b2 a1", ana, bo)
	expect(t, "actions", ana.look().Can, `["move","resign","draw"]`)
	ana.refused(ana.actions(), ana.now(session.Undo, ""), "conflict", "no undo in a series")
	alternate("b1 c1 b3", ana, bo)
	expect(t, "between games", ana.look().Can, `["next","end"]`)
	ana.do(session.Next)
	ana.restart()
	bo.do(session.Next)
	alternate("a1 b1 c1 b2 a2 c3 a3", bo, ana)
	score := bo.look().Series
	expect(t, "score", []any{score.Names, score.Seats, score.Wins, score.Results, score.Tiebreak, score.Over, score.Winner},
		`[["Ana","Bo"],[2,1],[1,1],[1,2],[0,-2],true,1]`)

	ana.do(session.Rematch)
	bo.do(session.Rematch)
	score = bo.look().Series
	expect(t, "the next series", []any{score.Names, score.Played}, `[["Bo","Ana"],0]`)
}

func TestLocalSeriesKeepsEachLayoutForTwoGames(t *testing.T) {
	room := newSite(t).visitor().create(timed(setupOf("cube", "human", "human"), "1m", 4))
	var starts []string
	for range 3 {
		starts = append(starts, room.look().Record.Start)
		room.do(session.Resign)
		room.do(session.Next)
	}
	expect(t, "same layouts", []bool{starts[0] == starts[1], starts[1] == starts[2]}, `[true,false]`)
}

func TestSeriesOfComputersPlaysItself(t *testing.T) {
	room := newSite(t).visitor().create(timed(setupOf("tictactoe", "dumb", "dumb"), "6h", 2))
	end := room.runOn(time.Second, func(room service.Room) bool { return room.Series.Over })
	expect(t, "score", []any{end.Series.Wins, end.Series.Winner}, `[[1,1],null]`)
}

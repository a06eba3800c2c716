package web

import (
	"testing"

	"github.com/parlor-games/parlor/internal/play/session"
	"github.com/parlor-games/parlor/internal/service"
	"github.com/parlor-games/parlor/internal/storage/store"
	"github.com/parlor-games/parlor/internal/storage/storetest"
)

func TestAGuestLeavesAWaitingTableOrItsOwnerFreesTheSeat(t *testing.T) {
	storetest.Run(t, func(t *testing.T, db *store.Store) {
		site := newSite(t, shared, onStore(db))
		ana := site.visitor().create(setupOf("cube:players=3", "human", "invited", "invited"))
		bo, stranger := site.visitor().in(ana.id), site.visitor().in(ana.id)
		free := session.Action{Verb: session.Leave, Seat: 2}
		for _, leave := range []func(){func() { bo.do(session.Leave) }, func() { bo.act(free) }, func() { ana.act(free) }} {
			bo.act(session.Action{Verb: session.Sit, Name: "Bo"})
			expect(t, "who may", []any{bo.look().Can, ana.look().Can, ana.look().Seats[1].MayFree, stranger.look().Seats[1].MayFree}, `[["leave"],[],true,false]`)
			stranger.refused(ana.actions(), free, "forbidden", "not yours")
			bo.refused(ana.actions(), session.Action{Verb: session.Leave, Seat: 1}, "forbidden", "not yours")
			ana.refused(ana.actions(), session.Action{Verb: session.Leave, Seat: 4}, "forbidden", "not yours")
			leave()
			seat := ana.look().Seats[1]
			expect(t, "the seat", []any{seat.Open, seat.Name, ask[service.RoomList](bo.testVisitor, "GET /rooms", nil).Rooms}, `[true,"Player 2",[]]`)
		}
		bo.do(session.Sit)
		stranger.do(session.Sit)
		ana.refused(ana.actions(), free, "conflict", "cannot be done")
	})
}

func TestASeriesIsEndedBetweenGamesWithoutAWinner(t *testing.T) {
	site := newSite(t, shared)
	ana, bo := site.online(timed(setupOf("othello", "human", "invited"), "1m", 4))
	expect(t, "the clock waits", ana.look().ClockWaits, `true`)
	ana.refused(ana.actions(), ana.now(session.End, ""), "conflict", "cannot be done")
	bo.do(session.Resign)
	ana.do(session.Next)
	ana.do(session.End)
	room := bo.look()
	expect(t, "the series", []any{room.Series.Over, room.Series.Ended, room.Series.Winner, room.Offer, room.Can}, `[true,true,null,null,["rematch"]]`)
	expect(t, "the unfinished rooms", ask[service.RoomList](ana.testVisitor, "GET /rooms", nil).Rooms, `[]`)
	ana.do(session.Rematch)
	bo.do(session.Rematch)
	expect(t, "the new series", []any{ana.look().Series.Played, ana.look().Series.Over}, `[0,false]`)
}

func TestEqualNamesAreNumberedAndDefaultOnesFollowTheViewer(t *testing.T) {
	host := newSite(t).host()
	spanish := host.with("Accept-Language", "es")
	setup := setupOf("othello", "smart:level=2", "smart:level=2")
	setup.Paused = true
	room := spanish.in(host.create(setup).id).look()
	expect(t, "the computers", []any{room.Record.Name(1), room.Seats[0].Name, room.Seats[1].Name}, `["Level 2 #1","Nivel 2 #1","Nivel 2 #2"]`)

	host.create(setupOf("othello", "human", "human:name=Level 2")).play("ｆ５")
	expect(t, "the people", ask[service.Game](spanish, "GET /library/1", nil).Names, `["Jugador 1","Level 2"]`)
}

func TestOptionsAreRefusedByTheirLabels(t *testing.T) {
	host := newSite(t).host()
	for spec, want := range map[string]string{
		"five:size=3":         "“Board size: 3” needs “In a row to win: 3”.",
		"five:rule=renju,k=4": "“Rule: Renju” needs “In a row to win: 5”.",
		"five:k=12":           "“In a row to win” must be from 3 to 9.",
		"five:k=":             "“In a row to win” must be from 3 to 9.",
	} {
		host.refused("POST /board", session.Place{Game: spec}, "invalid", want)
	}
}

func TestAResultTellsOfTheOpponentsPush(t *testing.T) {
	for turn, want := range map[string]string{
		"R": "Red wins with the line 1 0 0, 1 1 0, 1 2 0.",
		"W": "Red wins with the line 1 0 0, 1 1 0, 1 2 0, made by a push of White.",
	} {
		place := session.Place{Game: "cube:neutrals=0", Position: "R---R--R-/---------/--------- " + turn, Moves: []string{"000R"}}
		expect(t, "the result", ask[service.Scene](newSite(t).host(), "POST /board", place).Status, want)
	}
}

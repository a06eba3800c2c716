package web

import (
	"fmt"
	"net/http"
	"sync"
	"testing"
	"time"

	"github.com/parlor-games/parlor/internal/formats/record"
	"github.com/parlor-games/parlor/internal/play/session"
	"github.com/parlor-games/parlor/internal/service"
	"github.com/parlor-games/parlor/internal/storage/store"
	"github.com/parlor-games/parlor/internal/storage/storetest"
)

// twoSites are two servers on one PostgreSQL, with the same time.
func twoSites(t *testing.T) (east, west *testSite) {
	place := storetest.Postgres(t)
	east = newSite(t, shared, onStore(storetest.Open(t, place)))
	west = newSite(t, shared, onStore(storetest.Open(t, place)), func(config *Config) { config.Time = east.time.Fake })
	west.time = east.time
	return east, west
}

// at is the same visitor in the same room, by way of another server.
func (r testRoom) at(site *testSite) testRoom {
	return testRoom{&testVisitor{testSite: site, token: r.token, header: r.header}, r.id}
}

// apart is an online room whose players sit on different servers.
func apart(t *testing.T, setup session.Setup) (ana, bo testRoom) {
	east, west := twoSites(t)
	ana = east.visitor().create(setup)
	bo = west.visitor().in(ana.id)
	bo.act(session.Action{Verb: session.Sit, Name: "Bo"})
	return ana, bo
}

// die leaves the store as a killed server would.
func (s *testSite) die() {
	_ = s.config.Store.Close()
	s.server.Load().Close()
}

// storedGame lets time pass by steps until the library's first game passes a test, without entering its room.
func (s *testSite) storedGame(step time.Duration, holds func(record.Record) bool) record.Record {
	s.Helper()
	var stored store.Game
	s.eventually("the game has gone on", func() bool {
		s.time.Advance(step)
		stored, _ = s.config.Store.Game(s.Context(), 1)
		return holds(stored.Record)
	})
	return stored.Record
}

func hasStory(room service.Room) bool { return len(room.Story) > 0 }

func TestGameAcrossServers(t *testing.T) {
	ana, bo := apart(t, setupOf("tictactoe", "human:name=Ana", "invited"))
	anas, bos := ana.watch(), bo.watch()
	fan := bo.visitor().in(bo.id).watch()
	anas.until(func(room service.Room) bool { return room.Seats[1].Connected && room.Spectators == 1 })
	_ = fan.CloseNow()
	anas.until(func(room service.Room) bool { return room.Spectators == 0 })

	ana.play("b2")
	expect(t, "the first move", bos.until(atPly(1)).Story, `["Ana (X) plays b2."]`)
	bo.play("a1")
	expect(t, "the second", anas.until(atPly(2)).Story, `["Bo (O) plays a1."]`)

	bo.do(session.Undo)
	anas.until(func(room service.Room) bool { return room.Offer != nil })
	bos.until(func(room service.Room) bool { return room.Offer != nil })
	ana.do(session.Decline)
	expect(t, "the answer", bos.until(hasStory).Story, `["Ana (X) declines."]`)
	bo.do(session.Undo)
	ana.do(session.Undo)
	expect(t, "the takeback", bos.until(atPly(1)).Story, `["1 move is taken back."]`)

	bo.do(session.Resign)
	expect(t, "the end", anas.until(isOver).Status, "Bo (O) resigns. Ana (X) wins.")
	ana.do(session.Rematch)
	bo.do(session.Rematch)
	expect(t, "who opens the rematch", anas.until(func(room service.Room) bool { return room.Round == 2 }).Seats[0].Name, "Bo")
	ana.do(session.Resign)
	bo.must("DELETE /rooms/"+bo.id, nil)
	ana.eventually("the other server has let go of the room", func() bool { return ana.roomsInMemory() == 0 })
	ana.refused("GET /rooms/"+ana.id, nil, "not-found", "")
}

func TestSeriesAcrossServers(t *testing.T) {
	ana, bo := apart(t, timed(setupOf("tictactoe", "human:name=Ana", "invited"), "1m", 2))
	socket := ana.watch()
	alternate("b2 a1 b1 c1 b3", ana, bo)
	ana.do(session.Next)
	bo.do(session.Next)
	alternate("a1 b1 c1 b2 a2 c3 a3", bo, ana)
	expect(t, "wins", socket.until(func(room service.Room) bool { return room.Series.Over }).Series.Wins, `[1,1]`)
}

func TestRequestsMayGoToAnyServer(t *testing.T) {
	ana, bo := apart(t, setupOf("gomoku", "human", "invited"))
	sites, players := []*testSite{ana.testSite, bo.testSite}, []testRoom{ana, bo}
	for ply := range 12 {
		action := session.Action{Verb: session.Move, Round: 1, Ply: ply, Move: fmt.Sprintf("%c1", 'a'+ply)}
		players[ply%2].at(sites[ply%2]).act(action)
		if ply%3 == 0 {
			players[ply%2].at(sites[1-ply%2]).act(action)
		}
	}
	expect(t, "moves", len(ana.look().Record.Moves), "12")
}

func TestStoreDecidesBetweenServers(t *testing.T) {
	ana, bo := apart(t, setupOf("gomoku", "human", "invited"))
	sites, players := []*testSite{ana.testSite, bo.testSite}, []testRoom{ana, bo}
	for ply := range 8 {
		var racing sync.WaitGroup
		var statuses [2]int
		moveAt := func(index int) string { return fmt.Sprintf("%c%d", 'a'+ply, 1+4*index) }
		for index, site := range sites {
			racing.Go(func() {
				statuses[index], _ = players[ply%2].at(site).send(ana.actions(), session.Action{Verb: session.Move, Round: 1, Ply: ply, Move: moveAt(index)})
			})
		}
		racing.Wait()
		winner, one := map[[2]int]int{{http.StatusNoContent, http.StatusConflict}: 0, {http.StatusConflict, http.StatusNoContent}: 1}[statuses]
		if !one {
			t.Fatalf("two moves at ply %d got %v", ply, statuses)
		}
		for _, player := range players {
			expect(t, "the moves since", player.look().Record.Moves[ply:], `["`+moveAt(winner)+`"]`)
		}
	}
}

func TestClockAndPresenceOutliveTheirServer(t *testing.T) {
	ana, bo := apart(t, timed(setupOf("five", "human", "invited"), "1m", 0))
	ana.play("a1")
	bo.play("a2")
	ana.watch()
	socket := bo.watch()
	socket.until(func(room service.Room) bool { return room.Seats[0].Connected })
	ana.time.Advance(4 * time.Second)
	ana.play("e5")
	ana.die()
	bo.time.Advance(10 * time.Second)
	socket.until(func(room service.Room) bool { return !room.Seats[0].Connected })
	seats := bo.look().Seats
	expect(t, "clocks", []any{seats[0].LeftMillis, seats[1].LeftMillis}, `[56000,50000]`)
	bo.play("d4")
	ana.at(bo.testSite).play("e6")
	socket.until(atPly(5))
}

func TestFlagFallsWithNobodyConnected(t *testing.T) {
	east, west := twoSites(t)
	ana, bo := east.online(timed(setupOf("five", "human", "invited"), "1m", 0))
	ana.play("a1")
	bo.play("a2")
	ana.play("e5")
	east.die()
	west.time.Advance(59 * time.Second)
	expect(t, "rooms before the flag is due", west.roomsInMemory(), "0")
	end := west.storedGame(100*time.Millisecond, func(rec record.Record) bool { return rec.Over })
	expect(t, "result", []any{end.Winner, end.Reason}, `[1,"time"]`)
}

func TestNobodyLosesOnTimeInAnOutage(t *testing.T) {
	ana, bo := apart(t, timed(setupOf("five", "human", "invited"), "1m", 0))
	socket := bo.watch()
	ana.play("a1")
	bo.play("a2")
	ana.play("e5")
	socket.until(atPly(3))
	ana.time.Advance(10 * time.Second)
	// Without this table every heartbeat fails, while a fallen flag could still be stored.
	rename := func(from, to string) {
		if _, err := ana.config.Store.Pool().Exec(t.Context(), "ALTER TABLE "+from+" RENAME TO "+to); err != nil {
			t.Fatal(err)
		}
	}
	rename("servers", "hidden")
	ana.time.Advance(time.Second)
	ana.time.Advance(time.Hour)
	bo.refused(bo.actions(), bo.now(session.Move, "d4"), "busy", "try again")
	rename("hidden", "servers")
	ana.time.Advance(time.Second)
	bo.play("d4")
	expect(t, "the time of each move", ana.look().Record.Times, `[0,0,0,10000]`)
}

func TestComputerMovesOnceItsServerHasDied(t *testing.T) {
	east, west := twoSites(t)
	// With no thread for its computers, this server dies before it has answered.
	east.config.Limits.Computers = 0
	east.restart()
	ana, _ := east.online(timed(setupOf("cube:players=3", "human", "dumb", "invited"), "6h", 0))
	ana.play("000R")
	east.die()
	west.storedGame(100*time.Millisecond, func(rec record.Record) bool { return len(rec.Moves) == 2 })
}

func TestTwoServersKeepThePaceOfOne(t *testing.T) {
	const pace, stepsInPace, moves = 400 * time.Millisecond, 4, 12
	east, west := twoSites(t)
	setup := setupOf("othello", "dumb", "dumb")
	setup.PaceMillis = pace.Milliseconds()
	room, began := east.visitor().create(setup), east.time.Now()
	room.watch().until(atPly(0))
	east.time.Advance(pace / 2)
	room.at(west).watch().until(atPly(0))
	room.eventually("the computers have played", func() bool {
		east.time.Advance(pace / stepsInPace)
		room.at(west).look()
		return len(room.look().Record.Moves) >= moves
	})
	// A move that arrives just as the other server wakes may be answered at once.
	if took := east.time.Now().Sub(began); took < (moves-2)*pace {
		t.Errorf("%d moves took %v, at a pace of %v", moves, took, pace)
	}
}

func TestLocalClockRunsWhileAnyServerShowsIt(t *testing.T) {
	east, west := twoSites(t)
	room := east.visitor().create(timed(setupOf("five", "human", "human"), "1m", 0))
	socket := room.watch()
	socket.until(isRunning)
	room.eventually("the other server knows of the viewer", func() bool {
		stored, err := west.config.Store.Room(t.Context(), room.id, "")
		return err == nil && len(stored.Elsewhere) == 1
	})
	room.time.Advance(3 * time.Second)
	room.at(west).play("e5")
	expect(t, "time left", socket.until(atPly(1)).Seats[0].LeftMillis, "57000")
	room.at(west).do(session.Undo)
	expect(t, "actions", socket.until(atPly(0)).Can, `["move","hint","redo","resign","draw","abort"]`)
}

func TestAbandonedRoomsExpire(t *testing.T) {
	storetest.Run(t, func(t *testing.T, db *store.Store) {
		site := newSite(t, onStore(db), limited(func(limits *Limits) { limits.Expiry = time.Hour }))
		left, _ := site.online(setupOf("five", "human", "invited"))
		left.play("e5")
		left.watch()
		played, _ := site.online(setupOf("five", "human", "invited"))
		thinking, other := site.online(timed(setupOf("five", "human", "invited"), "6h", 0))
		thinking.play("a1")
		other.play("a2")
		site.time.Advance(59 * time.Minute)
		played.play("a1")
		site.time.Advance(2 * time.Minute)
		left.refused("GET /rooms/"+left.id, nil, "not-found", "")
		played.look()
		thinking.look()
		expect(t, "the abandoned game", ask[service.Game](left.testVisitor, "GET /library/1", nil).Record.Moves, `["e5"]`)

		copied := left.in(ask[service.Room](left.testVisitor, "POST /library/1/room", nil).ID)
		copied.play("d4", "e6")
		expect(t, "its copy", copied.look().Record.Moves, `["e5","d4","e6"]`)
		expect(t, "the game itself", ask[service.Game](left.testVisitor, "GET /library/1", nil).Record.Moves, `["e5"]`)
	})
}

func TestGameGoesOnFromBackup(t *testing.T) {
	storetest.Run(t, func(t *testing.T, db *store.Store) {
		ana, bo := newSite(t, shared, onStore(db)).online(timed(setupOf("five", "human", "invited"), "1m", 0))
		ana.play("a1")
		bo.play("a2")
		ana.play("e5")
		ana.time.Advance(5 * time.Second)
		file := t.TempDir() + "/backup.db"
		restored := storetest.Open(t, storetest.SQLite(t))
		for _, transfer := range []func() (int, error){
			func() (int, error) { return db.Backup(t.Context(), file) },
			func() (int, error) { return restored.Restore(t.Context(), file) },
		} {
			games, err := transfer()
			expect(t, "games", []any{games, err}, `[1,null]`)
		}
		ana.server.Load().Close()
		ana.time.Advance(24 * time.Hour)
		bo = bo.at(newSite(t, shared, onStore(restored), func(config *Config) { config.Time = ana.time.Fake }))
		bo.play("d4")
		expect(t, "the time of each move", bo.look().Record.Times, `[0,0,0,5000]`)
	})
}

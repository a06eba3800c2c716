package web

import (
	"sync"
	"testing"
	"time"

	"github.com/parlor-games/parlor/internal/core/opening"
	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/formats/archive"
	"github.com/parlor-games/parlor/internal/play/session"
	"github.com/parlor-games/parlor/internal/service"
	"github.com/parlor-games/parlor/internal/storage/library"
	"github.com/parlor-games/parlor/internal/storage/store"
	"github.com/parlor-games/parlor/internal/storage/storetest"
)

// consoleTable plays a session as the console does, in the site's library.
type consoleTable struct {
	*testSite
	library.Session
}

func atConsole(site *testSite, setup session.Setup) *consoleTable {
	state, err := session.Begin(setup, session.Visitor{Host: true}, words.English(), site.time.Now())
	if err != nil {
		site.Fatal(err)
	}
	return &consoleTable{site, library.Session{State: state, Saved: library.Saved{Room: archive.NewRoomID()}}}
}

func (c *consoleTable) act(verb session.Verb, move string) {
	c.Helper()
	action := c.State.Action(verb, c.State.People()...)
	action.Move = move
	next, _, effects, err := session.Apply(c.State, action, c.time.Now())
	if c.State = next; err == nil {
		err = c.Saved.Save(c.Context(), c.config.Store, next, effects.Save, c.time.Now())
	}
	if err != nil {
		c.Fatal(err)
	}
}

func (r testRoom) claim(choice opening.Choice) session.Action {
	room := r.look()
	return session.Action{Verb: session.Claim, Round: room.Round, Choice: choice}
}

func TestASeriesGoesOnInTheBrowserAndBackAtTheConsole(t *testing.T) {
	storetest.Run(t, func(t *testing.T, db *store.Store) {
		site := newSite(t, shared, onStore(db))
		console := atConsole(site, timed(setupOf("tictactoe", "human:name=Ana", "human:name=Bo"), "2m", 2))
		console.act(session.Resign, "")
		console.act(session.Next, "")
		console.act(session.Move, "b2")
		atConsole(site, timed(setupOf("tictactoe", "human", "engine:cmd=bot"), "2m", 2)).act(session.Move, "b2")

		host := site.host()
		listed := ask[service.RoomList](host, "GET /rooms", nil).Rooms
		if len(listed) != 1 {
			t.Fatalf("only the series without a program can be played here, not %+v", listed)
		}
		site.visitor().refused("GET /rooms/"+listed[0].ID, nil, "not-found", "no such game")
		room := host.in(listed[0].ID)
		room.play("a1")
		expect(t, "the score", room.look().Series.Wins, `[0,1]`)

		resumed, err := library.Resumer{Store: db}.Series(t.Context(), room.id)
		expect(t, "at the console", []any{err, resumed.State.Game.Record.Moves}, `[null,["b2","a1"]]`)
	})
}

func TestARoomNeverSeatsTheConsolesProgram(t *testing.T) {
	site := newSite(t)
	console := atConsole(site, timed(setupOf("tictactoe", "human", "engine:cmd=bot"), "2m", 2))
	console.act(session.Move, "b2")
	site.host().refused("GET /rooms/"+console.Saved.Room, nil, "invalid", "cannot play in the browser")
	site.host().refused("POST /library/1/room", nil, "invalid", "cannot play in the browser")
}

func TestAGameThatIsCalledOffLeavesTheLibrary(t *testing.T) {
	storetest.Run(t, func(t *testing.T, db *store.Store) {
		site := newSite(t, shared, onStore(db))
		ana, bo := site.online(timed(setupOf("othello", "human", "invited"), "1m", 0))
		ana.play("f5")
		site.time.Advance(time.Hour)
		ana.act(session.Action{Verb: session.Abort, Round: 1})
		site.time.Advance(time.Minute)
		room := bo.look()
		count, err := db.CountGames(t.Context(), store.Filter{})
		expect(t, "the room", []any{room.Phase, room.Record.Over, room.LibraryID, room.Can, count, err}, `["over",false,null,["rematch"],0,null]`)
	})
}

func TestOnlyAPlayerWhoIsReallyAwayLosesToAClaim(t *testing.T) {
	ana, bo := apart(t, setupOf("othello", "human:name=Ana", "invited"))
	ana.play("f5")
	bo.play("d6")
	// Requests to another server count, and so does a socket there.
	ana.time.Advance(100 * time.Second)
	bo.look()
	ana.time.Advance(100 * time.Second)
	ana.refused(ana.actions(), ana.claim("win"), "conflict", "away for two minutes")
	socket := bo.watch()
	ana.eventually("Bo is there", func() bool { return ana.look().Seats[1].Connected })
	ana.time.Advance(3 * time.Minute)
	ana.refused(ana.actions(), ana.claim("win"), "conflict", "away for two minutes")

	_ = socket.CloseNow()
	ana.eventually("Bo has gone", func() bool { return !ana.look().Seats[1].Connected })
	ana.time.Advance(119 * time.Second)
	ana.refused(ana.actions(), ana.claim("win"), "conflict", "away for two minutes")
	ana.time.Advance(time.Second)
	ana.act(ana.claim("win"))
	expect(t, "the end", []any{bo.look().Record.Reason, bo.look().Record.Winner}, `["absence",1]`)
}

func TestAnOfferLapsesWhileNobodyLooks(t *testing.T) {
	site := newSite(t, shared)
	ana, bo := site.online(setupOf("othello", "human:name=Ana", "invited"))
	ana.act(session.Action{Verb: session.Resign, Round: 1})
	ana.act(session.Action{Verb: session.Rematch, Round: 1})
	site.time.Advance(session.AwayAfter)
	ana.look()
	expect(t, "the offer", []any{bo.look().Offer, bo.look().ClosedOffer}, `[null,"Ana (Black) is away, so the request has lapsed."]`)
}

func TestAServerThatStoodStillGivesTheTimeBack(t *testing.T) {
	storetest.Run(t, func(t *testing.T, db *store.Store) {
		site := newSite(t, shared, onStore(db))
		ana, bo := site.online(timed(setupOf("othello", "human", "invited"), "15s", 0))
		ana.play("f5")
		bo.play("d6")
		alone := site.visitor().create(timed(setupOf("othello", "human", "human"), "15s", 0))
		alone.watch().until(func(room service.Room) bool { return room.Running })
		site.time.Advance(3 * time.Second)
		site.time.Fake.Advance(18 * time.Second)
		for _, room := range []testRoom{ana, alone} {
			expect(t, "the clock", room.look().Seats[0].LeftMillis, `12000`)
		}
	})
}

func TestAServerThatStoodStillInTheMiddleOfABeatGivesTheTimeBack(t *testing.T) {
	t.Parallel()
	site := newSite(t)
	ana, bo := site.online(timed(setupOf("othello", "human", "invited"), "15s", 0))
	alternate("f5 d6", ana, bo)
	alone := site.visitor().create(timed(setupOf("othello", "human", "human"), "15s", 0))
	alone.watch().until(isRunning)
	var passing sync.WaitGroup
	// The beat waits for this change until its five seconds, which are real ones, are up.
	err := site.config.Store.Write(t.Context(), func(*store.Tx) error {
		woken := site.time.Now().Add(19 * time.Second)
		passing.Go(func() { site.time.Fake.Advance(time.Second) })
		time.Sleep(5500 * time.Millisecond)
		passing.Go(func() { site.time.Fake.Advance(18 * time.Second) })
		site.eventually("the time has passed", func() bool { return site.time.Now().Equal(woken) })
		return nil
	})
	passing.Wait()
	expect(t, "the games", []any{ana.look().Phase, alone.look().Phase, err}, `["playing","playing",null]`)
}

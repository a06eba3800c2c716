package web

import (
	"cmp"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/parlor-games/parlor/internal/compete/event"
	"github.com/parlor-games/parlor/internal/play/session"
	"github.com/parlor-games/parlor/internal/server/club"
	"github.com/parlor-games/parlor/internal/service"
	"github.com/parlor-games/parlor/internal/storage/store"
	"github.com/parlor-games/parlor/internal/storage/storetest"
)

const testGrace = 10 * time.Second

// testEvent is an online event with the members who have entered it.
type testEvent struct {
	*testSite
	path    string
	players map[string]*testVisitor
}

// announce makes an event that starts in five seconds. Its players take turns among the sites.
func announce(terms club.NewOnlineEvent, names string, sites ...*testSite) *testEvent {
	site := sites[0]
	terms.Name, terms.Game, terms.Clock = cmp.Or(terms.Name, "Friday"), cmp.Or(terms.Game, "tictactoe"), cmp.Or(terms.Clock, "5m")
	terms.Start, terms.GraceMillis, terms.PauseMillis = site.time.Now().Add(5*time.Second), testGrace.Milliseconds(), 2000
	e := &testEvent{site, fmt.Sprint("/events/", ask[event.Listing](site.host(), "POST /events/online", terms).ID), map[string]*testVisitor{}}
	for index, name := range strings.Fields(names) {
		e.enter(name, sites[index%len(sites)])
	}
	return e
}

func (e *testEvent) enter(name string, site *testSite) {
	if e.players[name] == nil {
		e.players[name] = site.member(name)
	}
	e.players[name].must("POST "+e.path+"/entry", nil)
}

func (e *testEvent) live(viewer *testVisitor) club.LiveEvent {
	return ask[club.LiveEvent](viewer, "GET "+e.path+"/live?cross=true", nil)
}

func (e *testEvent) sheet() event.Sheet { return e.live(e.host()).Sheet }

// open lists the boards in play, once there are some or the event is over.
func (e *testEvent) open() (boards []event.Pairing) {
	e.Helper()
	e.eventually("a board opens", func() bool {
		e.time.Advance(time.Second)
		sheet := e.sheet()
		for _, round := range sheet.Pairings {
			boards = slices.DeleteFunc(round.Boards, func(board event.Pairing) bool { return board.Result != "" })
		}
		return len(boards) > 0 || sheet.Finished
	})
	return boards
}

func (e *testEvent) seats(board event.Pairing) (first, second testRoom) {
	return e.players[board.Players[0]].in(board.Room), e.players[board.Players[1]].in(board.Room)
}

// play has the earlier name in the alphabet win.
func (e *testEvent) play(boards ...event.Pairing) {
	for _, board := range boards {
		first, second := e.seats(board)
		if board.Players[0] < board.Players[1] {
			alternate("a1 a2 b1 b2 c1", first, second)
		} else {
			alternate("a1 a2 b1 b2 c3 c2", first, second)
		}
	}
}

// scores are the standings in brief, with a mark for whoever has withdrawn.
func (e *testEvent) scores() string {
	var lines []string
	for _, row := range e.sheet().Standings {
		line := row.Player + " "
		for _, game := range row.Games {
			line += game.Score
		}
		if row.Withdrawn {
			line += " out"
		}
		lines = append(lines, line)
	}
	return strings.Join(lines, ", ")
}

func (e *testEvent) ratedGames(game string) (games int) {
	table, err := e.config.Store.Ratings(e.Context(), game, e.time.Now())
	if err != nil {
		e.Fatal(err)
	}
	for _, row := range table {
		games += row.Games
	}
	return games / 2
}

func TestAnOnlineSwiss(t *testing.T) {
	eachClub(t, func(t *testing.T, east, west *testSite) {
		e := announce(club.NewOnlineEvent{System: event.Swiss, Rounds: 3, Schedule: event.Schedule{Rated: true}}, "Ana Bo Cy Di Zed", east, west)
		ana := e.players["Ana"]
		e.enter("Ana", east)
		e.players["Zed"].must("DELETE "+e.path+"/entry", nil)
		east.bot(ana, "Robo").refused("POST "+e.path+"/entry", nil, service.Forbidden, "not open to bots")
		before := e.live(ana)
		expect(t, "before the start", []any{before.Sheet.Players, before.WaitMillis, before.MayEnter, before.MayLeave}, `[4,5000,false,true]`)

		expect(t, "the rules", before.Rules, "Whoever does not begin within 10 seconds forfeits.")
		for name, open := range map[string]string{"Ana": "0", "Zed": "1"} {
			expect(t, "the events open to "+name, len(ask[club.EventList](e.players[name], "GET /events", nil).Open), open)
		}

		boards := e.open()
		expect(t, "Ana's board", e.live(ana).Entry.Room, boards[0].Room)
		e.play(boards...)
		e.enter("Ed", west)
		e.play(e.open()...)
		e.players["Di"].must("DELETE "+e.path+"/entry", nil)
		boards = e.open()
		e.players["Zed"].refused("POST "+e.path+"/entry", nil, service.Conflict, "pairs nobody any more")
		expect(t, "the events open in the last round", ask[club.EventList](e.players["Zed"], "GET /events", nil).Open, "[]")
		e.play(boards...)
		expect(t, "boards after the last round", len(e.open()), "0")
		expect(t, "the standings", e.scores(), "Ana 111, Bo 101, Cy 010, Ed 10, Di 00 out")
		expect(t, "rated games", e.ratedGames("tictactoe"), "6")
	})
}

func TestWhoeverIsAbsentForfeitsAndIsLeftOut(t *testing.T) {
	eachClub(t, func(t *testing.T, east, west *testSite) {
		e := announce(club.NewOnlineEvent{System: event.Swiss, Rounds: 3, Schedule: event.Schedule{Rated: true}}, "Ana Bo Cy Di Ed Flo", east, west)
		boards := e.open()
		e.time.Advance(time.Second)
		opener, _ := e.seats(boards[0])
		opener.play("b2")
		opener.refused(opener.actions(), opener.now(session.Abort, ""), service.Conflict, "event")
		expect(t, "the time to begin", opener.look().Event.BeginMillis, "10000")
		_, waiter := e.seats(boards[1])
		watching := waiter.watch()

		e.eventually("all have forfeited", func() bool {
			e.time.Advance(time.Second)
			return !strings.Contains(e.scores()+",", " ,")
		})
		expect(t, "what the waiter is told", watching.until(isOver).Status, "Ed (X) has not begun in time. Bo (O) wins by forfeit.")
		expect(t, "the standings", e.scores(), "Ana +, Bo +, Di - out, Ed - out, Cy - out, Flo - out")
		expect(t, "Di's status", e.live(e.players["Di"]).Entry.Status, "You did not begin your last game in time. You get no new games until you come back.")
		games, _ := e.config.Store.CountGames(t.Context(), store.Filter{})
		expect(t, "games, and rated ones", []int{games, e.ratedGames("tictactoe")}, "[0,0]")
	})
}

func TestAnOutageMakesNobodyAbsent(t *testing.T) {
	site := newSite(t, shared)
	e := announce(club.NewOnlineEvent{System: event.RoundRobin}, "Ana Bo", site)
	opener, _ := e.seats(e.open()[0])
	site.time.Advance(3 * time.Second)
	site.server.Load().Close()
	site.time.Fake.Advance(time.Hour)
	site.restart()
	expect(t, "the time left to begin", opener.look().Event.BeginMillis, "7000")
}

func TestAnArenaOutlivesItsServer(t *testing.T) {
	east, west := twoSites(t)
	e := announce(club.NewOnlineEvent{System: event.Arena, Schedule: event.Schedule{Rated: true, LengthMillis: 20_000}}, "Ana Bo Cy", east, west)
	// The result is stored, and the server dies before it can enter it.
	e.play(e.open()...)
	east.die()
	e.testSite = west
	for name, player := range e.players {
		e.players[name] = player.at(west)
	}
	e.play(e.open()...)
	last := e.open()
	first, second := e.seats(last[0])
	alternate("a1 a2", first, second)
	e.time.Advance(20 * time.Second)
	expect(t, "after its time", e.sheet().Stage, `"closing"`)
	second.do(session.Resign)
	expect(t, "boards after that", len(e.open()), "0")
	expect(t, "the standings", e.scores(), "Ana 11, Bo 10, Cy 00")
	expect(t, "rated games", e.ratedGames("tictactoe"), "3")
}

func TestAPairingInTheCubeIsASeries(t *testing.T) {
	site := newSite(t, shared)
	e := announce(club.NewOnlineEvent{Game: "cube", System: event.RoundRobin}, "Ana Bo", site)
	ana, bo := e.seats(e.open()[0])
	ana.do(session.Resign)
	ana.refused("DELETE /rooms/"+ana.id, nil, service.Conflict, "")
	e.eventually("the second game begins", func() bool { return len(e.open()) == 1 && bo.look().Round == 2 })
	ana.do(session.Resign)
	e.open()
	expect(t, "the standings", e.scores(), "Bo 1, Ana 0")
	var labels []string
	for stored := range site.config.Store.EachGame(t.Context(), store.Filter{}) {
		labels = append(labels, stored.Record.Event+" "+stored.Record.Round)
	}
	expect(t, "what the records say", labels, `["Friday 1","Friday 1"]`)
}

func TestNobodyWaitsForTheSecondGameOfWhoeverIsGone(t *testing.T) {
	for _, route := range []string{"DELETE /members/Ana", "POST /members/Ana/suspension"} {
		site := newSite(t, shared)
		e := announce(club.NewOnlineEvent{Game: "cube", System: event.RoundRobin, Schedule: event.Schedule{Rated: true}}, "Ana Bo", site)
		_, bo := e.seats(e.open()[0])
		site.host().must(route, nil)
		expect(t, "whether the series is over after "+route, bo.look().Series.Over, "true")
		e.open()
		expect(t, "the result", e.sheet().Pairings[0].Boards[0].Result, "0-1")
	}
}

func TestAnOwnerEntersABot(t *testing.T) {
	site := newSite(t, shared)
	e := announce(club.NewOnlineEvent{System: event.Swiss, Rounds: 3, Schedule: event.Schedule{Bots: true}}, "Ana", site)
	ana := e.players["Ana"]
	site.bot(ana, "Robo")
	ana.must("POST "+e.path+"/bots/Robo", nil)
	live := e.live(ana)
	expect(t, "her bots", live.Bots, `[{"name":"Robo","may_enter":false,"may_leave":true}]`)
	expect(t, "who is a bot", []bool{live.Sheet.Standings[0].Bot, live.Sheet.Standings[1].Bot}, "[false,true]")
	expect(t, "the rules", live.Rules, "Whoever does not begin within 10 seconds forfeits. Unless more players come, round 1 is the last, since nobody meets twice.")
	ana.must("DELETE "+e.path+"/bots/Robo", nil)
	expect(t, "players without it", e.sheet().Players, "1")
}

func TestAnEventScoresThePlayerWhoHasSwapped(t *testing.T) {
	for rule, stones := range map[string]string{"swap2": "h8 h9 h10", "soosyrv8": "h8 h9 h10", "taraguchi10": "h8"} {
		site := newSite(t, shared)
		e := announce(club.NewOnlineEvent{Game: "renju", System: event.RoundRobin, OpeningRule: rule, Schedule: event.Schedule{Rated: true}}, "Ana Bo", site)
		ana, bo := e.seats(e.open()[0])
		ana.play(strings.Fields(stones)...)
		decision := bo.now(session.Decide, "")
		decision.Choice = "black"
		bo.act(decision)
		ana.do(session.Resign)
		e.open()
		expect(t, "the result under "+rule, e.scores(), "Bo 1, Ana 0")
		table, _ := site.config.Store.Ratings(t.Context(), "renju", site.time.Now())
		expect(t, "the better rated under "+rule, table[0].Member.Name, "Bo")
	}
}

func TestDealtMovesAreNobodysBeginning(t *testing.T) {
	site := newSite(t, shared)
	e := announce(club.NewOnlineEvent{Game: "othello", System: event.Swiss, Rounds: 1, OpeningRule: "xot", Schedule: event.Schedule{Rated: true}}, "Ana Bo Cy Di", site)
	ana, cy := e.seats(e.open()[0])
	expect(t, "the dealt moves", ana.look().Record.Given, "8")
	for _, player := range []testRoom{ana, cy} {
		player.play(string(player.look().Board.Legal[0].Move))
	}
	ana.do(session.Resign)
	e.eventually("the other board has forfeited", func() bool {
		e.time.Advance(time.Second)
		return e.sheet().Finished
	})
	expect(t, "the standings", e.scores(), "Cy 1, Ana 0, Bo -, Di -")
	expect(t, "the discs", e.sheet().Pairings[0].Boards[0].Result, "0-64")
	expect(t, "rated games", e.ratedGames("othello"), "1")
}

func TestAnEventSeedsByRating(t *testing.T) {
	site := newSite(t, shared)
	e := announce(club.NewOnlineEvent{System: event.RoundRobin, Schedule: event.Schedule{Rated: true}}, "Ana Bo", site)
	ana, bo := e.seats(e.open()[0])
	alternate("a1 a2", ana, bo)
	ana.do(session.Resign)
	e.open()

	site.host().must("DELETE "+e.path, nil)
	again := announce(club.NewOnlineEvent{System: event.RoundRobin}, "", site)
	again.players = e.players
	again.enter("Ana", site)
	site.host().refused("POST "+again.path+"/start", nil, service.Conflict, "two players")
	again.enter("Bo", site)
	site.host().must("POST "+again.path+"/start", nil)
	site.time.Advance(time.Second)
	expect(t, "the stronger first", again.sheet().Pairings[0].Boards[0].Players, `["Bo","Ana"]`)
}

func TestTheHostsHandInAnEvent(t *testing.T) {
	eachClub(t, func(t *testing.T, east, west *testSite) {
		e := announce(club.NewOnlineEvent{System: event.Arena}, "Ana Bo Cy Di Ed Flo", east, west)
		host, boards := west.host(), e.open()
		for _, board := range boards {
			first, second := e.seats(board)
			alternate("a1 a2", first, second)
		}
		host.refused("DELETE "+e.path, nil, service.Conflict, "in play")
		host.must("POST /members/"+boards[0].Players[0]+"/suspension", nil)
		host.must("DELETE /members/"+boards[1].Players[0], nil)
		host.must("DELETE "+e.path+"/entries/"+boards[2].Players[0], nil)
		host.must(fmt.Sprint("DELETE /library/", *host.in(boards[2].Room).look().LibraryID), nil)
		host.must("POST "+e.path+"/end", nil)
		expect(t, "boards after the end", len(e.open()), "0")
		expect(t, "the standings", e.scores(), "Bo 1, Di 1, Cy 0 out, — 0 out, Ana  out, Flo ")
	})
}

func TestAnEventGoesOnFromABackup(t *testing.T) {
	site := newSite(t, shared)
	e := announce(club.NewOnlineEvent{System: event.RoundRobin, Double: true, Schedule: event.Schedule{Rated: true}}, "Ana Bo", site)
	e.play(e.open()...)
	file, restored := filepath.Join(t.TempDir(), "backup"), storetest.Open(t, storetest.SQLite(t))
	_, unsaved := site.config.Store.Backup(t.Context(), file)
	if _, err := restored.Restore(t.Context(), file); err != nil || unsaved != nil {
		t.Fatal(unsaved, err)
	}
	site.config.Store = restored
	site.restart()
	e.play(e.open()...)
	e.open()
	expect(t, "the standings", e.scores(), "Ana 11, Bo 00")
	expect(t, "rated games", e.ratedGames("tictactoe"), "2")
}

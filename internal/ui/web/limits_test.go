package web

import (
	"bufio"
	"bytes"
	"context"
	"net/http"
	"net/http/httptest"
	"runtime"
	"strings"
	"testing"
	"time"

	"github.com/coder/websocket"

	"github.com/parlor-games/parlor/internal/play/session"
)

func limited(change func(*Limits)) func(*Config) {
	return func(config *Config) {
		config.Shared = true
		change(&config.Limits)
	}
}

func TestBodiesAreBounded(t *testing.T) {
	site := newSite(t, limited(func(limits *Limits) { limits.FileBytes = 2 << 10 }))
	site.visitor().refused("POST /board", object{"game": strings.Repeat("x", 64<<10)}, "too-large", "64 KB")
	file := strings.Repeat(recordLine("Ana", 1), 20)
	site.visitor().refused("POST /library", file, "too-large", "2 KB")
	expect(t, "games after the refusal", ask[gamePage](site.host(), "GET /library", nil).Total, "0")
	site.host().must("POST /library", file)
}

func TestRatesAreBounded(t *testing.T) {
	site := newSite(t, limited(func(limits *Limits) { limits.Burst, limits.Rate, limits.Arrivals = 2, 1, 1 }))
	visitor := site.visitor()
	visitor.must("GET /site", nil)
	visitor.must("GET /site", nil)
	visitor.refused("GET /site", nil, "too-many", "too fast")
	site.visitor().must("GET /site", nil)
	site.visitor().refused("GET /site", nil, "too-many", "too fast")
	site.visitor().with("X-Forwarded-For", "192.0.2.7").must("GET /site", nil)
	site.host().must("GET /site", nil)
	site.time.Advance(time.Second)
	visitor.must("GET /site", nil)

	site.time.Advance(time.Hour)
	visitor.must("GET /site", nil)
	expect(t, "visitors remembered", len(site.server.Load().rates.visitors), "1")
}

func TestGamesOfVisitorAreBounded(t *testing.T) {
	site := newSite(t, limited(func(limits *Limits) { limits.VisitorRooms, limits.VisitorGames = 1, 2 }))
	setup := setupOf("five", "human", "human")
	room := site.visitor().create(setup)
	room.refused("POST /rooms", setup, "too-many", "finish or close one")
	invitation := site.host().create(setupOf("five", "human", "invited"))
	room.refused(invitation.actions(), session.Action{Verb: session.Sit}, "too-many", "finish or close one")
	room.do(session.Resign)
	room.refused("POST /library", recordLine("Ana", 1)+recordLine("Ana", 2), "too-many", "up to 2 games")
	room.must("POST /library", recordLine("Ana", 1))
	room.refused(room.actions(), room.now(session.Rematch, ""), "too-many", "up to 2 games")
	room.refused("POST /rooms", setup, "too-many", "up to 2 games")
}

func TestRoomsInMemoryAreBounded(t *testing.T) {
	visitor := newSite(t, limited(func(limits *Limits) { limits.Rooms = 1 })).visitor()
	first, second := visitor.create(setupOf("five", "human", "human")), visitor.create(setupOf("five", "human", "human"))
	first.look()
	visitor.refused("GET /rooms/"+second.id, nil, "busy", "all the games that it can")
	visitor.eventually("the first room has left memory", func() bool {
		visitor.time.Advance(time.Minute)
		return visitor.roomsInMemory() == 0
	})
	second.look()
}

func TestSocketsAreBounded(t *testing.T) {
	site := newSite(t, limited(func(limits *Limits) { limits.Sockets, limits.VisitorSockets, limits.Spectators = 3, 1, 1 }))
	ana, bo := site.online(setupOf("five", "human", "invited"))
	status := func(room testRoom) int {
		_, status := room.dial()
		return status
	}
	socket := ana.watch()
	expect(t, "one more of a visitor's", status(ana), "429")
	site.visitor().in(ana.id).watch()
	expect(t, "one more spectator", status(site.visitor().in(ana.id)), "503")
	site.eventually("a player gets in", func() bool { return status(bo) == 101 })
	expect(t, "one more in all", status(site.visitor().create(setupOf("five", "human", "human"))), "503")

	if err := socket.Write(t.Context(), websocket.MessageText, []byte("hello")); err != nil {
		t.Fatal(err)
	}
	site.eventually("a message has closed its socket", func() bool { return !bo.look().Seats[0].Connected })
}

func TestServerReturnsToRest(t *testing.T) {
	site := newSite(t)
	for range 3 {
		ana, bo := site.online(setupOf("five", "human", "invited"))
		sockets := []testSocket{ana.watch(), bo.watch()}
		ana.play("e5")
		for _, socket := range sockets {
			_ = socket.CloseNow()
		}
	}
	site.eventually("no room is in memory, and no goroutine is in one", func() bool {
		site.time.Advance(time.Minute)
		stacks := make([]byte, 1<<20)
		stacks = stacks[:runtime.Stack(stacks, true)]
		return site.roomsInMemory() == 0 && !bytes.Contains(stacks, []byte("internal/server/lobby.")) && !bytes.Contains(stacks, []byte("watchRoom"))
	})
}

// endless is an analysis that only its limit of time would end.
var endless = object{"game": "gomoku", "moves": []string{"h8", "a1", "o15", "a15"}}

// beginAnalysis returns once the search is under way.
func (v *testVisitor) beginAnalysis() (rest *bufio.Reader, leave func()) {
	v.Helper()
	ctx, leave := context.WithCancel(v.Context())
	response := v.open(ctx, "POST /analysis", endless)
	v.Cleanup(func() { _ = response.Body.Close() })
	rest = bufio.NewReader(response.Body)
	if line, err := rest.ReadString('\n'); !strings.Contains(line, `"done":false`) {
		v.Fatal(line, err)
	}
	return rest, leave
}

func TestSearchStopsWhenViewerLeaves(t *testing.T) {
	site := newSite(t, func(config *Config) { config.Limits.SearchTime, config.Limits.MoveTime = time.Hour, time.Hour })
	server := site.server.Load()
	_, leave := site.visitor().beginAnalysis()
	expect(t, "searches", server.searches.Busy(), "1")
	leave()
	site.eventually("the analysis has stopped", func() bool { return server.searches.Busy() == 0 })

	setup := setupOf("gomoku", "minimax:depth=30", "human")
	setup.Moves = []string{"h8", "a1"}
	socket := site.visitor().create(setup).watch()
	thinking := func() int {
		_, count := server.lobby.Load()
		return count
	}
	site.eventually("the computer thinks", func() bool { return thinking() == 1 })
	_ = socket.CloseNow()
	site.eventually("the computer has stopped", func() bool { return thinking() == 0 })
}

func TestSearchThreadsAreBounded(t *testing.T) {
	site := newSite(t, limited(func(limits *Limits) { limits.Searches, limits.Waiting, limits.SearchTime = 1, 0, time.Hour }))
	_, leave := site.visitor().beginAnalysis()
	defer leave()
	site.visitor().refused("POST /analysis", endless, "busy", "all busy")
	// Games have threads of their own.
	site.visitor().create(setupOf("tictactoe", "smart", "human")).watch().until(atPly(1))
}

func TestAnalysisYieldsToOneThatWaits(t *testing.T) {
	site := newSite(t, limited(func(limits *Limits) { limits.Searches, limits.SearchTime = 1, time.Hour }))
	rest, leave := site.visitor().beginAnalysis()
	defer leave()
	site.visitor().analyses(analysisAfter("tictactoe", "b2"))
	var text strings.Builder
	_, err := rest.WriteTo(&text)
	expect(t, "the first one's end", []any{strings.HasSuffix(text.String(), `"done":true}`+"\n"), err}, `[true,null]`)
}

func TestEngineTimeIsBounded(t *testing.T) {
	visitor := newSite(t, limited(func(limits *Limits) { limits.SearchTime, limits.MoveTime = 20*time.Millisecond, 20*time.Millisecond })).visitor()
	all := visitor.analyses(endless)
	expect(t, "analysis", all[len(all)-1].Done, "true")

	setup := setupOf("gomoku", "smart:time=1h", "human")
	setup.Moves = []string{"h8", "a1"}
	expect(t, "an engine", visitor.create(setup).watch().until(atPly(3)).Phase, `"playing"`)
	setup.Players[0].Spec = "minimax:depth=30"
	expect(t, "minimax", visitor.create(setup).watch().until(atPly(3)).Phase, `"playing"`)
}

// timedRecorder notes how long the server would wait for a request's body.
type timedRecorder struct {
	*httptest.ResponseRecorder
	deadline time.Time
}

func (r *timedRecorder) SetReadDeadline(deadline time.Time) error {
	r.deadline = deadline
	return nil
}

func TestUnreadBodyIsNotAwaitedForever(t *testing.T) {
	server := newSite(t).server.Load()
	for _, address := range []string{"http://localhost/", "http://localhost/api/v1/site", "http://elsewhere.example/"} {
		for body, bounded := range map[string]bool{"{}": true, "": false} {
			answer := &timedRecorder{ResponseRecorder: httptest.NewRecorder()}
			if server.ServeHTTP(answer, httptest.NewRequest(http.MethodGet, address, strings.NewReader(body))); answer.deadline.IsZero() == bounded {
				t.Errorf("%s with the body %q: got the deadline %v", address, body, answer.deadline)
			}
		}
	}
}

func TestBodyHoldsOneValue(t *testing.T) {
	visitor := newSite(t).visitor()
	visitor.must("POST /board", `{"game":"five"}`+"\r\n")
	visitor.refused("POST /board", `{"game":"five"},"moves":["e5"]}`, "invalid", "cannot be read")
}

func TestMistypedBodyIsExplained(t *testing.T) {
	visitor := newSite(t).visitor()
	visitor.refused("POST /rooms", "", "invalid", "must be a JSON object")
	visitor.refused("POST /rooms", "[]", "invalid", "must be a JSON object")
	visitor.refused("POST /rooms", `{"game":5}`, "invalid", `field "game" has`)
	visitor.refused("POST /analysis", `{"game":"five","seed":-1}`, "invalid", `field "seed" has`)
}

package web

import (
	"fmt"
	"io"
	"net/http"
	"net/http/cookiejar"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/parlor-games/parlor/internal/play/session"
	"github.com/parlor-games/parlor/internal/service"
	"github.com/parlor-games/parlor/internal/storage/store"
	"github.com/parlor-games/parlor/internal/storage/storetest"
)

// browse fetches a path as a browser with this jar of cookies would.
func (s *testSite) browse(jar http.CookieJar, path string, header http.Header) (*http.Response, string) {
	s.Helper()
	request, _ := http.NewRequestWithContext(s.Context(), http.MethodGet, s.url+path, nil)
	request.Header = header.Clone()
	if header == nil {
		request.Header = http.Header{}
	}
	response, err := (&http.Client{Jar: jar}).Do(request)
	if err != nil {
		s.Fatal(err)
	}
	defer response.Body.Close()
	content, _ := io.ReadAll(response.Body)
	return response, string(content)
}

func TestBrowserGetsItsTokenOnce(t *testing.T) {
	site := newSite(t)
	jar, _ := cookiejar.New(nil)
	first, _ := site.browse(jar, "/api/v1/site", nil)  //nolint:bodyclose // browse closes it
	second, _ := site.browse(jar, "/api/v1/site", nil) //nolint:bodyclose // browse closes it
	other, _ := site.browse(nil, "/api/v1/site", nil)  //nolint:bodyclose // browse closes it
	cookie := first.Cookies()[0]
	if !cookie.HttpOnly || cookie.SameSite != http.SameSiteStrictMode || len(cookie.Value) < 26 || cookie.Value == other.Cookies()[0].Value || len(second.Cookies()) > 0 {
		t.Errorf("got the cookie %v, then %v", cookie, second.Cookies())
	}
	site.visitor().with("Authorization", "Bearer 1234").refused("GET /site", nil, "invalid", "26 to 128")
}

func TestTokensAreNotStoredLoggedOrShown(t *testing.T) {
	place := storetest.SQLite(t)
	ana, bo := newSite(t, shared, onStore(storetest.Open(t, place))).online(setupOf("five", "human", "invited"))
	ana.play("e5")
	shown := ana.visitor().must("GET /rooms/"+ana.id, nil) + bo.must("GET /rooms/"+ana.id, nil) + bo.must("GET /export?format=jsonl", nil)
	_ = ana.config.Store.Close()
	bo.refused("GET /library", nil, "failed", "The server has failed; its log tells why.")
	ana.refused("DELETE /library/1", nil, "failed", "")

	files, _ := filepath.Glob(filepath.Join(place.Folder, "*"))
	stored := ""
	for _, path := range files {
		content, _ := os.ReadFile(path)
		stored += string(content)
	}
	if !strings.Contains(stored, ana.id) || !strings.Contains(ana.log.String(), "GET /api/v1/library") {
		t.Fatal("the test has found no room in the store, or no failure in the log")
	}
	for _, secret := range []string{ana.token, bo.token} {
		if strings.Contains(stored+ana.log.String()+shown, secret) || strings.Contains(shown+ana.log.String(), store.HashToken(secret)) {
			t.Error("a token has got out")
		}
	}
	// What the store holds in a token's place does not open the seat.
	thief := bo.with("Authorization", "Bearer "+store.HashToken(bo.token)).in(bo.id)
	thief.refused(bo.actions(), bo.now(session.Resign, ""), "forbidden", "no seat")
}

func TestHostHeader(t *testing.T) {
	private := newSite(t).visitor()
	public := newSite(t, shared, func(config *Config) { config.URL = &url.URL{Scheme: "https", Host: "club.example"} }).visitor()
	for host, want := range map[string][2]int{
		"localhost:7337":           {200, 200},
		"[::1]:7337":               {200, 200},
		"192.0.2.7:7337":           {403, 200},
		"Club.Example":             {403, 200},
		"other.example":            {403, 403},
		"localhost.other.example":  {403, 403},
		"127.0.0.1.other.example":  {403, 403},
		"club.example.example.org": {403, 403},
	} {
		for index, visitor := range []*testVisitor{private, public} {
			if status, _ := visitor.with("Host", host).send("GET /site", nil); status != want[index] {
				t.Errorf("Host %s on server %d: got %d, want %d", host, index, status, want[index])
			}
		}
	}
	expect(t, "origin of invitations", ask[service.Site](public.with("Origin", "https://club.example"), "GET /site", nil).Origin, "https://club.example")
}

func TestForeignPagesAreRefused(t *testing.T) {
	room := newSite(t).visitor().create(setupOf("five", "human", "human"))
	room.with("Origin", room.url).in(room.id).play("e5")
	for _, foreign := range []*testVisitor{
		room.with("Origin", "http://other.example"), room.with("Origin", "null"), room.with("Origin", "http://127.0.0.1:1"),
		room.with("Sec-Fetch-Site", "cross-site"), room.with("Sec-Fetch-Site", "same-site"),
	} {
		foreign.refused(room.actions(), room.now(session.Resign, ""), "forbidden", "its own page")
		foreign.refused("GET /library", nil, "forbidden", "its own page")
		_, status := foreign.in(room.id).dial()
		expect(t, "socket", status, "403")
	}
	page, _ := room.browse(nil, "/game/"+room.id, http.Header{"Sec-Fetch-Site": {"cross-site"}}) //nolint:bodyclose // browse closes it
	expect(t, "following an invitation", page.StatusCode, "200")
}

func TestContentPolicy(t *testing.T) {
	site := newSite(t)
	for _, path := range []string{"/", "/assets/none.js", "/api/v1/site", "/api/v1/export?format=svg"} {
		response, _ := site.browse(nil, path, nil) //nolint:bodyclose // browse closes it
		expect(t, path, []string{response.Header.Get("Content-Security-Policy"), response.Header.Get("X-Content-Type-Options")},
			`["default-src 'self'; img-src 'self' blob:; object-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'","nosniff"]`)
	}
}

func TestNoRequestNamesProgramOrPath(t *testing.T) {
	site := newSite(t)
	visitor, script := site.visitor(), filepath.Join(t.TempDir(), "moves.txt")
	if err := os.WriteFile(script, []byte("a1"), 0o600); err != nil {
		t.Fatal(err)
	}
	for _, spec := range []string{"script:file=" + script, " SCRIPT :file=" + script, "engine:cmd=" + script, "engine", "smart:cmd=" + script, "human:file=" + script} {
		visitor.refused("POST /rooms", setupOf("tictactoe", "human", spec), "invalid", "Player 2: ")
		played := site.consoleGame(spec, "b2")
		visitor.refused(fmt.Sprintf("POST /library/%d/room", played.ID), nil, "invalid", "")

		played.Record.Players[0].Name = fmt.Sprint("Imported ", played.ID)
		expect(t, "imported", ask[service.Imported](visitor, "POST /library", played.Record).Added, "1")
		visitor.refused(fmt.Sprintf("POST /library/%d/room", played.ID+1), nil, "invalid", "")
	}
	named := setupOf("tictactoe", "human", "smart:threads=64")
	named.Players[0].Name = `x",cmd="y`
	expect(t, "players", ask[service.Room](visitor, "POST /rooms", named).Record.Players, `[{"name":"x\",cmd=\"y","spec":"human"},{"name":"Level 4","spec":"smart"}]`)
	expect(t, "a path as a file's name", len(ask[service.FileGames](visitor, "POST /read?game=tictactoe&name="+url.QueryEscape(script), "").Games), "0")
}

func TestVisitorsSeeOnlyTheirOwnGames(t *testing.T) {
	storetest.Run(t, func(t *testing.T, db *store.Store) {
		site := newSite(t, shared, onStore(db))
		host, stranger := site.host(), site.visitor()
		site.consoleGame("dumb", "b2")
		hosts := host.create(setupOf("five", "human", "human"))
		hosts.play("e5")
		ana, bo := site.online(setupOf("five", "human", "invited"))
		ana.do(session.Resign)
		own := ana.create(setupOf("five", "human", "human"))

		total := func(visitor *testVisitor) int { return ask[gamePage](visitor, "GET /library", nil).Total }
		expect(t, "games", []int{total(host), total(ana.testVisitor), total(bo.testVisitor), total(stranger)}, `[3,1,1,0]`)
		for _, route := range []string{"GET /library/1", "DELETE /library/2", "POST /library/1/room", "GET /export?format=jsonl&ids=3", "GET /rooms/" + hosts.id, "DELETE /rooms/" + own.id} {
			stranger.refused(route, nil, "not-found", "")
		}
		expect(t, "export", stranger.must("GET /export?format=jsonl", nil), "")
		expect(t, "rooms", stranger.must("GET /rooms", nil), "{\"rooms\":[]}\n")
		stranger.refused("POST /explorer", session.Place{Game: "five"}, "forbidden", "only the host")
		stranger.refused("DELETE /rooms/"+ana.id, nil, "forbidden", "")
		expect(t, "with a wrong key", total(stranger.with("Cookie", hostCookie+"=guess")), "0")
		site.host().in(hosts.id).play("d4")

		// Bringing a copy of the host's game gives no hold on the host's own.
		copied := host.must("GET /export?format=jsonl&ids=1", nil)
		expect(t, "imports", []int{ask[service.Imported](stranger, "POST /library", copied).Added, ask[service.Imported](stranger, "POST /library", copied).Known}, `[1,1]`)
		stranger.must("DELETE /library/4", nil)
		ana.must("DELETE /library/3", nil)
		expect(t, "after deleting", []int{total(host), total(ana.testVisitor), total(bo.testVisitor)}, `[3,0,1]`)
		bo.must("DELETE /library/3", nil)
		expect(t, "after the last owner has deleted", total(host), "2")
	})
}

func TestHostLink(t *testing.T) {
	site := newSite(t)
	jar, _ := cookiejar.New(nil)
	isHost := func() bool {
		_, answer := site.browse(jar, "/api/v1/site", nil) //nolint:bodyclose // browse closes it
		return strings.Contains(answer, `"host":true`)
	}
	wrong, _ := site.browse(jar, HostLink("", "guess"), nil) //nolint:bodyclose // browse closes it
	expect(t, "a wrong key", []any{wrong.StatusCode, isHost()}, `[403,false]`)
	right, _ := site.browse(jar, HostLink("", testHostKey), nil) //nolint:bodyclose // browse closes it
	expect(t, "the right key", []any{right.Request.URL.Path, isHost()}, `["/",true]`)
}

func TestHostSharesPrivateServer(t *testing.T) {
	site := newSite(t, onNetwork)
	site.consoleGame("dumb", "b2")
	room := site.visitor().create(setupOf("five", "human", "invited"))
	opened := ask[service.Site](room.testVisitor, "POST /share", nil)
	expect(t, "shared", []bool{opened.Shared, opened.Host, opened.Origin == site.url}, `[true,true,false]`)
	expect(t, "shared again", ask[service.Site](room.testVisitor, "POST /share", nil).Origin, opened.Origin)

	guest := (&testSite{TB: t, url: opened.Origin}).visitor().with("Host", "192.0.2.7:7337").in(room.id)
	guest.refused("GET /library/1", nil, "not-found", "")
	guest.refused("DELETE /share", nil, "forbidden", "")
	guest.act(session.Action{Verb: session.Sit})
	guest.watch().until(isRunning)

	expect(t, "unshared", ask[service.Site](room.testVisitor, "DELETE /share", nil).Shared, "false")
	site.eventually("the guest is gone", func() bool { return !room.look().Seats[1].Connected })
	newSite(t).visitor().refused("POST /share", nil, "conflict", "no network")
}

func TestHostNeedsKeyOnOwnComputer(t *testing.T) {
	const key = "sixteen-letters!"
	site := newSite(t, func(config *Config) { config.HostKey = key })
	site.consoleGame("dumb", "b2")
	other := site.stranger()
	expect(t, "another account's export", other.must("GET /export?format=jsonl", nil), "")
	other.refused("DELETE /library/1", nil, "not-found", "")
	other.refused("POST /share", nil, "forbidden", "Only the host")
	other.with("Authorization", "Bearer "+strings.Repeat(key, 2)).refused("GET /library/1", nil, "not-found", "")
	other.with("Authorization", "Bearer "+key).must("DELETE /library/1", nil)
}

func TestDefaultPortIsOwnOrigin(t *testing.T) {
	for scheme, port := range map[string]string{"https": ":443", "http": ":80"} {
		site := newSite(t, shared, func(config *Config) { config.URL = &url.URL{Scheme: scheme, Host: "Club.example" + port} })
		for _, host := range []string{"club.example", "club.example" + port, "127.0.0.1:7337"} {
			proxied := site.visitor().with("Host", host)
			proxied.with("Origin", scheme+"://club.example").must("GET /site", nil)
			proxied.with("Origin", scheme+"://club.example:8080").refused("GET /site", nil, "forbidden", "its own page")
		}
	}
}

func TestLongTextsAreNotStored(t *testing.T) {
	visitor := newSite(t, shared).visitor()
	file := fmt.Sprintf(`{"game":"tictactoe","event":%q}`+"\n"+`{"game":"tictactoe","notes":[{"ply":0,"comment":"Well"}]}`, strings.Repeat("x", 900_000))
	imported := ask[service.Imported](visitor, "POST /library?name=club.jsonl", file)
	expect(t, "import", []any{imported.Added, len(imported.Problems)}, `[1,1]`)
	expect(t, "the refusal names the field and the limit", strings.Contains(imported.Problems[0], `"event" has 900000 characters, and at most 256`), "true")
	expect(t, "notes in a list", ask[service.GamePage](visitor, "GET /library", nil).Games[0].Record.Notes, "null")
	expect(t, "notes of one game", ask[service.Game](visitor, "GET /library/1", nil).Record.Notes, `[{"ply":0,"comment":"Well"}]`)
}

func TestATreeIsStoredWholeUnlessAVisitorsIsHuge(t *testing.T) {
	visitor := newSite(t, shared).visitor()
	const tree = "(;GM[4]RU[Renju];B[hh](;W[ii])(;W[hi]C[%s]))"
	visitor.must("POST /library", fmt.Sprintf(tree, "Direct"))
	expect(t, "variations in a list", ask[service.GamePage](visitor, "GET /library", nil).Games[0].Record.Variations, "null")
	expect(t, "variations of one game", ask[service.Game](visitor, "GET /library/1", nil).Record.Variations, `[{"ply":1,"moves":["h9"],"notes":[{"ply":1,"comment":"Direct"}]}]`)
	visitor.refused("POST /library", fmt.Sprintf(tree, strings.Repeat("x", 100_000)), "invalid", "at most 100000")
}

func analysisAfter(spec, moves string) object {
	return object{"game": spec, "moves": strings.Fields(moves), "depth": 1}
}

func TestNoHelpInOnlineGame(t *testing.T) {
	const refusal = "no help"
	storetest.Run(t, func(t *testing.T, db *store.Store) {
		site := newSite(t, shared, onStore(db))
		ana, bo := site.online(setupOf("othello", "human", "invited"))
		stranger := site.visitor()
		ana.refused("POST /rooms/"+ana.id+"/hint", nil, "forbidden", refusal)
		ana.refused("POST /rooms/"+ana.id+"/coach", object{"move": "f5"}, "forbidden", refusal)
		ana.play("f5")
		bo.refused("POST /analysis", analysisAfter("othello", "f5"), "forbidden", refusal)
		stranger.must("POST /analysis", analysisAfter("othello", "f5"))

		alternate("d6 c3 d3", bo, ana)
		site.restart()
		for _, visitor := range []*testVisitor{ana.testVisitor, stranger, site.host()} {
			visitor.refused("POST /analysis", analysisAfter("othello", "f5 d6 c3 d3"), "forbidden", refusal)
			visitor.refused("POST /analysis", analysisAfter("othello", "e6 f4 c3 c4"), "forbidden", refusal)
			visitor.refused("POST /analysis", object{"game": "reversi", "position": ana.look().Board.Position}, "forbidden", refusal)
		}
		ana.refused("POST /analysis", analysisAfter("othello", "f5 d6 c3 d3 c4"), "forbidden", refusal)

		copied := setupOf("othello", "smart", "human")
		copied.Position = ana.look().Board.Position
		stranger.refused("POST /rooms", copied, "forbidden", refusal)
		copied.Players[0].Spec = "human"
		stranger.refused("POST /rooms/"+stranger.create(copied).id+"/hint", nil, "forbidden", refusal)
		stranger.refused("POST /rooms/"+stranger.create(copied).id+"/coach", object{"move": "c4"}, "forbidden", refusal)
		copied.Position, copied.Moves = "", []string{"f5", "d6", "c3"}
		stranger.refused("POST /rooms/"+stranger.create(copied).id+"/coach", object{"move": "d3"}, "forbidden", refusal)

		site.time.Advance(2 * time.Hour)
		stranger.must("POST /analysis", analysisAfter("othello", "f5 d6 c3 d3"))
		ana.refused("POST /analysis", analysisAfter("othello", "f5 d6 c3 d3"), "forbidden", refusal)
		bo.do(session.Resign)
		ana.must("POST /analysis", analysisAfter("othello", "f5 d6 c3 d3"))
	})
}

func TestNoHelpInSeries(t *testing.T) {
	room := newSite(t).visitor().create(timed(setupOf("five", "human", "human"), "1m", 2))
	room.play("e5")
	room.refused("POST /rooms/"+room.id+"/hint", nil, "forbidden", "no help")
	room.refused("POST /rooms/"+room.id+"/coach", object{"move": "a1"}, "forbidden", "no help")
	room.visitor().refused("POST /analysis", analysisAfter("five", "e5"), "forbidden", "no help")
	room.must("DELETE /rooms/"+room.id, nil)
	room.must("POST /analysis", analysisAfter("five", "e5"))
}

func TestNoHelpInSeriesAtConsole(t *testing.T) {
	storetest.Run(t, func(t *testing.T, db *store.Store) {
		site := newSite(t, shared, onStore(db))
		console := atConsole(site, timed(setupOf("tictactoe", "human", "human"), "2m", 2))
		console.act(session.Move, "b2")
		console.act(session.Move, "a1")
		host := site.host()
		host.refused("POST /analysis", analysisAfter("tictactoe", "b2 c3"), "forbidden", "no help")
		host.refused("POST /analysis", analysisAfter("tictactoe", "b2 a1 b1"), "forbidden", "no help")
		host.must("POST /analysis", analysisAfter("tictactoe", "b2 b1"))
		site.visitor().must("POST /analysis", analysisAfter("tictactoe", "b2 a1"))

		console.act(session.Resign, "")
		host.must("POST /analysis", analysisAfter("tictactoe", "b2 a1"))
	})
}

func TestComputerIsNotLedToPositionOfOnlineGame(t *testing.T) {
	site := newSite(t, shared)
	ana, bo := site.online(setupOf("five", "human", "invited"))
	alternate("e5 a1 e6 b1 c7 c1 g7 d1 e1", ana, bo)
	before := setupOf("five", "human", "dumb")
	before.Moves = strings.Fields("e5 a1 e6 b1 c7 c1 g7 d1")
	relay := bo.create(before)
	relay.refused(relay.actions(), relay.now(session.Move, "e1"), "forbidden", "no help")
	relay.play("f1")
	site.visitor().create(before).play("e1")

	// From a position that was set up, the very first move is guarded.
	before.Position, before.Moves = bo.create(before).look().Board.Position, nil
	relay = bo.create(before)
	relay.refused(relay.actions(), relay.now(session.Move, "e1"), "forbidden", "no help")
}

func TestGuardLeavesOrdinaryPlayAlone(t *testing.T) {
	site := newSite(t, shared)
	for spec, moves := range map[string][]string{"othello": {"f5", "e6", "d3", "c4"}, "tictactoe": {"b2"}, "cube": {"000D"}} {
		ana, _ := site.online(setupOf(spec, "human", "invited"))
		ana.play(moves[0])
		for _, move := range moves {
			ana.create(setupOf(spec, "human", "smart:level=1")).play(move)
		}
	}
	ana, bo := site.online(setupOf("five", "invited", "human"))
	alternate("a1 e5 b1 e6 c1 c7 d1 e1", bo, ana)
	eighth := setupOf("five", "dumb", "human")
	eighth.Moves = strings.Fields("a1 e5 b1 e6 c1 c7 d1")
	ana.create(eighth).play("e1")

	// A game that has passed through that position goes on from the library.
	eighth.Moves = append(eighth.Moves, "e1", "f1")
	eighth.Players[0].Spec = "human"
	passed := ana.create(eighth).look().Record
	passed.Players[0].Spec = "dumb"
	ana.must("POST /library", passed)
	ana.must(fmt.Sprintf("POST /library/%d/room", *ask[service.GamePage](ana.testVisitor, "GET /library?origin=imported", nil).Games[0].ID), nil)

	ana, bo = site.online(setupOf("tictactoe", "human", "invited"))
	alternate("b2 b1 a1", ana, bo)
	setUp := setupOf("tictactoe", "human", "smart")
	setUp.Position = "-O-/-X-/--- X"
	bo.create(setUp).play("a1")
}

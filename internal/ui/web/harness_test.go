package web

import (
	"bytes"
	"context"
	"crypto/rand"
	"encoding/json"
	"io"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"

	"github.com/parlor-games/parlor/internal/core/clock"
	"github.com/parlor-games/parlor/internal/play/session"
	"github.com/parlor-games/parlor/internal/service"
	"github.com/parlor-games/parlor/internal/storage/store"
	"github.com/parlor-games/parlor/internal/storage/storetest"
)

const (
	testHostKey = "the-key-of-the-host-in-tests"
	// patience only ends a test that would otherwise hang.
	timeout = 2 * time.Minute
)

// object is JSON that is written in place.
type object = map[string]any

// testSite is a server on loopback with a store of its own, on a fake clock.
type testSite struct {
	testing.TB
	config Config
	time   testTime
	url    string
	log    lockedBuffer
	server atomic.Pointer[Server]
}

type lockedBuffer struct {
	mutex sync.Mutex
	text  strings.Builder
}

func (b *lockedBuffer) Write(content []byte) (int, error) {
	b.mutex.Lock()
	defer b.mutex.Unlock()
	return b.text.Write(content)
}

func (b *lockedBuffer) String() string {
	b.mutex.Lock()
	defer b.mutex.Unlock()
	return b.text.String()
}

func shared(config *Config) { config.Shared = true }

func onStore(db *store.Store) func(*Config) { return func(config *Config) { config.Store = db } }

func newSite(tb testing.TB, changes ...func(*Config)) *testSite {
	site := &testSite{TB: tb, time: testTime{&clock.Fake{}}}
	site.config = Config{HostKey: testHostKey, Limits: DefaultLimits(), Time: site.time.Fake, Log: slog.New(slog.NewTextHandler(&site.log, nil))}
	site.config.Limits.MoveMemory, site.config.Limits.SearchMemory = 1<<20, 1<<20
	for _, change := range changes {
		change(&site.config)
	}
	if site.config.Store == nil {
		site.config.Store = storetest.Open(tb, storetest.SQLite(tb))
	}
	site.server.Store(New(site.config))
	listening := httptest.NewServer(http.HandlerFunc(func(writer http.ResponseWriter, request *http.Request) {
		site.server.Load().ServeHTTP(writer, request)
	}))
	site.url = listening.URL
	tb.Cleanup(func() {
		site.server.Load().Close()
		listening.Close()
	})
	return site
}

// restart puts a new server, which knows only what the store does, at the same address.
func (s *testSite) restart() {
	s.server.Load().Close()
	s.server.Store(New(s.config))
}

func (s *testSite) roomsInMemory() int {
	rooms, _ := s.server.Load().lobby.Load()
	return rooms
}

// eventually waits for something that another goroutine brings about.
func (s *testSite) eventually(what string, holds func() bool) {
	s.Helper()
	for began := time.Now(); !holds(); time.Sleep(time.Millisecond) {
		if time.Since(began) > timeout {
			s.Fatalf("gave up waiting until %s", what)
		}
	}
}

// testVisitor makes requests with a token of its own.
type testVisitor struct {
	*testSite
	token  string
	header http.Header
}

// visitor is the host, in a new browser, unless the site is shared.
func (s *testSite) visitor() *testVisitor {
	if !s.config.Shared && s.config.HostKey != "" {
		return s.host()
	}
	return s.stranger()
}

func (s *testSite) stranger() *testVisitor {
	token := rand.Text()
	return &testVisitor{testSite: s, token: token, header: http.Header{"Authorization": {"Bearer " + token}}}
}

// host is a visitor who has the key.
func (s *testSite) host() *testVisitor {
	return s.stranger().with("Cookie", hostCookie+"="+testHostKey)
}

// with is the same visitor, sending one more header.
func (v *testVisitor) with(name, value string) *testVisitor {
	other := &testVisitor{testSite: v.testSite, token: v.token, header: v.header.Clone()}
	other.header.Set(name, value)
	return other
}

// open sends a request such as "POST /rooms" to the API. A body that is not a string is sent as JSON.
func (v *testVisitor) open(ctx context.Context, route string, body any) *http.Response {
	v.Helper()
	method, path, _ := strings.Cut(route, " ")
	content, _ := json.Marshal(body)
	if text, isText := body.(string); isText || body == nil {
		content = []byte(text)
	}
	request, err := http.NewRequestWithContext(ctx, method, v.url+service.APIRoot+path, bytes.NewReader(content))
	if err != nil {
		v.Fatal(err)
	}
	request.Header, request.Host = v.header, v.header.Get("Host")
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		v.Fatal(err)
	}
	return response
}

func (v *testVisitor) send(route string, body any) (status int, answer string) {
	v.Helper()
	response := v.open(v.Context(), route, body)
	defer response.Body.Close()
	content, err := io.ReadAll(response.Body)
	if err != nil {
		v.Fatal(err)
	}
	return response.StatusCode, string(content)
}

// must sends a request that is to succeed.
func (v *testVisitor) must(route string, body any) string {
	v.Helper()
	status, answer := v.send(route, body)
	if status >= http.StatusMultipleChoices {
		v.Fatalf("%s %v: got %d %s", route, body, status, answer)
	}
	return answer
}

// refused sends a request that is to get this code, and a message that holds this text.
func (v *testVisitor) refused(route string, body any, code service.Code, text string) {
	v.Helper()
	status, answer := v.send(route, body)
	var got struct{ Error service.Refusal }
	if json.Unmarshal([]byte(answer), &got) != nil || status != statuses[code] || got.Error.Code != code || !strings.Contains(got.Error.Message, text) {
		v.Errorf("%s %.200v: got %d %.300s, want %s with %q", route, body, status, answer, code, text)
	}
}

// ask gives the answer to a request that is to succeed.
func ask[Answer any](v *testVisitor, route string, body any) (answer Answer) {
	v.Helper()
	if err := json.Unmarshal([]byte(v.must(route, body)), &answer); err != nil {
		v.Fatal(err)
	}
	return answer
}

// setupOf is a set-up with these players, of whom "invited" leaves a seat open.
func setupOf(spec string, players ...string) session.Setup {
	setup := session.Setup{Place: session.Place{Game: spec, Seed: new(uint64(1))}}
	for _, spec := range players {
		if spec == "invited" {
			setup.Players = append(setup.Players, session.Participant{Invited: true})
		} else {
			setup.Players = append(setup.Players, session.Participant{Spec: spec})
		}
	}
	return setup
}

// testRoom is one visitor's way into one room.
type testRoom struct {
	*testVisitor
	id string
}

func (v *testVisitor) create(setup session.Setup) testRoom {
	v.Helper()
	return v.in(ask[service.Room](v, "POST /rooms", setup).ID)
}

func (v *testVisitor) in(id string) testRoom { return testRoom{v, id} }

// online is a room in which two new visitors have taken their seats.
func (s *testSite) online(setup session.Setup) (first, second testRoom) {
	s.Helper()
	first = s.visitor().create(setup)
	second = s.visitor().in(first.id)
	second.act(session.Action{Verb: session.Sit, Name: "Bo"})
	return first, second
}

func (r testRoom) look() service.Room {
	r.Helper()
	return ask[service.Room](r.testVisitor, "GET /rooms/"+r.id, nil)
}

func (r testRoom) actions() string { return "POST /rooms/" + r.id + "/actions" }

func (r testRoom) act(action session.Action) {
	r.Helper()
	r.must(r.actions(), action)
}

// now is an action for the room as it stands.
func (r testRoom) now(verb session.Verb, move string) session.Action {
	r.Helper()
	room := r.look()
	return session.Action{Verb: verb, Round: room.Round, Ply: len(room.Record.Moves), Move: move}
}

func (r testRoom) do(verb session.Verb) {
	r.Helper()
	r.act(r.now(verb, ""))
}

func (r testRoom) play(moves ...string) {
	r.Helper()
	for _, move := range moves {
		r.act(r.now(session.Move, move))
	}
}

// alternate has the players make these moves in turn.
func alternate(moves string, players ...testRoom) {
	players[0].Helper()
	for index, move := range strings.Fields(moves) {
		players[index%len(players)].play(move)
	}
}

// testSocket follows a room.
type testSocket struct {
	testing.TB
	*websocket.Conn
}

func (r testRoom) dial() (*websocket.Conn, int) {
	socket, response, err := websocket.Dial(r.Context(), r.url+service.APIRoot+"/rooms/"+r.id+"/socket", &websocket.DialOptions{HTTPHeader: r.header}) //nolint:bodyclose // Dial closes it
	if response != nil {
		return socket, response.StatusCode
	}
	r.Fatal(err)
	return nil, 0
}

func (r testRoom) watch() testSocket {
	r.Helper()
	socket, status := r.dial()
	if socket == nil {
		r.Fatalf("the socket was refused with %d", status)
	}
	r.Cleanup(func() { _ = socket.CloseNow() })
	return testSocket{r.TB, socket}
}

// until reads on to the first snapshot that passes a test.
func (s testSocket) until(holds func(service.Room) bool) service.Room {
	s.Helper()
	ctx, cancel := context.WithTimeout(s.Context(), timeout)
	defer cancel()
	for {
		var frame service.Frame
		if err := wsjson.Read(ctx, s.Conn, &frame); err != nil {
			s.Fatal(err)
		}
		if frame.Room != nil && holds(*frame.Room) {
			return *frame.Room
		}
	}
}

func atPly(ply int) func(service.Room) bool {
	return func(room service.Room) bool { return len(room.Record.Moves) == ply }
}

func isRunning(room service.Room) bool { return room.Running }

func isOver(room service.Room) bool { return room.Phase == session.Over }

// expect compares values by their JSON, which want may also be given as.
func expect(tb testing.TB, what string, got any, want string) {
	tb.Helper()
	text, isText := got.(string)
	if !isText {
		content, _ := json.Marshal(got)
		text = string(content)
	}
	if text != want {
		tb.Errorf("%s: got %s, want %s", what, text, want)
	}
}

// testTime is the time of a site's servers.
type testTime struct{ *clock.Fake }

// Advance lets the servers beat as time passes, since a leap is an outage to them. It leaps once no test's clock can be running.
func (t testTime) Advance(span time.Duration) {
	for beats := 0; beats < 200 && span > time.Second; beats, span = beats+1, span-time.Second {
		t.Fake.Advance(time.Second)
	}
	t.Fake.Advance(span)
}

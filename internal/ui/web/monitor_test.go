package web

import (
	"context"
	"log/slog"
	"net"
	"net/http"
	"net/http/httptest"
	"net/netip"
	"os"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/parlor-games/parlor/internal/storage/store"
)

func fetch(handler http.Handler, address string) (status int, text string) {
	answer := httptest.NewRecorder()
	handler.ServeHTTP(answer, httptest.NewRequest(http.MethodGet, address, nil))
	return answer.Code, answer.Body.String()
}

func (s *testSite) health() []any {
	status, text := fetch(s.server.Load(), "http://balancer.example/healthz")
	return []any{status, text}
}

// listen serves the site as the program does, until stop is called.
func (s *testSite) listen() (stop func(), served <-chan error) {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		s.Fatal(err)
	}
	s.url = "http://" + listener.Addr().String()
	ctx, stop := context.WithCancel(s.Context())
	ended := make(chan error, 1)
	go func() { ended <- s.server.Load().Serve(ctx, listener) }()
	return stop, ended
}

func TestHealthFollowsTheStore(t *testing.T) {
	site := newSite(t, shared)
	expect(t, "at first", site.health(), `[200,"ok\n"]`)
	_ = site.config.Store.Close()
	site.time.Advance(time.Second)
	site.time.Advance(time.Second)
	expect(t, "without a store", site.health(), `[503,"no store\n"]`)
	expect(t, "lines in the log", strings.Count(site.log.String(), "cannot be reached"), "1")
}

func TestServerDrainsBeforeItStops(t *testing.T) {
	site := newSite(t, func(config *Config) { config.Drain = time.Hour })
	stop, served := site.listen()
	ana, _ := site.online(setupOf("five", "human", "invited"))
	stop()
	site.eventually("health fails", func() bool { return site.health()[1] == "stopping\n" })
	ana.play("e5")
	site.eventually("the server has stopped", func() bool {
		site.time.Advance(time.Hour)
		return len(served) > 0
	})
	expect(t, "error", <-served, "null")
}

func TestMetrics(t *testing.T) {
	site := newSite(t, shared)
	ana, bo := site.online(setupOf("five", "human", "invited"))
	ana.watch().until(isRunning)
	ana.play("e5")
	bo.refused(bo.actions(), object{"action": "fly"}, "invalid", "")
	_, text := fetch(site.server.Load().Monitor(), "/metrics")
	for _, line := range []string{
		"parlor_rooms 1", "parlor_sockets 1", "parlor_store_up 1", "parlor_action_seconds_count 2", `parlor_action_seconds_bucket{le="+Inf"} 2`,
		`parlor_requests_total{code="ok",route="POST /api/v1/rooms/{id}/actions"} 2`,
	} {
		if !strings.Contains(text, "\n"+line+"\n") {
			t.Errorf("no %s in:\n%s", line, text)
		}
	}
	manual, err := os.ReadFile("../../../docs/server.md")
	for _, metric := range regexp.MustCompile(`# TYPE (\w+)`).FindAllStringSubmatch(text, -1) {
		if err != nil || !strings.Contains(string(manual), "`"+metric[1]+"`") {
			t.Errorf("docs/server.md does not name %s (%v)", metric[1], err)
		}
	}
	if _, page := fetch(site.server.Load(), "http://localhost/metrics"); strings.Contains(page, "parlor_rooms") {
		t.Error("visitors can read the metrics")
	}
}

func TestRequestLogHoldsNoSecret(t *testing.T) {
	var log lockedBuffer
	site := newSite(t, shared, func(config *Config) {
		config.Log = slog.New(slog.NewJSONHandler(&log, &slog.HandlerOptions{Level: slog.LevelDebug}))
	})
	ana, _ := site.online(setupOf("five", "human", "invited"))
	ana.play("e5")
	fetch(site.server.Load(), HostLink("http://localhost", testHostKey))
	site.eventually("the move is logged", func() bool { return strings.Count(log.String(), `/rooms/{id}/actions","code":"ok"`) == 2 })
	for _, secret := range []string{ana.token, store.HashToken(ana.token), ana.id, testHostKey} {
		if strings.Contains(log.String(), secret) {
			t.Errorf("the log holds %s:\n%s", secret, log.String())
		}
	}
}

func TestConnectionsAreBounded(t *testing.T) {
	site := newSite(t, limited(func(limits *Limits) { limits.Connections = 1 }))
	ana, _ := site.online(setupOf("five", "human", "invited"))
	stop, served := site.listen()
	socket, server := ana.watch(), site.server.Load()
	extra, err := net.Dial("tcp", strings.TrimPrefix(site.url, "http://"))
	if err != nil {
		t.Fatal(err)
	}
	defer extra.Close()
	answer := make([]byte, len(fullAnswer))
	_, _ = extra.Read(answer)
	expect(t, "the answer beyond the cap", string(answer), fullAnswer)
	_ = socket.CloseNow()
	site.eventually("the socket's place is free", func() bool { return server.connections.Load() == 0 })
	ana.look()
	stop()
	expect(t, "error", <-served, "null")
}

func TestOnlyProxiesAreBelieved(t *testing.T) {
	server := newSite(t, func(config *Config) { config.Proxies = []netip.Prefix{netip.MustParsePrefix("198.51.100.0/24")} }).server.Load()
	for _, test := range []struct{ peer, forwarded, want string }{
		{"192.0.2.1", "192.0.2.9", "192.0.2.1"},
		{"127.0.0.1", "", "127.0.0.1"},
		{"127.0.0.1", "192.0.2.8, 192.0.2.9", "192.0.2.9"},
		{"198.51.100.2", "198.51.100.4, 192.0.2.9, 198.51.100.3", "192.0.2.9"},
	} {
		request := httptest.NewRequest(http.MethodGet, "/", nil)
		request.RemoteAddr = test.peer + ":1234"
		request.Header.Set("X-Forwarded-For", test.forwarded)
		expect(t, test.peer+" for "+test.forwarded, server.addressOf(request), test.want)
	}
}

func TestPlayersOfAnotherServerAreNoArrivals(t *testing.T) {
	site := newSite(t, limited(func(limits *Limits) { limits.Burst = 2 }))
	ana, bo := site.online(setupOf("five", "human", "invited"))
	site.restart()
	for range 2 {
		site.visitor().must("GET /site", nil)
	}
	site.visitor().refused("GET /site", nil, "too-many", "too fast")
	bo.look()
	bo.look()
	bo.refused("GET /site", nil, "too-many", "too fast")
	ana.look()
}

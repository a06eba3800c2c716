package web

import (
	"fmt"
	"io"
	"net/http"
	"runtime"
	"runtime/metrics"
)

const healthPath = "/healthz"

// Monitor is the handler of /metrics and /healthz, for an address that only the operator reaches.
func (s *Server) Monitor() http.Handler {
	mux := http.NewServeMux()
	mux.HandleFunc("GET "+healthPath, s.health)
	mux.HandleFunc("GET /metrics", s.metrics)
	return mux
}

// health tells a load balancer whether to send visitors here. It asks nothing of the store itself.
func (s *Server) health(writer http.ResponseWriter, _ *http.Request) {
	status, text := http.StatusServiceUnavailable, "stopping"
	switch {
	case s.draining.Load() || s.closing.Err() != nil:
	case !s.lobby.Healthy():
		text = "no store"
	default:
		status, text = http.StatusOK, "ok"
	}
	writer.Header().Set("Cache-Control", "no-store")
	writer.WriteHeader(status)
	fmt.Fprintln(writer, text)
}

// metrics writes Prometheus's text format. A test checks that docs/hosting.md names each of them.
func (s *Server) metrics(writer http.ResponseWriter, _ *http.Request) {
	writer.Header().Set("Content-Type", "text/plain; version=0.0.4; charset=utf-8")
	rooms, thinking := s.lobby.Load()
	storeUp := 0
	if s.lobby.Healthy() {
		storeUp = 1
	}
	for _, gauge := range []struct {
		name, help string
		value      any
	}{
		{"parlor_store_up", "Whether the store answers.", storeUp},
		{"parlor_rooms", "Rooms in memory.", rooms},
		{"parlor_connections", "Open connections, sockets included.", s.connections.Load()},
		{"parlor_sockets", "Open WebSockets.", s.sockets.count()},
		{"parlor_computers_thinking", "Threads that think for a computer's seat.", thinking},
		{"parlor_searches", "Threads that analyse, hint or review.", s.searches.Busy()},
		{"parlor_memory_bytes", "Memory that Go has taken from the system and not given back.", memoryInUse()},
		{"go_goroutines", "Goroutines.", runtime.NumGoroutine()},
	} {
		describe(writer, gauge.name, "gauge", gauge.help)
		fmt.Fprintln(writer, gauge.name, gauge.value)
	}
	describe(writer, "parlor_connections_refused_total", "counter", "Connections turned away at the cap.")
	fmt.Fprintln(writer, "parlor_connections_refused_total", s.turnedAway.Load())
	s.traffic.write(writer)
}

func describe(writer io.Writer, name, kind, help string) {
	fmt.Fprintf(writer, "# HELP %s %s\n# TYPE %[1]s %[3]s\n", name, help, kind)
}

func memoryInUse() uint64 {
	samples := []metrics.Sample{{Name: "/memory/classes/total:bytes"}, {Name: "/memory/classes/heap/released:bytes"}}
	metrics.Read(samples)
	return samples[0].Value.Uint64() - samples[1].Value.Uint64()
}

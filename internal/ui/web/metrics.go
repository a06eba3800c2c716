package web

import (
	"runtime"
	runtimemetrics "runtime/metrics"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/promauto"
)

// metrics are one server's. A test checks that docs/server.md names each of them.
type metrics struct {
	registry   *prometheus.Registry
	requests   *prometheus.CounterVec
	actions    prometheus.Histogram
	turnedAway prometheus.Counter
}

func (s *Server) newMetrics() metrics {
	registry := prometheus.NewRegistry()
	add := promauto.With(registry)
	gauge := func(name, help string, value func() int) {
		add.NewGaugeFunc(prometheus.GaugeOpts{Name: name, Help: help}, func() float64 { return float64(value()) })
	}
	gauge("parlor_store_up", "Whether the store answers.", func() int { return map[bool]int{true: 1}[s.lobby.Healthy()] })
	gauge("parlor_rooms", "Rooms in memory.", func() int { rooms, _ := s.lobby.Load(); return rooms })
	gauge("parlor_computers_thinking", "Threads that think for a computer's seat.", func() int { _, thinking := s.lobby.Load(); return thinking })
	gauge("parlor_connections", "Open connections, sockets included.", func() int { return int(s.connections.Load()) })
	gauge("parlor_sockets", "Open WebSockets.", s.sockets.count)
	gauge("parlor_searches", "Threads that analyse, hint or review.", s.searches.Busy)
	gauge("parlor_memory_bytes", "Memory that Go has taken from the system and not given back.", memoryInUse)
	gauge("go_goroutines", "Goroutines.", runtime.NumGoroutine)
	return metrics{
		registry: registry,
		requests: add.NewCounterVec(prometheus.CounterOpts{
			Name: "parlor_requests_total", Help: "Requests to the API that have ended.",
		}, []string{"route", "code"}),
		actions: add.NewHistogram(prometheus.HistogramOpts{
			Name: "parlor_action_seconds", Help: "From the arrival of a move or another action until it is stored.",
			Buckets: []float64{0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 5},
		}),
		turnedAway: add.NewCounter(prometheus.CounterOpts{
			Name: "parlor_connections_refused_total", Help: "Connections turned away at the cap.",
		}),
	}
}

func memoryInUse() int {
	samples := []runtimemetrics.Sample{{Name: "/memory/classes/total:bytes"}, {Name: "/memory/classes/heap/released:bytes"}}
	runtimemetrics.Read(samples)
	return int(samples[0].Value.Uint64() - samples[1].Value.Uint64())
}

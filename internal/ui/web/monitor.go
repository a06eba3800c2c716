package web

import (
	"fmt"
	"net/http"

	"github.com/prometheus/client_golang/prometheus/promhttp"
)

const healthPath = "/healthz"

// Monitor is the handler of /metrics and /healthz, for an address that only the operator reaches.
func (s *Server) Monitor() http.Handler {
	mux := http.NewServeMux()
	mux.HandleFunc("GET "+healthPath, s.health)
	mux.Handle("GET /metrics", promhttp.HandlerFor(s.metrics.registry, promhttp.HandlerOpts{}))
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

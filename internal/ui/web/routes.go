package web

import (
	"context"
	_ "embed"
	"log/slog"
	"net/http"
	"sync"
	"time"

	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/server/club"
	"github.com/parlor-games/parlor/internal/service"
)

//go:embed openapi/openapi.json
var description []byte

func (s *Server) newMux() *http.ServeMux {
	mux := http.NewServeMux()
	for _, operation := range club.API() {
		mux.Handle(operation.Method+" "+service.APIRoot+operation.Path, s.endpoint(s.handlerOf(operation)))
	}
	described := sync.OnceValue(func() *asset { return newAsset("application/json", description) })
	mux.HandleFunc("GET "+service.APIRoot+"/openapi.json", func(writer http.ResponseWriter, request *http.Request) {
		described().ServeHTTP(writer, request)
	})
	mux.Handle("/api/", s.endpoint(func(c *call) error {
		return words.Refusal("api.not-found.route", "Method", c.request.Method, "Path", c.request.URL.Path)
	}))
	mux.HandleFunc("GET "+hostPath+"{key}", s.admitHost)
	mux.Handle("/", newBundle(dist))
	return mux
}

func (s *Server) handlerOf(operation *club.Operation) func(*call) error {
	if operation.Constant {
		return (&answerCache{operation: operation}).answer
	}
	return func(c *call) error { return c.answer(operation) }
}

func (c *call) answer(operation *club.Operation) error {
	if operation.Upload {
		leave, err := c.server.uploads.enter(c.caller.ID)
		if err != nil {
			return err
		}
		defer leave()
	}
	answer, err := c.server.club.Call(c.ctx, operation, c.caller, c.language, c)
	if err != nil {
		return err
	}
	switch answer := answer.(type) {
	case nil:
	case service.Nothing:
		c.writer.WriteHeader(http.StatusNoContent)
	case service.File:
		return c.download(answer)
	default:
		if operation.Creates {
			return c.reply(http.StatusCreated, answer)
		}
		return c.reply(http.StatusOK, answer)
	}
	return nil
}

// endpoint puts before a handler all that every call of the API goes through.
func (s *Server) endpoint(handle func(*call) error) http.HandlerFunc {
	return func(writer http.ResponseWriter, request *http.Request) {
		s.open.RLock()
		defer s.open.RUnlock()
		c, began := s.newCall(writer, request), time.Now()
		var cancel context.CancelFunc
		c.ctx, cancel = context.WithCancel(c.ctx)
		defer cancel()
		defer context.AfterFunc(s.closing, cancel)()

		writer.Header().Set("Cache-Control", "no-store")
		err := s.closing.Err()
		if err == nil {
			err = s.admit(c)
		}
		if err == nil {
			err = handle(c)
		}
		code := "ok"
		if err != nil {
			code = string(c.refuse(err))
		}
		// The route's pattern, unlike its path, holds no invitation.
		s.metrics.requests.WithLabelValues(request.Pattern, code).Inc()
		s.Log.LogAttrs(c.ctx, slog.LevelDebug, "request",
			slog.String("route", request.Pattern), slog.String("code", code), slog.Int64("ms", time.Since(began).Milliseconds()))
	}
}

package web

import (
	"context"
	"log/slog"
	"net/http"
	"time"

	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/service"
)

// route is one endpoint of the API. If its handler returns an error, the
// visitor gets it as a refusal.
type route struct {
	method, path string
	handle       func(s *Server, c *call) error
}

// routes is the whole API. A test checks that docs/api.md names each of them.
var routes = []route{
	{"GET", "/site", (*Server).site},
	{"GET", "/words", (*Server).templates},
	{"POST", "/share", (*Server).share},
	{"DELETE", "/share", (*Server).unshare},

	{"POST", "/rooms", (*Server).createRoom},
	{"GET", "/rooms", (*Server).listRooms},
	{"GET", "/rooms/{id}", (*Server).showRoom},
	{"DELETE", "/rooms/{id}", (*Server).closeRoom},
	{"GET", "/rooms/{id}/socket", (*Server).watchRoom},
	{"POST", "/rooms/{id}/actions", (*Server).act},
	{"POST", "/rooms/{id}/hint", (*Server).hint},

	{"POST", "/board", (*Server).board},
	{"POST", "/analysis", (*Server).analyze},
	{"POST", "/explorer", (*Server).explore},
	{"POST", "/review", (*Server).reviewPlace},

	{"GET", "/puzzles", (*Server).listCollections},
	{"GET", "/puzzles/{game}", (*Server).showCollection},
	{"GET", "/goals", (*Server).listGoals},
	{"POST", "/puzzle", (*Server).posePuzzle},
	{"POST", "/puzzle/answer", (*Server).answerPuzzle},
	{"POST", "/puzzle/hint", (*Server).hintPuzzle},
	{"POST", "/puzzle/solution", (*Server).solvePuzzle},

	{"POST", "/read", (*Server).readGames},
	{"POST", "/convert", (*Server).convert},
	{"GET", "/library", (*Server).listGames},
	{"POST", "/library", (*Server).importGames},
	{"GET", "/library/{id}", (*Server).showGame},
	{"DELETE", "/library/{id}", (*Server).deleteGame},
	{"POST", "/library/{id}/room", (*Server).resumeGame},
	{"POST", "/library/{id}/review", (*Server).reviewGame},
	{"GET", "/standings", (*Server).listStandings},
	{"GET", "/export", (*Server).export},
}

func (s *Server) newMux() *http.ServeMux {
	mux := http.NewServeMux()
	for _, route := range routes {
		mux.Handle(route.method+" "+service.APIRoot+route.path, s.endpoint(route.handle))
	}
	mux.Handle("/api/", s.endpoint(func(_ *Server, c *call) error {
		return words.Refusal("api.not-found.route", "Method", c.request.Method, "Path", c.request.URL.Path)
	}))
	mux.HandleFunc("GET "+hostPath+"{key}", s.admitHost)
	mux.Handle("/", newBundle(dist))
	return mux
}

// endpoint puts before a handler all that every call of the API goes through.
func (s *Server) endpoint(handle func(*Server, *call) error) http.HandlerFunc {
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
			err = handle(s, c)
		}
		code := "ok"
		if err != nil {
			code = c.refuse(err)
		}
		// The route's pattern, unlike its path, holds no invitation.
		s.traffic.countRequest(request.Pattern, code)
		s.Log.LogAttrs(c.ctx, slog.LevelDebug, "request",
			slog.String("route", request.Pattern), slog.String("code", code), slog.Int64("ms", time.Since(began).Milliseconds()))
	}
}

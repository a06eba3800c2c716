package web

import (
	"context"
	"net/http"
	"sync"

	"github.com/parlor-games/parlor/internal/core/words"
)

// door is a second listener, through which the host of a private server lets
// others in. Whoever comes through it is a visitor to a shared server.
type door struct {
	mutex sync.Mutex
	// origin is empty while the door is shut.
	origin  string
	shut    context.CancelFunc
	serving sync.WaitGroup
}

// throughDoor is the key that marks the context of a request that came through the door.
type throughDoor struct{}

// isShared reports whether a request has come by a way that others can take too.
func (s *Server) isShared(request *http.Request) bool {
	return s.Shared || request.Context().Value(throughDoor{}) != nil
}

func (c *call) Origin() (origin string, shared bool) {
	s := c.server
	s.door.mutex.Lock()
	defer s.door.mutex.Unlock()
	switch {
	case s.URL != nil:
		return s.URL.Scheme + "://" + s.URL.Host, true
	case s.door.origin != "":
		return s.door.origin, true
	}
	return "http://" + c.request.Host, s.Shared
}

func (c *call) Share(shared bool) error {
	switch {
	case c.server.Shared && !shared:
		return words.Refusal("api.conflict.always-shared")
	case !shared:
		c.server.shutDoor()
	case !c.server.Shared:
		return c.server.openDoor()
	}
	return nil
}

func (s *Server) openDoor() error {
	s.door.mutex.Lock()
	defer s.door.mutex.Unlock()
	if s.door.origin != "" {
		return nil
	}
	if s.ListenOnNetwork == nil {
		return words.Refusal("api.conflict.no-network")
	}
	listener, err := s.ListenOnNetwork()
	if err != nil {
		s.Log.Error("the server could not be shared", "error", err)
		return words.Refusal("api.conflict.no-network")
	}
	ctx, shut := context.WithCancel(context.WithValue(s.closing, throughDoor{}, true))
	s.door.origin, s.door.shut = "http://"+listener.Addr().String(), shut
	s.door.serving.Go(func() {
		if err := s.serve(ctx, listener); err != nil {
			s.Log.Error("sharing has failed", "error", err)
		}
	})
	return nil
}

func (s *Server) shutDoor() {
	s.door.mutex.Lock()
	defer s.door.mutex.Unlock()
	if s.door.origin != "" {
		s.door.origin = ""
		s.door.shut()
	}
}

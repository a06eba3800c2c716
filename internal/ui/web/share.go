package web

import (
	"context"
	"net"
	"net/http"
	"os"
	"sync"

	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/service"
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

func (c *call) Reach() service.Reach {
	s := c.server
	s.door.mutex.Lock()
	door := s.door.origin
	s.door.mutex.Unlock()
	reach := service.Reach{Origin: "http://" + c.request.Host, Shared: s.Shared}
	switch {
	case s.URL != nil:
		reach.Origin, reach.Shared = s.URL.Scheme+"://"+s.URL.Host, true
	case door != "":
		reach.Origin, reach.Shared, reach.CanShare = door, true, c.caller.Host
	case s.Shared && isLoopback(hostName(c.request.Host)):
		if address := s.NetworkAddress(); address != "" {
			_, port, _ := net.SplitHostPort(c.request.Context().Value(http.LocalAddrContextKey).(net.Addr).String())
			reach.Origin = "http://" + net.JoinHostPort(address, port)
		}
	case !s.Shared && c.caller.Host:
		reach.CanShare = s.NetworkAddress() != ""
		if _, err := os.Stat(s.SharingFile); err == nil && reach.CanShare {
			reach.SharingEnded, _ = s.Store.HasGuests(c.ctx)
		}
	}
	return reach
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
	address := s.NetworkAddress()
	if address == "" {
		return words.Refusal("api.conflict.no-network")
	}
	listener, err := s.ListenOn(address)
	if err != nil {
		s.Log.Error("the server could not be shared", "error", err)
		return words.Refusal("api.conflict.no-network")
	}
	ctx, shut := context.WithCancel(context.WithValue(s.closing, throughDoor{}, true))
	s.door.origin, s.door.shut = "http://"+listener.Addr().String(), shut
	// Without the file, sharing works all the same.
	_ = os.WriteFile(s.SharingFile, nil, 0o600)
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
	_ = os.Remove(s.SharingFile)
	if s.door.origin != "" {
		s.door.origin = ""
		s.door.shut()
	}
}

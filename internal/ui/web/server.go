// Package web serves the page, and the JSON and WebSocket API behind it. It
// decides who is asking and how much they may ask for; what they ask
// is carried out by packages service and club.
package web

import (
	"context"
	"errors"
	"log/slog"
	"net"
	"net/http"
	"net/netip"
	"net/url"
	"sync"
	"sync/atomic"
	"time"

	"github.com/parlor-games/parlor/internal/core/clock"
	"github.com/parlor-games/parlor/internal/server/club"
	"github.com/parlor-games/parlor/internal/server/lobby"
	"github.com/parlor-games/parlor/internal/service"
	"github.com/parlor-games/parlor/internal/storage/store"
)

const (
	headerTimeout   = 10 * time.Second
	idleTimeout     = 2 * time.Minute
	shutdownTimeout = 2 * time.Second
	visitorUploads  = 4
	visitorSearches = 4
	maxHeaderBytes  = 32 << 10
)

// Config is what a server is made of.
type Config struct {
	Store *store.Store
	// Shared tells that other computers can reach the server.
	Shared bool
	// URL, if not nil, is where others reach a shared server.
	URL *url.URL
	// NetworkAddress gives the machine's address on its network, or "" while it has none. It may be nil.
	NetworkAddress func() string
	// ListenOn opens the listener by which the host of a server that is not shared lets others in after all.
	ListenOn func(address string) (net.Listener, error)
	// SharingFile, if not empty, exists from when the host shares the server until they stop, and so outlasts a restart.
	SharingFile string
	// HostKey is the secret that tells the host from visitors. Without one, nobody is the host.
	HostKey string
	// Proxies are believed about where a request comes from, as one on this machine is.
	Proxies []netip.Prefix
	// Drain is how long a server that is told to stop goes on serving, while its health says that it is stopping.
	Drain time.Duration
	// Limits are [DefaultLimits] if zero.
	Limits Limits
	// Time is the machine's own if nil.
	Time clock.Source
	// Log hears of the server's own failures, and at the debug level of each request. It may be nil.
	Log *slog.Logger
}

// Server is the handler of the page and the API. It must be closed.
type Server struct {
	Config
	club  *club.Club
	lobby *lobby.Lobby
	// searches are the engine jobs that visitors ask for. Computers' moves
	// have a pool of their own, so that study never stalls a game.
	searches         *lobby.Pool
	rates            *rates
	sockets, uploads *census
	door             door
	mux              *http.ServeMux

	metrics     metrics
	connections atomic.Int64
	draining    atomic.Bool

	// closing ends with the server, and takes every stream and socket with it.
	closing context.Context
	close   context.CancelFunc
	// open is held for reading by each call in progress.
	open sync.RWMutex
	// watching counts the sockets, which outlast their calls.
	watching sync.WaitGroup
}

// New makes a server.
func New(config Config) *Server {
	if config.Limits == (Limits{}) {
		config.Limits = DefaultLimits()
	}
	if config.Time == nil {
		config.Time = clock.System{}
	}
	if config.NetworkAddress == nil {
		config.NetworkAddress = func() string { return "" }
	}
	if config.Log == nil {
		config.Log = slog.New(slog.DiscardHandler)
	}
	limits := config.Limits
	server := &Server{
		Config:   config,
		lobby:    lobby.New(lobby.Config{Store: config.Store, Limits: limits.Limits, Time: config.Time, Log: config.Log}),
		searches: lobby.NewPool(limits.Searches, limits.Waiting, visitorSearches),
		rates:    newRates(limits, config.Time),
		sockets:  newCensus(limits.Sockets, limits.VisitorSockets, "api.too-many.sockets"),
		uploads:  newCensus(limits.Waiting, visitorUploads, "api.too-many.uploads"),
	}
	server.metrics = server.newMetrics()
	api := &service.Service{
		Rooms: rooms{server.lobby, server.metrics.actions}, Library: config.Store, Analyses: config.Store, Threads: threads{server.searches}, Time: config.Time,
		Limits: service.Limits{
			BodyBytes: limits.BodyBytes, FileBytes: limits.FileBytes, HostFileBytes: limits.HostFileBytes,
			VisitorGames: limits.VisitorGames, SearchTime: limits.SearchTime, SearchMemory: limits.SearchMemory,
		},
	}
	server.club = club.New(club.Config{Store: config.Store, Lobby: server.lobby, Service: api, Limits: limits.Club, Time: config.Time, Log: config.Log})
	server.closing, server.close = context.WithCancel(context.Background())
	server.mux = server.newMux()
	return server
}

// ServeHTTP answers one request, if it is addressed to this server by its own page or by a program.
func (s *Server) ServeHTTP(writer http.ResponseWriter, request *http.Request) {
	setSafetyHeaders(writer.Header())
	if request.ContentLength != 0 {
		// A body that no handler reads is still waited for, before the answer is sent.
		_ = http.NewResponseController(writer).SetReadDeadline(time.Now().Add(transferTimeout))
	}
	// A load balancer asks by a name of its own.
	if request.URL.Path == healthPath {
		s.health(writer, request)
		return
	}
	if err := s.checkAddress(request); err != nil {
		s.newCall(writer, request).refuse(err)
		return
	}
	s.mux.ServeHTTP(writer, request)
}

// Serve answers on the listener until the context has ended and the server has drained, and then closes it.
func (s *Server) Serve(ctx context.Context, listener net.Listener) error {
	defer s.Close()
	serving, stop := context.WithCancel(context.WithoutCancel(ctx))
	defer stop()
	defer context.AfterFunc(ctx, func() {
		s.Log.Info("stopping")
		s.draining.Store(true)
		if s.Drain > 0 {
			s.Time.AfterFunc(s.Drain, stop)
		} else {
			stop()
		}
	})()
	return s.serve(serving, listener)
}

// servingKey finds, in the context of a request, the one that ends with its listener.
type servingKey struct{}

// serve answers until the context ends. Searches and sockets end with it, and
// a move that has arrived is stored and answered.
func (s *Server) serve(ctx context.Context, listener net.Listener) error {
	server := &http.Server{
		Handler: s, ReadHeaderTimeout: headerTimeout, IdleTimeout: idleTimeout, MaxHeaderBytes: maxHeaderBytes,
		BaseContext: func(net.Listener) context.Context { return context.WithValue(ctx, servingKey{}, ctx) },
		ErrorLog:    slog.NewLogLogger(s.Log.Handler(), slog.LevelWarn),
	}
	failed := make(chan error, 1)
	go func() { failed <- server.Serve(cappedListener{listener, s}) }()
	var err error
	select {
	case err = <-failed:
	case <-ctx.Done():
	}
	grace, cancel := context.WithTimeout(context.WithoutCancel(ctx), shutdownTimeout)
	defer cancel()
	if server.Shutdown(grace) != nil {
		err = errors.Join(err, server.Close())
	}
	return err
}

// Close ends all streams and sockets, and leaves the games to the next server.
func (s *Server) Close() {
	s.close()
	s.open.Lock()
	s.watching.Wait()
	s.club.Close()
	s.lobby.Close()
	s.open.Unlock()
	s.door.serving.Wait()
}

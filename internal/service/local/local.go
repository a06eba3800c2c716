// Package local runs the service for one person without a server, as the static site does.
// Rooms and the library are kept on a [Disk], which other tabs may be writing to as well.
package local

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"net/url"
	"os"
	"runtime/debug"
	"strings"
	"time"

	"github.com/parlor-games/parlor/internal/core/clock"
	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/play/session"
	"github.com/parlor-games/parlor/internal/service"
)

const moveTime, moveMemory = 10 * time.Second, 8 << 20

var (
	owner       = session.Visitor{ID: "local", Host: true}
	errNoServer = words.Refusal("api.invalid.no-server")
)

// Site answers the page's requests. It is safe for concurrent use.
type Site struct {
	service *service.Service
	rooms   *rooms
}

// New makes a site.
func New(disk Disk, source clock.Source) *Site {
	rooms := &rooms{store: newStore(disk), time: source}
	return &Site{rooms: rooms, service: &service.Service{
		Rooms: rooms, Library: rooms.store, Analyses: rooms.store, Threads: threads{}, Time: source,
		Limits: service.Limits{BodyBytes: 1 << 20, HostFileBytes: 64 << 20, SearchTime: 30 * time.Second, SearchMemory: 32 << 20},
	}}
}

// Refresh shows in the watched rooms what has been written to the disk.
func (s *Site) Refresh() { s.rooms.refresh() }

// threads lets all work run at once: searches take turns whenever they look at the clock.
type threads struct{}

func (threads) Run(ctx context.Context, _ string, _ service.Length, work func(context.Context) error) error {
	return work(ctx)
}

// Request is what would be sent to a server. The address begins with [service.APIRoot].
type Request struct {
	Method, Address string
	Body            []byte
}

// Answer is all or the end of what a server would send.
type Answer struct {
	Refused bool
	// Name and MediaType are set for a file, and any other content is a line of JSON or empty.
	Name, MediaType string
	Content         []byte
}

// Serve carries out a request. The lines of a stream or a socket go to send first.
func (s *Site) Serve(ctx context.Context, request Request, send func(line []byte)) Answer {
	c := &call{ctx: ctx, rooms: s.rooms, body: request.Body, send: send}
	path, query, _ := strings.Cut(request.Address, "?")
	c.query, _ = url.ParseQuery(query) // What cannot be read is left out, as by net/http.
	c.language = words.For(c.query.Get("lang"))
	answer, err := s.answer(c, request.Method, path)
	if err == nil {
		return answer
	}
	refusal := service.Refuse(err, c.language)
	if refusal.Error.Code == service.Failed {
		fmt.Fprintln(os.Stderr, path, err)
	}
	return Answer{Refused: true, Content: lineOf(refusal)}
}

func (s *Site) answer(c *call, method, path string) (answer Answer, err error) {
	// A fault ends only its request, as under net/http.
	defer func() {
		if fault := recover(); fault != nil {
			err = fmt.Errorf("%v\n%s", fault, debug.Stack())
		}
	}()
	var operation *service.Operation
	if operation, c.values = route(method, path); operation == nil {
		return answer, words.Refusal("api.not-found.route", "Method", method, "Path", path)
	}
	value, err := s.service.Call(c.ctx, operation, owner, c.language, c)
	if err != nil {
		return answer, err
	}
	switch value := value.(type) {
	case nil, service.Nothing:
	case service.File:
		var content bytes.Buffer
		err = value.WriteTo(&content)
		answer = Answer{Name: value.Name, MediaType: value.MediaType, Content: content.Bytes()}
	default:
		answer.Content = lineOf(value)
	}
	return answer, err
}

func lineOf(value any) []byte {
	line, _ := json.Marshal(value) // The service's types hold nothing that cannot be encoded.
	return append(line, '\n')
}

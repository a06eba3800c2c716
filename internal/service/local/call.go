package local

import (
	"context"
	"net/url"
	"strings"

	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/service"
)

// route finds the operation of a path, and what stands for its wildcards. Of two that fit, the one with fewer wins.
func route(method, path string) (found *service.Operation, values map[string]string) {
	for _, operation := range service.Operations {
		if operation.Method != method {
			continue
		}
		matched := match(service.APIRoot+operation.Path, path)
		if matched != nil && (found == nil || len(matched) < len(values)) {
			found, values = operation, matched
		}
	}
	return found, values
}

// match gives nil for a path that does not fit.
func match(pattern, path string) map[string]string {
	wanted, given, values := strings.Split(pattern, "/"), strings.Split(path, "/"), map[string]string{}
	if len(wanted) != len(given) {
		return nil
	}
	for index, part := range wanted {
		value, err := url.PathUnescape(given[index])
		if name := strings.Trim(part, "{}"); name != part && err == nil {
			values[name] = value
		} else if part != given[index] {
			return nil
		}
	}
	return values
}

// call is one request, as a [service.Transport].
type call struct {
	ctx      context.Context
	rooms    *rooms
	language *words.Language
	values   map[string]string
	query    url.Values
	body     []byte
	send     func([]byte)
}

func (c *call) PathValue(name string) string { return c.values[name] }

func (c *call) Query() url.Values { return c.query }

func (c *call) Body(maxBytes int64) ([]byte, error) {
	if int64(len(c.body)) > maxBytes {
		return nil, words.Refusal("api.too-large.body", "Kilobytes", maxBytes>>10)
	}
	return c.body, nil
}

func (c *call) Send(line any) { c.send(lineOf(line)) }

// Watch returns only at the end, since nothing else waits for the call.
func (c *call) Watch(room string) error {
	return c.rooms.watch(c.ctx, room, func(seen *service.Snapshot) { c.Send(service.Frame{Room: new(seen.For(owner, c.language))}) })
}

// Reach leaves the origin to the page, which alone knows its address.
func (*call) Reach() service.Reach { return service.Reach{Shared: true} }

func (*call) Share(bool) error { return errNoServer }

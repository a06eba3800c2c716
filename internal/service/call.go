package service

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"io"
	"net/url"
	"reflect"
	"strings"

	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/play/session"
)

// Transport is the side of one call that depends on how it came: by HTTP, or as a message to a worker.
type Transport interface {
	// PathValue is what stands for {name} in the operation's path.
	PathValue(name string) string
	Query() url.Values
	// Body is the request's content, or a refusal if it has more bytes than this.
	Body(maxBytes int64) ([]byte, error)
	// Send passes on one line of a stream at once.
	Send(line any)
	// Watch goes on sending the visitor each [Frame] of a room, after it has returned.
	Watch(room string) error
	// Reach tells who can reach the server, and where.
	Reach() Reach
	// Share lets others on the network in, or no longer.
	Share(shared bool) error
}

// call is one request, with who makes it.
type call struct {
	*Service
	Transport
	// ctx ends when the visitor leaves.
	ctx      context.Context
	visitor  session.Visitor
	language *words.Language
}

// Call carries out an operation. The answer is of the operation's type, or nil for a stream or a socket.
func (s *Service) Call(ctx context.Context, operation *Operation, visitor session.Visitor, language *words.Language, transport Transport) (any, error) {
	return operation.run(&call{s, transport, ctx, visitor, language}, operation)
}

// Read fills in the request of an operation that another table holds.
func (s *Service) Read(operation *Operation, transport Transport, request any) error {
	return (&call{Service: s, Transport: transport}).read(operation, request)
}

// read fills in a request from where its operation takes it.
func (c *call) read(operation *Operation, request any) error {
	if operation.isLarge {
		return c.readBody(request, c.maxFileBytes())
	} else if operation.HasJSONBody() {
		return c.readBody(request, c.Limits.BodyBytes)
	}
	return c.readQuery(reflect.ValueOf(request).Elem())
}

// readQuery sets texts and whole numbers by their names in JSON.
func (c *call) readQuery(request reflect.Value) error {
	query := c.Query()
	for _, field := range reflect.VisibleFields(request.Type()) {
		name, _, _ := strings.Cut(field.Tag.Get("json"), ",")
		text, value := query.Get(name), request.FieldByIndex(field.Index)
		switch {
		case name == "" || name == "-" || text == "":
		case value.Kind() == reflect.String:
			value.SetString(text)
		case json.Unmarshal([]byte(text), value.Addr().Interface()) != nil:
			return words.Refusal("api.invalid.field", "Name", name)
		}
	}
	return nil
}

// readBody reads the request's JSON. An unknown field is refused, since it is most likely a misspelt one.
func (c *call) readBody(value any, maxBytes int64) error {
	content, err := c.Body(maxBytes)
	if err != nil {
		return err
	}
	decoder := json.NewDecoder(bytes.NewReader(content))
	decoder.DisallowUnknownFields()
	if err = decoder.Decode(value); err == nil {
		// Unlike a decoder, this refuses whatever follows the value.
		err = json.Unmarshal(content, new(json.RawMessage))
	}
	// The decoder's own words for these name Go's types.
	switch mistyped, is := errors.AsType[*json.UnmarshalTypeError](err); {
	case is && mistyped.Field != "":
		return words.Refusal("api.invalid.field", "Name", mistyped.Field[strings.LastIndex(mistyped.Field, ".")+1:])
	case is || errors.Is(err, io.EOF):
		return words.Refusal("api.invalid.object")
	case err != nil:
		return words.Refusal("api.invalid.body", "Reason", err)
	}
	return nil
}

func requireRange[Number int | int64](name string, value, low, high Number) error {
	if value < low || value > high {
		return words.Refusal("api.invalid.range", "Name", name, "Least", low, "Most", high)
	}
	return nil
}

package web

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"io"
	"log/slog"
	"net/http"
	"strconv"
	"strings"
	"time"

	"golang.org/x/text/language"

	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/service"
)

// transferTimeout is how long a visitor may leave a read or a write waiting.
const transferTimeout = 30 * time.Second

// call is one request to the API, with who makes it.
type call struct {
	// ctx ends when the visitor leaves or the server closes.
	ctx      context.Context
	writer   http.ResponseWriter
	request  *http.Request
	language *words.Language
	visitor  service.Visitor

	bodyBytes int64
	log       *slog.Logger
	// streaming tells that the status has been sent.
	streaming bool
}

func (s *Server) newCall(writer http.ResponseWriter, request *http.Request) *call {
	return &call{
		ctx: request.Context(), writer: writer, request: request, language: languageOf(request),
		bodyBytes: s.Limits.BodyBytes, log: s.Log,
	}
}

func languageOf(request *http.Request) *words.Language {
	if chosen, found := words.Find(request.URL.Query().Get("lang")); found {
		return chosen
	}
	// Parsing is slow on long input, and a browser's list is short.
	const maxLength = 256
	header := request.Header.Get("Accept-Language")
	tags, _, _ := language.ParseAcceptLanguage(header[:min(len(header), maxLength)])
	names := make([]string, len(tags))
	for index, tag := range tags {
		names[index] = tag.String()
	}
	return words.For(names...)
}

// query is a parameter of the address, or "".
func (c *call) query(name string) string { return c.request.URL.Query().Get(name) }

// number reads a parameter that is a whole number from least to most.
func (c *call) number(name string, fallback, least, most int) (int, error) {
	text := c.query(name)
	if text == "" {
		return fallback, nil
	}
	number, err := strconv.Atoi(text)
	if err != nil {
		number = least - 1
	}
	return number, requireRange(name, number, least, most)
}

func requireRange[Number int | int64](name string, value, least, most Number) error {
	if value < least || value > most {
		return words.Refusal("api.invalid.range", "Name", name, "Least", least, "Most", most)
	}
	return nil
}

// body is the request's content, which ends in an error beyond so many bytes.
func (c *call) body(most int64) io.Reader {
	return patientReader{http.MaxBytesReader(c.writer, c.request.Body, most), http.NewResponseController(c.writer)}
}

// patientReader gives up on a visitor who stops sending.
type patientReader struct {
	io.Reader
	control *http.ResponseController
}

func (r patientReader) Read(buffer []byte) (int, error) {
	_ = r.control.SetReadDeadline(time.Now().Add(transferTimeout))
	count, err := r.Reader.Read(buffer)
	if errors.Is(err, io.EOF) {
		// From here on the server reads only to notice that the visitor has left.
		_ = r.control.SetReadDeadline(time.Time{})
	}
	return count, err
}

// decode reads the request's JSON. An unknown field is refused, since it is most likely a misspelt one.
func (c *call) decode(value any) error {
	content, err := io.ReadAll(c.body(c.bodyBytes))
	if err == nil {
		decoder := json.NewDecoder(bytes.NewReader(content))
		decoder.DisallowUnknownFields()
		if err = decoder.Decode(value); err == nil {
			// Unlike a decoder, this refuses whatever follows the value.
			err = json.Unmarshal(content, new(json.RawMessage))
		}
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

// Write sends part of the answer, to a visitor who keeps reading.
func (c *call) Write(content []byte) (int, error) {
	c.streaming = true
	_ = http.NewResponseController(c.writer).SetWriteDeadline(time.Now().Add(transferTimeout))
	return c.writer.Write(content)
}

// reply answers with JSON.
func (c *call) reply(value any) error { return c.replyAs(http.StatusOK, value) }

func (c *call) replyAs(status int, value any) error {
	content, err := json.Marshal(value)
	if err != nil {
		return err
	}
	c.writer.Header().Set("Content-Type", "application/json")
	c.writer.WriteHeader(status)
	// Nothing more can be said to a visitor who has left.
	_, _ = c.Write(append(content, '\n'))
	return nil
}

// done answers that there is nothing to tell.
func (c *call) done() error {
	c.writer.WriteHeader(http.StatusNoContent)
	return nil
}

// stream sends one line of a stream at once. If the visitor has left, the call's context ends.
func (c *call) stream(value any) {
	if !c.streaming {
		c.writer.Header().Set("Content-Type", "application/jsonl")
		// Asks nginx to pass each line on as it comes.
		c.writer.Header().Set("X-Accel-Buffering", "no")
	}
	if json.NewEncoder(c).Encode(value) == nil {
		_ = http.NewResponseController(c.writer).Flush()
	}
}

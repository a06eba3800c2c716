package web

import (
	"context"
	"encoding/json"
	"errors"
	"io"
	"mime"
	"net/http"
	"net/url"
	"time"

	"golang.org/x/text/language"

	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/server/club"
	"github.com/parlor-games/parlor/internal/service"
)

// transferTimeout is how long a visitor may leave a read or a write waiting.
const transferTimeout = 30 * time.Second

// call is one request to the API, with who makes it. It is a [club.Transport].
type call struct {
	server *Server
	// ctx ends when the visitor leaves or the server closes.
	ctx      context.Context
	writer   http.ResponseWriter
	request  *http.Request
	language *words.Language
	caller   club.Caller
	// streaming tells that the status has been sent.
	streaming bool
}

func (s *Server) newCall(writer http.ResponseWriter, request *http.Request) *call {
	return &call{server: s, ctx: request.Context(), writer: writer, request: request, language: languageOf(request)}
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

func (c *call) PathValue(name string) string { return c.request.PathValue(name) }

func (c *call) Query() url.Values { return c.request.URL.Query() }

func (c *call) Body(maxBytes int64) ([]byte, error) {
	content, err := io.ReadAll(timedReader{http.MaxBytesReader(c.writer, c.request.Body, maxBytes), http.NewResponseController(c.writer)})
	if _, tooLarge := errors.AsType[*http.MaxBytesError](err); tooLarge {
		return nil, words.Refusal("api.too-large.body", "Kilobytes", maxBytes>>10)
	} else if err != nil {
		return nil, words.Refusal("api.invalid.body", "Reason", err)
	}
	return content, nil
}

// timedReader gives up on a visitor who stops sending.
type timedReader struct {
	io.Reader
	control *http.ResponseController
}

func (r timedReader) Read(buffer []byte) (int, error) {
	_ = r.control.SetReadDeadline(time.Now().Add(transferTimeout))
	count, err := r.Reader.Read(buffer)
	if errors.Is(err, io.EOF) {
		// From here on the server reads only to notice that the visitor has left.
		_ = r.control.SetReadDeadline(time.Time{})
	}
	return count, err
}

// Write sends part of the answer, to a visitor who keeps reading.
func (c *call) Write(content []byte) (int, error) {
	c.streaming = true
	_ = http.NewResponseController(c.writer).SetWriteDeadline(time.Now().Add(transferTimeout))
	return c.writer.Write(content)
}

// reply answers with JSON.
func (c *call) reply(status int, value any) error {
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

func (c *call) download(file service.File) error {
	c.writer.Header().Set("Content-Type", file.MediaType)
	c.writer.Header().Set("Content-Disposition", mime.FormatMediaType("attachment", map[string]string{"filename": file.Name}))
	err := file.WriteTo(c)
	if err != nil && c.streaming {
		// Half a file must not pass for a whole one.
		panic(http.ErrAbortHandler)
	}
	return err
}

// Send ends the call's context if the visitor has left.
func (c *call) Send(value any) {
	if !c.streaming {
		c.writer.Header().Set("Content-Type", "application/jsonl")
		// Asks nginx to pass each line on as it comes.
		c.writer.Header().Set("X-Accel-Buffering", "no")
	}
	if json.NewEncoder(c).Encode(value) == nil {
		_ = http.NewResponseController(c.writer).Flush()
	}
}

// Package client takes part in a room on another Parlor's server. It follows
// the room through lost connections, and gives its game as a referee would.
package client

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"io"
	"math/rand/v2"
	"net/http"
	"net/url"
	"strings"
	"sync/atomic"
	"time"

	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/formats/archive"
	"github.com/parlor-games/parlor/internal/play/session"
	"github.com/parlor-games/parlor/internal/service"
)

const (
	// maxAnswerBytes is far more than any room takes.
	maxAnswerBytes = 1 << 20
	// timeout is how long one request may take.
	timeout = 20 * time.Second

	firstDelay, maxDelay = 100 * time.Millisecond, 4 * time.Second
)

// Link names a room on a server.
type Link struct{ Origin, Room string }

// ParseLink reads an invitation link.
func ParseLink(text string) (Link, error) {
	parsed, err := url.Parse(strings.TrimSpace(text))
	if err == nil && (parsed.Scheme == "http" || parsed.Scheme == "https") && parsed.Host != "" {
		if room, found := strings.CutPrefix(strings.TrimSuffix(parsed.Path, "/"), "/game/"); found && archive.IsRoomID(room) {
			return Link{Origin: parsed.Scheme + "://" + parsed.Host, Room: room}, nil
		}
	}
	return Link{}, words.Refusal("join.bad-link", "Text", text)
}

func (l Link) String() string { return l.Origin + "/game/" + l.Room }

// Client is one visitor to one room. It is safe for concurrent use.
type Client struct {
	link     Link
	token    string
	language *words.Language
	http     *http.Client
	latest   atomic.Pointer[Update]
}

// New makes a client. The token is the secret that holds its seat.
func New(link Link, token string, language *words.Language) *Client {
	// A redirect would lead to a server that the invitation does not name.
	stay := func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }
	return &Client{link: link, token: token, language: language, http: &http.Client{CheckRedirect: stay}}
}

func (c *Client) url(path string) string {
	return c.link.Origin + service.APIRoot + path + "?lang=" + c.language.Code()
}

func (c *Client) roomPath() string { return "/rooms/" + url.PathEscape(c.link.Room) }

func (c *Client) header() http.Header { return http.Header{"Authorization": {"Bearer " + c.token}} }

// Look asks once how the room stands.
func (c *Client) Look(ctx context.Context) (Update, error) {
	var room service.Room
	if err := c.request(ctx, http.MethodGet, c.roomPath(), nil, &room); err != nil {
		return Update{}, err
	}
	return updateOf(room, nil)
}

// Act sends an action until the server has answered it, which is safe since
// it names the moment that it is meant for.
func (c *Client) Act(ctx context.Context, action session.Action) error {
	body, err := json.Marshal(action)
	if err != nil {
		return err
	}
	for wait := (backoff{}); ; {
		if err := c.request(ctx, http.MethodPost, c.roomPath()+"/actions", body, nil); !isPassing(err) {
			return err
		}
		if err := wait.sleep(ctx); err != nil {
			return err
		}
	}
}

func (c *Client) request(ctx context.Context, method, path string, body []byte, answer any) error {
	ctx, cancel := context.WithTimeout(ctx, timeout)
	defer cancel()
	request, err := http.NewRequestWithContext(ctx, method, c.url(path), bytes.NewReader(body))
	if err != nil {
		return err
	}
	request.Header = c.header()
	response, err := c.http.Do(request)
	if err != nil {
		return c.unreachable(err)
	}
	defer response.Body.Close()
	if response.StatusCode >= http.StatusMultipleChoices {
		return c.refusalOf(response)
	}
	if answer != nil && json.NewDecoder(io.LimitReader(response.Body, maxAnswerBytes)).Decode(answer) != nil {
		return words.Failure("join.not-parlor", "Server", c.link.Origin)
	}
	return nil
}

// errConflict is the cause of a refusal to act on a game that has moved on.
var errConflict = errors.New("conflict")

// passing marks a failure that trying again may mend.
type passing struct{ error }

func (p passing) Unwrap() error { return p.error }

func isPassing(err error) bool { return errors.As(err, &passing{}) }

func (c *Client) unreachable(cause error) error {
	if failed, is := errors.AsType[*url.Error](cause); is {
		cause = failed.Err
	}
	return passing{words.Failure("join.unreachable", "Server", c.link.Origin, "Reason", cause)}
}

func (c *Client) refusalOf(response *http.Response) error {
	var answer struct{ Error service.Refusal }
	if json.NewDecoder(io.LimitReader(response.Body, maxAnswerBytes)).Decode(&answer) != nil || answer.Error.Message == "" {
		if response.StatusCode >= http.StatusInternalServerError {
			// A proxy answers so while the server behind it restarts.
			return c.unreachable(errors.New(response.Status))
		}
		return words.Failure("join.not-parlor", "Server", c.link.Origin)
	}
	said := strings.TrimRight(answer.Error.Message, ".。")
	switch {
	case response.StatusCode >= http.StatusInternalServerError || response.Header.Get("Retry-After") != "":
		return passing{words.Failure("join.refused", "Text", said)}
	case response.StatusCode == http.StatusConflict:
		return words.Refusal("join.refused", "Text", said, "Cause", errConflict)
	}
	return words.Refusal("join.refused", "Text", said)
}

// backoff waits longer each time. Jitter spreads the return of all the players of a restarted server.
type backoff struct{ delay time.Duration }

func (b *backoff) sleep(ctx context.Context) error {
	b.delay = min(max(2*b.delay, firstDelay), maxDelay)
	select {
	case <-time.After(b.delay/2 + rand.N(b.delay)):
		return nil
	case <-ctx.Done():
		return ctx.Err()
	}
}

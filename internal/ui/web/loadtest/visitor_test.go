//go:build linux

package loadtest_test

import (
	"bufio"
	"bytes"
	"cmp"
	"context"
	cryptorand "crypto/rand"
	"fmt"
	"io"
	"math/rand/v2"
	"net"
	"net/http"
	"sync/atomic"
	"time"

	"github.com/coder/websocket"

	"github.com/parlor-games/parlor/internal/service"
)

// patience only ends a run that would otherwise hang.
const timeout = time.Minute

// visitor behaves as the page does: it keeps a connection for its requests,
// sends again what got no answer, and turns to the next server when one fails.
// It speaks HTTP itself, since net/http's client would take CPU time from the servers.
type visitor struct {
	addresses []string
	server    int
	token     string
	// origin is the address that a proxy would name.
	origin string

	connection atomic.Pointer[net.Conn]
	answers    *bufio.Reader
}

func newVisitor(addresses []string, number, server int) *visitor {
	return &visitor{addresses: addresses, server: server, token: cryptorand.Text(), origin: fmt.Sprint("192.0.2.", number%250)}
}

func (v *visitor) address(server int) string { return v.addresses[server%len(v.addresses)] }

// backOff waits as the page does before another attempt.
func backOff(attempt int) {
	time.Sleep(time.Duration((0.5 + rand.Float64()) * float64(250*time.Millisecond<<min(attempt, 4))))
}

func (v *visitor) post(ctx context.Context, path, body string) ([]byte, error) {
	return v.request(ctx, http.MethodPost, path, body)
}

// request asks until a server answers, and fails if that is a refusal.
func (v *visitor) request(ctx context.Context, method, path, body string) ([]byte, error) {
	for attempt, began := 0, time.Now(); ; attempt++ {
		status, answer, err := v.send(method, path, body)
		switch {
		case err == nil && status < http.StatusMultipleChoices:
			return answer, nil
		case (err == nil && status != http.StatusServiceUnavailable) || ctx.Err() != nil || time.Since(began) > timeout:
			return nil, cmp.Or(err, fmt.Errorf("got %d %s", status, answer))
		}
		v.hangUp()
		v.server++
		backOff(attempt)
	}
}

func (v *visitor) send(method, path, body string) (status int, answer []byte, err error) {
	connection := v.connection.Load()
	if connection == nil {
		dialed, err := net.Dial("tcp", v.address(v.server))
		if err != nil {
			return 0, nil, err
		}
		connection, v.answers = &dialed, bufio.NewReaderSize(dialed, 512)
		v.connection.Store(connection)
	}
	_ = (*connection).SetDeadline(time.Now().Add(timeout))
	if _, err := fmt.Fprintf(*connection, "%s %s%s HTTP/1.1\r\nHost: %s\r\nAuthorization: Bearer %s\r\nX-Forwarded-For: %s\r\nContent-Length: %d\r\n\r\n%s",
		method, service.APIRoot, path, v.address(v.server), v.token, v.origin, len(body), body); err != nil {
		return 0, nil, err
	}
	response, err := http.ReadResponse(v.answers, nil)
	if err != nil {
		return 0, nil, err
	}
	defer response.Body.Close()
	answer, err = io.ReadAll(response.Body)
	return response.StatusCode, answer, err
}

func (v *visitor) hangUp() {
	if connection := v.connection.Swap(nil); connection != nil {
		_ = (*connection).Close()
	}
}

// dial tries one server after another, and tells which has answered. It gives no socket if none does, or the context ends.
func (v *visitor) dial(ctx context.Context, room string, server int) (*websocket.Conn, int) {
	header := http.Header{"Authorization": {"Bearer " + v.token}, "X-Forwarded-For": {v.origin}}
	for attempt, began := 0, time.Now(); ctx.Err() == nil && time.Since(began) < timeout; attempt, server = attempt+1, server+1 {
		socket, _, err := websocket.Dial(ctx, "ws://"+v.address(server)+service.APIRoot+room+"/socket", &websocket.DialOptions{HTTPHeader: header}) //nolint:bodyclose // Dial closes it
		if err == nil {
			return socket, server
		}
		backOff(attempt + 1)
	}
	return nil, server
}

// watch passes on each frame of a room, from an open socket and then from those that replace it.
func (v *visitor) watch(ctx context.Context, room string, socket *websocket.Conn, server int, hear func([]byte)) {
	for ; socket != nil; socket, server = v.dial(ctx, room, server+1) {
		if read(ctx, socket, hear); ctx.Err() == nil {
			backOff(0)
		}
	}
}

func read(ctx context.Context, socket *websocket.Conn, hear func([]byte)) {
	defer func() { _ = socket.CloseNow() }()
	defer context.AfterFunc(ctx, func() { _ = socket.CloseNow() })()
	for frame := new(bytes.Buffer); ; frame.Reset() {
		_, reader, err := socket.Reader(context.Background())
		if err == nil {
			_, err = frame.ReadFrom(reader)
		}
		if err != nil {
			return
		}
		hear(frame.Bytes())
	}
}

// analyze asks for one analysis after another, until the context ends.
func (v *visitor) analyze(ctx context.Context) error {
	defer v.hangUp()
	context.AfterFunc(ctx, v.hangUp)
	for ctx.Err() == nil {
		answer, err := v.post(ctx, "/analysis", `{"game":"othello","moves":["f5","d6"],"time_ms":2000}`)
		if err != nil || !bytes.Contains(answer, []byte(`"done":true`)) {
			return cmp.Or(err, fmt.Errorf("the analysis has ended in %s", answer))
		}
	}
	return nil
}

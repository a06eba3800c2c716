package client

import (
	"context"
	"net"
	"net/http"
	"testing"
	"testing/synctest"
	"time"

	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"

	"github.com/parlor-games/parlor/internal/core/clock"
	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/service"
)

// pipes is a network in memory, on which a test's fake time can pass.
type pipes chan net.Conn

func (p pipes) Accept() (net.Conn, error) {
	if connection, open := <-p; open {
		return connection, nil
	}
	return nil, net.ErrClosed
}
func (p pipes) Close() error   { return nil }
func (p pipes) Addr() net.Addr { return &net.TCPAddr{} }

func (p pipes) dial(context.Context, string, string) (net.Conn, error) {
	near, far := net.Pipe()
	p <- far
	return near, nil
}

func TestSilenceIsNoticedSoonWhileAClockRuns(t *testing.T) {
	for total, want := range map[time.Duration]time.Duration{time.Hour: 4500 * time.Millisecond, 0: 45 * time.Second} {
		synctest.Test(t, func(t *testing.T) {
			room, network := roomAfter("b2 a1"), make(pipes)
			room.Record.Clock, room.Running = clock.Control{Total: total}, true
			defer close(network)
			go func() {
				_ = http.Serve(network, http.HandlerFunc(func(writer http.ResponseWriter, request *http.Request) {
					socket, _ := websocket.Accept(writer, request, nil)
					_ = wsjson.Write(t.Context(), socket, service.Frame{Room: &room})
					time.Sleep(service.ClockPulse)
					_ = wsjson.Write(t.Context(), socket, service.Frame{})
					_, _, _ = socket.Read(t.Context())
				}))
			}()
			remote := New(Link{Origin: "http://localhost", Room: "room"}, "token", words.For("en"))
			remote.http = &http.Client{Transport: &http.Transport{DialContext: network.dial}}
			ctx, leave := context.WithCancel(t.Context())
			defer leave()
			lastPulse := time.Now().Add(service.ClockPulse)
			_ = remote.Watch(ctx, func(update Update) {
				if !update.Connected {
					leave()
				}
			})
			if lost := remote.Latest(); time.Since(lastPulse) != want || lost.Connected || lost.State.Running() {
				t.Errorf("with a clock of %v: gave up after %v, and the clock runs: %v", total, time.Since(lastPulse), lost.State.Running())
			}
		})
	}
}

package web

import (
	"io"
	"net"
	"sync"
	"time"
)

// fullAnswer is all that a connection beyond the cap gets. Clients take it as they do a proxy's.
const fullAnswer = "HTTP/1.1 503 Service Unavailable\r\nRetry-After: 1\r\nConnection: close\r\nContent-Length: 0\r\n\r\n"

// cappedListener turns connections away while the server has all that it may have.
type cappedListener struct {
	net.Listener
	server *Server
}

func (l cappedListener) Accept() (net.Conn, error) {
	for {
		connection, err := l.Listener.Accept()
		if err != nil {
			return nil, err
		}
		open := &l.server.connections
		if open.Add(1) <= int64(l.server.Limits.Connections) {
			return countedConnection{connection, sync.OnceFunc(func() { open.Add(-1) })}, nil
		}
		open.Add(-1)
		l.server.metrics.turnedAway.Inc()
		_ = connection.SetWriteDeadline(time.Now().Add(time.Second))
		_, _ = io.WriteString(connection, fullAnswer)
		_ = connection.Close()
	}
}

type countedConnection struct {
	net.Conn
	leave func()
}

func (c countedConnection) Close() error {
	c.leave()
	return c.Conn.Close()
}

// CloseWrite lets net/http deliver a refusal to someone who is still sending.
func (c countedConnection) CloseWrite() error {
	if stream, ok := c.Conn.(*net.TCPConn); ok {
		return stream.CloseWrite()
	}
	return nil
}

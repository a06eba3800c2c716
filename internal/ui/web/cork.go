package web

import (
	"bufio"
	"bytes"
	"net"
	"net/http"
	"sync"
	"time"
)

// socketBuffer holds any control frame. Whatever is larger is gathered by the cork.
const socketBuffer = 256

var buffers = sync.Pool{New: func() any { return new(bytes.Buffer) }}

func borrowBuffer() *bytes.Buffer {
	buffer := buffers.Get().(*bytes.Buffer)
	buffer.Reset()
	return buffer
}

// cork sends a message of any length with one system call, though its socket
// keeps no buffer of that size.
type cork struct {
	connection net.Conn

	mutex    sync.Mutex
	gathered *bytes.Buffer
}

func (c *cork) Write(content []byte) (int, error) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	if c.gathered != nil {
		return c.gathered.Write(content)
	}
	return c.send(content)
}

// send gives up on a visitor who has stopped reading.
func (c *cork) send(content []byte) (int, error) {
	_ = c.connection.SetWriteDeadline(time.Now().Add(socketTimeout))
	return c.connection.Write(content)
}

// gather sends as one all that is written meanwhile. It serves one caller at a time.
func (c *cork) gather(write func() error) error {
	buffer := borrowBuffer()
	defer buffers.Put(buffer)
	c.mutex.Lock()
	c.gathered = buffer
	c.mutex.Unlock()
	err := write()
	c.mutex.Lock()
	defer c.mutex.Unlock()
	if c.gathered = nil; err == nil {
		_, err = c.send(buffer.Bytes())
	}
	return err
}

// corkedWriter hands its connection over with small buffers, and a cork.
type corkedWriter struct {
	http.ResponseWriter
	cork *cork
}

func (w corkedWriter) Hijack() (net.Conn, *bufio.ReadWriter, error) {
	connection, given, err := http.NewResponseController(w.ResponseWriter).Hijack()
	if err != nil {
		return nil, nil, err
	}
	reader := given.Reader
	if reader.Buffered() == 0 {
		reader = bufio.NewReaderSize(connection, socketBuffer)
	}
	w.cork.connection = connection
	return connection, bufio.NewReadWriter(reader, bufio.NewWriterSize(w.cork, socketBuffer)), nil
}

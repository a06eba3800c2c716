package outside

import (
	"bytes"
	"io"
	"os"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/parlor-games/parlor/internal/formats/protocol"
)

// keptBytes holds the whole trace of a stack overflow in Java, whose cause is its first line.
const keptBytes = 256 << 10

// marker is written into the pipe by us. Once it has been read, so has all that the program wrote before it.
var marker = []byte{0}

// errorStream reads a program's standard error, and keeps its end.
type errorStream struct {
	meter
	log            *transcript
	reader, writer *os.File
	marked         chan struct{}

	mutex sync.Mutex
	kept  []byte
}

// open gives the end of the pipe that the program writes to.
func (s *errorStream) open() (writer *os.File, err error) {
	if s.reader, s.writer, err = os.Pipe(); err == nil {
		s.marked = make(chan struct{}, 1)
		go io.Copy(s, s.reader) //nolint:errcheck // it ends when the pipe is closed
	}
	return s.writer, err
}

func (s *errorStream) Write(data []byte) (int, error) {
	text := bytes.ReplaceAll(data, marker, nil)
	s.mutex.Lock()
	if s.kept = append(s.kept, text...); len(s.kept) > 2*keptBytes {
		s.kept = slices.Delete(s.kept, 0, len(s.kept)-keptBytes)
	}
	s.mutex.Unlock()
	s.log.addStderr(text)
	_, err := s.meter.Write(text)
	if len(text) < len(data) {
		select {
		case s.marked <- struct{}{}:
		default:
		}
	}
	return len(data), err
}

// catchUp waits until all that the program has written so far has been read.
func (s *errorStream) catchUp() {
	// The program may have written a marker of its own.
	select {
	case <-s.marked:
	default:
	}
	if _, err := s.writer.Write(marker); err != nil {
		return
	}
	select {
	case <-s.marked:
	case <-time.After(drainWait):
	}
}

func (s *errorStream) close() {
	s.writer.Close()
	s.reader.Close()
}

// summary gives the last lines, and the one that best tells the cause of a crash.
// A cause from further back is put before them, with the lines that follow it.
func (s *errorStream) summary() (lines []string, cause string) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	all := linesOf(s.kept)
	if len(all) == 0 {
		return nil, ""
	}
	// An error that the program printed in an earlier turn, and outlived, is not the cause.
	thisTurn := len(linesOf(s.kept[max(len(s.kept)-int(s.written.Load()), 0):]))
	first := 0
	if thisTurn > 0 {
		first = len(all) - thisTurn
	}
	at := first + findCause(all[first:])
	lines = all[max(len(all)-keptLines, 0):]
	if at < len(all)-keptLines {
		const last = 3
		lines = slices.Concat(all[at:][:keptLines-last-1], []string{"…"}, all[len(all)-last:])
	}
	cause = protocol.Brief(strings.TrimSpace(all[at]))
	for index, line := range lines {
		lines[index] = protocol.Brief(line)
	}
	return lines, cause
}

// linesOf leaves out blank lines, and the one with which Java answers [heapSettings].
func linesOf(text []byte) (lines []string) {
	for line := range strings.Lines(string(text)) {
		if line = strings.TrimRight(line, " \t\r\n"); line != "" && !strings.HasPrefix(line, "Picked up JAVA_TOOL_OPTIONS") {
			lines = append(lines, line)
		}
	}
	return lines
}

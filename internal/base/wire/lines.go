// Package wire is the part of the protocols that the public bot package needs
// too: lines of bounded length, and the messages of jsonl with the loop that
// answers them.
package wire

import (
	"bufio"
	"bytes"
	"errors"
	"io"
	"strings"
)

// MaxLine bounds a line in every protocol, in bytes. The longest real one, a
// jsonl turn on the largest board, takes under 8 KiB.
const MaxLine = 64 << 10

// ErrLongLine is a line of [MaxLine] bytes or more.
var ErrLongLine = errors.New("line is longer than 64 KiB")

// Reader reads lines that end in LF, CRLF or CR.
type Reader struct {
	scanner  *bufio.Scanner
	skipping bool
}

// NewReader holds at most [MaxLine] bytes of its input at a time.
func NewReader(input io.Reader) *Reader {
	reader := &Reader{scanner: bufio.NewScanner(input)}
	reader.scanner.Buffer(nil, MaxLine)
	reader.scanner.Split(reader.split)
	return reader
}

// Line is the next line that is not blank, without the space around it. After
// [ErrLongLine], reading may go on from the end of that line.
func (r *Reader) Line() (string, error) {
	for r.scanner.Scan() {
		if r.skipping {
			return "", ErrLongLine
		}
		// Some Windows runtimes open a pipe with a byte-order mark.
		if line := strings.TrimSpace(strings.TrimPrefix(r.scanner.Text(), "\ufeff")); line != "" {
			return line, nil
		}
	}
	if err := r.scanner.Err(); err != nil {
		return "", err
	}
	return "", io.EOF
}

// split gives an empty token, rather than none, for the end of a long line:
// the scanner would otherwise wait for input while it holds whole lines.
func (r *Reader) split(data []byte, atEOF bool) (advance int, token []byte, err error) {
	end := bytes.IndexAny(data, "\r\n")
	switch {
	case r.skipping && end >= 0:
		r.skipping = false
		return end + 1, []byte{}, nil
	case r.skipping:
		return len(data), nil, nil
	case end >= 0:
		return end + 1, data[:end], nil
	case len(data) >= MaxLine:
		r.skipping = true
		return len(data), []byte{}, nil
	case atEOF && len(data) > 0:
		return len(data), data, nil
	}
	return 0, nil, nil
}

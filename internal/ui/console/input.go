package console

import (
	"bufio"
	"context"
	"io"
	"strings"
)

// maxLine is far beyond any answer. The rest of a longer line is dropped.
const maxLine = 4096

// input reads lines so that the wait for one can be called off. A line that
// arrives after that is the answer to the next question.
type input struct {
	reader  *bufio.Reader
	pending chan inputLine
}

type inputLine struct {
	text  string
	ended bool
}

func newInput(source io.Reader) *input {
	return &input{reader: bufio.NewReaderSize(source, maxLine)}
}

func (in *input) next(ctx context.Context) (string, error) {
	if err := ctx.Err(); err != nil {
		return "", err
	}
	if in.pending == nil {
		pending := make(chan inputLine, 1)
		in.pending = pending
		go func() { pending <- in.read() }()
	}
	select {
	case <-ctx.Done():
		return "", ctx.Err()
	case line := <-in.pending:
		in.pending = nil
		if line.ended {
			return "", ErrEndOfInput
		}
		return line.text, nil
	}
}

func (in *input) read() inputLine {
	start, more, err := in.reader.ReadLine()
	line := inputLine{text: strings.TrimSpace(strings.TrimPrefix(string(start), "\uFEFF")), ended: err != nil}
	for more && err == nil {
		_, more, err = in.reader.ReadLine()
	}
	return line
}

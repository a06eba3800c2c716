package formats

import (
	"bufio"
	"cmp"
	"io"
	"strings"

	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/formats/ggf"
	"github.com/parlor-games/parlor/internal/formats/jsonl"
	"github.com/parlor-games/parlor/internal/formats/pgn"
	"github.com/parlor-games/parlor/internal/formats/psq"
	"github.com/parlor-games/parlor/internal/formats/record"
	"github.com/parlor-games/parlor/internal/formats/sgf"
	"github.com/parlor-games/parlor/internal/formats/svg"
	"github.com/parlor-games/parlor/internal/formats/text"
)

// Format is a format that can be written.
type Format struct {
	// Extension has its dot, and MediaType suits a Content-Type header.
	Name, Extension, MediaType string
	// append adds one game. SVG has none: its boards are laid out together at the end.
	append func(out []byte, written record.Record) ([]byte, error)
}

const plainText = "text/plain; charset=utf-8"

var writable = []Format{
	{"jsonl", ".jsonl", "application/jsonl", jsonl.Append},
	{"text", ".txt", plainText, text.Append},
	{"sgf", ".sgf", "application/x-go-sgf", sgf.Append},
	{"pgn", ".pgn", plainText, pgn.Append},
	{"ggf", ".ggf", plainText, ggf.Append},
	{"psq", ".psq", plainText, psq.Append},
	{"svg", ".svg", "image/svg+xml", nil},
}

// ErrFull is in the chain of a writer's error when it can take no further game.
var ErrFull = svg.ErrFull

// Writable lists the names of the formats that can be written.
func Writable() []string {
	names := make([]string, len(writable))
	for index, format := range writable {
		names[index] = format.Name
	}
	return names
}

// Writer writes games in one format. It must be closed.
type Writer struct {
	Format
	out     *bufio.Writer
	sheet   svg.Sheet
	written int
}

// NewWriter makes a writer for the format of that name, in any letter case.
func NewWriter(name string, out io.Writer) (*Writer, error) {
	for _, format := range writable {
		if strings.EqualFold(format.Name, name) {
			return &Writer{Format: format, out: bufio.NewWriterSize(out, 64<<10)}, nil
		}
	}
	return nil, words.Refusal("files.unknown-format", "Name", name, "Want", words.Choice(Writable()))
}

// Write adds a game. If the format cannot hold it, nothing is written, the
// error is bad input to [words.IsBadInput], and the writer takes further games.
func (w *Writer) Write(written record.Record) error {
	if w.append == nil {
		return w.sheet.Add(written)
	}
	data, err := w.append(w.out.AvailableBuffer(), written)
	if err == nil {
		w.written++
		_, err = w.out.Write(data)
	}
	return err
}

// Warnings tells what a person should know about the games written so far.
func (w *Writer) Warnings() []words.Message {
	if w.Name == "psq" && w.written > 1 {
		return []words.Message{words.New("files.warning.several-psq")}
	}
	return nil
}

// Close writes what is left. It does not close the writer's output.
func (w *Writer) Close() error {
	_, err := w.out.Write(w.sheet.Picture())
	w.sheet = svg.Sheet{}
	return cmp.Or(err, w.out.Flush())
}

package formats

import (
	"bufio"
	"io"
	"strings"

	"github.com/parlor-games/parlor/internal/record"
	"github.com/parlor-games/parlor/internal/record/jsonl"
	"github.com/parlor-games/parlor/internal/words"
)

// Format is a format that can be written.
type Format struct {
	// Extension has its dot, and MediaType suits a Content-Type header.
	Name, Extension, MediaType string
	append                     func(out []byte, written record.Record) ([]byte, error)
}

var writable = []Format{
	{"jsonl", ".jsonl", "application/jsonl", jsonl.Append},
}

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
	out *bufio.Writer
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
	text, err := w.append(w.out.AvailableBuffer(), written)
	if err == nil {
		_, err = w.out.Write(text)
	}
	return err
}

// Close writes what is left. It does not close the writer's output.
func (w *Writer) Close() error { return w.out.Flush() }

package formats

import (
	"bufio"
	"bytes"
	"cmp"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/parlor-games/parlor/internal/core/clock"
	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/formats/diagram"
	"github.com/parlor-games/parlor/internal/formats/ggf"
	"github.com/parlor-games/parlor/internal/formats/jsonl"
	"github.com/parlor-games/parlor/internal/formats/pgn"
	"github.com/parlor-games/parlor/internal/formats/psq"
	"github.com/parlor-games/parlor/internal/formats/record"
	"github.com/parlor-games/parlor/internal/formats/renlib"
	"github.com/parlor-games/parlor/internal/formats/scan"
	"github.com/parlor-games/parlor/internal/formats/sgf"
	"github.com/parlor-games/parlor/internal/formats/text"
)

// Format is a format that can be written.
type Format struct {
	// Extension has its dot, and MediaType suits a Content-Type header.
	Name, Extension, MediaType string
	// append adds one game. A format whose file is made of all its games together has gather instead, and a picture has paint.
	append func(out []byte, written record.Record) ([]byte, error)
	gather func() gatherer
	paint  Painter
}

type gatherer interface {
	Add(written record.Record) error
	Bytes() []byte
}

const (
	plainText = "text/plain; charset=utf-8"
	binary    = "application/octet-stream"
)

var writable = []Format{
	{"jsonl", ".jsonl", "application/jsonl", jsonl.Append, nil, nil},
	{"text", ".txt", plainText, text.Append, nil, nil},
	{"sgf", ".sgf", "application/x-go-sgf", sgf.Append, nil, nil},
	{"pgn", ".pgn", plainText, pgn.Append, nil, nil},
	{"ggf", ".ggf", plainText, ggf.Append, nil, nil},
	{"psq", ".psq", plainText, psq.Append, nil, nil},
	{"renlib", ".lib", binary, nil, func() gatherer { return &renlib.Library{} }, nil},
	{"svg", ".svg", "image/svg+xml", nil, nil, paintSVG},
}

// IsBinary reports whether the format is no text, and so unfit for a terminal.
func (f Format) IsBinary() bool { return f.MediaType == binary || f.MediaType == "image/png" }

// Writable lists the names of the formats that can be written.
func Writable() []string {
	names := make([]string, len(writable))
	for index, format := range writable {
		names[index] = format.Name
	}
	return names
}

// ToAppend names the format in which games can be added to a file: its own,
// or for a new file that of its extension, or else jsonl.
func ToAppend(path string) (string, error) {
	var head []byte
	// Reading from a pipe would wait, or take what is meant for another.
	if info, err := os.Stat(path); err == nil && info.Mode().IsRegular() {
		file, err := os.Open(path)
		if err != nil {
			return "", err
		}
		defer file.Close()
		if head, err = io.ReadAll(io.LimitReader(file, scan.Window)); err != nil {
			return "", err
		}
	}
	name := "jsonl"
	extension := strings.ToLower(filepath.Ext(path))
	if at := slices.IndexFunc(writable, func(format Format) bool { return format.Extension == extension }); at >= 0 {
		name = writable[at].Name
	} else if extension == ".wtb" || extension == ".obf" || extension == ".png" {
		name = extension
	}
	if len(bytes.TrimSpace(head)) > 0 {
		file := scan.Decode(bytes.NewReader(head), nil)
		first, _ := firstReader(file)
		name = nameOf(first, file)
	}
	// The head may end within a letter.
	lines := head[:bytes.LastIndexByte(head, '\n')+1]
	isText := utf8.Valid(lines) && bytes.IndexByte(head, 0) < 0
	canAppend := slices.ContainsFunc(writable, func(format Format) bool { return format.Name == name && format.append != nil })
	if !isText || !canAppend {
		return "", words.Refusal("files.cannot-append", "Path", path)
	}
	return name, nil
}

// Writer writes games in one format. It must be closed.
type Writer struct {
	Format
	// Zone is the time zone of the dates that people read. It begins as this computer's.
	Zone         *time.Location
	out          *bufio.Writer
	gathered     gatherer
	sheet        *diagram.Sheet
	warnings     []words.Message
	written      int
	hasLostNotes bool
}

// NewWriter makes a writer for the format of that name or extension, in any letter case.
// It knows those of [Writable], and any further ones that are given.
func NewWriter(name string, out io.Writer, further ...Format) (*Writer, error) {
	var names []string
	for _, format := range slices.Concat(writable, further) {
		if strings.EqualFold(format.Name, name) || strings.EqualFold(format.Extension[1:], name) {
			writer := &Writer{Format: format, Zone: time.Local, out: bufio.NewWriterSize(out, 64<<10)}
			return writer, writer.SetDrawing(diagram.Options{})
		}
		names = append(names, format.Name)
	}
	return nil, words.Refusal("files.unknown-format", "Name", name, "Want", words.Choice(names))
}

// Write adds a game. If the format cannot hold it, nothing is written, the
// error is bad input to [words.IsBadInput], and the writer takes further games.
func (w *Writer) Write(written record.Record) error {
	if w.paint != nil {
		return w.sheet.Add(written)
	}
	if w.append == nil {
		if w.gathered == nil {
			w.gathered = w.gather()
		}
		return w.gathered.Add(written)
	}
	if written.HasTime() && w.Name != "jsonl" {
		written.Date = written.Date.In(w.Zone)
	}
	// The formats of other programs would take days a move for the time of the whole game.
	if written.Clock.PerMove && w.Name != "jsonl" && w.Name != "text" {
		written.Clock = clock.Control{}
	}
	data, err := w.append(w.out.AvailableBuffer(), written)
	if err == nil {
		w.written++
		w.hasLostNotes = w.hasLostNotes || len(written.Notes)+len(written.Variations) > 0 && !slices.Contains([]string{"jsonl", "sgf", "pgn"}, w.Name)
		_, err = w.out.Write(data)
	}
	return err
}

// WriteProgress adds what a person has learned. Only JSONL can hold it, and the other formats leave it out.
func (w *Writer) WriteProgress(parts []record.Progress) error {
	if w.Name != "jsonl" {
		return nil
	}
	for _, part := range parts {
		line, err := jsonl.AppendProgress(w.out.AvailableBuffer(), part)
		if err != nil {
			return err
		}
		_, _ = w.out.Write(line) // Flush reports an error
	}
	return nil
}

// Warnings tells what a person should know about the games written so far.
func (w *Writer) Warnings() (warnings []words.Message) {
	if w.Name == "psq" && w.written > 1 {
		warnings = append(warnings, words.New("files.warning.several-psq"))
	}
	if w.hasLostNotes {
		warnings = append(warnings, words.New("files.warning.notes", "Format", w.Name))
	}
	return append(warnings, w.warnings...)
}

// Close writes what is left. It does not close the writer's output.
func (w *Writer) Close() error {
	if w.gathered != nil {
		_, _ = w.out.Write(w.gathered.Bytes()) // Flush reports an error
		w.gathered = nil
	}
	if w.sheet != nil {
		return cmp.Or(w.closeSheet(), w.out.Flush())
	}
	return w.out.Flush()
}

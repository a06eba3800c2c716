package formats

import (
	"bufio"
	"bytes"
	"cmp"
	"errors"
	"io"
	"iter"
	"maps"
	"slices"
	"strings"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/formats/draft"
	"github.com/parlor-games/parlor/internal/formats/ggf"
	"github.com/parlor-games/parlor/internal/formats/jsonl"
	"github.com/parlor-games/parlor/internal/formats/pgn"
	"github.com/parlor-games/parlor/internal/formats/psq"
	"github.com/parlor-games/parlor/internal/formats/scan"
	"github.com/parlor-games/parlor/internal/formats/sgf"
	"github.com/parlor-games/parlor/internal/formats/text"
	"github.com/parlor-games/parlor/internal/formats/tree"
	"github.com/parlor-games/parlor/internal/formats/wthor"
)

// reader is a format that can be read.
type reader struct {
	name string
	// opens reports whether the format begins at a line. The text is that from the line on.
	opens func(line string, text []byte) bool
	read  func(*scan.Text, game.Rules) iter.Seq[draft.Game]
	// isLoose marks a beginning that a line inside another format's game may have too.
	isLoose bool
}

func byLine(opens func(string) bool) func(string, []byte) bool {
	return func(line string, _ []byte) bool { return opens(line) }
}

// The names of readers that are no format of their own.
const (
	treeName   = "tree"
	listName   = "list"
	wthorName  = "wthor"
	brokenName = ""
)

// readers are tried in this order at each line.
var readers = []reader{
	{brokenName, func(_ string, text []byte) bool { return jsonl.IsSpread(text) }, refusing("files.jsonl.spread"), true},
	{"jsonl", byLine(jsonl.Opens), jsonl.Read, false},
	{"pgn", byLine(pgn.Opens), pgn.Read, false},
	{"psq", byLine(psq.Opens), psq.Read, false},
	{"text", byLine(text.OpensTranscript), text.ReadTranscripts, false},
	{brokenName, byLine(func(line string) bool { return strings.Contains(line, "\x00") }), refusing("files.binary"), true},
	{treeName, func(_ string, text []byte) bool { return tree.Opens(bytes.TrimLeft(text, "0123456789 \t")) }, readTrees, false},
	{treeName, holdsTree, readTrees, true},
	lists,
}

var lists = reader{listName, byLine(text.OpensList), text.ReadLists, true}

// named are the readers that a person may choose, apart from WTHOR's.
var named = map[string]func(*scan.Text, game.Rules) iter.Seq[draft.Game]{
	"jsonl": jsonl.Read, "text": text.ReadTranscripts, listName: text.ReadLists, "obf": text.ReadLists,
	"sgf": sgf.Read, "pgn": pgn.Read, "ggf": ggf.Read, "psq": psq.Read,
}

// Readable lists the names of the formats that can be read.
func Readable() []string { return append(slices.Sorted(maps.Keys(named)), wthorName) }

// archiveMarks open zip, gzip, bzip2, xz and 7z files, in which databases are handed out.
var archiveMarks = []string{"PK\x03\x04", "\x1f\x8b", "BZh91AY", "\xfd7zXZ", "7z\xbc\xaf"}

// games tells a file's format by its content, and reads it.
func games(source Source) iter.Seq[draft.Game] {
	file := bufio.NewReaderSize(&lastingError{reader: source.Reader}, scan.Window)
	head, _ := file.Peek(wthor.HeaderSize)
	switch {
	case wthor.Opens(head) && cmp.Or(source.format, wthorName) == wthorName:
		return wthor.Read(file, source.Folder, source.Name)
	case slices.ContainsFunc(archiveMarks, func(mark string) bool { return bytes.HasPrefix(head, []byte(mark)) }):
		return refusing("files.packed")(nil, nil)
	case source.format == wthorName:
		return refusing("files.no-games")(nil, nil)
	case source.format != "":
		return readAs(source.format, scan.Decode(file, source.charset), source.Game)
	}
	return readParts(scan.Decode(file, source.charset), source.Game)
}

// readParts reads a text that may be joined from files of several formats.
// Each reader stops at the line where another format begins.
func readParts(file *scan.Text, hint game.Rules) iter.Seq[draft.Game] {
	return func(yield func(draft.Game) bool) {
		for {
			part, title := firstReader(file)
			skipTitle(file, part, title)
			file.IsForeign = func(text []byte, betweenGames bool) bool {
				next, opens := readerAt(text, betweenGames)
				return opens && next.name != part.name
			}
			for read := range part.read(file, hint) {
				if _, isFatal := errors.AsType[*scan.Fatal](read.Err); !yield(read) || isFatal {
					return
				}
			}
			if _, err := file.Peek(1); errors.Is(err, io.EOF) {
				return
			}
		}
	}
}

// readAs reads the whole text in one format, and warns if it looks like another.
func readAs(format string, file *scan.Text, hint game.Rules) iter.Seq[draft.Game] {
	return func(yield func(draft.Game) bool) {
		first, title := firstReader(file)
		seen := nameOf(first, file)
		if seen == format {
			skipTitle(file, first, title)
		}
		for read := range named[format](file, hint) {
			if seen != format && seen != listName && seen != brokenName {
				read.Assumptions = append(read.Assumptions, words.New("files.warning.other-format", "Seen", seen, "Format", format))
			}
			if !yield(read) {
				return
			}
		}
	}
}

// firstReader goes by the first line that some format could begin with. The
// bytes above that line are a title.
func firstReader(file *scan.Text) (first reader, title int) {
	head, _ := file.Peek(scan.Window)
	for line := range bytes.Lines(head) {
		if first, opens := readerAt(head[title:min(title+scan.Ahead, len(head))], true); opens {
			return first, title
		}
		title += len(line)
	}
	return lists, 0
}

// skipTitle leaves the title to the readers that can find a damaged game in it.
func skipTitle(file *scan.Text, part reader, title int) {
	if part.name != treeName && part.name != listName {
		_, _ = file.Discard(title) // these bytes were just peeked at
	}
}

func readerAt(text []byte, betweenGames bool) (reader, bool) {
	first, _, _ := bytes.Cut(text, []byte("\n"))
	if line := string(bytes.TrimSpace(first)); line != "" {
		for _, each := range readers {
			if (betweenGames || !each.isLoose) && each.opens(line, text) {
				return each, true
			}
		}
	}
	return reader{}, false
}

// holdsTree reports whether a game in parentheses begins anywhere in the first line.
func holdsTree(_ string, text []byte) bool {
	for at := 0; at < len(text) && text[at] != '\n'; at++ {
		if text[at] == '(' && tree.Opens(text[at:]) {
			return true
		}
	}
	return false
}

// readTrees tells SGF from GGF game by game, since they share their syntax.
func readTrees(file *scan.Text, hint game.Rules) iter.Seq[draft.Game] {
	return tree.Replay(file, hint, func(written tree.Game, hint game.Rules) draft.Game {
		if ggf.Holds(written) {
			return ggf.Replay(written, hint)
		}
		return sgf.Replay(written, hint)
	})
}

// nameOf is the format of the text that a reader is about to read.
func nameOf(first reader, file *scan.Text) string {
	if first.name != treeName {
		return first.name
	}
	head, _ := file.Peek(scan.Window)
	for written := range tree.Read(scan.Decode(bytes.NewReader(head), nil)) {
		if len(written.Properties) > 0 && ggf.Holds(written) {
			return "ggf"
		} else if len(written.Properties) > 0 {
			break
		}
	}
	return "sgf"
}

func refusing(id string) func(*scan.Text, game.Rules) iter.Seq[draft.Game] {
	return func(*scan.Text, game.Rules) iter.Seq[draft.Game] {
		return slices.Values([]draft.Game{draft.Failed(&scan.Fatal{Cause: words.Refusal(id)})})
	}
}

// lastingError repeats a reader's first error, which looking ahead would
// otherwise use up: a failed read must not pass for the end of the file.
type lastingError struct {
	reader io.Reader
	err    error
}

func (l *lastingError) Read(into []byte) (count int, err error) {
	if l.err == nil {
		count, l.err = l.reader.Read(into)
	}
	return count, l.err
}

package formats

import (
	"bufio"
	"bytes"
	"io"
	"iter"
	"slices"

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

// archiveMarks open zip, gzip, bzip2, xz and 7z files, in which databases are handed out.
var archiveMarks = []string{"PK\x03\x04", "\x1f\x8b", "BZh91AY", "\xfd7zXZ", "7z\xbc\xaf"}

// games tells a file's format by its content, and reads it.
func games(source Source) iter.Seq[draft.Game] {
	file := bufio.NewReaderSize(&lastingError{reader: source.Reader}, scan.Window)
	head, _ := file.Peek(wthor.HeaderSize)
	switch {
	case wthor.Opens(head):
		return wthor.Read(file, source.Folder, source.Name)
	case slices.ContainsFunc(archiveMarks, func(mark string) bool { return bytes.HasPrefix(head, []byte(mark)) }):
		return refused(words.Refusal("files.packed"))
	}
	return textGames(scan.Decode(file), source.Game)
}

// textGames goes by the first line that some format could begin with. What
// stands above that line is a title.
func textGames(file *bufio.Reader, hint game.Rules) iter.Seq[draft.Game] {
	head, _ := file.Peek(scan.Window)
	if jsonl.IsSpread(head) {
		return refused(words.Refusal("files.jsonl.spread"))
	}
	offset := 0
	for whole := range bytes.Lines(head) {
		var read iter.Seq[draft.Game]
		switch line := string(bytes.TrimSpace(whole)); {
		case jsonl.Opens(line):
			read = jsonl.Read(file)
		case pgn.Opens(line):
			read = pgn.Read(file, hint)
		case psq.Opens(line):
			read = psq.Read(file, hint)
		case text.OpensTranscript(line):
			read = text.ReadTranscripts(file)
		case bytes.IndexByte(whole, 0) >= 0:
			return refused(words.Refusal("files.no-games"))
		case opensTree(head[offset:], len(whole)) && isGGF(head[offset:]):
			return ggf.Read(file, hint)
		case opensTree(head[offset:], len(whole)):
			return sgf.Read(file, hint)
		default:
			offset += len(whole)
			continue
		}
		_, _ = file.Discard(offset) // these bytes were just peeked at
		return read
	}
	return text.ReadLists(file, hint)
}

// opensTree reports whether a game in parentheses begins within the first line.
func opensTree(head []byte, lineLength int) bool {
	for at, value := range head[:lineLength] {
		if value == '(' && tree.Opens(head[at:]) {
			return true
		}
	}
	return false
}

func isGGF(head []byte) bool {
	for first := range tree.Read(bufio.NewReader(bytes.NewReader(head))) {
		if len(first.Properties) > 0 {
			return ggf.Holds(first)
		}
	}
	return false
}

func refused(err error) iter.Seq[draft.Game] {
	return slices.Values([]draft.Game{draft.Failed(&scan.Fatal{Cause: err})})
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

package formats

import (
	"bufio"
	"bytes"
	"errors"
	"io"
	"iter"
	"slices"

	"golang.org/x/text/encoding"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/formats/draft"
	"github.com/parlor-games/parlor/internal/formats/ggf"
	"github.com/parlor-games/parlor/internal/formats/scan"
	"github.com/parlor-games/parlor/internal/formats/sgf"
	"github.com/parlor-games/parlor/internal/formats/tree"
)

// games tells a file's format by its content, and reads it.
func games(source Source) iter.Seq[draft.Game] {
	file := bufio.NewReaderSize(&lastingError{reader: source.Reader}, scan.Window)
	head, _ := file.Peek(scan.Window)
	chosen, found := findReader(func(each reader) bool { return each.holds != nil && each.holds(head) })
	if source.format != "" && (!found || chosen.name != "") {
		chosen, _ = findReader(func(each reader) bool { return each.name == source.format })
	} else if !found || chosen.isBare {
		claims := claimsTo(head, source.charset)
		if len(claims) > 1 {
			return refuse("files.ambiguous", "Formats", words.Choice(claims), "First", claims[0])
		}
		chosen, _ = findReader(func(each reader) bool { return each.name != "" && slices.Contains(claims, each.name) })
	}
	switch {
	case chosen.readBytes != nil && (chosen.isBare || chosen.holds(head)):
		return chosen.readBytes(file, source)
	case chosen.readBytes != nil:
		return refuse("files.not-format", "Format", chosen.name)
	case source.format != "":
		return readAs(chosen, scan.Decode(file, source.charset), source.Game)
	}
	return readParts(scan.Decode(file, source.charset), source.Game)
}

func findReader(matches func(reader) bool) (reader, bool) {
	if at := slices.IndexFunc(readers, matches); at >= 0 {
		return readers[at], true
	}
	return reader{}, false
}

// claimsTo names the bare formats that claim a file. There are none if its text has the mark of another.
func claimsTo(head []byte, charset encoding.Encoding) (names []string) {
	file := scan.Decode(bytes.NewReader(head), charset)
	first, title := firstReader(file)
	if !first.isBare && first.name != "" {
		return nil
	}
	_, _ = file.Discard(title) // these bytes were just peeked at
	text, _ := file.Peek(scan.Ahead)
	line := firstLine(text)
	for _, each := range readers {
		if !each.isBare {
			continue
		}
		holds := each.holds != nil && each.holds(head)
		mayOpen := first.isBare && each.opens != nil && line != ""
		if holds || mayOpen && each.opens(line, text) {
			names = append(names, each.name)
		}
	}
	return names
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
func readAs(chosen reader, file *scan.Text, hint game.Rules) iter.Seq[draft.Game] {
	return func(yield func(draft.Game) bool) {
		first, title := firstReader(file)
		seen, format := nameOf(first, file), chosen.name
		if seen == format {
			skipTitle(file, first, title)
		}
		for read := range chosen.read(file, hint) {
			if seen != format && seen != listName && seen != "" {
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
	line := firstLine(text)
	return findReader(func(each reader) bool {
		return line != "" && each.opens != nil && (betweenGames || !each.isLoose) && each.opens(line, text)
	})
}

func firstLine(text []byte) string {
	first, _, _ := bytes.Cut(text, []byte("\n"))
	return string(bytes.TrimSpace(first))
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

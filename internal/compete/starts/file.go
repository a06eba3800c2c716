package starts

import (
	"errors"
	"iter"
	"os"
	"strings"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/formats"
)

// ReadFile reads openings of the options' game: one a line, or the games of any format that Parlor
// knows. Each is cut to at most so many plies. One bad opening fails the file.
func ReadFile(path string, options formats.Options, plies int) (openings []Opening, err error) {
	rules, entries := options.Game, eachLine(path, options)
	if !isByLine(entries, rules) {
		entries = func(yield func(string, formats.Entry) bool) {
			formats.ReadFile(path, options)(func(entry formats.Entry) bool { return yield("", entry) })
		}
	}
	for _, entry := range entries {
		if entry.Err != nil {
			return nil, entry.Err
		}
		rec, number := entry.Record, len(openings)+1
		if rec.Game != rules.Spec() {
			return nil, words.Refusal("match.opening.other-game", "File", path, "Number", number, "Game", rec.Game, "Want", rules.Spec())
		}
		rec.Moves = rec.Moves[:min(len(rec.Moves), plies)]
		if positions, err := rec.Replay(); err != nil || positions[len(positions)-1].Outcome().Over {
			return nil, words.Refusal("match.opening.over", "File", path, "Number", number)
		}
		openings = append(openings, Opening{rec.Start, rec.Moves})
	}
	return openings, nil
}

// eachLine reads every line as a file of its own, since a reader of whole
// files takes short lines for the pieces of one game.
func eachLine(path string, options formats.Options) iter.Seq2[string, formats.Entry] {
	return func(yield func(string, formats.Entry) bool) {
		// A pipe can be read only once, and so only as a whole.
		if info, err := os.Stat(path); err != nil || !info.Mode().IsRegular() {
			return
		}
		file, err := os.Open(path)
		if err != nil {
			return
		}
		defer file.Close()
		number := 0
		for line, err := range options.Lines(file) {
			if err != nil {
				yield(line, formats.Entry{Err: words.Failure("files.in-file", "File", path, "Text", err)})
				return
			}
			if line[0] == '#' || line[0] == '%' {
				continue
			}
			number++
			if !yield(line, readLine(path, number, line, options.Game)) {
				return
			}
		}
	}
}

func readLine(path string, number int, line string, rules game.Rules) (entry formats.Entry) {
	for entry = range formats.Read(formats.Source{Reader: strings.NewReader(line), Options: formats.Options{Game: rules}}) {
		break
	}
	// The reader's error says where in its one-line file the cause lies.
	if placed, ok := errors.AsType[*words.Error](entry.Err); ok && entry.Number > 0 {
		entry.Err = words.Refusal("match.opening.bad", "File", path, "Number", number, "Line", words.Excerpt(line), "Reason", errors.Join(placed.Unwrap()...))
	} else if entry.Err != nil {
		entry.Err = words.Refusal("match.opening.unreadable", "File", path, "Number", number, "Line", words.Excerpt(line))
	}
	return entry
}

// isByLine reports whether the first line is an opening by itself.
func isByLine(lines iter.Seq2[string, formats.Entry], rules game.Rules) bool {
	for line, entry := range lines {
		cells, _, _ := strings.Cut(line, ";")
		_, notPosition := rules.ParsePosition(cells)
		return entry.Err == nil && !strings.ContainsAny(line, "([{") && (len(entry.Record.Moves) > 0 || notPosition == nil)
	}
	return false
}

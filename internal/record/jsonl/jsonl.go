// Package jsonl reads and writes Parlor's native format: the JSON of one
// record on each line.
package jsonl

import (
	"bufio"
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"iter"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/parlor-games/parlor/internal/record"
	"github.com/parlor-games/parlor/internal/record/draft"
	"github.com/parlor-games/parlor/internal/record/scan"
	"github.com/parlor-games/parlor/internal/words"
)

// Opens reports whether a file of records could begin with the line.
func Opens(line string) bool {
	rest, isObject := strings.CutPrefix(line, "{")
	return isObject && strings.HasPrefix(strings.TrimSpace(rest), `"`)
}

// Read yields the game of each line.
func Read(text *bufio.Reader) iter.Seq[draft.Game] {
	return func(yield func(draft.Game) bool) {
		for line, err := range scan.Lines(text) {
			if err != nil {
				yield(draft.Failed(err))
			} else if !strings.HasPrefix(line, "#") && !yield(parse([]byte(line))) {
				return
			}
		}
	}
}

func parse(line []byte) draft.Game {
	var stated record.Record
	err := json.Unmarshal(line, &stated)
	// A newer format may give any field another type, so its number is asked first.
	if err != nil {
		var header struct{ Format int }
		_ = json.Unmarshal(line, &header)
		stated.Format = header.Format
	}
	mistyped, isMistyped := errors.AsType[*json.UnmarshalTypeError](err)
	_, isBroken := errors.AsType[*json.SyntaxError](err)
	switch {
	case stated.Format > record.Format:
		return draft.Failed(words.Refusal("files.jsonl.newer", "Format", stated.Format, "Known", record.Format))
	case isMistyped && mistyped.Field != "":
		return draft.Failed(badField(mistyped.Field))
	case isMistyped || isBroken:
		return draft.Failed(words.Refusal("files.jsonl.broken"))
	case words.IsBadInput(err):
		return draft.Failed(err)
	case err != nil:
		return draft.Failed(badField("date"))
	}
	return check(stated)
}

// Append adds a record's line to out.
func Append(out []byte, written record.Record) ([]byte, error) {
	line, err := json.Marshal(written)
	if err != nil {
		return out, err
	}
	// JSON lets some letters stand that would steer a terminal.
	for {
		at := bytes.IndexFunc(line, func(letter rune) bool {
			return letter > '~' && (unicode.IsControl(letter) || unicode.Is(unicode.Bidi_Control, letter))
		})
		if at < 0 {
			return append(append(out, line...), '\n'), nil
		}
		letter, size := utf8.DecodeRune(line[at:])
		out, line = fmt.Appendf(append(out, line[:at]...), `\u%04x`, letter), line[at+size:]
	}
}

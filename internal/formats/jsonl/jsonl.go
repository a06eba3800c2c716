package jsonl

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"iter"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/formats/draft"
	"github.com/parlor-games/parlor/internal/formats/record"
	"github.com/parlor-games/parlor/internal/formats/scan"
)

// Opens reports whether a file of records could begin with the line.
func Opens(line string) bool {
	rest, isObject := strings.CutPrefix(line, "{")
	key, _, hasValue := strings.Cut(rest, ":")
	key = strings.TrimSpace(key)
	return isObject && hasValue && strings.HasPrefix(key, `"`) && strings.HasSuffix(key, `"`)
}

// IsSpread reports whether the text begins with JSON that is an array, or indented over many lines.
func IsSpread(text []byte) bool {
	rest, isArray := bytes.CutPrefix(bytes.TrimSpace(text), []byte("["))
	rest, isObject := bytes.CutPrefix(bytes.TrimSpace(rest), []byte("{"))
	return isObject && bytes.HasPrefix(bytes.TrimSpace(rest), []byte(`"`)) && (isArray || rest[0] == '\n')
}

// Read yields the game of each line.
func Read(text *scan.Text, _ game.Rules) iter.Seq[draft.Game] {
	return func(yield func(draft.Game) bool) {
		text.TreeMark = []byte(`"variations"`)
		defer func() { text.TreeMark = nil }()
		for line, err := range text.Lines(nil) {
			if err != nil {
				yield(draft.Failed(err))
			} else if !strings.HasPrefix(line, "#") && !yield(parse([]byte(line))) {
				return
			}
		}
	}
}

func parse(line []byte) draft.Game {
	if !utf8.Valid(line) {
		return draft.Failed(scan.WrongCharset())
	}
	// The date is read as text, so that it may be written as in any other format.
	var stated struct {
		record.Record
		Date     string           `json:"date"`
		Progress *record.Progress `json:"progress"`
	}
	err := json.Unmarshal(line, &stated)
	// A newer format may give any field another type, so its number is asked first.
	if err != nil {
		var header struct{ Format int }
		_ = json.Unmarshal(line, &header)
		stated.Format = header.Format
	}
	mistyped, isMistyped := errors.AsType[*json.UnmarshalTypeError](err)
	switch {
	case stated.Format > record.Format:
		return draft.Failed(words.Refusal("files.jsonl.newer", "Format", stated.Format, "Known", record.Format))
	case isMistyped && mistyped.Field != "":
		return draft.Failed(badField(strings.TrimPrefix(mistyped.Field, "Record.")))
	case words.IsBadInput(err):
		return draft.Failed(err)
	case err != nil:
		return draft.Failed(words.Refusal("files.jsonl.broken"))
	case stated.Progress != nil && stated.Game == "":
		return checkProgress(stated.Progress)
	}
	return check(stated.Record, stated.Date)
}

// Append adds a record's line to out.
func Append(out []byte, written record.Record) ([]byte, error) { return appendLine(out, written) }

// AppendProgress adds a line of progress to out.
func AppendProgress(out []byte, written record.Progress) ([]byte, error) {
	return appendLine(out, map[string]any{"format": record.Format, "progress": written})
}

func appendLine(out []byte, written any) ([]byte, error) {
	line, err := json.Marshal(written)
	if err != nil {
		return out, err
	}
	// JSON lets some letters stand that would steer a terminal.
	copied := 0
	for at, value := range line {
		if value <= '~' {
			continue
		}
		if letter, size := utf8.DecodeRune(line[at:]); unicode.IsControl(letter) || unicode.Is(unicode.Bidi_Control, letter) {
			out, copied = fmt.Appendf(append(out, line[copied:at]...), `\u%04x`, letter), at+size
		}
	}
	return append(append(out, line[copied:]...), '\n'), nil
}

package formats_test

import (
	"bytes"
	"flag"
	"io"
	"reflect"
	"slices"
	"strings"
	"testing"
	"testing/iotest"
	"time"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/game/catalog"
	"github.com/parlor-games/parlor/internal/base/notation"
	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/formats"
	"github.com/parlor-games/parlor/internal/formats/record"
)

// TestMain seeds the property tests. The command line may give another seed.
func TestMain(m *testing.M) {
	_ = flag.Set("rapid.seed", "1") // rapid has declared the flag
	m.Run()
}

// tester is what both testing and rapid hand to a test.
type tester interface {
	Helper()
	Fatalf(format string, args ...any)
}

// loaded is all that reading a file gave, with the messages in English.
type loaded struct {
	records          []record.Record
	warnings, errors []string
}

func rulesOf(t tester, spec string) game.Rules {
	t.Helper()
	if spec == "" {
		return nil
	}
	rules, err := catalog.Load(spec)
	if err != nil {
		t.Fatalf("%s: %v", spec, err)
	}
	return rules
}

func collect(t tester, entries func(func(formats.Entry) bool)) loaded {
	t.Helper()
	var all loaded
	for entry := range entries {
		for _, warning := range entry.Warnings {
			all.warnings = append(all.warnings, words.English().Tell(warning))
		}
		switch {
		case entry.Err == nil:
			all.records = append(all.records, entry.Record)
		case words.IsBadInput(entry.Err):
			all.errors = append(all.errors, words.English().Explain(entry.Err))
		default:
			t.Fatalf("an error that is not blamed on the input: %v", entry.Err)
		}
	}
	return all
}

func loadFrom(t tester, file io.Reader, hint string) loaded {
	t.Helper()
	return collect(t, formats.Read(formats.Source{Name: "f", Reader: file, Options: formats.Options{Game: rulesOf(t, hint)}}))
}

func optionsOf(t tester, charset, format string) formats.Options {
	t.Helper()
	options, err := formats.NewOptions(nil, charset, format)
	if err != nil {
		t.Fatalf("%v", err)
	}
	return options
}

func loadAs(t tester, content, charset, format string) loaded {
	t.Helper()
	return collect(t, formats.Read(formats.Source{Name: "f", Reader: iotest.OneByteReader(strings.NewReader(content)), Options: optionsOf(t, charset, format)}))
}

func load(t tester, content, hint string) loaded {
	t.Helper()
	return loadFrom(t, strings.NewReader(content), hint)
}

// sound gives the records of a file that has no bad game.
func (l loaded) sound(t tester) []record.Record {
	t.Helper()
	if len(l.errors) > 0 {
		t.Fatalf("errors: %q", l.errors)
	}
	return l.records
}

func write(format string, records ...record.Record) (string, error) {
	var out bytes.Buffer
	writer, err := formats.NewWriter(format, &out)
	if err != nil {
		return "", err
	}
	// A zone ahead of UTC by a broken hour moves the day, and the minutes too.
	writer.Zone = time.FixedZone("", 14*3600-15*60)
	for _, written := range records {
		if err := writer.Write(written); err != nil {
			return "", err
		}
	}
	err = writer.Close()
	return out.String(), err
}

func mustWrite(t tester, format string, records ...record.Record) string {
	t.Helper()
	text, err := write(format, records...)
	if err != nil {
		t.Fatalf("writing %s: %v", format, err)
	}
	return text
}

// gist is a record in a line: "othello|Ana|Bo|f5 d6|X wins, time".
func gist(t tester, told record.Record) string {
	t.Helper()
	text := mustWrite(t, "text", told)
	ending := strings.TrimSpace(text[strings.LastIndex(text, "\nResult:")+len("\nResult:"):])
	return strings.Join([]string{told.Game, told.Name(1), told.Name(2), notation.List(told.Moves), ending}, "|")
}

func requireSame(t tester, got, want []record.Record) {
	t.Helper()
	if !slices.EqualFunc(got, want, func(a, b record.Record) bool { return reflect.DeepEqual(a, b) }) {
		t.Fatalf("the records differ\n got %+v\nwant %+v", got, want)
	}
}

// requireMentions checks that there is one message for each wanted piece, and that it holds that piece.
func requireMentions(t *testing.T, kind string, messages []string, want ...string) {
	t.Helper()
	if !slices.EqualFunc(messages, want, strings.Contains) {
		t.Errorf("%s\n got %q\nwant %q", kind, messages, want)
	}
}

// wthorFile is a database of 1999 whose header promises so many games.
func wthorFile(promised byte, games ...[]byte) string {
	file := []byte{20, 26, 1, 1, promised, 0, 0, 0, 0, 0, 1999 % 256, 1999 / 256, 8, 0, 22, 0}
	for _, played := range games {
		file = append(append(file, played...), make([]byte, 68-len(played))...)
	}
	return string(file)
}

package wire

import (
	"errors"
	"io"
	"slices"
	"strings"
	"testing"
	"testing/iotest"
)

func readAll(input io.Reader) (lines []string) {
	for reader := NewReader(input); ; {
		line, err := reader.Line()
		if errors.Is(err, ErrLongLine) {
			line = "(long)"
		} else if err != nil {
			return lines
		}
		lines = append(lines, line)
	}
}

func TestLines(t *testing.T) {
	longest := strings.Repeat("x", MaxLine-1)
	for input, want := range map[string][]string{
		"\ufeffa\r\n\n b \rc":                  {"a", "b", "c"},
		longest + "\nb":                        {longest, "b"},
		"a\n" + longest + "x\nb\n":             {"a", "(long)", "b"},
		strings.Repeat(longest, 5) + "\rb\nc":  {"(long)", "b", "c"},
		strings.Repeat(longest, 2) + " no end": {"(long)"},
	} {
		if got := readAll(strings.NewReader(input)); !slices.Equal(got, want) {
			t.Errorf("%.20q gives %.20q, want %.20q", input, got, want)
		}
	}
}

func FuzzLinesDoNotDependOnHowTheyArrive(f *testing.F) {
	f.Add("a\r\nb\n\n \tc\rd")
	f.Fuzz(func(t *testing.T, input string) {
		whole, dripped := readAll(strings.NewReader(input)), readAll(iotest.OneByteReader(strings.NewReader(input)))
		if !slices.Equal(whole, dripped) {
			t.Errorf("%q at once, but %q byte by byte", whole, dripped)
		}
	})
}

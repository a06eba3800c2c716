package scan

import (
	"bufio"
	"errors"
	"io"
	"iter"
	"strings"

	"github.com/parlor-games/parlor/internal/core/words"
)

// MaxLine is the most bytes in a line, or in a value between brackets.
const MaxLine = 1 << 20

// MaxDepth is how deep variations may nest. A game that opened one at every
// move of the largest board would reach 676.
const MaxDepth = 10_000

// TooDeep refuses a file that goes beyond [MaxDepth].
func TooDeep() error { return &Fatal{words.Refusal("files.deep", "Most", MaxDepth)} }

// Fatal is an error after which nothing more of a file can be read.
type Fatal struct{ Cause error }

func (e *Fatal) Error() string { return e.Cause.Error() }

func (e *Fatal) Unwrap() error { return e.Cause }

// codeFence stands around text that was copied from a chat or a web page.
const codeFence = "```"

// Lines yields the lines that are not blank, without the space around them.
// An error is a [*Fatal].
func Lines(text io.Reader) iter.Seq2[string, error] {
	return func(yield func(string, error) bool) {
		lines := bufio.NewScanner(text)
		lines.Buffer(nil, MaxLine+1)
		for lines.Scan() {
			if line := strings.TrimSpace(lines.Text()); line != "" && !strings.HasPrefix(line, codeFence) && !yield(line, nil) {
				return
			}
		}
		if err := lines.Err(); errors.Is(err, bufio.ErrTooLong) {
			yield("", &Fatal{words.Refusal("files.long-line", "Most", MaxLine)})
		} else if err != nil {
			yield("", &Fatal{err})
		}
	}
}

package yixin

import (
	"bytes"
	"iter"
	"strings"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/game/mnk"
	"github.com/parlor-games/parlor/internal/base/notation"
	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/formats/draft"
	"github.com/parlor-games/parlor/internal/formats/scan"
)

const (
	// headerLines are the height, the width and the number of moves.
	headerLines = 3
	minSide     = 5
)

// oldRules are what early versions wrote in place of the width.
var oldRules = map[int]mnk.Rule{0: mnk.Freestyle, 1: mnk.Standard, 2: mnk.Renju}

func numbersIn(line string) []int { return notation.Numbers(strings.ReplaceAll(line, ";", ",")) }

// OpensSav reports whether the text begins with a header and then a point.
func OpensSav(line string, text []byte) bool {
	if len(line) > 4 || len(numbersIn(line)) != 1 {
		return false
	}
	var header []int
	for line := range bytes.Lines(text) {
		if len(bytes.TrimSpace(line)) == 0 {
			continue
		}
		numbers := numbersIn(string(line))
		if len(header) == headerLines && len(numbers) == 2 {
			return isHeader(header)
		} else if len(header) == headerLines || len(numbers) != 1 {
			break
		}
		header = append(header, numbers[0])
	}
	// Without a point, small numbers could be the cells of tic-tac-toe.
	return len(header) == headerLines && isHeader(header) && header[0] > 9
}

func isHeader(header []int) bool {
	return header[0] >= minSide && min(header[1], header[2]) >= 0 && max(header[0], header[1]) <= notation.MaxSide && header[2] <= notation.MaxSide*notation.MaxSide
}

// ReadSav yields a game for each header. The hint may be nil.
func ReadSav(text *scan.Text, hint game.Rules) iter.Seq[draft.Game] {
	return func(yield func(draft.Game) bool) {
		var current saved
		for line, err := range text.Lines(current.isWhole) {
			numbers := numbersIn(line)
			if current.isWhole() && (err != nil || len(numbers) == 1) {
				if !yield(current.finish()) {
					return
				}
				current = saved{}
			}
			if err == nil {
				err = current.read(line, numbers, hint)
			}
			if err != nil {
				yield(draft.Failed(&scan.Fatal{Cause: err}))
				return
			}
		}
		if len(current.header) > 0 {
			yield(current.finish())
		}
	}
}

// saved is a game that is being read.
type saved struct {
	header []int
	replay *draft.Draft
	// missing counts the moves that the header still promises.
	missing int
}

func (s *saved) isWhole() bool { return s.replay != nil && s.missing == 0 }

func (s *saved) read(line string, numbers []int, hint game.Rules) error {
	switch {
	case s.replay == nil && len(numbers) == 1:
		if s.header = append(s.header, numbers[0]); len(s.header) == headerLines {
			return s.begin(hint)
		}
	case s.replay == nil:
		return words.Refusal("files.yixin.header")
	case s.isWhole() && len(numbers) == 2:
		s.replay.Fail(words.Refusal("files.yixin.count", "Count", s.header[2]))
	case s.isWhole():
		s.replay.Skip(line)
	case len(numbers) == 1:
		s.replay.FailCut()
	default:
		s.missing--
		board := s.replay.Position().Rules().Board()
		if len(numbers) != 2 || min(numbers[0], numbers[1]) < 0 || numbers[0] >= board.Rows || numbers[1] >= board.Columns {
			s.replay.Fail(words.Refusal("files.yixin.move", "Line", words.Excerpt(line)))
		} else {
			s.replay.Play(game.NoSeat, notation.GridMove(numbers[1], board.Rows-1-numbers[0]))
		}
	}
	return nil
}

func (s *saved) begin(hint game.Rules) (err error) {
	if !isHeader(s.header) {
		return words.Refusal("files.yixin.header")
	}
	stated := draft.InARow{Rows: s.header[0], Columns: s.header[1]}
	if stated.Columns < minSide {
		stated.Columns, stated.Rule = stated.Rows, oldRules[stated.Columns]
	}
	s.replay, err = stated.Begin(hint)
	s.missing = s.header[2]
	return err
}

func (s *saved) finish() draft.Game {
	if s.replay == nil {
		return draft.Failed(words.Refusal("files.cut"))
	}
	if s.missing > 0 {
		s.replay.FailCut()
	}
	return s.replay.Finish(draft.Result{})
}

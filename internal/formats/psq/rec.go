package psq

import (
	"bytes"
	"iter"
	"strconv"
	"strings"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/base/notation"
	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/formats/draft"
	"github.com/parlor-games/parlor/internal/formats/scan"
)

// recSide is the board of a .rec file, which does not state one.
const recSide = 20

// asCommas undoes what a spreadsheet does to a line of numbers.
var asCommas = strings.NewReplacer(";", ",", "\t", ",")

func numbersIn(line string) []int { return notation.Numbers(asCommas.Replace(line)) }

// OpensRec reports whether the text begins as Piskvork's other format does: with two names and a timed move.
func OpensRec(text []byte) bool {
	names := 0
	for raw := range bytes.Lines(text) {
		switch line := string(bytes.TrimSpace(raw)); {
		case line == "":
		case names == 2:
			numbers := numbersIn(line)
			return strings.ContainsAny(line, ",;\t") && len(numbers) == 3 && min(numbers[0], numbers[1]) >= 0 && max(numbers[0], numbers[1]) < notation.MaxSide
		// A header of PSQ may follow another game on its line.
		case strings.Contains(strings.ToLower(line), "piskvorky ") || moveShape().MatchString(line) || len(numbersIn(line)) > 0:
			return false
		default:
			names++
		}
	}
	return false
}

// ReadRec yields a game for each closing code. The hint may be nil.
func ReadRec(text *scan.Text, hint game.Rules) iter.Seq[draft.Game] {
	return func(yield func(draft.Game) bool) {
		var lines []string
		for line, err := range text.Lines(func() bool { return lines == nil }) {
			if err == nil && len(lines) == maxLines {
				err = &scan.Fatal{Cause: words.Refusal("files.long-variation", "Most", maxLines)}
			}
			if err != nil {
				yield(draft.Failed(err))
				return
			}
			if code := numbersIn(line); len(lines) < 2 || len(code) != 1 {
				lines = append(lines, line)
			} else if yield(replayRec(lines, strconv.Itoa(code[0]), text.EndsMidLine, hint)) {
				lines = nil
			} else {
				return
			}
		}
		if lines != nil {
			yield(replayRec(append(lines, "")[:max(len(lines), 2)], "", true, hint))
		}
	}
}

func replayRec(lines []string, code string, endsMidLine bool, hint game.Rules) draft.Game {
	var stated draft.InARow
	if draft.RuleOf(hint) == "" {
		stated.Columns, stated.Rows = recSide, recSide
	}
	replay, err := stated.Begin(hint)
	if err != nil {
		return draft.Failed(err)
	}
	foot := footer{names: lines[:2], code: code}
	for index, name := range foot.names {
		replay.Players[index].Name = strings.TrimRight(name, ",;")
	}
	playAll(replay, lines[2:], foot, 0)
	// Any other number is the start of a move, and so may a 0 be.
	endsWithZero := code == "0" && (!endsMidLine || replay.Position().Outcome().Over)
	if isWhole := code == refereeCode || foot.forfeit() != "" || endsWithZero; !isWhole {
		replay.FailCut()
	}
	return foot.finish(replay)
}

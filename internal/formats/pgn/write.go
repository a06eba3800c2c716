package pgn

import (
	"bytes"
	"cmp"
	"fmt"
	"strconv"
	"strings"
	"time"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/formats/draft"
	"github.com/parlor-games/parlor/internal/formats/record"
)

// pliesPerLine keeps lines under the 80 letters that PGN asks for.
const pliesPerLine = 14

var escaper = strings.NewReplacer(`\`, `\\`, `"`, `\"`)

// Append adds a game of Reversi to out.
func Append(out []byte, written record.Record) ([]byte, error) {
	start, err := draft.StartFor("pgn", written)
	if err != nil {
		return out, err
	}
	result := resultText(written)
	const unknownDay = "????.??.??"
	day := draft.Day(written, ".")
	out = appendTag(out, "Event", cmp.Or(written.Event, "?"))
	out = appendTag(out, "Site", written.Site)
	out = appendTag(out, "Date", day+unknownDay[min(len(day), len(unknownDay)):])
	out = appendTag(out, "Round", written.Round)
	out = appendTag(out, "Black", cmp.Or(written.Name(1), "?"))
	out = appendTag(out, "White", cmp.Or(written.Name(2), "?"))
	out = appendTag(out, "Result", result)
	out = appendDetails(out, written, start)
	if preface := appendNote(nil, written.MainLine().NoteAt(0)); len(preface) > 0 {
		out = append(append(out, '\n'), bytes.TrimSpace(preface)...)
	}
	// Black's column stays empty in the first move of a game that White opens.
	out = appendLine(out, written.MainLine(), int(start.Turn())-1, '\n')
	if len(written.Moves) == 0 {
		out = append(out, '\n')
	} else {
		out = append(out, ' ')
	}
	return append(append(out, result...), "\n\n"...), nil
}

// appendLine writes moves whose first fills a column, counted from 0, and follows a separator.
func appendLine(out []byte, line record.Variation, column int, separator byte) []byte {
	variations, isNumbered := line.Variations, true
	for ply, move := range line.Moves {
		note := line.NoteAt(ply + 1)
		out = appendNote(appendMove(append(out, separator), move, column+ply, isNumbered), note)
		// Edax takes a glyph's digits for a move number, and would lose a move that had none.
		separator, isNumbered = ' ', len(note.Glyphs) > 0
		for ; len(variations) > 0 && variations[0].Ply == ply; variations = variations[1:] {
			out, separator, isNumbered = append(appendLine(append(out, '\n'), variations[0], column+ply, '('), ')'), '\n', true
		}
		if (column+ply+1)%pliesPerLine == 0 {
			separator = '\n'
		}
	}
	// A variation replaces a move, so one that goes on after the last repeats that.
	for _, variation := range variations {
		out, separator = append(out, '\n'), '('
		if last := len(line.Moves) - 1; last >= 0 {
			out, separator = appendMove(append(out, '('), line.Moves[last], column+last, true), ' '
		}
		out = append(appendLine(out, variation, column+len(line.Moves), separator), ')')
	}
	return out
}

// appendMove numbers each of Black's moves, and White's only if asked to.
func appendMove(out []byte, move game.Move, column int, isNumbered bool) []byte {
	if column%2 == 0 {
		out = append(strconv.AppendInt(out, int64(column/2+1), 10), ". "...)
	} else if isNumbered {
		out = append(strconv.AppendInt(out, int64(column/2+1), 10), "... "...)
	}
	if move == game.Pass {
		move = "--"
	}
	return append(out, move...)
}

func appendDetails(out []byte, written record.Record, start game.Position) []byte {
	out = appendTag(out, "BlackElo", written.Rating(1))
	out = appendTag(out, "WhiteElo", written.Rating(2))
	if written.HasTime() {
		out = appendTag(out, "UTCDate", written.DayIn(time.UTC, "."))
		out = appendTag(out, "UTCTime", written.Date.UTC().Format(time.TimeOnly))
	}
	if control := written.Clock; control.Increment > 0 {
		out = appendTag(out, "TimeControl", draft.Seconds(control.Total)+"+"+draft.Seconds(control.Increment))
	} else if !control.IsZero() {
		out = appendTag(out, "TimeControl", draft.Seconds(control.Total))
	}
	for _, termination := range terminations {
		if termination.reason == written.Reason {
			out = appendTag(out, "Termination", termination.text)
			break
		}
	}
	if written.Game != draft.Othello().Spec() {
		out = appendTag(out, "Variant", written.Game)
	}
	if written.Start != start.Rules().Start(nil).String() {
		out = appendTag(appendTag(out, "SetUp", "1"), "FEN", start.String())
	}
	return out
}

func appendTag(out []byte, name, value string) []byte {
	if value == "" {
		return out
	}
	return fmt.Appendf(out, "[%s \"%s\"]\n", name, escaper.Replace(words.Plain(value)))
}

func resultText(written record.Record) string {
	if black, white, isScored := draft.FullScore(written); isScored {
		return fmt.Sprintf("%d-%d", black, white)
	}
	if !written.Over {
		return "*"
	}
	return [...]string{"1/2-1/2", "1-0", "0-1"}[written.Winner]
}

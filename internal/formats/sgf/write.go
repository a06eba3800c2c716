package sgf

import (
	"strconv"
	"strings"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/base/notation"
	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/formats/draft"
	"github.com/parlor-games/parlor/internal/formats/record"
	"github.com/parlor-games/parlor/internal/formats/tree"
)

const movesPerLine = 12

var escaper = strings.NewReplacer(`\`, `\\`, "]", `\]`)

func escape(text string) string { return escaper.Replace(words.Plain(text)) }

// Append adds a game of Reversi or a game in a row to out.
func Append(out []byte, written record.Record) ([]byte, error) {
	start, err := draft.StartFor("sgf", written)
	if err != nil {
		return out, err
	}
	out = tree.Append(append(out, "(;FF[4]CA[UTF-8]"...), "GM", numberOf(start.Rules()))
	out = appendRules(out, start)
	out = tree.Append(out, "PB", escape(written.Name(1)))
	out = tree.Append(out, "PW", escape(written.Name(2)))
	out = tree.Append(out, "BR", escape(written.Rating(1)))
	out = tree.Append(out, "WR", escape(written.Rating(2)))
	out = tree.Append(out, "EV", escape(written.Event))
	out = tree.Append(out, "RO", escape(written.Round))
	out = tree.Append(out, "PC", escape(written.Site))
	out = tree.Append(out, "DT", draft.Day(written, "-"))
	if written.HasTime() {
		out = tree.Append(out, timeProperty, written.Date.Format("15:04:05Z07:00"))
	}
	if !written.Clock.IsZero() {
		out = tree.Append(out, "TM", draft.Seconds(written.Clock.Total))
	}
	if written.Clock.Increment > 0 {
		out = tree.Append(out, "OT", draft.Seconds(written.Clock.Increment)+" fischer")
	}
	out = tree.Append(out, "RE", resultText(written))
	return appendMoves(appendNote(appendSetUp(out, start), written, 0), written, start), nil
}

func appendRules(out []byte, start game.Position) []byte {
	rules, board := start.Rules(), start.Rules().Board()
	size := strconv.Itoa(board.Columns)
	if board.Rows != board.Columns {
		size += ":" + strconv.Itoa(board.Rows)
	}
	out = tree.Append(out, "SZ", size)
	var needsName bool
	if rule := draft.RuleOf(rules); rule != "" {
		out, needsName = tree.Append(out, "RU", draft.RuleName(rule)), !draft.IsPlainRow(rules)
	} else {
		needsName = draft.NeedsName(start)
	}
	if needsName {
		out = tree.Append(out, tree.SpecProperty, rules.Spec())
	}
	return out
}

// appendSetUp lists every piece, as programs differ in what they assume at the start.
func appendSetUp(out []byte, start game.Position) []byte {
	cells, standard, columns := start.Cells(), start.Rules().Start(nil).Cells(), start.Rules().Board().Columns
	for piece, name := range []string{"AE", "AB", "AW"} {
		for cell := range cells {
			if int(cells[cell]) == piece && (cells[cell] != game.Empty || standard[cell] != game.Empty) {
				out, name = appendPoint(append(out, name...), start.Rules(), cell%columns, cell/columns), ""
			}
		}
	}
	return tree.Append(out, "PL", tree.Colour(start.Turn()))
}

func appendMoves(out []byte, written record.Record, start game.Position) []byte {
	seat := start.Turn()
	for ply, move := range written.Moves {
		if ply%movesPerLine == 0 {
			out = append(out, '\n')
		}
		out, seat = appendMove(append(out, ';'), start.Rules(), seat, move), seat.Next(2)
		out = appendNote(out, written, ply+1)
	}
	return append(out, ")\n"...)
}

func appendMove(out []byte, rules game.Rules, seat game.Seat, move game.Move) []byte {
	if column, row, isPoint := notation.GridPoint(move); isPoint {
		return appendPoint(append(out, tree.Colour(seat)...), rules, column, row)
	}
	return tree.Append(out, passProperty, tree.Colour(seat))
}

// appendPoint writes Reversi's squares as "f5", the only form that Edax reads.
func appendPoint(out []byte, rules game.Rules, column, row int) []byte {
	if numberOf(rules) == reversiNumber {
		return append(out, '[', 'a'+byte(column), '1'+byte(row), ']')
	}
	return append(out, '[', 'a'+byte(column), 'a'+byte(row), ']')
}

func resultText(written record.Record) string {
	switch black, white, isScored := draft.FullScore(written); {
	case !written.Over:
		return ""
	case written.Winner == game.NoSeat:
		return "0"
	case isScored:
		return tree.Colour(written.Winner) + "+" + strconv.Itoa(max(black-white, white-black))
	}
	return tree.Colour(written.Winner) + "+" + endings[written.Reason]
}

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
	isReversi, name := numberOf(start.Rules()) == reversiNumber, offeredProperty
	for _, move := range written.Offered {
		column, row, _ := notation.GridPoint(move)
		out, name = appendPoint(append(out, name...), isReversi, column, row), ""
	}
	out = appendNote(appendSetUp(out, start, isReversi), written.MainLine().NoteAt(0), "")
	return append(lineWriter{isReversi, written.Times}.appendLine(out, written.MainLine(), start.Turn()), ")\n"...), nil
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
func appendSetUp(out []byte, start game.Position, isReversi bool) []byte {
	cells, standard, columns := start.Cells(), start.Rules().Start(nil).Cells(), start.Rules().Board().Columns
	for piece, name := range []string{"AE", "AB", "AW"} {
		for cell := range cells {
			if int(cells[cell]) == piece && (cells[cell] != game.Empty || standard[cell] != game.Empty) {
				out, name = appendPoint(append(out, name...), isReversi, cell%columns, cell/columns), ""
			}
		}
	}
	return tree.Append(out, "PL", tree.Colour(start.Turn()))
}

// lineWriter writes a line of moves with its variations.
type lineWriter struct {
	isReversi bool
	// times are those of the main line.
	times []int64
}

// appendLine opens a parenthesis at each fork. The variations follow the end of the line, the latest fork first.
func (w lineWriter) appendLine(out []byte, line record.Variation, opener game.Seat) []byte {
	seatAt := func(ply int) game.Seat { return (opener-1+game.Seat(ply))%2 + 1 }
	next := 0
	for ply := 0; ply <= len(line.Moves); ply++ {
		if ply < len(line.Moves) && ply%movesPerLine == 0 && out[len(out)-1] != '(' {
			out = append(out, '\n')
		}
		first := next
		for next < len(line.Variations) && line.Variations[next].Ply == ply {
			next++
		}
		if next > first {
			out = append(out, '(')
		}
		if ply < len(line.Moves) {
			out = w.appendNode(out, line, ply, seatAt(ply))
		} else if next > first {
			// An empty node ends the game, so that what could have followed stays a variation.
			out = append(out, ';')
		}
	}
	for end := next; end > 0; end = next {
		ply := line.Variations[end-1].Ply
		for next > 0 && line.Variations[next-1].Ply == ply {
			next--
		}
		out = append(out, ')')
		for _, variation := range line.Variations[next:end] {
			out = append(lineWriter{isReversi: w.isReversi}.appendLine(append(out, "\n("...), variation, seatAt(ply)), ')')
		}
	}
	return out
}

func (w lineWriter) appendNode(out []byte, line record.Variation, ply int, seat game.Seat) []byte {
	out = appendMove(append(out, ';'), w.isReversi, seat, line.Moves[ply])
	took := ""
	if ply < len(w.times) {
		took = strconv.FormatInt(w.times[ply], 10) + "ms"
	}
	return appendNote(out, line.NoteAt(ply+1), took)
}

func appendMove(out []byte, isReversi bool, seat game.Seat, move game.Move) []byte {
	if column, row, isPoint := notation.GridPoint(move); isPoint {
		return appendPoint(append(out, tree.Colour(seat)...), isReversi, column, row)
	}
	if !isReversi {
		return append(append(out, tree.Colour(seat)...), "[]"...)
	}
	return tree.Append(out, passProperty, tree.Colour(seat))
}

// appendPoint writes Reversi's squares as "f5", the only form that Edax reads.
func appendPoint(out []byte, isReversi bool, column, row int) []byte {
	if isReversi {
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

package ggf

import (
	"fmt"
	"strings"
	"time"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/core/clock"
	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/formats/draft"
	"github.com/parlor-games/parlor/internal/formats/record"
	"github.com/parlor-games/parlor/internal/formats/tree"
)

var endings = map[record.Reason]string{record.ByResignation: "r", record.ByTime: "t"}

// GGF has no escapes: other programs end a value at its first bracket, and a
// game at its first ";)". Percent codes keep a name inside its value for them.
var (
	escaper   = strings.NewReplacer("%", "%25", ";", "%3B", "[", "%5B", `\`, "%5C", "]", "%5D")
	unescaper = strings.NewReplacer("%25", "%", "%3B", ";", "%5B", "[", "%5C", `\`, "%5D", "]")
)

func escape(text string) string { return escaper.Replace(words.Plain(text)) }

// Append adds a game of Reversi to out, as one line.
func Append(out []byte, written record.Record) ([]byte, error) {
	start, err := draft.StartFor("ggf", written)
	if err != nil {
		return out, err
	}
	out = append(out, "(;GM[Othello]"...)
	if draft.NeedsName(start) {
		out = tree.Append(out, tree.SpecProperty, written.Game)
	}
	out = tree.Append(out, "PC", escape(written.Event))
	out = tree.Append(out, "DT", dateText(written))
	out = tree.Append(out, "PB", escape(written.Name(1)))
	out = tree.Append(out, "PW", escape(written.Name(2)))
	out = tree.Append(out, "RB", escape(written.Rating(1)))
	out = tree.Append(out, "RW", escape(written.Rating(2)))
	out = tree.Append(out, "TI", clockText(written.Clock))
	out = tree.Append(out, "TY", "8")
	out = tree.Append(out, "RE", resultText(written))
	out = tree.Append(out, "BO", "8 "+strings.ReplaceAll(strings.ReplaceAll(start.String(), "/", " "), "X", "*"))
	seat := start.Turn()
	for ply, move := range written.Moves {
		text := string(move)
		if move == game.Pass {
			text = "PA"
		}
		if ply < len(written.Times) {
			text += "//" + draft.Seconds(time.Duration(written.Times[ply])*time.Millisecond)
		}
		out, seat = tree.Append(out, tree.Colour(seat), text), seat.Next(2)
	}
	return append(out, ";)\n"...), nil
}

func dateText(written record.Record) string {
	if !written.HasTime() {
		return draft.Day(written, ".")
	}
	return strings.Replace(written.Date.Format("2006.01.02_15:04:05Z0700"), "Z", ".UTC", 1)
}

func clockText(control clock.Control) string {
	minutes := func(duration time.Duration) string {
		seconds := draft.Seconds(duration % time.Minute)
		if duration%time.Minute < 10*time.Second {
			seconds = "0" + seconds
		}
		return fmt.Sprintf("%02d:%s", duration/time.Minute, seconds)
	}
	switch {
	case control.IsZero():
		return ""
	case control.Increment == 0:
		return minutes(control.Total)
	}
	return minutes(control.Total) + "/" + minutes(control.Increment)
}

// resultText gives a win without a score the margin 1, which no score has,
// and a win by resignation or on time all the discs, as the server does.
func resultText(written record.Record) string {
	sign := [...]int{0, +1, -1}[written.Winner]
	if black, white, known := draft.FullScore(written); known {
		return fmt.Sprintf("%+d.000", black-white)
	}
	if letter, hasLetter := endings[written.Reason]; hasLetter {
		return fmt.Sprintf("%+d.000:%s", 64*sign, letter)
	}
	if written.Over {
		return fmt.Sprintf("%+d.000", sign)
	}
	return "?"
}

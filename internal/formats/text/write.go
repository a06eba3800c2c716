package text

import (
	"fmt"
	"time"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/formats/draft"
	"github.com/parlor-games/parlor/internal/formats/record"
	"github.com/parlor-games/parlor/internal/formats/scan"
)

const movesPerLine = 20

// Append adds a transcript of any game to out.
func Append(out []byte, written record.Record) ([]byte, error) {
	start, err := written.StartPosition()
	if err != nil {
		return out, err
	}
	board := start.Rules().Board()
	out = appendField(out, "Game", written.Game)
	out = appendField(out, "Start", written.Start)
	for index := range start.Rules().Seats() {
		out = appendField(out, board.Letters[index:index+1], written.Name(game.Seat(index+1)))
	}
	out = appendField(out, "Event", written.Event)
	out = appendField(out, "Round", written.Round)
	out = appendField(out, "Site", written.Site)
	if written.HasTime() {
		out = appendField(out, "Date", written.Date.Format(time.RFC3339Nano))
	} else {
		out = appendField(out, "Date", written.Day("-"))
	}
	out = append(appendField(out, "Clock", written.Clock.String()), "Moves:"...)
	for ply, move := range written.Moves {
		if ply > 0 && ply%movesPerLine == 0 {
			out = append(out, "\n      "...)
		}
		out = append(append(out, ' '), move...)
	}
	return append(appendField(append(out, '\n'), "Result", draft.Ending(written, board)), '\n'), nil
}

func appendField(out []byte, key, value string) []byte {
	if value == "" {
		return out
	}
	return fmt.Appendf(out, "%s: %s\n", key, scan.Quote(value, false))
}

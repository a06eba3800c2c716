package draft

import (
	"fmt"
	"slices"
	"strings"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/formats/record"
)

// Ending writes a result in Parlor's own words, which are part of the file
// formats and never translated: "X wins, 34-30", "O wins, resignation",
// "B loses, time", "draw" or "unfinished".
func Ending(written record.Record, board game.Board) string {
	text := "draw"
	switch {
	case !written.Over:
		return "unfinished"
	case written.Winner != game.NoSeat:
		text = board.Letters[written.Winner-1:written.Winner] + " wins"
	case written.Loser != game.NoSeat:
		text = board.Letters[written.Loser-1:written.Loser] + " loses"
	}
	if written.Loser != game.NoSeat || slices.Contains(record.Settlements, written.Reason) {
		text += ", " + string(written.Reason)
	}
	if len(written.Score) == 2 {
		text += fmt.Sprintf(", %d-%d", written.Score[0], written.Score[1])
	}
	return text
}

// ParseEnding reads what [Ending] writes, or a score as [ParseScore] does.
func ParseEnding(text string, rules game.Rules) (Result, error) {
	if result, isScore := ParseScore(text); isScore && rules.Seats() == 2 {
		return result, nil
	}
	result := Result{Over: true}
	for part := range strings.SplitSeq(strings.ToLower(text), ",") {
		part = strings.Join(strings.Fields(part), " ")
		side, verb, _ := strings.Cut(part, " ")
		seat := SeatOf(side, rules)
		score, isScore := ParseScore(part)
		switch reason := record.Reason(part); {
		case part == "unfinished":
			return Result{}, nil
		case part == "draw":
		case verb == "wins" && seat != game.NoSeat:
			result.Winner = seat
		case verb == "loses" && seat != game.NoSeat:
			if result.Loser = seat; rules.Seats() == 2 {
				result.Winner = seat.Next(2)
			}
		case slices.Contains(record.Settlements, reason) || slices.Contains(record.Concessions, reason):
			result.Reason = reason
		case isScore:
			result.Score = score.Score
		default:
			return Result{}, words.Refusal("files.text.result", "Text", words.Excerpt(text))
		}
	}
	return result, nil
}

// SeatOf is the seat with that letter, in either case, or [game.NoSeat].
func SeatOf(letter string, rules game.Rules) game.Seat {
	if len(letter) != 1 {
		return game.NoSeat
	}
	return game.Seat(strings.Index(rules.Board().Letters[:rules.Seats()], strings.ToUpper(letter)) + 1)
}

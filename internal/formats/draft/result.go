package draft

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/formats/record"
)

// Result is how a file says that a game ended. The zero Result says nothing.
type Result struct {
	Over          bool
	Winner, Loser game.Seat
	Reason        record.Reason
	Score         []int
	// Unread is a result that the file states in words that are not understood.
	Unread string
}

// Apply gives the result to a game whose moves stop early.
func (r Result) Apply(early *record.Record, rules game.Rules) {
	early.Settle(game.Outcome{})
	if !r.Over {
		return
	}
	early.Over, early.Winner = true, r.Winner
	if isCounted(rules) && len(r.Score) == 2 && ByScore(r.Score[0], r.Score[1]).Score != nil {
		early.Score = r.Score
	}
	loser := r.Loser
	if rules.Seats() == 2 && r.Winner != game.NoSeat {
		loser = r.Winner.Next(2)
	}
	if loser != game.NoSeat && slices.Contains(record.Concessions, r.Reason) {
		early.Concede(loser, r.Reason)
	} else if loser == game.NoSeat && slices.Contains(record.Settlements, r.Reason) {
		early.Reason = r.Reason
	}
}

// Win is a game won by a seat, or drawn for [game.NoSeat].
func Win(winner game.Seat, reason record.Reason) Result {
	return Result{Over: true, Winner: winner, Reason: reason}
}

// discs is the number of cells in Reversi, which a stated score shares out.
const discs = 64

// ByScore is a game of Reversi that ended with these discs for Black and White.
// A score that cannot be one still tells the winner.
func ByScore(black, white int) Result {
	result := Result{Over: true}
	switch {
	case black > white:
		result.Winner = 1
	case white > black:
		result.Winner = 2
	}
	if min(black, white) >= 0 && max(black, white) <= discs && black+white <= discs {
		result.Score = []int{black, white}
	}
	return result
}

// ByMargin is a game of Reversi that Black ended so many discs ahead. Only an
// even margin tells the score.
func ByMargin(margin float64) Result {
	if half := margin / 2; math.Abs(margin) <= discs && half == math.Trunc(half) {
		return ByScore(discs/2+int(half), discs/2-int(half))
	}
	if margin > 0 {
		return Win(1, "")
	}
	return Win(2, "")
}

// FullScore is a Reversi score as files give it, with the empty cells counted
// for the winner. It is unknown where the discs did not decide the game.
func FullScore(finished record.Record) (black, white int, known bool) {
	if len(finished.Score) != 2 || finished.Loser != game.NoSeat || ByScore(finished.Score[0], finished.Score[1]).Winner != finished.Winner {
		return 0, 0, false
	}
	switch finished.Winner {
	case 1:
		return discs - finished.Score[1], finished.Score[1], true
	case 2:
		return finished.Score[0], discs - finished.Score[0], true
	}
	return discs / 2, discs / 2, true
}

// ParseScore reads "34-30", "1-0", "0-1" or "1/2-1/2", with Black first, and
// "*" for a game that goes on.
func ParseScore(text string) (result Result, ok bool) {
	// Word processors lengthen the dash.
	text = strings.ReplaceAll(strings.ReplaceAll(text, "–", "-"), "—", "-")
	switch strings.ReplaceAll(text, " ", "") {
	case "*":
		return Result{}, true
	case "1-0":
		return Win(1, ""), true
	case "0-1":
		return Win(2, ""), true
	case "1/2-1/2", "1/2", "½-½", "0.5-0.5":
		return Win(game.NoSeat, ""), true
	}
	first, second, isPair := strings.Cut(text, "-")
	if !isPair {
		return Result{}, false
	}
	black, blackErr := strconv.ParseUint(strings.TrimSpace(first), 10, 8)
	white, whiteErr := strconv.ParseUint(strings.TrimSpace(second), 10, 8)
	if blackErr != nil || whiteErr != nil {
		return Result{}, false
	}
	// Nobody ends without a disc on a board with none: "0-0" stands for no result.
	if black+white == 0 {
		return Result{}, true
	}
	return ByScore(int(black), int(white)), true
}

// isCounted reports whether a game is won by counting pieces.
func isCounted(rules game.Rules) bool { return len(rules.Start(nil).Outcome().Counts) > 0 }

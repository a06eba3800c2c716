package draft

import (
	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/record"
)

// Result is how a file says that a game ended. The zero Result says nothing.
type Result struct {
	Over          bool
	Winner, Loser game.Seat
	Reason        record.Reason
	Score         []int
}

// ResultOf is the result that a record states.
func ResultOf(stated record.Record) Result {
	return Result{Over: stated.Over, Winner: stated.Winner, Loser: stated.Loser, Reason: stated.Reason, Score: stated.Score}
}

// apply gives the result to a game whose moves stop early.
func (r Result) apply(early *record.Record) {
	early.Settle(game.Outcome{})
	if !r.Over {
		return
	}
	early.Over, early.Winner, early.Score = true, r.Winner, r.Score
	loser := r.Loser
	if len(early.Players) == 2 && r.Winner != game.NoSeat {
		loser = r.Winner.Next(2)
	}
	if loser != game.NoSeat && r.Reason != "" && r.Reason != record.ByRules {
		early.Concede(loser, r.Reason)
	}
}

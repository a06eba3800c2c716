package tournament

import (
	"context"
	"encoding/json"
	"iter"
	"time"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/formats/protocol/outside"
	"github.com/parlor-games/parlor/internal/formats/record"
)

// Unplayed is the reason of a game in which two players or more failed to start. It gives no points.
const Unplayed record.Reason = "unplayed"

// Result is how a game ended.
type Result struct {
	Winner game.Seat     `json:"winner"`
	Loser  game.Seat     `json:"loser,omitempty"`
	Reason record.Reason `json:"reason"`
	Plies  int           `json:"plies"`
	// Swapped tells that the opening gave each player the other's seat. All seats here are the final ones.
	Swapped bool `json:"swapped,omitempty"`
	// CPU holds each seat's processor time, in seconds.
	CPU     []float64 `json:"cpu_seconds"`
	Forfeit *Forfeit  `json:"forfeit,omitempty"`
	// Failures holds, for an unplayed game, why each seat could not start, or nil.
	Failures []*Forfeit `json:"failures,omitempty"`
}

// Forfeit is what the loser of a game did wrong.
type Forfeit struct {
	Kind outside.Kind `json:"fault"`
	// Detail is a sentence in the language of the machine that played the game.
	Detail string `json:"detail"`
	outside.Evidence
}

// Played is a finished game.
type Played struct {
	Number int
	Result
	// ID and Record are those of the library's game, and zero if that was unplayed or has been deleted.
	ID     int64
	Record record.Record
	// Opening counts from 1, and Players holds each seat's index among the
	// tournament's players. Both are set once the game is counted.
	Opening int
	Players []int
	// Earlier marks a result that was stored before this run began.
	Earlier     bool
	fingerprint fingerprint
}

// storedResult is the JSON that the store keeps beside a game's record.
type storedResult struct {
	Result
	Fingerprint fingerprint `json:"fingerprint,omitzero"`
}

// Faults yields each player who forfeited a counted game or failed to start it, with the evidence.
func (p Played) Faults() iter.Seq2[int, *Forfeit] {
	return func(yield func(int, *Forfeit) bool) {
		for index, player := range p.Players {
			if fault := p.FaultOf(game.Seat(index + 1)); fault != nil && !yield(player, fault) {
				return
			}
		}
	}
}

// FaultOf is why a seat forfeited or failed to start, or nil.
func (r Result) FaultOf(seat game.Seat) *Forfeit {
	switch {
	case seat == r.Loser:
		return r.Forfeit
	case int(seat) <= len(r.Failures):
		return r.Failures[seat-1]
	}
	return nil
}

// standing ranks a seat in this game: the higher did better.
func (r Result) standing(seat game.Seat) int {
	switch seat {
	case r.Winner:
		return 1
	case r.Loser:
		return -1
	}
	return 0
}

func seconds(spent time.Duration) float64 { return float64(spent.Microseconds()) / 1e6 }

// Save stores a game, even if the context has just ended. If that number has a
// result already, the earlier one stands, and is given back.
func Save(ctx context.Context, db Store, tournament record.TournamentKey, played Played) (Played, error) {
	const timeout = time.Minute
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), timeout)
	defer cancel()
	result, err := json.Marshal(storedResult{played.Result, fingerprintOf(played.Record, played.Record.Given)})
	if err != nil {
		return Played{}, err
	}
	if played.Reason == Unplayed {
		played.Record = record.Record{}
	}
	stands, err := db.SaveTournamentGame(ctx, tournament, record.TournamentGame{Number: played.Number, Result: result, Record: played.Record})
	if err != nil {
		return Played{}, err
	}
	return playedOf(stands)
}

func playedOf(stored record.TournamentGame) (Played, error) {
	var result storedResult
	err := json.Unmarshal(stored.Result, &result)
	return Played{Number: stored.Number, Result: result.Result, ID: stored.ID, Record: stored.Record, fingerprint: result.Fingerprint}, err
}

package tournament

import (
	"fmt"
	"hash/fnv"
	"io"
	"math"
	"slices"

	"github.com/parlor-games/parlor/internal/compete/rating"
	"github.com/parlor-games/parlor/internal/formats/record"
	"github.com/parlor-games/parlor/internal/games"
)

// fingerprint holds hashes of a game's opening and of the whole game, which
// are the same for a turned or mirrored copy. It is stored with the result,
// since the game may be deleted from the library.
type fingerprint struct {
	Opening uint64 `json:"opening"`
	Game    uint64 `json:"game"`
}

// fingerprintOf is zero for a record that cannot be replayed.
func fingerprintOf(rec record.Record, given int) (hashes fingerprint) {
	positions, err := rec.Replay()
	if err != nil || given >= len(positions) {
		return hashes
	}
	hash := fnv.New64a()
	for ply, position := range positions[given:] {
		if _, _ = io.WriteString(hash, games.Canonical(position).String()); ply == 0 {
			hashes.Opening = hash.Sum64()
		}
	}
	_, _ = fmt.Fprint(hash, rec.Winner, rec.Loser)
	hashes.Game = hash.Sum64()
	return hashes
}

// outcome is the score of one round of one pairing: the games from one opening, in each seating.
type outcome struct {
	pairing, games int
	// halves holds the half-points that the first of each duel took.
	halves [len(duels)]int
}

// duels are the ways to pick two members of a pairing. A pairing of two has only the first.
var duels = [...][2]int{{0, 1}, {0, 2}, {1, 2}}

func duelsOf(pairing []int) [][2]int { return duels[:len(pairing)*(len(pairing)-1)/2] }

// round is an outcome, with its opening's hash and the number of its games that were no repeats.
type round struct {
	outcome
	opening  uint64
	distinct int
}

// evidence weighs the rounds for ratings and tests, so that a repeated game
// adds nothing. The rounds from one opening together weigh as much as their
// distinct games. Dropping the repeats instead would favour the rare results
// of players who vary their moves.
type evidence struct {
	seen     map[seatedGame]bool
	openings map[pairedOpening]history
	weights  map[outcome]float64
}

type seatedGame struct {
	pairing, turn int
	hash          uint64
}

type pairedOpening struct {
	pairing int
	hash    uint64
}

// history is what one pairing has played from one opening.
type history struct {
	games, distinct int
	outcomes        []counted
}

type counted struct {
	outcome
	count int
}

func newEvidence() evidence {
	return evidence{map[seatedGame]bool{}, map[pairedOpening]history{}, map[outcome]float64{}}
}

// see notes a game, and reports whether it is new for these players in these seats.
func (e evidence) see(at slot, hashes fingerprint) bool {
	key := seatedGame{at.pairing, at.turn, hashes.Game}
	repeated := e.seen[key]
	e.seen[key] = true
	return !repeated
}

// add takes in a finished round, which changes the weight of its opening's earlier rounds.
func (e evidence) add(finished round) {
	key := pairedOpening{finished.pairing, finished.opening}
	past := e.openings[key]
	e.weigh(past, -1)
	past.games, past.distinct = past.games+finished.games, past.distinct+finished.distinct
	index := slices.IndexFunc(past.outcomes, func(known counted) bool { return known.outcome == finished.outcome })
	if index < 0 {
		index, past.outcomes = len(past.outcomes), append(past.outcomes, counted{outcome: finished.outcome})
	}
	past.outcomes[index].count++
	e.weigh(past, +1)
	e.openings[key] = past
}

func (e evidence) weigh(past history, sign float64) {
	for _, known := range past.outcomes {
		e.weights[known.outcome] += sign * float64(known.count*past.distinct) / float64(past.games)
	}
}

// pairs gives the first player's whole pairs of games, in a tournament of two.
func (e evidence) pairs(pairing int) (pairs rating.Pentanomial) {
	for halves := range pairs {
		pairs[halves] = int(math.Round(e.weights[outcome{pairing: pairing, games: 2, halves: [len(duels)]int{halves}}]))
	}
	return pairs
}

func (o outcome) sample(pairing []int, weight float64) rating.Sample {
	sample := rating.Sample{Count: weight}
	for index, duel := range duelsOf(pairing) {
		sample.Bouts = append(sample.Bouts, rating.Bout{
			First: pairing[duel[0]], Second: pairing[duel[1]], Games: float64(o.games), Points: float64(o.halves[index]) / 2,
		})
	}
	return sample
}

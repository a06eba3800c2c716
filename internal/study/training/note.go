// Package training keeps what the reviews of a person's own games have found,
// and makes of that their progress and a set of puzzles.
package training

import (
	"encoding/json"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/core/engine"
	"github.com/parlor-games/parlor/internal/engines"
	"github.com/parlor-games/parlor/internal/formats/archive"
	"github.com/parlor-games/parlor/internal/study/review"
)

// Phases is the number of a game's phases: the opening, the middle game and the ending.
const Phases = 3

// Note is what is stored of one review. It names no player, since the game's record may have to forget one.
type Note struct {
	// Fingerprint is that of the moves that were reviewed. A game can go on after its review.
	Fingerprint int64 `json:"fingerprint"`
	Hurried     bool  `json:"hurried,omitempty"`
	// Seats holds every seat's play, so that the person can say later which was theirs.
	Seats []Play `json:"seats"`
	// Proved tells that the proving of puzzles was not interrupted.
	Proved bool `json:"proved,omitempty"`
	// Side is the seat that the person says they had, or 0 for none. It is nil until they say.
	Side *int `json:"side,omitempty"`
}

// Edit is a stored note after a change. No text stands for an empty note.
func Edit(text []byte, change func(*Note) error) ([]byte, error) {
	var note Note
	if len(text) > 0 {
		if err := json.Unmarshal(text, &note); err != nil {
			return nil, err
		}
	}
	if err := change(&note); err != nil {
		return nil, err
	}
	return json.Marshal(note)
}

// Play is how one seat played one game.
type Play struct {
	Phases   [Phases]Tally       `json:"phases"`
	Kinds    map[review.Kind]int `json:"kinds,omitempty"`
	Mistakes []Mistake           `json:"mistakes,omitempty"`
}

// Tally is a sum, and the number of things that it is over.
type Tally struct {
	Sum   float64 `json:"sum"`
	Count int     `json:"count"`
}

func (t Tally) plus(other Tally) Tally { return Tally{t.Sum + other.Sum, t.Count + other.Count} }

// PhaseLength is the number of moves in the opening, and in the middle game.
func PhaseLength(rules game.Rules) int { return max(engines.Of(rules).UsualLength(rules)/Phases, 1) }

// update takes in a review. Of the same moves, the puzzles stay, and so does a more thorough review.
func (n *Note) update(reviewed review.Review) {
	fingerprint, plays := archive.Fingerprint(reviewed.Record), playsOf(reviewed)
	switch {
	case n.Fingerprint != fingerprint:
		*n = Note{Fingerprint: fingerprint, Side: n.Side}
	case reviewed.Hurried && (!n.Hurried || judged(plays) < judged(n.Seats)):
		return
	}
	for index, before := range n.Seats {
		plays[index].Mistakes = before.Mistakes
	}
	n.Seats, n.Hurried = plays, reviewed.Hurried
}

func judged(plays []Play) (moves int) {
	for _, play := range plays {
		for _, phase := range play.Phases {
			moves += phase.Count
		}
	}
	return moves
}

func playsOf(reviewed review.Review) []Play {
	start := reviewed.Positions[0]
	rules := start.Rules()
	// A game from a set position begins as many moves in as that has pieces added.
	before, length := max(engine.Empties(rules.Start(nil))-engine.Empties(start), 0), PhaseLength(rules)
	plays := make([]Play, rules.Seats())
	for index := range plays {
		plays[index].Kinds = map[review.Kind]int{}
	}
	for _, move := range reviewed.Moves {
		play := &plays[move.Seat-1]
		if cost, counts := move.Cost(); counts {
			phase := &play.Phases[min((before+move.Number-1)/length, Phases-1)]
			*phase = phase.plus(Tally{cost, 1})
		}
		if kind := reviewed.KindOf(move); kind != "" {
			play.Kinds[kind]++
		}
	}
	return plays
}

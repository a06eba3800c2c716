package session

import (
	"math/rand/v2"
	"slices"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/game/catalog"
	"github.com/parlor-games/parlor/internal/base/notation"
	"github.com/parlor-games/parlor/internal/formats/record"
	"github.com/parlor-games/parlor/internal/formats/view"
)

// Place names a position as a request does: the moves are played from
// Position, or from the game's start.
type Place struct {
	Game     string   `json:"game"`
	Position string   `json:"position,omitempty"`
	Moves    []string `json:"moves,omitempty"`
	// Seed fixes all that is left to chance.
	Seed *uint64 `json:"seed,omitempty"`
}

// Line is a start and the moves made from it.
type Line struct {
	// Positions holds the position before each move, and the one after the last.
	Positions []game.Position
	Moves     []game.Move
}

// Line plays the place's moves.
func (p Place) Line() (Line, error) {
	rules, err := catalog.Load(p.Game)
	if err != nil {
		return Line{}, err
	}
	var start game.Position
	if p.Position == "" {
		start = rules.Start(rand.New(rand.NewPCG(p.SeedOrRandom(), 0)))
	} else if start, err = rules.ParsePosition(p.Position); err != nil {
		return Line{}, err
	}
	line := Line{Positions: []game.Position{start}}
	for index, text := range p.Moves {
		if line, err = line.With(text); err != nil {
			return Line{}, &notation.ListError{Number: index + 1, Err: err}
		}
	}
	return line, nil
}

// SeedOrRandom is the seed, or a new one if none is given.
func (p Place) SeedOrRandom() uint64 {
	if p.Seed == nil {
		return rand.Uint64()
	}
	return *p.Seed
}

// Position is where the line leads.
func (l Line) Position() game.Position { return l.Positions[len(l.Moves)] }

// With is the line one move longer, or two if a forced pass comes first. The move may be in any notation.
func (l Line) With(text string) (Line, error) {
	position := l.Position()
	move, err := view.ParseTyped(position.Rules(), text)
	if err != nil {
		return l, err
	}
	next, played, err := notation.Advance(position, nil, move)
	if err != nil {
		return l, err
	}
	positions := slices.Clip(l.Positions)
	if len(played) > 1 {
		passed, _ := position.Play(game.Pass)
		positions = append(positions, passed)
	}
	return Line{Positions: append(positions, next), Moves: slices.Concat(l.Moves, played)}, nil
}

// Turns holds the seat that made each move.
func (l Line) Turns() []game.Seat {
	turns := make([]game.Seat, len(l.Moves))
	for ply := range turns {
		turns[ply] = l.Positions[ply].Turn()
	}
	return turns
}

// Record is the line as a game between nameless players.
func (l Line) Record() record.Record {
	rec := record.New(l.Positions[0], make([]record.Player, l.Position().Rules().Seats()))
	rec.Moves = append(rec.Moves, l.Moves...)
	rec.Settle(l.Position().Outcome())
	return rec
}

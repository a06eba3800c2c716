// Package swap2 is the opening that evens out a game in a row. The opener sets
// X, O and X. The other player takes a side, or adds O and X and leaves the
// choice to the opener. The stones are ordinary moves, so the choices are all
// that a record must add.
package swap2

import (
	"slices"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/game/mnk"
	"github.com/parlor-games/parlor/internal/core/words"
)

// The stones on the board at the first choice, and at the second.
const (
	FirstStones = 3
	AllStones   = 5
)

// Choice is what a player makes of the stones that the other has set.
type Choice string

// The choices.
const (
	Black Choice = "black"
	White Choice = "white"
	Add   Choice = "add"
)

// Stage is what the opening waits for.
type Stage string

// The stages. A game without Swap2 is Settled from its start.
const (
	Settled      Stage = ""
	Setting      Stage = "setting"
	FirstChoice  Stage = "first-choice"
	Adding       Stage = "adding"
	SecondChoice Stage = "second-choice"
)

// Choices are those that the stage offers: none where a stone is due.
func (s Stage) Choices() []Choice {
	switch s {
	case FirstChoice:
		return []Choice{Black, White, Add}
	case SecondChoice:
		return []Choice{Black, White}
	}
	return []Choice{}
}

// IsChoice reports whether a choice is due, and no stone.
func (s Stage) IsChoice() bool { return s == FirstChoice || s == SecondChoice }

// Opening is how far one game's Swap2 has come. It never changes, and nil
// stands for a game without Swap2.
type Opening struct {
	Choices []Chosen `json:"choices,omitempty"`
}

// Chosen is a choice that has been made.
type Chosen struct {
	Choice Choice `json:"choice"`
	// Time is the milliseconds that it took.
	Time int64 `json:"time,omitempty"`
}

// New is an opening that has not begun if one is wanted, and else nil.
func New(wanted bool) *Opening {
	if wanted {
		return &Opening{}
	}
	return nil
}

// Made lists the choices so far.
func (o *Opening) Made() []Chosen {
	if o == nil {
		return nil
	}
	return o.Choices
}

// With is the opening after one more choice.
func (o *Opening) With(chosen Chosen) *Opening {
	return &Opening{append(slices.Clip(o.Choices), chosen)}
}

// Before is the opening as it was before the choice with this index.
func (o *Opening) Before(index int) *Opening {
	return &Opening{append([]Chosen(nil), o.Choices[:index]...)}
}

// PlyOf is the number of stones at which the choice with this index is made.
func PlyOf(index int) int { return FirstStones + index*(AllStones-FirstStones) }

func (o *Opening) added() bool { return len(o.Made()) > 0 && o.Choices[0].Choice == Add }

// Stones is the number of first moves that belong to the opening, as far as that is decided.
func (o *Opening) Stones() int {
	switch {
	case o == nil:
		return 0
	case o.added():
		return AllStones
	}
	return FirstStones
}

// Stage is what is due after so many moves.
func (o *Opening) Stage(ply int) Stage {
	switch made := len(o.Made()); {
	case o == nil:
	case made == 0 && ply < FirstStones:
		return Setting
	case made == 0:
		return FirstChoice
	case made == 1 && o.added() && ply < AllStones:
		return Adding
	case made == 1 && o.added():
		return SecondChoice
	}
	return Settled
}

// Swapped reports whether the players have changed seats. The opener has seat 1 until then.
func (o *Opening) Swapped() bool {
	made := o.Made()
	return len(made) == 1 && made[0].Choice == Black || len(made) == 2 && made[1].Choice == White
}

// Reseat gives the present seat of the player who began in a seat, and the other way round.
func (o *Opening) Reseat(seat game.Seat) game.Seat {
	if o.Swapped() && seat != game.NoSeat {
		return seat.Next(2)
	}
	return seat
}

// ReseatAll is [Opening.Reseat] for each of some seats.
func (o *Opening) ReseatAll(seats []game.Seat) []game.Seat {
	reseated := make([]game.Seat, len(seats))
	for index, seat := range seats {
		reseated[index] = o.Reseat(seat)
	}
	return reseated
}

// Reseated is [Opening.Reseat] for a list with an item for each seat.
func Reseated[Each any](opening *Opening, items []Each) []Each {
	if opening.Swapped() && len(items) == 2 {
		return []Each{items[1], items[0]}
	}
	return items
}

// Mover is the present seat of the player who makes the move that follows so
// many, where turn is that move's colour.
func (o *Opening) Mover(ply int, turn game.Seat) game.Seat {
	switch {
	case ply >= o.Stones():
		return turn
	case ply < FirstStones:
		return o.Reseat(1)
	}
	return o.Reseat(2)
}

// Chooser is the present seat of the player who makes the choice with this index.
func (o *Opening) Chooser(index int) game.Seat { return o.Reseat(game.Seat(2 - index)) }

// Actor is the seat that the game waits for after so many moves, where turn is the side to move.
func (o *Opening) Actor(ply int, turn game.Seat) game.Seat {
	if o.Stage(ply).IsChoice() {
		return o.Chooser(len(o.Choices))
	}
	return o.Mover(ply, turn)
}

// Check refuses an opening that cannot belong to a game of so many moves from this start.
func (o *Opening) Check(start game.Position, plies int) error {
	if o == nil {
		return nil
	}
	if err := CheckStart(start, 0); err != nil {
		return err
	}
	for index, chosen := range o.Choices {
		if ply := PlyOf(index); plies < ply || !slices.Contains(o.Before(index).Stage(ply).Choices(), chosen.Choice) {
			return errUnsound
		}
	}
	if o.Stage(plies).IsChoice() && plies > o.Stones() {
		return errUnsound
	}
	return nil
}

var errUnsound = words.Refusal("swap2.refused.record")

// CheckRules refuses a game that is not played in a row, or that the opening's stones could end.
func CheckRules(rules game.Rules) error {
	const minLine = (AllStones+1)/2 + 1
	if inRow, ok := rules.(*mnk.Rules); !ok || inRow.K() < minLine {
		return words.Refusal("swap2.refused.game", "Game", rules.Spec(), "Least", minLine)
	}
	return nil
}

// CheckStart is [CheckRules] for a game that is to begin so many moves after a position.
func CheckStart(start game.Position, moves int) error {
	if err := CheckRules(start.Rules()); err != nil {
		return err
	}
	if moves > 0 || start.Turn() != 1 || slices.Max(start.Cells()) != game.Empty {
		return words.Refusal("swap2.refused.position")
	}
	return nil
}

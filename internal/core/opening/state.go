package opening

import (
	"slices"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/core/words"
)

// State is how far one game's opening has come. It never changes, and its zero
// value stands for a game without an opening rule.
type State struct {
	Rule    Rule
	Choices []Chosen
}

// With is the opening after one more choice.
func (s State) With(chosen Chosen) State {
	return State{s.Rule, append(slices.Clip(s.Choices), chosen)}
}

// Before is the opening as it was before the choice with this index.
func (s State) Before(index int) State {
	return State{s.Rule, append([]Chosen(nil), s.Choices[:index]...)}
}

func (s State) stages() []Stage {
	if s.Rule == nil {
		return nil
	}
	return s.Rule.Stages(s.Choices)
}

// choice is the stage of the choice with this index, or the zero one if there is none.
func (s State) choice(index int) Stage {
	for _, stage := range s.stages() {
		if !stage.IsChoice() {
			continue
		}
		if index--; index < 0 {
			return stage
		}
	}
	return Stage{}
}

// setting is the stage that sets the stone after so many, or the zero one if that is an ordinary move.
func (s State) setting(ply int) Stage {
	for _, stage := range s.stages() {
		if ply < stage.Until {
			return stage
		}
	}
	return Stage{}
}

// Stage is what is due after so many moves.
func (s State) Stage(ply int) Stage {
	stage := s.setting(ply)
	if stage.Settled() {
		stage = s.choice(len(s.Choices))
	}
	stage.Actor = s.Reseat(stage.Actor)
	return stage
}

// Stones is the number of first moves that belong to the opening, as far as that is decided.
func (s State) Stones() int {
	if stages := s.stages(); len(stages) > 0 {
		return stages[len(stages)-1].Until
	}
	return 0
}

// PlyOf is the number of stones at which the choice with this index is made.
func (s State) PlyOf(index int) int { return s.choice(index).Until }

// Chooser is the present seat of the player who makes the choice with this index.
func (s State) Chooser(index int) game.Seat { return s.Reseat(s.choice(index).Actor) }

// Mover is the present seat of the player who makes the move that follows so
// many, where turn is that move's colour.
func (s State) Mover(ply int, turn game.Seat) game.Seat {
	if stage := s.setting(ply); !stage.Settled() {
		return s.Reseat(stage.Actor)
	}
	return turn
}

// Swapped reports whether the players have changed seats.
func (s State) Swapped() bool {
	for index, chosen := range slices.Backward(s.Choices) {
		stage := s.choice(index)
		if option, _ := stage.Option(chosen.Choice); option.Takes != game.NoSeat {
			return option.Takes != stage.Actor
		}
	}
	return false
}

// Reseat gives the present seat of the player who began in a seat, and the other way round.
func (s State) Reseat(seat game.Seat) game.Seat {
	if seat != game.NoSeat && s.Swapped() {
		return seat.Next(2)
	}
	return seat
}

// Reseated is [State.Reseat] for a list with an item for each seat.
func Reseated[Each any](state State, items []Each) []Each {
	if len(items) == 2 && state.Swapped() {
		return []Each{items[1], items[0]}
	}
	return items
}

// Check refuses an opening that cannot belong to a game of so many moves from this start.
func (s State) Check(start game.Position, plies int) error {
	if err := CheckStart(s.Rule, start, 0); err != nil {
		return err
	}
	sound := !s.Stage(plies).IsChoice() || plies == s.Stones()
	for index, chosen := range s.Choices {
		stage := s.Before(index).choice(index)
		_, offered := stage.Option(chosen.Choice)
		sound = sound && offered && plies >= stage.Until
	}
	if !sound {
		return words.Refusal("opening.refused.record", "Rule", Title(s.Rule))
	}
	return nil
}

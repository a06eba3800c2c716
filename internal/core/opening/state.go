package opening

import (
	"cmp"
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

// walk visits the stages up to the first that waits for a choice. Each has the seat that its
// actor began in, and comes with the number of choices before it.
func (s State) walk(visit func(stage Stage, before int)) (swapped bool) {
	if s.Rule == nil {
		return false
	}
	before := 0
	for _, stage := range s.Rule.Stages(s.Choices) {
		held := stage.Actor
		if swapped {
			stage.Actor = held.Next(2)
		}
		visit(stage, before)
		if before += stage.choiceCount(); before > len(s.Choices) {
			break
		}
		if stage.IsChoice() {
			option, _ := stage.Option(s.Choices[before-1].Choice)
			swapped = swapped != (option.Takes == held.Next(2))
		}
	}
	return swapped
}

// find is the first stage that passes a test, with its actor's present seat, or else the zero Stage.
func (s State) find(test func(stage Stage, before int) bool) (found Stage) {
	swapped := s.walk(func(stage Stage, before int) {
		if found.Settled() && test(stage, before) {
			found = stage
		}
	})
	if swapped && !found.Settled() {
		found.Actor = found.Actor.Next(2)
	}
	return found
}

// Choosing is the stage of the choice with this index, or the zero one if there is none.
func (s State) Choosing(index int) Stage {
	return s.find(func(stage Stage, before int) bool { return index < before+stage.choiceCount() })
}

// Setting is the stage that sets the stone after so many, or the zero one if that is an ordinary move.
func (s State) Setting(ply int) Stage {
	return s.find(func(stage Stage, _ int) bool { return ply < stage.Until })
}

// Stage is what is due after so many moves. Its actor is given by their present seat.
func (s State) Stage(ply int) Stage {
	stage := s.find(func(stage Stage, before int) bool {
		return ply < stage.Until || len(s.Choices) < before+stage.choiceCount()
	})
	if stage.Offers > 0 || stage.Picks {
		stage.Offered = s.Offered()
	}
	return stage
}

// Offered lists the moves that have been offered, also once one is picked.
func (s State) Offered() (moves []game.Move) {
	s.walk(func(stage Stage, before int) {
		for _, chosen := range s.Choices[before:min(before+stage.Offers, len(s.Choices))] {
			moves = append(moves, game.Move(chosen.Choice))
		}
	})
	return moves
}

// Stones is the number of first moves that belong to the opening, as far as that is decided.
func (s State) Stones() (stones int) {
	s.walk(func(stage Stage, _ int) { stones = stage.Until })
	return stones
}

// PlyOf is the number of stones at which the choice with this index is made.
func (s State) PlyOf(index int) int { return s.Choosing(index).Until }

// Chooser is the present seat of the player who makes the choice with this index.
func (s State) Chooser(index int) game.Seat { return s.Choosing(index).Actor }

// Mover is the present seat of the player who makes the move that follows so
// many, where turn is that move's colour.
func (s State) Mover(ply int, turn game.Seat) game.Seat { return cmp.Or(s.Setting(ply).Actor, turn) }

// Swapped reports whether the players have changed seats.
func (s State) Swapped() bool { return s.walk(func(Stage, int) {}) }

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

// Check refuses an opening that cannot belong to a game with these moves. It
// leaves a move that the game itself refuses to the caller's replay.
func (s State) Check(start game.Position, moves []game.Move) error {
	if err := CheckStart(s.Rule, start, 0); err != nil || s.Rule == nil {
		return err
	}
	misfit := words.Refusal("opening.refused.record", "Rule", Title(s.Rule))
	position, ply, made := start, 0, 0
	for {
		switch stage := (State{s.Rule, s.Choices[:made]}).Stage(ply); {
		case stage.choiceCount() > 0 && made < len(s.Choices):
			choice := s.Choices[made].Choice
			isAllowed := stage.Allow(choice) == nil || stage.Offers != 0 && stage.AllowStone(position, game.Move(choice)) == nil
			if !isAllowed || choice == "" {
				return misfit
			}
			made++
		case stage.choiceCount() == 0 && !stage.Settled() && ply < len(moves):
			move, _ := start.Rules().ParseMove(string(moves[ply]))
			next, err := position.Play(move)
			if err != nil {
				return nil //nolint:nilerr // The replay tells of it, with the move's number.
			}
			if stage.AllowStone(position, move) != nil {
				return misfit
			}
			position, ply = next, ply+1
		case made < len(s.Choices), !stage.Settled() && ply < len(moves):
			return misfit
		default:
			return nil
		}
	}
}

// Package opening is what all opening rules share. Such a rule runs before the
// game proper, to even it out: players set stones of both colours and choose
// sides. The stones are ordinary moves, so the choices are all that a record adds.
package opening

import (
	"slices"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/core/words"
)

// Rule is one way to open a game for two.
type Rule interface {
	// Name is its written form, with which the ids of its own sentences begin.
	Name() string
	// Suits refuses a game that cannot open so.
	Suits(rules game.Rules) error
	// Stages lists what happens once these choices are made, up to and
	// including the next choice, if one is left. The caller must not change the list.
	Stages(choices []Chosen) []Stage
}

// Stage is one player's part: to set some stones, or to choose. The zero Stage
// stands for the game proper.
type Stage struct {
	Name string
	// Actor is the player, by the seat that they began in. [State.Stage] gives their present seat.
	Actor game.Seat
	// Until is the number of stones on the board when the stage ends.
	Until int
	// Options are what may be chosen, and empty where stones are due.
	Options []Option
}

// Choice is the written form of an [Option].
type Choice string

// Option is one thing to choose: to take a side, or else to set so many more stones.
type Option struct {
	Choice Choice
	Takes  game.Seat
	Sets   int
}

// Chosen is a choice that has been made.
type Chosen struct {
	Choice Choice `json:"choice"`
	// Time is the milliseconds that it took.
	Time int64 `json:"time,omitempty"`
}

// Settled reports whether the opening is over, or there is none.
func (s Stage) Settled() bool { return s.Name == "" }

// IsChoice reports whether a choice is due, and no stone.
func (s Stage) IsChoice() bool { return len(s.Options) > 0 }

// Choices are the written forms of the options. The list is never nil.
func (s Stage) Choices() []Choice {
	choices := make([]Choice, len(s.Options))
	for index, option := range s.Options {
		choices[index] = option.Choice
	}
	return choices
}

// Option finds what a choice means at this stage.
func (s Stage) Option(choice Choice) (option Option, offered bool) {
	if index := slices.Index(s.Choices(), choice); index >= 0 {
		return s.Options[index], true
	}
	return Option{}, false
}

// Taking is the choice that takes a side, or none if the stage does not offer that.
func (s Stage) Taking(side game.Seat) Choice {
	for _, option := range s.Options {
		if option.Takes == side {
			return option.Choice
		}
	}
	return ""
}

// Allow refuses a choice that the stage does not offer, and no choice where one is due.
func (s Stage) Allow(choice Choice) error {
	switch _, offered := s.Option(choice); {
	case offered, !s.IsChoice() && choice == "":
		return nil
	case !s.IsChoice():
		return words.Refusal("opening.refused.no-choice")
	}
	var names words.Choice
	for _, option := range s.Options {
		names = append(names, string(option.Choice))
	}
	return words.Refusal("opening.refused.choice", "Want", names)
}

// Title is what people call a rule.
func Title(rule Rule) words.Message { return words.New(rule.Name() + ".name") }

// CheckStart refuses a rule, unless nil, for a game that is to begin so many moves after a position.
func CheckStart(rule Rule, start game.Position, moves int) error {
	if rule == nil {
		return nil
	}
	if err := rule.Suits(start.Rules()); err != nil {
		return err
	}
	if moves > 0 || start.Turn() != 1 || slices.Max(start.Cells()) != game.Empty {
		return words.Refusal("opening.refused.position", "Rule", Title(rule))
	}
	return nil
}

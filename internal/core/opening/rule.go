// Package opening is what all opening rules share. Such a rule runs before the
// game proper, to even it out: players set stones of both colours, offer moves
// and choose sides. The stones are ordinary moves, so the choices are all that a record adds.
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
	// Stages lists what happens, as far as these choices decide it. The caller must not change the list.
	Stages(choices []Chosen) []Stage
}

// Dealer is a rule that has no stages, and makes the first moves for the players.
type Dealer interface {
	// Deal gives the moves of a game. Under one seed, games with other numbers get other moves.
	Deal(seed uint64, number int) []game.Move
}

// Stage is one player's part: to set some stones, to offer some, or to choose. The zero
// Stage stands for the game proper.
type Stage struct {
	Name string
	// Actor is the player, by the seat that they hold as the stage begins.
	Actor game.Seat
	// Until is the number of stones on the board when the stage ends.
	Until int
	// Options are what may be chosen, and empty where stones are due.
	Options []Option
	// Central keeps each stone as near to the centre as there are stones before it.
	Central bool
	// Balanced tells that the stones should leave the sides even, since the other player then chooses one.
	Balanced bool
	// Offers is the number of moves to offer. They are choices, and leave the board as it is.
	Offers int
	// Picks tells that the stone must be one of those offered.
	Picks bool
	// Offered are the moves that are on offer now. [State.Stage] fills them in.
	Offered []game.Move
}

// Choice is the written form of an [Option], or a move that is offered.
type Choice string

// Option is one thing to choose: to take a side, to set so many more stones, or to have so many offered.
type Option struct {
	Choice Choice
	Takes  game.Seat
	Sets   int
	Offers int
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

// Declares reports whether the choice is of a number of moves to offer.
func (s Stage) Declares() bool { return s.IsChoice() && s.Options[0].Offers > 0 }

// choiceCount is the number of choices that the stage adds to a record.
func (s Stage) choiceCount() int { return max(s.Offers, min(len(s.Options), 1)) }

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
	if index := slices.IndexFunc(s.Options, func(option Option) bool { return option.Choice == choice }); index >= 0 {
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

// SettlesSeats reports whether the players have no colour as a game under a rule, which may be nil, begins.
func SettlesSeats(rule Rule) bool { return rule != nil && len(rule.Stages(nil)) > 0 }

// CheckStart refuses a rule, unless nil, for a game that is to begin so many moves after a position.
func CheckStart(rule Rule, start game.Position, moves int) error {
	if rule == nil {
		return nil
	}
	if err := rule.Suits(start.Rules()); err != nil {
		return err
	}
	switch {
	case moves == 0 && start.String() == start.Rules().Start(nil).String():
		return nil
	case SettlesSeats(rule):
		return words.Refusal("opening.refused.position", "Rule", Title(rule))
	}
	return words.Refusal("opening.refused.dealt", "Rule", Title(rule))
}

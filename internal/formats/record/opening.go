package record

import (
	"cmp"
	"slices"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/core/opening"
	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/games/openings"
	"github.com/parlor-games/parlor/internal/games/swap2"
)

// Opened is the opening rule of a game, with its choices so far. Players change seats by them.
type Opened struct {
	// Rule is left out where the record's key names it.
	Rule    string           `json:"rule,omitempty"`
	Choices []opening.Chosen `json:"choices,omitempty"`
}

// Opening is how far the game's opening rule has come, if it has one.
func (r Record) Opening() opening.State {
	if r.Swap2 != nil {
		return opening.State{Rule: swap2.Rule, Choices: r.Swap2.Choices}
	}
	if r.OpeningRule != nil {
		if rule, _ := openings.Load(r.OpeningRule.Rule); rule != nil {
			return opening.State{Rule: rule, Choices: r.OpeningRule.Choices}
		}
	}
	return opening.State{}
}

// SetOpening replaces the rule and its choices, and moves the players to the seats that those give them.
func (r *Record) SetOpening(state opening.State) {
	r.Players = opening.Reseated(state, opening.Reseated(r.Opening(), r.Players))
	r.Swap2, r.OpeningRule, r.Offered = nil, nil, state.Offered()
	if state.Rule == swap2.Rule {
		r.Swap2 = &Opened{Choices: state.Choices}
	} else if state.Rule != nil {
		r.OpeningRule = &Opened{Rule: state.Rule.Name(), Choices: state.Choices}
	}
}

// FillOpening takes the rule and its choices from another record, where this one has none. It moves no player.
func (r *Record) FillOpening(from Record) {
	r.OpeningRule, r.Swap2 = cmp.Or(r.OpeningRule, from.OpeningRule), cmp.Or(r.Swap2, from.Swap2)
}

// ClearOpening removes the rule, its choices and the offered moves. It moves no player.
func (r *Record) ClearOpening() { r.OpeningRule, r.Swap2, r.Offered = nil, nil, nil }

// CheckOpening refuses a rule that is unknown, and choices or offered moves that do not fit the moves.
func (r Record) CheckOpening(start game.Position) error {
	if r.OpeningRule != nil {
		if _, err := openings.Load(r.OpeningRule.Rule); err != nil {
			return err
		}
	}
	opened := r.Opening()
	if err := opened.Check(start, r.Moves); err != nil {
		return err
	}
	isNoMove := func(move game.Move) bool {
		written, err := start.Rules().ParseMove(string(move))
		return err != nil || written != move
	}
	if slices.ContainsFunc(r.Offered, isNoMove) || opened.Rule != nil && !slices.Equal(r.Offered, opened.Offered()) {
		return words.Refusal("opening.refused.offers")
	}
	return nil
}

// Stage is what the opening waits for after the record's moves.
func (r Record) Stage() opening.Stage { return r.Opening().Stage(len(r.Moves)) }

// Actor is the seat that the game waits for. After the opening that is turn, the side to move.
func (r Record) Actor(turn game.Seat) game.Seat {
	if stage := r.Stage(); !stage.Settled() {
		return stage.Actor
	}
	return turn
}

package service

import (
	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/core/opening"
)

// Decision reads a move or a decision of the opening, in any notation.
func (a Action) Decision(rules game.Rules) (opening.Decision, error) {
	if a.Verb == Move {
		return opening.Stone(rules.ParseMove(a.Move))
	}
	decision := opening.Decision{Choice: a.Choice}
	for _, text := range a.Stones {
		stone, err := rules.ParseMove(text)
		if err != nil {
			return decision, err
		}
		decision.Stones = append(decision.Stones, stone)
	}
	return decision, nil
}

// Deciding is the action for the same moment that makes this move or decision.
func (a Action) Deciding(decision opening.Decision) Action {
	if decision.Choice == "" && len(decision.Stones) == 1 {
		a.Verb, a.Move = Move, string(decision.Stones[0])
		return a
	}
	a.Verb, a.Choice = Decide, decision.Choice
	for _, stone := range decision.Stones {
		a.Stones = append(a.Stones, string(stone))
	}
	return a
}

package roster

import (
	"context"
	"slices"
	"strings"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/base/notation"
	"github.com/parlor-games/parlor/internal/core/opening"
	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/games/openings"
)

// cutDecision finds a script's line for an opening rule, which begins with the rule's name.
func cutDecision(line string) (rule opening.Rule, rest string) {
	name, rest, _ := strings.Cut(strings.Join(strings.Fields(strings.ToLower(line)), " "), " ")
	rule, _ = openings.Load(name)
	return rule, rest
}

// parseDecision reads the first stones, or a choice with the stones that follow from it.
func parseDecision(rules game.Rules, rule opening.Rule, text string) (decision opening.Decision, err error) {
	stages := rule.Stages(nil)
	choosing, counts := stages[len(stages)-1], []int{stages[0].Until}
	word, rest, _ := strings.Cut(text, " ")
	if option, offered := choosing.Option(opening.Choice(word)); offered {
		decision.Choice, text, counts = option.Choice, rest, []int{0, option.Sets}
		if toMove := game.Seat(choosing.Until%2 + 1); option.Takes == toMove {
			counts = []int{0, 1}
		}
	}
	for _, field := range notation.SplitList(text) {
		stone, err := rules.ParseMove(field)
		if err != nil {
			return decision, err
		}
		decision.Stones = append(decision.Stones, stone)
	}
	if !slices.Contains(counts, len(decision.Stones)) {
		return decision, words.Refusal(rule.Name() + ".refused.line")
	}
	return decision, nil
}

// Decide follows the first line that fits the stage, and leaves the decision to the stand-in if none does.
func (s script) Decide(ctx context.Context, turn opening.Turn) (opening.Decision, error) {
	for _, line := range s.decisions {
		// Stones alone are the first stage's, and those after a choice a later one's.
		missing, isFirst := turn.Missing(), turn.Stage.Name == turn.Rule.Stages(nil)[0].Name
		setsThem := missing > 0 && isFirst == (line.Choice == "") && len(line.Stones) > 1
		switch {
		case slices.Contains(turn.Stage.Choices(), line.Choice):
			return line, nil
		case setsThem && len(line.Stones) >= missing:
			return opening.Decision{Stones: line.Stones[len(line.Stones)-missing:]}, nil
		}
	}
	return s.standIn.Decide(ctx, turn)
}

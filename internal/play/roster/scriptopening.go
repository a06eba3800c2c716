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
	"github.com/parlor-games/parlor/internal/games/swap2"
)

// cutDecision finds a script's line for an opening rule, which begins with the rule's name.
func cutDecision(line string) (rule opening.Rule, rest string) {
	name, rest, _ := strings.Cut(strings.Join(strings.Fields(strings.ToLower(line)), " "), " ")
	rule, _ = openings.Load(name)
	return rule, rest
}

// scripted is one line for an opening rule.
type scripted struct {
	rule opening.Rule
	opening.Decision
}

// parseDecision reads the stones of one stage, or a choice with the stones that follow from it.
func parseDecision(rules game.Rules, rule opening.Rule, text string) (decision opening.Decision, err error) {
	word, rest, _ := strings.Cut(text, " ")
	for _, stage := range rule.Stages(nil) {
		if option, offered := stage.Option(opening.Choice(word)); offered {
			decision.Choice, text = option.Choice, rest
		}
	}
	for _, field := range notation.SplitList(text) {
		stone, err := rules.ParseMove(field)
		if err != nil {
			return decision, err
		}
		decision.Stones = append(decision.Stones, stone)
	}
	swap2Counts := map[opening.Choice][]int{"": {swap2.Setting.Until}, swap2.Black: {0}, swap2.White: {0, 1}, swap2.Add: {0, 2}}
	switch count := len(decision.Stones); {
	case rule == swap2.Rule && !slices.Contains(swap2Counts[decision.Choice], count):
		return decision, words.Refusal("swap2.refused.line")
	case rule != swap2.Rule && (decision.Choice == "") == (count == 0):
		return decision, words.Refusal("opening.refused.line", "Rule", rule.Name())
	}
	return decision, nil
}

// Decide follows the first line that fits the stage, and leaves the decision to the stand-in if none does.
func (s script) Decide(ctx context.Context, turn opening.Turn) (opening.Decision, error) {
	for _, line := range s.decisions {
		switch stones := line.stonesFor(turn); {
		case line.rule != turn.Rule:
		case slices.Contains(turn.Stage.Choices(), line.Choice):
			return line.Decision, nil
		case len(stones) > 0:
			return opening.Decision{Stones: stones}, nil
		}
	}
	return s.standIn.Decide(ctx, turn)
}

// stonesFor gives those of the line's stones that a stage still lacks, or none if the line is not for that stage.
func (l scripted) stonesFor(turn opening.Turn) []game.Move {
	// A stage that was left halfway has some of its stones already.
	opened, done := opening.State{Rule: turn.Rule, Choices: turn.Choices}, 0
	for done < len(turn.Moves) && opened.Setting(len(turn.Moves)-done-1).Until == turn.Stage.Until {
		done++
	}
	if turn.Stage.Offers > 0 {
		done = len(turn.Stage.Offered)
	}
	afterChoice := len(turn.Choices) > 0 && turn.Choices[len(turn.Choices)-1].Choice == l.Choice
	if turn.Stage.IsChoice() || len(l.Stones) != done+turn.Missing() || l.Choice != "" && !afterChoice {
		return nil
	}
	for _, stone := range l.Stones[done:] {
		var err error
		if turn, err = turn.With(stone); err != nil {
			return nil
		}
	}
	return l.Stones[done:]
}

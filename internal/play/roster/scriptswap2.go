package roster

import (
	"context"
	"slices"
	"strings"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/base/notation"
	"github.com/parlor-games/parlor/internal/core/swap2"
	"github.com/parlor-games/parlor/internal/core/words"
)

// stonesInALine holds the numbers of stones that may follow each choice, or none.
var stonesInALine = map[swap2.Choice][]int{
	"": {swap2.FirstStones}, swap2.Black: {0}, swap2.White: {0, 1}, swap2.Add: {0, swap2.AllStones - swap2.FirstStones},
}

// cutDecision finds a script's line for Swap2, such as "swap2 h8 h9 i8" or "swap2 add j9 j10".
func cutDecision(line string) (rest string, found bool) {
	fields := strings.Fields(strings.ToLower(line))
	if len(fields) == 0 || fields[0] != "swap2" {
		return "", false
	}
	return strings.Join(fields[1:], " "), true
}

func parseDecision(rules game.Rules, text string) (decision swap2.Decision, err error) {
	if word, rest, _ := strings.Cut(text, " "); slices.Contains(swap2.FirstChoice.Choices(), swap2.Choice(word)) {
		decision.Choice, text = swap2.Choice(word), rest
	}
	for _, field := range notation.SplitList(text) {
		stone, err := rules.ParseMove(field)
		if err != nil {
			return decision, err
		}
		decision.Stones = append(decision.Stones, stone)
	}
	if !slices.Contains(stonesInALine[decision.Choice], len(decision.Stones)) {
		return decision, words.Refusal("swap2.refused.line")
	}
	return decision, nil
}

// Decide follows the first line that fits the stage, and leaves the decision to the stand-in if none does.
func (s script) Decide(ctx context.Context, turn swap2.Turn) (swap2.Decision, error) {
	for _, line := range s.decisions {
		missing, setsThem := turn.Missing(), turn.Stage == swap2.Setting && line.Choice == "" || turn.Stage == swap2.Adding && line.Choice == swap2.Add
		switch {
		case slices.Contains(turn.Stage.Choices(), line.Choice):
			return line, nil
		case setsThem && len(line.Stones) >= missing:
			return swap2.Decision{Stones: line.Stones[len(line.Stones)-missing:]}, nil
		}
	}
	return s.standIn.Decide(ctx, turn)
}

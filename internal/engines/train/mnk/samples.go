package mnk

import (
	"slices"

	"github.com/parlor-games/parlor/game/mnk"
	"github.com/parlor-games/parlor/internal/engines/mnk/board"
	"github.com/parlor-games/parlor/internal/engines/mnk/search"
)

// hindsight is the weight of what came later against a position's own search.
const hindsight = 0.7

// sample is a position with what it teaches.
type sample struct {
	rules *mnk.Rules
	// moves lead to the position.
	moves []board.Cell
	// winShare is the value to learn, if the position is quiet.
	winShare float32
	quiet    bool
	// choices is the moves among which best should stand out. It is empty where every move loses.
	choices board.Set
	best    board.Cell
}

// replay yields the samples of some games, each while a board shows its position.
func replay(games []playedGame, tables *board.Weights, yield func(sample, *board.Board)) error {
	var rules *mnk.Rules
	var b *board.Board
	for _, played := range games {
		if rules == nil || rules.Spec() != played.Spec {
			var err error
			if rules, err = load(played.Spec); err != nil {
				return err
			}
			b = board.New(rules, tables)
		}
		b.Set(rules.Start(nil))
		moves := slices.Grow(slices.Clone(played.Opening), len(played.Steps))
		for _, move := range moves {
			b.Play(move)
		}
		for index, winShare := range targets(played.Steps) {
			now := played.Steps[index]
			next := sample{rules: rules, moves: moves, winShare: winShare, quiet: now.Quiet, best: now.Move}
			choices := search.Candidates(b)
			teaches := now.Chance > 0 && len(choices) > 1 && slices.Contains(choices, now.Move) && !b.HasFive(b.Turn())
			if teaches {
				for _, choice := range choices {
					next.choices.Add(choice)
				}
			}
			if teaches || now.Quiet {
				yield(next, b)
			}
			b.Play(now.Move)
			moves = append(moves, now.Move)
		}
	}
	return nil
}

// targets blends each search's opinion with those that followed it.
func targets(steps []step) []float32 {
	winShares := make([]float32, len(steps))
	for index, now := range slices.Backward(steps) {
		winShares[index] = now.Chance
		if isProved := now.Chance == 0 || now.Chance == 1; !isProved && index+1 < len(steps) {
			winShares[index] += hindsight * (1 - winShares[index+1] - now.Chance)
		}
	}
	return winShares
}

func load(spec string) (*mnk.Rules, error) {
	rules, err := mnk.Load(spec)
	if err != nil {
		return nil, err
	}
	return rules.(*mnk.Rules), nil
}

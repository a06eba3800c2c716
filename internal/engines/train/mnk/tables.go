package mnk

import (
	"math/rand/v2"

	"github.com/parlor-games/parlor/internal/engines/mnk/board"
	"github.com/parlor-games/parlor/internal/engines/mnk/search"
	"github.com/parlor-games/parlor/internal/engines/mnk/weights"
)

// fitTables improves the pattern tables by logistic regression, and gives their
// cross-entropy on values and on choices.
func fitTables(model *weights.Model, games []playedGame, random *rand.Rand) (losses, error) {
	tables := &learner{Model: model}
	var values, choices []lesson
	err := replay(games, model.Tabulate(), func(next sample, b *board.Board) {
		if next.quiet {
			// A value is a choice between winning, with these features, and losing, with none.
			values = append(values, lesson{{tables.positionEntries(b), float64(next.winShare)}, {nil, float64(1 - next.winShare)}})
		}
		if next.choices.Has(next.best) {
			choices = append(choices, tables.choiceOf(next.best, b))
		}
	})
	return losses{value: descend(values, random), choice: descend(choices, random)}, err
}

func (l *learner) positionEntries(b *board.Board) []entry {
	entries := []entry{{l.parameter(weights.Tempo, weights.Moving), 1}}
	for _, view := range []struct {
		side board.Side
		term weights.Term
		sign float32
	}{{b.Turn(), weights.Moving, 1}, {b.Turn().Other(), weights.Waiting, -1}} {
		var features []int
		for cell := range board.Cell(board.Cells) {
			features = weights.AppendCell(features, view.term, b.Shapes(view.side, cell))
		}
		for threat := board.MakesTwoThrees; threat < board.MakesFive; threat++ {
			if b.HasExactly(view.side, threat) {
				features = append(features, weights.Threat(threat))
			}
		}
		entries = l.appendEntries(entries, features, view.term, view.sign)
	}
	return entries
}

// choiceOf sets the move that the search chose against its most promising rivals.
func (l *learner) choiceOf(best board.Cell, b *board.Board) lesson {
	const maxRivals = 30
	var choice lesson
	for index, move := range search.Candidates(b) {
		if index >= maxRivals && move != best {
			continue
		}
		entries := l.appendEntries(nil, weights.AppendCell(nil, weights.Attack, b.Shapes(b.Turn(), move)), weights.Attack, 1)
		entries = l.appendEntries(entries, weights.AppendCell(nil, weights.Defence, b.Shapes(b.Turn().Other(), move)), weights.Defence, 1)
		if choice = append(choice, alternative{entries: entries}); move == best {
			choice[len(choice)-1].share = 1
		}
	}
	return choice
}

// appendEntries counts how often each feature occurs.
func (l *learner) appendEntries(entries []entry, features []int, term weights.Term, sign float32) []entry {
	var counts [weights.Features]float32
	for _, feature := range features {
		counts[feature] += sign
	}
	for feature, count := range &counts {
		if count != 0 {
			entries = append(entries, entry{l.parameter(feature, term), count})
		}
	}
	return entries
}

package drill

import (
	"cmp"
	"slices"
	"time"

	"github.com/parlor-games/parlor/game"
)

// need is how much a position should be asked.
type need int

const (
	needless need = iota
	// justMissed was answered wrongly a moment ago, and is asked early only if nothing else is left.
	justMissed
	unseen
	due
)

// guide steers a line towards the positions that most need asking.
type guide struct {
	*Drill
	now time.Time
	// ahead caches the greatest need at a place or beyond it.
	ahead map[*place]need
}

func (d *Drill) newGuide() guide { return guide{d, d.Now(), map[*place]need{}} }

func (g guide) needAt(here *place) need {
	switch card, known := g.cards[here.key]; {
	case !here.asks:
		return needless
	case g.All || known && !card.Due.After(g.now):
		return due
	case !known:
		return unseen
	case card.Run == 0:
		return justMissed
	}
	return needless
}

func (g guide) needFrom(here *place) need {
	if _, known := g.ahead[here]; !known {
		g.ahead[here] = g.needAt(here)
		for _, next := range here.steps {
			g.ahead[here] = max(g.ahead[here], g.needFrom(next.to))
		}
	}
	return g.ahead[here]
}

// isWorthStarting passes over the moves that are known, on the way to those that are not.
func (g guide) isWorthStarting(here *place) bool {
	return g.needAt(here) >= min(g.needFrom(here), unseen)
}

// follow plays on until the person has a move at a place where stops holds, or nothing ahead needs asking.
// Among equally needy moves it chooses by chance.
func (g guide) follow(moves []game.Move, position game.Position, stops func(*place) bool) Line {
	for here := g.places[keyOf(position)]; g.needFrom(here) != needless; {
		if here.asks && stops(here) {
			return Line{Moves: moves}
		}
		steps := slices.Clone(here.steps)
		g.Random.Shuffle(len(steps), func(a, b int) { steps[a], steps[b] = steps[b], steps[a] })
		chosen := slices.MaxFunc(steps, func(a, b step) int { return cmp.Compare(g.needFrom(a.to), g.needFrom(b.to)) })
		move, next := chosen.from(position)
		if next == nil {
			break
		}
		moves, here, position = append(moves, move), chosen.to, next
	}
	return Line{Moves: moves, Over: true}
}

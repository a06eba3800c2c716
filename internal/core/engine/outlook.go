package engine

import (
	"cmp"
	"slices"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/core/opening"
)

// outlook is an opening at the end of a stage's stones. It tells what the rest of the rule makes of the
// win shares of the best moves there. The zero outlook is that of a game which is simply played on.
type outlook struct {
	opening.State
	ply int
}

func outlookOf(turn opening.Turn) outlook {
	return outlook{opening.State{Rule: turn.Rule, Choices: turn.Choices}, turn.Stage.Until}
}

func (o outlook) stage() opening.Stage { return o.Stage(o.ply) }

func (o outlook) with(choice opening.Choice) outlook {
	return outlook{o.With(opening.Chosen{Choice: choice}), o.ply}
}

// swapsLeft counts the choices of a side from here on, as far as the rule has decided them.
func (o outlook) swapsLeft() (swaps int) {
	if o.Rule == nil {
		return 0
	}
	for _, stage := range o.Rule.Stages(o.Choices) {
		if stage.Until >= o.ply && stage.Taking(1) != "" {
			swaps++
		}
	}
	return swaps
}

// lines is the number of best moves that [outlook.worth] needs.
func (o outlook) lines() int {
	lines := max(o.stage().Offers, 1)
	for _, choice := range o.stage().Choices() {
		lines = max(lines, o.with(choice).lines())
	}
	return lines
}

// worth is the share that whoever acts next can expect.
func (o outlook) worth(shares []float64) float64 {
	switch stage := o.stage(); {
	case stage.Settled():
		return shares[0]
	case stage.Offers > 0:
		// The other player picks the worst of them.
		return shares[min(stage.Offers, len(shares))-1]
	case stage.IsChoice():
		best := 0.0
		for _, choice := range stage.Choices() {
			best = max(best, o.worthOf(choice, shares))
		}
		return best
	}
	// Once the stone is set, the other player takes whichever side leads.
	return 0.5 - lead(slices.MinFunc(shares, func(a, b float64) int { return cmp.Compare(lead(a), lead(b)) }))
}

// worthOf is the share that the chooser can expect from a choice.
func (o outlook) worthOf(choice opening.Choice, shares []float64) float64 {
	if o.keepsTurn(choice) {
		return o.with(choice).worth(shares)
	}
	return 1 - o.with(choice).worth(shares)
}

// keepsTurn reports whether the chooser also acts after a choice.
func (o outlook) keepsTurn(choice opening.Choice) bool {
	next := o.with(choice)
	return next.Reseat(cmp.Or(next.stage().Actor, game.Seat(o.ply%2+1))) == o.Reseat(o.stage().Actor)
}

// leadsToSetting reports whether a choice has the chooser set a stone that is confined to the centre.
func (o outlook) leadsToSetting(choice opening.Choice) bool {
	return o.with(choice).stage().Central && o.keepsTurn(choice)
}

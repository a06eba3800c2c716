// Package renju holds the opening rules of Renju's tournaments. In both, the
// first stones lie near the centre, the players may swap several times, and
// White picks the fifth move from those that Black offers.
package renju

import (
	"slices"
	"strconv"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/core/opening"
	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/games"
)

// The rules.
var (
	Soosyrv8    opening.Rule = soosyrv{}
	Taraguchi10 opening.Rule = taraguchi{}
)

// The choices, besides the number that is declared under Soosyrv-8.
const (
	Black opening.Choice = "black"
	White opening.Choice = "white"
	Ten   opening.Choice = "ten"
)

const black, white game.Seat = 1, 2

var sides = []opening.Option{{Choice: Black, Takes: black}, {Choice: White, Takes: white}}

// toMove is the colour of the stone that follows so many.
func toMove(stones int) game.Seat { return game.Seat(stones%2 + 1) }

// central sets the stone with this number near the centre.
func central(number int) opening.Stage {
	return opening.Stage{Name: "stone", Actor: toMove(number - 1), Until: number, Central: true}
}

// swap lets the player who did not set the last of so many stones take either side.
func swap(stones int) opening.Stage {
	return opening.Stage{Name: "swap", Actor: toMove(stones), Until: stones, Options: sides}
}

// fifth has Black offer so many fifth moves, and White pick one.
func fifth(offers int) []opening.Stage {
	return []opening.Stage{{Name: "offer", Actor: black, Until: 4, Offers: offers}, {Name: "pick", Actor: white, Until: 5, Picks: true}}
}

func suits(rule opening.Rule, rules game.Rules) error {
	if !slices.Contains(games.Of(rules).Openings(rules), rule.Name()) {
		return words.Refusal("opening.refused.renju", "Rule", opening.Title(rule), "Game", rules.Spec())
	}
	return nil
}

type soosyrv struct{}

func (soosyrv) Name() string { return "soosyrv8" }

func (s soosyrv) Suits(rules game.Rules) error { return suits(s, rules) }

// soosyrvStages has the stages for each number that may be declared, and under "" those before it is known.
var soosyrvStages = func() map[opening.Choice][]opening.Stage {
	const maxOffers = 8
	declare := opening.Stage{Name: "declare", Actor: white, Until: 4}
	for offers := 1; offers <= maxOffers; offers++ {
		declare.Options = append(declare.Options, opening.Option{Choice: opening.Choice(strconv.Itoa(offers)), Offers: offers})
	}
	first := []opening.Stage{
		{Name: "stone", Actor: black, Until: 3, Central: true}, swap(3),
		{Name: "stone", Actor: white, Until: 4}, declare, swap(4),
	}
	stages := map[opening.Choice][]opening.Stage{"": first}
	for _, option := range declare.Options {
		stages[option.Choice] = slices.Concat(first, fifth(option.Offers))
	}
	return stages
}()

func (soosyrv) Stages(choices []opening.Chosen) []opening.Stage {
	if len(choices) > 1 && soosyrvStages[choices[1].Choice] != nil {
		return soosyrvStages[choices[1].Choice]
	}
	return soosyrvStages[""]
}

type taraguchi struct{}

func (taraguchi) Name() string { return "taraguchi10" }

func (t taraguchi) Suits(rules game.Rules) error { return suits(t, rules) }

var (
	offerTen      = opening.Option{Choice: Ten, Offers: 10}
	taraguchiFour = []opening.Stage{
		central(1), swap(1), central(2), swap(2), central(3), swap(3), central(4),
		{Name: "swap-or-offer", Actor: black, Until: 4, Options: append(slices.Clip(sides), offerTen)},
	}
	taraguchiSwap = append(slices.Clip(taraguchiFour), central(5), swap(5))
	taraguchiTen  = slices.Concat(taraguchiFour, fifth(offerTen.Offers))
)

func (taraguchi) Stages(choices []opening.Chosen) []opening.Stage {
	switch {
	case len(choices) < 4:
		return taraguchiFour
	case choices[3].Choice == Ten:
		return taraguchiTen
	}
	return taraguchiSwap
}

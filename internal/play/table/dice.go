package table

import (
	"math/rand/v2"
	"slices"

	"github.com/parlor-games/parlor/internal/core/words"
)

// TellRolls is [RollForStart] among named players, told as a paragraph for
// each round and a last one that says who starts.
func TellRolls(names []words.Message, chance *rand.Rand) (paragraphs [][]words.Message, first int) {
	rounds, first := RollForStart(len(names), chance)
	for _, throws := range rounds {
		rolls := make([]words.Message, len(throws))
		for index, throw := range throws {
			rolls[index] = words.New("console.setup.rolls", "Name", names[index], "Throw", throw)
		}
		paragraphs = append(paragraphs, rolls)
	}
	return append(paragraphs, []words.Message{words.New("console.setup.starts", "Name", names[first])}), first
}

// RollForStart throws a die for each player until one throw is the highest.
// It gives every round of throws, and the index of the player who starts.
func RollForStart(players int, chance *rand.Rand) (rounds [][]int, first int) {
	for {
		throws := make([]int, players)
		for index := range throws {
			throws[index] = 1 + chance.IntN(6)
		}
		rounds = append(rounds, throws)
		first = slices.Index(throws, slices.Max(throws))
		if !slices.Contains(throws[first+1:], throws[first]) {
			return rounds, first
		}
	}
}

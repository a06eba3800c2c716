package session

import (
	"math/rand/v2"
	"slices"

	"github.com/parlor-games/parlor/internal/core/words"
)

// TellRolls throws dice for who starts among named players, and tells it as a paragraph for
// each round and a last one that says who starts.
func TellRolls(names []words.Message, random *rand.Rand) (paragraphs [][]words.Message, first int) {
	rounds, first := rollForStart(len(names), random)
	for _, throws := range rounds {
		rolls := make([]words.Message, len(throws))
		for index, throw := range throws {
			rolls[index] = words.New("console.setup.rolls", "Name", names[index], "Throw", throw)
		}
		paragraphs = append(paragraphs, rolls)
	}
	return append(paragraphs, []words.Message{words.New("console.setup.starts", "Name", names[first])}), first
}

// rollForStart throws a die for each player until one throw is the highest.
// It gives every round of throws, and the index of the player who starts.
func rollForStart(players int, random *rand.Rand) (rounds [][]int, first int) {
	for {
		throws := make([]int, players)
		for index := range throws {
			throws[index] = 1 + random.IntN(6)
		}
		rounds = append(rounds, throws)
		first = slices.Index(throws, slices.Max(throws))
		if !slices.Contains(throws[first+1:], throws[first]) {
			return rounds, first
		}
	}
}

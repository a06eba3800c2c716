package checkup

import (
	"math/rand/v2"
	"slices"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/base/notation"
	"github.com/parlor-games/parlor/internal/games"
	"github.com/parlor-games/parlor/player"
)

const (
	// gameCount all but ensures a pass in Reversi, where a third of random games have one.
	gameCount    = 24
	turnsPerSeat = 6
)

// randomGames gives, for each game, the turns at which a player would be asked.
func randomGames(rules game.Rules, random *rand.Rand) [][]player.Turn {
	games := make([][]player.Turn, gameCount)
	for index := range games {
		start := rules.Start(random)
		turn := player.Turn{Position: start, Start: start}
		for legal := start.Legal(); len(legal) > 0; legal = turn.Position.Legal() {
			move := legal[random.IntN(len(legal))]
			if move != game.Pass {
				games[index] = append(games[index], turn)
			}
			turn.Position, _ = turn.Position.Play(move)
			turn.Moves = append(slices.Clip(turn.Moves), move)
		}
	}
	return games
}

// spread picks turns of each seat from its last move back to its first, so
// that a bot also meets moves that are taken back.
func spread(games [][]player.Turn, seats int) []player.Turn {
	var picked []player.Turn
	for index, turns := range games[:seats] {
		turns = slices.DeleteFunc(slices.Clone(turns), func(turn player.Turn) bool { return int(turn.Position.Turn()) != index+1 })
		count := min(turnsPerSeat, len(turns))
		for step := count - 1; step >= 0; step-- {
			picked = append(picked, turns[step*(len(turns)-1)/max(count-1, 1)])
		}
	}
	return picked
}

// withoutHistory makes the start of a game of every other turn's position.
func withoutHistory(turns []player.Turn) []player.Turn {
	var typed []player.Turn
	for index := 0; index < len(turns); index += 2 {
		typed = append(typed, player.Turn{Position: turns[index].Position, Start: turns[index].Position})
	}
	return typed
}

// afterPasses picks turns at which a seat moves again because the other has passed.
func afterPasses(games [][]player.Turn) []player.Turn {
	turns := slices.DeleteFunc(slices.Concat(games...), func(turn player.Turn) bool {
		return len(turn.Moves) == 0 || turn.Moves[len(turn.Moves)-1] != game.Pass
	})
	return turns[:min(len(turns), turnsPerSeat)]
}

// temptations are turns at which the move that looks best is forbidden.
func temptations(rules game.Rules) []player.Turn {
	var turns []player.Turn
	for _, list := range games.Of(rules).Traps(rules) {
		start := rules.Start(nil)
		// A small board has no room for these.
		if position, moves, err := notation.PlayList(start, list); err == nil {
			turns = append(turns, player.Turn{Position: position, Start: start, Moves: moves})
		}
	}
	return turns
}

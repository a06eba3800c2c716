package engine

import (
	"context"
	"math"
	"math/rand/v2"
	"time"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/player"
)

// Level is a strength of play. Below [TopLevel], each engine bounds a level
// by nodes, so that it plays alike on every machine.
type Level int

// The levels that people choose from.
const (
	// LowestLevel is for a first game. It takes a win in one and never loses
	// on purpose, but has little idea of what the opponent is doing.
	LowestLevel  Level = 0
	DefaultLevel Level = 4
	// TopLevel is full strength within the limits that it is given.
	TopLevel Level = 8
)

// TopLevelTime is what level 8 spends on a move.
const TopLevelTime = time.Second

// Pick chooses among lines as a person might, taking a worse move the less
// often the more value it loses. At a temperature of 0 it picks among the best.
// The temperature is in the unit of [Score.Value].
func Pick(lines []Line, temperature float64, random *rand.Rand) game.Move {
	picked, total := lines[0].Move, 0.0
	for _, line := range lines {
		weight := 1.0
		if loss := lines[0].Score.Value - line.Score.Value; loss > 0 {
			weight = math.Exp(-loss / temperature)
		}
		total += weight
		if random.Float64()*total < weight {
			picked = line.Move
		}
	}
	return picked
}

// Player seats an engine at a game.
type Player struct {
	Engine Engine
	Level  Level
	Limits Limits
	Random *rand.Rand
}

// Move searches within the player's own limits and the turn's clock.
func (p Player) Move(ctx context.Context, turn player.Turn) (game.Move, error) {
	limits := p.Limits
	limits.Left, limits.Increment = turn.Left, turn.Increment
	return p.Engine.Choose(ctx, turn.Position, p.Level, limits, p.Random)
}

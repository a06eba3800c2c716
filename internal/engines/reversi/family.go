package reversi

import (
	"embed"
	"slices"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/base/asset"
	"github.com/parlor-games/parlor/internal/core/engine"
	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/games"
)

//go:embed puzzles
var collections embed.FS

var corners = []game.Move{"a1", "h1", "a8", "h8"}

// Family declares the engine.
var Family = engine.Family{
	New:         func(_ game.Rules, config engine.Config) engine.Engine { return New(config) },
	BenchDepth:  func(game.Rules) int { return 16 },
	Margins:     true,
	ReviewNodes: 500_000,
	Solving:     engine.SolvingUpTo(20, 22),
	Faults:      cornerGivenUp,
	Merit:       cornerTaken,
	Puzzles:     puzzles,
	Collections: asset.Folder("reversi", collections),
}

// cornerGivenUp names a corner that the opponent's best reply takes, and could not have taken after the best move.
func cornerGivenUp(before game.Position, played, best engine.Line) []words.Message {
	if len(played.PV) < 2 || !slices.Contains(corners, played.PV[1]) {
		return nil
	}
	if instead, err := before.Play(best.Move); err != nil || slices.Contains(instead.Legal(), played.PV[1]) {
		return nil
	}
	return []words.Message{words.New("review.corner", "Move", played.PV[1])}
}

func cornerTaken(move game.Move) string {
	if slices.Contains(corners, move) {
		return "review.hint.corner"
	}
	return ""
}

func puzzles(rules game.Rules) engine.Puzzles {
	return engine.Puzzles{
		Kinds: []engine.GoalKind{engine.KeepResult}, Collection: games.Of(rules).Name, MaxNodes: 1_000_000,
		Shares: map[engine.Theme]int{
			{Kind: engine.KeepResult, Length: engine.ShortEnding}:  3,
			{Kind: engine.KeepResult, Length: engine.MiddleEnding}: 4,
			{Kind: engine.KeepResult, Length: engine.LongEnding}:   3,
		},
	}
}

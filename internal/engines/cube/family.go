package cube

import (
	"embed"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/base/asset"
	"github.com/parlor-games/parlor/internal/core/engine"
)

//go:embed puzzles
var collections embed.FS

// Family declares the engine.
var Family = engine.Family{
	New:         New,
	BenchDepth:  benchDepth,
	ReviewNodes: 300_000,
	Solving:     solving,
	UsualLength: func(rules game.Rules) int { return 6 * rules.Seats() },
	EveryLayout: EveryLayout,
	Puzzles:     puzzles,
	Collections: asset.Folder("cube", collections),
}

// benchDepth is deeper for two seats, whose search cuts off far more.
func benchDepth(rules game.Rules) int {
	if rules.Seats() == 2 {
		return 9
	}
	return 5
}

func solving(position game.Position) engine.Solving {
	if position.Rules().Seats() == 2 {
		return engine.Quick
	}
	return engine.Hopeless
}

func puzzles(rules game.Rules) engine.Puzzles {
	if rules.Seats() != 2 {
		return engine.Puzzles{}
	}
	return engine.Puzzles{
		Kinds: []engine.GoalKind{engine.WinIn, engine.Survive}, MaxMoves: (cellCount + 1) / 2, Collection: "cube", MaxNodes: 100_000,
		Shares: map[engine.Theme]int{
			{Kind: engine.WinIn, Length: 1}: 2, {Kind: engine.WinIn, Length: 2}: 4, {Kind: engine.WinIn, Length: 3}: 4, {Kind: engine.WinIn, Length: 4}: 3,
			{Kind: engine.Survive, Length: 1}: 2, {Kind: engine.Survive, Length: 2}: 3,
		},
	}
}

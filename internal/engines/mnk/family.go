package mnk

import (
	"embed"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/game/mnk"
	"github.com/parlor-games/parlor/internal/base/asset"
	"github.com/parlor-games/parlor/internal/core/engine"
	"github.com/parlor-games/parlor/internal/games"
)

//go:embed puzzles
var collections embed.FS

// Family declares the engine.
var Family = engine.Family{
	New:          func(rules game.Rules, config engine.Config) engine.Engine { return New(rules.(*mnk.Rules), config) },
	BenchDepth:   benchDepth,
	LooseLengths: true,
	ReviewNodes:  40_000,
	Solving:      engine.SolvingUpTo(fewEmpties, 16),
	UsualLength:  func(rules game.Rules) int { return min(rules.Board().Size(), 36) },
	Faults:       faults,
	Puzzles:      puzzles,
	Collections:  asset.Folder("mnk", collections),
}

func benchDepth(rules game.Rules) int {
	if games.Of(rules).Name == "tictactoe" {
		return 9
	}
	return 11
}

func puzzles(rules game.Rules) engine.Puzzles {
	// A small board is proved to its end at once. On a larger one, longer proofs could keep a person waiting for hours.
	const smallBoard = 16
	inRow := rules.(*mnk.Rules)
	found := engine.Puzzles{
		Kinds: []engine.GoalKind{engine.WinIn, engine.Survive}, MaxMoves: 3, Collection: playedAlike(inRow), MaxNodes: 15_000,
		Shares: map[engine.Theme]int{
			{Kind: engine.WinIn, Length: 1}: 1, {Kind: engine.WinIn, Length: 2}: 3, {Kind: engine.WinIn, Length: 3}: 7,
			{Kind: engine.Survive, Length: 1}: 1, {Kind: engine.Survive, Length: 2}: 2, {Kind: engine.Survive, Length: 3}: 6,
		},
	}
	if size := rules.Board().Size(); size <= smallBoard {
		found.MaxMoves, found.RandomPlies = (size+1)/2, 3
	}
	if inRow.K() == 5 {
		found.Kinds = append(found.Kinds, engine.WinByFours)
		found.Shares[engine.Theme{Kind: engine.WinByFours, Length: engine.ShortFours}] = 6
		found.Shares[engine.Theme{Kind: engine.WinByFours, Length: engine.LongFours}] = 4
	}
	if inRow.Rule() == mnk.Renju {
		found.Shares[engine.Theme{Forbidden: true}] = 4
	}
	return found
}

// playedAlike names the game that has these rules without any options, if one has.
func playedAlike(rules *mnk.Rules) string {
	for _, member := range games.Of(rules).Games {
		loaded, _ := mnk.Load(member.Name)
		if plain := loaded.(*mnk.Rules); plain.Board() == rules.Board() && plain.K() == rules.K() && plain.Rule() == rules.Rule() {
			return member.Name
		}
	}
	return ""
}

// Package xot is the opening rule that takes Othello out of the books: each
// game starts after eight random moves that leave it even.
package xot

import (
	_ "embed"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/core/opening"
	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/games"
)

// Plies is the number of moves that are dealt.
const Plies = 8

// lines has the moves of one opening, run together, on each line. No two reach the same position, however it is turned.
//
//go:generate go run ../../engines/reversi/evenstarts lines.txt
//go:embed lines.txt
var lines string

// Rule is XOT.
var Rule opening.Rule = rule{}

type rule struct{}

func (rule) Name() string { return "xot" }

func (rule) Stages([]opening.Chosen) []opening.Stage { return nil }

func (r rule) Suits(rules game.Rules) error {
	if !slices.Contains(games.Of(rules).Openings(rules), r.Name()) {
		return words.Refusal("xot.refused.game", "Game", rules.Spec())
	}
	return nil
}

// Deal goes through all the openings, in an order that the seed sets, before it repeats one.
func (rule) Deal(seed uint64, number int) []game.Move {
	const moveWidth = 2
	all := strings.Fields(lines)
	order := rand.New(rand.NewPCG(seed, Plies)).Perm(len(all))
	line, moves := all[order[number%len(all)]], make([]game.Move, Plies)
	for ply := range moves {
		moves[ply] = game.Move(line[ply*moveWidth:][:moveWidth])
	}
	return moves
}

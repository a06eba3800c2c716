// Command fit improves the in-a-row engine's weights by self-play. It starts
// from the embedded weights and rewrites their files after each round, so a run
// may be stopped and begun again.
package main

import (
	"errors"
	"flag"
	"log"
	"math/rand/v2"
	"os"
	"path/filepath"

	"github.com/parlor-games/parlor/game/mnk"
	"github.com/parlor-games/parlor/internal/engine/mnk/weights"
)

// keptRounds is the number of rounds whose games each fit learns from.
const keptRounds = 4

type options struct {
	spec, folder  string
	rounds, games int
	nodes         int64
	seed          uint64
}

func main() {
	var given options
	flag.StringVar(&given.spec, "game", "gomoku", "the game to play: gomoku or renju")
	flag.StringVar(&given.folder, "to", "internal/engine/mnk/weights", "the folder to write the weights to")
	flag.IntVar(&given.rounds, "rounds", 4, "rounds of playing and fitting")
	flag.IntVar(&given.games, "games", 200, "games in each round")
	flag.Int64Var(&given.nodes, "nodes", 2000, "nodes for each move")
	flag.Uint64Var(&given.seed, "seed", 1, "the seed of the openings")
	flag.Parse()
	if err := run(given); err != nil {
		log.Fatal(err)
	}
}

func run(given options) error {
	rules, err := mnk.Load(given.spec)
	if err != nil {
		return err
	}
	if given.nodes < 1 {
		return errors.New("nodes must be at least 1")
	}
	files := weights.Files(rules.(*mnk.Rules).Rule())
	models := pair{{Model: weights.Load(files[0])}, {Model: weights.Load(files[1])}}
	if files[0] == files[1] {
		models[1] = models[0]
	}
	chance := rand.New(rand.NewPCG(given.seed, 0))
	var rounds []lessons
	for round := range given.rounds {
		players := newSelfPlay(rules.(*mnk.Rules), models, given.nodes, chance)
		for range given.games {
			if err := players.playGame(); err != nil {
				return err
			}
		}
		rounds = append(rounds[max(len(rounds)+1-keptRounds, 0):], players.lessons)
		var all lessons
		for _, kept := range rounds {
			all.values, all.choices = append(all.values, kept.values...), append(all.choices, kept.choices...)
		}
		log.Printf("round %d: loss %.4f on %d values, %.4f on %d choices",
			round+1, descend(all.values, chance), len(all.values), descend(all.choices, chance), len(all.choices))
		for side, name := range files {
			if err := os.WriteFile(filepath.Join(given.folder, name), models[side].Text(), 0o644); err != nil {
				return err
			}
		}
	}
	return nil
}

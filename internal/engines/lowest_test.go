package engines

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/core/engine"
	"github.com/parlor-games/parlor/internal/engines/generic"
	"github.com/parlor-games/parlor/internal/games"
	"github.com/parlor-games/parlor/internal/games/spectest"
	"github.com/parlor-games/parlor/player"
)

// scoreAgainstLowest is a player's share of the points, in games that open at random as a match's do. Watch sees each of level 0's moves.
func scoreAgainstLowest(t *testing.T, rules game.Rules, searcher engine.Engine, rival player.Player, count int, watch func(game.Position, game.Move)) float64 {
	t.Helper()
	random, points := rand.New(rand.NewPCG(1, 1)), 0.0
	lowest := engine.Player{Engine: searcher, Level: engine.LowestLevel, Random: random}
	for number := range count {
		position, seat := rules.Start(random), game.Seat(number%rules.Seats()+1)
		for ply := 0; !position.Outcome().Over; ply++ {
			mover, watched := rival, false
			if ply < games.Of(rules).StartPlies(rules) {
				mover = player.Random(random)
			} else if watched = position.Turn() != seat; watched {
				mover = lowest
			}
			move, err := mover.Move(t.Context(), player.Turn{Position: position})
			if err == nil && watched {
				watch(position, move)
			}
			if err == nil {
				position, err = position.Play(move)
			}
			if err != nil {
				t.Fatal(err)
			}
		}
		points += map[game.Seat]float64{seat: 1, game.NoSeat: 0.5}[position.Outcome().Winner]
	}
	return points / float64(count)
}

func TestLowestLevelLosesToABeginner(t *testing.T) {
	for spec, want := range map[string][2]float64{"tictactoe": {0.6, 0.9}, "five": {0.6, 0.9}, "cube": {0.6, 0.9}, "othello": {0.45, 0.65}} {
		rules, rival := spectest.Load(t, spec), player.Player(player.Minimax{Depth: 1})
		if spec == "othello" {
			rival = player.Random(rand.New(rand.NewPCG(2, 2)))
		}
		score := scoreAgainstLowest(t, rules, New(rules, engine.Config{}), rival, 400, func(game.Position, game.Move) {})
		if t.Logf("%s: %.3f", spec, score); score < want[0] || score > want[1] {
			t.Errorf("%s: the beginner scores %.3f, want %v", spec, score, want)
		}
	}
}

func TestLowestLevelTries(t *testing.T) {
	for _, spec := range []string{"tictactoe", "five", "renju:size=9", "cube", "cube:players=3", "othello"} {
		rules := spectest.Load(t, spec)
		// The generic engine is slow, so it plays fewer games.
		for count, searcher := range map[int]engine.Engine{30: New(rules, engine.Config{}), 2: generic.New(rules, engine.Config{})} {
			scoreAgainstLowest(t, rules, searcher, player.Random(rand.New(rand.NewPCG(2, 2))), count, func(position game.Position, move game.Move) {
				winner := func(move game.Move) game.Seat {
					next, _ := position.Play(move)
					return next.Outcome().Winner
				}
				wins := func(move game.Move) bool { return winner(move) == position.Turn() }
				playsOn := func(move game.Move) bool { return winner(move) == game.NoSeat }
				switch {
				case wins(move):
				case slices.ContainsFunc(position.Legal(), wins):
					t.Errorf("%s, %T: %s misses a win at %s", spec, searcher, move, position)
				case !playsOn(move) && slices.ContainsFunc(position.Legal(), playsOn):
					t.Errorf("%s, %T: %s throws the game at %s", spec, searcher, move, position)
				case rules.Board().Columns == 9 && distanceToPieces(position, move) > 3:
					t.Errorf("%s, %T: %s is far from the action at %s", spec, searcher, move, position)
				}
			})
		}
	}
}

func distanceToPieces(position game.Position, move game.Move) int {
	columns, at := position.Rules().Board().Columns, games.Of(position.Rules()).Step(position, move).Cell
	nearest := columns
	for cell, piece := range position.Cells() {
		if across, down := cell%columns-at%columns, cell/columns-at/columns; piece != game.Empty {
			nearest = min(nearest, max(across, -across, down, -down))
		}
	}
	return nearest
}

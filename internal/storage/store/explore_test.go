package store_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/game/catalog"
	"github.com/parlor-games/parlor/internal/base/symmetry"
	"github.com/parlor-games/parlor/internal/formats/record"
	"github.com/parlor-games/parlor/internal/storage/store"
	"github.com/parlor-games/parlor/internal/storage/storetest"
)

func after(spec, moves string) game.Position {
	positions := must(played(spec, moves).Replay())
	return positions[len(positions)-1]
}

func randomGame(spec string, random *rand.Rand) record.Record {
	position := must(catalog.Load(spec)).Start(random)
	rec := record.New(position, make([]record.Player, position.Rules().Seats()))
	for legal := position.Legal(); len(legal) > 0; legal = position.Legal() {
		move := legal[random.IntN(len(legal))]
		position, rec.Moves = must(position.Play(move)), append(rec.Moves, move)
	}
	rec.Settle(position.Outcome())
	return rec
}

func TestExplorerJoinsSymmetricGames(t *testing.T) {
	storetest.Run(t, func(t *testing.T, db *store.Store) {
		for _, moves := range []string{xWins, "c3 c2 b3 b2 a3", oWins, drawn, "a1 c3"} {
			save(t, db, played("tictactoe", moves))
		}
		equal(t, "the start", must(db.Explore(t.Context(), after("tictactoe", ""))), []store.Continuation{
			{Move: "a1", Same: []game.Move{"c1", "a3", "c3"}, Games: 3, Wins: 2, Losses: 1},
			{Move: "b2", Same: []game.Move{}, Games: 1, Draws: 1},
		})
		equal(t, "a corner that no game began in", must(db.Explore(t.Context(), after("tictactoe", "c1"))), []store.Continuation{
			{Move: "b1", Same: []game.Move{"c2"}, Games: 2, Losses: 2},
			{Move: "b2", Same: []game.Move{}, Games: 1, Wins: 1},
		})
		equal(t, "another rule", len(must(db.Explore(t.Context(), after("tictactoe:rule=standard", "")))), 0)
	})
}

func TestExplorerAnswersInTheAskedFrame(t *testing.T) {
	storetest.Run(t, func(t *testing.T, db *store.Store) {
		random := rand.New(rand.NewPCG(1, 2))
		for _, spec := range []string{"othello", "five:size=9x7", "cube", "cube:players=3"} {
			rec := save(t, db, randomGame(spec, random)).Record
			positions := must(rec.Replay())
			for ply, move := range rec.Moves {
				ways := symmetry.All(positions[ply].Rules().Board())
				way := ways[random.IntN(len(ways))]
				found := must(db.Explore(t.Context(), must(way.Position(positions[ply]))))
				if ply > store.ExplorerPlies {
					equal(t, "beyond the opening", len(found), 0)
				} else if len(found) != 1 || !slices.Contains(append(found[0].Same, found[0].Move), way.Move(move)) {
					t.Errorf("%s at ply %d: got %v, want %s", spec, ply, found, way.Move(move))
				}
			}
		}
	})
}

func TestExplorerForgetsUndoneAndDeletedGames(t *testing.T) {
	storetest.Run(t, func(t *testing.T, db *store.Store) {
		rows := func() (count int) {
			equal(t, "counting", db.DB().QueryRow(`SELECT count(*) FROM openings`).Scan(&count), nil)
			return count
		}
		stored := save(t, db, played("tictactoe", xWins))
		equal(t, "a finished game", rows(), 5)
		equal(t, "undoing", db.Keep(t.Context(), &stored)(played("tictactoe", "a1 b1 a2 b2")), nil)
		equal(t, "after undo", rows(), 0)
		equal(t, "finishing", db.Keep(t.Context(), &stored)(played("tictactoe", "a1 b1 a2 b2 c1 b3")), nil)
		equal(t, "the new result", must(db.Explore(t.Context(), after("tictactoe", "")))[0].Losses, 1)
		equal(t, "deleting", db.DeleteGames(t.Context(), stored.ID), nil)
		equal(t, "after deleting", rows(), 0)
	})
}

package store_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/game/catalog"
	"github.com/parlor-games/parlor/internal/base/symmetry"
	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/formats/archive"
	"github.com/parlor-games/parlor/internal/formats/record"
	"github.com/parlor-games/parlor/internal/storage/store"
	"github.com/parlor-games/parlor/internal/storage/storetest"
)

func after(spec, moves string) game.Position {
	positions := must(played(spec, moves).Replay())
	return positions[len(positions)-1]
}

func explore(t *testing.T, db *store.Store, position game.Position) []store.Continuation {
	return must(db.Explore(t.Context(), position, store.Filter{}))
}

func countGames(found []store.Continuation) (games int64) {
	for _, move := range found {
		games += move.Games
	}
	return games
}

func randomGame(spec string, random *rand.Rand) record.Record {
	return playOut(must(catalog.Load(spec)).Start(random), random)
}

func playOut(position game.Position, random *rand.Rand) record.Record {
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
		equal(t, "the start", explore(t, db, after("tictactoe", "")), []store.Continuation{
			{Move: "a1", Same: []game.Move{"c1", "a3", "c3"}, Games: 3, Wins: 2, Losses: 1},
			{Move: "b2", Same: []game.Move{}, Games: 1, Draws: 1},
		})
		equal(t, "a corner that no game began in", explore(t, db, after("tictactoe", "c1")), []store.Continuation{
			{Move: "b1", Same: []game.Move{"c2"}, Games: 2, Losses: 2},
			{Move: "b2", Same: []game.Move{}, Games: 1, Wins: 1},
		})
		equal(t, "another rule", len(explore(t, db, after("tictactoe:rule=standard", ""))), 0)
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
				found := explore(t, db, must(way.Position(positions[ply])))
				if len(found) != 1 || !slices.Contains(append(found[0].Same, found[0].Move), way.Move(move)) {
					t.Errorf("%s at ply %d: got %v, want %s", spec, ply, found, way.Move(move))
				}
			}
		}
	})
}

func TestExplorerForgetsUndoneAndDeletedGames(t *testing.T) {
	storetest.Run(t, func(t *testing.T, db *store.Store) {
		rows := func() (count int) {
			// On PostgreSQL the explorer reads a game when it is asked.
			explore(t, db, after("tictactoe", ""))
			equal(t, "counting", db.DB().QueryRow(`SELECT (SELECT count(*) FROM openings) + (SELECT count(*) FROM paths)`).Scan(&count), nil)
			return count
		}
		stored := save(t, db, played("tictactoe", xWins))
		equal(t, "a finished game", rows(), 6)
		equal(t, "undoing", keeping(t.Context(), db, &stored)(played("tictactoe", "a1 b1 a2 b2")), nil)
		equal(t, "after undo", rows(), 0)
		equal(t, "finishing", keeping(t.Context(), db, &stored)(played("tictactoe", "a1 b1 a2 b2 c1 b3")), nil)
		equal(t, "the new result", explore(t, db, after("tictactoe", ""))[0].Losses, 1)
		equal(t, "deleting", db.DeleteGames(t.Context(), stored.ID), nil)
		equal(t, "after deleting", rows(), 0)
		equal(t, "deleting at once", db.DeleteGames(t.Context(), save(t, db, played("tictactoe", xWins)).ID), nil)
		equal(t, "after that", rows(), 0)
	})
}

func TestExplorerKeepsBotsApart(t *testing.T) {
	storetest.Run(t, func(t *testing.T, db *store.Store) {
		rec := randomGame("othello", rand.New(rand.NewPCG(1, 2)))
		add := func(origin store.Origin, specs ...string) {
			rec.Players = []record.Player{{Spec: specs[0]}, {Spec: specs[1]}}
			must(db.SaveGame(t.Context(), store.Game{Origin: origin, Record: rec}))
		}
		add(store.FromImport, "", "")
		add(store.FromPlay, "human", "smart:level=3")
		add(store.FromPlay, "random", "random")
		for range 3 {
			add(store.FromTournament, "random", "random")
		}
		for _, position := range must(rec.Replay())[:len(rec.Moves)] {
			for origin, want := range map[store.Origin]int64{"": 2, store.FromTournament: 3, store.FromPlay: 2, store.FromImport: 1, store.FromOnline: 0} {
				equal(t, "games of the origin "+string(origin), countGames(must(db.Explore(t.Context(), position, store.Filter{Origin: origin}))), want)
			}
		}
		if _, err := db.Explore(t.Context(), after("othello", ""), store.Filter{Origin: "mars"}); !words.IsBadInput(err) {
			t.Errorf("an unknown origin gave %v", err)
		}
	})
}

// The games branch off from one another, and some begin at a later position.
func TestExplorerAgreesWithACountOverTheGames(t *testing.T) {
	storetest.Run(t, func(t *testing.T, db *store.Store) {
		random := rand.New(rand.NewPCG(3, 4))
		games := []record.Record{randomGame("othello", random)}
		for index := range 12 {
			parent := games[random.IntN(len(games))]
			ply := random.IntN(len(parent.Moves))
			rec := playOut(must(parent.Replay())[ply], random)
			if index%3 > 0 {
				rec.Start, rec.Moves = parent.Start, slices.Concat(parent.Moves[:ply], rec.Moves)
			}
			rec.Players[0].Name = []string{"Ana", "Ben"}[index%2]
			games = append(games, rec)
		}
		importFiles(t, db, games)
		all, anas := map[string]int64{}, map[string]int64{}
		positions := map[string]game.Position{}
		for _, rec := range games {
			for _, position := range must(rec.Replay())[:len(rec.Moves)] {
				key := symmetry.Canonical(position, symmetry.All(position.Rules().Board())).String()
				positions[key] = position
				if all[key]++; rec.Name(1) == "Ana" {
					anas[key]++
				}
			}
		}
		for key, position := range positions {
			equal(t, "games at "+key, countGames(explore(t, db, position)), all[key])
			equal(t, "Ana's at "+key, countGames(must(db.Explore(t.Context(), position, store.Filter{Player: "ana"}))), anas[key])
			if all[key] > 1 {
				replayed := must(archive.Explore(t.Context(), position, false, db.EachGame(t.Context(), store.Filter{})))
				equal(t, "without indexes at "+key, replayed, explore(t, db, position))
			}
		}
	})
}

func TestExplorerReadsAMigratedLibrary(t *testing.T) {
	storetest.Run(t, func(t *testing.T, db *store.Store) {
		must(db.Restore(t.Context(), "testdata/version6-midway.db"))
		// Of three games of tic-tac-toe that people finished, one goes before the explorer has read it.
		equal(t, "deleting", db.DeleteGames(t.Context(), 1), nil)
		save(t, db, played("tictactoe", drawn))
		start := after("tictactoe", "")
		equal(t, "people's", explore(t, db, start), []store.Continuation{{Move: "b2", Same: []game.Move{}, Games: 3, Wins: 2, Draws: 1}})
		equal(t, "bots'", countGames(must(db.Explore(t.Context(), start, store.Filter{Origin: store.FromTournament}))), 2)
		equal(t, "deleting", db.DeleteGames(t.Context(), 11), nil)
		equal(t, "after deleting", countGames(explore(t, db, start)), 2)
	})
}

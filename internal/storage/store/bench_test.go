package store_test

import (
	"math/rand/v2"
	"testing"

	"github.com/parlor-games/parlor/internal/storage/store"
	"github.com/parlor-games/parlor/internal/storage/storetest"
)

// BenchmarkOpen is what the menu does before its first prompt.
func BenchmarkOpen(b *testing.B) {
	place := storetest.SQLite(b)
	first := storetest.Open(b, place)
	save(b, first, played("tictactoe", "b2"))
	equal(b, "closing", first.Close(), nil)
	for b.Loop() {
		db := must(store.Open(b.Context(), place))
		must(db.LastUnfinished(b.Context()))
		equal(b, "closing", db.Close(), nil)
	}
}

// BenchmarkSaveMove gives the time for each durable move while many games are played at once.
func BenchmarkSaveMove(b *testing.B) {
	for name, place := range map[string]func(testing.TB) store.Place{"sqlite": storetest.SQLite, "postgres": storetest.Postgres} {
		b.Run(name, func(b *testing.B) {
			db := storetest.Open(b, place(b))
			whole := randomGame("othello", rand.New(rand.NewPCG(1, 1)))
			b.SetParallelism(32)
			b.ResetTimer()
			b.RunParallel(func(moves *testing.PB) {
				var stored store.Game
				for ply := 0; moves.Next(); ply = (ply + 1) % len(whole.Moves) {
					if ply == 0 {
						stored = store.Game{Origin: store.FromOnline}
					}
					rec := whole
					rec.Moves, rec.Over = whole.Moves[:ply+1], ply+1 == len(whole.Moves)
					equal(b, "saving", keeping(b.Context(), db, &stored)(rec), nil)
				}
			})
		})
	}
}

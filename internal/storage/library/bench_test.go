package library_test

import (
	"reflect"
	"testing"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/game/catalog"
	"github.com/parlor-games/parlor/internal/base/corpustest"
	"github.com/parlor-games/parlor/internal/base/notation"
	"github.com/parlor-games/parlor/internal/formats"
	"github.com/parlor-games/parlor/internal/formats/archive"
	"github.com/parlor-games/parlor/internal/storage/library"
	"github.com/parlor-games/parlor/internal/storage/store"
	"github.com/parlor-games/parlor/internal/storage/storetest"
)

const (
	wthorGames = 134628
	// aTenth matches the years that hold about a tenth of the games.
	aTenth = "WTH_199[68].wtb"
	whole  = "*.wtb"
)

func importWTHOR(tb testing.TB, db *store.Store, pattern string) *store.Import {
	paths := corpustest.Glob(tb, "othello/wthor/"+pattern)
	into := db.NewImport()
	for _, path := range paths {
		if err := library.Import(tb.Context(), into, formats.ReadFile(path, formats.Options{}), func(formats.Entry) {}); err != nil {
			tb.Fatal(err)
		}
	}
	if err := into.Flush(tb.Context()); err != nil {
		tb.Fatal(err)
	}
	return into
}

func BenchmarkImportWTHOR(b *testing.B) {
	for _, size := range []struct{ name, pattern string }{{"tenth", aTenth}, {"whole", whole}} {
		b.Run(size.name, func(b *testing.B) {
			for b.Loop() {
				b.ReportMetric(float64(importWTHOR(b, storetest.Open(b, storetest.SQLite(b)), size.pattern).Added), "games")
			}
		})
	}
}

// BenchmarkSearchWTHOR asks what the commands ask: a page with its total and a player's results.
func BenchmarkSearchWTHOR(b *testing.B) {
	db := storetest.Open(b, storetest.SQLite(b))
	if added := importWTHOR(b, db, whole).Added; added != wthorGames {
		b.Fatalf("imported %d games, want %d", added, wthorGames)
	}
	for name, filter := range map[string]store.Filter{
		"all":         {},
		"game":        {Game: "othello"},
		"absent-game": {Game: "cube"},
		"player":      {Player: "tastet"},
		"busiest":     {Player: "OO7", Game: "othello"},
		"date":        {Since: "1995", Until: "2004"},
		"result":      {Result: "draw"},
		"every-field": {Game: "othello", Player: "marc", Since: "1990", Result: "win"},
	} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				_, listErr := db.Games(b.Context(), filter, 0, 20)
				_, err := db.CountGames(b.Context(), filter)
				if err == nil && filter.Player != "" {
					_, err = db.Standings(b.Context(), filter)
				}
				if listErr != nil || err != nil {
					b.Fatal(listErr, err)
				}
			}
		})
	}
	for name, filter := range map[string]store.Filter{"explore": {}, "explore-player": {Player: "tastet", Side: "X", Since: "1990", Until: "2010"}} {
		b.Run(name, func(b *testing.B) {
			position := othelloAfter(b, "f5")
			for b.Loop() {
				if moves, err := db.Explore(b.Context(), position, filter); err != nil || len(moves) != 3 {
					b.Fatal(moves, err)
				}
			}
		})
	}
	b.Run("results", func(b *testing.B) {
		for b.Loop() {
			if _, err := db.Standings(b.Context(), store.Filter{}); err != nil {
				b.Fatal(err)
			}
		}
	})
}

func othelloAfter(tb testing.TB, moves string) game.Position {
	rules, _ := catalog.Load("othello")
	position, _, err := notation.PlayList(rules.Start(nil), moves)
	if err != nil {
		tb.Fatal(err)
	}
	return position
}

// Two years keep this quick.
func TestExplorerEqualsACountOverWTHOR(t *testing.T) {
	db := storetest.Open(t, storetest.SQLite(t))
	importWTHOR(t, db, "WTH_198[45].wtb")
	for _, filter := range []store.Filter{{Player: "ralle", Side: "X", Since: "1985"}, {Player: "leader", Side: "O"}, {Event: "egp paris", Until: "1984"}} {
		for _, moves := range []string{"f5", "c4e3"} {
			position := othelloAfter(t, moves)
			got, err := db.Explore(t.Context(), position, filter)
			want, countErr := archive.Explore(t.Context(), position, true, db.EachGame(t.Context(), filter))
			if err != nil || countErr != nil || len(want) == 0 || !reflect.DeepEqual(got, want) {
				t.Errorf("%+v after %s: got %v (%v), want %v (%v)", filter, moves, got, err, want, countErr)
			}
		}
	}
}

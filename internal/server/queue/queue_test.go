package queue

import (
	"context"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/riverqueue/river"

	"github.com/parlor-games/parlor/game/catalog"
	"github.com/parlor-games/parlor/internal/compete/rating"
	"github.com/parlor-games/parlor/internal/compete/tournament"
	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/formats/record"
	"github.com/parlor-games/parlor/internal/play/roster"
	"github.com/parlor-games/parlor/internal/storage/store"
	"github.com/parlor-games/parlor/internal/storage/storetest"
)

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func parse(t *testing.T, specs ...string) []roster.Entry {
	t.Helper()
	entries, err := roster.ParseAll(specs)
	check(t, err)
	return entries
}

func programsOf(entries []roster.Entry) Programs {
	programs := Programs{}
	for _, entry := range entries {
		programs[keyOf(entry)] = entry
	}
	return programs
}

func TestAWorkerTakesNoCommandFromTheDatabase(t *testing.T) {
	programs := programsOf(parse(t, "engine:cmd=./mine,name=Ana,depth=9,margin=2s", "engine:cmd=./plain,dir=bots", "script:file=mine.txt,name=Bo"))
	for asked, want := range map[string]string{
		"engine:cmd=./other,dir=/tmp,protocol=gtp,name=Ana,time=1s,margin=9s,timeout=5s": "engine:cmd=./mine,margin=2s,time=1s,timeout=5s",
		"engine:cmd=./plain,dir=bots,nodes=5":                                            "engine:cmd=./plain,dir=bots,nodes=5",
		"script:file=other.txt,name=Bo":                                                  "script:file=mine.txt",
		"engine:cmd=./other,time=1s,name=Bo":                                             "script:file=mine.txt",
		"smart:level=2,name=Ana":                                                         "smart:level=2",
		"engine:cmd=./plain,dir=elsewhere":                                               "",
		"engine:cmd=./mine":                                                              "",
		"script:file=mine.txt":                                                           "",
		"human":                                                                          "",
	} {
		if entry, err := programs.entry(record.Player{Spec: asked}); (err != nil) != (want == "") || err == nil && entry.Spec() != want {
			t.Errorf("%s gives %s and %v, want %q", asked, entry.Spec(), err, want)
		}
	}
}

func TestTheLowerLimitOfMemoryHolds(t *testing.T) {
	programs := programsOf(parse(t, "engine:cmd=./bot,memory=1G"))
	for asked, want := range map[string]string{"": "1G", ",memory=2G": "1G", ",memory=256M": "256M"} {
		if entry, err := programs.entry(record.Player{Spec: "engine:cmd=./bot" + asked}); err != nil || entry.Spec() != "engine:cmd=./bot,memory="+want {
			t.Errorf("%q gives %s (%v)", asked, entry.Spec(), err)
		}
	}
}

func TestAWorkerFetchesOnlyWhatItCanPlay(t *testing.T) {
	const a, b, c, other = "engine:cmd=a", "engine:cmd=b", "engine:cmd=c", "engine:cmd=other"
	kinds := append(programsOf(parse(t, a, b, c)).kinds(), kindOf())
	for _, specs := range [][]string{{"dumb", "random"}, {a, "dumb"}, {a, a}, {c, a}, {b, c, a}, {other, "dumb"}, {a, b, other}} {
		var fixture tournament.Fixture
		for _, spec := range specs {
			fixture.Players = append(fixture.Players, record.Player{Spec: spec})
		}
		if fetched := slices.Contains(kinds, jobOf(fixture).Kind()); fetched == slices.Contains(specs, other) {
			t.Errorf("%v is fetched: %t", specs, fetched)
		}
	}
}

func TestGamesWaitForAWorkerThatHasTheirPrograms(t *testing.T) {
	db, moves := storetest.Open(t, storetest.Postgres(t)), filepath.Join(t.TempDir(), "moves")
	check(t, os.WriteFile(moves, []byte("c3 b3 a3"), 0o600))
	rules, _ := catalog.Load("tictactoe")
	match, err := tournament.Open(t.Context(), db, tournament.Setup{
		Name: "test", Rules: rules, Games: 2, Players: parse(t, "dumb", "random", "script:file=not-on-any-worker,name=Ana"),
	})
	check(t, err)
	var workers sync.WaitGroup
	ctx, stop := context.WithCancel(t.Context())
	defer workers.Wait()
	defer stop()
	var told []string
	check(t, Follow(ctx, db.Pool(), match, func(message words.Message) {
		worker := &Worker{DB: db, Host: &tournament.Host{Tables: 1, Language: words.English()}, Tell: func(words.Message) {}, Played: func(record.Record) {}}
		switch {
		case message.ID == "worker.waiting.lacking" && match.Finished() == 2:
			worker.Programs = programsOf(parse(t, "script:name=Ana,file="+moves))
		case len(told) > 0:
			return
		}
		told = append(told, words.English().Tell(message))
		workers.Go(func() { _ = worker.Run(ctx) })
	}))
	if len(told) != 2 || !strings.HasPrefix(told[0], "No worker has turned up") || !strings.Contains(told[1], "no worker offers Ana") {
		t.Errorf("told %q", told)
	}
	if report := match.Report(); report.Games != 6 || report.Standings[2].Wins == 0 {
		t.Errorf("%+v", report)
	}
}

func TestWorkersGiveNoFalseEvidence(t *testing.T) {
	db := storetest.Open(t, storetest.Postgres(t))
	rules, _ := catalog.Load("tictactoe")
	broken := parse(t, "engine:cmd=go absent-command,name=Ana", "engine:cmd=go absent-command,name=Bo")
	worker := &Worker{
		DB: db, Host: &tournament.Host{Tables: 2, Language: words.English()}, Programs: programsOf(broken),
		Tell: func(words.Message) {}, Played: func(record.Record) {},
	}
	var workers sync.WaitGroup
	ctx, stop := context.WithCancel(t.Context())
	defer workers.Wait()
	defer stop()
	workers.Go(func() { _ = worker.Run(ctx) })
	for want, players := range map[tournament.Counts][]roster.Entry{{Games: 42, Repeated: 40}: parse(t, "minimax", "dumb"), {Games: 40, Unplayed: 40}: broken} {
		test := rating.SPRT{Elo1: 10, Alpha: 0.05, Beta: 0.05}
		match, err := tournament.Open(t.Context(), db, tournament.Setup{Name: players[0].String(), Rules: rules, Games: 60, Players: players, SPRT: test})
		check(t, err)
		check(t, Follow(ctx, db.Pool(), match, func(words.Message) {}))
		if report := match.Report(); report.Counts != want || !report.Exhausted || report.Verdict != rating.Undecided {
			t.Errorf("%+v, want %+v", report, want)
		}
	}
}

func TestNewerTablesAreRefused(t *testing.T) {
	place := storetest.Postgres(t)
	pool := storetest.Open(t, place).Pool()
	_, err := connect(t.Context(), pool, river.Config{})
	check(t, err)
	_, err = pool.Exec(t.Context(), `INSERT INTO river_migration (line, version) VALUES ('main', 999)`)
	check(t, err)
	if _, err := connect(t.Context(), pool, river.Config{}); err == nil {
		t.Error("a newer queue is used")
	}
	// The queue's versions are not the library's.
	storetest.Open(t, place)
	_, err = pool.Exec(t.Context(), `INSERT INTO parlor_versions (version_id, is_applied) VALUES (998, true)`)
	check(t, err)
	if _, err := store.Open(t.Context(), place); err == nil || !strings.Contains(err.Error(), "998") {
		t.Errorf("a newer library gives %v", err)
	}
}

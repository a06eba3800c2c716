//go:build linux

// Package loadtest_test puts real server processes under load on loopback, and
// kills them and their database meanwhile.
package loadtest_test

import (
	"context"
	"flag"
	"runtime/debug"
	"slices"
	"sync"
	"testing"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/storage/store"
	"github.com/parlor-games/parlor/internal/storage/storetest"
)

var (
	loadGames = flag.Int("games", 2000, "the games that BenchmarkLoad holds at once")
	awaitRest = flag.Bool("rest", true, "have BenchmarkLoad wait until the servers are at rest")
)

// load is online games of Gomoku with a clock, each with two sockets and two
// connections for moves. With two servers, a game's players sit on different ones.
type load struct {
	games, analysts int
	// interval is the time between a game's moves. The games begin one by one, within five of those.
	interval time.Duration
	postgres bool
	// mishap, if not nil, strikes when half of all moves have been made.
	mishap func(*fleet)
}

func killServer(f *fleet) { f.servers[0].kill() }

func restartServer(f *fleet) { f.servers[0].restart() }

func restartPostgres(f *fleet) {
	f.postgres.Crash()
	f.postgres.Start()
}

// BenchmarkLoad times each move from its request to the opponent's socket.
// Memory and goroutines are those of the server that has most, and CPU time is that of all.
func BenchmarkLoad(b *testing.B) {
	for _, each := range []struct {
		name string
		load
	}{
		{"sqlite", load{}},
		{"sqlite-analysed", load{analysts: 20}},
		{"sqlite-killed", load{mishap: restartServer}},
		{"postgres", load{postgres: true}},
		{"postgres-analysed", load{postgres: true, analysts: 20}},
		{"postgres-server-killed", load{postgres: true, mishap: killServer}},
		{"postgres-restarted", load{postgres: true, mishap: restartPostgres}},
	} {
		b.Run(each.name, func(b *testing.B) {
			each.games, each.interval = *loadGames, 2*time.Second
			for b.Loop() {
				each.measure(b)
			}
		})
	}
}

func (l load) measure(b *testing.B) {
	// The players' own collections would count as the servers' delay.
	defer debug.SetGCPercent(debug.SetGCPercent(800))
	servers := startFleet(b, l.postgres)
	b.ReportMetric(servers.most((*server).goroutines), "start-goroutines")
	b.ReportMetric(servers.most((*server).memory), "start-MB")
	delays, cpu := l.run(b, servers)
	reportDelays(b, delays)
	b.ReportMetric(cpu.Seconds()*1000/float64(len(delays)), "cpu-ms/move")
	b.ReportMetric(servers.most((*server).peakMemory), "peak-MB")
	if *awaitRest && l.mishap == nil {
		servers.awaitRest()
		b.ReportMetric(servers.most((*server).goroutines), "rest-goroutines")
		b.ReportMetric(servers.most((*server).memory), "rest-MB")
	}
}

func reportDelays(b *testing.B, delays []time.Duration) {
	slices.Sort(delays)
	for unit, share := range map[string]float64{"p50-ms": 0.5, "p99-ms": 0.99, "worst-ms": 1} {
		b.ReportMetric(delays[int(share*float64(len(delays)-1))].Seconds()*1000, unit)
	}
}

func TestNoMoveIsLostOrDoubled(t *testing.T) {
	if testing.Short() {
		t.Skip("it starts servers and databases, and kills them")
	}
	for name, small := range map[string]load{
		"the only server is killed":    {mishap: restartServer},
		"one of two servers is killed": {postgres: true, mishap: killServer},
		"PostgreSQL crashes":           {postgres: true, mishap: restartPostgres},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			small.games, small.interval = 20, 30*time.Millisecond
			small.run(t, startFleet(t, small.postgres))
		})
	}
}

// run plays every game to its end and checks what is stored. It gives the
// delays of all moves, and the servers' CPU time meanwhile.
func (l load) run(tb testing.TB, servers *fleet) (delays []time.Duration, cpu time.Duration) {
	ctx, leave := context.WithCancel(tb.Context())
	var present sync.WaitGroup
	defer present.Wait()
	defer leave()
	tables := make([]*table, l.games)
	var seating, playing errgroup.Group
	seating.SetLimit(8)
	for index := range tables {
		tables[index] = newTable(index)
		tables[index].players = [2]*visitor{newVisitor(servers.addresses(), index, index), newVisitor(servers.addresses(), index, index+1)}
		seating.Go(func() error { return tables[index].sitDown(ctx, &present) })
	}
	check(tb, seating.Wait())
	for index := range l.analysts {
		analyst := newVisitor(servers.addresses(), index, index)
		present.Go(func() {
			if err := analyst.analyze(ctx); ctx.Err() == nil {
				tb.Error(err)
			}
		})
	}

	began, cpuBefore := time.Now(), servers.cpuTime()
	halfway := newCountdown(l.games * plies / 2)
	for index, each := range tables {
		first := began.Add(5 * l.interval * time.Duration(index) / time.Duration(l.games))
		playing.Go(func() error { return each.play(ctx, first, l.interval, halfway) })
	}
	ended := make(chan error, 1)
	go func() { ended <- playing.Wait() }()
	select {
	case <-halfway.reached:
	case err := <-ended:
		ended <- err
	}
	if l.mishap != nil {
		l.mishap(servers)
	}
	check(tb, <-ended)
	cpu = servers.cpuTime() - cpuBefore

	checkStored(tb, servers.place, tables)
	for _, each := range tables {
		delays = append(delays, each.delays...)
	}
	return delays, cpu
}

// checkStored requires the library to hold each game once, with exactly the moves that were acknowledged.
func checkStored(tb testing.TB, place store.Place, tables []*table) {
	stored := map[string][][]game.Move{}
	for each, err := range storetest.Open(tb, place).EachGame(tb.Context(), store.Filter{}) {
		check(tb, err)
		name := each.Record.Players[0].Name
		stored[name] = append(stored[name], each.Record.Moves)
	}
	for _, each := range tables {
		if games := stored[each.name]; len(games) != 1 || !slices.Equal(games[0], each.moves) {
			tb.Fatalf("%s has played %v, but the library has %v", each.name, each.moves, games)
		}
	}
}

func check(tb testing.TB, err error) {
	tb.Helper()
	if err != nil {
		tb.Fatal(err)
	}
}

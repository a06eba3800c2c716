package web

import (
	"bytes"
	"context"
	"fmt"
	"io"
	"net/http"
	"runtime"
	"slices"
	"sync"
	"testing"
	"time"

	"github.com/parlor-games/parlor/internal/clock"
	"github.com/parlor-games/parlor/internal/lobby"
	"github.com/parlor-games/parlor/internal/notation"
)

const (
	loadMoves    = 10
	loadInterval = 2 * time.Second
)

// BenchmarkLoad holds online games of Gomoku, each with a move every two
// seconds, and times each move from its request to the opponent's socket. The
// players run in the same process, so their time and memory are counted too.
func BenchmarkLoad(b *testing.B) {
	for _, load := range []struct{ games, analysts int }{{200, 0}, {2000, 0}, {2000, 20}} {
		b.Run(fmt.Sprintf("games=%d/analysts=%d", load.games, load.analysts), func(b *testing.B) {
			defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(runtime.GOMAXPROCS(0) + DefaultLimits().EngineThreads()))
			transport := http.DefaultTransport.(*http.Transport)
			transport.MaxIdleConns, transport.MaxIdleConnsPerHost = 0, load.games
			for b.Loop() {
				runLoad(b, load.games, load.analysts)
			}
		})
	}
}

func runLoad(b *testing.B, games, analysts int) {
	site := newSite(b, func(config *Config) { config.Time, config.Limits = clock.System{}, DefaultLimits() })
	atRest := runtime.NumGoroutine()
	tables := make([]*loadedGame, games)
	for index := range tables {
		tables[index] = newLoadedGame(site)
	}
	ctx, stop := context.WithCancel(b.Context())
	var analysing, playing sync.WaitGroup
	for range analysts {
		analysing.Go(func() { site.visitor().analyzeUntil(ctx) })
	}
	began := time.Now()
	for index, table := range tables {
		playing.Go(func() { table.play(began.Add(loadInterval * time.Duration(index) / time.Duration(games))) })
	}
	playing.Wait()
	var memory runtime.MemStats
	runtime.ReadMemStats(&memory)
	stop()
	analysing.Wait()

	var delays []time.Duration
	for _, table := range tables {
		delays = append(delays, table.delays...)
		table.leave()
	}
	slices.Sort(delays)
	b.ReportMetric(delays[len(delays)/2].Seconds()*1000, "p50-ms")
	b.ReportMetric(delays[len(delays)*99/100].Seconds()*1000, "p99-ms")
	b.ReportMetric(float64(memory.Sys-memory.HeapReleased)/1e6, "MB")
	site.eventually("every room has left memory", func() bool { return site.roomsInMemory() == 0 })
	http.DefaultClient.CloseIdleConnections()
	time.Sleep(time.Second)
	b.ReportMetric(float64(runtime.NumGoroutine()-atRest), "goroutines-left")
}

type loadedGame struct {
	players [2]testRoom
	sockets [2]testSocket
	heard   chan time.Time
	delays  []time.Duration
}

func newLoadedGame(site *testSite) *loadedGame {
	table := &loadedGame{heard: make(chan time.Time, loadMoves)}
	table.players[0], table.players[1] = site.online(setupOf("gomoku", "human", "invited"))
	for index, player := range table.players {
		table.sockets[index] = player.watch()
		// A socket that is not read answers no ping, and the server would close it.
		go listenForMoves(table.sockets[index], 1-index, table.heard)
	}
	return table
}

func (g *loadedGame) play(first time.Time) {
	for ply := range loadMoves {
		time.Sleep(time.Until(first.Add(loadInterval * time.Duration(ply))))
		sent := time.Now()
		g.players[ply%2].act(lobby.Action{Verb: lobby.Move, Round: 1, Ply: ply, Move: loadMove(ply)})
		select {
		case arrived := <-g.heard:
			g.delays = append(g.delays, arrived.Sub(sent))
		case <-time.After(patience):
			g.players[0].Errorf("move %d never reached the opponent", ply)
			return
		}
	}
}

// loadMove fills the first row, where the colours alternate and nobody wins.
func loadMove(ply int) string { return string(notation.GridMove(ply, 0)) }

// listenForMoves tells when each of the opponent's moves arrives, from this ply on.
func listenForMoves(socket testSocket, ply int, heard chan<- time.Time) {
	var frame bytes.Buffer
	for {
		_, reader, err := socket.Reader(context.Background())
		if frame.Reset(); err != nil {
			return
		}
		if _, _ = frame.ReadFrom(reader); bytes.Contains(frame.Bytes(), []byte(`"last":{"move":"`+loadMove(ply)+`"`)) {
			heard <- time.Now()
			ply += 2
		}
	}
}

func (g *loadedGame) leave() {
	for _, socket := range g.sockets {
		_ = socket.CloseNow()
	}
}

func (v *testVisitor) analyzeUntil(ctx context.Context) {
	request := object{"game": "othello", "moves": []string{"f5", "d6"}, "time_ms": 2000}
	for ctx.Err() == nil {
		response := v.open(v.Context(), "POST /analysis", request)
		_, _ = io.Copy(io.Discard, response.Body)
		_ = response.Body.Close()
	}
}

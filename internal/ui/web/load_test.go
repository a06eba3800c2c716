//go:build linux

package web

import (
	"bufio"
	"bytes"
	"context"
	"io"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	"github.com/parlor-games/parlor/internal/lobby"
	"github.com/parlor-games/parlor/internal/notation"
	"github.com/parlor-games/parlor/internal/store"
	"github.com/parlor-games/parlor/internal/store/storetest"
)

const (
	loadMoves    = 10
	loadInterval = 2 * time.Second
)

// BenchmarkLoad has the real program hold online games of Gomoku, each with a
// move every two seconds, and times each move from its request to the opponent's
// socket. Memory is the server's peak, and its CPU time includes the set-up.
func BenchmarkLoad(b *testing.B) {
	program := filepath.Join(b.TempDir(), "parlor")
	if output, err := exec.Command("go", "build", "-o", program, "../../../cmd/parlor").CombinedOutput(); err != nil {
		b.Fatalf("%v: %s", err, output)
	}
	for _, load := range []struct {
		name            string
		place           func(testing.TB) store.Place
		games, analysts int
	}{
		{"sqlite-200", storetest.SQLite, 200, 0},
		{"sqlite-2000", storetest.SQLite, 2000, 0},
		{"analysed-2000", storetest.SQLite, 2000, 20},
		{"postgres-2000", storetest.Postgres, 2000, 0},
	} {
		b.Run(load.name, func(b *testing.B) {
			transport := http.DefaultTransport.(*http.Transport)
			transport.MaxIdleConns, transport.MaxIdleConnsPerHost = 0, load.games
			for b.Loop() {
				site, stop := startProgram(b, program, load.place(b))
				runLoad(b, site, load.games, load.analysts)
				usage := stop()
				b.ReportMetric(float64(usage.SysUsage().(*syscall.Rusage).Maxrss)/1024, "peak-MB")
				b.ReportMetric((usage.UserTime()+usage.SystemTime()).Seconds()*1000/float64(load.games*loadMoves), "cpu-ms/move")
			}
		})
	}
}

func startProgram(b *testing.B, program string, place store.Place) (site *testSite, stop func() *os.ProcessState) {
	server := exec.CommandContext(b.Context(), program, "web", "--no-open", "--listen", "127.0.0.1:0", "--db="+place.URL)
	server.Env = append(os.Environ(), "PARLOR_HOME="+place.Folder)
	output, err := server.StdoutPipe()
	if err == nil {
		err = server.Start()
	}
	if err != nil {
		b.Fatal(err)
	}
	origin, err := bufio.NewReader(output).ReadString('\n')
	if err != nil {
		b.Fatal(err)
	}
	return &testSite{TB: b, url: strings.TrimSpace(origin)}, func() *os.ProcessState {
		_ = server.Process.Signal(os.Interrupt)
		if err := server.Wait(); err != nil {
			b.Error(err)
		}
		return server.ProcessState
	}
}

func runLoad(b *testing.B, site *testSite, games, analysts int) {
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

package cli

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"syscall"
	"testing"
	"time"

	"github.com/parlor-games/parlor/internal/storage/storetest"
)

func TestWorkersOutlastAKillAndARestartOfTheDatabase(t *testing.T) {
	skipIfShort(t)
	t.Parallel()
	site := newMatchSite(t)
	database := storetest.NewServer(site.TB)
	db := "--db=" + database.URL()
	match := site.start("match", troubledMatch(db)...)
	// Each worker stops in the middle of a game, after some that it has finished.
	workers := map[string]*exec.Cmd{}
	for _, name := range []string{"first", "second", "third"} {
		site.write("hold-"+name, "")
		workers[name] = site.start(name, "worker", db, "--concurrency=1", "engine:name=Ana,cmd=sh bot.sh "+name+" 12")
	}
	site.awaitHeld(workers["second"])
	site.awaitHeld(workers["third"])
	site.signalInGame(workers["first"], syscall.SIGKILL)

	database.Crash()
	// The second worker finishes its game while there is nowhere to put it, and the third only afterwards.
	site.check(os.Remove(filepath.Join(site.folder, "hold-second")))
	site.awaitText("second.err", "does not answer")
	site.awaitText("match.err", "does not answer")
	database.Start()
	site.check(os.Remove(filepath.Join(site.folder, "hold-third")))

	site.awaitText("match.out", "standings")
	site.check(match.Wait())
	site.expectUntroubled(site.read("match.out"), db)
	site.check(workers["second"].Process.Signal(syscall.SIGTERM))
	site.check(workers["second"].Wait())
}

// BenchmarkWorkers times one tournament with one worker, and then with two. It needs two idle cores.
func BenchmarkWorkers(b *testing.B) {
	site := newMatchSite(b)
	db := "--db=" + storetest.NewServer(site.TB).URL()
	for b.Loop() {
		var workers []*exec.Cmd
		var took [2]time.Duration
		for index := range took {
			name := fmt.Sprint("worker", index)
			workers = append(workers, site.start(name, "worker", db, "--concurrency=1"))
			site.awaitText(name+".err", "Waiting for games")
			began := time.Now()
			site.run("match", "match", "othello", "smart:nodes=100000", "smart:nodes=100000", "--games=90", "--seed=1", db)
			took[index] = time.Since(began)
		}
		for _, worker := range workers {
			killProcess(worker)
		}
		b.ReportMetric(took[0].Seconds(), "s/one-worker")
		b.ReportMetric(took[1].Seconds(), "s/two-workers")
		b.ReportMetric(took[0].Seconds()/took[1].Seconds(), "speedup")
	}
}

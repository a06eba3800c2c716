//go:build linux

package loadtest_test

import (
	"fmt"
	"io"
	"net/http"
	"os"
	"os/exec"
	"runtime/pprof"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/parlor-games/parlor/internal/storage/store"
	"github.com/parlor-games/parlor/internal/storage/storetest"
	"github.com/parlor-games/parlor/internal/ui/cli"
)

// TestMain makes the test's binary the program itself when it is started as a server.
// PARLOR_TEST_PROFILE then names a folder for its CPU profile.
func TestMain(m *testing.M) {
	if len(os.Args) < 2 || os.Args[1] != "web" {
		m.Run()
		return
	}
	if folder := os.Getenv("PARLOR_TEST_PROFILE"); folder != "" {
		if profile, err := os.CreateTemp(folder, "*.prof"); err == nil {
			_ = pprof.StartCPUProfile(profile)
		}
	}
	status := cli.Main()
	pprof.StopCPUProfile()
	os.Exit(status)
}

// fleet is one server on SQLite, or two on a PostgreSQL of their own.
type fleet struct {
	place    store.Place
	postgres *storetest.Server
	servers  []*server
}

func startFleet(tb testing.TB, onPostgres bool) *fleet {
	made, count := &fleet{place: storetest.SQLite(tb)}, 1
	if onPostgres {
		made.postgres, count = storetest.NewServer(tb), 2
		made.place.URL = made.postgres.URL()
	}
	for range count {
		next := &server{TB: tb, place: made.place, address: storetest.FreeAddress(tb), monitor: storetest.FreeAddress(tb)}
		next.start()
		tb.Cleanup(next.stop)
		made.servers = append(made.servers, next)
	}
	return made
}

func (f *fleet) addresses() (addresses []string) {
	for _, each := range f.servers {
		addresses = append(addresses, each.address)
	}
	return addresses
}

// most is the highest figure of the servers that live.
func (f *fleet) most(figure func(*server) float64) (most float64) {
	for _, each := range f.servers {
		if each.process != nil {
			most = max(most, figure(each))
		}
	}
	return most
}

func (f *fleet) cpuTime() (total time.Duration) {
	for _, each := range f.servers {
		total += each.cpuTime()
	}
	return total
}

// awaitRest returns a moment after the last room has left memory.
func (f *fleet) awaitRest() {
	for _, each := range f.servers {
		await(each, "no room is in memory", func() bool { return each.metric("parlor_rooms") == 0 })
	}
	time.Sleep(3 * time.Second)
}

type server struct {
	testing.TB
	place            store.Place
	address, monitor string
	// process is nil once it has been killed, and spent is the CPU time of those that were.
	process *exec.Cmd
	spent   time.Duration
}

func (s *server) start() {
	s.process = exec.Command(os.Args[0], "web", "--no-open", "--listen", s.address, "--url", "http://"+s.address,
		"--metrics", s.monitor, "--log-format", "json", "--log-level", "warn")
	s.process.Env = append(os.Environ(), "PARLOR_HOME="+s.place.Folder, "PARLOR_DB="+s.place.URL)
	s.process.SysProcAttr = &syscall.SysProcAttr{Pdeathsig: syscall.SIGKILL}
	if testing.Verbose() {
		s.process.Stderr = os.Stderr
	}
	check(s, s.process.Start())
	await(s, "the server is healthy", func() bool { return s.get("/healthz") == "ok\n" })
}

func (s *server) kill() {
	s.spent = s.cpuTime()
	check(s, s.process.Process.Kill())
	_ = s.process.Wait()
	s.process = nil
}

func (s *server) restart() {
	s.kill()
	s.start()
}

func (s *server) stop() {
	if s.process != nil {
		check(s, s.process.Process.Signal(syscall.SIGTERM))
		check(s, s.process.Wait())
	}
}

func (s *server) get(path string) string {
	response, err := http.Get("http://" + s.monitor + path)
	if err != nil {
		return ""
	}
	defer response.Body.Close()
	text, _ := io.ReadAll(response.Body)
	return string(text)
}

func (s *server) metric(name string) float64 { return s.numberAfter(s.get("/metrics"), "\n"+name+" ") }

func (s *server) goroutines() float64 { return s.metric("go_goroutines") }

func (s *server) memory() float64 { return s.numberAfter(s.procFile("status"), "VmRSS:") * 1024 / 1e6 }

func (s *server) peakMemory() float64 {
	return s.numberAfter(s.procFile("status"), "VmHWM:") * 1024 / 1e6
}

func (s *server) cpuTime() time.Duration {
	if s.process == nil {
		return s.spent
	}
	const userField, systemField, tick = 13, 14, 10 * time.Millisecond
	fields := strings.Fields(s.procFile("stat"))
	return s.spent + time.Duration(s.numberAfter(fields[userField], "")+s.numberAfter(fields[systemField], ""))*tick
}

func (s *server) procFile(name string) string {
	text, err := os.ReadFile(fmt.Sprintf("/proc/%d/%s", s.process.Process.Pid, name))
	check(s, err)
	return string(text)
}

func (s *server) numberAfter(text, label string) float64 {
	_, rest, _ := strings.Cut(text, label)
	number, err := strconv.ParseFloat(append(strings.Fields(rest), "")[0], 64)
	check(s, err)
	return number
}

func await(tb testing.TB, what string, holds func() bool) {
	tb.Helper()
	for began := time.Now(); !holds(); time.Sleep(20 * time.Millisecond) {
		if time.Since(began) > timeout {
			tb.Fatalf("gave up waiting until %s", what)
		}
	}
}

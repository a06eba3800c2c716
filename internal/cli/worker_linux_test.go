package cli

import (
	"fmt"
	"net"
	"os"
	"os/exec"
	"os/user"
	"path/filepath"
	"strconv"
	"syscall"
	"testing"
	"time"

	"github.com/jackc/pgx/v5"
)

// ownPostgres is a server that a test may crash.
type ownPostgres struct {
	matchSite
	programs, data, port string
	owner                *syscall.Credential
	server               *exec.Cmd
}

func startOwnPostgres(site matchSite) *ownPostgres {
	found, _ := filepath.Glob("/usr/lib/postgresql/*/bin/initdb")
	if onPath, err := exec.LookPath("initdb"); err == nil {
		found = append(found, onPath)
	}
	if len(found) == 0 {
		lacking(site.TB, "PostgreSQL")
	}
	// The test's own folder is closed to other users.
	data, err := os.MkdirTemp("", "parlor-postgres-")
	site.check(err)
	site.Cleanup(func() { os.RemoveAll(data) })
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	site.check(err)
	_, port, _ := net.SplitHostPort(listener.Addr().String())
	database := &ownPostgres{matchSite: site, programs: filepath.Dir(found[len(found)-1]), data: data, port: port}
	database.leaveRoot()
	if output, err := database.command("initdb", "--auth=trust", "--username=postgres", "--encoding=UTF8", "--no-sync").CombinedOutput(); err != nil {
		site.Fatalf("%v: %s", err, output)
	}
	listener.Close()
	database.boot()
	return database
}

// leaveRoot hands the server to the user postgres, as it refuses to run as root.
func (p *ownPostgres) leaveRoot() {
	if os.Geteuid() != 0 {
		return
	}
	owner, err := user.Lookup("postgres")
	p.check(err)
	uid, _ := strconv.Atoi(owner.Uid)
	gid, _ := strconv.Atoi(owner.Gid)
	p.check(os.Chown(p.data, uid, gid))
	p.owner = &syscall.Credential{Uid: uint32(uid), Gid: uint32(gid)}
}

func (p *ownPostgres) command(program string, args ...string) *exec.Cmd {
	command := exec.Command(filepath.Join(p.programs, program), append(args, "-D", p.data)...)
	command.Dir, command.SysProcAttr = p.data, &syscall.SysProcAttr{Credential: p.owner}
	return command
}

func (p *ownPostgres) url() string {
	return "postgres://postgres@127.0.0.1:" + p.port + "/postgres?sslmode=disable"
}

func (p *ownPostgres) boot() {
	if p.server == nil {
		p.Cleanup(p.crash)
	}
	p.server = p.command("postgres", "-p", p.port, "-c", "listen_addresses=127.0.0.1", "-c", "unix_socket_directories=")
	p.check(p.server.Start())
	p.await("PostgreSQL", func() bool {
		connection, err := pgx.Connect(p.Context(), p.url())
		return err == nil && connection.Close(p.Context()) == nil
	})
}

// crash stops the server without a checkpoint, so that it must recover from its log.
func (p *ownPostgres) crash() {
	_ = p.server.Process.Signal(syscall.SIGQUIT)
	_ = p.server.Wait()
}

func TestWorkersOutlastAKillAndARestartOfTheDatabase(t *testing.T) {
	skipIfShort(t)
	t.Parallel()
	site := newMatchSite(t)
	database := startOwnPostgres(site)
	db := "--db=" + database.url()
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

	database.crash()
	// The second worker finishes its game while there is nowhere to put it, and the third only afterwards.
	site.check(os.Remove(filepath.Join(site.folder, "hold-second")))
	site.awaitText("second.err", "does not answer")
	site.awaitText("match.err", "does not answer")
	database.boot()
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
	db := "--db=" + startOwnPostgres(site).url()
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

//go:build linux

package loadtest_test

import (
	"net"
	"os"
	"os/exec"
	"os/user"
	"path/filepath"
	"strconv"
	"syscall"
	"testing"

	"github.com/jackc/pgx/v5"
)

// postgres is a database server with its default settings, which the test may crash.
type postgres struct {
	testing.TB
	programs, folder, address string
	owner                     *syscall.Credential
	process                   *exec.Cmd
}

func startPostgres(tb testing.TB) *postgres {
	made := &postgres{TB: tb, programs: postgresPrograms(tb), address: freeAddress(tb)}
	var err error
	// Its owner could not enter the test's own folder.
	made.folder, err = os.MkdirTemp("", "parlor-postgres-")
	check(tb, err)
	tb.Cleanup(func() { _ = os.RemoveAll(made.folder) })
	// PostgreSQL refuses to run as root.
	if os.Geteuid() == 0 {
		account, err := user.Lookup("nobody")
		check(tb, err)
		id, _ := strconv.Atoi(account.Uid)
		group, _ := strconv.Atoi(account.Gid)
		made.owner = &syscall.Credential{Uid: uint32(id), Gid: uint32(group)}
		check(tb, os.Chown(made.folder, id, group))
	}
	if output, err := made.command("initdb", "--auth=trust", "--encoding=UTF8", "--locale=C", "--username=postgres", "--no-sync").CombinedOutput(); err != nil {
		tb.Fatalf("%v: %s", err, output)
	}
	made.start()
	tb.Cleanup(made.crash)
	return made
}

func postgresPrograms(tb testing.TB) string {
	found, _ := filepath.Glob("/usr/lib/postgresql/*/bin/initdb")
	if path, err := exec.LookPath("initdb"); err == nil {
		found = append(found, path)
	}
	if len(found) == 0 && os.Getenv("CI") == "true" {
		tb.Fatal("PostgreSQL's initdb must be installed in CI")
	} else if len(found) == 0 {
		tb.Skip("PostgreSQL's initdb is not installed")
	}
	return filepath.Dir(found[len(found)-1])
}

func (p *postgres) url() string {
	return "postgres://postgres@" + p.address + "/postgres?sslmode=disable"
}

func (p *postgres) command(program string, args ...string) *exec.Cmd {
	command := exec.Command(filepath.Join(p.programs, program), append(args, "-D", p.folder)...)
	command.Dir, command.SysProcAttr = p.folder, &syscall.SysProcAttr{Credential: p.owner, Pdeathsig: syscall.SIGQUIT}
	return command
}

func (p *postgres) start() {
	host, port, _ := net.SplitHostPort(p.address)
	p.process = p.command("postgres", "-h", host, "-p", port, "-k", "")
	check(p, p.process.Start())
	await(p, "PostgreSQL answers", func() bool {
		connection, err := pgx.Connect(p.Context(), p.url())
		return err == nil && connection.Close(p.Context()) == nil
	})
}

// crash ends PostgreSQL at once, so that it must recover from its log.
func (p *postgres) crash() {
	_ = p.process.Process.Signal(syscall.SIGQUIT)
	_ = p.process.Wait()
}

func (p *postgres) crashAndRestart() {
	p.crash()
	p.start()
}

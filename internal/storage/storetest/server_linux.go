package storetest

import (
	"net"
	"os"
	"os/exec"
	"os/user"
	"path/filepath"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/jackc/pgx/v5"
)

// Server is a PostgreSQL of a test's own, with the default settings, which the test may crash.
type Server struct {
	tb                        testing.TB
	programs, folder, address string
	owner                     *syscall.Credential
	process                   *exec.Cmd
}

// NewServer starts one that ends with the test.
func NewServer(tb testing.TB) *Server {
	s := &Server{tb: tb, programs: serverPrograms(tb)}
	var err error
	// Its owner could not enter the test's own folder.
	s.folder, err = os.MkdirTemp("", "parlor-postgres-")
	s.check(err)
	tb.Cleanup(func() { _ = os.RemoveAll(s.folder) })
	// PostgreSQL refuses to run as root.
	if os.Geteuid() == 0 {
		rec, err := user.Lookup("nobody")
		s.check(err)
		id, _ := strconv.Atoi(rec.Uid)
		group, _ := strconv.Atoi(rec.Gid)
		s.owner = &syscall.Credential{Uid: uint32(id), Gid: uint32(group)}
		s.check(os.Chown(s.folder, id, group))
	}
	if output, err := s.command("initdb", "--auth=trust", "--encoding=UTF8", "--locale=C", "--username=postgres", "--no-sync").CombinedOutput(); err != nil {
		tb.Fatalf("%v: %s", err, output)
	}
	s.address = FreeAddress(tb)
	s.Start()
	tb.Cleanup(s.Crash)
	return s
}

func serverPrograms(tb testing.TB) string {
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

// FreeAddress is a port on loopback on which nobody listens just now.
func FreeAddress(tb testing.TB) string {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		tb.Fatal(err)
	}
	defer listener.Close()
	return listener.Addr().String()
}

// URL is the value for --db.
func (s *Server) URL() string { return urlOf(s.address) }

func urlOf(address string) string {
	return "postgres://postgres@" + address + "/postgres?sslmode=disable"
}

// Pooler starts a PgBouncer with these settings before the server, and gives its URL.
func (s *Server) Pooler(settings ...string) string {
	const program = "/usr/sbin/pgbouncer"
	if _, err := os.Stat(program); err != nil && os.Getenv("CI") == "true" {
		s.tb.Fatal("pgbouncer must be installed in CI")
	} else if err != nil {
		s.tb.Skip("pgbouncer is not installed")
	}
	address := FreeAddress(s.tb)
	host, port, _ := net.SplitHostPort(address)
	_, serverPort, _ := net.SplitHostPort(s.address)
	file := filepath.Join(s.folder, port+".ini")
	s.check(os.WriteFile(file, []byte(strings.Join(append([]string{
		"[databases]", "postgres = user=postgres host=" + host + " port=" + serverPort,
		"[pgbouncer]", "listen_addr = " + host, "listen_port = " + port, "unix_socket_dir =", "auth_type = any",
	}, settings...), "\n")+"\n"), 0o644)) //nolint:gosec // the server's owner reads it
	process := exec.Command(program, file)
	process.SysProcAttr = &syscall.SysProcAttr{Credential: s.owner, Pdeathsig: syscall.SIGKILL}
	s.check(process.Start())
	s.tb.Cleanup(func() { _, _ = process.Process.Kill(), process.Wait() })
	s.await(address)
	return urlOf(address)
}

// Start starts the server after a crash, and waits until it answers.
func (s *Server) Start() {
	host, port, _ := net.SplitHostPort(s.address)
	s.process = s.command("postgres", "-h", host, "-p", port, "-k", "")
	s.check(s.process.Start())
	s.await(s.address)
}

func (s *Server) await(address string) {
	const timeout = time.Minute
	for began := time.Now(); !s.answers(address); time.Sleep(20 * time.Millisecond) {
		if time.Since(began) > timeout {
			s.tb.Fatal("gave up waiting until PostgreSQL answers")
		}
	}
}

// Crash ends the server at once, so that it must recover from its log.
func (s *Server) Crash() {
	_ = s.process.Process.Signal(syscall.SIGQUIT)
	_ = s.process.Wait()
}

func (s *Server) answers(address string) bool {
	connection, err := pgx.Connect(s.tb.Context(), urlOf(address))
	return err == nil && connection.Close(s.tb.Context()) == nil
}

func (s *Server) command(program string, args ...string) *exec.Cmd {
	command := exec.Command(filepath.Join(s.programs, program), append(args, "-D", s.folder)...)
	command.Dir, command.SysProcAttr = s.folder, &syscall.SysProcAttr{Credential: s.owner, Pdeathsig: syscall.SIGQUIT}
	return command
}

func (s *Server) check(err error) {
	s.tb.Helper()
	if err != nil {
		s.tb.Fatal(err)
	}
}

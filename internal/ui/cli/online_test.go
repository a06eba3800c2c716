package cli

import (
	"bytes"
	"context"
	"encoding/json"
	"io"
	"net"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/parlor-games/parlor/internal/formats/record"
)

// running is a command that runs beside its test.
type running struct {
	t      *testing.T
	in     *io.PipeWriter
	cancel context.CancelFunc
	status func() int

	mutex sync.Mutex
	out   bytes.Buffer
	// heard is how much of the output the test has got past.
	heard int
}

func runBeside(t *testing.T, home string, args ...string) *running {
	ctx, cancel := context.WithCancel(t.Context())
	reader, writer := io.Pipe()
	done := make(chan int, 1)
	command := &running{t: t, in: writer, cancel: cancel, status: sync.OnceValue(func() int { return <-done })}
	go func() {
		getenv := func(key string) string { return map[string]string{"PARLOR_HOME": home}[key] }
		done <- Run(ctx, Process{Args: append([]string{"parlor"}, args...), In: reader, Out: command, Err: command, Getenv: getenv})
	}()
	t.Cleanup(func() {
		command.stop()
		_ = writer.Close()
	})
	return command
}

func (r *running) Write(content []byte) (int, error) {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	return r.out.Write(content)
}

// await waits for these texts in turn, and gives the output that came before the last.
func (r *running) await(texts ...string) (before string) {
	r.t.Helper()
	for _, text := range texts {
		for began, found := time.Now(), false; !found; time.Sleep(time.Millisecond) {
			r.mutex.Lock()
			if before, _, found = strings.Cut(r.out.String()[r.heard:], text); found {
				r.heard += len(before) + len(text)
			}
			r.mutex.Unlock()
			if !found && time.Since(began) > 2*time.Minute {
				r.t.Fatalf("no %q in:\n%s", text, before)
			}
		}
	}
	return before
}

func (r *running) answer(prompt, line string) {
	r.t.Helper()
	r.await(prompt)
	_, _ = io.WriteString(r.in, line+"\n")
}

func (r *running) stop() int {
	r.cancel()
	return r.status()
}

func (r *running) mustExit(status int) {
	r.t.Helper()
	if got := r.status(); got != status {
		r.t.Errorf("exit status %d, want %d, after:\n%s", got, status, r.out.String())
	}
}

// serve starts a server, and gives the first line that it prints.
func serve(t *testing.T, home, address string) (server *running, origin string) {
	server = runBeside(t, home, "web", "--no-open", "--listen", address)
	return server, server.await("\n")
}

// invite opens a room for two invited players, with more of a set-up, and gives its link.
func invite(t *testing.T, origin, setup string) string {
	t.Helper()
	response, err := http.Post(origin+"/api/v1/rooms", "application/json", strings.NewReader(`{"players":[{"invited":true},{"invited":true}],`+setup+`}`))
	if err != nil {
		t.Fatal(err)
	}
	defer response.Body.Close()
	var room struct{ ID string }
	if err := json.NewDecoder(response.Body).Decode(&room); err != nil || room.ID == "" {
		t.Fatal(response.Status, err)
	}
	return origin + "/game/" + room.ID
}

func TestARefusedRematchIsToldAtTheConsole(t *testing.T) {
	_, origin := serve(t, t.TempDir(), "127.0.0.1:0")
	link := invite(t, origin, `"game":"tictactoe","clock":"1m"`)
	ana := runBeside(t, t.TempDir(), "join", link, "human:name=Ana")
	ana.await("Waiting for 1 more player.")
	bo := runBeside(t, t.TempDir(), "join", link, "human:name=Bo")
	ana.await("The clocks start once everyone has moved.")
	ana.answer("Ana (X):", "abort")
	ana.answer("Play a rematch?", "y")
	bo.answer("offers a rematch.", "n")
	ana.await("Bo (O) declines.")
}

func TestPeopleJoinThroughRestart(t *testing.T) {
	hosts, guests := t.TempDir(), t.TempDir()
	server, origin := serve(t, hosts, "127.0.0.1:0")
	link := invite(t, origin, `"game":"tictactoe"`)
	ana := runBeside(t, guests, "join", link, "human:name=Ana")
	ana.await("Waiting for 1 more player.")
	bo := runBeside(t, guests, "join", link, "human:name=Bo")
	ana.answer("Ana (X):", "5")
	bo.answer("Bo (O):", "5")
	bo.answer("Sorry, b2 is taken.", "a1")

	ana.answer("Ana (X):", "u")
	bo.await("Ana (X) asks to take back 2 moves.")
	bo.answer("Allow the takeback?", "y")
	ana.await("2 moves are taken back.")
	ana.answer("Ana (X):", "c3")
	bo.answer("Bo (O):", "q")
	bo.mustExit(0)
	ana.await("Bo (O) is offline.")

	if status := server.stop(); status != 0 {
		t.Errorf("the server has ended with status %d", status)
	}
	ana.await("The connection is lost.")
	serve(t, hosts, strings.TrimPrefix(origin, "http://"))
	ana.await("Connected again.")
	bo = runBeside(t, guests, "join", link, "human:name=Bo")
	bo.await("You play O.")
	fan := runBeside(t, guests, "join", link)
	fan.await("you are watching")
	runBeside(t, guests, "join", link, "random").mustExit(2)
	bo.answer("Bo (O):", "resign")
	fan.await("Bo (O) resigns. Ana (X) wins.")
	fan.mustExit(0)

	ana.answer("Play a rematch?", "n")
	ana.mustExit(0)
	bo.answer("Play a rematch?", "n")
	bo.mustExit(0)
	if left, _ := os.ReadDir(filepath.Join(guests, "seats")); len(left) > 0 {
		t.Errorf("%d tokens are left after the game", len(left))
	}
}

func TestBotsJoinSeries(t *testing.T) {
	home := t.TempDir()
	_, origin := serve(t, home, "127.0.0.1:0")
	link, file := invite(t, origin, `"game":"othello","series":2,"clock":"1h"`), filepath.Join(home, "games.jsonl")
	first := runBeside(t, home, "join", link, "dumb", "--record", file)
	first.await("Waiting for 1 more player.")
	runBeside(t, home, "join", link, "dumb").mustExit(0)
	first.mustExit(0)
	content, _ := os.ReadFile(file)
	var games []record.Record
	for line := range bytes.Lines(content) {
		games = append(games, record.Record{})
		if err := json.Unmarshal(line, &games[len(games)-1]); err != nil {
			t.Fatal(err)
		}
	}
	if len(games) != 2 || games[1].Reason != record.ByRules || games[0].Players[0].Name != "Dumb #1" {
		t.Errorf("got the games:\n%s", content)
	}
}

func TestFailingBotShowsWhyAndKeepsItsSeat(t *testing.T) {
	if _, err := exec.LookPath("sh"); err != nil {
		t.Skip("the bot is a shell script")
	}
	home := t.TempDir()
	if err := os.WriteFile(filepath.Join(home, "bot.sh"), []byte("read hello; echo {}; read turn; echo oops; read more"), 0o600); err != nil {
		t.Fatal(err)
	}
	_, origin := serve(t, home, "127.0.0.1:0")
	link := invite(t, origin, `"game":"tictactoe"`)
	runBeside(t, home, "join", link, "random").await("Waiting for 1 more player.")
	bot := runBeside(t, home, "join", link, "engine:cmd=sh bot.sh,dir="+home)
	bot.mustExit(1)
	bot.await("Position: ", "< oops", "Your seat is kept")
}

func TestOnlineRefusals(t *testing.T) {
	_, origin := serve(t, t.TempDir(), "127.0.0.1:0")
	for _, test := range []struct {
		status int
		text   string
		args   []string
	}{
		{2, "is a server, and not an invitation link", []string{"join", origin}},
		{2, "There is no such game here", []string{"join", origin + "/game/aaaaaaaaaaaaaaaa"}},
		{2, "is not an address", []string{"web", "--no-open", "--listen", "8080"}},
		{2, "with no path", []string{"web", "--no-open", "--url", "https://club.example/parlor"}},
		{1, "cannot listen on", []string{"web", "--no-open", "--listen", strings.TrimPrefix(origin, "http://")}},
	} {
		command := runBeside(t, t.TempDir(), test.args...)
		command.mustExit(test.status)
		command.await(test.text)
	}
}

func TestTakenAddressFallsBackToFreePort(t *testing.T) {
	taken, err := listenOrAnyPort("127.0.0.1", 0)
	if err != nil {
		t.Fatal(err)
	}
	defer taken.Close()
	other, err := listenOrAnyPort("127.0.0.1", taken.Addr().(*net.TCPAddr).Port)
	if err != nil {
		t.Fatal(err)
	}
	defer other.Close()
	if address := other.Addr().(*net.TCPAddr); !address.IP.IsLoopback() || address.String() == taken.Addr().String() {
		t.Errorf("got %v beside %v", address, taken.Addr())
	}
}

func TestAPersonAndABotJoinForSwap2(t *testing.T) {
	_, origin := serve(t, t.TempDir(), "127.0.0.1:0")
	link := invite(t, origin, `"game":"five","swap2":true`)
	bot := runBeside(t, t.TempDir(), "join", link, "smart:level=1")
	bot.await("Waiting for 1 more player.")
	ana := runBeside(t, t.TempDir(), "join", link, "human:name=Ana")
	ana.await("Your opponent sets the first stones.", "Type one of these words")
	ana.answer("Ana:", "black")
	ana.await("Ana takes Black, and Level 1 has White.", "Level 1 (White) plays")
	ana.answer("Ana (Black):", "resign")
	bot.await("Level 1 (White) wins.")
	bot.mustExit(0)
}

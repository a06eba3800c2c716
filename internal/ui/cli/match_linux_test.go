package cli

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"
)

// shellBot plays the first legal move. While the file hold-NAME exists it does
// not, from the turn given on, and leaves its process id in held-PARENT: the
// bot of an earlier run may outlive it for a moment.
const shellBot = `read hello; echo '{}'; turns=0
while read -r turn; do
	turns=$((turns + 1))
	while [ $turns -ge $2 ] && [ -e hold-$1 ]; do echo $$ > id-$$; mv id-$$ held-$PPID; sleep 0.2; done
	moves=${turn#*'"legal":["'}
	echo "{\"move\":\"${moves%%\"*}\"}"
done`

// matchSite is a folder in which real processes hold a tournament.
type matchSite struct {
	testing.TB
	folder string
}

func newMatchSite(t testing.TB) matchSite {
	site := matchSite{t, t.TempDir()}
	site.write("bot.sh", shellBot)
	return site
}

func (s matchSite) check(err error) {
	s.Helper()
	if err != nil {
		s.Fatal(err)
	}
}

func (s matchSite) write(name, text string) {
	s.check(os.WriteFile(filepath.Join(s.folder, name), []byte(text), 0o600))
}

func (s matchSite) read(name string) string {
	text, _ := os.ReadFile(filepath.Join(s.folder, name))
	return string(text)
}

// start runs parlor until the test ends, with its output in NAME.out and NAME.err.
func (s matchSite) start(name string, args ...string) *exec.Cmd {
	command := exec.Command("parlor", append(args, "--lang=en")...)
	command.Dir, command.Env = s.folder, append(os.Environ(), "PARLOR_HOME="+s.folder, "GORACE=atexit_sleep_ms=0")
	create := func(ending string) *os.File {
		file, err := os.Create(filepath.Join(s.folder, name+ending))
		s.check(err)
		s.Cleanup(func() { file.Close() })
		return file
	}
	command.Stdout, command.Stderr = create(".out"), create(".err")
	s.check(command.Start())
	s.Cleanup(func() { killProcess(command) })
	return command
}

func killProcess(command *exec.Cmd) {
	_ = command.Process.Kill()
	_ = command.Wait()
}

func (s matchSite) run(name string, args ...string) string {
	s.Helper()
	if err := s.start(name, args...).Wait(); err != nil {
		s.Fatalf("%v: %v\n%s", args, err, s.read(name+".err"))
	}
	return s.read(name + ".out")
}

func (s matchSite) await(what string, happened func() bool) {
	s.Helper()
	for deadline := time.Now().Add(3 * time.Minute); !happened(); time.Sleep(20 * time.Millisecond) {
		if time.Now().After(deadline) {
			s.Fatal("waited in vain for " + what)
		}
	}
}

func (s matchSite) awaitText(file, text string) {
	s.Helper()
	s.await(text+" in "+file, func() bool { return strings.Contains(s.read(file), text) })
}

// awaitHeld waits until a process's bot holds back its move, and gives the bot's id.
func (s matchSite) awaitHeld(command *exec.Cmd) string {
	s.Helper()
	file := fmt.Sprint("held-", command.Process.Pid)
	s.awaitText(file, "\n")
	return strings.TrimSpace(s.read(file))
}

// signalInGame signals a process while its bot is on the move, and sees the bot go with it.
func (s matchSite) signalInGame(command *exec.Cmd, signal os.Signal) {
	s.Helper()
	bot := s.awaitHeld(command)
	s.check(command.Process.Signal(signal))
	_ = command.Wait()
	s.await("the bot's end", func() bool {
		status, err := os.ReadFile("/proc/" + bot + "/stat")
		return err != nil || bytes.Contains(status, []byte(") Z "))
	})
}

// gamesIn tells each record of a jsonl text by its event and its moves.
func (s matchSite) gamesIn(text string) (games []string) {
	for line := range strings.Lines(text) {
		var read struct{ Event, Moves any }
		s.check(json.Unmarshal([]byte(line), &read))
		games = append(games, fmt.Sprint(read))
	}
	return slices.Sorted(slices.Values(games))
}

func (s matchSite) lastLine(output string) (last matchJSON) {
	lines := slices.Collect(strings.Lines(output))
	s.check(json.Unmarshal([]byte(lines[len(lines)-1]), &last))
	return last
}

const troubledGames = 40

func troubledMatch(more ...string) []string {
	return append([]string{
		"match", "tictactoe", "engine:cmd=sh bot.sh local 10,name=Ana,timeout=5m", "random", "--games", fmt.Sprint(troubledGames),
		"--seed=1", "--name=cup", "--json", "--record=cup.jsonl",
	}, more...)
}

// expectUntroubled compares the standings, the record file and the library with those of a run to which nothing happened.
func (s matchSite) expectUntroubled(output string, more ...string) {
	s.Helper()
	calm := newMatchSite(s.TB)
	want, got := calm.lastLine(calm.run("match", troubledMatch()...)), s.lastLine(output)
	if got.Games != troubledGames || !got.Finished || *got.Pentanomial != *want.Pentanomial || got.Standings[0].Wins != want.Standings[0].Wins {
		s.Errorf("the result is %+v, want %+v", got, want)
	}
	games := calm.gamesIn(calm.read("cup.jsonl"))
	for place, text := range map[string]string{"file": s.read("cup.jsonl"), "library": s.run("export", append(more, "export", "--to=jsonl")...)} {
		if found := s.gamesIn(text); !slices.Equal(found, games) {
			s.Errorf("the %s holds %v, want %v", place, found, games)
		}
	}
}

func skipIfShort(t *testing.T) {
	if testing.Short() {
		t.Skip("it starts and kills processes")
	}
}

// lacking skips a test for want of a program, which CI must have.
func lacking(t testing.TB, program string) {
	if os.Getenv("CI") == "true" {
		t.Fatal(program + " is not installed")
	}
	t.Skip(program + " is not installed")
}

func TestAKilledMatchIsContinued(t *testing.T) {
	skipIfShort(t)
	t.Parallel()
	site := newMatchSite(t)
	site.write("hold-local", "")
	for _, signal := range []os.Signal{syscall.SIGKILL, syscall.SIGINT, syscall.SIGKILL} {
		site.signalInGame(site.start("match", troubledMatch("--concurrency=2")...), signal)
		if signal == syscall.SIGINT && (site.lastLine(site.read("match.out")).Finished || !strings.Contains(site.read("match.err"), "--name cup")) {
			t.Errorf("an interrupted run says %s%s", site.read("match.out"), site.read("match.err"))
		}
	}
	site.check(os.Remove(filepath.Join(site.folder, "hold-local")))
	site.expectUntroubled(site.run("match", troubledMatch()...))
	if !strings.Contains(site.read("match.err"), "played already") {
		t.Errorf("nothing was continued: %s", site.read("match.err"))
	}
}

func TestTwoRunsAtOnceWriteEachRecordOnce(t *testing.T) {
	t.Parallel()
	for _, file := range []string{"cup.jsonl", "cup.sgf", "cup.txt"} {
		site := newMatchSite(t)
		site.write("hold-local", "")
		args := troubledMatch("--record="+file, "--concurrency=1")
		first := site.start("first", args...)
		site.awaitHeld(first)
		second := site.start("second", args...)
		site.awaitHeld(second)
		site.check(os.Remove(filepath.Join(site.folder, "hold-local")))
		site.check(errors.Join(first.Wait(), second.Wait()))
		site.run("third", args...)
		if games := site.gamesIn(site.run("convert", "convert", file, "--to=jsonl")); len(games) != troubledGames || len(slices.Compact(games)) != troubledGames {
			t.Errorf("%s holds %d games: %v", file, len(games), games)
		}
	}
}

func TestMatchPlaysGTPRhino(t *testing.T) {
	t.Parallel()
	program, err := exec.LookPath("gtp-rhino")
	if err != nil {
		if program, err = exec.LookPath("/usr/games/gtp-rhino"); err != nil {
			lacking(t, "gtp-rhino")
		}
	}
	site := newMatchSite(t)
	output := site.run("match", "match", "othello", "engine:protocol=gtp,timeout=2m,cmd="+program+" -l 2", "random", "--games=4", "--seed=1", "--json")
	if rhino := site.lastLine(output).Standings[0]; rhino.Player != "gtp-rhino" || rhino.Forfeits != 0 || rhino.Wins == 0 {
		t.Error(output)
	}
}

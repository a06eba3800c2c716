package main

import (
	"bufio"
	"bytes"
	"database/sql"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/storage/store"
	"github.com/parlor-games/parlor/internal/storage/storetest"
)

const (
	killsInPlay   = 70
	killsInImport = 30
	// gamesInFile makes an import of several transactions.
	gamesInFile = 4500
)

// program is the real binary, which unlike the test's own is fast under the race detector.
type program struct{ binary, games string }

func TestProcesses(t *testing.T) {
	if testing.Short() {
		t.Skip("it builds the program and kills it a hundred times")
	}
	folder := t.TempDir()
	built := program{filepath.Join(folder, "parlor.exe"), filepath.Join(folder, "games.jsonl")}
	if output, err := exec.Command("go", "build", "-o", built.binary, ".").CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, output)
	}
	var file bytes.Buffer
	for number := range gamesInFile {
		fmt.Fprintf(&file, `{"format":1,"game":"tictactoe","start":"---/---/--- X","players":[{"name":"Ana %d"},{"name":"Ben"}],`+
			`"moves":["a1","b1","a2","%s","a3"]}`+"\n", number/2, []string{"b2", "b3", "c1", "c2", "c3"}[number/2%5])
	}
	check(t, os.WriteFile(built.games, file.Bytes(), 0o600))
	t.Run("killed in play", built.killInPlay)
	t.Run("killed in import", built.killInImport)
	t.Run("at once", func(t *testing.T) { storetest.RunAt(t, built.runAtOnce) })
}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func (p program) command(place store.Place, args ...string) *exec.Cmd {
	command := exec.Command(p.binary, append(args, "--plain", "--lang=en", "--db="+place.URL)...)
	command.Env = append(os.Environ(), "PARLOR_HOME="+place.Folder)
	return command
}

// run fails if the program has anything to complain of.
func (p program) run(place store.Place, args ...string) error {
	var complaints bytes.Buffer
	command := p.command(place, args...)
	command.Stderr = &complaints
	if err := command.Run(); err != nil || complaints.Len() > 0 {
		return fmt.Errorf("%v: %s (%v)", args, &complaints, command.ProcessState)
	}
	return nil
}

// showUntilKilled kills a game a moment after it has shown so many moves, and gives all that it showed.
func showUntilKilled(t *testing.T, command *exec.Cmd, moves int, moment time.Duration) (shown []game.Move) {
	output, err := command.StdoutPipe()
	check(t, err)
	check(t, command.Start())
	move, killed := regexp.MustCompile(` plays (\w+)\.`), false
	for lines := bufio.NewScanner(output); lines.Scan(); {
		if found := move.FindStringSubmatch(lines.Text()); found != nil {
			shown = append(shown, game.Move(found[1]))
		}
		if !killed && len(shown) >= moves {
			time.Sleep(moment)
			_, killed = command.Process.Kill(), true
		}
	}
	_ = command.Wait()
	return shown
}

func (p program) killInPlay(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	var place store.Place
	var stored store.Game
	for round := range killsInPlay {
		args, moves := []string{"resume"}, 1+random.IntN(15)
		// Every fifth game is killed about when it creates its database.
		if round%5 == 0 {
			place, stored, moves = storetest.SQLite(t), store.Game{}, 0
		}
		if stored.ID == 0 || stored.Record.Over {
			args, stored = []string{"play", "gomoku:size=19", "random", "random"}, store.Game{}
		}
		moment := time.Duration(random.Int64N(int64(5 * time.Millisecond)))
		shown := slices.Concat(stored.Record.Moves, showUntilKilled(t, p.command(place, append(args, fmt.Sprint("--seed=", round))...), moves, moment))
		stored = newestGame(t, place)
		if kept := stored.Record.Moves; len(shown) < moves || len(kept) < len(shown) || !slices.Equal(kept[:len(shown)], shown) {
			t.Fatalf("round %d showed %v, but the library has %v", round, shown, kept)
		}
		checkSound(t, place)
	}
}

func newestGame(t *testing.T, place store.Place) store.Game {
	db := storetest.Open(t, place)
	defer db.Close()
	games, err := db.Games(t.Context(), store.Filter{}, 0, 1)
	check(t, err)
	return append(games, store.Game{})[0]
}

func (p program) killInImport(t *testing.T) {
	random, began := rand.New(rand.NewPCG(2, 2)), time.Now()
	check(t, p.run(storetest.SQLite(t), "import", p.games))
	whole := time.Since(began)
	const killsInARow = 3
	for range killsInImport / killsInARow {
		place := storetest.SQLite(t)
		for range killsInARow {
			command := p.command(place, "import", p.games)
			check(t, command.Start())
			time.Sleep(time.Duration(random.Int64N(int64(whole))))
			_, _ = command.Process.Kill(), command.Wait()
		}
		checkSound(t, place)
		check(t, p.run(place, "import", p.games))
		checkCount(t, place, store.Filter{Player: "Ben"}, gamesInFile)
	}
}

func (p program) runAtOnce(t *testing.T, place store.Place) {
	const gamesEach = 3
	var group errgroup.Group
	group.Go(func() error { return p.run(place, "import", p.games) })
	for _, name := range []string{"Eva", "Max"} {
		group.Go(func() (err error) {
			for played := 0; played < gamesEach && err == nil; played++ {
				err = p.run(place, "play", "othello", "random:name="+name, "random")
			}
			return err
		})
	}
	check(t, group.Wait())
	checkCount(t, place, store.Filter{}, gamesInFile+2*gamesEach)
	checkCount(t, place, store.Filter{Result: "unfinished"}, 0)
}

func checkCount(t *testing.T, place store.Place, filter store.Filter, want int) {
	t.Helper()
	if count, err := storetest.Open(t, place).CountGames(t.Context(), filter); err != nil || count != want {
		t.Fatalf("%+v finds %d games (%v), want %d", filter, count, err, want)
	}
}

// checkSound has SQLite check its file, and holds the tables against each other.
func checkSound(t *testing.T, place store.Place) {
	t.Helper()
	check(t, storetest.Open(t, place).Close())
	db, err := sql.Open("sqlite", filepath.Join(place.Folder, store.FileName))
	check(t, err)
	defer db.Close()
	var verdict string
	var strayCounts, straySeats int
	check(t, db.QueryRow(`PRAGMA integrity_check`).Scan(&verdict))
	// The explorer has a step for each move of a finished game, and one for its last position.
	check(t, db.QueryRow(`SELECT (SELECT count(*) FROM seats) - 2 * (SELECT count(*) FROM games),
		(SELECT coalesce(sum(length(steps) / width), 0) FROM paths) -
		(SELECT coalesce(sum(json_array_length(record, '$.moves') + 1), 0) FROM games WHERE result >= 0)`).Scan(&straySeats, &strayCounts))
	if !strings.EqualFold(verdict, "ok") || straySeats != 0 || strayCounts != 0 {
		t.Fatalf("SQLite says %q; the seats are off by %d and the explorer by %d", verdict, straySeats, strayCounts)
	}
}

package formats_test

import (
	"context"
	"encoding/binary"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/base/notation"
	"github.com/parlor-games/parlor/internal/formats/record"
)

// runEdax gives Edax these commands in a folder, and returns what it prints.
func runEdax(t *testing.T, folder, commands string) string {
	t.Helper()
	program := os.Getenv("PARLOR_EDAX")
	if program == "" {
		t.Skip("PARLOR_EDAX does not name Edax")
	}
	// Edax does not start without weights. It searches nothing here, so zeros behind its header will do.
	weights := filepath.Join(folder, "eval.dat")
	save(t, weights, string(binary.LittleEndian.AppendUint32(nil, binary.BigEndian.Uint32([]byte("EDAX")))))
	if err := os.Truncate(weights, 14<<20); err != nil {
		t.Fatal(err)
	}
	ctx, cancel := context.WithTimeout(t.Context(), 30*time.Second)
	defer cancel()
	edax := exec.CommandContext(ctx, program, "-eval-file", weights, "-book-file", "book.dat", "-level", "1", "-n", "1", "-h", "10")
	edax.Dir, edax.Stdin = folder, strings.NewReader(commands)
	printed, err := edax.Output()
	if err != nil {
		t.Fatalf("%v: %s", err, printed)
	}
	return string(printed)
}

func save(t *testing.T, path, content string) {
	t.Helper()
	if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
		t.Fatal(err)
	}
}

func withoutPasses(moves []game.Move) string {
	return notation.List(slices.DeleteFunc(slices.Clone(moves), func(move game.Move) bool { return move == game.Pass }))
}

// gamesForEdax are whole and unfinished, with passes, times and notes. Every fourth begins at a later position.
func gamesForEdax(t *testing.T) []record.Record {
	games := load(t, beforePass+" pass e3\n"+beforePass+" pass\n"+wipeout+"\nf5d6c3 20-44\ne3f5\n(;GM[2];B[f5](;W[d6];B[c3])(;W[f6]))", "").sound(t)
	random := rand.New(rand.NewPCG(1, 2))
	for count := range 24 {
		start := rulesOf(t, "othello").Start(nil)
		if count%4 == 0 {
			start, _ = wander(start, 1+random.IntN(20), random)
		}
		made := record.New(start, []record.Player{{Name: `Ana "A" [Lind]`, Rating: "1850"}, {Name: "Bo (Sato); 2"}})
		last, moves := wander(start, 20+random.IntN(120), random)
		made.Moves, made.Event, made.Date = moves, "Spring Cup", date(2024, 4, 25)
		made.Settle(last.Outcome())
		for ply := range moves {
			if made.Times = append(made.Times, 1500); random.IntN(6) == 0 {
				made.Notes = append(made.Notes, record.Note{Ply: ply, Comment: []string{"", "better is d3 (or c4)"}[random.IntN(2)], Glyphs: []int{1 + random.IntN(20)}})
			}
		}
		games = append(games, made)
	}
	return games
}

// Edax loads each of our files, and saves it again in each of its own formats, from which we must get the same game.
// It takes a start from GGF alone: it skips SGF's AB and AW, and looks for the tag FEN after lowering its case.
// It plays the moves of PGN's variations as part of the game.
func TestEdaxLoadsOurFilesAndWeItsOwn(t *testing.T) {
	folder, wanted := t.TempDir(), map[string]record.Record{}
	var commands strings.Builder
	for number, played := range gamesForEdax(t) {
		for _, ours := range []string{"sgf", "pgn", "ggf"} {
			if ours == "pgn" && played.Variations != nil || ours != "ggf" && played.Start != rulesOf(t, "othello").Start(nil).String() {
				continue
			}
			name := strconv.Itoa(number) + "." + ours
			save(t, filepath.Join(folder, name), mustWrite(t, ours, played))
			commands.WriteString("init\nload " + name + "\n")
			for _, its := range []string{".txt", ".sgf", ".pgn", ".ggf"} {
				commands.WriteString("save " + name + its + "\n")
				wanted[name+its] = played
			}
		}
	}
	runEdax(t, folder, commands.String())
	for name, want := range wanted {
		saved, err := os.ReadFile(filepath.Join(folder, name))
		if err != nil {
			t.Fatal(err)
		}
		read := load(t, string(saved), "")
		if len(read.records) != 1 || read.records[0].Start != want.Start || withoutPasses(read.records[0].Moves) != withoutPasses(want.Moves) || read.records[0].Notes != nil {
			t.Errorf("%s, saved as %s, gives %+v\nwant %s", name, saved, read, want.Moves)
		}
	}
}

func TestTheBoardThatEdaxPrintsIsRead(t *testing.T) {
	for _, moves := range []string{"f5d6c3", "f5d6c3d3c4f4c5b3c2e3", wipeout} {
		want, _, _ := notation.PlayList(rulesOf(t, "othello").Start(nil), moves)
		boards := load(t, runEdax(t, t.TempDir(), "play "+strings.ReplaceAll(moves, " ", "")+"\n"), "").sound(t)
		got, _ := boards[len(boards)-1].StartPosition()
		if !slices.Equal(got.Cells(), want.Cells()) || !want.Outcome().Over && got.Turn() != want.Turn() {
			t.Errorf("after %s: got %s, want %s", moves, got, want)
		}
	}
}

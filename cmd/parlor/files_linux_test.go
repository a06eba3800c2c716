package main

import (
	"bufio"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/game/catalog"
	"github.com/parlor-games/parlor/internal/base/notation"
	"github.com/parlor-games/parlor/internal/storage/store"
)

// BenchmarkImportRIF imports a database of games of 20 to 80 moves into an empty library.
func BenchmarkImportRIF(b *testing.B) {
	built := build(b)
	for _, games := range []int{15_000, 150_000} {
		b.Run(fmt.Sprint(games), func(b *testing.B) {
			path := generate(b, games, writeDatabase)
			for b.Loop() {
				output := built.measure(b, "import", path, "--json")
				if !strings.Contains(output, fmt.Sprintf(`"added":%d,`, games)) {
					b.Fatal(output)
				}
			}
		})
	}
}

// BenchmarkConvertRenLib converts a tree of so many nodes, in lines of about ten as in real libraries.
func BenchmarkConvertRenLib(b *testing.B) {
	built := build(b)
	for _, nodes := range []int{100_000, 1_000_000} {
		b.Run(fmt.Sprint(nodes), func(b *testing.B) {
			path := generate(b, nodes, func(out *bufio.Writer, start game.Position, random *rand.Rand, nodes int) {
				fmt.Fprint(out, "\xffRenLib\xff\x03\x00"+strings.Repeat("\xff", 10))
				writeTree(out, start, random, []game.Move{"h8"}, nodes, 0)
			})
			for b.Loop() {
				output := built.measure(b, "convert", path, "--to=sgf")
				if moves := strings.Count(output, ";B[") + strings.Count(output, ";W["); moves != nodes {
					b.Fatalf("%d moves", moves)
				}
			}
		})
	}
}

func build(b *testing.B) program {
	built := program{binary: filepath.Join(b.TempDir(), "parlor")}
	if output, err := exec.Command("go", "build", "-o", built.binary, ".").CombinedOutput(); err != nil {
		b.Fatalf("%v: %s", err, output)
	}
	return built
}

// measure runs the program on an empty library, and reports its processor time and its peak of memory.
func (p program) measure(b *testing.B, args ...string) string {
	command := p.command(store.Place{Folder: b.TempDir()}, args...)
	output, err := command.Output()
	if err != nil {
		b.Fatal(err)
	}
	state := command.ProcessState
	b.ReportMetric((state.UserTime() + state.SystemTime()).Seconds(), "cpu-s")
	b.ReportMetric(float64(state.SysUsage().(*syscall.Rusage).Maxrss)/1000, "peak-MB")
	return string(output)
}

func generate(b *testing.B, size int, write func(*bufio.Writer, game.Position, *rand.Rand, int)) string {
	renju, _ := catalog.Load("renju")
	file, err := os.Create(filepath.Join(b.TempDir(), "input"))
	if err != nil {
		b.Fatal(err)
	}
	defer file.Close()
	out := bufio.NewWriter(file)
	write(out, renju.Start(nil), rand.New(rand.NewPCG(1, 1)), size)
	if err := out.Flush(); err != nil {
		b.Fatal(err)
	}
	return file.Name()
}

// nearby finds a move beside a stone that does not end the game.
func nearby(position game.Position, moves []game.Move, random *rand.Rand) (game.Move, game.Position) {
	for reach := 1; ; reach = 1 + random.IntN(3) {
		column, row, _ := notation.GridPoint(moves[random.IntN(len(moves))])
		move := notation.GridMove(max(column+random.IntN(2*reach+1)-reach, 0), max(row+random.IntN(2*reach+1)-reach, 0))
		if next, err := position.Play(move); err == nil && !next.Outcome().Over {
			return move, next
		}
	}
}

func writeDatabase(out *bufio.Writer, start game.Position, random *rand.Rand, games int) {
	players, tournaments := games/20, games/50
	fmt.Fprint(out, "<?xml version=\"1.0\"?>\n<database>\n<rules><rule id=\"1\" name=\"RIF\" category=\"1\"/></rules>\n<players>\n")
	for id := 1; id <= players; id++ {
		fmt.Fprintf(out, "<player id=\"%d\" name=\"Ana\" surname=\"Lind%d\" country=\"1\" />\n", id, id)
	}
	fmt.Fprint(out, "</players>\n<tournaments>\n")
	for id := 1; id <= tournaments; id++ {
		fmt.Fprintf(out, "<tournament id=\"%d\" name=\"Cup %d\" start=\"%d-04-06\" rule=\"1\" />\n", id, id, 1990+id%35)
	}
	fmt.Fprint(out, "</tournaments>\n<games>\n")
	for id := range games {
		moves := []game.Move{"h8"}
		position, _ := start.Play("h8")
		for range 19 + random.IntN(61) {
			var move game.Move
			move, position = nearby(position, moves, random)
			moves = append(moves, move)
		}
		fmt.Fprintf(out, `<game id="%d" publisher="1" tournament="%d" round="%d" rule="1" black="%d" white="%d" bresult="%d" btime="9" wtime="9" opening="4" alt="%s" swap="-">`+
			"\n<move>%s</move>\n</game>\n", id+1, 1+id/50, 1+id%9, 1+random.IntN(players), 1+random.IntN(players), id%2, moves[5], notation.List(moves))
	}
	fmt.Fprint(out, "</games>\n</database>\n")
}

// writeTree writes the last of the moves, and after it a tree that brings the nodes to that number.
func writeTree(out *bufio.Writer, before game.Position, random *rand.Rand, moves []game.Move, nodes int, flags byte) {
	const hasSibling, isLeaf, lineLength = 0x80, 0x40, 12
	column, row, _ := notation.GridPoint(moves[len(moves)-1])
	if nodes--; nodes == 0 {
		flags |= isLeaf
	}
	_, _ = out.Write([]byte{byte(16*(14-row) + column + 1), flags}) // Flush reports an error
	position, _ := before.Play(moves[len(moves)-1])
	for tried := map[game.Move]bool{}; nodes > 0; {
		move, _ := nearby(position, moves, random)
		if tried[move] {
			continue
		}
		size := nodes
		if flags = 0; nodes > lineLength && len(tried) < 2 {
			size, flags = nodes/2, hasSibling
		}
		tried[move], nodes = true, nodes-size
		writeTree(out, position, random, append(moves, move), size, flags)
	}
}

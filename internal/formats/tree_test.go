package formats_test

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/formats/archive"
	"github.com/parlor-games/parlor/internal/formats/record"
)

// outline writes what follows a node, as in "f5 {good} $1 a1:A d6 (f6) c3", whatever the order of glyphs and labels.
func outline(node *record.Node) string {
	var parts []string
	note := node.Noted()
	if note.Comment != "" {
		parts = append(parts, "{"+note.Comment+"}")
	}
	for _, number := range slices.Sorted(slices.Values(note.Glyphs)) {
		parts = append(parts, fmt.Sprint("$", number))
	}
	for _, label := range slices.SortedFunc(slices.Values(note.Labels), func(a, b record.Label) int { return cmp.Or(cmp.Compare(a.Cell, b.Cell), cmp.Compare(a.Text, b.Text)) }) {
		parts = append(parts, string(label.Cell)+":"+label.Text)
	}
	if main := node.Child; main != nil {
		parts = append(parts, string(main.Move))
		for other := main.Sibling; other != nil; other = other.Sibling {
			parts = append(parts, "("+strings.TrimSpace(string(other.Move)+" "+outline(other))+")")
		}
		parts = append(parts, outline(main))
	}
	return strings.TrimSpace(strings.Join(parts, " "))
}

// drawTree makes a game with variations, which branch off anywhere: also off one another, and after the last move.
func drawTree(t *rapid.T, specs []string, anyStart bool) record.Record {
	made := drawRecord(t, specs, anyStart)
	random := rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "tree"), 0))
	start, _ := made.StartPosition()
	root, lines := made.Tree(), [][]game.Move{made.Moves}
	for range rapid.IntRange(1, 8).Draw(t, "variations") {
		line := lines[random.IntN(len(lines))]
		line = line[:min(random.IntN(len(line)+3), len(line))]
		node, position := root, start
		for _, move := range line {
			node = node.Play(move)
			position, _ = position.Play(move)
		}
		_, moves := wander(position, 1+random.IntN(16), random)
		for _, move := range moves {
			if node = node.Play(move); random.IntN(6) == 0 && !slices.Contains(cubes, made.Game) {
				labels := []record.Label{{Cell: "a1", Text: `a:"]}\`}, {Cell: "a1", Text: "甲"}, {Cell: moves[len(moves)-1], Text: "A"}, {Cell: "b3", Text: "△"}}
				node.Note = &record.Note{
					Comment: append([]string{""}, comments...)[random.IntN(len(comments)+1)],
					Glyphs:  [][]int{nil, {2}, {record.Marked}, {5, 1, 14}}[random.IntN(4)],
					Labels: slices.DeleteFunc(labels, func(label record.Label) bool {
						return label.Cell == game.Pass || label.Text == "A" && label.Cell == "b3" || random.IntN(2) == 0
					}),
				}
			}
		}
		lines = append(lines, slices.Concat(line, moves))
	}
	made.SetTree(root)
	return made
}

func TestTreesComeBackFromEveryFormatThatKeepsThem(t *testing.T) {
	for format, specs := range map[string][]string{"jsonl": {"reversi", "five", "cube:players=3"}, "sgf": {"othello", "five", "renju:size=7", "tictactoe"}, "pgn": reversis, "renlib": {"renju", "gomoku"}} {
		t.Run(format, rapid.MakeCheck(func(t *rapid.T) {
			made, hint := drawTree(t, specs, format != "renlib"), ""
			if format == "renlib" {
				hint = made.Game
			}
			file := mustWrite(t, format, made)
			read := load(t, file, hint)
			got := read.sound(t)
			if len(got) != 1 || read.warnings != nil || outline(got[0].Tree()) != outline(made.Tree()) {
				t.Fatalf("warnings %q, from %q\n got %s\nwant %s", read.warnings, file, outline(got[0].Tree()), outline(made.Tree()))
			}
			// RenLib has no place for where the game itself ended.
			if format != "renlib" && (!slices.Equal(got[0].Moves, made.Moves) || got[0].Winner != made.Winner) {
				t.Fatalf("the game %v has become %v", made.Moves, got[0].Moves)
			}
		}))
	}
}

func TestACopyAddsItsLinesOnce(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		whole := drawTree(t, []string{"othello", "five"}, true)
		part := whole
		part.Variations = whole.Variations[:len(whole.Variations)/2]
		for _, filled := range []record.Record{archive.FillIn(part, whole), archive.FillIn(whole, part), archive.FillIn(whole, whole)} {
			if !reflect.DeepEqual(filled.MainLine(), whole.MainLine()) {
				t.Fatalf("got %+v\nwant %+v", filled.MainLine(), whole.MainLine())
			}
		}
	})
}

// treeCase is a file of one game, the length of its main line, and its outline.
type treeCase struct {
	name, content string
	plies         int
	want          string
	warnings      []string
}

func runTrees(t *testing.T, cases []treeCase) {
	for _, test := range cases {
		t.Run(test.name, func(t *testing.T) {
			read := load(t, test.content, "")
			got := read.sound(t)[0]
			if tree := outline(got.Tree()); tree != test.want || len(got.Moves) != test.plies {
				t.Errorf("%d plies of %s, want %d of %s", len(got.Moves), tree, test.plies, test.want)
			}
			requireMentions(t, "warnings", read.warnings, test.warnings...)
		})
	}
}

func TestVariationsAreRead(t *testing.T) {
	const renju, tags = "(;GM[4]RU[Renju]", "[Event \"?\"]\n"
	runTrees(t, []treeCase{
		{"nested", renju + ";B[hh](;W[ih](;B[aa])(;B[bb]C[5ms]))(;W[ig]HO[1];LB[aa:A])(;W[ii]))", 3, "h8 i8 (i7 $201 a1:A) (i9) a1 (b2 {5ms})", nil},
		{"the same move twice", renju + ";B[hh](;W[ih])(;W[ig];B[aa])(;W[ig];B[bb]))", 2, "h8 i8 (i7 a1 (b2))", nil},
		{"other first moves", renju + "(;B[hh])(;B[aa]))", 1, "h8 (a1)", nil},
		{"after the end", renju + "RE[B+R];B[hh](;)(;W[ig]))", 1, "h8 i7", nil},
		{"bad moves", renju + ";B[hh](;W[ih])(;W[ig];B[hh]C[lost];W[aa])(;B[aa])(;AB[aa];W[bb])(;W[ii]))", 2, "h8 i8 (i7) (i9)", list("3 variations are kept only up to a bad move (the first at move 3: h8 is taken")},
		{"a forbidden point and a pass", renju + strings.TrimSuffix(doubleThree, ";B[hh]") + "(;B[oo])(;B[hh]C[foul])(;B[];W[hh]))", 9, "f8 a1 g8 a3 h6 a5 h7 a7 o15 (h8 {foul}) (pass h8)", nil},
		{"PGN", tags + "1. f5 d6 ({Or} 1... f6! e6 (2. a1 {no}) *) (f4) 2. c3 (c3 d3) 1-0 (see b2)", 3, "f5 d6 (f6 {Or} $1 e6) (f4) c3 d3", list("move 3: a1 flips nothing")},
		{"a pass that is left out", tags + beforePass + " e3 (f6) *", 10, beforePass + " pass e3 (f6)", nil},
		{"a record", `{"game":"five","moves":["E5"],"variations":[{"ply":0,"moves":["a1","B1"],"notes":[{"ply":2,"comment":"x"}]},{"ply":0,"moves":["a1","c1"]}]}`, 1, "e5 (a1 b1 (c1) {x})", nil},
	})
	runCases(t, []fileCase{
		{name: "cut in a variation", content: renju + ";B[hh](;W[ih])(;W[ig]", errors: list("breaks off")},
		{name: "a variation of no move", content: `{"game":"five","variations":[{"ply":1,"moves":["a1"]}]}`, errors: list(`"variations"`)},
		{name: "a line without end", content: renju + "(;B[hh])(" + strings.Repeat(";B[]", 1001) + "))", games: list("renju|||h8|unfinished"), warnings: list("more than 1000 moves")},
	})
}

func TestARecordWithVariationsMayBeLongerThanALine(t *testing.T) {
	made := load(t, "(;GM[4]RU[0](;B[hh])(;B[aa]C["+strings.Repeat("x", 900_000)+"])(;B[bb]C["+strings.Repeat("y", 900_000)+"]))", "").sound(t)
	requireSame(t, load(t, mustWrite(t, "jsonl", made...), "").sound(t), made)
}

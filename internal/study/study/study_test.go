package study_test

import (
	"cmp"
	"encoding/json"
	"flag"
	"fmt"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/base/corpustest"
	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/formats"
	"github.com/parlor-games/parlor/internal/formats/record"
	"github.com/parlor-games/parlor/internal/study/study"
)

func TestMain(m *testing.M) {
	_ = flag.Set("rapid.seed", "1")
	_ = flag.Set("rapid.checks", "40")
	os.Exit(m.Run())
}

type tester interface {
	Fatal(...any)
	Fatalf(string, ...any)
}

func treeOf(t tester, file string) *study.Tree {
	for entry := range formats.Read(formats.Source{Reader: strings.NewReader(file)}) {
		if entry.Err != nil {
			t.Fatal(entry.Err, file)
		}
		tree, _ := study.NewTree(entry.Record)
		return tree
	}
	return nil
}

func path(text string) (moves []game.Move) {
	for _, move := range strings.Fields(text) {
		moves = append(moves, game.Move(move))
	}
	return moves
}

// outline lists the end of each line, and each note.
func outline(tree *study.Tree) string {
	var parts []string
	for visit := range tree.Walk {
		if note := visit.Noted(); !note.IsEmpty() {
			parts = append(parts, fmt.Sprintf("%v %q%v%v", visit.Path, note.Comment, note.Glyphs, note.Labels))
		} else if visit.Child == nil {
			parts = append(parts, fmt.Sprint(visit.Path))
		}
	}
	return strings.Join(parts, " ")
}

func apply(t tester, tree *study.Tree, edits ...study.Edit) []study.Edit {
	undo, err := tree.Apply(edits...)
	if err != nil {
		t.Fatal(err)
	}
	return undo
}

func drawEdit(t *rapid.T, tree *study.Tree) study.Edit {
	var visits []study.Visit
	for visit := range tree.Walk {
		visit.Path = slices.Clone(visit.Path)
		visits = append(visits, visit)
	}
	at := visits[rapid.IntRange(0, len(visits)-1).Draw(t, "node")]
	switch kind := rapid.IntRange(0, 6).Draw(t, "kind"); {
	case kind == 0 && len(at.Path) > 0:
		return study.Edit{Op: study.Remove, Path: at.Path, Line: new(at.Line())}
	case kind == 1:
		return study.Edit{Op: study.Promote, Path: at.Path}
	case kind == 2:
		note := record.Note{
			Comment: rapid.SampledFrom([]string{"", "Good", "a} b] 甲\nnext", "One\n\nTwo"}).Draw(t, "comment"),
			Glyphs:  rapid.SampledFrom([][]int{nil, {2}, {5, record.Marked}}).Draw(t, "glyphs"),
			Labels:  rapid.SampledFrom([][]record.Label{nil, {{Cell: "b2", Text: "A"}}}).Draw(t, "labels"),
		}
		return study.Edit{Op: study.Annotate, Path: at.Path, Note: &note, Was: new(at.Noted())}
	}
	for range rapid.IntRange(1, 5).Draw(t, "plies") {
		if legal := at.Position.Legal(); len(legal) > 0 {
			move := rapid.SampledFrom(legal).Draw(t, "move")
			at.Position, _ = at.Position.Play(move)
			at.Path = append(at.Path, move)
		}
	}
	return study.Edit{Op: study.Add, Path: at.Path}
}

const resigned = "(;GM[2]PB[Ana]PW[Bo]RE[W+R];B[fe];W[df]C[Usual];B[cc])"

func TestEveryEditIsUndoneAndRedone(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		tree := treeOf(t, resigned)
		records, undos := []record.Record{tree.Record()}, [][]study.Edit{}
		for range 20 {
			undos = append(undos, apply(t, tree, drawEdit(t, tree)))
			records = append(records, tree.Record())
		}
		for step, undo := range slices.Backward(undos) {
			redo := apply(t, tree, undo...)
			undone := tree.Record()
			undo = apply(t, tree, redo...)
			if !reflect.DeepEqual(undone, records[step]) || !reflect.DeepEqual(tree.Record(), records[step+1]) {
				t.Fatalf("step %d:\n%+v\n%+v", step, undone, records[step])
			}
			apply(t, tree, undo...)
		}
	})
}

func TestAnEditedTreeComesBackFromEachFormat(t *testing.T) {
	for format, start := range map[string]string{"jsonl": resigned, "sgf": `{"game":"tictactoe"}`, "pgn": resigned, "renlib": `{"game":"renju"}`} {
		t.Run(format, rapid.MakeCheck(func(t *rapid.T) {
			tree := treeOf(t, start)
			for range 20 {
				apply(t, tree, drawEdit(t, tree))
			}
			var file strings.Builder
			out, _ := formats.NewWriter(format, &file)
			if err := cmp.Or(out.Write(tree.Record()), out.Close()); err != nil {
				t.Fatal(err)
			}
			if got := outline(treeOf(t, file.String())); got != outline(tree) {
				t.Fatalf("from %q\n got %s\nwant %s", &file, got, outline(tree))
			}
		}))
	}
}

func TestEditsOfTwoTabsMerge(t *testing.T) {
	comment := func(was, now string) study.Edit {
		return study.Edit{Op: study.Annotate, Path: path("f5 d6"), Was: &record.Note{Comment: was}, Note: &record.Note{Comment: now}}
	}
	glyphs := func(was, now []int) study.Edit {
		return study.Edit{Op: study.Annotate, Path: path("f5 d6"), Was: &record.Note{Glyphs: was}, Note: &record.Note{Glyphs: now}}
	}
	remove := study.Edit{Op: study.Remove, Path: path("f5 d6"), Line: new(treeOf(t, resigned).Root.At(path("f5 d6")).Line())}
	add := study.Edit{Op: study.Add, Path: path("f5 d6 c5")}
	for name, test := range map[string]struct {
		edits []study.Edit
		want  string
	}{
		"two comments":                 {[]study.Edit{comment("Usual", "A"), comment("Usual", "B")}, `[f5 d6] "A\n\nB"[][] [f5 d6 c3]`},
		"typing on after a merge":      {[]study.Edit{comment("Usual", "A"), comment("Usual", "BC"), comment("BC", "B")}, `[f5 d6] "A\n\nB"[][] [f5 d6 c3]`},
		"an edit that is sent again":   {[]study.Edit{comment("Usual", "A"), comment("Usual", "A"), comment("Usual", "AB")}, `[f5 d6] "AB"[][] [f5 d6 c3]`},
		"clearing an unseen comment":   {[]study.Edit{comment("Usual", "A"), comment("Usual", "")}, `[f5 d6] "A"[][] [f5 d6 c3]`},
		"marks":                        {[]study.Edit{glyphs(nil, []int{1, 14}), glyphs([]int{1, 14}, []int{14}), glyphs([]int{1}, []int{1, 201})}, `[f5 d6] "Usual"[14 201][] [f5 d6 c3]`},
		"deleting above a new line":    {[]study.Edit{add, remove}, `[f5 d6] "Usual"[][] [f5 d6 c5]`},
		"deleting a new comment":       {[]study.Edit{comment("Usual", "A"), remove}, `[f5 d6] "A"[][]`},
		"a comment on a deleted move":  {[]study.Edit{remove, comment("Usual", "A")}, `[f5 d6] "A"[][]`},
		"a line below a deleted move":  {[]study.Edit{remove, add}, `[f5 d6 c5]`},
		"deleting what is gone anyway": {[]study.Edit{remove, remove}, `[f5]`},
	} {
		tree := treeOf(t, resigned)
		if apply(t, tree, test.edits...); outline(tree) != test.want {
			t.Errorf("%s: got %s, want %s", name, outline(tree), test.want)
		}
	}
}

func TestAResultHoldsOnlyForItsOwnGame(t *testing.T) {
	tree := treeOf(t, resigned)
	for _, step := range []struct {
		op          study.Op
		path, wants string
	}{
		{study.Add, "f5 d6 c3 d3", "[f5 d6 c3] resignation"},
		{study.Promote, "f5 f6", "[f5 f6] "},
		{study.Promote, "f5 d6", "[f5 d6 c3] resignation"},
	} {
		apply(t, tree, study.Edit{Op: step.op, Path: path(step.path)})
		if rec := tree.Record(); fmt.Sprint(rec.Moves, " ", rec.Reason) != step.wants {
			t.Errorf("after %s %s: %v %s", step.op, step.path, rec.Moves, rec.Reason)
		}
	}
}

func TestABadEditChangesNothing(t *testing.T) {
	for name, edit := range map[string]study.Edit{
		"no such kind":          {Op: "move"},
		"the start":             {Op: study.Remove},
		"an illegal move":       {Op: study.Add, Path: path("d3 a1")},
		"another spelling":      {Op: study.Add, Path: path("D3")},
		"an illegal line":       {Op: study.Add, Path: path("d3"), Line: &record.Variation{Moves: path("c3 c3")}},
		"a move twice":          {Op: study.Add, Line: &record.Variation{Moves: path("d3"), Variations: []record.Variation{{Moves: path("d3")}}}},
		"a note on no move":     {Op: study.Add, Line: &record.Variation{Notes: []record.Note{{Ply: 1, Comment: "x"}}}},
		"a glyph":               {Op: study.Annotate, Note: &record.Note{Glyphs: []int{256}}},
		"a label off the board": {Op: study.Annotate, Note: &record.Note{Labels: []record.Label{{Cell: "i9"}}}},
	} {
		tree := treeOf(t, resigned)
		if _, err := tree.Apply(edit); !words.IsBadInput(err) || outline(tree) != outline(treeOf(t, resigned)) {
			t.Errorf("%s: %v, and %s", name, err, outline(tree))
		}
	}
}

// RenLib lets a line go on through a forbidden point.
func TestAForbiddenMoveStaysAVariation(t *testing.T) {
	const before = "f8 a1 g8 a3 h6 a5 h7 a7"
	tree := treeOf(t, `{"game":"renju"}`)
	apply(t, tree, study.Edit{Op: study.Promote, Path: path(before + " h8 o1")})
	if rec := tree.Record(); !slices.Equal(rec.Moves, path(before)) || !slices.Equal(rec.Variations[0].Moves, path("h8 o1")) {
		t.Errorf("got %+v", rec)
	}
}

func TestTwins(t *testing.T) {
	tree := treeOf(t, `{"game":"tictactoe"}`)
	for _, line := range []string{"a1 b2 c2", "c2 b2 a1", "c1 b2 a2", "b2"} {
		apply(t, tree, study.Edit{Op: study.Add, Path: path(line)})
	}
	const want = "[[{1 0} {7 1}] [{2 0} {8 1}] [{3 0} {6 0} {9 1}]]"
	if groups, err := tree.Twins(t.Context()); err != nil || fmt.Sprint(groups) != want {
		t.Errorf("got %v, %v; want %s", groups, err, want)
	}
}

func TestGamesMergeIntoOneTree(t *testing.T) {
	var merger study.Merger
	for _, file := range []string{resigned, "f5 f6", "f5 d6 c3 d3"} {
		if err := merger.Add(treeOf(t, file).Record()); err != nil {
			t.Fatal(err)
		}
	}
	if err := merger.Add(treeOf(t, `{"game":"renju"}`).Record()); !words.IsBadInput(err) {
		t.Errorf("another game: %v", err)
	}
	rec, _ := merger.Record()
	tree, _ := study.NewTree(rec)
	if got := outline(tree); got != `[f5 d6] "Usual"[][] [f5 d6 c3 d3] [f5 f6]` || rec.Over || rec.Name(1) != "" {
		t.Errorf("got %s of %+v", got, rec)
	}
}

// FuzzEdits checks that whatever edits are taken leave a tree that can be read again.
func FuzzEdits(f *testing.F) {
	f.Add(`[{"op":"add","path":["f5"],"line":{"moves":["f6"],"notes":[{"ply":1,"comment":"x"}],"variations":[{"ply":0,"moves":["f4"]}]}}]`)
	f.Add(`[{"op":"promote","path":["d3"]},{"op":"remove","path":["f5"],"line":{}},{"op":"note","note":{"glyphs":[1]}},{"op":"order","moves":["f5"]}]`)
	f.Fuzz(func(t *testing.T, text string) {
		var edits []study.Edit
		_ = json.Unmarshal([]byte(text), &edits)
		tree := treeOf(t, resigned)
		_, _ = tree.Apply(edits...)
		file, _ := json.Marshal(tree.Record())
		treeOf(t, string(file))
	})
}

func BenchmarkTwins(b *testing.B) {
	file, _ := os.ReadFile(corpustest.Glob(b, "gomoku/renlib/all-openings.lib")[0])
	tree := treeOf(b, string(file))
	for b.Loop() {
		if _, err := tree.Twins(b.Context()); err != nil {
			b.Fatal(err)
		}
	}
}

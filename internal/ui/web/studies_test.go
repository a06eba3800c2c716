package web

import (
	"encoding/json"
	"os"
	"reflect"
	"strings"
	"testing"

	"github.com/parlor-games/parlor/internal/base/corpustest"
	"github.com/parlor-games/parlor/internal/service"
)

func (v *testVisitor) study(file string) service.Study {
	v.Helper()
	return ask[service.Study](v, "POST /studies", file)
}

func TestAnEditorIsSentTheTreeOnlyAfterAnotherHasChangedIt(t *testing.T) {
	ana := newSite(t, shared).stranger()
	made := ana.study("f5 d6")
	expect(t, "the name", made.Name, "Othello study")
	edits := "POST /studies/" + made.ID + "/edits"
	first := ask[service.Study](ana, edits, `{"revision":1,"edits":[{"op":"add","path":["f5","f6"]}]}`)
	expect(t, "the first tab", []any{first.Revision, first.Moves, first.Record == nil}, "[2,3,true]")
	second := ask[service.Study](ana, edits, `{"revision":1,"edits":[{"op":"note","path":["f5"],"note":{"ply":0,"comment":"Usual"}}]}`)
	expect(t, "the second tab", []any{second.Record.Notes[0].Comment, second.Record.Variations[0].Moves}, `["Usual",["f6"]]`)
	expect(t, "news for the first", ask[service.Study](ana, edits, `{"revision":2,"edits":[]}`).Record != nil, "true")
	expect(t, "news for the second", ask[service.Study](ana, edits, `{"revision":3,"edits":[]}`).Record != nil, "false")

	ana.refused(edits, `{"edits":[{"op":"add","path":["d3"]},{"op":"add","path":["a1"]}]}`, "invalid", "a1 flips nothing")
	ana.refused("POST /studies/"+made.ID, `{"shared":true}`, "forbidden", "member")
	ana.refused("POST /studies/"+made.ID, `{"name":" "}`, "invalid", "1 to 100")
	expect(t, "the revision", ask[service.Study](ana, "GET /studies/"+made.ID, nil).Revision, "3")
}

func TestAMembersStudiesAreExportedHiddenAndDeletedWithThem(t *testing.T) {
	site := newSite(t, shared)
	ana, bo, host := site.member("Ana"), site.member("Bo"), site.host()
	id := ana.study("(;GM[2]PB[Cy]PW[Di];B[fe]C[Mine](;W[df])(;W[ff]))").ID
	ana.must("POST /studies/"+id, `{"shared":true}`)
	expect(t, "a reader", ask[service.Study](bo, "GET /studies/"+id, nil).Own, "false")

	ana.must("POST /studies/"+id+"/drill/answer", `{"seat":1,"moves":[],"move":"f5"}`)
	ana.must("POST /puzzle/answer", `{"game":"tictactoe","id":"1","move":"a2"}`)

	file := ana.must("GET /me/export?format=jsonl", nil)
	expect(t, "lines of progress", strings.Count(file, `"progress"`), "2")
	imported := ask[service.Imported](bo, "POST /library", file)
	expect(t, "imported", []int{imported.Added, len(imported.Studies)}, "[0,1]")
	expect(t, "known", ask[service.Imported](bo, "POST /library", file).Known, "1")
	expect(t, "the copy's export", bo.must("GET /export?format=jsonl&studies=true", nil) == file, "true")

	host.must("POST /members/Ana/suspension", nil)
	bo.refused("GET /studies/"+id, nil, "not-found", "no longer be shared")
	host.must("DELETE /members/Ana", nil)
	_, _, err := site.config.Store.Study(t.Context(), id)
	expect(t, "the deleted member's study", string(service.CodeOf(err)), "not-found")
}

func TestAReviewBecomesAStudy(t *testing.T) {
	ana := newSite(t, shared).stranger()
	var annotated []byte
	for text := range strings.Lines(ana.must("POST /review", `{"game":"tictactoe","moves":["b2","b1","a1","c3","a3","c1","a2"],"names":["Ana","Bo"]}`)) {
		var line struct{ Annotated json.RawMessage }
		if json.Unmarshal([]byte(text), &line) == nil && line.Annotated != nil {
			annotated = line.Annotated
		}
	}
	made := ana.study(string(annotated))
	expect(t, "the name", made.Name, "Ana – Bo")
	file := ana.must("GET /studies/"+made.ID+"/export?format=sgf", nil)
	for _, want := range []string{"RE[B+", "W[ba]C[Move 2, b1 by Bo (O), is a blunder.", "BM[2]", "C[This was better.]"} {
		if !strings.Contains(file, want) {
			t.Errorf("%s lacks %s", file, want)
		}
	}
}

func TestALargeLibraryComesBackFromAStudy(t *testing.T) {
	file, err := os.ReadFile(corpustest.Glob(t, "gomoku/renlib/all-openings.lib")[0])
	if err != nil {
		t.Fatal(err)
	}
	// A visitor's limits are the narrowest.
	ana := newSite(t, shared).stranger()
	made := ask[service.Study](ana, "POST /studies?encoding=gbk", string(file))
	expect(t, "moves", made.Moves, "39884")
	for _, op := range []string{"add", "remove"} {
		ana.must("POST /studies/"+made.ID+"/edits", `{"edits":[{"op":"`+op+`","path":["h8","a1"]}]}`)
	}
	want := ask[service.FileGames](ana, "POST /read?encoding=gbk", string(file)).Games[0].Record.Tree().Line()
	for _, format := range []string{"renlib", "sgf", "jsonl"} {
		again := ask[service.FileGames](ana, "POST /read", ana.must("GET /studies/"+made.ID+"/export?format="+format, nil))
		expect(t, format, reflect.DeepEqual(again.Games[0].Record.Tree().Line(), want), "true")
	}
}

func TestPuzzlesAndLessonsAreTrees(t *testing.T) {
	ana := newSite(t).visitor()
	rec := ask[service.Game](ana, "POST /puzzle/tree", `{"game":"tictactoe","position":"XO-/-X-/--O X","goal":"win-in-2"}`).Record
	expect(t, "the task", rec.Notes[0].Comment, "X to play and win in 2 moves.")
	expect(t, "the answers", []any{len(rec.Moves), rec.Moves[0], rec.Notes[1].Glyphs, rec.Variations[0].Moves[0], rec.Winner}, `[3,"a2",[1],"a3",1]`)
	for _, game := range []string{"tictactoe", "othello", "cube"} {
		rec = ask[service.Game](ana, "POST /puzzle/tree", `{"game":"`+game+`","lesson":"1"}`).Record
		file, _ := json.Marshal(rec)
		stored := ask[service.Study](ana, "GET /studies/"+ana.study(string(file)).ID, nil).Record
		expect(t, game, len(rec.Notes) == 2 && reflect.DeepEqual(stored.MainLine(), rec.MainLine()), "true")
	}
}

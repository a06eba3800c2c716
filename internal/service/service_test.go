package service

import (
	"fmt"
	"net/url"
	"os"
	"os/exec"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/parlor-games/parlor/game/catalog"
	"github.com/parlor-games/parlor/internal/core/engine"
	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/play/session"
	"github.com/parlor-games/parlor/internal/study/analysis"
)

func TestServiceNeedsNoServer(t *testing.T) {
	list := exec.Command("go", "list", "-deps", ".")
	list.Env = append(os.Environ(), "GOOS=js", "GOARCH=wasm")
	out, err := list.Output()
	if err != nil {
		t.Fatal(err)
	}
	for _, unwanted := range []string{"net/http", "database/sql\n", "internal/storage", "jsonschema"} {
		if strings.Contains(string(out), unwanted) {
			t.Errorf("the service depends on %s", unwanted)
		}
	}
}

// message is a call as a worker would make it.
type message struct {
	Transport
	query url.Values
	body  string
}

func (m message) Query() url.Values { return m.query }

func (m message) Body(int64) ([]byte, error) { return []byte(m.body), nil }

func TestOperationIsCalledWithoutHTTP(t *testing.T) {
	board := Operations[slices.IndexFunc(Operations, func(operation *Operation) bool { return operation.Path == "/board" })]
	answer, err := new(Service).Call(t.Context(), board, session.Visitor{}, words.English(), message{body: `{"game":"othello","move":"F5"}`})
	if scene, _ := answer.(Scene); err != nil || fmt.Sprint(scene.Moves) != "[f5]" {
		t.Errorf("got %v, %v", answer, err)
	}
}

func TestAnalysisGradesAsReviewDoes(t *testing.T) {
	rules, _ := catalog.Load("tictactoe")
	position, _ := rules.ParsePosition("---/-X-/--- O")
	draw, loss := engine.Score{Exact: true, WinShare: 0.5}, engine.Score{Exact: true, Value: -994, Plies: 6}
	found := engine.Analysis{Lines: []engine.Line{{Move: "a1", Score: draw}, {Move: "c3", Score: draw}, {Move: "b1", Score: loss}}}
	var got []string
	for _, line := range (&call{language: words.English()}).analysisOf(position, analysis.Found{Analysis: found}, true).Lines {
		got = append(got, fmt.Sprintf("%t %s", line.Best, line.Verdict))
	}
	if want := []string{"true ", "true ", "false blunder"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

// FuzzQueries checks that every query is read or refused, and that none sets whose games are listed.
func FuzzQueries(f *testing.F) {
	for _, seed := range []string{"limit=5&offset=2&player=Ana", "limit=x", "limit=null&offset=1e99", "-=a&Visitor=b&=c"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		query, _ := url.ParseQuery(text)
		var request PageRequest
		err := (&call{Transport: message{query: query}}).readQuery(reflect.ValueOf(&request).Elem())
		if (err != nil && !words.IsBadInput(err)) || request.Visitor != "" || (err == nil && request.Player != query.Get("player")) {
			t.Errorf("got %+v, %v", request, err)
		}
	})
}

// FuzzSplitBody checks that any list of name files is refused, or leaves the end of the body as the content.
func FuzzSplitBody(f *testing.F) {
	for _, seed := range []string{"", "a.jou:2/b.trn:3", "a:-1", ":1", "..:1/.:1", "a:b:99"} {
		f.Add(seed, "0123456789")
	}
	f.Fuzz(func(t *testing.T, beside, body string) {
		folder, content, err := splitBody([]byte(body), beside)
		_, _ = folder.ReadDir(".")
		if (err != nil && !words.IsBadInput(err)) || !strings.HasSuffix(body, string(content)) {
			t.Errorf("got %q, %v", content, err)
		}
	})
}

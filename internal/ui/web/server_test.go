package web

import (
	"compress/gzip"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"github.com/parlor-games/parlor/game/catalog"
	"github.com/parlor-games/parlor/internal/base/notation"
	"github.com/parlor-games/parlor/internal/service"
)

func TestManualNamesEveryCode(t *testing.T) {
	manual, err := os.ReadFile("../../../docs/api.md")
	if err != nil {
		t.Fatal(err)
	}
	for code, status := range statuses {
		if !strings.Contains(string(manual), fmt.Sprintf("| `%s` | %d |", code, status)) {
			t.Errorf("docs/api.md has no row for the code %s", code)
		}
	}
}

func TestUnknownRoute(t *testing.T) {
	newSite(t).visitor().refused("PUT /rooms", nil, "not-found", "no route PUT /api/v1/rooms")
}

func TestOptionsAgreeWithRules(t *testing.T) {
	for _, listed := range ask[service.Site](newSite(t).visitor(), "GET /site", nil).Games {
		load := func(option string, value any) (spec string, ok bool) {
			given := notation.Spec{Name: listed.Name, Options: map[string]string{option: fmt.Sprint(value)}}
			// Each option is tried where the others leave it most space.
			if option == "size" && listed.Name != "renju" {
				given.Options["k"] = "3"
			} else if option == "k" || option == "rule" {
				given.Options["size"] = "26"
			}
			if option == "rule" {
				given.Options["k"] = "5"
			}
			rules, err := catalog.Load(given.String())
			if err != nil {
				return given.String(), false
			}
			return rules.Spec(), true
		}
		for _, option := range listed.Options {
			if rules, err := catalog.Load(listed.Name + ":" + option.Name + "=" + option.Default); err != nil || rules.Spec() != listed.Name {
				t.Errorf("%s=%s is not the default of %s", option.Name, option.Default, listed.Name)
			}
			valid := map[any]bool{}
			for _, value := range option.Values {
				valid[value] = true
			}
			if option.Min != nil {
				valid = map[any]bool{*option.Min - 1: false, *option.Min: true, *option.Max: true, *option.Max + 1: false}
			}
			for value, want := range valid {
				if spec, ok := load(option.Name, value); ok != want {
					t.Errorf("%s loads: %t", spec, ok)
				}
			}
		}
	}
}

func TestLanguage(t *testing.T) {
	visitor := newSite(t).visitor()
	type answer struct {
		Language string
		Messages map[string]any
	}
	spanish := visitor.with("Accept-Language", "fr;q=0.9, ja;q=0.5, es-MX;q=0.8")
	expect(t, "by header", ask[answer](spanish, "GET /words", nil).Language, "es")
	expect(t, "by query", ask[answer](spanish, "GET /words?lang=zh", nil).Language, "zh")
	messages := ask[answer](visitor, "GET /words?areas=referee,../en/game", nil).Messages
	expect(t, "messages", []any{messages["referee.over"], messages["referee.undone"], messages["game.black"]},
		`["the game is over",{"one":"{{.Count}} move is taken back.","other":"{{.Count}} moves are taken back."},null]`)
}

func TestBundle(t *testing.T) {
	script := strings.Repeat("let parlor;", 100)
	files := newBundle(fstest.MapFS{"dist/index.html": {Data: []byte("page")}, "dist/assets/a.js": {Data: []byte(script)}})
	get := func(path string, header http.Header) *httptest.ResponseRecorder {
		request, answer := httptest.NewRequest(http.MethodGet, path, nil), httptest.NewRecorder()
		request.Header = header
		files.ServeHTTP(answer, request)
		return answer
	}
	page := get("/game/any", nil)
	expect(t, "a view", []string{page.Body.String(), page.Header().Get("Cache-Control")}, `["page","no-cache"]`)
	expect(t, "a known page", get("/", http.Header{"If-None-Match": {page.Header().Get("ETag")}}).Code, "304")
	expect(t, "a missing asset", get("/assets/b.js", nil).Code, "404")
	expect(t, "a plain asset", get("/assets/a.js", nil).Body.String(), script)

	packed := get("/assets/a.js", http.Header{"Accept-Encoding": {"gzip, br"}})
	expect(t, "headers", []string{packed.Header().Get("Content-Type"), packed.Header().Get("Cache-Control")},
		`["text/javascript; charset=utf-8","public, max-age=31536000, immutable"]`)
	reader, err := gzip.NewReader(packed.Body)
	if err != nil {
		t.Fatal(err)
	}
	content, _ := io.ReadAll(reader)
	expect(t, "a packed asset", string(content), script)
}

func TestShutdownStoresClocksAndEndsSearches(t *testing.T) {
	site := newSite(t, func(config *Config) { config.Limits.SearchTime = time.Hour })
	stop, served := site.listen()
	ana, bo := site.online(timed(setupOf("five", "human", "invited"), "1m", 0))
	ana.play("a1")
	bo.play("a2")
	ana.watch().until(isRunning)
	site.time.Advance(7 * time.Second)
	_, leave := site.visitor().beginAnalysis()
	defer leave()
	stop()
	expect(t, "error", <-served, "null")
	site.time.Advance(time.Hour)
	expect(t, "time left", ana.at(newSite(t, onStore(site.config.Store), func(config *Config) { config.Time = site.time.Fake })).look().Seats[0].LeftMillis, "53000")
}

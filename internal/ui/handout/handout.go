// Package handout writes a tournament's results as a static site. Each page stands
// alone, with its own styles and script, and fetches nothing.
package handout

import (
	"bytes"
	"cmp"
	"crypto/sha256"
	"embed"
	"encoding/base64"
	"html/template"
	"io"
	"os"
	"path/filepath"
	"strings"

	"github.com/parlor-games/parlor/internal/compete/tournament"
	"github.com/parlor-games/parlor/internal/core/words"
)

// Index is the first page.
const Index = "index.html"

const (
	playerPrefix = "player-"
	// signature marks our own pages, which are the only files that are ever replaced or removed.
	signature = `<meta name="generator" content="Parlor report">`
)

//go:embed pages
var pages embed.FS

// Site gathers a tournament's games.
type Site struct {
	match    *tournament.Tournament
	language *words.Language
	players  []playerFacts
}

// New is a site without games.
func New(match *tournament.Tournament, language *words.Language) *Site {
	site := &Site{match: match, language: language, players: make([]playerFacts, len(match.Players))}
	for index := range site.players {
		site.players[index].against = make([][]chip, len(match.Players))
	}
	return site
}

// Check refuses a folder whose first page is somebody else's.
func Check(folder string) error {
	path := filepath.Join(folder, Index)
	if _, err := os.Stat(path); err == nil && !isOurs(path) {
		return words.Refusal("match.site.foreign", "Path", path)
	}
	return nil
}

func isOurs(path string) bool {
	const head = 256
	file, err := os.Open(path)
	if err != nil {
		return false
	}
	defer file.Close()
	text, _ := io.ReadAll(io.LimitReader(file, head))
	return bytes.Contains(text, []byte(signature))
}

// Write puts the site in a folder, and removes the pages of players who have been dropped.
func (s *Site) Write(folder string, report tournament.Report) error {
	templates, err := template.New("").Funcs(template.FuncMap{"say": s.language.Say}).ParseFS(pages, "pages/*.html")
	if err != nil {
		return err
	}
	write := func(file, name string, data any) error {
		var page bytes.Buffer
		if err := templates.ExecuteTemplate(&page, name, data); err != nil {
			return err
		}
		return os.WriteFile(filepath.Join(folder, file), page.Bytes(), 0o666)
	}
	// All the old pages go, since the disk may give a name back in another case or form.
	found, err := os.ReadDir(folder)
	for _, entry := range found {
		if path := filepath.Join(folder, entry.Name()); strings.HasPrefix(entry.Name(), playerPrefix) && isOurs(path) {
			err = cmp.Or(err, os.Remove(path))
		}
	}
	index := s.indexPage(report)
	for _, row := range index.Rows {
		err = cmp.Or(err, write(row.File, "player.html", s.playerPage(index, row)))
	}
	return cmp.Or(err, write(Index, "index.html", index))
}

// frame is what every page holds.
type frame struct {
	Language, Title, Name string
	// About tells the game, the limits and how many games are played.
	About  string
	Policy string
	Style  template.CSS
	Script template.JS
}

func (s *Site) frame(report tournament.Report) frame {
	style, _ := pages.ReadFile("pages/style.css") // Both are embedded.
	script, _ := pages.ReadFile("pages/viewer.js")
	hash := func(text []byte) string {
		sum := sha256.Sum256(text)
		return "'sha256-" + base64.StdEncoding.EncodeToString(sum[:]) + "'"
	}
	return frame{
		Language: s.language.Code(), Title: s.match.Name, Name: s.match.Name, About: s.match.About(s.language, report),
		Policy: "default-src 'none'; style-src " + hash(style) + "; script-src " + hash(script),
		Style:  template.CSS(style), Script: template.JS(script),
	}
}

package tui

import (
	"strings"
	"testing"

	"github.com/parlor-games/parlor/game/catalog"
	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/formats/record"
	"github.com/parlor-games/parlor/internal/games"
	"github.com/parlor-games/parlor/internal/study/puzzle"
)

// checkWhole fails if the frame cuts any text but the long name, which no label can make room for.
func (r *rig) checkWhole() *rig {
	r.t.Helper()
	const cut = "¤"
	defer func(ellipsis string) { r.theme.Glyphs.Ellipsis = ellipsis }(r.theme.Glyphs.Ellipsis)
	r.theme.Glyphs.Ellipsis = cut
	frame := r.text()
	for line := range strings.Lines(frame) {
		if before, _, found := strings.Cut(line, cut); found && !strings.Contains(before, "山田") {
			r.t.Fatalf("a text is cut:\n%s", frame)
		}
	}
	return r
}

func TestNoLabelIsCutAt80x24(t *testing.T) {
	for _, code := range words.Codes() {
		run := func(name string, start Start, visit func(*rig)) {
			t.Run(code+"/"+name, func(t *testing.T) {
				visit(newRig(t, func(s *shell) error {
					s.Language = words.For(code)
					return start(s)
				}))
			})
		}
		withHelp := func(r *rig) {
			r.checkWhole().showHelp()
			r.checkWhole()
		}
		for _, scene := range scenes {
			run(scene.name, scene.start, func(r *rig) {
				for index := 0; index < len(scene.steps); index += 2 {
					r.keys(scene.steps[index]).Language = words.English()
					r.sees(scene.steps[index+1]).Language = words.For(code)
				}
				withHelp(r)
			})
		}
		run("menu-items", Menu, func(r *rig) {
			for range r.top().(*menu).items {
				r.checkWhole().keys("down")
			}
		})
		var records []record.Record
		for _, name := range catalog.Names() {
			rules := must(catalog.Load(name))
			showcase := games.Of(rules).Showcase
			setup := setupOf(name, showcase, "human", "smart")
			unfinished := dealt(setup, words.For(code))
			won := unfinished
			won.Over, won.Winner, won.Score = true, 2, []int{30, 34}
			records = append(records, unfinished, won)
			run("end-"+name, Play(setupOf(name, showcase, "human", "human")), func(r *rig) {
				r.checkWhole().keys("x").checkWhole().keys("y")
				r.Language = words.English()
				r.sees("resigns").Language = words.For(code)
				withHelp(r)
			})
			run("play-"+name, Play(setupOf(name, "", "human", "human")), withHelp)
			run("setup-"+name, Setup(draftOf(rules.Spec())), visitEveryValue)
		}
		records = append(records, dealt(setupOf("gomoku:size=19", "", ana, wide), words.For(code)))
		for index := range records {
			records[index].Players = []record.Player{{Name: "Ana"}, {Name: "Bo"}}
		}
		run("games-of-each-kind", Review(records), withHelp)
		for _, name := range puzzle.Games() {
			collection := must(puzzle.For(must(catalog.Load(name))))
			run("puzzles-"+name, Puzzles(puzzle.Set{Puzzles: collection.Puzzles}), func(r *rig) {
				seen := map[puzzle.Goal]bool{}
				for _, shown := range collection.Puzzles {
					if r.top().(*puzzleList).choose(shown.ID); !seen[shown.Goal] {
						seen[shown.Goal] = true
						r.checkWhole().keys("enter").checkWhole().back()
					}
				}
			})
		}
	}
}

// visitEveryValue steps each field of the form but the game through its values.
func visitEveryValue(r *rig) {
	f := r.top().(*form)
	for r.checkWhole().keys("down"); f.list.chosen != 0; r.keys("down") {
		for seen := map[string]bool{}; !seen[f.chosen().value] && len(seen) < 9; r.keys("right") {
			seen[f.chosen().value] = true
			r.checkWhole()
		}
	}
}

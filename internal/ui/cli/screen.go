package cli

import (
	"bytes"
	"cmp"
	"errors"
	"strings"
	"time"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/core/clock"
	"github.com/parlor-games/parlor/internal/formats/record"
	"github.com/parlor-games/parlor/internal/play/referee"
	"github.com/parlor-games/parlor/internal/study/puzzle"
	"github.com/parlor-games/parlor/internal/ui/tui"
)

// fullScreen reports whether a person sits at a terminal and has not asked for lines.
func (a *app) fullScreen() bool {
	return a.isTerminal(a.In) && a.isTerminal(a.Out) && !a.Plain && !a.Speak && !a.JSON
}

// showScreen runs the full screen, and then prints how things stand.
func (a *app) showScreen(start tui.Start, records recordFile) error {
	// Notes would be drawn over and lost, so they wait until the screen has closed.
	var notes bytes.Buffer
	var unsaved []record.Record
	errorStream := a.Err
	a.Err = &notes
	farewell, err := tui.Run(a.ctx, tui.Options{
		In: a.In, Out: a.Out, Language: a.language,
		ASCII: a.ASCII || !a.localeIsUnicode(), NoColour: !a.colours(a.Out), Flat: a.Flat, Coach: a.Coach,
		Time: clock.System{}, Random: a.random(), Pace: tui.DefaultPace,
		Open: a.openStoreWithin, Unused: a.storePlace().IsUnused, Puzzles: puzzleCommand{}.sets(a), Progress: a.withProgress,
		Admit: records.check, Reviewed: a.keepFoundReview,
		Report: func(state referee.State) error {
			a.noteEvidence(state.Forfeit)
			return a.reportGame(state, records)
		},
		Unsaved: func(lacking []record.Record) { unsaved = append(unsaved, lacking...) },
	}, start)
	a.Err = errorStream
	_, _ = notes.WriteTo(a.Err)
	for _, line := range farewell {
		a.tell(line)
	}
	a.noteEvidence(err)
	return errors.Join(err, a.rescue(unsaved))
}

// localeIsUnicode takes no locale at all, as on Windows, for UTF-8.
func (a *app) localeIsUnicode() bool {
	locale := strings.ToLower(cmp.Or(a.Getenv("LC_ALL"), a.Getenv("LC_CTYPE"), a.Getenv("LANG"), "utf8"))
	return strings.Contains(strings.ReplaceAll(locale, "-", ""), "utf8")
}

func (c puzzleCommand) sets(a *app) func(game.Rules) (puzzle.Set, error) {
	return func(rules game.Rules) (puzzle.Set, error) { return c.set(a, rules) }
}

// showPuzzles has the person solve a set, in whichever interface is theirs.
func (a *app) showPuzzles(set puzzle.Set) error {
	if a.fullScreen() {
		return a.showScreen(tui.Puzzles(set), recordFile{})
	}
	return a.console().Puzzles(a.ctx, set)
}

// onScreen reports whether games are gathered for one full screen, and not reviewed in turn.
func (c reviewCommand) onScreen(a *app) bool {
	return a.fullScreen() && c.Puzzles == "" && c.To == "" && !c.Save
}

func (a *app) showReviews(records []record.Record, budget time.Duration) error {
	if len(records) == 0 {
		return nil
	}
	return a.showScreen(tui.ReviewWithin(records, budget), recordFile{})
}

package cli

import (
	"bytes"
	"cmp"
	"strings"
	"time"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/core/clock"
	"github.com/parlor-games/parlor/internal/formats/record"
	"github.com/parlor-games/parlor/internal/play/referee"
	"github.com/parlor-games/parlor/internal/play/series"
	"github.com/parlor-games/parlor/internal/play/table"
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
	errorStream := a.Err
	a.Err = &notes
	farewell, err := tui.Run(a.ctx, tui.Options{
		In: a.In, Out: a.Out, Language: a.language,
		ASCII: a.ASCII || !a.localeIsUnicode(), NoColour: !a.colours(a.Out), Flat: a.Flat,
		Time: clock.System{}, Random: a.random(), Pace: tui.DefaultPace,
		Open: a.openStoreWithin, Unused: a.storePlace().IsUnused, Puzzles: puzzleCommand{}.sets(a),
		Report: func(state referee.State) error {
			a.noteEvidence(state.Forfeit)
			return records.add(state.Record)
		},
	}, start)
	a.Err = errorStream
	_, _ = notes.WriteTo(a.Err)
	for _, line := range farewell {
		a.tell(line)
	}
	return err
}

// localeIsUnicode takes no locale at all, as on Windows, for UTF-8.
func (a *app) localeIsUnicode() bool {
	locale := strings.ToLower(cmp.Or(a.Getenv("LC_ALL"), a.Getenv("LC_CTYPE"), a.Getenv("LANG"), "utf8"))
	return strings.Contains(strings.ReplaceAll(locale, "-", ""), "utf8")
}

// playOnScreen goes straight to the board if the command line names the game and all its players.
func (c playCommand) playOnScreen(a *app) error {
	start, err := c.firstScreen(a)
	if err != nil {
		return err
	}
	records, err := openRecordFile(c.Record)
	if err != nil {
		return err
	}
	defer records.Close()
	if rules, unnamed := loadGame(c.Game); unnamed == nil {
		if err := records.checkRules(rules); err != nil {
			return err
		}
	}
	return a.showScreen(start, records)
}

func (c playCommand) firstScreen(a *app) (tui.Start, error) {
	var setup table.Setup
	var draft tui.Draft
	var err error
	if c.Game == "" {
		setup.Clock, err = parseClock(c.Clock)
	} else if draft.Rules, err = loadGame(c.Game); err == nil {
		if setup, err = c.setup(a, draft.Rules); err == nil && len(setup.Players) == draft.Rules.Seats() {
			return tui.Play(setup), nil
		}
	}
	draft.Players, draft.Clock, draft.Swap2 = setup.Players, setup.Clock, c.Swap2
	if c.positionFlags != (positionFlags{}) {
		draft.Opening = c.opening(a, setup)
	}
	return tui.Setup(draft), err
}

// opening reads the position for whichever game the form holds, and keeps a random layout while that game stays.
func (c playCommand) opening(a *app, known table.Setup) func(game.Rules) (game.Position, []game.Move, error) {
	return func(rules game.Rules) (game.Position, []game.Move, error) {
		if known.Start == nil || known.Start.Rules().Spec() != rules.Spec() {
			read, err := c.read(a, rules)
			if err != nil {
				return nil, nil, err
			}
			known.Start, known.Moves = read.start, read.moves
		}
		return known.Start, known.Moves, nil
	}
}

// askOnScreen opens the form for what is missing.
func (d *seriesDraft) askOnScreen(a *app, records recordFile) error {
	if d.rules != nil {
		if err := d.check(); err != nil {
			return err
		}
	}
	return a.showScreen(tui.Setup(tui.Draft{Rules: d.rules, Players: d.players, Clock: d.clock, Swap2: d.swap2, Games: cmp.Or(d.games, series.DefaultGames)}), records)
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
func (c reviewCommand) onScreen(a *app) bool { return a.fullScreen() && c.Puzzles == "" }

func (a *app) showReviews(records []record.Record, budget time.Duration) error {
	if len(records) == 0 {
		return nil
	}
	return a.showScreen(tui.ReviewWithin(records, budget), recordFile{})
}

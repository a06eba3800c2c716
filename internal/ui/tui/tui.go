// Package tui is the full-screen terminal interface. It draws what the layers
// below it tell, and sends them what a person does; it holds no rule.
//
// A shell holds a stack of screens. All of their state belongs to Bubble Tea's
// goroutine: whatever may wait runs elsewhere, and posts its result back.
package tui

import (
	"context"
	"errors"
	"io"
	"math/rand/v2"
	"time"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/colorprofile"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/core/clock"
	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/formats/record"
	"github.com/parlor-games/parlor/internal/play/referee"
	"github.com/parlor-games/parlor/internal/storage/library"
	"github.com/parlor-games/parlor/internal/study/puzzle"
	"github.com/parlor-games/parlor/internal/study/review"
)

// DefaultPace is a pause between computers' moves that people can follow.
const DefaultPace = 640 * time.Millisecond

// Options are the full screen's surroundings.
type Options struct {
	In       io.Reader
	Out      io.Writer
	Language *words.Language
	// ASCII keeps to those characters, NoColour to none, and Flat sets the cube's layers side by side.
	ASCII, NoColour, Flat bool
	Time                  clock.Source
	Random                *rand.Rand
	// Coach warns before a losing move in casual games. A key changes it.
	Coach bool
	// Pace is the pause between the moves of a line, or of two computers.
	Pace time.Duration

	Open library.Opener
	// Unused reports that there is no library yet, which the menu then does not create.
	Unused func() bool
	// Puzzles gives a game's collection with the person's progress.
	Puzzles func(game.Rules) (puzzle.Set, error)
	// Progress adds the person's progress to a course.
	Progress func(puzzle.Collection) puzzle.Set
	// Reviewed, if not nil, hears of each finished review, in the background.
	Reviewed func(context.Context, review.Review) error
	// Admit refuses a local game, before it is played, that Report could not take.
	Admit func(record.Record) error
	// Report hears of each local game as it is left, however it stands.
	Report func(referee.State) error
	// Unsaved hears of the games that the library lacks as a table is left.
	Unsaved func([]record.Record)
}

// Start opens a first screen. If it fails, the terminal is not touched.
type Start func(*shell) error

// Run shows screens until the person leaves or the context ends. By its return
// every game is saved. It gives the lines to leave on the terminal.
func Run(ctx context.Context, options Options, start Start) ([]words.Message, error) {
	s := newShell(ctx, options)
	err := start(s)
	if err == nil {
		err = s.show(ctx)
	}
	s.close()
	return s.farewell, errors.Join(err, s.failure)
}

func (s *shell) show(ctx context.Context) error {
	options := []tea.ProgramOption{tea.WithInput(s.In), tea.WithOutput(s.Out), tea.WithoutSignalHandler()}
	if s.NoColour {
		options = append(options, tea.WithColorProfile(colorprofile.ASCII))
	}
	// The end of the context is one more way to quit, so the terminal is restored as for any other.
	defer context.AfterFunc(ctx, func() { s.post(s.quit) })()
	if _, err := tea.NewProgram(s, options...).Run(); err != nil && ctx.Err() == nil {
		return words.Failure("tui.failed", "Reason", err)
	}
	return nil
}

package console

import (
	"context"
	"errors"
	"maps"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/formats/view"
	"github.com/parlor-games/parlor/internal/study/puzzle"
)

// puzzleMode is the dialogue between two puzzles.
type puzzleMode struct {
	*Console
	puzzle.Set
	collection puzzle.Collection
	// last is the id of the puzzle that was opened last.
	last string
	// explained is the game whose board was explained last. A course may have several.
	explained string
}

// Puzzles lets a person choose and solve puzzles, of one game. A "q" leaves a
// puzzle, and another one ends the dialogue without an error. A list of one
// puzzle is opened at once, and ends with it.
func (c *Console) Puzzles(ctx context.Context, set puzzle.Set) error {
	if len(set.Puzzles) == 0 {
		return nil
	}
	mode := newPuzzleMode(c, set)
	mode.introduce()
	if len(set.Puzzles) == 1 {
		return mode.open(ctx, mode.collection.Puzzles[0])
	}
	for {
		chosen, err := mode.choose(ctx)
		if errors.Is(err, ErrQuit) {
			return nil
		}
		if err == nil {
			err = mode.open(ctx, chosen)
		}
		if err != nil {
			return err
		}
	}
}

func newPuzzleMode(c *Console, set puzzle.Set) *puzzleMode {
	mode := &puzzleMode{Console: c, Set: set, collection: set.Collection()}
	mode.Solved = map[string]bool{}
	maps.Copy(mode.Solved, set.Solved)
	return mode
}

func (m *puzzleMode) introduce() {
	m.Print("", m.paint(strong, m.Language.Tell(m.collection.Heading())))
	if !m.collection.IsCourse() {
		m.explain(m.collection.Puzzles[0].Position)
	} else if m.First == "" {
		m.listLessons()
	}
	m.Say("puzzle.console.keys")
}

func (m *puzzleMode) explain(position game.Position) {
	if rules := position.Rules(); rules.Spec() != m.explained {
		m.explained = rules.Spec()
		m.explainLetters(rules)
		m.explainEntry(position)
	}
}

// choose asks which puzzle comes next, unless the set has named its first.
func (m *puzzleMode) choose(ctx context.Context) (chosen puzzle.Puzzle, err error) {
	if first := m.First; first != "" {
		m.First = ""
		return m.collection.Find(first)
	}
	question := Question{Prompt: words.New("puzzle.console.which"), Help: []words.Message{words.New("puzzle.console.help.which")}}
	if m.collection.IsCourse() {
		question = Question{Prompt: words.New("lesson.which"), Help: []words.Message{words.New("lesson.which-help")}}
	}
	if m.Now != nil {
		question.Help = append(question.Help, words.New("puzzle.console.help.daily"))
	}
	if next, found := m.collection.Next(m.Solved, m.last); found {
		question.Default = next.Label()
	}
	m.Tell()
	m.Tell(m.collection.Progress(m.Solved))
	for {
		answer, err := m.Line(ctx, question)
		switch word := view.Fold(answer); {
		case err != nil:
			return puzzle.Puzzle{}, err
		case word == "":
		case word == "list" && m.collection.IsCourse():
			m.listLessons()
		case word == "list":
			m.listPuzzles()
		case word == "daily" && m.Now != nil:
			return m.collection.Daily(m.Now()), nil
		default:
			if chosen, err = m.collection.Find(word); err == nil {
				return chosen, nil
			}
			m.Refuse(err)
		}
	}
}

// listPuzzles shows the next few unsolved puzzles, as a whole collection would scroll away.
func (m *puzzleMode) listPuzzles() {
	const maxShown = 20
	shown, after := map[string]bool{}, m.last
	for len(shown) < maxShown {
		next, found := m.collection.Next(m.Solved, after)
		if !found || shown[next.ID] {
			break
		}
		m.Print("  " + m.paint(strong, next.ID) + "  " + m.Language.Say("puzzle.console.item", "Goal", next.Goal.Name(), "Stars", next.Stars(), "Most", puzzle.MaxStars))
		shown[next.ID], after = true, next.ID
	}
	if len(shown) == 0 {
		m.Tell(m.collection.Progress(m.Solved))
	}
}

func (m *puzzleMode) open(ctx context.Context, chosen puzzle.Puzzle) error {
	m.last = chosen.ID
	m.Print("", m.paint(strong, m.Language.Tell(chosen.Title())))
	if chosen.Lesson != nil {
		m.explain(chosen.Position)
		m.Tell(chosen.Lesson.About)
	}
	if m.Preface != nil {
		m.Tell(m.Preface(chosen.ID))
	}
	solved, err := m.solve(ctx, chosen)
	if errors.Is(err, ErrQuit) {
		return nil
	}
	if !solved {
		return err
	}
	m.Solved[chosen.ID] = true
	if m.Keep != nil {
		if err := m.Keep(chosen.ID); err != nil {
			m.Print(m.paint(warning, m.Language.Say("puzzle.not-saved", "Reason", err)))
		}
	}
	return nil
}

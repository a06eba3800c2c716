package tui

import (
	"maps"
	"slices"
	"strings"

	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/formats/view"
	"github.com/parlor-games/parlor/internal/study/puzzle"
	"github.com/parlor-games/parlor/internal/ui/tui/paint"
)

// puzzleList is a set of puzzles to choose from.
type puzzleList struct {
	baseScreen
	set        puzzle.Set
	collection puzzle.Collection
	solved     map[string]bool
	list       chooser
}

// Puzzles opens a set, which must not be empty, at its list or at the puzzle that it names.
func Puzzles(set puzzle.Set) Start {
	return func(s *shell) error {
		l := &puzzleList{baseScreen: s.newBase(), set: set, collection: set.Collection(), solved: map[string]bool{}}
		maps.Copy(l.solved, set.Solved)
		if len(set.Puzzles) == 1 {
			return l.solve(s)
		}
		l.chooseNext("")
		s.push(l)
		if set.First != "" {
			l.find(set.First)
		}
		return nil
	}
}

func (l *puzzleList) chosen() puzzle.Puzzle { return l.collection.Puzzles[l.list.chosen] }

func (l *puzzleList) choose(id string) {
	l.list.chosen = slices.IndexFunc(l.collection.Puzzles, func(offered puzzle.Puzzle) bool { return offered.ID == id })
}

// chooseNext goes to the next unsolved puzzle or, once all are solved, simply to the next.
func (l *puzzleList) chooseNext(after string) {
	next, found := l.collection.Next(l.solved, after)
	if !found {
		next, _ = l.collection.Next(nil, after)
	}
	l.choose(next.ID)
}

func (l *puzzleList) find(id string) {
	if found, err := l.collection.Find(strings.TrimSpace(view.Fold(id))); !l.refuse(err) {
		l.choose(found.ID)
		l.open(l.solve)
	}
}

// keep notes that a puzzle is solved.
func (l *puzzleList) keep(id string) {
	l.solved[id] = true
	progress := l.collection.Progress(l.solved)
	l.inOrder(func() {
		if l.farewell = []words.Message{progress}; l.set.Keep == nil {
			return
		}
		if err := l.set.Keep(id); err != nil {
			l.warn(words.New("puzzle.not-saved", "Reason", err))
		}
	})
}

func (l *puzzleList) title() string { return l.tell(l.collection.Heading()) }

func (l *puzzleList) about() []words.Message { return view.Rules(l.chosen().Position.Rules()) }

func (l *puzzleList) actions() []action {
	return append(listKeys("tui.key.choose", func(step int) { l.list.chosen = within(l.list.chosen+step, len(l.collection.Puzzles)) }),
		on("enter space", "tui.key.open", func() { l.open(l.solve) }),
		on("/ :", "tui.key.number", func() {
			l.prompt = &prompt{shell: l.shell, label: l.say("tui.puzzle.which"), input: newEditor(""), verb: "tui.key.open", submit: l.find}
		}).when(!l.collection.IsCourse()),
		on("d", "tui.key.daily", func() { l.find(l.collection.Daily(l.set.Now()).ID) }).when(l.set.Now != nil),
		l.backKey())
}

func (l *puzzleList) draw(body paint.Area) {
	panel, preview := splitList(body, min(body.Width()*2/5+2, 44))
	panel = l.drawTold(panel, 0, l.muted(l.tell(l.collection.Progress(l.solved))))
	labelWidth := 3
	for _, listed := range l.collection.Puzzles {
		labelWidth = max(labelWidth, len(listed.Label()))
	}
	l.list.draw(panel.Box(""), l.theme, len(l.collection.Puzzles), func() { l.open(l.solve) }, func(line paint.Area, index int, ink paint.Ink) {
		listed := l.collection.Puzzles[index]
		name := listed.Goal.Name()
		if listed.Lesson != nil {
			name = listed.Lesson.Title
		} else {
			line = line.Right(0, l.theme.Stars(listed.Stars(), puzzle.MaxStars), tinted(ink, l.theme.Accent))
		}
		line.Part(0, 0, labelWidth, 1).Right(0, listed.Label(), tinted(ink, l.theme.Muted))
		if l.solved[listed.ID] {
			line.Text(labelWidth+1, 0, l.theme.Glyphs.Tick, tinted(ink, l.theme.Good.Strong()))
		}
		line.Text(labelWidth+3, 0, l.tell(name), ink)
	})
	chosen := l.chosen()
	l.drawCaptioned(preview, l.tell(chosen.Title()), l.scene(view.Of(chosen.Position)), l.muted(l.tell(chosen.Task())))
}

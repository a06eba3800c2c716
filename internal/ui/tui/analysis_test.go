package tui

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/core/engine"
	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/engines"
	"github.com/parlor-games/parlor/internal/formats/record"
	"github.com/parlor-games/parlor/internal/storage/store"
	"github.com/parlor-games/parlor/internal/study/analysis"
	"github.com/parlor-games/parlor/internal/study/study"
)

func annotated() record.Record {
	rec := recordOf("b2 b1 a1 c3")
	rec.Notes = []record.Note{{Ply: 2, Comment: "An edge loses.\nTake a corner.", Glyphs: []int{2}}}
	rec.Variations = []record.Variation{{Ply: 1, Moves: []game.Move{"a1", "c3", "c1"}, Variations: []record.Variation{{Ply: 2, Moves: []game.Move{"b1"}}}}}
	return rec
}

// givenAnalysis has a name that owes nothing to the clock.
func givenAnalysis(rec record.Record, ply int) Start {
	return func(s *shell) error {
		s.openAnalysis(study.Study{Info: study.Info{Name: "Ana's lines"}, Tree: must(study.NewTree(rec))}, rec.Moves[:ply])
		return nil
	}
}

// rememberedAnalysis has its best lines from the start, and so shows no search under way.
func rememberedAnalysis(s *shell) error {
	position := must(annotated().Replay())[2]
	search := s.memory().Prepare(s.ctx, position, engine.Limits{Time: analysisTime, Lines: analysisLines})
	must(search.Run(s.ctx, engines.New(position.Rules(), engine.Config{}), func(analysis.Found) {}))
	return givenAnalysis(annotated(), 2)(s)
}

func withoutEngine(start Start) Start {
	return func(s *shell) error {
		defer func() { s.top().(*analysisScreen).analyst.toggle() }()
		return start(s)
	}
}

// settled waits for the saves so far, and for what they post.
func (r *rig) settled() *rig {
	done := false
	r.inOrder(func() { r.post(func() { done = true }) })
	return r.until("the saves", func() bool { return done })
}

func (r *rig) studies() study.Shelf { return must(r.settled().shelf(r.t.Context())) }

// written is a tree as in "b2 b1[2]{Why?} (a1)".
func written(node *record.Node) string {
	name := func(child *record.Node) string {
		text, note := string(child.Move), child.Noted()
		if len(note.Glyphs) > 0 {
			text += fmt.Sprint(note.Glyphs)
		}
		if note.Comment != "" {
			text += "{" + note.Comment + "}"
		}
		return text
	}
	if node.Child == nil {
		return ""
	}
	text := name(node.Child)
	for other := node.Child.Sibling; other != nil; other = other.Sibling {
		text += " (" + strings.TrimSpace(name(other)+" "+written(other)) + ")"
	}
	return strings.TrimSpace(text + " " + written(node.Child))
}

// stored checks the tree on the screen, and that of the only study.
func (r *rig) stored(want string) *rig {
	r.t.Helper()
	listed := must(r.studies().List(r.t.Context()))
	if len(listed) != 1 {
		r.t.Fatalf("%d studies", len(listed))
	}
	shown, saved := written(r.top().(*analysisScreen).tree.Root), written(must(r.studies().Open(r.t.Context(), listed[0].ID)).Root)
	if shown != want || saved != want {
		r.t.Fatalf("shown %q and saved %q, want %q", shown, saved, want)
	}
	return r
}

func TestATreeIsSavedAsItIsEdited(t *testing.T) {
	r := newRig(t, openStudies).keys("enter")
	if listed := must(r.studies().List(t.Context())); len(listed) > 0 {
		t.Fatal("a board that was only opened is stored")
	}
	r.keys("b2 enter b1 enter ! ! t Why? enter [ a1 enter c3 enter").stored("b2 b1[3]{Why?} (a1 c3)")
	r.keys("c3 enter").sees("taken").keys("p").stored("b2 a1 (b1[3]{Why?}) c3")
	r.keys("[ } x").stored("b2 a1 c3").keys("u").stored("b2 a1 (b1[3]{Why?}) c3").sees("Why?")
	r.keys("u").stored("b2 b1[3]{Why?} (a1 c3)").keys("r r").stored("b2 a1 c3")
	r.keys("q end").sees("3 moves")
}

func TestAStudyIsOpenedDeletedAndRestored(t *testing.T) {
	r := newRig(t, openStudies)
	must(r.studies().Create(t.Context(), "Corners", annotated()))
	r.top().refresh()
	r.sees("Corners").keys("end x").sees("None yet").keys("u").sees("8 moves").keys("enter").sees("1 b2").keys("] ]").sees("Take a corner.")
	r.keys("t . enter").stored("b2 b1[2]{An edge loses.\nTake a corner..} (a1 c3 c1 (b1)) a1 c3")
	r.keys("w 2 enter q").sees("Corners2")
}

func TestTwinsArePointedOut(t *testing.T) {
	r := newRig(t, withoutEngine(analyse(recordOf("a1 b2 c3"), 0))).keys("c3 enter").sees("1 a1~").keys("left").sees("mirrored")
	r.keys("b2 enter a1 enter").sees("The same position").keys("=")
	if path := r.top().(*analysisScreen).path; path[0] != "a1" || len(path) != 3 || strings.Count(r.text(), "~") != 2 {
		t.Errorf("at %v in\n%s", path, r.text())
	}
}

func TestALargeTreeShowsTheLineInHand(t *testing.T) {
	rec := dealt(setupOf("gomoku", "h8 h9 i9", "human", "human"), words.English())
	positions := must(rec.Replay())
	for _, move := range positions[1].Legal()[:110] {
		rec.Variations = append(rec.Variations, record.Variation{Ply: 1, Moves: []game.Move{move, "o15", "n15"}})
	}
	r := newRig(t, withoutEngine(analyse(rec, 0)))
	if r.click("2 b1", 0, 0).keys("]").sees("3 o15"); strings.Count(r.text(), "3 o15") != 1 || r.top().(*analysisScreen).path[1] != "b1" {
		t.Errorf("other lines are listed in\n%s", r.text())
	}
}

func TestEditsFromElsewhereAreKept(t *testing.T) {
	r := newRig(t, withoutEngine(analyse(recordOf("b2"), 1))).keys("a1 enter")
	id := must(r.studies().List(t.Context()))[0].ID
	must(r.studies().Edit(t.Context(), id, study.Edit{Op: study.Add, Path: []game.Move{"b2", "b1"}}))
	r.keys("c3 enter c1 enter").stored("b2 a1 (b1) c3 c1")
	must(r.studies().Delete(t.Context(), id))
	r.keys("x").stored("b2 a1 (b1) c3")
}

func TestATreeThatCannotBeSavedIsNotLost(t *testing.T) {
	var unsaved []record.Record
	r := newRig(t, func(s *shell) error {
		s.Open = func(context.Context) (*store.Store, error) { return nil, errors.New("the disk is full") }
		s.Unsaved = func(records []record.Record) { unsaved = records }
		return analyse(recordOf("b2"), 1)(s)
	})
	r.keys("b1 enter").sees("not saved: the disk is full").sees("W5").close()
	if len(unsaved) != 1 || written(unsaved[0].Tree()) != "b2 b1" {
		t.Errorf("handed over %+v", unsaved)
	}
}

func TestAForcedPassIsPlayedAndAnIllegalLineIsShown(t *testing.T) {
	passing := record.New(positionOf("othello", "XO------XO------"+strings.Repeat("-", 48)+" X"), make([]record.Player, 2))
	newRig(t, withoutEngine(analyse(passing, 0))).keys("c1 enter").stored("c1 pass").keys("u").stored("")

	rec := dealt(setupOf("renju", "h8 a1 i8 a3 j9 a5 j10 c1", "human", "human"), words.English())
	rec.Variations = []record.Variation{{Ply: 8, Moves: []game.Move{"j8", "a7"}}}
	newRig(t, analyse(rec, 8)).keys("end").sees("Sorry").keys("left left").sees("Black to move")
}

func TestTheAnalysisBoardOpensFromAGameButNotForASeries(t *testing.T) {
	newRig(t, Play(setupOf("tictactoe", "b2 b1 a1", ana, wide))).keys("[ y").sees("W5").keys("+").sees("L4").keys("q").sees("Players")

	r := newRig(t, shortSeries()).keys("enter b2 enter").sees("1 b2").keys("y")
	if _, opened := r.top().(*analysisScreen); opened {
		t.Fatal("a series has an analysis board")
	}
	r.settled().open(analyse(recordOf("b2 a1"), 1))
	r.sees("no help").keys("z").until("the refusal", func() bool { return strings.Contains(r.notice, "no help") })
}

func TestDeepeningIsStoppedAndResumed(t *testing.T) {
	r := newRig(t, analyse(dealt(setupOf("gomoku", "h8 h9 i9", "human", "human"), words.English()), 0))
	deepener := &r.top().(*analysisScreen).deepener
	r.keys("z").until("a value", func() bool { return deepener.progress.Done > 0 || deepener.progress.Round > 1 })
	r.keys("z").until("the stop", func() bool { return !deepener.busy })
	stopped := deepener.progress
	if r.keys("z").sees("Round"); stopped.Finished || deepener.progress != stopped || len(deepener.values) == 0 {
		t.Errorf("stopped at %+v, and went on from %+v", stopped, deepener.progress)
	}
}

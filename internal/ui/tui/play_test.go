package tui

import (
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/colorprofile"

	"github.com/parlor-games/parlor/internal/base/notation"
	"github.com/parlor-games/parlor/internal/formats/record"
	"github.com/parlor-games/parlor/internal/play/session"
	"github.com/parlor-games/parlor/internal/storage/store"
)

func (r *rig) leavesWith(moves string) {
	r.t.Helper()
	r.Update(tea.KeyPressMsg{Code: 'c', Mod: tea.ModCtrl})
	if len(r.screens) > 0 {
		r.t.Fatal("Ctrl-C did not end the program")
	}
	r.close()
	if got := notation.List(r.reported[len(r.reported)-1].Moves); got != moves {
		r.t.Errorf("the moves are %q, want %q", got, moves)
	}
}

func TestEveryWayToMove(t *testing.T) {
	r := newRig(t, Play(setupOf("gomoku", "", ana, wide)))
	r.keys("h8 enter").sees("1 h8").keys("k l enter").sees("2 i9").keys("down down space").sees("3 i7")
	r.click("a b c", 2, 1).sees("4 b15").keys("h8 enter").sees("Sorry")
	r.Update(tea.PasteMsg{Content: "Ｃ３\n"})
	r.keys("enter").leavesWith("h8 i9 i7 b15 c3")
}

func TestCubeOffersOnlyLegalPushes(t *testing.T) {
	r := newRig(t, Play(setupOf("cube:players=3", "000R 000R 000R", ana, wide, "human")))
	if frame := r.keys("left down enter").sees("0 0 0 BACK").text(); strings.Contains(frame, "0 0 0 RIGHT") {
		t.Errorf("a full lane is offered:\n%s", frame)
	}
	r.click("0 0 0 BACK", 0, 0).leavesWith("000R 000R 000R 000B")
}

func TestUndoRedoHintAndEvaluation(t *testing.T) {
	r := newRig(t, Play(setupOf("tictactoe", "", ana, "dumb")))
	r.keys("5 enter").sees("2 a1").keys("u").sees("taken back").keys("r").sees("2 a1").keys("c1 enter").sees("4 b1")
	r.keys("v").sees("X: win in").keys("t").sees("Play a3").keys("enter").sees("wins with")
	r.keys("n").sees("1 a1").leavesWith("a1")
}

func TestTheEvaluationShowsStableDiscsAndCertainty(t *testing.T) {
	r := newRig(t, Play(setupOf("othello", "d3 c3 b3 b2 b1 a1", ana, wide)))
	r.Update(tea.ColorProfileMsg{Profile: colorprofile.ANSI256})
	r.keys("v").sees("1 stable disc").sees("% certain")
	r.Update(tea.WindowSizeMsg{Width: 80, Height: 16})
	if marked := strings.Count(r.text(), r.theme.Glyphs.Stable); marked != 1 {
		t.Errorf("%d discs are marked in\n%s", marked, r.text())
	}
	if r.keys("v"); strings.Contains(r.text(), r.theme.Glyphs.Stable) {
		t.Error("the mark outlasts the evaluation")
	}
}

func TestKeysAnswerWhileAnEngineThinks(t *testing.T) {
	r := newRig(t, Play(setupOf("gomoku", "h8 i9 i7", ana, "smart:time=1h")))
	r.sees("thinking").keys("?").sees("Help").leavesWith("h8 i9 i7")
	if got := r.tell(r.farewell...); !strings.Contains(got, "to move") {
		t.Errorf("the last words are %q", got)
	}
}

func TestComputersArePacedPausedAndStepped(t *testing.T) {
	r := newRig(t, func(s *shell) error {
		s.Pace = DefaultPace
		return Play(setupOf("tictactoe", "", "dumb", "dumb"))(s)
	})
	g := r.top().(*localGame)
	r.until("the table", func() bool { return g.table.State().Attended }).time.Advance(DefaultPace)
	r.until("a move", func() bool { return g.state.Ply() == 1 }).keys("space").sees("Paused")
	r.time.Advance(time.Hour)
	r.sees("Paused").keys("s").sees("2 b1").leavesWith("a1 b1")
}

func TestClockTicksOnlyWhileItRuns(t *testing.T) {
	setup := setupOf("five", "", ana, wide)
	idle := newRig(t, Play(setup))
	g := idle.top().(*localGame)
	if idle.until("the turn", func() bool { return g.table.State().Game.Running() }); g.tick.stop != nil {
		t.Error("a game without a clock has set a timer")
	}
	setup.Clock = "1m"
	r := newRig(t, Play(setup))
	g = r.top().(*localGame)
	r.until("the clock", func() bool { return g.state.Running() }).time.Advance(55 * time.Second)
	r.sees("0:05.0").time.Advance(5 * time.Second)
	r.sees("run out")
}

func TestFromTheMenuToTheLibraryAndBack(t *testing.T) {
	r := newRig(t, Menu)
	r.click("Othello", 0, 0).keys("down down down quinn down left").sees("Start the game").keys("enter f5 enter").sees("quinn (Black) plays")
	r.keys("q").click("Go on with your game", 0, 0).sees("1 f5").keys("d6 enter").sees("2 d6").keys("q")
	r.click("Library", 0, 0).sees("quinn").keys("g").sees("No game").keys("gggggg g").sees("1 game").keys("d y").sees("library is empty")
	r.leavesWith("f5 d6")
}

func TestAShortListShowsLongIDsWhole(t *testing.T) {
	r := newRig(t, func(s *shell) error {
		s.push(&gameList{baseScreen: s.newBase(), games: []store.Game{{ID: 123456, Record: recordOf("b2")}}, total: 1})
		return nil
	})
	if !strings.Contains(r.text(), "123456") {
		t.Errorf("the id is cut short:\n%s", r.text())
	}
}

func TestPastedTextIsNeverAKey(t *testing.T) {
	r := newRig(t, Play(setupOf("five", "", ana, wide))).keys("e")
	if r.Update(tea.PasteMsg{Content: "backspace"}); r.prompt.input.Value() != "ebackspace" {
		t.Errorf("the prompt holds %q", r.prompt.input.Value())
	}
}

func TestAQuestionKeepsItsButtonsInASmallWindow(t *testing.T) {
	r := newRig(t, Play(setupOf("five", "e5", ana, wide))).keys("x")
	r.Update(tea.WindowSizeMsg{Width: minWidth, Height: minHeight})
	if count := strings.Count(r.text(), r.say("tui.key.yes")); count != 2 {
		t.Errorf("the box and the footer offer to agree %d times:\n%s", count, r.text())
	}
}

func TestSeriesIsPlayedToItsEnd(t *testing.T) {
	r := newRig(t, shortSeries())
	r.keys("enter x y").sees("resigns").keys("enter enter").sees("Game 2 of 2").keys("1 enter 4 enter 2 enter 5 enter 3 enter").sees("wins with")
	r.keys("enter").sees("2 wins").leavesWith("a1 a2 b1 b2 c1")
	if len(r.reported) != 2 {
		t.Errorf("%d games were reported", len(r.reported))
	}
}

func TestPuzzleIsRefutedAndThenSolved(t *testing.T) {
	set, kept := twoPuzzles(), ""
	set.Keep = func(id string) error {
		kept += id
		return nil
	}
	r := newRig(t, Puzzles(set))
	r.keys("enter a3 enter").sees("not it").keys("enter t").sees("Hint 1").keys("c1 enter").sees("Solved!")
	r.keys("enter").sees("Puzzle 2").keys("s").sees("The solution: a3").keys("q").sees("solved 1 of 2").close()
	if kept != "1" {
		t.Errorf("the puzzles kept are %q", kept)
	}
}

func TestReviewLeadsToPuzzles(t *testing.T) {
	r := newRig(t, Review([]record.Record{recordOf("a1 a2 b1 b2 c3 c2")}))
	r.sees("practise").keys("p").sees("Move 5").keys("t").sees("X to play and win")
}

// Whatever is pressed or clicked in a window of whatever size, nothing panics or spills over.
func TestRandomInput(t *testing.T) {
	keys := strings.Fields("enter enter space tab esc up down left right end u r t s x y n p [ ] ? : 0 1 a R")
	random := rand.New(rand.NewPCG(7, 7))
	for _, start := range []Start{Setup(session.Setup{}), Play(setupOf("cube:players=3", "", ana, wide, "dumb")), shortSeries(), Puzzles(twoPuzzles())} {
		r := newRig(t, start)
		// Escape would soon end the program, so it is left out on the first screen.
		for range 60 {
			if key := keys[random.IntN(len(keys))]; key != "esc" || len(r.screens) > 1 || r.prompt != nil {
				r.keys(key)
			}
			r.readMail()
			if len(r.screens) == 0 {
				break
			}
			checkFit(t, r, 1+random.IntN(90), 1+random.IntN(26))
			r.Update(tea.MouseClickMsg{X: random.IntN(r.width), Y: random.IntN(r.height) - 1, Button: tea.MouseLeft})
		}
	}
}

func TestNamesFromFilesStayText(t *testing.T) {
	rec := recordOf("b2")
	rec.Players[0].Name = "\x1b]0;x\a\n{{.}}"
	if frame := newRig(t, Review([]record.Record{rec, rec})).frame(); strings.Contains(frame, "\x1b]") || strings.Contains(frame, "\a") {
		t.Errorf("a name steers the terminal: %q", frame)
	}
}

package tui

import (
	"flag"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"unicode"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/colorprofile"
	"github.com/charmbracelet/x/ansi"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/core/clock"
	"github.com/parlor-games/parlor/internal/core/engine"
	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/formats/record"
	"github.com/parlor-games/parlor/internal/play/referee"
	"github.com/parlor-games/parlor/internal/play/series"
	"github.com/parlor-games/parlor/internal/play/session"
	"github.com/parlor-games/parlor/internal/service"
	"github.com/parlor-games/parlor/internal/study/puzzle"
	"github.com/parlor-games/parlor/internal/study/review"
	"github.com/parlor-games/parlor/internal/ui/client"
	"github.com/parlor-games/parlor/internal/ui/tui/paint"
)

var update = flag.Bool("update", false, "rewrite the golden frames")

const ana, wide = "human:name=Ana", "human:name=山田太郎と、とても長い名前の友達"

func twoPuzzles() puzzle.Set {
	winInOne := func(text string, answer game.Move) puzzle.Puzzle {
		return puzzle.Puzzle{Position: positionOf("tictactoe", text), Goal: puzzle.Goal{Kind: engine.WinIn, Moves: 1}, Answers: []game.Move{answer}}
	}
	return puzzle.Set{Puzzles: []puzzle.Puzzle{winInOne("XX-/OO-/--- X", "c1"), winInOne("XO-/XO-/--- X", "a3")}}
}

func shortSeries() Start {
	setup := setupOf("tictactoe", "", ana, wide)
	setup.Series, setup.Clock = 2, series.DefaultClock
	return Play(setup)
}

func recordOf(moves string) record.Record {
	return dealt(setupOf("tictactoe", moves, ana, wide), words.English())
}

func dealt(setup session.Setup, language *words.Language) record.Record {
	rec := must(session.Begin(setup, session.Visitor{}, language, new(clock.Fake).Now())).Game.Record
	rec.Given = 0
	return rec
}

// givenReview owes nothing to an engine.
func givenReview(s *shell) error {
	rec := recordOf("b2 b1 a1")
	given := review.Review{Record: rec, Positions: must(rec.Replay()), Moves: []review.Move{{Seat: 1}, {}, {Ply: 2, Seat: 1}}}
	for _, share := range []float64{0.5, 0.6, 1, 1} {
		given.Values = append(given.Values, review.Value{Shares: []float64{share, 1 - share}, Seat: 1, Score: engine.Proved(engine.Win, 5)})
	}
	given.Moves[1] = review.Move{Ply: 1, Number: 2, Seat: 2, Verdict: review.Mistake,
		Played: engine.Line{Move: "b1", PV: []game.Move{"b1"}, Score: engine.Score{Value: -9, WinShare: 0.3}}, Best: engine.Line{Move: "a1", PV: []game.Move{"a1"}, Score: engine.Score{WinShare: 0.5}}}
	s.push(&reviewScreen{baseScreen: s.newBase(), review: given, seat: 1})
	return nil
}

// givenRoom is an online game in which a takeback is asked for.
func givenRoom(s *shell) error {
	state := must(referee.New(recordOf("b2 b1")))
	g := &onlineGame{}
	g.begin(s, state, g.play, g.takeChoice)
	g.update(client.Update{Event: referee.Event{State: state, From: 2}, Room: service.Room{
		Phase: session.Playing, Can: []session.Verb{session.Move, session.Undo, session.Decline}, Seats: []service.Seat{{Seat: 1, Mine: true}, {Seat: 2}},
		Offer: &service.Offer{Action: session.Undo, Text: "O asks to take back a move."},
	}})
	s.push(g)
	return nil
}

// scenes reach every screen: from a start, by keys, to where a text is seen.
var scenes = []struct {
	name  string
	start Start
	steps []string
}{
	{"menu", Menu, nil},
	{"setup", Setup(session.Setup{}), []string{"right down right", "10"}},
	{"setup-refused", Setup(session.Setup{Series: 4}), []string{"up up x", "Sorry"}},
	{"tictactoe-won", Play(setupOf("tictactoe", "a1 b1 b2 c1 c3", ana, wide)), nil},
	{"renju", Play(setupOf("renju", "h8 a1 i8 a3 j9 a5 j10 c1", ana, wide)), []string{"k9", "k9_"}},
	{"scrolled", Play(setupOf("gomoku:size=26", "z1", ana, wide)), []string{"Y2", "y2_"}},
	{"othello", Play(setupOf("othello", "f5 d6 c3", ana, wide)), []string{"tab", "Moves"}},
	{"help", Play(setupOf("othello", "", ana, wide)), []string{"?", "Help"}},
	{"resign", Play(setupOf("five", "e5", ana, wide)), []string{"x", "Resign"}},
	{"swap2", Play(swap2Of(ana, wide)), []string{"e5 enter e4 enter b2 enter", "Choose a side"}},
	{"cube", Play(setupOf("cube:players=3", "010R 011R 222U", ana, wide, "human")), []string{"left enter down", "Pushes"}},
	{"series", shortSeries(), nil},
	{"scoreboard", shortSeries(), []string{"enter x y", "resigns", "enter", "Score"}},
	{"puzzle-menu", PuzzleMenu(nil), nil},
	{"puzzles", Puzzles(twoPuzzles()), nil},
	{"refutation", Puzzles(twoPuzzles()), []string{"enter a3 enter", "2 c2"}},
	{"review", givenReview, []string{"n", "Better"}},
	{"games", Review([]record.Record{recordOf("b2"), recordOf("")}), nil},
	{"library-empty", openLibrary, []string{"", "empty"}},
	{"online", givenRoom, nil},
	{"analysis", rememberedAnalysis, []string{"z", "Every position", "left right", "Proved"}},
	{"analysis-othello", withoutEngine(givenAnalysis(dealt(setupOf("othello", "f5 d6 c3 d3 c4", "human", "human"), words.English()), 5)), []string{"[ [ [ c5 enter ! t Solid", "Solid_"}},
	{"analysis-renju", withoutEngine(givenAnalysis(dealt(setupOf("renju", "h8 h9 i9", "human", "human"), words.English()), 3)), []string{"left * A enter", "saved", "left", "g8 A"}},
	{"studies", openStudies, []string{"", "None yet"}},
}

func TestFrames(t *testing.T) {
	for _, scene := range scenes {
		t.Run(scene.name, func(t *testing.T) {
			r := newRig(t, scene.start)
			for index := 0; index < len(scene.steps); index += 2 {
				r.keys(scene.steps[index]).sees(scene.steps[index+1])
			}
			checkGolden(t, scene.name, r.text())
			checkTerminals(t, r)
			for _, code := range words.Codes() {
				r.Language = words.For(code)
				checkFit(t, r, 80, 24)
			}
			r.theme = paint.NewTheme(paint.Terminal{Colours: colorprofile.TrueColor})
			for _, size := range [][2]int{{1, 1}, {24, 8}, {41, 13}, {62, 9}, {121, 33}} {
				checkFit(t, r, size[0], size[1])
			}
		})
	}
}

func checkGolden(t *testing.T, name, frame string) {
	t.Helper()
	path := filepath.Join("testdata", name+".txt")
	frame = regexp.MustCompile(` +\n`).ReplaceAllString(frame+"\n", "\n")
	if *update {
		if err := os.WriteFile(path, []byte(frame), 0o666); err != nil {
			t.Fatal(err)
		}
	}
	if want := strings.ReplaceAll(string(must(os.ReadFile(path))), "\r", ""); frame != want {
		t.Errorf("got\n%s\nwant\n%s", frame, want)
	}
}

func checkFit(t *testing.T, r *rig, width, height int) {
	t.Helper()
	r.Update(tea.WindowSizeMsg{Width: width, Height: height})
	frame := r.text()
	lines := strings.Split(frame, "\n")
	for _, line := range lines {
		if ansi.StringWidth(line) != width || len(lines) != height {
			t.Fatalf("%s does not fill %dx%d exactly:\n%s", r.Language.Code(), width, height, frame)
		}
	}
	if id := regexp.MustCompile(`\b(tui|web)\.[a-z]+`).FindString(frame); id != "" {
		t.Errorf("%s shows the message id %s", r.Language.Code(), id)
	}
}

func checkTerminals(t *testing.T, r *rig) {
	t.Helper()
	defer func(theme *paint.Theme) { r.theme = theme }(r.theme)
	r.theme = paint.NewTheme(paint.Terminal{Colours: colorprofile.ANSI, Light: true, ASCII: true})
	frame := r.frame()
	if regexp.MustCompile(`[34]8;[25];`).MatchString(frame) {
		t.Error("a colour is not among the 16")
	}
	for _, letter := range frame {
		if letter > unicode.MaxASCII && !strings.ContainsRune(wide, letter) {
			t.Fatalf("%c is not ASCII", letter)
		}
	}
}

func TestColouredFrames(t *testing.T) {
	for name, setup := range map[string][2]string{"colour-othello": {"othello", "f5 d6"}, "colour-cube": {"cube:neutrals=0", "000D 000D"}} {
		r := newRig(t, Play(setupOf(setup[0], setup[1], ana, wide)))
		r.Update(tea.ColorProfileMsg{Profile: colorprofile.ANSI256})
		checkGolden(t, name, r.frame())
	}
}

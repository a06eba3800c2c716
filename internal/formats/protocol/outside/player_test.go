package outside

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/formats/protocol/gtp"
	"github.com/parlor-games/parlor/internal/formats/protocol/protocoltest"
	"github.com/parlor-games/parlor/internal/games/spectest"
	"github.com/parlor-games/parlor/player"
)

func wantFault(t *testing.T, err error, kind Kind, text string) Evidence {
	t.Helper()
	fault, ok := errors.AsType[*Fault](err)
	if !ok || fault.Kind != kind || !strings.Contains(words.English().Explain(err), text) {
		t.Fatalf("got %v (%+v), want %s: %s", err, fault, kind, text)
	}
	return fault.Evidence
}

func wantFirstMove(t *testing.T, seated *Player) {
	t.Helper()
	seated.config.Limits.Time, seated.config.Timeout = 0, time.Minute
	if move, err := seated.Move(t.Context(), protocoltest.Turn(t, seated.rules, "", "")); move != "a1" || err != nil {
		t.Fatalf("the next game begins with %q (%v)", move, err)
	}
}

func TestAFaultCostsOneGame(t *testing.T) {
	for _, bot := range []struct {
		manner string
		kind   Kind
		text   string
	}{
		{"crashes", Crashed, "(exit status 3) after saying \"\ufffd[31mlast words\""},
		{"breeds", Crashed, "exit status 3"},
		{"floods", Flooded, "its output with over 4 MiB"},
		{"floods-blank", Flooded, "its output with over 4 MiB"},
		{"floods-stderr", Flooded, "its standard error"},
		{"rambles", Flooded, "a line of over 64 KiB"},
		{`{"move":"b2"}`, Illegal, "b2 is taken"},
		{`{"move":"z9"}`, Illegal, "z9 is off the board"},
		{`{"move":"pass"}`, Illegal, "may pass only"},
		{`{"move":"??"}`, Unreadable, `"??" is not a move`},
		{"\x1b]0;thinking", Unreadable, "it wrote '\ufffd]0;thinking'"},
		{`{"error":"no idea"}`, Refused, "no idea"},
	} {
		t.Run(bot.manner, func(t *testing.T) {
			t.Parallel()
			seated := seat(t, botConfig(bot.manner), "tictactoe")
			_, err := seated.Move(t.Context(), protocoltest.Turn(t, seated.rules, "", "b2"))
			fault := wantFault(t, err, bot.kind, bot.text)
			report := strings.Join(fault.Lines(words.English()), " ")
			if fault.Position != "---/-X-/--- O" || len(fault.Exchange) == 0 || words.Plain(report) != report || len(report) > 6000 {
				t.Errorf("the evidence is %q", report)
			}
			wantFirstMove(t, seated)
			seated.config.Timeout = time.Millisecond
		})
	}
}

func TestEvidence(t *testing.T) {
	seated := seat(t, botConfig("crashes"), "tictactoe")
	_, err := seated.Move(t.Context(), protocoltest.Turn(t, seated.rules, "XOX/XO-/OX- O", ""))
	got := wantFault(t, err, Crashed, "").Lines(words.English())
	want := []string{
		"Position: XOX/XO-/OX- O",
		"Last lines (> to the program, < from it):",
		`  > {"type":"hello","protocol":1,"game":"tictactoe"}`,
		`  < {"name":"crashes"}`,
		`  > {"type":"turn","game":"tictactoe","seat":2,"position":"XOX/XO-/OX- O","legal":["c2","c3"],"start":"XOX/XO-/OX- O","moves":[]}`,
		"The end of its standard error:",
		"  first words",
		"  \ufffd[31mlast words",
	}
	if !slices.Equal(got, want) {
		t.Errorf("got\n%s", strings.Join(got, "\n"))
	}
}

// ready is a bot that has started, and its turn to misbehave.
func ready(t *testing.T, manner string) (*Player, player.Turn) {
	t.Helper()
	seated := seat(t, botConfig(manner), "tictactoe")
	if err := seated.Ready(t.Context()); err != nil || seated.Name() != manner {
		t.Fatalf("%q is not ready: %v", seated.Name(), err)
	}
	return seated, protocoltest.Turn(t, seated.rules, "", "b2")
}

func TestStall(t *testing.T) {
	seated, turn := ready(t, "stalls")
	seated.config.Timeout = 20 * time.Millisecond
	_, err := seated.Move(t.Context(), turn)
	wantFault(t, err, Stalled, "no answer in 20ms")
	wantFirstMove(t, seated)
}

func TestSilenceAtTheStart(t *testing.T) {
	config := botConfig("idles")
	config.Timeout = 20 * time.Millisecond
	wantFault(t, seat(t, config, "tictactoe").Ready(t.Context()), Stalled, "no answer in 20ms")
}

func TestOverrun(t *testing.T) {
	seated, turn := ready(t, "dawdles")
	seated.config.Limits.Time, seated.config.Margin = time.Millisecond, time.Millisecond
	_, err := seated.Move(t.Context(), turn)
	wantFault(t, err, Overran, "where 1ms was allowed")
}

func TestAFallenFlagIsAnOverrun(t *testing.T) {
	seated, turn := ready(t, "stalls")
	turn.Left = time.Millisecond
	ctx, cancel := context.WithTimeout(t.Context(), afterwait/4)
	defer cancel()
	_, err := seated.Move(ctx, turn)
	wantFault(t, err, Overran, "overran its clock")
}

func TestATurnThatIsCalledOffIsNoFault(t *testing.T) {
	seated, turn := ready(t, "stalls")
	ctx, cancel := context.WithTimeout(t.Context(), 20*time.Millisecond)
	defer cancel()
	if _, err := seated.Move(ctx, turn); !errors.Is(err, context.DeadlineExceeded) {
		t.Fatalf("got %v", err)
	}
	wantFirstMove(t, seated)
}

func TestResigningKeepsTheProgram(t *testing.T) {
	seated, turn := ready(t, `{"resign":true}`)
	if _, err := seated.Move(t.Context(), turn); !errors.Is(err, player.ErrResign) || seated.process == nil {
		t.Errorf("got %v", err)
	}
}

func TestLeaving(t *testing.T) {
	seated, _ := ready(t, "behaves")
	if err := seated.Leave(); err != nil || seated.CPUTime() <= 0 {
		t.Errorf("got %v after %v of CPU time", err, seated.CPUTime())
	}
	seated, _ = ready(t, "lingers")
	seated.config.Timeout = 20 * time.Millisecond
	wantFault(t, seated.Leave(), Stalled, "did not exit")
}

func TestSplitCommand(t *testing.T) {
	for command, want := range map[string][]string{
		`python3  'my bot.py' "a b" c\ d`: {"python3", "my bot.py", "a b", "c d"},
		"echo $HOME `id` ~ * #x":          {"echo", "$HOME", "`id`", "~", "*", "#x"},
		`sh -c 'a; b'`:                    {"sh", "-c", "a; b"},
		`a; b`:                            nil, `a | b`: nil, `a > b`: nil, `a 'b`: nil, ` `: nil, `''`: nil,
	} {
		if got, err := splitCommand(command, false); !slices.Equal(got, want) || words.IsBadInput(err) != (want == nil) {
			t.Errorf("%s gives %q (%v)", command, got, err)
		}
	}
	got, err := splitCommand(`"C:\Program Files (x86)\new\bot.exe" \\host\tables\`, true)
	if !slices.Equal(got, []string{`C:\Program Files (x86)\new\bot.exe`, `\\host\tables\`}) {
		t.Errorf("on Windows, got %q (%v)", got, err)
	}
}

func FuzzSplitCommand(f *testing.F) {
	f.Add(`a "b c" 'd' \e $(f)`, false)
	f.Fuzz(func(t *testing.T, command string, windows bool) {
		if split, err := splitCommand(command, windows); err == nil && (split[0] == "" || strings.Contains(strings.Join(split, ""), "\x00")) {
			t.Errorf("got %q", split)
		}
	})
}

func TestWhatCannotBeSeated(t *testing.T) {
	folder := t.TempDir()
	if err := os.WriteFile(filepath.Join(folder, "bot.py"), nil, 0o600); err != nil {
		t.Fatal(err)
	}
	for want, config := range map[string]Config{
		"is not found":               {Command: []string{"./absent"}, Dir: folder},
		"write cmd=./bot.py":         {Command: []string{"bot.py"}, Dir: folder},
		"make it executable":         {Command: []string{"./bot.py"}, Dir: folder},
		"is not a folder":            {Command: []string{"./bot.py"}, Dir: filepath.Join(folder, "bot.py")},
		"serves reversi and othello": {},
	} {
		config.Protocol = gtp.Protocol
		spec := "othello"
		if config.Command == nil {
			spec = "cube"
		}
		if _, err := New(config, spectest.Load(t, spec)); !words.IsBadInput(err) || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

// BenchmarkMove is a whole round trip to a bot that answers at once, the bot's
// own reading and writing included.
func BenchmarkMove(b *testing.B) {
	for spec, moves := range map[string]string{"tictactoe": "b2", "othello": "f5 d6 c3 d3 c4", "gomoku": "h8 i9 h9", "renju": "h8 i9 h9 h10"} {
		b.Run(spec, func(b *testing.B) {
			seated := seat(b, botConfig("behaves"), spec)
			turn := protocoltest.Turn(b, seated.rules, "", moves)
			if err := seated.Ready(b.Context()); err != nil {
				b.Fatal(err)
			}
			for b.Loop() {
				if _, err := seated.Move(b.Context(), turn); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}

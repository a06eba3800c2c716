package nboard

import (
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/parlor-games/parlor/internal/core/engine"
	"github.com/parlor-games/parlor/internal/formats/protocol/protocoltest"
	"github.com/parlor-games/parlor/internal/games/spectest"
)

var seconds = regexp.MustCompile(`(?m)^(===.*/).*$`)

// talk writes the ends of lines as "|", and leaves out the time that a move took.
func talk(t *testing.T, stub *protocoltest.Engine, input string) string {
	t.Helper()
	output := protocoltest.Serve(t, Protocol, stub.Host(spectest.Load(t, "othello")), strings.ReplaceAll(input, "|", "\n"))
	return strings.ReplaceAll(seconds.ReplaceAllString(strings.TrimSuffix(output, "\n"), "$1"), "\n", "|")
}

const defaultStart = "BO[8 ---------------------------O*------*O--------------------------- *]"

// In twice, black plays C1, white must pass, and black ends the game with C3.
var twice = "set game (;GM[Othello]TY[8]BO[8 *O--------------*O------" + strings.Repeat("-", 40) + " *]"

func TestSessions(t *testing.T) {
	const stats = "|nodestats 42 0.00|"
	for name, session := range map[string]struct{ input, want string }{
		"greeting":                  {"nboard 2|set depth 4|set contempt 0|dance|ping 7|learn", "set myname Parlor|pong 7|learned"},
		"go does not play the move": {"go|go", "search D3 1.50 0 3" + stats + "=== D3/1.50/|search D3 1.50 0 3" + stats + "=== D3/1.50/"},
		"a game and a move":         {"set game (;GM[Othello]PC[NBoard]RE[?]TY[8]" + defaultStart + "B[F5//1];)|move D6/-1.5/2|go", "search C3 1.50 0 3" + stats + "=== C3/1.50/"},
		"hints":                     {"hint 2", "status Thinking|search D3 1.50 0 3|search C4 1.50 0 3" + stats + "status"},
		"a pass is due":             {twice + "B[C1];)|go|move PA|go", "=== PA//|search C3 1.50 0 3" + stats + "=== C3/1.50/"},
		"a game ends in a pass":     {twice + "B[C1]W[PA]B[C3]W[PA];)|move PA|hint 1|go", "status|=== PA//"},
		"analysis is Black's":       {twice + ";)|move C1|move C3|analyze", "analysis 3 64.00|analysis 2 1.50|analysis 1 -1.50|analysis 0 1.50|status"},
		"an illegal move":           {"move A1|ping 1", "status a1 flips nothing|pong 1"},
		"nothing after quit":        {"quit|ping 1", ""},
	} {
		t.Run(name, func(t *testing.T) {
			if got := talk(t, &protocoltest.Engine{Score: engine.Score{Value: 1.5}}, session.input); got != session.want {
				t.Errorf("got  %s\nwant %s", got, session.want)
			}
		})
	}
}

func TestPingStopsASearchFirst(t *testing.T) {
	got := talk(t, &protocoltest.Engine{Endless: true, Score: engine.Score{Exact: true}}, "set depth 60|hint 1|ping 2")
	if want := "status Thinking|search D3 0.00 0 100%|nodestats 42 0.00|status|pong 2"; got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
}

func TestGoIsBoundByDepthAndClock(t *testing.T) {
	stub := new(protocoltest.Engine)
	talk(t, stub, "set depth 6|set game (;GM[Othello]TI[1:00]TY[8]"+defaultStart+"B[F5//10]W[D6//3];)|move C3//5|move D3//1|go")
	if want := (engine.Limits{Depth: 6, Left: 45 * time.Second}); stub.Limits != want {
		t.Errorf("got %+v, want %+v", stub.Limits, want)
	}
}

func TestEachSideHasItsOwnClock(t *testing.T) {
	for moves, want := range map[string]engine.Limits{
		"B[F5//10]":                 {Left: 20 * time.Second, Increment: 2 * time.Second},
		"B[F5//10]W[D6//3]":         {Left: 290 * time.Second},
		"B[F5//10]W[D6//3]B[C3//1]": {Left: 19 * time.Second, Increment: 2 * time.Second},
	} {
		stub := new(protocoltest.Engine)
		if talk(t, stub, "set game (;GM[Othello]TB[5:00]TW[0:20/2]TY[8]"+defaultStart+moves+";)|go"); stub.Limits != want {
			t.Errorf("after %s, got %+v, want %+v", moves, stub.Limits, want)
		}
	}
}

func TestADepthSolvesEndingsOfTwiceItsLength(t *testing.T) {
	for empties, want := range map[int]int{4: 10, 16: 16, 20: 20, 21: 10} {
		for _, command := range []string{"go", "hint 1", "analyze"} {
			stub, cells := new(protocoltest.Engine), strings.Repeat("-", empties)+"O"+strings.Repeat("*", 63-empties)
			if talk(t, stub, "set depth 10|set game (;GM[Othello]TY[8]BO[8 "+cells+" *];)|"+command); stub.Limits.Depth != want {
				t.Errorf("%s with %d empty cells has the depth %d, want %d", command, empties, stub.Limits.Depth, want)
			}
		}
	}
}

func TestDriver(t *testing.T) {
	const board = "TY[8]RE[?]BO[8 -------- -------- -------- ---*O--- ---*O--- -------- -------- -------- *];)"
	rules := spectest.Load(t, "reversi")
	driver := protocoltest.Greet(t, Protocol, rules, engine.Limits{Depth: 4}, "Bot 4", `
		> nboard 2
		> set depth 4
		> ping 1
		< Welcome!
		< set myname Bot 4
		< pong 1
		> set game (;GM[Othello]PB[Black]PW[White]TI[01:01]`+board+`
		> parlor-limits 0 0 4
		> ping 2
		< pong 2
		> go
		< status thinking
		< === F5//0.1
		> set game (;GM[Othello]PB[Black]PW[White]`+board+`
		> parlor-limits 50 0 0
		> ping 3
		< === A1
		< pong 3
		> go
		< === f4 -1.00 0.0`)
	turn := protocoltest.Turn(t, rules, "", "")
	protocoltest.Expect(t, driver, turn, engine.Limits{Depth: 4, Left: 61500 * time.Millisecond}, "f5")
	protocoltest.Expect(t, driver, turn, engine.Limits{Left: 500 * time.Millisecond}, "f4")
}

func FuzzServe(f *testing.F) {
	reply := regexp.MustCompile(`^(set myname|pong|learned|status|search|nodestats|analysis|===)( .*)?$`)
	protocoltest.FuzzServe(f, Protocol, "othello", reply.MatchString,
		"nboard 2\nset depth 3\nset game (;GM[Othello]TI[0:05/1]"+defaultStart+"B[F5//9];)\nmove D6/1/1e9\nping 1\ngo\nhint 99\nanalyze\nlearn\n",
		twice+"B[C1];)\nmove PA\nmove C3\nmove PA\ngo\nparlor-limits 1 2 3\n")
}

func FuzzDrive(f *testing.F) {
	protocoltest.FuzzDrive(f, Protocol, "othello", "set myname x\npong 1\npong 2\n=== F5/1/2\npong 3\n===\npong 4\n=== PA\n")
}

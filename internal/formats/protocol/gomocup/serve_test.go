package gomocup

import (
	"context"
	"fmt"
	"io"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/parlor-games/parlor/internal/core/engine"
	"github.com/parlor-games/parlor/internal/formats/protocol/protocoltest"
	"github.com/parlor-games/parlor/internal/games/spectest"
)

// talk writes the ends of lines as "|", both ways.
func talk(t *testing.T, stub *protocoltest.Engine, input string) string {
	t.Helper()
	output := protocoltest.Serve(t, Protocol, stub.Host(spectest.Load(t, "gomoku")), strings.ReplaceAll(input, "|", "\n"))
	return strings.ReplaceAll(strings.TrimSuffix(output, "\n"), "\n", "|")
}

// twoFours has black, to move, a stone short of two fours on 0,0.
const twoFours = "1,0,1|8,8,2|2,0,1|6,8,2|3,0,1|4,8,2|0,1,1|8,6,2|0,2,1|8,4,2|0,3,1|6,5,2|DONE"

func TestSessions(t *testing.T) {
	for name, session := range map[string]struct{ input, want string }{
		"a game":                     {"START 15|BEGIN|TURN 1,0|END", "OK|0,0|2,0"},
		"any case and line end":      {"start 15\r\n\r\nturn 0, 0\rBoard\n0,0,2\ndone\r\n", "OK|1,0|1,0"},
		"about":                      {"ABOUT", `name="Parlor", version="1.0", author="The Parlor project"`},
		"start for each game":        {"START 15|BEGIN|START 15 15|BEGIN|RESTART|BEGIN", "OK|0,0|OK|0,0|OK|0,0"},
		"an oblong board":            {"RECTSTART 20,6|TURN 19,5|TURN 5,6", "OK|0,0|ERROR 5,6 is off the board, which runs from 0,0 to 19,5"},
		"a size that is refused":     {"START 27|START 15", `ERROR cannot play on a board of "27"; a side runs from 5 to 26|OK`},
		"a taken point":              {"START 15|BEGIN|TURN 0,0|TURN 1,0", "OK|0,0|ERROR 0,0 is taken|2,0"},
		"taking back":                {"START 15|TURN 0,0|TAKEBACK 1,0|TAKEBACK 0,0|TAKEBACK 0,0|BEGIN", "OK|1,0|OK|OK|ERROR there is no stone at 0,0|0,0"},
		"board replaces the game":    {"START 15|BEGIN|BOARD|1,0,2|DONE", "OK|0,0|0,0"},
		"a bad stone is told once":   {"START 15|BOARD|1,0|x|DONE|RESTART", `OK|ERROR "1,0" is not a move; write one like 2,3,1|OK`},
		"unknown commands and keys":  {"INFO folder C:\\x y|INFO what 1|DANCE", "UNKNOWN DANCE"},
		"nothing after the end":      {"START 15|END|BEGIN", "OK"},
		"renju, named before start":  {"INFO rule 4|START 15|BOARD|" + twoFours, "OK|4,0"},
		"freestyle forbids nothing":  {"START 15|BOARD|" + twoFours + "|YXSHOWFORBID", "OK|0,0|FORBID ."},
		"yixin's renju":              {"START 15|INFO rule 2|YXBOARD|" + twoFours + "|YXSHOWFORBID|YXHASHCLEAR|YXSTOP", "OK|FORBID 0000."},
		"white has no forbidden":     {"START 15|INFO rule 4|BOARD|9,9,2|" + twoFours, "OK|0,0"},
		"a game that goes past five": {"START 5|BOARD|0,0,3|1,0,3|2,0,3|3,0,3|4,0,3|DONE", "OK|0,3"},
	} {
		t.Run(name, func(t *testing.T) {
			if got := talk(t, new(protocoltest.Engine), session.input); got != session.want {
				t.Errorf("got  %s\nwant %s", got, session.want)
			}
		})
	}
}

func TestRuleBits(t *testing.T) {
	for code, want := range map[int]string{0: "gomoku", 1: "gomoku:rule=standard", 2: "renju", 3: "gomoku:rule=standard", 4: "renju", 5: "renju", 8: "gomoku:rule=caro6", 9: "gomoku:rule=caro"} {
		stub := new(protocoltest.Engine)
		talk(t, stub, fmt.Sprintf("START 15|INFO rule %d|BEGIN", code))
		if got := stub.Position.Rules().Spec(); got != want {
			t.Errorf("rule %d is searched as %s, want %s", code, got, want)
		}
	}
}

func TestLimits(t *testing.T) {
	for info, want := range map[string]engine.Limits{
		"rule 0":           {Time: time.Second},
		"timeout_turn 100": {Time: 95 * time.Millisecond},
		"timeout_turn 0":   {Time: 9500 * time.Microsecond},
		"timeout_turn 5000|INFO timeout_match 0|INFO time_left 9": {Time: 4850 * time.Millisecond},
		"timeout_match 60000|INFO time_left 2000":                 {Left: 1900 * time.Millisecond},
		"time_left 2147483647|INFO max_depth 4":                   {Depth: 4},
		"timeout_match 60000|INFO time_left 2000|START 15 15":     {Left: 1900 * time.Millisecond},
		"time_left 2000|INFO timeout_match 60000":                 {Left: 1900 * time.Millisecond},
		"timeout_match 60000|INFO time_left 2000|BEGIN|RESTART":   {Left: 59850 * time.Millisecond},
		"max_node 500|INFO thread_num 1":                          {Nodes: 500, Threads: 1},
	} {
		stub := new(protocoltest.Engine)
		if talk(t, stub, "START 15|INFO "+info+"|BEGIN"); stub.Limits != want {
			t.Errorf("%s gives %+v, want %+v", info, stub.Limits, want)
		}
	}
}

func TestTablesAndRuntimeFitTheMemory(t *testing.T) {
	for _, memory := range []int64{40 << 20, 70 << 20, 350 << 20, 1 << 40} {
		stub, heap := new(protocoltest.Engine), int64(0)
		host := stub.Host(spectest.Load(t, "gomoku"))
		host.LimitProcess = func(bytes int64) { heap = bytes }
		protocoltest.Serve(t, Protocol, host, fmt.Sprintf("START 15\nINFO timeout_turn 30000\nINFO max_memory %d\nBEGIN\n", memory))
		if table := stub.Config.Memory; table <= 0 || table+runtimeBytes > heap || heap+programBytes > memory {
			t.Errorf("within %d bytes, the tables take %d and the heap %d", memory, table, heap)
		}
	}
}

func TestStopGivesTheMoveSoFar(t *testing.T) {
	for _, stop := range []string{"YXSTOP", "info timeout_turn 0"} {
		input, manager := io.Pipe()
		replies, output := io.Pipe()
		ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
		host := (&protocoltest.Engine{Endless: true}).Host(spectest.Load(t, "gomoku"))
		go func() { output.CloseWithError(Protocol.Serve(ctx, host, input, output)) }()
		fmt.Fprintf(manager, "START 15\nINFO max_depth 99\nBEGIN\n%s\n", stop)
		var started, move string
		if _, err := fmt.Fscan(replies, &started, &move); err != nil || ctx.Err() != nil || started != "OK" || move != "0,0" {
			t.Errorf("after %s, got %s %s: %v, %v", stop, started, move, err, ctx.Err())
		}
		manager.Close()
		cancel()
	}
}

func TestEndStopsAnEndlessSearch(t *testing.T) {
	for _, end := range []string{"END", ""} {
		if got := talk(t, &protocoltest.Engine{Endless: true}, "START 15|INFO max_depth 99|BEGIN|"+end); got != "OK|0,0" {
			t.Errorf("after %q, got %s", end, got)
		}
	}
}

func FuzzServe(f *testing.F) {
	reply := regexp.MustCompile(`^(OK|SWAP|(\d+,\d+ ?){1,3}|FORBID \d*\.|(ERROR |UNKNOWN |MESSAGE |INFO |name=).*)$`)
	protocoltest.FuzzServe(f, Protocol, "gomoku", reply.MatchString,
		"ABOUT\nSTART 15\nINFO rule 4\nBEGIN\nTURN 3,3\nTAKEBACK 3,3\nYXSHOWFORBID\nRESTART\nEND\n",
		"RECTSTART 5,3\nSWAP2BOARD\nDONE\nTURN 4,2\nINFO time_left -1\nBOARD\n1,1,1\n2,2,3\nDONE\n",
		"info show_detail 3\nstart 9 7\nyxblock\n1,1\ndone\nyxblockpath\n2,2\ndone\nyxforbid add 1 2 0\nyxnbest 3\nyxbalanceone 5\nyxhashload\nx\n",
		"START 5\nyxswap2step1\nyxswap2step2\nyxsoosorvstep1\nyxsoosorvstep3\n1,1\n2,2\n3,3\ndone\nyxsoosorvstep6\n1,1\n2,2\n3,3\n4,4\n0,1\ndone\n")
}

package gomocup

import (
	"bytes"
	"fmt"
	"io"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/parlor-games/parlor/internal/engines"
	"github.com/parlor-games/parlor/internal/formats/protocol/protocoltest"
	"github.com/parlor-games/parlor/internal/games/spectest"
)

// yixinGreeting is what Yixin-Board sends first, with a limit of five thousand nodes.
const yixinGreeting = "info show_detail 1|yxshowinfo|START 15 15|INFO max_node 5|INFO hash_size 1024|"

// talkInEarnest is [talk] with the real engine.
func talkInEarnest(t *testing.T, input string) string {
	t.Helper()
	host := new(protocoltest.Engine).Host(spectest.Load(t, "gomoku"))
	host.NewEngine = engines.New
	// The end of the input would cut a search short on a slow machine, so it waits for the answer to ABOUT.
	reader, writer := io.Pipe()
	output := &awaiting{done: writer}
	go func() { _, _ = io.WriteString(writer, strings.ReplaceAll(input+"|ABOUT|", "|", "\n")) }()
	if err := Protocol.Serve(t.Context(), host, reader, output); err != nil {
		t.Fatal(err)
	}
	return strings.TrimSuffix(strings.ReplaceAll(output.text, "\n", "|"), "|")
}

type awaiting struct {
	text string
	done io.Closer
}

func (a *awaiting) Write(line []byte) (int, error) {
	if bytes.HasPrefix(line, []byte("name=")) {
		return len(line), a.done.Close()
	}
	a.text += string(line)
	return len(line), nil
}

func TestYixinSessions(t *testing.T) {
	for name, session := range map[string]struct{ input, want string }{
		"rows come first":           {"start 20 10|turn 9,19|turn 10,9", "OK|0,0|ERROR 10,9 is off the board, which runs from 0,0 to 9,19"},
		"a block outlasts start":    {"yxblock|0,0|1,0|done|start 15 15|begin|yxblockundo|1,0|done|restart|begin|yxblockreset|restart|begin", "OK|2,0|OK|1,0|OK|0,0"},
		"a path binds its position": {"yxblockpath|5,5|0,0|done|yxblockpath|5,5|21,21|done|yxblockreset|turn 5,5|restart|turn 6,6|yxblockpathreset|restart|turn 5,5", "1,0|OK|0,0|OK|0,0"},
		"a path is undone":          {"yxblockpath|0,0|done|yxblockpathundo|0,0|done|begin", "0,0"},
		"a point for one colour":    {"yxforbid add 0 0 1|turn 5,5|restart|begin|yxforbid del 0 0 1|restart|turn 5,5|yxforbid 1", `1,0|OK|0,0|OK|0,0|ERROR "1" is not a move; write one like add 2 3 0`},
		"all is blocked":            {"start 5|yxboard|" + rowsOfStones + "done|yxblock|4,4|done|begin", "OK|4,4"},
		"no database":               {"yxquerydatabaseall|7,7|done|yxhashdump|my file|yxeditlabeldatabase 1|7,7|done|begin", "MESSAGE Parlor does not support YXHASHDUMP|MESSAGE Parlor does not support YXEDITLABELDATABASE|0,0"},
		"several lines":             {"yxnbest 2", "MESSAGE DEPTH 3 | EVALUATION 0 | NODE 42 | TIME 0MS | 0,0|MESSAGE (1) 0 | 0,0|MESSAGE (2) 0 | 1,0|0,0"},
		"a step out of place":       {"yxswap2step3|yxsoosorvstep4 9|7,7|7,8|7,9|8,8|done", "ERROR the stones or the number do not fit YXSWAP2STEP3|ERROR the stones or the number do not fit YXSOOSORVSTEP4"},
	} {
		t.Run(name, func(t *testing.T) {
			stub := new(protocoltest.Engine)
			output := protocoltest.Serve(t, Protocol, stub.Host(spectest.Load(t, "gomoku")), strings.ReplaceAll(session.input, "|", "\n"))
			if got := strings.ReplaceAll(strings.TrimSpace(output), "\n", "|"); got != session.want {
				t.Errorf("got  %s\nwant %s", got, session.want)
			}
		})
	}
}

// rowsOfStones fills a board of 5x5 but for 4,4, without a line.
var rowsOfStones = func() (list string) {
	for cell := range 24 {
		list += fmt.Sprintf("%d,%d,%d|", cell%5, cell/5, 1+(cell%5/2+cell/5)%2)
	}
	return list
}()

func TestYixinCountsThousandsOfNodes(t *testing.T) {
	for first, want := range map[string]int64{"INFO rule 0": 30, "yxshowinfo": 30_000, "info show_detail 1": 30_000, "info show_detail 3|yxshowinfo": 30} {
		stub := new(protocoltest.Engine)
		talk(t, stub, first+"|INFO max_node 30|INFO hash_size 2048|INFO time_increment 500|BEGIN")
		if stub.Limits.Nodes != want || stub.Config.Memory != 2<<20 || stub.Limits.Increment != time.Second/2 {
			t.Errorf("after %s the limits are %+v, in %d bytes", first, stub.Limits, stub.Config.Memory)
		}
	}
}

func TestYixinWithTheEngine(t *testing.T) {
	const (
		at, openThree = `\d+ \d+`, "yxboard|7,5,2|0,0,1|7,6,2|0,14,1|7,7,2|done|"
		idle, rule    = "7,7|7,8|8,8|0,0|", "INFO rule 2|"
	)
	for name, session := range map[string]struct{ input, want string }{
		"live analysis":          {"turn 7,7", `REALTIME REFRESH\|.*REALTIME BEST \d+,\d+\|MESSAGE REALTIME VAL -?\d+\|MESSAGE REALTIME PV [a-o]\d.*\|\d+,\d+`},
		"names count from below": {"start 20 10|board|1,1,1|1,2,1|1,3,1|1,4,1|1,0,2|done|start 20 10|yxboard|1,1,1|1,2,1|1,3,1|1,4,1|1,0,2|done|yxnbest 1", `\(1\) \+M1 \| f9\|1,5`},
		"win rates":              {"info show_detail 3|INFO max_node 5000|" + openThree + "yxnbest 2", `INFO PV 1\|INFO NUMPV 2\|.*INFO WINRATE 0\.\d+\|INFO BESTLINE 7,[48].*INFO PV DONE.*`},
		"lost moves are marked":  {"INFO max_node 40|" + openThree + "yxsearchdefend", `REALTIME LOSE 3,3\|.*\|7,[48]`},
		"no copies":              {"info nbestsym 1|yxboard|7,7,2|done|yxnbest 200", `MESSAGE \(35\) [^(]*`},
		"a blocked five":         {"yxblock|1,5|done|board|1,1,1|1,2,1|1,3,1|1,4,1|1,0,2|done", `\|([02-9]|1\d),\d+|\|1,([6-9]|1\d)`},
		"one stone to balance":   {openThree + "yxbalanceone 0", `\|7,[48]`},
		"two stones to balance":  {"yxboard|7,7,2|done|yxbalancetwo 0", `\|\d+,\d+ \d+,\d+`},
		"swap2 opens":            {"yxswap2step1", `SWAP2 MOVE1 ` + at + `\|MESSAGE SWAP2 MOVE2 ` + at + `\|MESSAGE SWAP2 MOVE3 ` + at},
		"swap2 takes black":      {"yxboard|7,7,2|0,0,1|7,8,2|done|yxswap2step2", `SWAP2 SWAP1 YES`},
		"swap2 stays white":      {"yxboard|0,0,2|7,7,1|14,14,2|done|yxswap2step2", `SWAP2 SWAP1 NO`},
		"black wins after swap2": {"yxboard|7,6,2|0,0,1|7,7,2|0,14,1|7,8,2|done|yxswap2step3|turn 14,0", `SWAP2 SWAP2 YES\|.*\|7,[59]`},
		"soosyrv opens":          {rule + "yxsoosorvstep1", `SOOSORV MOVE1 7 7\|MESSAGE SOOSORV MOVE2 [678] [678]\|MESSAGE SOOSORV MOVE3 [5-9] [5-9]`},
		"the first swap":         {rule + "yxsoosorvstep2|7,7|7,8|8,8|done", `SOOSORV SWAP1 (YES|NO)`},
		"the fourth move":        {rule + "yxsoosorvstep3|7,7|7,8|8,8|done", `SOOSORV MOVE4 ` + at + ` [1-8]`},
		"the second swap":        {rule + "yxsoosorvstep4 2|" + idle + "done", `SOOSORV SWAP2 NO`},
		"the offers":             {rule + "yxsoosorvstep5 3|" + idle + "done", `SOOSORV MOVE5 REFRESH(\|MESSAGE SOOSORV MOVE5 ` + at + `){3}\|MESSAGE SOOSORV MOVE5 DONE`},
		"the pick":               {rule + "yxsoosorvstep6|" + idle + "8,7|14,14|6,6|done", `SOOSORV MOVE5C 14 14`},
	} {
		t.Run(name, func(t *testing.T) {
			got := talkInEarnest(t, yixinGreeting+session.input)
			if !regexp.MustCompile(`(`+session.want+`)$`).MatchString(got) || strings.Contains(got, "ERROR") {
				t.Errorf("got  %s\nwant %s", got[max(len(got)-600, 0):], session.want)
			}
		})
	}
}

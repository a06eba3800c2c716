package jsonl

import (
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/core/engine"
	"github.com/parlor-games/parlor/internal/formats/protocol"
	"github.com/parlor-games/parlor/internal/formats/protocol/protocoltest"
	"github.com/parlor-games/parlor/internal/formats/record"
	"github.com/parlor-games/parlor/internal/games/spectest"
	"github.com/parlor-games/parlor/player"
)

const (
	hello     = `{"type":"hello","protocol":1,"game":"tictactoe"}`
	firstTurn = `{"type":"turn","game":"tictactoe","seat":1,"position":"---/---/--- X","legal":["a1","b1","c1","a2","b2","c2","a3","b3","c3"],"start":"---/---/--- X","moves":[]}`
	laterTurn = `{"type":"turn","game":"tictactoe","seat":2,"position":"XO-/-X-/--- O","legal":["c1","a2","c2","a3","b3","c3"],"start":"---/---/--- X","moves":["a1","b1","b2"],` +
		`"left_ms":60000,"increment_ms":2000,"time_ms":100,"nodes":500,"depth":3}`
)

var laterLimits = engine.Limits{Left: time.Minute, Increment: 2 * time.Second, Time: 100 * time.Millisecond, Nodes: 500, Depth: 3}

// These lines are the protocol: bots that exist rely on every key in them.
func TestWhatABotIsSent(t *testing.T) {
	rules := spectest.Load(t, "tictactoe")
	driver := protocoltest.Greet(t, Protocol, rules, engine.Limits{}, "Bot", "> "+hello+`
		< {"name":"Bot","author":"Ana"}
		> `+firstTurn+`
		< {"type":"info","depth":1}
		< {"move":"a1","score":3}
		> `+laterTurn+`
		< {"resign":true}`)
	protocoltest.Expect(t, driver, protocoltest.Turn(t, rules, "", ""), engine.Limits{}, "a1")
	turn := protocoltest.Turn(t, rules, "", "a1 b1 b2")
	turn.Left, turn.Increment = laterLimits.Left, laterLimits.Increment
	if _, err := driver.Move(turn, laterLimits); !errors.Is(err, player.ErrResign) {
		t.Errorf("got %v", err)
	}
}

func TestOnlyABotThatAsksIsToldTheEnd(t *testing.T) {
	rules := spectest.Load(t, "tictactoe")
	ended := record.New(rules.Start(nil), make([]record.Player, 2))
	ended.Moves = []game.Move{"b2"}
	ended.Concede(2, record.ByResignation)
	const end = `> {"type":"end","game":"tictactoe","seat":%d,"position":"---/-X-/--- O","start":"---/---/--- X","moves":["b2"],"result":"%s","reason":"resignation"}`
	for _, script := range []string{`< {}`, fmt.Sprintf(`< {"wants_end":true}`+"\n"+end+"\n< {}\n"+end+"\n< {}", 1, "win", 2, "loss")} {
		driver := protocoltest.Greet(t, Protocol, rules, engine.Limits{}, "", "> "+hello+"\n"+script).(protocol.Ender)
		if err := errors.Join(driver.End(ended, 1), driver.End(ended, 2)); err != nil {
			t.Error(err)
		}
	}
}

func TestUnreadableAnswers(t *testing.T) {
	rules := spectest.Load(t, "tictactoe")
	for _, answer := range []string{`b2`, `"b2"`, `null`, `{}`, `{"mov":"b2"}`, `{"move":5}`, `{'move': 'b2'}`} {
		driver := protocoltest.Greet(t, Protocol, rules, engine.Limits{}, "", "> "+hello+"\n< {}\n> "+firstTurn+"\n< "+answer)
		_, err := driver.Move(protocoltest.Turn(t, rules, "", ""), engine.Limits{})
		if unreadable, ok := errors.AsType[*protocol.UnreadableError](err); !ok || unreadable.Line != answer {
			t.Errorf("%s gives %v", answer, err)
		}
	}
}

func TestServingGoesOnAfterBadRequests(t *testing.T) {
	stub := new(protocoltest.Engine)
	output := protocoltest.Serve(t, Protocol, stub.Host(spectest.Load(t, "cube")), strings.Join([]string{
		hello, `{"type":"news"}`, `nonsense`, `{"type":"turn","game":"chess"}`,
		`{"type":"turn","game":"tictactoe","position":"XXX/OO-/--- O"}`, strings.Replace(laterTurn, `,"b2"]`, `]`, 1), laterTurn,
	}, "\n"))
	lines := strings.Fields(strings.ReplaceAll(output, " ", "_"))
	if len(lines) != 6 || lines[0] != `{"name":"Parlor"}` || strings.Count(output, `{"error":`) != 4 || lines[5] != `{"move":"c1"}` {
		t.Errorf("got\n%s", output)
	}
	if stub.Limits != laterLimits {
		t.Errorf("the limits are %+v", stub.Limits)
	}
}

func FuzzServe(f *testing.F) {
	protocoltest.FuzzServe(f, Protocol, "tictactoe", func(line string) bool { return json.Valid([]byte(line)) }, hello+"\n"+firstTurn+"\n"+laterTurn)
}

func FuzzDrive(f *testing.F) {
	protocoltest.FuzzDrive(f, Protocol, "othello", `{"name":"x"}`+"\n"+`{"type":"info"}`+"\n"+`{"move":"f5"}`+"\n"+`{"error":"no"}`)
}

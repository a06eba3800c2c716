package gomocup

import (
	"errors"
	"reflect"
	"regexp"
	"strings"
	"testing"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/core/engine"
	"github.com/parlor-games/parlor/internal/core/opening"
	"github.com/parlor-games/parlor/internal/formats/protocol"
	"github.com/parlor-games/parlor/internal/formats/protocol/protocoltest"
	"github.com/parlor-games/parlor/internal/games/spectest"
	"github.com/parlor-games/parlor/internal/games/swap2"
)

func TestSwap2BoardIsAnswered(t *testing.T) {
	const none, three, five = "SWAP2BOARD|DONE", "SWAP2BOARD|7,7|8,7|9,9|DONE", "SWAP2BOARD|7,7|8,7|9,9|8,8|8,6|DONE"
	for _, test := range []struct {
		white float64
		// In reply, @ stands for any point.
		input, reply string
		// searched is the side that the engine last moved for, if it is asked to.
		searched string
	}{
		{0.5, none + "|TURN 7,7", `@ @ @\|@`, "X"},
		{0.5, none + "|BEGIN", `@ @ @\|@`, "O"},
		{0.3, three + "|TURN 1,1", `SWAP\|@`, "X"},
		{0.7, three + "|TURN 1,1", `0,0\|@`, "O"},
		{0.5, three + "|TURN 0,14", `@ @\|@`, "X"},
		{0.5, three + "|BEGIN", `@ @\|@`, "O"},
		{0.7, "SWAP2BOARD|7,7,1|8,7,2|9,9,1|DONE", `0,0`, "O"},
		{0.49, five, `SWAP`, ""},
		{0.51, five, `0,0`, "O"},
		{0.5, "SWAP2BOARD|7,7|DONE", `ERROR .*three or five`, ""},
	} {
		stub := &protocoltest.Engine{Score: engine.Score{WinShare: test.white}}
		got := talk(t, stub, "START 15|"+test.input)
		if !regexp.MustCompile(`^OK\|` + strings.ReplaceAll(test.reply, "@", `\d+,\d+`) + `$`).MatchString(got) {
			t.Errorf("%s at %v is answered %s", test.input, test.white, got)
		}
		if text := stub.Position.String(); !strings.HasSuffix(text, test.searched) {
			t.Errorf("after %s, the engine searched %s", test.input, text)
		}
	}
}

func TestDriverAsksForSwap2(t *testing.T) {
	rules := spectest.Load(t, "gomoku")
	const listed = "\n> SWAP2BOARD\n> 0,0\n> 1,0\n> 2,0\n> DONE\n< "
	for answer, want := range map[string]opening.Decision{
		"swap":    {Choice: swap2.Black},
		"3,0":     {Choice: swap2.White, Stones: []game.Move{"d1"}},
		"3,0 4,0": {Choice: swap2.Add, Stones: []game.Move{"d1", "e1"}},
	} {
		driver := protocoltest.Greet(t, Protocol, rules, engine.Limits{}, "Bot", greeting("Bot", 0)+untimed+listed+"MESSAGE hmm\n< "+answer)
		turn := opening.Turn{Turn: protocoltest.Turn(t, rules, "", "a1 b1 c1"), Stage: swap2.FirstChoice}
		if got, err := driver.(protocol.Opener).Decide(turn, engine.Limits{}); err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("%s is read as %v, %v", answer, got, err)
		}
	}
}

func TestRapfiIsToldTheOwnersOfSwap2Stones(t *testing.T) {
	rules := spectest.Load(t, "gomoku")
	driver := protocoltest.Greet(t, Protocol, rules, engine.Limits{}, "Rapfi", greeting("Rapfi", 0)+untimed+"\n> SWAP2BOARD\n> 0,0,2\n> 1,0,1\n> 2,0,2\n> DONE\n< SWAP")
	if _, err := driver.(protocol.Opener).Decide(opening.Turn{Turn: protocoltest.Turn(t, rules, "", "a1 b1 c1"), Stage: swap2.FirstChoice}, engine.Limits{}); err != nil {
		t.Error(err)
	}
}

func TestDriverSendsTheBoardAfterSwap2(t *testing.T) {
	rules := spectest.Load(t, "gomoku")
	const asked = "\n> SWAP2BOARD\n> DONE\n< "
	driver := protocoltest.Greet(t, Protocol, rules, engine.Limits{}, "Bot", greeting("Bot", 0)+untimed+asked+"0,0 1,0\n> RESTART\n< OK"+untimed+asked+`0,0 1,0 2,0
		> RESTART
		< OK`+untimed+`
		> BOARD
		> 0,0,2
		> 1,0,1
		> 2,0,2
		> DONE
		< 3,0`)
	turn := opening.Turn{Turn: protocoltest.Turn(t, rules, "", ""), Stage: swap2.Setting}
	_, err := driver.(protocol.Opener).Decide(turn, engine.Limits{})
	if _, unreadable := errors.AsType[*protocol.UnreadableError](err); !unreadable {
		t.Errorf("two stones for three: %v", err)
	}
	if got, err := driver.(protocol.Opener).Decide(turn, engine.Limits{}); err != nil || len(got.Stones) != 3 {
		t.Fatalf("the opening is %v, %v", got, err)
	}
	protocoltest.Expect(t, driver, protocoltest.Turn(t, rules, "", "a1 b1 c1"), engine.Limits{}, "d1")
}

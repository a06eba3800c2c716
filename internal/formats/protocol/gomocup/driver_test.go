package gomocup

import (
	"errors"
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/parlor-games/parlor/internal/core/engine"
	"github.com/parlor-games/parlor/internal/formats/protocol"
	"github.com/parlor-games/parlor/internal/formats/protocol/protocoltest"
	"github.com/parlor-games/parlor/internal/games/spectest"
)

const untimed = `
	> INFO timeout_turn 1000
	> INFO timeout_match 0
	> INFO time_left 2147483647`

func greeting(name string, rule int) string {
	return fmt.Sprintf(`
		> ABOUT
		> START 15
		< MESSAGE name="no name"
		< name="%s", version="1"
		< OK
		> INFO rule %d
		> INFO max_memory 367001600
		> INFO thread_num 1
		> INFO timeout_turn 100
		> INFO timeout_match 0
		> INFO time_left 2147483647
		> RESTART
		< OK`, name, rule)
}

func TestDriverFollowsAGameAndAnUndo(t *testing.T) {
	rules := spectest.Load(t, "renju")
	driver := protocoltest.Greet(t, Protocol, rules, engine.Limits{}, "Bot", greeting("Bot", 4)+untimed+`
		> BEGIN
		< DEBUG hmm
		< 7,7
		> INFO timeout_turn 100
		> INFO timeout_match 5000
		> INFO time_left 5000
		> TURN 8,6
		< SUGGEST 1,2
		> PLAY 1,2
		< 1,2
		> RESTART
		< OK`+untimed+`
		> BOARD
		> 7,7,1
		> 0,0,2
		> DONE
		< 3, 4
		> END`)
	protocoltest.Expect(t, driver, protocoltest.Turn(t, rules, "", ""), engine.Limits{}, "h8")
	protocoltest.Expect(t, driver, protocoltest.Turn(t, rules, "", "h8 i7"), engine.Limits{Time: 100 * time.Millisecond, Left: 5 * time.Second}, "b3")
	protocoltest.Expect(t, driver, protocoltest.Turn(t, rules, "", "h8 a1"), engine.Limits{}, "d5")
	driver.Leave()
}

func TestDriverCopesWithoutAboutAndRestart(t *testing.T) {
	protocoltest.Greet(t, Protocol, spectest.Load(t, "gomoku:size=9x7,rule=caro"), engine.Limits{Nodes: 5, Depth: 2}, "", `
		> ABOUT
		> RECTSTART 9,7
		< UNKNOWN
		< ok
		> INFO rule 9
		> INFO max_memory 367001600
		> INFO thread_num 1
		> INFO max_node 5
		> INFO max_depth 2
		> INFO timeout_turn 100
		> INFO timeout_match 0
		> INFO time_left 2147483647
		> RESTART
		< UNKNOWN
		> RECTSTART 9,7
		< OK
		> INFO rule 9`)
}

func TestDriverStaysInStepWhenAnInfoIsRefused(t *testing.T) {
	rules := spectest.Load(t, "gomoku")
	driver := protocoltest.Greet(t, Protocol, rules, engine.Limits{}, "Bot", strings.TrimSuffix(greeting("Bot", 0), "< OK")+`< ERROR no such key
		> START 15
		< ERROR no such key
		< OK
		> INFO rule 0`+untimed+`
		> BEGIN
		< OK
		< ERROR no such key
		< 7,7`+untimed+`
		> TURN 0,0
		< ERROR no such key
		< 8,8`)
	protocoltest.Expect(t, driver, protocoltest.Turn(t, rules, "", ""), engine.Limits{}, "h8")
	protocoltest.Expect(t, driver, protocoltest.Turn(t, rules, "", "h8 a1"), engine.Limits{}, "i9")
}

func TestARefusedMoveIsAnError(t *testing.T) {
	rules := spectest.Load(t, "gomoku")
	driver := protocoltest.Greet(t, Protocol, rules, engine.Limits{}, "Bot", greeting("Bot", 0)+untimed+"\n> BEGIN\n< ERROR no weights")
	if _, err := driver.Move(protocoltest.Turn(t, rules, "", ""), engine.Limits{}); err == nil || !strings.Contains(err.Error(), "no weights") {
		t.Errorf("got %v", err)
	}
}

func TestDriverWaitsUntilRapfiListens(t *testing.T) {
	rules, about := spectest.Load(t, "gomoku"), "\n"+`< name="Rapfi", version="1"`
	driver := protocoltest.Greet(t, Protocol, rules, engine.Limits{}, "Rapfi", greeting("Rapfi", 0)+untimed+`
		> BEGIN
		< 7,7
		> ABOUT`+about+untimed+`
		> TURN 0,0`+about+`
		< 8,8`)
	protocoltest.Expect(t, driver, protocoltest.Turn(t, rules, "", ""), engine.Limits{}, "h8")
	protocoltest.Expect(t, driver, protocoltest.Turn(t, rules, "", "h8 a1"), engine.Limits{}, "i9")
}

func TestDriverSkipsTheRestOfABrokenMessage(t *testing.T) {
	rules := spectest.Load(t, "gomoku")
	driver := protocoltest.Greet(t, Protocol, rules, engine.Limits{}, "Bot", greeting("Bot", 0)+untimed+`
		> BEGIN
		< MESSAGE dep
		< -
		< ev -124 nd 19k tm 124 sp 160
		< 7,7`+untimed+`
		> TURN 0,0
		< h9`)
	protocoltest.Expect(t, driver, protocoltest.Turn(t, rules, "", ""), engine.Limits{}, "h8")
	_, err := driver.Move(protocoltest.Turn(t, rules, "", "h8 a1"), engine.Limits{})
	if _, unreadable := errors.AsType[*protocol.UnreadableError](err); !unreadable {
		t.Errorf("a stray line that follows no message: %v", err)
	}
}

func TestTypedStonesBeginWithBlackAndEndWithTheOpponent(t *testing.T) {
	rules := spectest.Load(t, "renju:size=5")
	for position, want := range map[string]string{
		"OO---/XX---/-----/-----/----- X": "[0,1,1 1,0,2 1,1,1 0,0,2]",
		"O----/XX---/-----/-----/----- O": "[0,1,2 0,0,1 1,1,2]",
		"OOO--/X----/-----/-----/----- X": "[0,1,1 2,0,2 1,0,2 0,0,2]",
	} {
		if got := fmt.Sprint(stonesOf(protocoltest.Turn(t, rules, position, ""))); got != want {
			t.Errorf("%s is sent as %s, want %s", position, got, want)
		}
	}
}

func TestWhiteCannotOpenRenju(t *testing.T) {
	rules := spectest.Load(t, "renju")
	driver := protocoltest.Greet(t, Protocol, rules, engine.Limits{}, "Bot", greeting("Bot", 4))
	turn := protocoltest.Turn(t, rules, strings.Repeat("-", 225)+" O", "")
	if _, err := driver.Move(turn, engine.Limits{}); !errors.Is(err, protocol.ErrNoSetup) {
		t.Errorf("got %v", err)
	}
}

func FuzzDrive(f *testing.F) {
	protocoltest.FuzzDrive(f, Protocol, "gomoku", "name=\"Rapfi\"\nOK\nOK\n5,4\nname=\"Rapfi\"\nSUGGEST 1,1\n99,-1\n", "UNKNOWN\nOK\nERROR\nOK\n0,0\nOK\n1,1\nOK\nx\n")
}

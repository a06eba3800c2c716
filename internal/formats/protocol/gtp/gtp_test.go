package gtp

import (
	"errors"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/parlor-games/parlor/internal/core/engine"
	"github.com/parlor-games/parlor/internal/formats/protocol"
	"github.com/parlor-games/parlor/internal/formats/protocol/protocoltest"
	"github.com/parlor-games/parlor/internal/games/spectest"
	"github.com/parlor-games/parlor/player"
)

// talk writes the end of a command, and of a response, as "|".
func talk(t *testing.T, stub *protocoltest.Engine, input string) string {
	t.Helper()
	output := protocoltest.Serve(t, Protocol, stub.Host(spectest.Load(t, "othello")), strings.ReplaceAll(input, "|", "\n"))
	return strings.ReplaceAll(strings.TrimSuffix(output, "\n\n"), "\n\n", "|")
}

// In twice, black plays c1, white must pass, and black ends the game with c3.
var (
	twice      = "XO------" + "--------" + "XO------" + strings.Repeat("-", 40) + " X"
	setUpTwice = setupCommand + " " + twice + "|"
)

func TestSessions(t *testing.T) {
	for name, session := range map[string]struct{ input, want string }{
		"no banner, no boardsize":  {"genmove b", "= D3"},
		"quarry":                   {"list_games|set_game Othello|boardsize 8|clear_board|komi 0|play B F5|genmove W", "= Othello|=|=|=|=|=|= F4"},
		"ids and comments":         {"# hello|7 name # why|8 dance|\t9\tprotocol_version", "=7 Parlor|?8 unknown command|=9 2"},
		"known commands":           {"known_command undo|known_command dance", "= true|= false"},
		"refusals":                 {"boardsize 19|set_game Go|play b a1|play w f4|play x f5|play b|undo|final_score", "? unacceptable size|? unsupported game|? illegal move|? illegal move|? syntax error|? syntax error|? cannot undo|? cannot score"},
		"a pass that is not due":   {"play b pass", "? illegal move"},
		"undo":                     {"play b f5|undo|reg_genmove b|genmove b|undo|gogui-rules_side_to_move", "=|=|= D3|= D3|=|= black"},
		"a colour moves twice":     {setUpTwice + "play b c1|genmove b|final_score", "=|=|= C3|= B+64"},
		"a pass is told":           {setUpTwice + "play b c1|gogui-rules_legal_moves|play w pass|play b c3", "=|=|= pass|=|="},
		"a pass is asked for":      {setUpTwice + "play b c1|genmove w|genmove b", "=|=|= pass|= C3"},
		"passes after the end":     {setUpTwice + "play b c1|play b c3|play w pass|play b pass|genmove w|gogui-rules_legal_moves", "=|=|=|=|=|= pass|="},
		"gogui":                    {"gogui-rules_game_id|gogui-rules_board_size|gogui-rules_legal_moves|gogui-rules_final_result", "= Othello|= 8|= D3 C4 F5 E6|= unknown"},
		"gogui's board is flipped": {setUpTwice + "gogui-rules_board", "=|= " + strings.Repeat("........\n", 5) + "XO......\n........\nXO......"},
		"nothing after quit":       {"quit|name", "="},
	} {
		t.Run(name, func(t *testing.T) {
			if got := talk(t, new(protocoltest.Engine), session.input); got != session.want {
				t.Errorf("got  %q\nwant %q", got, session.want)
			}
		})
	}
}

func TestClocks(t *testing.T) {
	for commands, want := range map[string]engine.Limits{
		"name":                                  {Time: time.Second},
		"time_settings 0 1 0":                   {Time: time.Second},
		"time_settings 300 0 0":                 {Left: 5 * time.Minute},
		"time_settings 0 10 5":                  {Time: 2 * time.Second},
		"time_settings 0 3 1|genmove b|undo":    {Time: 3 * time.Second},
		"time_settings 300 0 0|time_left b 7 0": {Left: 7 * time.Second},
		"time_settings 60 0 0|time_left w 7 0":  {Left: time.Minute},
		"time_settings 60 0 0|time_left b 0 0":  {Left: atOnce},
		"time_settings 60 8 2|time_left b 0 0":  {Time: 4 * time.Second},
		"time_settings 3 3 1|time_left b 3 1":   {Time: 3 * time.Second},
		"time_left b 9 3":                       {Time: 3 * time.Second},
		"parlor-limits 50 900 4":                {Time: 50 * time.Millisecond, Nodes: 900, Depth: 4},
	} {
		stub := new(protocoltest.Engine)
		if talk(t, stub, commands+"|genmove b"); stub.Limits != want {
			t.Errorf("%s gives %+v, want %+v", commands, stub.Limits, want)
		}
	}
}

func TestDriverFollowsAGameAndAnUndo(t *testing.T) {
	rules, clocked := spectest.Load(t, "othello"), engine.Limits{Left: 9500 * time.Millisecond}
	driver := protocoltest.Greet(t, Protocol, rules, engine.Limits{}, "Bot 1", `
		> list_commands
		< Welcome!
		< = time_settings
		> name
		< time_left
		< boardsize
		< = Bot 1
		> boardsize 8
		< =
		> clear_board
		< =
		> time_settings 10 0 0
		< =
		> time_left black 9 0
		< =
		> genmove black
		< = F5
		> play white D6
		< =
		> time_left black 9 0
		< =
		> genmove black
		< =c3
		> clear_board
		< =
		> time_settings 1 1 1
		< =
		> play black F5
		< =
		> time_left white 1 1
		< =
		> genmove white
		< = Resign`)
	protocoltest.Expect(t, driver, protocoltest.Turn(t, rules, "", ""), clocked, "f5")
	protocoltest.Expect(t, driver, protocoltest.Turn(t, rules, "", "f5 d6"), clocked, "c3")
	if _, err := driver.Move(protocoltest.Turn(t, rules, "", "f5"), engine.Limits{Time: time.Millisecond}); !errors.Is(err, player.ErrResign) {
		t.Errorf("got %v", err)
	}
}

func TestDriverNamesTheTimeForAMoveUntilTheClockIsShort(t *testing.T) {
	rules := spectest.Load(t, "othello")
	driver := protocoltest.Greet(t, Protocol, rules, engine.Limits{}, "Edax", `
		> list_commands
		< = time_settings
		> name
		< time_left
		< = Edax
		> clear_board
		< =
		> time_settings 3 3 1
		< =
		> time_left black 3 1
		< =
		> genmove black
		< = F5
		> play white D6
		< =
		> time_settings 4 0 0
		< =
		> time_left black 4 0
		< =
		> genmove black
		< = C3`)
	protocoltest.Expect(t, driver, protocoltest.Turn(t, rules, "", ""), engine.Limits{Time: 3 * time.Second, Left: 7 * time.Second}, "f5")
	protocoltest.Expect(t, driver, protocoltest.Turn(t, rules, "", "f5 d6"), engine.Limits{Time: 3 * time.Second, Left: 4 * time.Second}, "c3")
}

func TestDriverSetsUpAndLetsAPassBeRefused(t *testing.T) {
	rules := spectest.Load(t, "othello")
	driver := protocoltest.Greet(t, Protocol, rules, engine.Limits{}, "", `
		> list_commands
		< = grhino-setup_board
		> name
		< ? unknown command
		> clear_board
		< =
		> grhino-setup_board `+twice+`
		< =
		> genmove black
		< = C1
		> play white pass
		< ? syntax error
		> genmove black
		< = C3`)
	protocoltest.Expect(t, driver, protocoltest.Turn(t, rules, twice, ""), engine.Limits{}, "c1")
	protocoltest.Expect(t, driver, protocoltest.Turn(t, rules, twice, "c1 pass"), engine.Limits{}, "c3")
}

func TestDriverCannotSetUpEveryProgram(t *testing.T) {
	rules := spectest.Load(t, "reversi")
	driver := protocoltest.Greet(t, Protocol, rules, engine.Limits{}, "", "> list_commands\n< = play\n> name\n< =\n> clear_board\n< =")
	if _, err := driver.Move(protocoltest.Turn(t, rules, "", ""), engine.Limits{}); !errors.Is(err, protocol.ErrNoSetup) {
		t.Errorf("got %v", err)
	}
}

func FuzzServe(f *testing.F) {
	noTrailingSpace := regexp.MustCompile(`^(.*\S)?$`)
	protocoltest.FuzzServe(f, Protocol, "othello", noTrailingSpace.MatchString,
		"1 list_commands\ntime_settings 1 1e9 1\ntime_left w NaN 0\nplay b f5\ngenmove w\nundo\nshowboard\nquit\n",
		setupCommand+" "+twice+"\nplay b c1\ngenmove w\ngenmove b\nfinal_score\nparlor-limits 1 2 3\n")
}

func FuzzDrive(f *testing.F) {
	protocoltest.FuzzDrive(f, Protocol, "othello", "= boardsize\n= Bot\n=\n=\n= F5\n=\n= resign\n", "?\n?\n=\n=1 x y\n? no\n")
}

package checkup

import (
	"context"
	"math/rand/v2"
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/base/notation"
	"github.com/parlor-games/parlor/internal/core/engine"
	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/formats/protocol"
	"github.com/parlor-games/parlor/internal/formats/protocol/gtp"
	"github.com/parlor-games/parlor/internal/formats/protocol/outside"
	"github.com/parlor-games/parlor/internal/games/spectest"
	"github.com/parlor-games/parlor/player"
)

func examine(t *testing.T, spec string, bot player.Player) (results []Result) {
	t.Helper()
	exam := Checkup{Rules: spectest.Load(t, spec), Player: bot, Time: time.Second, Random: rand.New(rand.NewPCG(1, 1))}
	if err := exam.Run(t.Context(), func(result Result) { results = append(results, result) }); err != nil {
		t.Fatal(err)
	}
	return results
}

func wantFailure(t *testing.T, results []Result, test string, kind outside.Kind, advice string) {
	t.Helper()
	index := slices.IndexFunc(results, func(result Result) bool { return result.Status == Failed })
	if index < 0 {
		t.Fatal("no test failed")
	}
	if first := results[index]; first.Test != test || first.Fault.Kind != kind || !strings.Contains(words.English().Tell(first.Advice), advice) {
		t.Errorf("%s failed with %s: %s", first.Test, first.Fault.Kind, words.English().Tell(first.Advice))
	}
}

func TestABotThatIgnoresForbiddenPoints(t *testing.T) {
	// It knows the rule only where a1 is not at stake.
	bot := player.Func(func(ctx context.Context, turn player.Turn) (game.Move, error) {
		if turn.Position.Cells()[0] == game.Empty {
			return "a1", nil
		}
		return player.Dumb().Move(ctx, turn)
	})
	wantFailure(t, examine(t, "renju", bot), "forbidden-points", outside.Illegal, "Under Renju")
}

func TestABotThatLosesCountAtAPass(t *testing.T) {
	bot := player.Func(func(ctx context.Context, turn player.Turn) (game.Move, error) {
		if count := len(turn.Moves); count > 0 && turn.Moves[count-1] == game.Pass {
			return game.Pass, nil
		}
		return player.Dumb().Move(ctx, turn)
	})
	wantFailure(t, examine(t, "othello", bot), "passes", outside.Illegal, "After a pass")
}

func TestABasicFailureIsToldOnce(t *testing.T) {
	results := examine(t, "cube", player.Func(func(context.Context, player.Turn) (game.Move, error) { return "", player.ErrResign }))
	wantFailure(t, results, "legal-moves", outside.Refused, "plays this game")
	if slices.ContainsFunc(results[1:], func(result Result) bool { return result.Status != Skipped }) {
		t.Errorf("later tests ran: %+v", results)
	}
}

func TestEachTemptationHasItsForbiddenPoint(t *testing.T) {
	turns := temptations(spectest.Load(t, "renju"))
	for index, move := range []game.Move{"f5", "a1", "e5"} {
		if slices.Contains(turns[index].Position.Legal(), move) {
			t.Errorf("%s is legal after %s", move, notation.List(turns[index].Moves))
		}
	}
}

// need finds a program that this machine may lack, and CI may not.
func need(t *testing.T, names ...string) string {
	t.Helper()
	for _, name := range names {
		if path, err := exec.LookPath(name); err == nil {
			return path
		}
	}
	if os.Getenv("CI") == "true" {
		t.Fatalf("%s is not installed", names[0])
	}
	t.Skipf("%s is not installed", names[0])
	return ""
}

func wantAllPassed(t *testing.T, spoken protocol.Protocol, command []string, specs ...string) {
	t.Helper()
	for _, spec := range specs {
		config := outside.Config{Command: command, Protocol: spoken, Limits: engine.Limits{Time: time.Second}, Margin: time.Minute, Timeout: time.Minute}
		program, err := outside.New(config, spectest.Load(t, spec))
		if err != nil {
			t.Fatal(err)
		}
		results := examine(t, spec, program)
		if len(results) < 6 {
			t.Errorf("%s has only %d tests", spec, len(results))
		}
		for _, result := range results {
			if result.Status != Passed {
				t.Errorf("%s, %s: %s %+v", spec, result.Test, words.English().Tell(result.Detail), result.Fault)
			}
		}
	}
}

func TestRhino(t *testing.T) {
	wantAllPassed(t, gtp.Protocol, []string{need(t, "gtp-rhino", "/usr/games/gtp-rhino"), "--level=1"}, "othello", "reversi")
}

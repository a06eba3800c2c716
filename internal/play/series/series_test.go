package series

import (
	"context"
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/game/catalog"
	"github.com/parlor-games/parlor/internal/base/notation"
	"github.com/parlor-games/parlor/internal/core/clock"
	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/formats/record"
	"github.com/parlor-games/parlor/internal/play/referee"
	"github.com/parlor-games/parlor/player"
)

const (
	winInFive  = "a1 a2 b1 b2 c1"
	winInSeven = "a1 a2 b1 b2 c3 b3 c1"
	secondWins = "a1 a2 b1 b2 c3 c2"
	drawn      = "b2 a1 c1 a3 a2 c2 b1 b3 c3"
)

var (
	anaAndBo   = [2]record.Player{{Name: "Ana"}, {Name: "Bo"}}
	twoMinutes = clock.Control{Total: 2 * time.Minute}
)

func load(t *testing.T, spec string) game.Rules {
	t.Helper()
	rules, err := catalog.Load(spec)
	if err != nil {
		t.Fatal(err)
	}
	return rules
}

// played referees one game for each script. Besides moves, a script may say
// "resign", or "stall" to let the fake clock run out.
func played(t *testing.T, spec string, games int, scripts ...string) Series {
	t.Helper()
	contest, err := New(load(t, spec), anaAndBo, games, twoMinutes)
	if err != nil {
		t.Fatal(err)
	}
	var fake clock.Fake
	random := rand.New(rand.NewPCG(1, 1))
	for index, script := range scripts {
		rec, err := contest.Next(random, fake.Now())
		if err != nil {
			t.Fatal(err)
		}
		ref, err := referee.New(rec, referee.Options{Time: &fake})
		if err != nil {
			t.Fatal(err)
		}
		steps := notation.SplitList(script)
		both := player.Func(func(context.Context, player.Turn) (game.Move, error) {
			step := steps[0]
			steps = steps[1:]
			switch step {
			case "resign":
				return "", player.ErrResign
			case "stall":
				fake.Advance(twoMinutes.Total)
			}
			return game.Move(step), nil
		})
		if err := ref.Run(t.Context(), []player.Player{both, both}); err != nil {
			t.Fatal(err)
		}
		contest = contest.With(index, ref.State().Record)
	}
	return contest
}

func TestScore(t *testing.T) {
	for name, test := range map[string]struct {
		game    string
		scripts []string
		want    Score
		says    string
	}{
		"most wins":                {"tictactoe", []string{winInSeven, secondWins}, Score{[2]int{2, 0}, 0, [2]int{-1, 0}, 1}, "Ana wins the series."},
		"a tie broken by moves":    {"tictactoe", []string{winInSeven, winInFive}, Score{[2]int{1, 1}, 0, [2]int{-2, 0}, 2}, "Bo wins the series on the tie-break."},
		"a full tie":               {"tictactoe", []string{drawn, drawn}, Score{[2]int{}, 2, [2]int{-1, -1}, 0}, "The series is a tie."},
		"the first player resigns": {"tictactoe", []string{"resign", secondWins}, Score{[2]int{1, 1}, 0, [2]int{-2, 1}, 2}, "-2 for Ana, +1 for Bo"},
		"the first player's flag":  {"tictactoe", []string{secondWins, "a1 a2 stall"}, Score{[2]int{1, 1}, 0, [2]int{1, -2}, 1}, "1 win for Ana, 1 win for Bo, 0 draws"},
		"the second player's flag": {"tictactoe", []string{"a1 stall", winInFive}, Score{[2]int{1, 1}, 0, [2]int{1, -3}, 1}, "by moves"},
		"Reversi counts discs":     {"othello", []string{"e6f4e3f6g5d6e7f5c5", "f5 resign"}, Score{[2]int{1, 1}, 0, [2]int{-51, 51}, 2}, "by discs"},
		"no winner before the end": {"tictactoe", []string{winInFive}, Score{[2]int{1, 0}, 0, [2]int{-3, 2}, 0}, "After 1 of 2 games"},
	} {
		t.Run(name, func(t *testing.T) {
			contest := played(t, test.game, 2, test.scripts...)
			if got := contest.Score(); got != test.want {
				t.Errorf("score %+v, want %+v", got, test.want)
			}
			if said := words.English().TellAll(contest.Standing()...); !strings.Contains(said, test.says) {
				t.Errorf("%q does not say %q", said, test.says)
			}
		})
	}
}

func TestSeatsAlternateAndPairsShareALayout(t *testing.T) {
	contest := played(t, "cube", 4, "resign", "resign", "resign", "resign")
	games := contest.Records
	if games[0].Start != games[1].Start || games[2].Start != games[3].Start || games[0].Start == games[2].Start {
		t.Errorf("each pair should have a layout of its own: %+v", games)
	}
	for index, opener := range []string{"Ana", "Bo", "Ana", "Bo"} {
		if games[index].Players[0].Name != opener {
			t.Errorf("%s opened game %d", games[index].Players[0].Name, index+1)
		}
	}
	if got := played(t, "cube", 2, "resign").Score().Tiebreak; got != [2]int{-9, 9} {
		t.Errorf("giving up should count as all 18 free cells, not %v", got)
	}
	if _, err := contest.Next(nil, time.Time{}); err == nil {
		t.Error("a finished series has no next game")
	}
}

func TestUnfairTermsAreRefused(t *testing.T) {
	for _, test := range []struct {
		game    string
		games   int
		control clock.Control
		says    string
	}{
		{"cube", 3, twoMinutes, "even number"},
		{"cube", 0, twoMinutes, "even number"},
		{"cube", 2, clock.Control{}, "needs a clock"},
		{"cube:players=3", 2, twoMinutes, "two seats"},
	} {
		if _, err := New(load(t, test.game), anaAndBo, test.games, test.control); !words.IsBadInput(err) || !strings.Contains(err.Error(), test.says) {
			t.Errorf("%+v gave %v", test, err)
		}
	}
}

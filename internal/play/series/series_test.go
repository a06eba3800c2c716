package series

import (
	"strings"
	"testing"
	"time"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/game/catalog"
	"github.com/parlor-games/parlor/internal/base/notation"
	"github.com/parlor-games/parlor/internal/core/opening"
	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/formats/record"
	"github.com/parlor-games/parlor/internal/play/referee"
)

const (
	winInFive  = "a1 a2 b1 b2 c1"
	winInSeven = "a1 a2 b1 b2 c3 b3 c1"
	secondWins = "a1 a2 b1 b2 c3 c2"
	drawn      = "b2 a1 c1 a3 a2 c2 b1 b3 c3"
)

// played has one game for each script. Besides moves, a script may end in "resign", or in "stall" for a loss on time.
func played(t *testing.T, spec string, games int, scripts ...string) Series {
	t.Helper()
	rules, err := catalog.Load(spec)
	if err != nil {
		t.Fatal(err)
	}
	contest := Series{Game: spec, Games: games, Names: [2]string{"Ana", "Bo"}}
	for _, script := range scripts {
		state, err := referee.New(record.New(rules.Start(nil), make([]record.Player, 2)))
		for _, step := range notation.SplitList(script) {
			if reason, ends := map[string]record.Reason{"resign": record.ByResignation, "stall": record.ByTime}[step]; ends {
				state = state.Conceded(state.Actor(), reason, time.Time{})
			} else if err == nil {
				state, err = state.Decide(opening.Decision{Stones: []game.Move{game.Move(step)}}, time.Time{})
			}
		}
		if err != nil {
			t.Fatal(err)
		}
		contest.Records = append(contest.Records, state.Record)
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

func TestGivingUpCountsAsAFullCube(t *testing.T) {
	if got := played(t, "cube", 2, "resign").Score().Tiebreak; got != [2]int{-9, 9} {
		t.Errorf("giving up should count as all 18 free cells, not %v", got)
	}
}

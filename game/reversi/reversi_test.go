package reversi_test

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/game/gametest"
	"github.com/parlor-games/parlor/game/reversi"
	"github.com/parlor-games/parlor/internal/base/notation"
)

const (
	xMustPass    = "OOOXXXXOOOOOOOOOOOOOOXOXOOOOXOXXOOOOXX-XOOOOOXX-OOXXXOXXOOOOOOOO X"
	shortestGame = "e6f4e3f6g5d6e7f5c5"
)

// setUp plays moves from a position, or from the start of the game of that name.
func setUp(t testing.TB, from, moves string) game.Position {
	t.Helper()
	var position game.Position
	if rules, err := reversi.Load(from); err == nil {
		position = rules.Start(nil)
	} else if position, err = setUp(t, "othello", "").Rules().ParsePosition(from); err != nil {
		t.Fatal(err)
	}
	position, _, err := notation.PlayList(position, moves)
	if err != nil {
		t.Fatal(err)
	}
	return position
}

// diagram reads a board before and after a move, drawn side by side. The move is marked "*".
func diagram(drawing string) (before string, move game.Move, after string) {
	for index, row := range strings.Fields(drawing) {
		if index%2 == 1 {
			after += row
			continue
		}
		if column := strings.Index(row, "*"); column >= 0 {
			move = notation.GridMove(column, index/2)
		}
		before += strings.ReplaceAll(row, "*", ".")
	}
	fill := strings.Repeat(".", 64-len(before))
	return before + fill + " X", move, after + fill + " O"
}

func TestConformance(t *testing.T) {
	for _, name := range []string{"reversi", "othello"} {
		if err := gametest.Check(setUp(t, name, "").Rules()); err != nil {
			t.Errorf("%s: %v", name, err)
		}
	}
}

func TestFlips(t *testing.T) {
	for rule, drawing := range map[string]string{
		"runs flip in all eight directions": `
			X.X.X...  X.X.X...
			.OOO....  .XXX....
			XO*OOOOX  XXXXXXXX
			.OOO....  .XXX....
			X.X.X...  X.X.X...`,
		"a gap breaks a run": `
			*OO.X...  XOO.X...
			O.......  X.......
			X.......  X.......`,
		"a run ends at the nearest own disc": `
			*OXOX...  XXXOX...`,
		"a run does not wrap around the edge": `
			....XO*O  ....XXXO
			X......O  X......O
			........  ........
			X.......  X.......`,
		"flipped discs flip nothing further": `
			*OX.....  XXX.....
			.O......  .O......
			.X......  .X......`,
	} {
		t.Run(rule, func(t *testing.T) {
			before, move, after := diagram(drawing)
			if got, want := setUp(t, before, string(move)), setUp(t, after, ""); got != want {
				t.Errorf("got  %v\nwant %v", got, want)
			}
		})
	}
}

func TestRefusals(t *testing.T) {
	for _, test := range []struct {
		from, moves string
		move        game.Move
		want        game.Fault
	}{
		{"othello", "d3", "d4", game.Taken},
		{"othello", "", "a1", "flips-nothing"},
		{"othello", "", "i1", game.OffBoard},
		{"othello", "", "5f", game.UnreadableMove},
		{"othello", "", game.Pass, game.CannotPass},
		{xMustPass, "", "g5", game.MustPass},
		{"othello", shortestGame, "a1", game.GameOver},
		{"othello", shortestGame, game.Pass, game.GameOver},
	} {
		var refusal *game.MoveError
		if _, err := setUp(t, test.from, test.moves).Play(test.move); !errors.As(err, &refusal) || refusal.Fault != test.want {
			t.Errorf("%s after %q: got %v, want %s", test.move, test.moves, err, test.want)
		}
	}
}

func TestOutcomes(t *testing.T) {
	for _, test := range []struct {
		rule, from, moves string
		over              bool
		winner, turn      game.Seat
		x, o, legal       int
	}{
		{"a side without a move passes", xMustPass, "", false, game.NoSeat, 1, 19, 43, 1},
		{"a wipe-out ends the game", "othello", shortestGame, true, 1, 2, 13, 0, 0},
		{"discs are counted during play", "othello", "1. F5 f4 2. F3 g4 3. H3 f6 4. G5 g6 5. E6 h6 6. H5 e7 7. E3 d2", false, game.NoSeat, 1, 6, 12, 6},
		{"equal counts draw", "X" + strings.Repeat("-", 62) + "O X", "", true, game.NoSeat, 1, 1, 1, 0},
		{"a list may leave out its passes", "othello", "f5f6f7g7h7h8e6h6g6g5h5h4g8f8d3g4h3h2g3f4d7e7d8e8d6c8b8c4b5b4b3a6b6c6b7a8a4d2b2b1c2e2f1f2f3g2h1e1e3c1d1a1c3a5c7", true, 2, 1, 0, 59, 0},
	} {
		position := setUp(t, test.from, test.moves)
		outcome := position.Outcome()
		if outcome.Over != test.over || outcome.Winner != test.winner || !slices.Equal(outcome.Counts, []int{test.x, test.o}) ||
			position.Turn() != test.turn || len(position.Legal()) != test.legal {
			t.Errorf("%s: got %+v with %v for seat %d", test.rule, outcome, position.Legal(), position.Turn())
		}
	}
}

func TestAWrittenPassHandsOverTheTurn(t *testing.T) {
	position := setUp(t, "othello", "F5D6C5F4D3E3F2C6G5B5A5B4B3C4C3A6A7A3F3E6C7B6D7D8B8E7F7E8C8A8A4F8A2B7 PA")
	if position.Turn() != 2 || len(position.Legal()) != 13 {
		t.Errorf("seat %d has %v, want 13 moves for O", position.Turn(), position.Legal())
	}
}

func TestLoadRefusesOtherNamesAndOptions(t *testing.T) {
	for spec, want := range map[string]game.Fault{"go": game.UnknownName, "Othello:size=6": game.UnknownOption, "reversi:6": game.MalformedSpec} {
		var refusal *game.SpecError
		if _, err := reversi.Load(spec); !errors.As(err, &refusal) || refusal.Fault != want {
			t.Errorf("%s: got %v, want %s", spec, err, want)
		}
	}
}

func TestPerft(t *testing.T) {
	for _, test := range []struct {
		name          string
		depth, leaves int
	}{{"reversi", 2, 14}, {"reversi", 3, 68}, {"reversi", 6, 9696}, {"othello", 5, 1396}} {
		if got := leaves(t, setUp(t, test.name, ""), test.depth); got != test.leaves {
			t.Errorf("%s has %d leaves at depth %d, want %d", test.name, got, test.depth, test.leaves)
		}
	}
}

func leaves(t *testing.T, position game.Position, depth int) (count int) {
	if depth == 0 {
		return 1
	}
	for _, move := range position.Legal() {
		next, err := position.Play(move)
		if err != nil {
			t.Fatal(err)
		}
		count += leaves(t, next, depth-1)
	}
	return count
}

func BenchmarkPlay(b *testing.B) {
	start := setUp(b, "othello", "")
	_, moves, _ := notation.PlayList(start, "F5D6C5F4D3E3F2C6G5B5A5B4B3C4C3A6A7A3F3E6C7B6D7D8B8E7F7E8C8A8A4F8A2B7")
	for b.Loop() {
		position := start
		for _, move := range moves {
			position, _ = position.Play(move)
		}
	}
	b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(b.N*len(moves)), "ns/move")
}

func TestHandicapGivesCornersToTheFirstPlayer(t *testing.T) {
	for spec, want := range map[string]string{
		"othello:handicap=0":  "othello --------/--------/--------/---OX---/---XO---/--------/--------/-------- X",
		"othello:handicap=1":  "othello:handicap=1 X-------/--------/--------/---OX---/---XO---/--------/--------/-------- X",
		"Othello:handicap=02": "othello:handicap=2 X-------/--------/--------/---OX---/---XO---/--------/--------/-------X X",
		"othello:handicap=3":  "othello:handicap=3 X------X/--------/--------/---OX---/---XO---/--------/--------/-------X X",
		"othello:handicap=4":  "othello:handicap=4 X------X/--------/--------/---OX---/---XO---/--------/--------/X------X X",
	} {
		if rules, err := reversi.Load(spec); err != nil || rules.Spec()+" "+rules.Start(nil).String() != want {
			t.Errorf("%s: got %v, %v", spec, rules, err)
		}
	}
	for _, spec := range []string{"othello:handicap=5", "othello:handicap=-1", "reversi:handicap=1"} {
		if rules, err := reversi.Load(spec); err == nil || rules != nil {
			t.Errorf("%s is taken", spec)
		}
	}
}

// Package gametest checks that a game keeps the contract of package game.
// Every game of Parlor passes it, and a new game should.
package gametest

import (
	"errors"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/parlor-games/parlor/game"
)

const (
	// plyBudget bounds the plies that are checked, so that large boards get fewer games.
	plyBudget = 400
	// triedMoves bounds the moves that are tried in each position.
	triedMoves = 12
)

// Run plays seeded random games, and checks every position on the way.
func Run(t *testing.T, rules game.Rules) {
	t.Helper()
	t.Run("description", func(t *testing.T) { checkDescription(t, rules) })
	t.Run("bad text", func(t *testing.T) { checkBadText(t, rules) })
	t.Run("play", func(t *testing.T) {
		for seed, plies := uint64(0), 0; plies < plyBudget; seed++ {
			plies += 1 + checkGame(t, rules, rand.New(rand.NewPCG(seed, 0)))
		}
	})
}

func start(rules game.Rules) game.Position { return rules.Start(rand.New(rand.NewPCG(1, 2))) }

func checkDescription(t *testing.T, rules game.Rules) {
	if spec := rules.Spec(); spec == "" || spec != strings.ToLower(spec) {
		t.Errorf("the spec %q should be lower case", spec)
	}
	if board := rules.Board(); board.Size() < 1 || rules.Seats() < 2 || len(board.Letters) < rules.Seats() {
		t.Errorf("%d seats cannot play on %+v", rules.Seats(), board)
	}
	if first, second := start(rules), start(rules); first.String() != second.String() {
		t.Errorf("one seed gave two starts, %s and %s", first, second)
	}
}

func checkBadText(t *testing.T, rules game.Rules) {
	position := start(rules)
	for _, text := range []string{"", " ", "?", "nonsense", "\x00", "é", "-1 -1", "99999999999999999999"} {
		if _, err := rules.ParseMove(text); !is[*game.MoveError](err) {
			t.Errorf("ParseMove(%q) gave %v, want a MoveError", text, err)
		}
		if _, err := position.Play(game.Move(text)); !is[*game.MoveError](err) {
			t.Errorf("Play(%q) gave %v, want a MoveError", text, err)
		}
		for _, text := range []string{text, "?" + position.String(), position.String() + "?"} {
			if _, err := rules.ParsePosition(text); !is[*game.PositionError](err) {
				t.Errorf("ParsePosition(%q) gave %v, want a PositionError", text, err)
			}
		}
	}
}

func is[Type error](err error) bool {
	_, found := errors.AsType[Type](err)
	return found
}

// checkGame plays one game to its end, and returns its length.
func checkGame(t *testing.T, rules game.Rules, chance *rand.Rand) int {
	position := rules.Start(chance)
	seen := []game.Move{game.Pass}
	for ply := 0; ; ply++ {
		checkPosition(t, rules, position)
		checkMoves(t, position, append(sample(seen, chance), sample(position.Legal(), chance)...))
		legal := position.Legal()
		if len(legal) == 0 {
			return ply
		}
		if ply > 100*rules.Board().Size() {
			t.Fatalf("%s: the game does not end", position)
		}
		move := legal[chance.IntN(len(legal))]
		next, err := position.Play(move)
		if err != nil {
			t.Fatalf("%s: the legal move %s is refused: %v", position, move, err)
		}
		position, seen = next, append(seen, move, legal[0])
	}
}

func sample(moves []game.Move, chance *rand.Rand) []game.Move {
	moves = slices.Clone(moves)
	chance.Shuffle(len(moves), func(a, b int) { moves[a], moves[b] = moves[b], moves[a] })
	return moves[:min(len(moves), triedMoves)]
}

func checkPosition(t *testing.T, rules game.Rules, position game.Position) {
	board, cells, legal, outcome := rules.Board(), position.Cells(), position.Legal(), position.Outcome()
	require := func(holds bool, what string) {
		if !holds {
			t.Fatalf("%s: %s", position, what)
		}
	}
	require(position.Rules().Spec() == rules.Spec(), "it should name the rules that made it")
	require(position.Turn() >= 1 && int(position.Turn()) <= rules.Seats(), "the turn should be a seat")
	require(len(cells) == board.Size() && int(slices.Max(cells)) <= len(board.Letters), "the cells should fit the board")
	require(outcome.Over == (len(legal) == 0), "it should have no moves exactly when it is over")
	require(outcome.Winner >= 0 && int(outcome.Winner) <= rules.Seats(), "the winner should be a seat")
	require(outcome.Over || outcome.Winner == game.NoSeat, "it should have no winner before it is over")
	require(len(outcome.Counts) == 0 || len(outcome.Counts) == rules.Seats(), "it should have a count for each seat or none")
	require(len(legal) == 1 || !slices.Contains(legal, game.Pass), "a pass should be the only move or none")
	require(len(slices.Compact(slices.Sorted(slices.Values(legal)))) == len(legal), "no move should be listed twice")
	for _, cell := range outcome.Line {
		require(cells[cell] == game.Piece(outcome.Winner), "the line should be the winner's")
	}

	text := position.String()
	read, err := rules.ParsePosition(text)
	require(err == nil && read.String() == text, "its text should read back")
	require(slices.Equal(read.Cells(), cells) && read.Turn() == position.Turn(), "its text should give the same board")
	require(slices.Equal(read.Legal(), legal) && read.Outcome().Winner == outcome.Winner, "its text should give the same moves and winner")

	clear(cells)
	clear(legal)
	require(slices.Equal(position.Cells(), read.Cells()) && slices.Equal(position.Legal(), read.Legal()), "its slices should be copies")
}

// checkMoves checks that Play accepts just the legal ones among the moves.
func checkMoves(t *testing.T, position game.Position, moves []game.Move) {
	text, legal := position.String(), position.Legal()
	for _, move := range moves {
		_, err := position.Play(move)
		if !slices.Contains(legal, move) {
			if !is[*game.MoveError](err) {
				t.Fatalf("%s: the illegal move %s gave %v, want a MoveError", text, move, err)
			}
			continue
		}
		if err != nil {
			t.Fatalf("%s: the legal move %s is refused: %v", text, move, err)
		}
		if read, err := position.Rules().ParseMove(string(move)); read != move {
			t.Fatalf("%s reads as %q: %v", move, read, err)
		}
	}
	if position.String() != text {
		t.Fatalf("playing changed %s to %s", text, position)
	}
}

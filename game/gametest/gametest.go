// Package gametest checks that a game keeps the contract of package game.
// Every game of Parlor passes it, and a new game should.
package gametest

import (
	"cmp"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/parlor-games/parlor/game"
)

const (
	// plyBudget bounds the plies that are checked, so that large boards get fewer games.
	plyBudget = 400
	// triedMoves bounds the moves that are tried in each position.
	triedMoves = 12
)

// Check plays seeded random games, checks every position on the way, and
// returns the first breach of the contract that it finds. In a test:
//
//	if err := gametest.Check(rules); err != nil {
//		t.Fatal(err)
//	}
func Check(rules game.Rules) error {
	err := cmp.Or(checkDescription(rules), checkBadText(rules))
	for seed, plies := uint64(0), 0; err == nil && plies < plyBudget; seed++ {
		var length int
		length, err = checkGame(rules, rand.New(rand.NewPCG(seed, 0)))
		plies += 1 + length
	}
	return err
}

func start(rules game.Rules) game.Position { return rules.Start(rand.New(rand.NewPCG(1, 2))) }

func checkDescription(rules game.Rules) error {
	if spec := rules.Spec(); spec == "" || spec != strings.ToLower(spec) {
		return fmt.Errorf("the spec %q should be lower case", spec)
	}
	if board := rules.Board(); board.Size() < 1 || rules.Seats() < 2 || len(board.Letters) < rules.Seats() {
		return fmt.Errorf("%d seats cannot play on %+v", rules.Seats(), board)
	}
	if first, second := start(rules), start(rules); first.String() != second.String() {
		return fmt.Errorf("one seed gave two starts, %s and %s", first, second)
	}
	return checkPosition(rules, rules.Start(nil))
}

func checkBadText(rules game.Rules) error {
	position := start(rules)
	for _, text := range []string{"", " ", "?", "nonsense", "\x00", "é", "-1 -1", "99999999999999999999"} {
		if _, err := rules.ParseMove(text); !is[*game.MoveError](err) {
			return fmt.Errorf("ParseMove(%q) should give a MoveError", text)
		}
		if _, err := position.Play(game.Move(text)); !is[*game.MoveError](err) {
			return fmt.Errorf("Play(%q) should give a MoveError", text)
		}
		for _, text := range []string{text, "?" + position.String(), position.String() + "?"} {
			if _, err := rules.ParsePosition(text); !is[*game.PositionError](err) {
				return fmt.Errorf("ParsePosition(%q) should give a PositionError", text)
			}
		}
	}
	return nil
}

func is[Type error](err error) bool {
	_, found := errors.AsType[Type](err)
	return found
}

// checkGame plays one game to its end, and returns its length.
func checkGame(rules game.Rules, random *rand.Rand) (int, error) {
	position := rules.Start(random)
	seen := []game.Move{game.Pass}
	for ply := 0; ply <= 100*rules.Board().Size(); ply++ {
		if err := checkPosition(rules, position); err != nil {
			return ply, err
		}
		legal := position.Legal()
		if err := checkMoves(position, append(sample(seen, random), sample(legal, random)...)); err != nil || len(legal) == 0 {
			return ply, err
		}
		move := legal[random.IntN(len(legal))]
		next, err := position.Play(move)
		if err != nil {
			return ply, refused(position, move, err)
		}
		position, seen = next, append(seen, move, legal[0])
	}
	return 0, fmt.Errorf("%s: the game does not end", position)
}

func refused(position game.Position, move game.Move, err error) error {
	return fmt.Errorf("%s: the legal move %s is refused: %w", position, move, err)
}

func sample(moves []game.Move, random *rand.Rand) []game.Move {
	moves = slices.Clone(moves)
	random.Shuffle(len(moves), func(a, b int) { moves[a], moves[b] = moves[b], moves[a] })
	return moves[:min(len(moves), triedMoves)]
}

func checkPosition(rules game.Rules, position game.Position) (breach error) {
	text, board, cells, legal, outcome := position.String(), rules.Board(), position.Cells(), position.Legal(), position.Outcome()
	require := func(holds bool, what string) {
		if !holds && breach == nil {
			breach = fmt.Errorf("%s: %s", text, what)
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
		require(cell >= 0 && cell < len(cells) && cells[cell] == game.Piece(outcome.Winner), "the line should be the winner's")
	}

	read, err := rules.ParsePosition(text)
	require(err == nil && read.String() == text, "its text should read back")
	if breach != nil {
		return breach
	}
	require(slices.Equal(read.Cells(), cells) && read.Turn() == position.Turn(), "its text should give the same board")
	require(slices.Equal(read.Legal(), legal) && read.Outcome().Winner == outcome.Winner, "its text should give the same moves and winner")

	clear(cells)
	clear(legal)
	require(slices.Equal(position.Cells(), read.Cells()) && slices.Equal(position.Legal(), read.Legal()), "its slices should be copies")
	return breach
}

// checkMoves checks that Play accepts just the legal ones among the moves.
func checkMoves(position game.Position, moves []game.Move) error {
	text, legal := position.String(), position.Legal()
	for _, move := range moves {
		_, err := position.Play(move)
		switch isLegal := slices.Contains(legal, move); {
		case position.String() != text:
			return fmt.Errorf("%s: playing %s changed it to %s", text, move, position)
		case !isLegal && !is[*game.MoveError](err):
			return fmt.Errorf("%s: the illegal move %s should give a MoveError", text, move)
		case isLegal && err != nil:
			return refused(position, move, err)
		case isLegal:
			if read, _ := position.Rules().ParseMove(string(move)); read != move {
				return fmt.Errorf("the move %s should read back, not as %q", move, read)
			}
		}
	}
	return nil
}

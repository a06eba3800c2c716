package notation

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/parlor-games/parlor/game"
)

var (
	moveNumber      = regexp.MustCompile(`^\d+(\.+|[):])`)
	joinedMove      = regexp.MustCompile(`(?i)pass|pa|--|[a-z]\d{1,2}`)
	onlyJoinedMoves = regexp.MustCompile(`^(?:` + joinedMove.String() + `)+$`)
)

// ListError is the first bad move of a list.
type ListError struct {
	// Number counts the moves as the list gives them, from 1.
	Number int
	Err    error
}

func (e *ListError) Error() string { return fmt.Sprintf("move %d of the list: %v", e.Number, e.Err) }

func (e *ListError) Unwrap() error { return e.Err }

// List writes moves with spaces between.
func List(moves []game.Move) string {
	var text strings.Builder
	for index, move := range moves {
		if index > 0 {
			text.WriteByte(' ')
		}
		text.WriteString(string(move))
	}
	return text.String()
}

// SplitList cuts a move list into its moves. It drops commas and move
// numbers such as "12.", and parts grid moves that are run together.
func SplitList(text string) []string {
	var moves []string
	for field := range strings.FieldsFuncSeq(text, isSeparator) {
		switch field = moveNumber.ReplaceAllString(field, ""); {
		case onlyJoinedMoves.MatchString(field):
			moves = append(moves, joinedMove.FindAllString(field, -1)...)
		case field != "":
			moves = append(moves, field)
		}
	}
	return moves
}

// PlayList plays a move list as a person might write it. The moves that it
// returns include the passes that the list left out, but none after its last
// move. At a bad move it returns what came before, with a [*ListError].
func PlayList(position game.Position, text string) (game.Position, []game.Move, error) {
	var played []game.Move
	for index, field := range SplitList(text) {
		// Bare numbers could be move numbers, cells or halves of a pair, so a list has none.
		if isBareNumber(field) {
			return position, played, &ListError{Number: index + 1, Err: notWritten(position, field)}
		}
		move, err := position.Rules().ParseMove(field)
		if err == nil {
			position, played, err = Advance(position, played, move)
		}
		if refusal, ok := errors.AsType[*game.MoveError](err); ok && refusal.Fault == game.UnreadableMove {
			err = notWritten(position, field)
		}
		if err != nil {
			return position, played, &ListError{Number: index + 1, Err: err}
		}
	}
	return position, played, nil
}

// Advance plays a move, after any forced pass that was left out before it,
// and appends both to played. A bad move changes nothing.
func Advance(position game.Position, played []game.Move, move game.Move) (game.Position, []game.Move, error) {
	next, err := position.Play(move)
	if err == nil {
		return next, append(played, move), nil
	}
	var refusal *game.MoveError
	if !errors.As(err, &refusal) || refusal.Fault != game.MustPass {
		return position, played, err
	}
	if next, err = position.Play(game.Pass); err == nil {
		next, err = next.Play(move)
	}
	if err != nil {
		return position, played, err
	}
	return next, append(played, game.Pass, move), nil
}

// Replay gives the position before each move, and the one after the last.
func Replay(start game.Position, moves []game.Move) ([]game.Position, error) {
	positions := append(make([]game.Position, 0, len(moves)+1), start)
	for ply, move := range moves {
		next, err := positions[ply].Play(move)
		if err != nil {
			return nil, &ListError{Number: ply + 1, Err: err}
		}
		positions = append(positions, next)
	}
	return positions, nil
}

// MustPass reports whether passing is the only move.
func MustPass(position game.Position) bool {
	_, err := position.Play(game.Pass)
	return err == nil && slices.Equal(position.Legal(), []game.Move{game.Pass})
}

func isBareNumber(field string) bool {
	return strings.Trim(field, "+-0123456789") == "" && !IsPass(field)
}

// notWritten refuses a field of a list, and gives a legal move as an example of the form that lists take.
func notWritten(position game.Position, field string) error {
	refusal := &game.MoveError{Fault: game.GameOver, Move: field}
	if legal := position.Legal(); len(legal) > 0 {
		refusal.Fault, refusal.Want = game.UnreadableMove, []string{string(legal[0])}
	}
	return refusal
}

package view

import (
	"strings"

	"golang.org/x/text/width"

	"github.com/parlor-games/parlor/game"
)

// Fold makes an answer easy to compare: lower case, and narrow where a Chinese
// or Japanese keyboard has typed wide letters and digits.
func Fold(answer string) string { return strings.ToLower(width.Fold.String(answer)) }

// ParseTyped is the written form of a move that may have been typed in wide letters and digits.
func ParseTyped(rules game.Rules, text string) (game.Move, error) {
	return rules.ParseMove(width.Fold.String(text))
}

// ReadMove is the legal move that a person typed. A lone X or O before it is ignored.
func ReadMove(position game.Position, answer string) (game.Move, error) {
	answer = Fold(answer)
	if mark, rest, found := strings.Cut(answer, " "); found && (mark == "x" || mark == "o") {
		answer = rest
	}
	move, err := position.Rules().ParseMove(answer)
	if err == nil {
		_, err = position.Play(move)
	}
	if err != nil {
		return "", err
	}
	return move, nil
}

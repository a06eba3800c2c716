package view

import (
	"strings"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/base/notation"
	"github.com/parlor-games/parlor/internal/core/family"
	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/formats/record"
	"github.com/parlor-games/parlor/internal/games"
)

// GameName is a game's title, with its options if it has any.
func GameName(rules game.Rules) words.Message {
	name, options, hasOptions := strings.Cut(rules.Spec(), ":")
	title := words.New("game.title." + name)
	if hasOptions {
		return words.New("game.with-options", "Game", title, "Options", strings.Split(options, ","))
	}
	return title
}

// SeatName is a seat's colour: X, Black or Red.
func SeatName(rules game.Rules, seat game.Seat) words.Message {
	return pieceName(games.Of(rules).Look, rules.Board().Letters, int(seat))
}

func pieceName(look family.Look, letters string, piece int) words.Message {
	if piece > len(look.Colours) {
		return words.Text(letters[piece-1 : piece])
	}
	return words.New(look.Colours[piece-1])
}

// PlayerName is a player's name with their colour, as in "Ana (Black)".
func PlayerName(rules game.Rules, players []record.Player, seat game.Seat) words.Message {
	if int(seat) > len(players) || players[seat-1].Name == "" {
		return SeatName(rules, seat)
	}
	return words.New("game.player", "Name", Name(players[seat-1]), "Seat", SeatName(rules, seat))
}

// CountMoves counts as a score sheet does, without passes. It is the length of a
// game and the number of its last move, wherever people read them.
func CountMoves(moves []game.Move) (count int) {
	for _, move := range moves {
		if move != game.Pass {
			count++
		}
	}
	return count
}

// MoveName is a move as it is said: "f5", "2 0 1 LEFT" or "pass".
func MoveName(move game.Move) words.Message {
	if move == game.Pass {
		return words.New("game.pass")
	}
	if !isPush(move) {
		return words.Text(string(move))
	}
	cell := string([]byte{move[0], ' ', move[1], ' ', move[2]})
	return words.New("game.push", "Cell", cell, "Direction", DirectionName(string(move[3:])))
}

// LineName is moves as they are said, for a sentence that also holds a [MoveName].
func LineName(moves []game.Move) words.Message {
	if len(moves) == 0 || !isPush(moves[0]) {
		return words.Text(notation.List(moves))
	}
	names := make([]words.Message, len(moves))
	for index, move := range moves {
		names[index] = MoveName(move)
	}
	return words.New("common.text", "Text", names)
}

func isPush(move game.Move) bool {
	_, _, onGrid := notation.GridPoint(move)
	return !onGrid && len(move) == 4 && move != game.Pass
}

// DirectionName is the word for a push's letter.
func DirectionName(letter string) words.Message { return words.New("game.direction." + letter) }

package nboard

import (
	"strings"
	"time"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/formats/protocol"
)

// Protocol is both ends of NBoard, whose clocks count whole seconds.
var Protocol = protocol.Protocol{Name: name, Check: protocol.Only(name, "bots.only-reversi"), Drive: drive, Serve: serve, Grain: time.Second}

const (
	name = "nboard"

	black game.Seat = 1
)

// squareOf writes a move in two characters.
func squareOf(move game.Move) string {
	if move == game.Pass {
		return "PA"
	}
	return strings.ToUpper(string(move))
}

// split parts a line into its first word, in lower case, and the rest.
func split(line string) (word, rest string) {
	word, rest, _ = strings.Cut(strings.ReplaceAll(line, "\t", " "), " ")
	return strings.ToLower(word), strings.TrimSpace(rest)
}

package gtp

import (
	"strings"
	"time"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/formats/protocol"
)

// Protocol is both ends of GTP, whose clocks count whole seconds.
var Protocol = protocol.Protocol{Name: name, Check: protocol.Only(name, "bots.only-reversi"), Drive: drive, Serve: serve, Grain: time.Second}

const (
	name     = "gtp"
	gameName = "Othello"
	// setupCommand is GRhino's, as GTP itself cannot set up a position. Its
	// arguments are a position's text without the slashes.
	setupCommand = "grhino-setup_board"

	black game.Seat = 1
	white game.Seat = 2
)

func colourOf(seat game.Seat) string {
	if seat == black {
		return "black"
	}
	return "white"
}

// vertexOf is in upper case, as GoGui looks for it so among the legal moves.
func vertexOf(move game.Move) string {
	if move == game.Pass {
		return string(move)
	}
	return strings.ToUpper(string(move))
}

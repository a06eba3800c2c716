package archive

import (
	"crypto/rand"
	"strings"
)

const (
	// roomIDLength gives an invitation 80 bits, which no one guesses within the limits on rates.
	roomIDLength  = 16
	roomIDLetters = "abcdefghijklmnopqrstuvwxyz234567"
)

// NewRoomID makes the id of a room.
func NewRoomID() string { return strings.ToLower(rand.Text()[:roomIDLength]) }

// IsRoomID reports whether text has the form of a room's id.
func IsRoomID(text string) bool {
	return len(text) == roomIDLength && strings.Trim(text, roomIDLetters) == ""
}

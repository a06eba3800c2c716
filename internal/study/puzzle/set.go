package puzzle

import (
	"strconv"
	"time"

	"github.com/parlor-games/parlor/internal/core/words"
)

// Set is any list of puzzles to work through.
type Set struct {
	// Puzzles are offered in this order. Those without an id are numbered by their place.
	Puzzles []Puzzle
	// First, if not empty, is the id of a puzzle to open without asking.
	First string
	// Solved, which may be nil, holds the ids that were solved before.
	Solved map[string]bool
	// Keep, if not nil, stores that a puzzle is solved. If it fails, the interface says so and goes on.
	Keep func(id string) error
	// Now, if not nil, offers the puzzle of the day.
	Now func() time.Time
	// Preface, if not nil, gives a sentence to go before the puzzle with this id.
	Preface func(id string) words.Message
}

// Collection is the puzzles with their ids. The set must not be empty.
func (s Set) Collection() Collection {
	collection := Collection{Rules: s.Puzzles[0].Position.Rules()}
	for index, offered := range s.Puzzles {
		if offered.ID == "" && len(s.Puzzles) > 1 {
			offered.ID = strconv.Itoa(index + 1)
		}
		collection.Puzzles = append(collection.Puzzles, offered)
	}
	return collection
}

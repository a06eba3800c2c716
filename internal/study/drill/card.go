// Package drill has a person play one side of a study from memory, and brings
// back by spaced repetition what they got wrong.
package drill

import (
	"context"
	"time"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/core/words"
)

const day = 24 * time.Hour

// intervals are the waits before a position is asked again, by the length of its run of right answers.
var intervals = []time.Duration{2 * time.Minute, day, 3 * day, 7 * day, 16 * day, 35 * day, 80 * day, 180 * day}

// slack lets what was learned one evening be due all through the next.
const slack = 6 * time.Hour

// MaxCards bounds a person's cards in all studies together.
const MaxCards = 50_000

// ErrTooMany refuses a card beyond [MaxCards].
var ErrTooMany = words.Refusal("drill.too-many.cards", "Most", MaxCards)

// Card is how well a person knows their move in one position.
type Card struct {
	// Key is the same for a position's symmetric copies, however they are reached.
	Key  int64     `json:"key"`
	Seat game.Seat `json:"seat"`
	// Run counts the right answers since the last wrong one, of those that were given when it was due.
	Run int       `json:"run"`
	Due time.Time `json:"due"`
}

// answered is the card after an answer. A right one that comes early shows nothing new.
func (c Card) answered(right bool, now time.Time) Card {
	switch {
	case !right:
		c.Run, c.Due = 0, now.Add(intervals[0])
	case c.IsDue(now):
		c.Run++
		c.Due = now.Add(intervals[min(c.Run, len(intervals)-1)] - slack)
	}
	return c
}

// Store keeps each owner's cards, which go with their study.
type Store interface {
	Cards(ctx context.Context, owner, study string) ([]Card, error)
	// SaveCards adds or replaces them all, or fails with [ErrTooMany].
	SaveCards(ctx context.Context, owner, study string, cards ...Card) error
	DeleteCards(ctx context.Context, owner, study string, keys []int64) error
	// Drills lists the sides that an owner has cards of, in studies that they can open, with the most due first.
	Drills(ctx context.Context, owner string, now time.Time) ([]DrilledSide, error)
}

// DrilledSide is one side of a study that has been drilled.
type DrilledSide struct {
	Study string    `json:"study"`
	Name  string    `json:"name"`
	Game  string    `json:"game"`
	Seat  game.Seat `json:"seat"`
	// Due counts the positions whose time has come, and those that were last answered wrongly.
	Due int `json:"due"`
}

// IsDue reports whether a card counts in [DrilledSide.Due].
func (c Card) IsDue(now time.Time) bool { return c.Run == 0 || !c.Due.After(now) }

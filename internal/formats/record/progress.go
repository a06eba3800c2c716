package record

import (
	"time"

	"github.com/parlor-games/parlor/game"
)

// Progress is a part of what a person has learned: the solved puzzles of one collection, or the cards of one study.
type Progress struct {
	Collection string   `json:"collection,omitempty"`
	Solved     []string `json:"solved,omitempty"`
	// Study is a name, and Tree a hash of the moves, which tells studies of one name apart.
	Study string `json:"study,omitempty"`
	Tree  int64  `json:"tree,omitempty,string"`
	Cards []Card `json:"cards,omitempty"`
}

// Card is how well a person knows their move in one position of a study.
type Card struct {
	// Key is written as text, since many programs round a number of 64 bits.
	Key  int64     `json:"key,string"`
	Seat game.Seat `json:"seat"`
	Run  int       `json:"run"`
	Due  time.Time `json:"due"`
}

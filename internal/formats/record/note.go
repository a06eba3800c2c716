package record

import (
	"slices"

	"github.com/parlor-games/parlor/game"
)

// Note is what an annotator says of one position, and of the move that led to
// it. It counts plies within its own line of moves, so it fits any line of a tree.
type Note struct {
	// Ply is the number of moves played, with passes. At 0 the note is on the whole game.
	Ply     int    `json:"ply"`
	Comment string `json:"comment,omitempty"`
	// Glyphs judge the move as in PGN: 1 is "!", 2 "?", 3 "!!", 4 "??", 5 "!?" and 6 "?!".
	Glyphs []int   `json:"glyphs,omitempty"`
	Labels []Label `json:"labels,omitempty"`
}

// NoteAt is the note after so many plies. It is empty where there is none.
func (r Record) NoteAt(ply int) Note {
	if at, found := slices.BinarySearchFunc(r.Notes, ply, func(note Note, ply int) int { return note.Ply - ply }); found {
		return r.Notes[at]
	}
	return Note{Ply: ply}
}

// Label is a short text or a shape that is drawn on a cell.
type Label struct {
	Cell game.Move `json:"cell"`
	Text string    `json:"text"`
}

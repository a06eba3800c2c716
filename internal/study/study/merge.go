package study

import (
	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/formats/record"
)

// Merger makes one tree of the games of a file. The first game is the main line.
type Merger struct {
	first record.Record
	root  *record.Node
	games int
}

// Add refuses a game with other rules or another start than the first.
func (m *Merger) Add(rec record.Record) error {
	if m.games == 0 {
		m.first, m.root = rec, &record.Node{}
	} else if rec.Game != m.first.Game || rec.Start != m.first.Start {
		return words.Refusal("studies.invalid.other-start")
	}
	m.games++
	m.root.Add(rec.MainLine())
	return nil
}

// Record is the tree, if any game was added. Only that of a single game has its players and its result.
func (m *Merger) Record() (rec record.Record, found bool) {
	if rec = m.first; m.games > 1 {
		rec = record.Record{Format: rec.Format, Game: rec.Game, Start: rec.Start, Players: make([]record.Player, len(rec.Players)), Moves: []game.Move{}}
		rec.SetTree(m.root)
	}
	return rec, m.games > 0
}

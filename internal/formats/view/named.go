package view

import (
	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/games"
)

// Named is an opening that a game has reached. The zero Named stands for none.
type Named struct {
	// ID is that of the message that holds the name.
	ID string
	// Ply is where the game reached it.
	Ply int
}

// LastNamed is the last position with a name among a game's, which begin with its start.
func LastNamed(positions []game.Position) Named {
	rules := positions[0].Rules()
	if line, ply := games.Of(rules).Names(rules).Last(positions); line != nil {
		return Named{line.ID, ply}
	}
	return Named{}
}

// In is the name in a language, and empty for none.
func (n Named) In(language *words.Language) string {
	if n.ID == "" {
		return ""
	}
	return language.Say(n.ID)
}

// Sentence says which opening it is.
func (n Named) Sentence() words.Message { return words.New("named.sentence", "Name", words.New(n.ID)) }

// NamedAfter is the opening that a legal move leads straight to.
func NamedAfter(position game.Position, move game.Move) Named {
	next, _ := position.Play(move)
	return LastNamed([]game.Position{next})
}

package referee

import (
	"github.com/parlor-games/parlor/internal/view"
	"github.com/parlor-games/parlor/internal/words"
)

// Kind is what happened.
type Kind string

// The kinds of event.
const (
	// Began and Stopped tell that [Referee.Run] or [Referee.Step] has started
	// or stopped the clock.
	Began   Kind = "began"
	Stopped Kind = "stopped"
	// Moved is a move, with the passes and the end that follow from it.
	Moved  Kind = "moved"
	Undone Kind = "undone"
	Redone Kind = "redone"
	// Conceded is an end by resignation, time or forfeit.
	Conceded Kind = "conceded"
)

// Event is one change of a game.
type Event struct {
	Kind Kind
	// State is the game after the change, and From its ply before.
	State State
	From  int
}

// Observer hears of each change, in order, once it has been kept. The game
// waits for it, so it must not call a method that changes the game.
type Observer func(Event)

// Story tells what happened, short of the new [State.Status].
func (e Event) Story() []words.Message {
	var story []words.Message
	account := e.State.Record
	if e.Kind == Undone {
		story = append(story, words.New("referee.undone", "Count", e.From-e.State.Ply()))
	}
	for ply := e.From; ply < e.State.Ply(); ply++ {
		story = append(story, view.Played(account.Players, e.State.Positions[ply], account.Moves[ply]))
	}
	if e.State.Forfeit != nil {
		loser := view.PlayerName(e.State.Position().Rules(), account.Players, account.Loser)
		story = append(story, words.New("referee.forfeit", "Player", loser, "Reason", e.State.Forfeit))
	}
	return story
}

package referee

import (
	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/formats/view"
)

// Kind is what happened.
type Kind string

// The kinds of event.
const (
	// Began and Stopped tell that [Referee.Run] or [Referee.Step] has started
	// or stopped the clock.
	Began   Kind = "began"
	Stopped Kind = "stopped"
	// Moved is a move or a decision of the opening, with the passes and the end that follow from it.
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
	// Chosen is how many choices of the opening the change has added. An undo makes it negative.
	Chosen int
}

// Observer hears of each change, in order, once it has been kept. The game
// waits for it, so it must not call a method that changes the game.
type Observer func(Event)

// Story tells what happened, short of the new [State.Status].
func (e Event) Story() []words.Message {
	var story []words.Message
	rec := e.State.Record
	if e.Kind == Undone && e.From > e.State.Ply() {
		story = append(story, words.New("referee.undone", "Count", e.From-e.State.Ply()))
	}
	if e.Chosen < 0 {
		story = append(story, words.New("opening.undone"))
	}
	story = append(story, e.progress()...)
	if e.State.Forfeit != nil {
		story = append(story, words.New("referee.forfeit", "Player", e.State.Name(rec.Loser), "Reason", e.State.Forfeit))
	}
	return story
}

// progress tells of the moves and the choices that the change has added, in their order.
func (e Event) progress() (story []words.Message) {
	rec, positions := e.State.Record, e.State.Positions
	made := len(rec.Opening().Choices)
	for ply, choice := e.From, made-max(e.Chosen, 0); ply < e.State.Ply() || choice < made; {
		switch last := min(e.State.Ply(), rec.Opening().Stones(), rec.Opening().PlyOf(choice)); {
		case choice < made && rec.Opening().PlyOf(choice) <= ply:
			story, choice = append(story, view.Chose(rec, choice)), choice+1
		case last > ply+1:
			story, ply = append(story, view.SetAtOnce(rec, positions, ply, last)), last
		default:
			story, ply = append(story, view.PlayedAt(rec, positions[ply], ply)), ply+1
		}
	}
	return story
}

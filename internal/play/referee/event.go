package referee

import (
	"cmp"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/formats/view"
)

// Kind is what happened. It is empty if the game stands as it did.
type Kind string

// The kinds of event.
const (
	Began Kind = "began"
	// Moved is a move or a decision, with the passes and the end that follow from it.
	Moved  Kind = "moved"
	Undone Kind = "undone"
	// Ended is an end that no move has brought about.
	Ended Kind = "ended"
)

// Event is one change of a game.
type Event struct {
	Kind Kind
	// State is the game after the change, which has left the first From moves as they were.
	State State
	From  int
	// Undone is how many moves it has taken back, as people count them.
	Undone int
	// Chosen is how many choices the change has added. An undo makes it negative.
	Chosen int
}

// Beginning is the event with which a game is first shown. It tells of a pass that has given the actor the turn.
func Beginning(state State) Event {
	event := Event{Kind: Began, State: state, From: state.Ply()}
	for event.From > 0 && state.Record.Moves[event.From-1] == game.Pass {
		event.From--
	}
	return event
}

// Change is what leads from one state of a game to another, however much lies between them.
func Change(before, after State) Event {
	event := Event{State: after, From: sharedPlies(before.Record, after.Record)}
	was, is, shared := before.Record.Opening().Choices, after.Record.Opening().Choices, 0
	for shared < min(len(was), len(is)) && was[shared].Choice == is[shared].Choice {
		shared++
	}
	event.Chosen = cmp.Or(len(is)-shared, shared-len(was))
	switch {
	case event.From < after.Ply() || event.Chosen > 0:
		event.Kind = Moved
	case event.From < before.Ply() || event.Chosen < 0:
		event.Kind, event.Undone = Undone, view.CountMoves(before.Record.Moves[event.From:])
	case after.Over() && !before.Over():
		event.Kind = Ended
	}
	return event
}

// Story tells what happened, short of the new [State.Status].
func (e Event) Story() []words.Message {
	var story []words.Message
	rec := e.State.Record
	if e.Undone > 0 {
		story = append(story, words.New("referee.undone", "Count", e.Undone))
	}
	if e.Chosen < 0 {
		story = append(story, words.New("opening.undone"))
	}
	story = append(story, e.progress()...)
	if e.Kind == Ended && e.State.Forfeit != nil {
		story = append(story, words.New("referee.forfeit", "Player", e.State.Name(rec.Loser), "Reason", e.State.Forfeit))
	}
	return story
}

// progress tells of the moves and the choices that the change has added, in their order.
func (e Event) progress() (story []words.Message) {
	rec, positions := e.State.Record, e.State.Positions
	made := len(rec.Opening().Choices)
	for ply, choice := e.From, made-max(e.Chosen, 0); ply < e.State.Ply() || choice < made; {
		switch last := min(e.State.Ply(), rec.Opening().PlyOf(choice)); {
		case choice < made && rec.Opening().PlyOf(choice) <= ply:
			sentence, next := view.Chose(rec, choice)
			story, choice = append(story, sentence), next
		case last > ply+1:
			story, ply = append(story, view.SetAtOnce(rec, positions, ply, last)), last
		default:
			story, ply = append(story, view.PlayedAt(rec, positions[ply], ply)), ply+1
		}
	}
	return story
}

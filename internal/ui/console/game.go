package console

import (
	"time"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/core/clock"
	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/formats/record"
	"github.com/parlor-games/parlor/internal/formats/view"
	"github.com/parlor-games/parlor/internal/play/referee"
)

// Introduce names the game and its players, and can teach the rules and how to enter a move.
func (c *Console) Introduce(state referee.State, teach bool) {
	rules := state.Position().Rules()
	c.title(state.Record, rules)
	if !teach {
		return
	}
	c.Tell(view.RulesOf(rules, state.Record)...)
	c.explainLetters(rules)
	c.explainEntry(state.Position())
	c.Say("console.keys")
}

func (c *Console) title(rec record.Record, rules game.Rules) {
	var players []words.Message
	for index := range rec.Players {
		players = append(players, view.NameNow(rules, rec, game.Seat(index+1)))
	}
	c.Print("", c.paint(strong, c.Language.Say("console.title", "Game", view.GameName(rules), "Players", players)))
}

// Show tells each change of a game.
func (c *Console) Show(event referee.Event) {
	story := event.Story()
	if named := view.LastNamed(event.State.Positions); named.ID != "" && (named.Ply > event.From || event.Kind == referee.Began) {
		story = append(story, named.Sentence())
	}
	// A listener wants to hear the move before the whole board is read out.
	if c.Speak {
		c.tellEach(story)
	}
	// A choice by itself leaves the board as it is, but for the marks of an opening.
	stage := event.State.Stage()
	marked := stage.Central || len(stage.Offered) > 0
	if event.Kind != referee.Ended && (event.Chosen == 0 || event.From != event.State.Ply() || event.Undone > 0 || marked) {
		c.Draw(event.State.Board())
	}
	if !c.Speak {
		c.tellEach(story)
	}
	c.showStatus(event.State)
}

func (c *Console) tellEach(messages []words.Message) {
	for _, message := range messages {
		c.Tell(message)
	}
}

func (c *Console) showStatus(state referee.State) {
	if state.Over() {
		c.Print(c.paint(good, c.Language.Tell(state.Status())))
		return
	}
	if !state.Record.Clock.IsZero() {
		c.showClocks(state)
	}
	if !state.Stage().Settled() {
		c.Tell(state.Status())
		return
	}
	left := state.Board().Empty()
	steps := words.New("console.steps.start", "Count", left)
	if made := view.CountMoves(state.Record.Moves); made > 0 {
		steps = words.New("console.steps.made", "Step", made, "Count", left)
	}
	c.Tell(steps, state.Status())
}

func (c *Console) showClocks(state referee.State) {
	var clocks []words.Message
	for index := range state.Record.Players {
		seat := game.Seat(index + 1)
		// The moment that has passed since the move should not take a whole second off the face.
		face := clock.Face(state.Left(seat, c.now()).Round(100 * time.Millisecond))
		owner := view.SeatName(state.Position().Rules(), seat)
		if !state.Stage().Settled() {
			owner = state.Name(seat)
		}
		clocks = append(clocks, words.New("console.clock", "Seat", owner, "Time", face))
	}
	c.Say("console.clocks", "Clocks", clocks)
}

package console

import (
	"context"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/base/notation"
	"github.com/parlor-games/parlor/internal/core/opening"
	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/formats/view"
	"github.com/parlor-games/parlor/internal/play/referee"
	"github.com/parlor-games/parlor/player"
)

// Hint suggests a move or a choice, in a sentence.
type Hint func(ctx context.Context, turn opening.Turn) (words.Message, error)

// Controls are what a person may do besides moving and resigning. A nil one is not allowed.
type Controls struct {
	Undo, Redo func() error
	Hint       Hint
}

// person is whoever sits at the console.
type person struct {
	*Console
	state    func() referee.State
	controls Controls
}

// Person is the player that asks at the console.
func (c *Console) Person(state func() referee.State, controls Controls) player.Player {
	return person{Console: c, state: state, controls: controls}
}

// Move asks until it has a legal move, or the turn is called off, as by an undo.
func (p person) Move(ctx context.Context, turn player.Turn) (game.Move, error) {
	return opening.Move(p.Decide(ctx, opening.Turn{Turn: turn}))
}

// Decide is Move for any turn. It asks for one stone, or for one choice.
func (p person) Decide(ctx context.Context, turn opening.Turn) (opening.Decision, error) {
	state := p.state()
	question := Question{Prompt: state.Name(state.Actor()), Help: p.help(turn)}
	if turn.Stage.IsChoice() {
		p.Tell(choiceHelp(turn.Stage))
	}
	for ctx.Err() == nil {
		answer, err := p.Line(ctx, question)
		if err != nil {
			return opening.Decision{}, err
		}
		if view.Fold(answer) == "resign" {
			return opening.Decision{}, player.ErrResign
		}
		switch decision, err := p.act(ctx, turn, view.Fold(answer)); {
		case err != nil && ctx.Err() == nil:
			p.Refuse(err)
		case err == nil && (decision.Choice != "" || len(decision.Stones) > 0):
			return decision, nil
		}
	}
	return opening.Decision{}, ctx.Err()
}

func (p person) help(turn opening.Turn) []words.Message {
	help := []words.Message{entryHelp(turn.Position.Rules()), words.New("console.help.look")}
	if turn.Stage.IsChoice() {
		help[0] = choiceHelp(turn.Stage)
	}
	if p.controls.Undo != nil {
		help = append(help, words.New("console.help.undo"))
	}
	if p.controls.Hint != nil {
		help = append(help, words.New("console.help.hint"))
	}
	return append(help, words.New("console.help.resign"))
}

// act carries out a word, or gives the legal move or choice that the answer names.
func (p person) act(ctx context.Context, turn opening.Turn, answer string) (decision opening.Decision, err error) {
	switch position := turn.Position; {
	case answer == "u" || answer == "undo":
		err = use(p.controls.Undo)
	case answer == "redo":
		err = use(p.controls.Redo)
	case answer == "hint":
		err = p.hint(ctx, turn)
	case answer == "moves" && turn.Stage.IsChoice():
		p.Tell(choiceHelp(turn.Stage))
	case answer == "moves":
		p.ListMoves(position)
	case answer == "board":
		p.Draw(p.state().Board())
		p.showStatus(p.state())
	case answer == "rules":
		p.Tell(view.RulesOf(position.Rules(), p.state().Record)...)
		p.explainEntry(position)
	case turn.Stage.IsChoice():
		decision.Choice, err = readChoice(turn.Stage, answer)
	case answer != "" && answer != "x" && answer != "o":
		return opening.Stone(view.ReadMove(position, answer))
	}
	return decision, err
}

var errNotAllowed = words.Refusal("console.not-allowed")

func use(control func() error) error {
	if control == nil {
		return errNotAllowed
	}
	return control()
}

func (p person) hint(ctx context.Context, turn opening.Turn) error {
	if p.controls.Hint == nil {
		return errNotAllowed
	}
	advice, err := p.controls.Hint(ctx, turn)
	if err == nil {
		p.Tell(advice)
	}
	return err
}

// ListMoves prints the legal moves.
func (c *Console) ListMoves(position game.Position) {
	legal := position.Legal()
	c.Say("console.legal", "Count", len(legal), "Moves", notation.List(legal))
}

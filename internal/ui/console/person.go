package console

import (
	"context"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/notation"
	"github.com/parlor-games/parlor/internal/referee"
	"github.com/parlor-games/parlor/internal/view"
	"github.com/parlor-games/parlor/internal/words"
	"github.com/parlor-games/parlor/player"
)

// Hint suggests a move in a position, in a sentence.
type Hint func(ctx context.Context, position game.Position) (words.Message, error)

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
	rules := turn.Position.Rules()
	question := Question{
		Prompt: view.PlayerName(rules, p.state().Record.Players, turn.Position.Turn()),
		Help:   p.help(rules),
	}
	for ctx.Err() == nil {
		answer, err := p.Line(ctx, question)
		if err != nil {
			return "", err
		}
		if view.Fold(answer) == "resign" {
			return "", player.ErrResign
		}
		move, err := p.act(ctx, turn.Position, view.Fold(answer))
		if move != "" {
			return move, nil
		}
		if err != nil && ctx.Err() == nil {
			p.Refuse(err)
		}
	}
	return "", ctx.Err()
}

func (p person) help(rules game.Rules) []words.Message {
	help := []words.Message{entryHelp(rules), words.New("console.help.look")}
	if p.controls.Undo != nil {
		help = append(help, words.New("console.help.undo"))
	}
	if p.controls.Hint != nil {
		help = append(help, words.New("console.help.hint"))
	}
	return append(help, words.New("console.help.resign"))
}

// act carries out a word, or gives the legal move that the answer names.
func (p person) act(ctx context.Context, position game.Position, answer string) (game.Move, error) {
	switch answer {
	case "", "x", "o":
	case "u", "undo":
		return "", use(p.controls.Undo)
	case "redo":
		return "", use(p.controls.Redo)
	case "hint":
		return "", p.hint(ctx, position)
	case "moves":
		p.ListMoves(position)
	case "board":
		p.Draw(p.state().Board())
		p.showStatus(p.state())
	case "rules":
		p.Tell(view.Rules(position.Rules())...)
		p.explainEntry(position)
	default:
		return view.ReadMove(position, answer)
	}
	return "", nil
}

var errNotAllowed = words.Refusal("console.not-allowed")

func use(control func() error) error {
	if control == nil {
		return errNotAllowed
	}
	return control()
}

func (p person) hint(ctx context.Context, position game.Position) error {
	if p.controls.Hint == nil {
		return errNotAllowed
	}
	advice, err := p.controls.Hint(ctx, position)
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

package console

import (
	"context"
	"errors"
	"slices"
	"strings"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/base/notation"
	"github.com/parlor-games/parlor/internal/core/opening"
	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/formats/view"
	"github.com/parlor-games/parlor/internal/play/referee"
	"github.com/parlor-games/parlor/internal/play/session"
	"github.com/parlor-games/parlor/player"
)

// Hint suggests a move or a choice, in a sentence.
type Hint func(ctx context.Context, turn opening.Turn) (words.Message, error)

// controls are what a person may do besides moving and resigning.
type controls struct {
	state func() referee.State
	act   func(context.Context, session.Verb, opening.Choice) error
	// hint is nil where there is none.
	hint Hint
	// coached tells whether the game may have a coach.
	coached bool
	// undoes and consents tell whether the game has takebacks, and endings by consent.
	undoes, consents bool
}

// person is whoever sits at the console.
type person struct {
	*Console
	controls
	// leave, if not nil, is told that the person has left, so that they do not forfeit.
	leave func(error)
}

// Move asks until it has a legal move, or the turn is called off, as by an undo.
func (p *person) Move(ctx context.Context, turn player.Turn) (game.Move, error) {
	return opening.Move(p.Decide(ctx, opening.Turn{Turn: turn}))
}

// Decide is Move for any turn. It asks for one stone, or for one choice.
func (p *person) Decide(ctx context.Context, turn opening.Turn) (opening.Decision, error) {
	state := p.state()
	question := Question{Prompt: state.Name(state.Actor()), Help: p.help(turn)}
	if turn.Stage.IsChoice() {
		p.Tell(choiceHelp(turn.Stage))
	}
	for ctx.Err() == nil {
		var decision opening.Decision
		answer, err := p.Line(ctx, question)
		if err == nil {
			decision, err = p.read(ctx, turn, view.Fold(answer))
		}
		switch {
		case errors.Is(err, session.ErrLeft) && p.leave != nil:
			p.leave(err)
		case errors.Is(err, session.ErrLeft), errors.Is(err, player.ErrResign):
			return decision, err
		case err != nil && ctx.Err() == nil:
			p.Refuse(err)
		case err == nil && (decision.Choice != "" || len(decision.Stones) > 0):
			return decision, nil
		}
	}
	return opening.Decision{}, ctx.Err()
}

// endWait asks for a word that ends the wait for an opponent who is away.
func (p *person) endWait(ctx context.Context) error {
	question := Question{Prompt: words.New("console.choose"), Help: []words.Message{words.New("console.help.consent")}}
	return p.Ask(ctx, question, func(answer string) error {
		if acted, err := p.control(ctx, view.Fold(answer)); acted {
			return err
		}
		return referee.ErrOutOfTurn
	})
}

func (p *person) help(turn opening.Turn) []words.Message {
	help := []words.Message{entryHelp(turn.Position.Rules()), words.New("console.help.look")}
	if turn.Stage.IsChoice() {
		help[0] = choiceHelp(turn.Stage)
	}
	if p.undoes {
		help = append(help, words.New("console.help.undo"))
	}
	if p.hint != nil {
		help = append(help, words.New("console.help.hint"))
	}
	if p.coached {
		help = append(help, words.New("coach.word"))
	}
	if help = append(help, words.New("console.help.resign")); p.consents {
		help = append(help, words.New("console.help.consent"))
	}
	return help
}

var errNotAllowed = words.Refusal("console.not-allowed")

// control carries out an answer that is the word for an action.
func (p *person) control(ctx context.Context, answer string) (acted bool, err error) {
	word, choice, _ := strings.Cut(answer, " ")
	if answer == "u" {
		word = string(session.Undo)
	}
	switch verb := session.Verb(word); {
	case (verb == session.Undo || verb == session.Redo) && !p.undoes:
		return true, errNotAllowed
	case slices.Contains([]session.Verb{session.Undo, session.Redo, session.Draw, session.Abort, session.Claim}, verb):
		return true, p.act(ctx, verb, opening.Choice(strings.TrimSpace(choice)))
	}
	return false, nil
}

// read carries out a word, or gives the legal move or choice that the answer names.
func (p *person) read(ctx context.Context, turn opening.Turn, answer string) (decision opening.Decision, err error) {
	if acted, err := p.control(ctx, answer); acted {
		return decision, err
	}
	switch position := turn.Position; {
	case answer == "resign":
		err = player.ErrResign
	case answer == "hint":
		err = p.advise(ctx, turn)
	case answer == "coach":
		err = p.toggleCoach()
	case answer == "moves" && turn.Stage.IsChoice():
		p.Tell(choiceHelp(turn.Stage))
	case answer == "moves":
		p.ListMoves(turn.Legal())
	case answer == "board":
		p.Draw(p.state().Board())
		p.showStatus(p.state())
	case answer == "rules":
		p.Tell(view.RulesOf(position.Rules(), p.state().Record)...)
		p.explainEntry(position)
	case turn.Stage.IsChoice():
		decision.Choice, err = readChoice(turn.Stage, answer)
	case answer != "" && answer != "x" && answer != "o":
		return p.move(ctx, turn, answer)
	}
	return decision, err
}

func (p *person) advise(ctx context.Context, turn opening.Turn) error {
	if p.hint == nil {
		return errNotAllowed
	}
	advice, err := p.hint(ctx, turn)
	if err == nil {
		p.Tell(advice)
	}
	return err
}

// ListMoves prints the legal moves.
func (c *Console) ListMoves(legal []game.Move) {
	c.Say("console.legal", "Count", len(legal), "Moves", notation.List(legal))
}

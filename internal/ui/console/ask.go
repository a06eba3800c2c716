package console

import (
	"context"
	"fmt"
	"strconv"

	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/formats/view"
	"github.com/parlor-games/parlor/internal/play/session"
)

// The two ways in which a person leaves a question. Both are [session.ErrLeft].
var (
	ErrQuit       = fmt.Errorf("quit: %w", session.ErrLeft)
	ErrEndOfInput = fmt.Errorf("end of input: %w", session.ErrLeft)
)

// Question is something to ask until it is answered.
type Question struct {
	Prompt words.Message
	// Help answers "?", a paragraph for each message.
	Help []words.Message
	// Default, if any, is shown, and stands for an empty answer.
	Default string
}

// Ask asks until take accepts an answer, and prints each reason why it did
// not. It deals with "q", "?" and the end of input itself.
func (c *Console) Ask(ctx context.Context, question Question, take func(answer string) error) error {
	for {
		answer, err := c.Line(ctx, question)
		if err != nil {
			return err
		}
		// An answer may itself end the question, as a claim does, and is then not refused.
		if err = take(answer); err == nil || ctx.Err() != nil {
			return err
		}
		c.Refuse(err)
	}
}

// Line asks until there is an answer other than "?".
func (c *Console) Line(ctx context.Context, question Question) (string, error) {
	for {
		answer, err := c.read(ctx, question)
		if err != nil {
			return "", err
		}
		switch view.Fold(answer) {
		case "q", "quit":
			return "", ErrQuit
		case "?", "help":
			c.tellEach(question.Help)
			c.Say("console.help.always")
		case "":
			return question.Default, nil
		default:
			return answer, nil
		}
	}
}

func (c *Console) read(ctx context.Context, question Question) (string, error) {
	prompt := words.New("console.prompt", "Question", question.Prompt)
	if question.Default != "" {
		prompt = words.New("console.prompt-default", "Question", question.Prompt, "Default", question.Default)
	}
	c.setAsking(c.paint(strong, c.Language.Tell(prompt)))
	c.showPrompt()
	answer, err := c.input.next(ctx)
	c.setAsking("")
	if err != nil {
		c.Print()
		return "", err
	}
	c.mutex.Lock()
	defer c.mutex.Unlock()
	c.prompting = false
	if c.Echo {
		fmt.Fprintln(c.Out, words.Plain(answer))
	}
	return answer, nil
}

func (c *Console) setAsking(prompt string) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	c.asking = prompt
}

// showPrompt puts the cursor after the question that waits, unless it stands there.
func (c *Console) showPrompt() {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	if c.asking != "" && !c.prompting {
		fmt.Fprint(c.Out, c.asking, " ")
		c.prompting = true
	}
}

// Choice is one answer to [Console.Choose].
type Choice struct {
	Label words.Message
	// Word, if any, may be typed in place of the number.
	Word string
}

// Choose lists the choices from 1 and gives the index of the one that is taken.
func (c *Console) Choose(ctx context.Context, title words.Message, choices []Choice, preselected int) (index int, err error) {
	c.list(title, choices)
	err = c.Ask(ctx, choiceQuestion(preselected), func(answer string) error {
		index, err = pick(choices, answer)
		return err
	})
	return index, err
}

func choiceQuestion(preselected int) Question {
	return Question{Prompt: words.New("console.choose"), Default: strconv.Itoa(preselected + 1), Help: []words.Message{words.New("console.help.choose")}}
}

func (c *Console) list(title words.Message, choices []Choice) {
	c.Print("", c.Language.Tell(title))
	for index, choice := range choices {
		c.listItem(index+1, choice.Label)
	}
}

func (c *Console) listItem(number int, label words.Message) {
	c.Print("  " + c.paint(strong, strconv.Itoa(number)) + "  " + c.Language.Tell(label))
}

func pick(choices []Choice, answer string) (int, error) {
	for index, choice := range choices {
		if choice.Word != "" && choice.Word == view.Fold(answer) {
			return index, nil
		}
	}
	number, err := readNumber(answer, 1, len(choices))
	return number - 1, err
}

func readNumber(answer string, low, high int) (int, error) {
	number, err := strconv.Atoi(view.Fold(answer))
	if err != nil || number < low || number > high {
		return 0, words.Refusal("console.not-a-number", "Least", low, "Most", high)
	}
	return number, nil
}

package console

import (
	"context"
	"math/rand/v2"
	"slices"
	"strconv"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/game/catalog"
	"github.com/parlor-games/parlor/internal/core/engine"
	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/formats/view"
	"github.com/parlor-games/parlor/internal/games"
	"github.com/parlor-games/parlor/internal/play/roster"
	"github.com/parlor-games/parlor/internal/play/session"
)

// AskGame asks which game to play, by its number or its spec.
func (c *Console) AskGame(ctx context.Context) (rules game.Rules, err error) {
	names := catalog.Names()
	choices := make([]Choice, len(names))
	for index, name := range names {
		choices[index].Label = words.New("console.setup.game-choice", "Game", words.New("game.title."+name), "About", words.New("game.about."+name))
	}
	c.list(words.New("console.setup.game"), choices)
	question := choiceQuestion(0)
	question.Help = []words.Message{words.New("console.help.game")}
	err = c.Ask(ctx, question, func(answer string) error {
		if _, err := strconv.Atoi(view.Fold(answer)); err == nil {
			index, err := pick(choices, answer)
			if err != nil {
				return err
			}
			answer = names[index]
		}
		rules, err = catalog.Load(answer)
		return err
	})
	return rules, err
}

// Mode is how a game is to be played.
type Mode struct {
	// People is how many people play. The computer takes the other seats.
	People int
	// Rules are the ones that were asked about, unless a third person has changed them.
	Rules game.Rules
	// Other is the activity that was chosen instead of a game, if one was.
	Other *Activity
}

// AskMode asks who plays, or whether to do one of the other activities. With
// mayGrow, a game that has a form for three is also offered in that.
func (c *Console) AskMode(ctx context.Context, rules game.Rules, mayGrow bool, others []Activity) (Mode, error) {
	modes := []Mode{{People: 1, Rules: rules}, {People: 2, Rules: rules}}
	choices := []Choice{{words.New("console.setup.computer"), "computer"}, {words.New("console.setup.two-people"), "people"}}
	if rules.Seats() == 3 {
		choices[1].Label = words.New("console.setup.two-and-computer")
		modes = append(modes, Mode{People: 3, Rules: rules})
	} else if forThree, err := catalog.Load(games.Of(rules).ForThree); mayGrow && err == nil && rules.Spec() == games.Of(rules).Name {
		modes = append(modes, Mode{People: 3, Rules: forThree})
	}
	if len(modes) == 3 {
		choices = append(choices, Choice{Label: words.New("console.setup.three-people")})
	}
	for _, other := range others {
		modes, choices = append(modes, Mode{Rules: rules, Other: &other}), append(choices, other.Choice)
	}
	index, err := c.Choose(ctx, words.New("console.setup.mode"), choices, 0)
	if err != nil {
		return Mode{}, err
	}
	return modes[index], nil
}

// AskPlayers fills the seats of a set-up: the people's names, who starts, and
// the computer's level. Who starts is not asked where the position has settled it.
func (c *Console) AskPlayers(ctx context.Context, setup *session.Setup, mode Mode, random *rand.Rand) (err error) {
	entries := slices.Repeat([]roster.Entry{roster.Smart(engine.DefaultLevel)}, mode.Rules.Seats())
	for index := 0; index < mode.People && err == nil; index++ {
		entries[index], err = c.AskName(ctx, index+1, mode.People == 1)
	}
	if err == nil && !setup.FromPosition() {
		setup.Opener, err = c.askOpener(ctx, mode.Rules, entries, random)
	}
	if computers := entries[mode.People:]; err == nil && len(computers) > 0 {
		computers[0], err = c.AskLevel(ctx)
		copy(computers[1:], computers)
	}
	setup.Players = session.Players(entries...)
	return err
}

// AskSeat asks who takes one seat, which has no colour yet if the game has an opening rule.
func (c *Console) AskSeat(ctx context.Context, rules game.Rules, seat game.Seat, unsettled bool) (roster.Entry, error) {
	title := words.New("console.setup.seat", "Seat", view.SeatName(rules, seat))
	if unsettled {
		title = words.New([]string{"opening.who-opens", "opening.who-answers"}[seat-1])
	}
	choices := []Choice{{words.New("console.setup.seat-computer"), "computer"}, {words.New("console.setup.seat-person"), "human"}}
	switch index, err := c.Choose(ctx, title, choices, 0); {
	case err != nil:
		return roster.Entry{}, err
	case index == 0:
		return c.AskLevel(ctx)
	}
	return c.AskName(ctx, int(seat), false)
}

// AskName asks for the name of the person with this number, who may be the only one.
func (c *Console) AskName(ctx context.Context, number int, alone bool) (entry roster.Entry, err error) {
	question := Question{
		Prompt:  words.New("console.setup.name-of", "Number", number),
		Default: roster.Human().Record(c.Language, number).Name,
		Help:    []words.Message{words.New("console.help.name", "Most", roster.MaxNameLength)},
	}
	if alone {
		question.Prompt = words.New("console.setup.name")
	}
	err = c.Ask(ctx, question, func(answer string) error {
		entry, err = roster.Human().Named(answer)
		return err
	})
	return entry, err
}

// AskLevel asks how well the computer should play.
func (c *Console) AskLevel(ctx context.Context) (entry roster.Entry, err error) {
	question := Question{
		Prompt:  words.New("console.setup.level"),
		Default: strconv.Itoa(int(engine.DefaultLevel)),
		Help:    []words.Message{words.New("console.help.level")},
	}
	err = c.Ask(ctx, question, func(answer string) error {
		level, err := readNumber(answer, int(engine.LowestLevel), int(engine.TopLevel))
		entry = roster.Smart(engine.Level(level))
		return err
	})
	return entry, err
}

// askOpener gives the number of the player who starts.
func (c *Console) askOpener(ctx context.Context, rules game.Rules, players []roster.Entry, random *rand.Rand) (int, error) {
	var names []words.Message
	var choices []Choice
	for index, entry := range players {
		name := words.Text(entry.Name())
		if !entry.IsHuman() {
			name = words.New("console.setup.seat-computer")
		}
		names, choices = append(names, name), append(choices, Choice{name, []string{"first", "second", "third"}[index]})
	}
	dice, preselected := len(choices), 0
	if games.Of(rules).DiceFirst {
		preselected = dice
	}
	first, err := c.Choose(ctx, words.New("console.setup.first"), append(choices, Choice{words.New("console.setup.dice"), "dice"}), preselected)
	if err != nil || first != dice {
		return first + 1, err
	}
	paragraphs, first := session.TellRolls(names, random)
	for _, paragraph := range paragraphs {
		c.Tell(paragraph...)
	}
	return first + 1, nil
}

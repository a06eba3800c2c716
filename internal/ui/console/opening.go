package console

import (
	"github.com/parlor-games/parlor/internal/core/opening"
	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/formats/view"
)

// readChoice also takes a first letter, and the letter that a side is drawn as.
func readChoice(stage opening.Stage, answer string) (opening.Choice, error) {
	choice := opening.Choice(answer)
	for _, option := range stage.Options {
		if answer == string(option.Choice[:1]) || answer == []string{"", "x", "o"}[option.Takes] && answer != "" {
			choice = option.Choice
		}
	}
	if err := stage.Allow(choice); err != nil {
		return "", err
	}
	return choice, nil
}

// choiceHelp tells how to enter each choice that a stage offers.
func choiceHelp(stage opening.Stage) words.Message {
	if stage.Declares() {
		return words.New("opening.entry-number", "Least", stage.Options[0].Offers, "Most", stage.Options[len(stage.Options)-1].Offers)
	}
	var entries []words.Message
	for _, choice := range stage.Choices() {
		entries = append(entries, words.New("opening.explained", "Word", string(choice), "Meaning", view.ChoiceName(stage, choice)))
	}
	return words.New("opening.entry", "Choices", entries)
}

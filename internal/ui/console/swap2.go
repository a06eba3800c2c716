package console

import (
	"github.com/parlor-games/parlor/internal/core/swap2"
	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/formats/view"
)

// shortChoices are first letters, and the letters that the sides are drawn as.
var shortChoices = map[string]swap2.Choice{"b": swap2.Black, "x": swap2.Black, "w": swap2.White, "o": swap2.White, "a": swap2.Add}

func readChoice(stage swap2.Stage, answer string) (swap2.Choice, error) {
	choice, isShort := shortChoices[answer]
	if !isShort {
		choice = swap2.Choice(answer)
	}
	if err := stage.Allow(choice); err != nil {
		return "", err
	}
	return choice, nil
}

// choiceHelp tells how to enter each choice that a stage offers.
func choiceHelp(stage swap2.Stage) words.Message {
	var entries []words.Message
	for _, choice := range stage.Choices() {
		entries = append(entries, words.New("swap2.explained", "Word", string(choice), "Meaning", view.ChoiceName(choice)))
	}
	return words.New("swap2.entry", "Choices", entries)
}

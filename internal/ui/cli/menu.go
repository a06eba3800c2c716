package cli

import (
	"slices"

	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/ui/console"
	"github.com/parlor-games/parlor/internal/ui/tui"
)

type menuCommand struct{}

func (menuCommand) Run(a *app) error {
	if a.fullScreen() {
		return a.showScreen(tui.Menu, recordFile{})
	}
	return a.console().Menu(a.ctx, a.menuActivities)
}

// menuActivities are what the menu offers now.
func (a *app) menuActivities() []console.Activity {
	return append([]console.Activity{
		{Choice: console.Choice{Label: words.New("console.menu.new"), Word: "play"}, Run: func() error { return playCommand{}.play(a) }},
	}, slices.Concat(a.resumeActivities(), []console.Activity{a.menuPuzzles(), a.menuLessons()})...)
}

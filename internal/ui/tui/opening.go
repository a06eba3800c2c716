package tui

import (
	"strings"

	"github.com/parlor-games/parlor/internal/core/opening"
	"github.com/parlor-games/parlor/internal/formats/view"
	"github.com/parlor-games/parlor/internal/ui/tui/paint"
)

// choosing reports whether a choice of the opening is to be made at this keyboard.
func (g *gameView) choosing() bool {
	return g.playing() && g.onTurn() && g.state.Stage().IsChoice()
}

func choiceKey(choice opening.Choice) string { return string(choice[:1]) }

// numberKeys names all the numbers that may be declared.
func numberKeys(stage opening.Stage) string {
	return string(stage.Options[0].Choice + "-" + stage.Options[len(stage.Options)-1].Choice)
}

func (g *gameView) choiceKeys() (keys []action) {
	stage := g.state.Stage()
	if stage.Declares() {
		var numbers []string
		for _, choice := range stage.Choices() {
			numbers = append(numbers, string(choice))
		}
		declare := on(strings.Join(numbers, " "), "opening.declare", nil).shownAs(numberKeys(stage))
		declare.run = func(pressed string) { g.choose(opening.Choice(pressed)) }
		return []action{declare.when(g.choosing())}
	}
	for _, choice := range stage.Choices() {
		key := on(choiceKey(choice), view.ChoiceName(stage, choice).ID, func() { g.choose(choice) })
		keys = append(keys, key.when(g.choosing()))
	}
	return keys
}

// choiceLine is for a window without room for a list, whose footer may be too short for them too.
func (g *gameView) choiceLine() string {
	stage := g.state.Stage()
	if stage.Declares() {
		return numberKeys(stage) + " " + g.say("opening.declare")
	}
	var parts []string
	for _, choice := range stage.Choices() {
		parts = append(parts, choiceKey(choice)+" "+g.tell(view.ChoiceName(stage, choice)))
	}
	return strings.Join(parts, " "+g.theme.Glyphs.Dot+" ")
}

// drawChoices lists the choices that are due at the top of a panel, and gives the rest of it.
func (g *gameView) drawChoices(panel paint.Area) paint.Area {
	if !g.choosing() {
		return panel
	}
	stage := g.state.Stage()
	// Numbers fit on one line.
	perLine := 1
	if stage.Declares() {
		perLine = len(stage.Options)
	}
	box, rest := panel.CutTop(len(stage.Options)/perLine + 2)
	inside := box.Box(g.tell(view.Task(g.state.Record, g.state.Position())))
	width := inside.Width() / perLine
	for index, choice := range stage.Choices() {
		entry := inside.Part(index%perLine*width, index/perLine, width, 1)
		entry.Text(0, 0, choiceKey(choice), g.theme.Accent.Strong())
		if !stage.Declares() {
			entry.Text(2, 0, g.tell(view.ChoiceName(stage, choice)), paint.Ink{})
		}
		entry.OnClick(func() { g.choose(choice) })
	}
	return rest
}

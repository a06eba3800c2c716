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

func (g *gameView) choiceKeys() (keys []action) {
	for _, choice := range g.state.Stage().Choices() {
		keys = append(keys, on(choiceKey(choice), view.ChoiceName(choice).ID, func() { g.choose(choice) }).when(g.choosing()))
	}
	return keys
}

// choiceLine is for a window without room for a list, whose footer may be too short for them too.
func (g *gameView) choiceLine() string {
	var parts []string
	for _, choice := range g.state.Stage().Choices() {
		parts = append(parts, choiceKey(choice)+" "+g.tell(view.ChoiceName(choice)))
	}
	return strings.Join(parts, " "+g.theme.Glyphs.Dot+" ")
}

// drawChoices lists the choices that are due at the top of a panel, and gives the rest of it.
func (g *gameView) drawChoices(panel paint.Area) paint.Area {
	if !g.choosing() {
		return panel
	}
	choices := g.state.Stage().Choices()
	box, rest := panel.CutTop(len(choices) + 2)
	inside := box.Box(g.say("opening.choose"))
	for index, choice := range choices {
		line := inside.Line(index)
		line.Text(0, 0, choiceKey(choice), g.theme.Accent.Strong())
		line.Text(2, 0, g.tell(view.ChoiceName(choice)), paint.Ink{})
		line.OnClick(func() { g.choose(choice) })
	}
	return rest
}

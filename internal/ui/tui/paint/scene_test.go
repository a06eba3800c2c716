package paint

import (
	"image/color"
	"testing"

	"github.com/charmbracelet/colorprofile"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/game/catalog"
	"github.com/parlor-games/parlor/internal/formats/view"
)

// A shape is drawn in a cell's text colour, so it is lost if the terminal rounds that to the ground.
func TestShapesStandOutAmong256Colours(t *testing.T) {
	rules, err := catalog.Load("othello")
	if err != nil {
		t.Fatal(err)
	}
	board := view.After([]game.Position{rules.Start(nil)}, nil)
	count := func(profile colorprofile.Profile) (visible int) {
		shown := func(sent color.Color) color.Color { return profile.Convert(color.RGBAModel.Convert(sent)) }
		_, area := New(40, 20, NewTheme(Terminal{Colours: profile}))
		area.Board(Scene{Board: board, Cursor: view.NoCell})
		for y := range area.Height() {
			for x := range area.Width() {
				if ink := area.inkAt(x, y); ink.Text != nil && ink.Ground != nil && shown(ink.Text) != shown(ink.Ground) {
					visible++
				}
			}
		}
		return visible
	}
	if got, want := count(colorprofile.ANSI256), count(colorprofile.TrueColor); got != want || got == 0 {
		t.Errorf("%d cells show a shape, but %d do in true colour", got, want)
	}
}

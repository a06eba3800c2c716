package paint

import (
	"image/color"
	"strings"

	"charm.land/lipgloss/v2"
	"github.com/charmbracelet/colorprofile"
	"github.com/charmbracelet/x/ansi"

	"github.com/parlor-games/parlor/internal/core/family"
)

// Terminal is what a terminal can show.
type Terminal struct {
	Colours colorprofile.Profile
	Light   bool
	ASCII   bool
}

// Glyphs are the characters that differ between Unicode and ASCII.
type Glyphs struct {
	Border                                         lipgloss.Border
	Ellipsis, Pointer, Dot, Tick                   string
	Star, NoStar, Less, More, Up, Down             string
	Full, Empty, Stone, Turning, Stable, Forbidden string
}

// Theme is the inks and glyphs for one terminal. Text is on the terminal's own
// background; boards bring theirs.
type Theme struct {
	Terminal
	Glyphs                                      Glyphs
	Muted, Border, Accent, Good, Bad, Selection Ink
	// Banner and Alert are bands of colour.
	Banner, Alert Ink
}

// NewTheme fits the look to a terminal.
func NewTheme(terminal Terminal) *Theme {
	t := &Theme{Terminal: terminal}
	t.Glyphs = Glyphs{lipgloss.RoundedBorder(), "…", "▸", "·", "✓", "★", "☆", "‹", "›", "↑", "↓", "█", "░", "●", "◉", "◆", "×"}
	if t.ASCII {
		t.Glyphs = Glyphs{lipgloss.ASCIIBorder(), "...", ">", ".", "+", "*", ".", "<", ">", "^", "v", "#", "-", "", "", "", "#"}
	}
	text := func(onLight, onDark tone) Ink {
		return Ink{Text: lipgloss.LightDark(!t.Light)(t.colour(onLight), t.colour(onDark))}
	}
	t.Accent = text(tone{"#9a5400", 130, 4}, tone{"#f0b452", 215, 3})
	t.Good = text(tone{"#17753a", 28, 2}, tone{"#7bd88f", 114, 2})
	t.Bad = text(tone{"#c0262d", 160, 1}, tone{"#ff7b72", 210, 9})
	t.Muted, t.Border = Ink{Faint: true}, Ink{Faint: true}
	t.Selection, t.Banner, t.Alert = Ink{Reverse: true}, Ink{Reverse: true, Bold: true}, Ink{Reverse: true, Bold: true}
	if t.Colours >= colorprofile.ANSI256 {
		t.Muted = text(tone{"#63666e", 241, 0}, tone{"#979ca8", 246, 0})
		t.Border = text(tone{"#b4b7bf", 249, 0}, tone{"#4c515e", 240, 0})
		t.Selection = text(tone{"#1c1c1c", 234, 0}, tone{"#ffffff", 231, 0})
		t.Selection.Ground = text(tone{"#f6e3bf", 223, 0}, tone{"#3a3f4d", 238, 0}).Text
		t.Banner = Ink{Text: t.colour(black), Ground: t.colour(tone{"#f0b452", 215, 0}), Bold: true}
		t.Alert = Ink{Text: t.colour(white), Ground: t.colour(tone{"#b3363c", 124, 0})}
	}
	return t
}

// tone is one colour in true colour, among 256 and among 16.
type tone struct {
	exact       string
	of256, of16 uint8
}

// colour is nil where there are none.
func (t *Theme) colour(of tone) color.Color {
	if !t.coloured() {
		return nil
	}
	return lipgloss.Complete(t.Colours)(ansi.BasicColor(of.of16), lipgloss.ANSIColor(of.of256), lipgloss.Color(of.exact))
}

func (t *Theme) coloured() bool { return t.Colours >= colorprofile.ANSI }

// pictures reports whether pieces can be drawn as shapes on shaded tiles.
func (t *Theme) pictures() bool { return t.Colours >= colorprofile.ANSI256 && !t.ASCII }

var punctuation = strings.NewReplacer("…", "...", "–", "-", "·", "-", "‹", "<", "›", ">", "←→", "left/right", "↑↓", "up/down")

// spell replaces our own punctuation where there is only ASCII. Letters stay, as names need them.
func (t *Theme) spell(text string) string {
	if t.ASCII {
		return punctuation.Replace(text)
	}
	return text
}

// Stars is a rating of count stars out of total.
func (t *Theme) Stars(count, total int) string {
	return strings.Repeat(t.Glyphs.Star, count) + strings.Repeat(t.Glyphs.NoStar, total-count)
}

var (
	black = tone{"#16161a", 16, 0}
	white = tone{"#fbf8f1", 231, 15}
	red   = tone{"#d92b32", 160, 1}
)

// surface is the colours of one style of board.
type surface struct {
	// tiles alternate, and grid is for lines and dots on them.
	tiles  [2]tone
	grid   tone
	marks  map[mark]tone
	pieces []tone
}

func surfaceOf(style family.Style) surface {
	marks := map[mark]tone{
		cursorMark: {"#62b0f5", 75, 6}, hintMark: {"#c58af0", 177, 5}, lineMark: {"#4fc36f", 77, 2},
		lastMark: {"#e8743b", 208, 9}, changedMark: {"#a9a36a", 143, 3},
	}
	switch style {
	case family.Stones:
		return surface{[2]tone{{"#cf9f5a", 179, 3}, {"#c4934e", 137, 3}}, tone{"#8a6230", 94, 0}, marks, []tone{black, white}}
	case family.Discs:
		marks[lastMark], marks[changedMark] = tone{"#c9b93c", 178, 3}, tone{"#5f9e4a", 70, 2}
		return surface{[2]tone{{"#27885a", 29, 2}, {"#217b50", 28, 2}}, tone{"#12482e", 22, 0}, marks, []tone{black, white}}
	case family.Marbles:
		marks[cursorMark], marks[lastMark] = tone{"#8fe0f5", 117, 14}, tone{"#d9b84f", 179, 3}
		return surface{[2]tone{{"#8ca2bc", 103, 6}, {"#7187a3", 67, 6}}, tone{"#4a5c75", 60, 0}, marks, []tone{red, white, black}}
	}
	marks[cursorMark], marks[lastMark] = tone{"#35608f", 25, 4}, tone{"#5c5138", 58, 0}
	marks[lineMark], marks[hintMark] = tone{"#25693f", 22, 2}, tone{"#68458a", 54, 5}
	return surface{[2]tone{{"#323848", 237, 0}, {"#282d3a", 235, 0}}, tone{"#7c849b", 244, 7}, marks, []tone{{"#ff8a70", 209, 9}, {"#7fd6f2", 117, 14}}}
}

// Bracketed reports whether large cells are marked by brackets too, as small ones always are.
func (t *Theme) Bracketed() bool { return !t.pictures() }

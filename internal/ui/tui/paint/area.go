package paint

import (
	"image"
	"strings"

	"github.com/charmbracelet/x/ansi"

	"github.com/parlor-games/parlor/internal/core/words"
)

// Area is a rectangle of a canvas, with its own origin. It may be empty.
type Area struct {
	canvas *Canvas
	bounds image.Rectangle
}

// Width is in terminal cells.
func (a Area) Width() int { return a.bounds.Dx() }

// Height is in lines.
func (a Area) Height() int { return a.bounds.Dy() }

// Part is as much of a rectangle as lies within the area.
func (a Area) Part(x, y, width, height int) Area {
	corner := a.bounds.Min.Add(image.Pt(x, y))
	a.bounds = a.bounds.Intersect(image.Rectangle{Min: corner, Max: corner.Add(image.Pt(width, height))})
	return a
}

// Line is one line of the area.
func (a Area) Line(y int) Area { return a.Part(0, y, a.Width(), 1) }

// Centre is a part of this size in the middle.
func (a Area) Centre(width, height int) Area {
	return a.Part(max(a.Width()-width, 0)/2, max(a.Height()-height, 0)/2, width, height)
}

// CutTop splits the area below its first height lines.
func (a Area) CutTop(height int) (top, rest Area) {
	return a.Part(0, 0, a.Width(), height), a.Part(0, height, a.Width(), a.Height()-height)
}

// CutLeft splits the area after its first width columns.
func (a Area) CutLeft(width int) (left, rest Area) {
	return a.Part(0, 0, width, a.Height()), a.Part(width, 0, a.Width()-width, a.Height())
}

// OnTouch makes the area answer to the mouse.
func (a Area) OnTouch(touch Touch) { a.canvas.zones = append(a.canvas.zones, zone{a.bounds, touch}) }

// OnClick makes the area a button.
func (a Area) OnClick(press func()) {
	a.OnTouch(func(click bool) {
		if click {
			press()
		}
	})
}

// Fill blanks the area in an ink.
func (a Area) Fill(ink Ink) {
	for y := a.bounds.Min.Y; y < a.bounds.Max.Y; y++ {
		for x := a.bounds.Min.X; x < a.bounds.Max.X; x++ {
			a.canvas.set(x, y, " ", 1, ink)
		}
	}
}

// Text writes one line, cut short with an ellipsis if it must be, and gives the column after it.
func (a Area) Text(x, y int, text string, ink Ink) int {
	theme := a.canvas.theme
	return a.put(x, y, ansi.Truncate(theme.spell(words.Plain(text)), max(a.Width()-x, 0), theme.Glyphs.Ellipsis), ink)
}

// Right writes up to the right edge, and gives the part of the line that is left, less a gap.
func (a Area) Right(y int, text string, ink Ink) Area {
	if text == "" {
		return a.Line(y)
	}
	x := max(a.Width()-a.Measure(text), 0)
	a.Text(x, y, text, ink)
	return a.Part(0, y, x-1, 1)
}

// Middle writes in the middle of a line.
func (a Area) Middle(y int, text string, ink Ink) {
	a.Text(max(a.Width()-a.Measure(text), 0)/2, y, text, ink)
}

// Measure is the number of cells that text takes.
func (a Area) Measure(text string) int {
	return ansi.StringWidth(a.canvas.theme.spell(words.Plain(text)))
}

// put drops what falls outside the area.
func (a Area) put(x, y int, text string, ink Ink) int {
	for text != "" {
		cluster, width := ansi.FirstGraphemeCluster(text, ansi.GraphemeWidth)
		if width > 0 && x >= 0 && x+width <= a.Width() && y >= 0 && y < a.Height() {
			used := ink
			if used.Ground == nil {
				used.Ground = a.inkAt(x, y).Ground
			}
			a.canvas.set(a.bounds.Min.X+x, a.bounds.Min.Y+y, cluster, width, used)
		}
		x, text = x+width, text[len(cluster):]
	}
	return x
}

func (a Area) inkAt(x, y int) Ink {
	if point := a.bounds.Min.Add(image.Pt(x, y)); point.In(a.bounds) {
		return a.canvas.lines[point.Y][point.X].ink
	}
	return Ink{}
}

// BoxMargin is the width that a box's sides take.
const BoxMargin = 4

// Box draws a border with a title, and gives what is inside it.
func (a Area) Box(title string) Area {
	theme, width, height := a.canvas.theme, a.Width(), a.Height()
	if width < BoxMargin || height < 2 {
		return a.Part(0, 0, 0, 0)
	}
	edge := theme.Glyphs.Border
	a.Fill(Ink{})
	a.put(0, 0, edge.TopLeft+strings.Repeat(edge.Top, width-2)+edge.TopRight, theme.Border)
	for y := 1; y < height-1; y++ {
		a.put(0, y, edge.Left, theme.Border)
		a.put(width-1, y, edge.Right, theme.Border)
	}
	a.put(0, height-1, edge.BottomLeft+strings.Repeat(edge.Bottom, width-2)+edge.BottomRight, theme.Border)
	if title != "" {
		a.Part(1, 0, width-2, 1).Text(0, 0, " "+title+" ", theme.Muted)
	}
	return a.Part(BoxMargin/2, 1, width-BoxMargin, height-2)
}

// Passage is text in one ink.
type Passage struct {
	Text string
	Ink  Ink
}

// Wrap breaks passages into lines of at most a width.
func (t *Theme) Wrap(width int, passages ...Passage) (lines []Passage) {
	for _, passage := range passages {
		for line := range strings.SplitSeq(words.Wrap(t.spell(words.Plain(passage.Text)), max(width, 2)), "\n") {
			lines = append(lines, Passage{line, passage.Ink})
		}
	}
	return lines
}

// Lines writes wrapped lines from the top, and shows if some were left out.
func (a Area) Lines(lines []Passage) {
	for y, line := range lines[:min(len(lines), a.Height())] {
		if y == a.Height()-1 && len(lines) > a.Height() {
			line.Text += " " + a.canvas.theme.Glyphs.Ellipsis
		}
		a.Text(0, y, line.Text, line.Ink)
	}
}

// Write wraps passages into the area.
func (a Area) Write(passages ...Passage) { a.Lines(a.canvas.theme.Wrap(a.Width(), passages...)) }

// Follow scrolls a list as little as it takes to show the wanted item, and returns the first item shown.
func Follow(first, wanted, shown, total int) int {
	return max(min(max(first, wanted-shown+1), wanted, total-shown), 0)
}

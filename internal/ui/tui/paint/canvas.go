// Package paint draws for the full screen: text, boxes and boards on a grid of
// terminal cells, in whatever colours and characters the terminal has. Nothing
// can be drawn outside an [Area], so no text can break a layout.
package paint

import (
	"image"
	"image/color"
	"slices"
	"strings"

	"github.com/charmbracelet/x/ansi"
)

// Ink is how text looks. A nil colour is the one that is there already.
type Ink struct {
	Text, Ground                    color.Color
	Bold, Faint, Reverse, Underline bool
}

// Strong is the same ink in bold.
func (i Ink) Strong() Ink {
	i.Bold = true
	return i
}

func (i Ink) apply(text string) string {
	if i == (Ink{}) {
		return text
	}
	var style ansi.Style
	if i.Text != nil {
		style = style.ForegroundColor(i.Text)
	}
	if i.Ground != nil {
		style = style.BackgroundColor(i.Ground)
	}
	if i.Bold {
		style = style.Bold()
	}
	if i.Faint {
		style = style.Faint()
	}
	if i.Reverse {
		style = style.Reverse(true)
	}
	if i.Underline {
		style = style.Underline(true)
	}
	return style.Styled(text)
}

// cell is one column of one line. Its text is empty under the right half of a wide character.
type cell struct {
	text string
	ink  Ink
}

// Touch hears of the mouse over an area: a click, or else a movement.
type Touch func(click bool)

type zone struct {
	bounds image.Rectangle
	touch  Touch
}

// Canvas is one frame, with the places in it that answer to the mouse.
type Canvas struct {
	theme *Theme
	lines [][]cell
	zones []zone
}

// New is a blank frame, and the area that covers it.
func New(width, height int, theme *Theme) (*Canvas, Area) {
	width, height = max(width, 0), max(height, 0)
	canvas := &Canvas{theme: theme, lines: make([][]cell, height)}
	for y := range canvas.lines {
		canvas.lines[y] = slices.Repeat([]cell{{text: " "}}, width)
	}
	return canvas, Area{canvas, image.Rect(0, 0, width, height)}
}

// Touch tells the topmost zone under the mouse.
func (c *Canvas) Touch(x, y int, click bool) {
	for _, zone := range slices.Backward(c.zones) {
		if image.Pt(x, y).In(zone.bounds) {
			zone.touch(click)
			return
		}
	}
}

// set blanks what is left of a wide character that it half covers.
func (c *Canvas) set(x, y int, text string, width int, ink Ink) {
	line := c.lines[y]
	if line[x].text == "" {
		line[x-1].text = " "
	}
	if end := x + width; end < len(line) && line[end].text == "" {
		line[end].text = " "
	}
	for covered := range width {
		line[x+covered] = cell{ink: ink}
	}
	line[x].text = text
}

// String is the frame as a terminal takes it.
func (c *Canvas) String() string {
	var frame, run strings.Builder
	for y, line := range c.lines {
		if y > 0 {
			frame.WriteByte('\n')
		}
		for x, cell := range line {
			run.WriteString(cell.text)
			if x+1 == len(line) || line[x+1].ink != cell.ink {
				frame.WriteString(cell.ink.apply(run.String()))
				run.Reset()
			}
		}
	}
	return frame.String()
}

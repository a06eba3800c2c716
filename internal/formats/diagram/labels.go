package diagram

import (
	"strings"

	"github.com/parlor-games/parlor/internal/core/family"
	"github.com/parlor-games/parlor/internal/formats/picture"
)

func (c *canvas) labelsOn(cell int) (texts []string) {
	for _, label := range c.labels {
		if string(label.Cell) == c.board.CellName(cell) {
			texts = append(texts, label.Text)
		}
	}
	return texts
}

// drawLabelsOnBoard labels an empty cell. Where lines cross in it, a patch hides them.
func (c *canvas) drawLabelsOnBoard(labels []string, centre point, radius float64) {
	if len(labels) == 0 {
		return
	}
	ink := c.ink
	switch c.board.Style {
	case family.Stones:
		c.dot(centre, radius*0.9, c.patch)
	case family.Discs:
		ink = c.frameInk
	default:
	}
	c.drawLabels(labels, centre, radius, ink)
}

// drawLabels draws the shapes as lines, which look the same in every font, and fits the texts into the radius.
func (c *canvas) drawLabels(labels []string, centre point, radius float64, ink picture.Colour) {
	var texts []string
	width, arm := radius*0.12, radius*0.46
	for _, label := range labels {
		switch label {
		case "△":
			c.outline(ink, width, centre.Plus(0, -1.4*arm), centre.Plus(1.21*arm, 0.7*arm), centre.Plus(-1.21*arm, 0.7*arm))
		case "□":
			c.outline(ink, width, centre.Plus(-arm, -arm), centre.Plus(arm, -arm), centre.Plus(arm, arm), centre.Plus(-arm, arm))
		case "○":
			c.ring(centre, 1.15*arm, ink, width)
		case "×":
			c.cross(centre, arm, ink, width)
		default:
			texts = append(texts, label)
		}
	}
	if text := shortened(strings.Join(texts, " "), 3); text != "" {
		size := radius * min(1.25, 1.7/ems(text))
		c.write(picture.Text{At: centre, Anchor: picture.Middle, Size: size, IsBold: true, Colour: ink, Text: text})
	}
}

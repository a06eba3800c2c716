package console

import (
	"strconv"
	"strings"

	"github.com/charmbracelet/x/ansi"
)

// drawCube draws the cube from cells that are three characters wide. The back
// row of each layer is on top, as when one looks down on it from the front.
func (c *Console) drawCube(cell func(int) string) []string {
	row := func(y, z int) string { return cell(9*z+3*y) + " " + cell(9*z+3*y+1) + " " + cell(9*z+3*y+2) }
	if c.Flat {
		return c.drawLayers(row)
	}
	return c.drawBox(row)
}

func (c *Console) layerName(z int) string { return c.Language.Say("console.layer." + strconv.Itoa(z)) }

func (c *Console) yLabel(y int) string { return c.paint(faint, "  y="+strconv.Itoa(y)+" ") }

// drawBox stacks the layers in one slanted box.
func (c *Console) drawBox(row func(y, z int) string) []string {
	const edge = "+-------------+"
	frame := func(text string) string { return c.paint(faint, text) }
	var lines []string
	for z := range 3 {
		left, right := " ||"[z:z+1], "|| "[z:z+1]
		lines = append(lines, frame("      "+left+"   "+edge))
		for y := 2; y >= 0; y-- {
			line := c.yLabel(y) + frame(left+strings.Repeat(" ", y)+"/") + " " + row(y, z) + " " + frame("/"+strings.Repeat(" ", 2-y)+right)
			if y == 1 {
				line += "  " + c.layerName(z)
			}
			lines = append(lines, line)
		}
		lines = append(lines, frame("      "+edge+"   "+right))
	}
	return append(lines, frame("       x=0   1   2"))
}

// drawLayers sets the layers side by side.
func (c *Console) drawLayers(row func(y, z int) string) []string {
	const layerWidth = 17
	across := func(part func(z int) string) (line string) {
		for z := range 3 {
			line += part(z) + strings.Repeat(" ", max(layerWidth-ansi.StringWidth(part(z)), 1))
		}
		return line
	}
	lines := []string{"        " + across(c.layerName)}
	for y := 2; y >= 0; y-- {
		lines = append(lines, c.yLabel(y)+" "+across(func(z int) string { return row(y, z) }))
	}
	return append(lines, "      "+across(func(int) string { return c.paint(faint, "x=0   1   2") }))
}

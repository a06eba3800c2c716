package picture

import (
	"bytes"
	"fmt"
	"html"
	"slices"
	"strings"
	"unicode"

	"github.com/parlor-games/parlor/internal/core/words"
)

type svgWriter struct {
	bytes.Buffer
	// gradients are those that the shapes so far have used.
	gradients []*Gradient
}

// SVG is a file that stands alone: it has no script, style sheet or link.
func (p Picture) SVG() []byte {
	var body, file svgWriter
	body.writeAll(p.Shapes)
	file.printf(`<svg xmlns="http://www.w3.org/2000/svg" width="%g" height="%g" viewBox="0 0 %[1]g %[2]g" role="img"`, p.Width, p.Height)
	file.printf(` font-family="'Liberation Sans', Arial, sans-serif" text-anchor="middle">` + "\n<defs>\n")
	for _, gradient := range body.gradients {
		gradient.define(&file)
	}
	file.printf("</defs>\n%s</svg>\n", body.Bytes())
	return file.Bytes()
}

func (w *svgWriter) printf(format string, args ...any) { fmt.Fprintf(w, format, args...) }

func (w *svgWriter) writeAll(shapes []Shape) {
	for _, shape := range shapes {
		shape.writeSVG(w)
	}
}

// end gives an element its paint as the attribute of this name, and closes it.
func (w *svgWriter) end(name string, paint Paint) {
	paint.writeAttribute(w, name)
	w.WriteString("/>\n")
}

func (b Box) writeSVG(out *svgWriter) {
	out.printf(`<rect x="%.1f" y="%.1f" width="%.1f" height="%.1f" rx="%.1f"`, b.Corner.X, b.Corner.Y, b.Width, b.Height, b.Radius)
	out.end("fill", b.Fill)
}

func (o Oval) writeSVG(out *svgWriter) {
	out.printf(`<ellipse cx="%.1f" cy="%.1f" rx="%.1f" ry="%.1f"`, o.Centre.X, o.Centre.Y, o.RadiusX, o.RadiusY)
	out.end("fill", o.Fill)
}

func (r Ring) writeSVG(out *svgWriter) {
	out.printf(`<circle cx="%.1f" cy="%.1f" r="%.1f" fill="none" stroke-width="%.1f"`, r.Centre.X, r.Centre.Y, r.Radius, r.Width)
	out.end("stroke", r.Colour)
}

func (l Line) writeSVG(out *svgWriter) {
	out.printf(`<path d="M%.1f %.1fL%.1f %.1f" stroke-width="%.1f" stroke-linecap="round"`, l.From.X, l.From.Y, l.To.X, l.To.Y, l.Width)
	out.end("stroke", l.Colour)
}

func (p Polygon) writeSVG(out *svgWriter) {
	out.WriteString(`<polygon points="`)
	for _, corner := range p.Corners {
		out.printf("%.1f,%.1f ", corner.X, corner.Y)
	}
	out.WriteString(`"`)
	out.end("fill", p.Fill)
}

func (t Text) writeSVG(out *svgWriter) {
	out.printf(`<text x="%.1f" y="%.1f" font-size="%.1f"`, t.At.X, t.At.Y, t.Size)
	out.WriteString([...]string{Start: ` text-anchor="start"`, End: ` text-anchor="end"`}[t.Anchor])
	if t.IsBold {
		out.WriteString(` font-weight="700"`)
	}
	t.Colour.writeAttribute(out, "fill")
	out.printf(">%s</text>\n", escape(t.Text))
}

func (g Group) writeSVG(out *svgWriter) {
	out.printf("<g transform=\"translate(%g %g)\">\n<title>%s</title>\n", g.Offset.X, g.Offset.Y, escape(g.Title))
	out.writeAll(g.Shapes)
	out.WriteString("</g>\n")
}

func (m Markup) writeSVG(out *svgWriter) { out.printf("%s\n", m) }

func (c Colour) writeAttribute(out *svgWriter, name string) {
	out.printf(` %s="#%06x"`, name, c&0xffffff)
	if transparency := c >> 24; transparency > 0 {
		out.printf(` %s-opacity="%.2f"`, name, 1-float64(transparency)/255)
	}
}

func (g *Gradient) writeAttribute(out *svgWriter, name string) {
	if !slices.Contains(out.gradients, g) {
		out.gradients = append(out.gradients, g)
	}
	out.printf(` %s="url(#%s)"`, name, g.Name)
}

func (g *Gradient) define(out *svgWriter) {
	element, shape := "linearGradient", fmt.Sprintf(`x2="%g" y2="%g"`, g.Focus.X, g.Focus.Y)
	if g.Radius > 0 {
		element, shape = "radialGradient", fmt.Sprintf(`cx="%g" cy="%g" r="%g"`, g.Focus.X, g.Focus.Y, g.Radius)
	}
	out.printf(`<%s id="%s" %s>`, element, g.Name, shape)
	for _, stop := range g.Stops {
		out.printf(`<stop offset="%g" stop-color="#%06x"/>`, stop.Offset, stop.Colour)
	}
	out.printf("</%s>\n", element)
}

// escape makes anyone's text safe in XML, which has no way to write some letters at all.
func escape(text string) string {
	return html.EscapeString(strings.Map(func(letter rune) rune {
		if letter == 0xfffe || letter == 0xffff {
			return unicode.ReplacementChar
		}
		return letter
	}, words.Plain(text)))
}

package tui

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/core/engine"
	"github.com/parlor-games/parlor/internal/formats/draft"
	"github.com/parlor-games/parlor/internal/formats/record"
	"github.com/parlor-games/parlor/internal/formats/view"
	"github.com/parlor-games/parlor/internal/study/review"
	"github.com/parlor-games/parlor/internal/ui/tui/paint"
)

const (
	// maxListed is the most moves that are listed. Of a larger tree there is the line in hand, with the other moves at each fork.
	maxListed = 300
	// maxIndent keeps room for a move beside the bars of deep variations.
	maxIndent = 6
)

// outline sets a tree's moves in rows, like words. A variation has rows of its own, below the move that it replaces.
type outline struct {
	*analysisScreen
	area paint.Area
	rows []outlineRow
	// x is where the last row ends, and current is the row of the move in hand.
	x, current int
}

type outlineRow struct {
	depth int
	moves []outlineMove
}

type outlineMove struct {
	path  []game.Move
	parts []paint.Passage
	width int
}

func (a *analysisScreen) drawVariations(area paint.Area) {
	if area.Height() < 3 {
		return
	}
	o := outline{analysisScreen: a, area: area.Box(a.say("web.moves.label"))}
	switch {
	case a.tree.Root.Child == nil:
		o.area.Write(a.muted(a.say("tree.empty")))
	case len(a.shape.branches) > maxListed:
		o.addForks(a.inHand())
	default:
		o.addLine(nil, a.tree.Root, 0)
	}
	first := max(min(o.current-o.area.Height()/2, len(o.rows)-o.area.Height()), 0)
	for y, row := range o.rows[first:min(first+o.area.Height(), len(o.rows))] {
		o.drawRow(o.area.Line(y), row)
	}
}

// addLine adds all that follows a node.
func (o *outline) addLine(path []game.Move, node *record.Node, depth int) {
	for ; node.Child != nil; node = node.Child {
		before := slices.Clip(path)
		path = append(before, node.Child.Move)
		o.add(path, node.Child, depth)
		for other := node.Child.Sibling; other != nil; other = other.Sibling {
			o.beginRow(depth + 1)
			o.add(append(before, other.Move), other, depth+1)
			o.addLine(append(before, other.Move), other, depth+1)
		}
	}
}

func (o *outline) addForks(line []game.Move) {
	node := o.tree.Root
	for ply, move := range line {
		o.add(line[:ply+1], node.After(move), 0)
		for other := range node.Children {
			if other.Move != move {
				o.add(append(line[:ply:ply], other.Move), other, 1)
			}
		}
		node = node.After(move)
	}
}

func (o *outline) beginRow(depth int) {
	o.rows, o.x = append(o.rows, outlineRow{depth: depth}), indentOf(depth)
}

func indentOf(depth int) int { return min(depth, maxIndent) + min(depth, 1) }

func (o *outline) add(path []game.Move, node *record.Node, depth int) {
	move := outlineMove{path: path, parts: o.partsOf(path, node)}
	for _, part := range move.parts {
		move.width += o.area.Measure(part.Text)
	}
	if len(o.rows) == 0 || o.rows[len(o.rows)-1].depth != depth || o.x+move.width > o.area.Width() && o.x > indentOf(depth) {
		o.beginRow(depth)
	}
	last := len(o.rows) - 1
	o.rows[last].moves, o.x = append(o.rows[last].moves, move), o.x+move.width+2
	if slices.Equal(path, o.path) {
		o.current = last
	}
}

// partsOf gives a move's number, its name with its marks, and its value.
func (o *outline) partsOf(path []game.Move, node *record.Node) (parts []paint.Passage) {
	note, name := node.Noted(), plain(o.moveText(node.Move))
	if node.Move != game.Pass {
		parts = append(parts, o.muted(strconv.Itoa(view.CountMoves(path))+" "))
	}
	name.Ink.Underline = note.Comment != ""
	parts = append(parts, name)
	for _, glyph := range note.Glyphs {
		text := draft.GlyphText(glyph)
		if glyph == record.Marked {
			text = o.theme.Glyphs.Star
		}
		parts = append(parts, strong(text, o.theme.Accent))
	}
	if o.twins.meets(path) {
		parts = append(parts, paint.Passage{Text: "~", Ink: o.theme.Accent})
	}
	if value, known := o.deepener.values[node]; known && o.analyst.on {
		ink := o.theme.Muted
		if review.Grade(value.Score, value.Best) != review.Sound {
			ink = o.theme.Bad
		}
		parts = append(parts, paint.Passage{Text: " " + o.shortValue(value.Score), Ink: ink})
	}
	return parts
}

func (o *outline) drawRow(line paint.Area, row outlineRow) {
	for x := range min(row.depth, maxIndent) {
		line.Text(x, 0, o.theme.Glyphs.Border.Left, o.theme.Accent)
	}
	x := indentOf(row.depth)
	for _, move := range row.moves {
		place, at := line.Part(x, 0, move.width, 1), 0
		for _, part := range move.parts {
			if slices.Equal(move.path, o.path) {
				part.Ink = o.theme.Selection.Strong()
			}
			at = place.Text(at, 0, part.Text, part.Ink)
		}
		place.OnClick(func() { o.goTo(move.path) })
		x += move.width + 2
	}
}

// shortValue is a score in a few characters. An estimate has a decimal, which a proved value never has.
func (s *shell) shortValue(score engine.Score) string {
	switch result := score.Result(); {
	case result == engine.Unknown:
		return s.tell(score.Name())
	case result == engine.Draw:
		return "="
	case score.Plies == 0:
		return fmt.Sprintf("%+.0f", score.Value)
	case result == engine.Win:
		return s.say("studio.value.win", "Plies", score.Plies)
	}
	return s.say("studio.value.loss", "Plies", score.Plies)
}

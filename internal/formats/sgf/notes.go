package sgf

import (
	"cmp"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/base/notation"
	"github.com/parlor-games/parlor/internal/formats/draft"
	"github.com/parlor-games/parlor/internal/formats/record"
	"github.com/parlor-games/parlor/internal/formats/tree"
)

// shapes are the properties that mark cells, each with the label that stands for it.
var shapes = map[string]string{"TR": "△", "SQ": "□", "CR": "○", "MA": "×"}

// glyphs are the properties that judge a move, by their numbers in PGN.
var glyphs = []string{1: "TE[1]", "BM[1]", "TE[2]", "BM[2]", "IT[]", "DO[]"}

// glyphProperty is Parlor's own. It holds the numbers of the glyphs that SGF has no property for.
const glyphProperty = "XN"

// annotate keeps what a property says of the position where the replay stands.
func annotate(replay *draft.Draft, property tree.Property) {
	board := replay.Position().Rules().Board()
	switch name, value := property.Name, property.Value; {
	case name == "C":
		// Tournament managers note a move's time as its comment: C[396ms].
		first, rest, _ := strings.Cut(value, "\n")
		number, isTime := strings.CutSuffix(strings.ToLower(first), "ms")
		if took, err := strconv.ParseInt(number, 10, 64); isTime && err == nil && replay.Ply() > 0 && !replay.InVariation() {
			replay.Took(took)
			value = rest
		}
		replay.Comment(value)
	case name == "GC", name == "N":
		replay.Comment(value)
	case name == "LB" && value != "":
		point, text, _ := strings.Cut(value, ":")
		replay.Label(pointOf(board, point), text)
	case shapes[name] != "" && value != "":
		cells, err := cellsOf(board, value)
		if err != nil {
			replay.Label(game.Move(value), shapes[name])
		}
		for _, cell := range cells {
			replay.Label(notation.GridMove(cell%board.Columns, cell/board.Columns), shapes[name])
		}
	case name == "HO":
		replay.Glyph(record.Marked)
	case name == glyphProperty:
		if number, err := strconv.ParseUint(value, 10, 8); err == nil && number > 0 {
			replay.Glyph(int(number))
		}
	case name == "TE", name == "BM":
		value = cmp.Or(value, "1")
		fallthrough
	case name == "IT", name == "DO":
		if number := slices.Index(glyphs, name+"["+value+"]"); number > 0 {
			replay.Glyph(number)
		}
	}
}

// appendNote adds a note to a node. The move's time, unless empty, opens the comment.
func appendNote(out []byte, note record.Note, took string) []byte {
	var lines []string
	if took != "" {
		lines = append(lines, took)
	}
	for line := range strings.Lines(note.Comment) {
		lines = append(lines, escape(strings.TrimSuffix(line, "\n")))
	}
	out = tree.Append(out, "C", strings.Join(lines, "\n"))
	var others []string
	// SGF allows one judgement of a move.
	isJudged := false
	for _, number := range note.Glyphs {
		switch {
		case number == record.Marked:
			out = append(out, "HO[1]"...)
		case number > 0 && number < len(glyphs) && !isJudged:
			out, isJudged = append(out, glyphs[number]...), true
		default:
			others = append(others, strconv.Itoa(number))
		}
	}
	return appendLabels(tree.Append(out, glyphProperty, strings.Join(others, "][")), note.Labels)
}

func appendLabels(out []byte, labels []record.Label) []byte {
	if len(labels) == 0 {
		return out
	}
	values := map[string][]string{}
	for _, label := range labels {
		column, row, _ := notation.GridPoint(label.Cell)
		name, text := "LB", ":"+strings.ReplaceAll(escape(label.Text), ":", `\:`)
		for property, shape := range shapes {
			if shape == label.Text {
				name, text = property, ""
			}
		}
		values[name] = append(values[name], string([]byte{'a' + byte(column), 'a' + byte(row)})+text)
	}
	for _, name := range slices.Sorted(maps.Keys(values)) {
		out = tree.Append(out, name, strings.Join(values[name], "]["))
	}
	return out
}

package sgf

import (
	"cmp"
	"fmt"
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

// annotate keeps what a property says of the position where the replay stands.
func annotate(replay *draft.Draft, property tree.Property) {
	board := replay.Position().Rules().Board()
	switch name, value := property.Name, property.Value; {
	case name == "C":
		// Tournament managers note a move's time as its comment: C[396ms].
		first, rest, _ := strings.Cut(value, "\n")
		number, isTime := strings.CutSuffix(strings.ToLower(first), "ms")
		if took, err := strconv.ParseInt(number, 10, 64); isTime && err == nil && len(replay.Moves) > 0 {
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
	case name == "TE", name == "BM":
		value = cmp.Or(value, "1")
		fallthrough
	case name == "IT", name == "DO":
		if number := slices.Index(glyphs, name+"["+value+"]"); number > 0 {
			replay.Glyph(number)
		}
	}
}

// appendNote adds the move's time and the note to the node of a ply.
func appendNote(out []byte, written record.Record, ply int) []byte {
	note := written.NoteAt(ply)
	var lines []string
	if ply > 0 && ply <= len(written.Times) {
		lines = append(lines, fmt.Sprintf("%dms", written.Times[ply-1]))
	}
	for line := range strings.Lines(note.Comment) {
		lines = append(lines, escape(strings.TrimSuffix(line, "\n")))
	}
	out = tree.Append(out, "C", strings.Join(lines, "\n"))
	// SGF allows one judgement of a move.
	if at := slices.IndexFunc(note.Glyphs, func(number int) bool { return number > 0 && number < len(glyphs) }); at >= 0 {
		out = append(out, glyphs[note.Glyphs[at]]...)
	}
	return appendLabels(out, note.Labels)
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

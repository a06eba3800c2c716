package tui

import (
	"slices"
	"strings"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/base/notation"
	"github.com/parlor-games/parlor/internal/formats/record"
	"github.com/parlor-games/parlor/internal/study/study"
)

// lineBreak stands for one in a comment, which is edited on a single line.
const lineBreak = "¶"

// judgements are the glyphs that the mark key steps through: !, !!, !?, ?!, ? and ??, and then none.
var judgements = []int{1, 3, 5, 6, 2, 4}

func (a *analysisScreen) noteKeys() []action {
	return []action{
		on("t", "tree.key.comment", a.askComment),
		on("!", "tree.key.mark", a.markMove).when(len(a.path) > 0).inHelpOnly(),
		on("*", "tree.key.label", a.askLabel).when(a.picker.steerable && !a.picker.isCube()).inHelpOnly(),
		on("w", "tree.key.rename", func() { a.ask(a.say("tree.name"), a.name, study.MaxName, a.rename) }).inHelpOnly(),
	}
}

// ask has a text edited, and calls changed unless it stays as it is.
func (a *analysisScreen) ask(label, text string, maxLength int, changed func(string)) {
	input := newEditor("")
	input.CharLimit = maxLength
	input.SetValue(text)
	shown := input.Value()
	a.prompt = &prompt{shell: a.shell, label: label, input: input, verb: "tui.key.change", submit: func(typed string) {
		if typed != shown {
			changed(strings.TrimSpace(typed))
		}
	}}
}

// annotator gives a way to change the note in hand as it is now, whatever is merged in meanwhile.
func (a *analysisScreen) annotator() func(change func(*record.Note)) {
	path, was := a.path, a.node().Noted()
	return func(change func(*record.Note)) {
		note := record.Note{Comment: was.Comment, Glyphs: slices.Clone(was.Glyphs), Labels: slices.Clone(was.Labels)}
		change(&note)
		a.edit(study.Edit{Op: study.Annotate, Path: path, Note: &note, Was: &was}, path)
	}
}

func (a *analysisScreen) askComment() {
	annotate := a.annotator()
	a.ask(a.say("tree.comment"), strings.ReplaceAll(a.node().Noted().Comment, "\n", lineBreak), record.MaxNotes, func(text string) {
		annotate(func(note *record.Note) { note.Comment = strings.ReplaceAll(text, lineBreak, "\n") })
	})
}

func (a *analysisScreen) markMove() {
	a.annotator()(func(note *record.Note) {
		next := slices.IndexFunc(judgements, func(glyph int) bool { return slices.Contains(note.Glyphs, glyph) }) + 1
		note.Glyphs = slices.DeleteFunc(note.Glyphs, func(glyph int) bool { return slices.Contains(judgements, glyph) })
		if next < len(judgements) {
			note.Glyphs = slices.Insert(note.Glyphs, 0, judgements[next])
		}
	})
}

func (a *analysisScreen) askLabel() {
	annotate, cell := a.annotator(), game.Move(a.picker.board.CellName(a.picker.cursor))
	a.ask(a.say("tree.label", "Cell", cell), a.picker.labels[a.picker.cursor], record.MaxText, func(text string) {
		annotate(func(note *record.Note) {
			if note.Labels = slices.DeleteFunc(note.Labels, func(label record.Label) bool { return label.Cell == cell }); text != "" {
				note.Labels = append(note.Labels, record.Label{Cell: cell, Text: text})
			}
		})
	})
}

func (a *analysisScreen) rename(name string) {
	if name = record.Squeeze(name); name != "" {
		a.name = name
		a.keeper.rename()
	}
}

// comment gives the paragraphs of the comment in hand.
func (a *analysisScreen) comment() []string {
	return strings.FieldsFunc(a.node().Noted().Comment, func(letter rune) bool { return letter == '\n' })
}

func (a *analysisScreen) labels() map[int]string {
	labels := map[int]string{}
	for _, label := range a.node().Noted().Labels {
		if cell, err := notation.GridCell(a.tree.Start.Rules().Board(), label.Cell); err == nil {
			labels[cell] = label.Text
		}
	}
	return labels
}

// listLabels gives their whole texts, which a cell has no room for.
func (a *analysisScreen) listLabels() string {
	var listed []string
	for _, label := range a.node().Noted().Labels {
		listed = append(listed, string(label.Cell)+" "+label.Text)
	}
	return strings.Join(listed, ", ")
}

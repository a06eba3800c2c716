package study

import (
	"cmp"
	"math"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/base/notation"
	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/formats/draft"
	"github.com/parlor-games/parlor/internal/formats/record"
	"github.com/parlor-games/parlor/internal/formats/scan"
)

// maxPlies is as far as a file's line is read.
const maxPlies = 1000

// check refuses an edit that would put into the tree what no file could bring there. It gives the edit's line as nodes.
func (t *Tree) check(edit Edit) (line *record.Node, err error) {
	switch {
	case !slices.Contains([]Op{Add, Remove, Promote, Order, Annotate}, edit.Op):
		return nil, badField("op")
	case edit.Op == Remove && len(edit.Path) == 0:
		return nil, badField("path")
	case len(edit.Moves) > maxPlies:
		return nil, badField("moves")
	}
	at := cursor{t.Start.Rules(), t.Start, 0}
	for _, move := range edit.Path {
		if at, err = at.step(move); err != nil {
			return nil, err
		}
	}
	line = &record.Node{}
	return line, cmp.Or(at.checkNote(orEmpty(edit.Note)), at.checkNote(orEmpty(edit.Was)), at.build(line, *cmp.Or(edit.Line, &record.Variation{})))
}

// cursor is how far a line has been checked.
type cursor struct {
	rules game.Rules
	// position is nil after a move that only other programs allow. From there on, moves need only be well written.
	position game.Position
	ply      int
}

func (c cursor) step(move game.Move) (cursor, error) {
	next := cursor{rules: c.rules, ply: c.ply + 1}
	written, err := c.rules.ParseMove(string(move))
	if err == nil && (written != move || c.ply >= maxPlies) {
		return next, badField("path")
	}
	if err == nil && c.position != nil {
		var position game.Position
		if position, err = c.position.Play(move); err == nil {
			next.position = position
		} else if draft.Begin(c.position).IsAllowedElsewhere(err) {
			err = nil
		}
	}
	if err != nil {
		return next, &notation.ListError{Number: next.ply, Err: err}
	}
	return next, nil
}

// build puts a line below a node. It refuses one that states a move or a note twice, or out of order.
func (c cursor) build(node *record.Node, line record.Variation) (err error) {
	notes, variations := line.Notes, line.Variations
	for ply := 0; node != nil && err == nil; ply++ {
		if len(notes) > 0 && notes[0].Ply == ply && node.Note == nil {
			node.Note, notes, err = new(notes[0]), notes[1:], c.checkNote(notes[0])
		}
		here, fork := c, node
		if node = nil; ply < len(line.Moves) && err == nil {
			if fork.After(line.Moves[ply]) != nil {
				return badField("line")
			}
			node = fork.Play(line.Moves[ply])
			c, err = c.step(line.Moves[ply])
		}
		for ; len(variations) > 0 && variations[0].Ply == ply && err == nil; variations = variations[1:] {
			err = here.build(fork, variations[0])
		}
	}
	if err == nil && len(notes)+len(variations) > 0 {
		return badField("line")
	}
	return err
}

func (c cursor) checkNote(note record.Note) error {
	board := c.rules.Board()
	isBadLabel := func(label record.Label) bool {
		_, err := notation.GridCell(board, label.Cell)
		return err != nil
	}
	switch {
	case len(note.Glyphs) > math.MaxUint8, slices.ContainsFunc(note.Glyphs, func(number int) bool { return number < 1 || number > math.MaxUint8 }):
		return badField("glyphs")
	case len(note.Labels) > maxLabels(board), slices.ContainsFunc(note.Labels, isBadLabel):
		return badField("labels")
	}
	return nil
}

func badField(name string) error { return words.Refusal("api.invalid.field", "Name", name) }

// checkSize refuses a tree that would not come back from its own export. Merged notes can grow beyond any one edit.
func (t *Tree) checkSize() error {
	rec := t.Record()
	return cmp.Or(rec.CheckTexts(), checkNotes(rec.MainLine(), t.Start.Rules().Board()))
}

func checkNotes(line record.Variation, board game.Board) error {
	for _, note := range line.Notes {
		if len(note.Labels) > maxLabels(board) {
			return badField("labels")
		} else if len(note.Comment) > scan.MaxLine {
			return words.Refusal("files.long-text", "Field", "comment", "Length", utf8.RuneCountInString(note.Comment), "Most", record.MaxNotes)
		} else if strings.Count(note.Comment, "\n") >= draft.MaxComments {
			return words.Refusal("files.many-comments", "Most", draft.MaxComments)
		}
	}
	for _, variation := range line.Variations {
		if err := checkNotes(variation, board); err != nil {
			return err
		}
	}
	return nil
}

func maxLabels(board game.Board) int { return 4*board.Size() + 1 }

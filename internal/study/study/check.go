package study

import (
	"cmp"
	"math"
	"slices"
	"unicode/utf8"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/base/notation"
	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/formats/draft"
	"github.com/parlor-games/parlor/internal/formats/record"
)

// maxPlies is as far as a file's line is read.
const maxPlies = 1000

// check refuses an edit that would put into the tree what no file could bring there.
func (t *Tree) check(edit Edit) error {
	added := &record.Node{}
	switch edit.Op {
	case Add:
		added = nodeOf(*cmp.Or(edit.Line, &record.Variation{}))
	case Annotate:
		added.Note = edit.Note
	case Promote:
	case Remove:
		if len(edit.Path) == 0 {
			return badField("path")
		}
		return nil
	case Order:
		if len(edit.Moves) > maxPlies {
			return badField("moves")
		}
		return nil
	default:
		return badField("op")
	}
	position := t.Start
	for ply, move := range edit.Path {
		var err error
		if position, err = t.step(position, move, ply); err != nil {
			return err
		}
	}
	return t.checkBelow(added, position, len(edit.Path))
}

func (t *Tree) checkBelow(node *record.Node, position game.Position, ply int) error {
	if err := checkNote(node.Noted(), t.Start.Rules().Board()); err != nil {
		return err
	}
	for child := range node.Children {
		next, err := t.step(position, child.Move, ply)
		if err == nil {
			err = t.checkBelow(child, next, ply+1)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// step plays a move. After one that only other programs allow there is no position, and moves need only be well written.
func (t *Tree) step(position game.Position, move game.Move, ply int) (game.Position, error) {
	written, err := t.Start.Rules().ParseMove(string(move))
	if err == nil && (written != move || ply >= maxPlies) {
		return nil, badField("path")
	}
	if err == nil && position != nil {
		var next game.Position
		if next, err = position.Play(move); err == nil {
			return next, nil
		} else if draft.Begin(position).IsAllowedElsewhere(err) {
			err = nil
		}
	}
	if err != nil {
		return nil, &notation.ListError{Number: ply + 1, Err: err}
	}
	return nil, nil //nolint:nilnil // the line goes on unchecked
}

func checkNote(note record.Note, board game.Board) error {
	isBadLabel := func(label record.Label) bool {
		_, err := notation.GridCell(board, label.Cell)
		return err != nil || utf8.RuneCountInString(label.Text) > record.MaxText
	}
	switch length := utf8.RuneCountInString(note.Comment); {
	case length > record.MaxNotes:
		return words.Refusal("files.long-text", "Field", "comment", "Length", length, "Most", record.MaxNotes)
	case len(note.Glyphs) > math.MaxUint8, slices.ContainsFunc(note.Glyphs, func(number int) bool { return number < 1 || number > math.MaxUint8 }):
		return badField("glyphs")
	case len(note.Labels) > 4*board.Size(), slices.ContainsFunc(note.Labels, isBadLabel):
		return badField("labels")
	}
	return nil
}

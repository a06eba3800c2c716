package renlib

import (
	"slices"
	"strings"

	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/formats/draft"
	"github.com/parlor-games/parlor/internal/formats/record"
)

// Library merges games into the one tree that a file holds.
type Library struct{ root *record.Node }

// Add merges in a game of five in a row that begins on the empty board of 15.
func (l *Library) Add(written record.Record) error {
	start, err := draft.StartFor("renlib", written)
	if err != nil {
		return err
	}
	if start.String() != start.Rules().Start(nil).String() {
		return words.Refusal("files.set-start", "Format", "RenLib")
	}
	if l.root == nil {
		l.root = &record.Node{}
	}
	l.root.Add(written.MainLine())
	return nil
}

// Bytes is the file, or nothing if no game has been added.
func (l *Library) Bytes() []byte {
	if l.root == nil {
		return nil
	}
	// Version 3.4 has a root, which may have a note and any first moves.
	out := append([]byte(magic), 3, 4)
	out = append(out, strings.Repeat("\xff", headerSize-len(out))...)
	return appendTree(out, l.root, "", 0)
}

// appendTree adds a node and all that follows it.
func appendTree(out []byte, tree *record.Node, label string, flags byte) []byte {
	note := tree.Noted()
	if slices.Contains(note.Glyphs, record.Marked) {
		flags |= isMarked
	}
	if tree.Child == nil && len(note.Labels) == 0 {
		flags |= isLeaf
	}
	out = appendNode(out, pointOf(tree.Move), flags, commentOf(note), label)
	labels := slices.Clone(note.Labels)
	for child := tree.Child; child != nil; child = child.Sibling {
		label, flags = "", 0
		if at := slices.IndexFunc(labels, func(label record.Label) bool { return label.Cell == child.Move }); at >= 0 {
			label = labels[at].Text
			labels = slices.Delete(labels, at, at+1)
		}
		if child.Sibling != nil || len(labels) > 0 {
			flags = hasSibling
		}
		out = appendTree(out, child, label, flags)
	}
	for index, label := range labels {
		if flags = isNoMove | isLeaf; index < len(labels)-1 {
			flags |= hasSibling
		}
		out = appendNode(out, pointOf(label.Cell), flags, "", label.Text)
	}
	return out
}

func appendNode(out []byte, point, flags byte, comment, label string) []byte {
	if comment != "" {
		flags |= hasComment
	}
	if label == "" {
		return appendText(append(out, point, flags), comment)
	}
	return appendText(appendText(append(out, point, flags|hasMoreFlags, 0, hasLabel), comment), words.Plain(label))
}

func appendText(out []byte, text string) []byte {
	if text == "" {
		return out
	}
	return append(append(out, text...), "\x00\x00"[len(text)%2:]...)
}

// commentOf opens with the glyphs, for which RenLib has no place of its own.
func commentOf(note record.Note) string {
	var text strings.Builder
	for _, number := range note.Glyphs {
		if number != record.Marked {
			text.WriteString("[" + draft.GlyphText(number) + "]")
		}
	}
	separator, next := "", lineBreak
	if text.Len() > 0 {
		separator = " "
	}
	// Space around the break after the first line is dropped, so a first paragraph of one line stays with the rest.
	if _, rest, _ := strings.Cut(note.Comment, "\n"); strings.HasPrefix(rest, "\n") {
		separator, next = lineBreak, "\r\n"
	}
	for line := range strings.Lines(note.Comment) {
		text.WriteString(separator + words.Plain(strings.TrimSuffix(line, "\n")))
		separator, next = next, "\r\n"
	}
	return text.String()
}

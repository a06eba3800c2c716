package renlib

import (
	"bytes"
	"slices"
	"unicode/utf8"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/base/notation"
	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/formats/draft"
	"github.com/parlor-games/parlor/internal/formats/record"
	"github.com/parlor-games/parlor/internal/formats/scan"
)

const (
	magic      = "\xffRenLib\xff"
	headerSize = 20
	side       = 15
	centre     = 0x78
	// lineBreak parts a comment's first line from its others.
	lineBreak = "\x08"
)

// The flags of a node.
const (
	hasSibling    = 0x80
	isLeaf        = 0x40
	hasOldComment = 0x20
	isMarked      = 0x10
	hasComment    = 0x08
	// isNoMove marks a node that is only there to carry a label.
	isNoMove = 0x02
	// hasMoreFlags is followed by two bytes, of which the second may have hasLabel.
	hasMoreFlags = 0x01
	hasLabel     = 0x01
)

// node is a move as the file has it. Its label is drawn on its point before the move is made.
type node struct {
	// point is 0 for the root and for a pass.
	point, flags   byte
	comment, label []byte
}

func (n node) has(flag byte) bool { return n.flags&flag != 0 }

func (n node) move() game.Move {
	if n.point == 0 {
		return game.Pass
	}
	return notation.GridMove(int(n.point%16)-1, side-1-int(n.point/16))
}

func pointOf(move game.Move) byte {
	column, row, isPoint := notation.GridPoint(move)
	if !isPoint {
		return 0
	}
	return byte(16*(side-1-row) + column + 1)
}

// cutNode reads the first node of the data. The rest is nil if the data ends within it.
func cutNode(data []byte) (read node, rest []byte) {
	if len(data) < 2 {
		return read, nil
	}
	read, rest = node{point: data[0], flags: data[1]}, data[2:]
	isLabelled := false
	if read.has(hasMoreFlags) {
		if len(rest) < 2 {
			return read, nil
		}
		isLabelled, rest = rest[1]&hasLabel != 0, rest[2:]
	}
	if read.has(hasOldComment) {
		read.comment, rest = cutText(rest, slices.IndexFunc(rest, func(letter byte) bool { return letter >= utf8.RuneSelf }))
	} else if read.has(hasComment) {
		read.comment, rest = cutText(rest, bytes.IndexByte(rest, 0))
	}
	if isLabelled {
		read.label, rest = cutText(rest, bytes.IndexByte(rest, 0))
	}
	return read, rest
}

// cutText takes a text up to and including its last byte, and skips the padding to an even length.
func cutText(data []byte, last int) (text, rest []byte) {
	if end := last + 2 - last%2; last >= 0 && end <= len(data) {
		return bytes.TrimSuffix(data[:last+1], []byte{0}), data[end:]
	}
	return nil, nil
}

// survey is what a first pass finds out about a tree.
type survey struct {
	// size is the bytes of the tree, and leaves counts the ends of its lines.
	size, leaves int
	// isOpen tells that the tree lacks siblings that its first line promises.
	isOpen    bool
	isNotUTF8 bool
	err       error
}

func surveyOf(data []byte) (found survey) {
	// promised counts the siblings that are still to come, and onFirstLine those of them on the first line.
	promised, onFirstLine := 0, 0
	for count := 1; ; count++ {
		read, rest := cutNode(data[found.size:])
		switch {
		case rest == nil:
			found.err = words.Refusal("files.cut")
		case read.point != 0 && (read.point%16 == 0 || read.point/16 >= side):
			found.err = &scan.Fatal{Cause: words.Refusal("files.renlib.point", "Number", count)}
		case count > record.MaxMoves:
			found.err = draft.TooManyMoves()
		}
		if found.err != nil {
			return found
		}
		found.size = len(data) - len(rest)
		found.isNotUTF8 = found.isNotUTF8 || !utf8.Valid(read.label) || !read.has(hasOldComment) && !utf8.Valid(read.comment)
		if read.has(hasSibling) {
			promised++
		}
		if !read.has(isLeaf) {
			continue
		}
		if found.leaves++; found.leaves == 1 {
			onFirstLine = promised
		}
		// RenLib saves a branch with the moves that lead to it, and leaves their flags as they were.
		if found.isOpen = promised > 0 && promised <= onFirstLine && len(rest) == 0; found.isOpen || promised == 0 {
			return found
		}
		promised--
		onFirstLine = min(onFirstLine, promised)
	}
}

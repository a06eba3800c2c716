package formats_test

import (
	"bytes"
	"io"
	"strings"
	"testing"

	"github.com/parlor-games/parlor/internal/base/corpustest"
	"github.com/parlor-games/parlor/internal/formats"
	"github.com/parlor-games/parlor/internal/formats/record"
	"github.com/parlor-games/parlor/internal/formats/renlib"
)

const libHeader = "\xffRenLib\xff\x03\x04\xff\xff\xff\xff\xff\xff\xff\xff\xff\xff"

// branchedLib is h8 with two answers, of which the first has two of its own.
const branchedLib = libHeader + "\x78\x00\x69\x80\x01\xc0\xef\x40\x68\x09\x00\x01a\x08b\r\nc\x00\x00A\x00\x79\x50"

// What RenLib's source does, and descriptions of the format leave out:
//   - A label is drawn on its node's point before that move, and flag 02 marks a node that is only a label.
//   - Flag 10 is a mark, and point 0 anywhere but at the root a pass.
//   - A saved branch keeps the sibling flags of the moves that lead to it, without the siblings.
//   - Byte 08 parts a comment's first line from the rest, and old comments are in Swedish ASCII.
func TestRenLib(t *testing.T) {
	const fouls = "\x76\x00\xe1\x00\x77\x00\xc1\x00\x98\x00\xa1\x00\x88\x00\x81\x00"
	runTrees(t, []treeCase{
		{"branches and notes", branchedLib, 3, "h8 h9:A i9 (h9 {a\nb\nc} i8 $201) a15 (o1)", nil},
		{"no header", "\x78\x00\x69\x40", 2, "h8 i9", nil},
		{"a root", libHeader + "\x00\x0aHi\x00\x00\x01\xc0\x78\x40", 1, "{Hi} a15 (h8)", nil},
		{"old comments", "\x78\x20p\xfd\x69\x60ab\xe3\x00", 2, "h8 {på} i9 {abc}", nil},
		{"a label before the main line", libHeader + "\x78\x00\x01\xc3\x00\x01A\x00\x69\x40", 2, "h8 a15:A i9", nil},
		{"a pass", libHeader + "\x00\x00\x78\x00\x00\x00\x69\x40", 1, "h8 pass i9", nil},
		{"a forbidden point", libHeader + fouls + "\x78\x40", 8, "f8 a1 g8 a3 h6 a5 h7 a7 h8", list("X loses")},
		{"play after a forbidden point", libHeader + fouls + "\x78\x00\x01\x40", 8, "f8 a1 g8 a3 h6 a5 h7 a7 h8 a15", nil},
		{"a saved branch", libHeader + "\x78\x00\x69\x80\x01\x40", 3, "h8 i9 a15", list("saved as one branch")},
		{"bytes after the tree", libHeader + "\x78\x40more", 1, "h8", list("4 bytes follow")},
		// The second comment is GBK too, and UTF-8 by chance.
		{"no charset is guessed", libHeader + "\x78\x08A\x08\xc3\xf7\x00\x00\x69\x48\xd2\xbb\x00\x00", 2, "h8 {A} i9", list("2 comments or labels are not in the expected charset")},
	})
	if got := outline(loadAs(t, libHeader+"\x78\x48\xc3\xf7\x00\x00", "gbk", "").sound(t)[0].Tree()); got != "h8 {明}" {
		t.Errorf("in GBK: %s", got)
	}
	runCases(t, []fileCase{
		{name: "another rule by hint", content: libHeader + "\x78\x40", hint: "gomoku", games: list("gomoku|||h8|unfinished")},
		{name: "off the board", content: libHeader + "\x78\x00\x70\x40", errors: list("f: node 2 is not on the board")},
		{name: "a taken point", content: libHeader + "\x78\x00\x78\x40", errors: list("move 2: h8 is taken")},
		{name: "too many moves", content: libHeader + strings.Repeat("\x78\xc0", record.MaxMoves+1), errors: list("more than 2000000 moves")},
		{name: "a position is no library", content: "xo-/-x-/--- o", hint: "tictactoe", games: list("tictactoe||||unfinished")},
	})
}

func TestALibraryCutAnywhereSaysSo(t *testing.T) {
	for length := len("\xffRenLib\xff"); length < len(branchedLib); length++ {
		read := load(t, branchedLib[:length], "")
		requireMentions(t, "messages", append(read.errors, read.warnings...), "cut short")
	}
}

func TestGamesMergeIntoOneLibrary(t *testing.T) {
	file := mustWrite(t, "lib", load(t, "h8 i9 j10\nh8 h9\nh8 i9 g7", "renju").sound(t)...)
	if want := libHeader + "\x00\x00\x78\x00\x69\x80\x5a\xc0\x87\x40\x68\x40"; file != want {
		t.Errorf("got %q, want %q", file, want)
	}
	for _, content := range []string{"(;GM[2])", "(;GM[4]SZ[19])", "(;GM[4]AB[aa])"} {
		if _, err := write("renlib", load(t, content, "").sound(t)...); err == nil || !strings.Contains(err.Error(), "cannot hold") {
			t.Errorf("%s: %v", content, err)
		}
	}
}

func countTree(node *record.Node) (nodes, lines int) {
	if node.Child == nil {
		return 0, 1
	}
	for child := node.Child; child != nil; child = child.Sibling {
		moreNodes, moreLines := countTree(child)
		nodes, lines = nodes+1+moreNodes, lines+moreLines
	}
	return nodes, lines
}

// comments.lib is described as Big5, but holds only labels in ASCII. One comment of all-openings.lib is not GBK like its others.
func TestLibrariesOfTheCorpus(t *testing.T) {
	for _, test := range []struct {
		name, charset string
		nodes, lines  int
		warnings      []string
	}{
		{"small", "", 348, 46, nil},
		{"comments", "big5", 1793, 510, nil},
		{"all-openings", "gbk", 39_884, 4223, list("1 comment or label")},
		{"all-openings", "", 39_884, 4223, list("--encoding")},
	} {
		read := collect(t, formats.ReadFile(corpustest.Glob(t, "gomoku/renlib/"+test.name+".lib")[0], optionsOf(t, test.charset, "")))
		requireMentions(t, test.name, read.warnings, test.warnings...)
		library := read.sound(t)[0]
		if nodes, lines := countTree(library.Tree()); nodes != test.nodes || lines != test.lines {
			t.Errorf("%s has %d nodes in %d lines", test.name, nodes, lines)
		}
		for _, format := range []string{"jsonl", "sgf", "renlib"} {
			if again := load(t, mustWrite(t, format, library), "").sound(t)[0]; outline(again.Tree()) != outline(library.Tree()) {
				t.Errorf("%s does not come back from %s", test.name, format)
			}
		}
	}
}

func TestALibraryPastTheLimitIsRefused(t *testing.T) {
	read := loadFrom(t, io.MultiReader(strings.NewReader(libHeader), bytes.NewReader(make([]byte, renlib.MaxSize))), "")
	requireMentions(t, "errors", read.errors, "larger than 67108864 bytes")
}

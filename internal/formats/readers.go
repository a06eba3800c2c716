package formats

import (
	"bytes"
	"io"
	"iter"
	"slices"
	"strings"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/formats/ccgc"
	"github.com/parlor-games/parlor/internal/formats/draft"
	"github.com/parlor-games/parlor/internal/formats/egaroucid"
	"github.com/parlor-games/parlor/internal/formats/ggf"
	"github.com/parlor-games/parlor/internal/formats/jsonl"
	"github.com/parlor-games/parlor/internal/formats/pgn"
	"github.com/parlor-games/parlor/internal/formats/psq"
	"github.com/parlor-games/parlor/internal/formats/quest"
	"github.com/parlor-games/parlor/internal/formats/renlib"
	"github.com/parlor-games/parlor/internal/formats/rif"
	"github.com/parlor-games/parlor/internal/formats/scan"
	"github.com/parlor-games/parlor/internal/formats/sgf"
	"github.com/parlor-games/parlor/internal/formats/text"
	"github.com/parlor-games/parlor/internal/formats/tree"
	"github.com/parlor-games/parlor/internal/formats/wthor"
	"github.com/parlor-games/parlor/internal/formats/yixin"
)

// reader is a format that can be read: as bytes with holds and readBytes, or
// as text with opens and read. One that claims no file is read only by name.
type reader struct {
	// name is what --from calls it. A reader that only refuses has none.
	name string

	// holds reports whether a file that begins with these bytes is in the format.
	holds     func(head []byte) bool
	readBytes func(io.Reader, Source) iter.Seq[draft.Game]

	// opens reports whether the format begins at a line. The text is that from the line on.
	opens func(line string, text []byte) bool
	read  func(*scan.Text, game.Rules) iter.Seq[draft.Game]

	// isLoose marks a beginning that a line inside another format's game may have too.
	isLoose bool
	// isBare marks a format that has no mark of its own. A file that two of these claim is ambiguous.
	isBare bool
}

const (
	// treeName stands for SGF and GGF, which are told apart game by game.
	treeName = "tree"
	listName = "list"
)

// readers are asked in this order: those of bytes about the whole file, and then those of text at each line.
var readers = []reader{
	{holds: isArchive, readBytes: func(io.Reader, Source) iter.Seq[draft.Game] { return refuse("files.packed") }},
	{name: "wthor", holds: wthor.Opens, readBytes: func(file io.Reader, source Source) iter.Seq[draft.Game] {
		return wthor.Read(file, source.Folder, source.Name)
	}},
	{name: "renlib", holds: renlib.Opens, readBytes: func(file io.Reader, source Source) iter.Seq[draft.Game] {
		return renlib.Read(file, source.charset, source.Game)
	}},
	{name: "pos", holds: yixin.OpensPos, isBare: true, readBytes: func(file io.Reader, source Source) iter.Seq[draft.Game] {
		return yixin.ReadPos(file, source.Game)
	}},

	{name: "egaroucid", opens: byText(egaroucid.Opens), read: egaroucid.Read},
	{name: "quest", opens: byText(quest.Opens), read: quest.Read},
	{opens: byText(jsonl.IsSpread), read: refusing("files.jsonl.spread"), isLoose: true},
	{name: "jsonl", opens: byLine(jsonl.Opens), read: jsonl.Read},
	{name: "pgn", opens: byLine(pgn.Opens), read: pgn.Read},
	{name: "psq", opens: byLine(psq.Opens), read: psq.Read},
	{name: "rif", opens: rif.Opens, read: rif.Read},
	{name: "ccgc", opens: byLine(ccgc.Opens), read: ccgc.Read},
	{name: "text", opens: byLine(text.OpensTranscript), read: text.ReadTranscripts},
	{opens: byLine(hasNUL), read: refusing("files.binary"), isLoose: true},
	{name: treeName, opens: byText(opensTree), read: readTrees},
	{name: treeName, opens: byText(holdsTree), read: readTrees, isLoose: true},
	{name: "csv", opens: text.OpensTable, read: text.ReadTable, isLoose: true},
	{name: "sav", opens: yixin.OpensSav, read: yixin.ReadSav, isLoose: true, isBare: true},
	lists,
	{name: "rec", opens: byText(psq.OpensRec), read: psq.ReadRec, isLoose: true, isBare: true},

	{name: "sgf", read: sgf.Read},
	{name: "ggf", read: ggf.Read},
	{name: "obf", read: text.ReadLists},
}

// lists also get a file that no reader claims.
var lists = reader{name: listName, opens: byLine(text.OpensList), read: text.ReadLists, isLoose: true, isBare: true}

// Readable lists the names of the formats that can be read.
func Readable() (names []string) {
	for _, each := range readers {
		if each.name != "" && each.name != treeName {
			names = append(names, each.name)
		}
	}
	slices.Sort(names)
	return slices.Compact(names)
}

func byLine(opens func(string) bool) func(string, []byte) bool {
	return func(line string, _ []byte) bool { return opens(line) }
}

func byText(opens func([]byte) bool) func(string, []byte) bool {
	return func(_ string, text []byte) bool { return opens(text) }
}

// isArchive knows zip, gzip, bzip2, xz and 7z files, in which databases are handed out.
func isArchive(head []byte) bool {
	marks := []string{"PK\x03\x04", "\x1f\x8b", "BZh91AY", "\xfd7zXZ", "7z\xbc\xaf"}
	return slices.ContainsFunc(marks, func(mark string) bool { return bytes.HasPrefix(head, []byte(mark)) })
}

func hasNUL(line string) bool { return strings.Contains(line, "\x00") }

// opensTree allows for the count that GGF puts before a game.
func opensTree(text []byte) bool { return tree.Opens(bytes.TrimLeft(text, "0123456789 \t")) }

// holdsTree reports whether a game in parentheses begins anywhere in the first line.
func holdsTree(text []byte) bool {
	for at := 0; at < len(text) && text[at] != '\n'; at++ {
		if text[at] == '(' && tree.Opens(text[at:]) {
			return true
		}
	}
	return false
}

func refusing(id string) func(*scan.Text, game.Rules) iter.Seq[draft.Game] {
	return func(*scan.Text, game.Rules) iter.Seq[draft.Game] { return refuse(id) }
}

// refuse stands for the games of a file of which nothing can be read.
func refuse(id string, args ...any) iter.Seq[draft.Game] {
	return slices.Values([]draft.Game{draft.Failed(&scan.Fatal{Cause: words.Refusal(id, args...)})})
}

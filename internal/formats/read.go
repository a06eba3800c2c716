package formats

import (
	"errors"
	"io"
	"io/fs"
	"iter"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/text/encoding"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/formats/draft"
	"github.com/parlor-games/parlor/internal/formats/record"
	"github.com/parlor-games/parlor/internal/formats/scan"
)

// Options settle what a file leaves open. The zero value leaves all to the file.
type Options struct {
	// Game settles the game and the rule where the file does not. It may be nil.
	Game game.Rules
	// OnProgress, unless nil, is given the lines of progress that an export has beside its games.
	OnProgress func(record.Progress)
	charset    encoding.Encoding
	format     string
}

// NewOptions checks a charset's WHATWG label and the name of a format. Either may be empty.
func NewOptions(hint game.Rules, charset, format string) (options Options, err error) {
	options = Options{Game: hint, format: strings.ToLower(format)}
	if format != "" && !slices.Contains(Readable(), options.format) {
		return options, words.Refusal("files.unreadable-format", "Name", format, "Want", words.Choice(Readable()))
	}
	options.charset, err = scan.Charset(charset)
	return options, err
}

// Charset is a charset to choose from.
type Charset struct {
	// Label is its name in WHATWG's list.
	Label string `json:"label"`
	// Language, such as "ja", is the one that it is best known for, if any.
	Language string `json:"language,omitempty"`
}

// Charsets are those in which files of games are commonly saved.
var Charsets = []Charset{
	{"utf-8", ""}, {"windows-1252", "en"}, {"windows-1250", "cs"}, {"windows-1251", "ru"}, {"windows-1257", "et"},
	{"shift_jis", "ja"}, {"euc-jp", "ja"}, {"gbk", "zh-Hans"}, {"big5", "zh-Hant"}, {"euc-kr", "ko"}, {"utf-16le", ""}, {"utf-16be", ""},
}

// Lines yields the lines of a text that are not blank.
func (o Options) Lines(file io.Reader) iter.Seq2[string, error] {
	return scan.Decode(file, o.charset).Lines(nil)
}

// Source is a file to read.
type Source struct {
	// Name is what messages call the file.
	Name   string
	Reader io.Reader
	Options
	// Folder holds the name files of a WTHOR database. It is nil for a file
	// that has no folder, such as standard input or an upload.
	Folder fs.FS
}

// Entry is one game of a file, or an error in its place.
type Entry struct {
	// Number counts the file's games from 1. It is 0 for an error of the whole file.
	Number int
	// Record has been replayed and checked. It is empty where Err is set.
	Record record.Record
	// Warnings and Err name the file, and the game and the move where there is one.
	Warnings []words.Message
	Err      error
}

// Read yields the games of a file as it comes to them, and goes on after a
// bad one. A file without games yields one error.
func Read(source Source) iter.Seq[Entry] {
	return func(yield func(Entry) bool) {
		file, hasProgress := reading{Source: source}, false
		for read := range games(source) {
			if read.Progress == nil && !yield(file.entry(read)) {
				return
			}
			if read.Progress != nil && source.OnProgress != nil {
				source.OnProgress(*read.Progress)
				hasProgress = true
			}
		}
		if file.count == 0 && !hasProgress {
			yield(Entry{Err: file.fault(words.Refusal("files.no-games", "Formats", words.Choice(Readable())))})
		}
	}
}

// reading numbers the games of one file, and says where each message belongs.
type reading struct {
	Source
	// count is the games so far, and kept those that could be read.
	count, kept int
	// told holds the assumptions that have been warned of.
	told []words.Message
}

func (r *reading) entry(read draft.Game) Entry {
	r.count++
	if err := read.Record.CheckTexts(); err != nil {
		read = draft.Failed(err)
	}
	entry := Entry{Number: r.count, Record: read.Record}
	if r.Game != nil && read.Err == nil && read.Record.Game != r.Game.Spec() {
		read.Assumptions = append(read.Assumptions, words.New("files.warning.hint-unused", "Game", read.Record.Game, "Hint", r.Game.Spec()))
	}
	for _, assumption := range read.Assumptions {
		if !slices.ContainsFunc(r.told, func(told words.Message) bool {
			return told.ID == assumption.ID && slices.Equal(told.Args, assumption.Args)
		}) {
			r.told = append(r.told, assumption)
			entry.Warnings = append(entry.Warnings, words.New("files.in-file", "File", r.Name, "Text", assumption))
		}
	}
	for _, warning := range read.Warnings {
		entry.Warnings = append(entry.Warnings, words.New("files.in-game", "File", r.Name, "Number", r.count, "Text", warning))
	}
	switch _, isFatal := errors.AsType[*scan.Fatal](read.Err); {
	case read.Err == nil:
		r.kept++
	case isFatal && r.count == 1:
		entry.Number, entry.Err = 0, r.fault(read.Err)
	case r.kept > 0 && (isFatal || isCut(read.Err)):
		entry.Err = words.Failure("files.after-games", "File", r.Name, "Number", r.count, "Text", read.Err, "Count", r.kept)
	default:
		entry.Err = words.Failure("files.in-game", "File", r.Name, "Number", r.count, "Text", read.Err)
	}
	return entry
}

// cuts are the sentences by which readers tell that a file breaks off.
var cuts = []string{"files.cut", "files.jsonl.broken", "files.text.no-result", "files.text.rows", "files.pgn.tag", "files.wthor.missing"}

func isCut(err error) bool {
	phrased, is := errors.AsType[*words.Error](err)
	return is && slices.Contains(cuts, phrased.ID)
}

func (r *reading) fault(reason error) error {
	return words.Failure("files.in-file", "File", r.Name, "Text", reason)
}

// ReadFile is [Read] for a path.
func ReadFile(path string, options Options) iter.Seq[Entry] {
	return func(yield func(Entry) bool) {
		file, err := os.Open(path)
		if err != nil {
			yield(Entry{Err: err})
			return
		}
		defer file.Close()
		if info, err := file.Stat(); err == nil && info.IsDir() {
			yield(Entry{Err: words.Refusal("files.folder", "Path", path)})
			return
		}
		Read(Source{Name: path, Reader: file, Options: options, Folder: os.DirFS(filepath.Dir(path))})(yield)
	}
}

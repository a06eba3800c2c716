package renlib

import (
	"bytes"
	"cmp"
	"errors"
	"io"
	"iter"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/game/mnk"
	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/formats/draft"
	"github.com/parlor-games/parlor/internal/formats/record"
	"github.com/parlor-games/parlor/internal/formats/scan"
)

// MaxSize is the most bytes in a library, which is read as a whole.
const MaxSize = 64 << 20

// Opens reports whether a file that begins with these bytes is a library. The
// oldest have no header and begin with "x", so those must be a tree and no text.
func Opens(head []byte) bool {
	if bytes.HasPrefix(head, []byte(magic)) {
		return true
	}
	if len(head) == 0 || head[0] != centre || bytes.IndexByte(head, 0) < 0 {
		return false
	}
	found := surveyOf(head)
	_, isBroken := errors.AsType[*scan.Fatal](found.err)
	return !isBroken && found.leaves > 0 && (found.err != nil || found.size == len(head))
}

// Read yields the one record of a library. The charset and the hint may be nil.
func Read(file io.Reader, charset encoding.Encoding, hint game.Rules) iter.Seq[draft.Game] {
	return func(yield func(draft.Game) bool) {
		switch data, err := io.ReadAll(io.LimitReader(file, MaxSize+1)); {
		case err != nil:
			yield(draft.Failed(&scan.Fatal{Cause: err}))
		case len(data) > MaxSize:
			yield(draft.Failed(&scan.Fatal{Cause: words.Refusal("files.renlib.large", "Most", MaxSize)}))
		default:
			yield(read(data, charset, hint))
		}
	}
}

func read(data []byte, charset encoding.Encoding, hint game.Rules) draft.Game {
	if bytes.HasPrefix(data, []byte(magic)) {
		data = data[min(headerSize, len(data)):]
	}
	found := surveyOf(data)
	rules, _, err := draft.InARow{Columns: side, Rows: side, Rule: cmp.Or(draft.RuleOf(hint), mnk.Renju)}.Rules(nil)
	if err := cmp.Or(found.err, err); err != nil {
		return draft.Failed(err)
	}
	walk := walker{Draft: draft.Begin(rules.Start(nil)), isASCIIOnly: found.isNotUTF8 && charset == nil}
	if charset != nil {
		walk.decoder = charset.NewDecoder()
	}
	walk.replay(data[:found.size])
	if walk.unread > 0 {
		walk.Warn(words.New("files.warning.unread-texts", "Count", walk.unread))
	}
	if found.isOpen {
		walk.Warn(words.New("files.warning.branch"))
	}
	if rest := bytes.Trim(data[found.size:], "\x00\x1a\r\n"); len(rest) > 0 {
		walk.Warn(words.New("files.warning.trailing", "Count", len(data)-found.size))
	}
	return walk.Finish(draft.Result{})
}

// walker replays a tree that has been surveyed.
type walker struct {
	*draft.Draft
	// end is the end of the main line, once that has been left.
	end     draft.Place
	decoder *encoding.Decoder
	// isASCIIOnly tells that the charset is unknown, so that text may be UTF-8 by mere chance.
	isASCIIOnly bool
	// unread counts the texts that are not in the charset.
	unread int
}

func (w *walker) replay(data []byte) {
	var forks []draft.Place
	for isFirst := true; len(data) > 0 && w.Err() == nil; isFirst = false {
		var next node
		if next, data = cutNode(data); next.has(hasSibling) {
			forks = append(forks, w.Here())
		}
		if label := w.decode(next.label); label != "" && next.point != 0 {
			w.Label(next.move(), label)
		}
		// A leaf that only carries a label is no move, but has to become one if it has a comment.
		if isLabel := next.has(isNoMove) && next.has(isLeaf) && next.comment == nil && !next.has(isMarked); !isLabel {
			if !isFirst || next.point != 0 {
				w.play(next)
			}
			w.annotate(next)
		}
		if last := len(forks) - 1; next.has(isLeaf) && last >= 0 {
			// After a mere label, the main line may still go on.
			if w.InVariation() || w.Ply() > forks[last].Ply() {
				w.vary(forks[last])
			}
			forks = forks[:last]
		}
	}
	if w.InVariation() {
		w.Resume(w.end)
	}
}

func (w *walker) vary(from draft.Place) {
	if !w.InVariation() {
		w.end = w.Here()
	}
	w.Vary(from)
}

// play ends the main line at a move that only RenLib allows, and keeps the rest as a variation.
func (w *walker) play(next node) {
	if before := w.Here(); !before.InVariation() {
		if _, err := w.Position().Play(next.move()); w.IsAllowedElsewhere(err) {
			// A game that ends on a forbidden point is lost.
			if next.has(isLeaf) && next.point != 0 && !w.Position().Outcome().Over {
				w.Play(game.NoSeat, next.move())
			}
			w.vary(before)
		}
	}
	w.Play(game.NoSeat, next.move())
}

// swedish gives the letters that old comments write in seven bits.
var swedish = strings.NewReplacer("}", "å", "{", "ä", "|", "ö", "]", "Å", "[", "Ä", `\`, "Ö")

func (w *walker) annotate(next node) {
	var parts []string
	if next.has(hasOldComment) {
		text := slices.Clone(next.comment)
		text[len(text)-1] &^= utf8.RuneSelf
		parts = strings.Split(swedish.Replace(strings.TrimRight(string(text), "\x00")), lineBreak)
	} else if next.comment != nil {
		for part := range bytes.SplitSeq(next.comment, []byte(lineBreak)) {
			parts = append(parts, w.decode(part))
		}
	}
	if len(parts) > 0 {
		w.Comment(w.cutGlyphs(strings.ReplaceAll(strings.Join(parts, "\n"), "\r\n", "\n")))
	}
	if next.has(isMarked) {
		w.Glyph(record.Marked)
	}
}

// cutGlyphs keeps the glyphs with which Parlor opens a comment, as in "[!?] Sharp".
func (w *walker) cutGlyphs(comment string) string {
	for {
		inner, isOpen := strings.CutPrefix(comment, "[")
		text, rest, isClosed := strings.Cut(inner, "]")
		number := draft.ParseGlyph(text)
		if !isOpen || !isClosed || number == 0 {
			return comment
		}
		w.Glyph(number)
		comment = rest
	}
}

// decode gives nothing for text that is not in the charset. A file names none,
// and its moves are worth having even without the comments.
func (w *walker) decode(raw []byte) string {
	if !slices.ContainsFunc(raw, func(letter byte) bool { return letter >= utf8.RuneSelf }) {
		return string(bytes.TrimSpace(raw))
	}
	if w.decoder != nil {
		decoded, _ := w.decoder.Bytes(raw) // bad bytes are marked, not refused
		raw = scan.Spoil(decoded)
	}
	if w.isASCIIOnly || !utf8.Valid(raw) {
		w.unread++
		return ""
	}
	return string(bytes.TrimSpace(raw))
}

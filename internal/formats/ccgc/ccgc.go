package ccgc

import (
	"iter"
	"regexp"
	"strings"
	"sync"
	"unicode/utf8"

	"golang.org/x/text/width"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/formats/draft"
	"github.com/parlor-games/parlor/internal/formats/scan"
)

const side = 15

var (
	opener = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^\{\s*\[\w{2,3}\]\s*\[`) })
	field  = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^[^\[;]*\[([^\]]*)\]`) })
	// move is matched in upper case. Semicolons between moves are sometimes left out.
	move = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`^([BW])\s*\(\s*([A-Z])[\s,;]*(\d+)\s*\)\s*(?:MARK\[\s*([^\]]*)\])?`)
	})
)

// glyphs are the numbers in PGN of the marks on moves.
var glyphs = map[string]int{"1": 1, "-1": 2, "2": 3, "-2": 4}

// results are the words that tell the winner, or a draw.
var results = []struct {
	word   string
	winner game.Seat
}{
	{"先手胜", 1}, {"先手勝", 1}, {"黑胜", 1}, {"黑方胜", 1}, {"后手胜", 2}, {"後手勝", 2}, {"白胜", 2}, {"白方胜", 2}, {"平", game.NoSeat}, {"和", game.NoSeat},
}

// Opens reports whether the line begins a record of any of the contests' games.
func Opens(line string) bool { return strings.HasPrefix(line, "{") && opener().MatchString(line) }

// Read yields a game for each pair of braces. The hint may be nil.
func Read(text *scan.Text, hint game.Rules) iter.Seq[draft.Game] {
	return func(yield func(draft.Game) bool) {
		var open strings.Builder
		finish := func() bool {
			defer open.Reset()
			return open.Len() == 0 || yield(replay(open.String(), hint))
		}
		for line, err := range text.Lines(func() bool { return open.Len() == 0 }) {
			if err == nil && open.Len() > scan.MaxLine {
				err = &scan.Fatal{Cause: words.Refusal("files.tree.long-value", "Most", scan.MaxLine)}
			}
			if err != nil {
				yield(draft.Failed(err))
				return
			}
			// Files that end without a line end may be joined on one line.
			for part := range strings.SplitSeq(strings.ReplaceAll(line, "}{[", "}\n{["), "\n") {
				if Opens(part) && !finish() {
					return
				}
				if open.WriteString(part); strings.HasSuffix(part, "}") && !finish() {
					return
				}
			}
		}
		finish()
	}
}

func replay(text string, hint game.Rules) draft.Game {
	if !Opens(text) {
		return draft.Failed(words.Refusal("files.not-format", "Format", "ccgc"))
	}
	if !utf8.ValidString(text) {
		return draft.Failed(scan.WrongCharset())
	}
	text, isClosed := strings.CutSuffix(text, "}")
	var fields []string
	for match := field().FindStringSubmatch(text); match != nil; match = field().FindStringSubmatch(text) {
		fields, text = append(fields, strings.TrimSpace(match[1])), text[len(match[0]):]
	}
	if !strings.EqualFold(fields[0], "C5") {
		return draft.Failed(words.Refusal("files.other-game", "Game", fields[0]))
	}
	played, err := draft.InARow{Columns: side, Rows: side}.Begin(hint)
	if err != nil {
		return draft.Failed(err)
	}
	stated := describe(played, fields[1:])
	if rest := play(played, strings.ToUpper(width.Fold.String(text))); !isClosed {
		played.FailCut()
	} else if rest != "" {
		played.Fail(words.Refusal("files.ccgc.move", "Text", words.Excerpt(rest)))
	}
	return played.Finish(stated)
}

// play gives what is left where no move follows.
func play(played *draft.Draft, text string) (rest string) {
	for {
		text = strings.TrimLeft(text, ";, \t")
		match := move().FindStringSubmatch(text)
		if match == nil {
			return text
		}
		played.PlayText(game.Seat(strings.Index("BW", match[1])+1), match[2]+match[3])
		if number := glyphs[match[4]]; number > 0 {
			played.Glyph(number)
		}
		text = text[len(match[0]):]
	}
}

// describe reads the fields after the game's code. Programs leave out the last ones, or give the place its own.
func describe(played *draft.Draft, fields []string) draft.Result {
	const fieldCount = 5
	if len(fields) > fieldCount {
		fields = []string{fields[0], fields[1], fields[2], fields[3] + " " + fields[4], fields[5]}
	}
	fields = append(fields, make([]string, fieldCount-len(fields))...)
	played.Players[0].Name, played.Players[1].Name, played.Event = fields[0], fields[1], fields[4]
	played.Site = strings.TrimLeft(fields[3], "0123456789.-/: 年月日")
	played.SetDate(strings.TrimSuffix(fields[3], played.Site))
	for _, result := range results {
		if strings.Contains(fields[2], result.word) {
			return draft.Win(result.winner, "")
		}
	}
	return draft.Result{Unread: fields[2]}
}

package text

import (
	"iter"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/width"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/formats/draft"
	"github.com/parlor-games/parlor/internal/formats/scan"
)

// ReadLists yields the games of a file that has no header: lists of moves, on
// one line each or spread over several, openings as offsets, and positions as
// in OBF. They are read as Othello unless there is a hint.
func ReadLists(text *scan.Text, hint game.Rules) iter.Seq[draft.Game] {
	return func(yield func(draft.Game) bool) {
		reader := listReader{rules: hint, isGuessed: hint == nil, yield: yield}
		if hint == nil {
			reader.rules = draft.Othello()
		}
		for line, err := range text.Lines(nil) {
			if err != nil {
				reader.refuse(err)
			} else if line, _, _ = strings.Cut(line, "#"); line != "" && line[0] != '%' {
				// A Chinese or Japanese keyboard types letters and digits at full width.
				reader.read(strings.TrimSpace(width.Fold.String(line)))
			}
			if reader.stopped {
				return
			}
		}
		if reader.current == nil && reader.isGarbled {
			reader.refuse(scan.WrongCharset())
		}
		reader.finish()
	}
}

type listReader struct {
	rules              game.Rules
	isGuessed, stopped bool
	yield              func(draft.Game) bool
	current            *draft.Draft
	stated             draft.Result
	// inPieces tells that the current game is written a move or two to a line.
	inPieces bool
	// numbers counts the bare numbers above the first game.
	numbers int
	// isGarbled tells that a line above the first game is in another charset. If no game follows, that may be why.
	isGarbled bool
}

func (r *listReader) finish() {
	if r.current != nil && !r.stopped {
		read := r.current.Finish(r.stated)
		if read.Err != nil && r.isGuessed && len(r.current.Moves) < draft.Convincing {
			read = draft.NotOthello(read.Err)
		}
		r.stopped = !r.yield(read)
	}
	r.current, r.stated, r.inPieces = nil, draft.Result{}, false
}

// refuse ends the file with an error that every later line would have too.
func (r *listReader) refuse(err error) {
	if r.finish(); !r.stopped {
		r.yield(draft.Failed(&scan.Fatal{Cause: err}))
	}
	r.stopped = true
}

// begin starts a game from the usual start, and reports whether there is one.
func (r *listReader) begin() bool {
	start, err := draft.Start(r.rules, "")
	if err != nil {
		r.refuse(err)
		return false
	}
	r.finish()
	r.current = draft.Begin(start)
	return true
}

func (r *listReader) read(text string) {
	if cells, rest, _ := strings.Cut(text, ";"); isPosition(cells, r.rules.Board()) {
		r.readPosition(cells, rest)
		return
	}
	if offsets, isOpening := offsetsIn(text); isOpening {
		r.readOffsets(offsets)
		return
	}
	_, moveErr := r.rules.ParseMove(text)
	_, isResult := draft.ParseScore(text)
	// Among single moves, a single word is a damaged one.
	isDamaged := r.inPieces && (len(strings.Fields(text)) == 1 && len(text) <= len("pass") || leadingNumber().MatchString(text))
	switch {
	case moveErr == nil, holdsMoves(text), isDamaged, isResult && r.current != nil:
		r.readMoves(parseLine(text, r.rules))
	case r.current != nil:
		r.current.Skip(text)
	case !utf8.ValidString(text):
		r.isGarbled = true
	case strings.Trim(text, "0123456789") == "":
		// Yixin-Board begins with its sizes and a count, and its points are not ours.
		const header = 3
		if r.numbers++; r.numbers == header {
			r.refuse(words.Refusal("files.not-format", "Format", "list"))
		}
	}
}

// readPosition begins a game at a position. Moves may follow it, on this line or the next.
func (r *listReader) readPosition(text, rest string) {
	r.finish()
	if position, err := r.rules.ParsePosition(text); err == nil {
		r.current, r.inPieces = draft.Begin(position), true
		for part := range strings.SplitSeq(rest, ";") {
			// OBF lists moves with their scores, as in "f5:+2", and those were not played.
			if move, _, isScored := strings.Cut(part, ":"); (!isScored || !scan.IsMove(strings.TrimSpace(move))) && holdsMoves(part) {
				r.play(parseLine(strings.TrimSpace(part), r.rules))
				r.inPieces = false
			}
		}
	} else if !r.stopped {
		r.stopped = !r.yield(draft.Failed(err))
	}
}

func (r *listReader) readOffsets(fields []string) {
	// Offsets are of a game in a row, and do not tell the size of its board.
	if r.isGuessed {
		r.refuse(words.Refusal("files.needs-game"))
	} else if r.begin() {
		playOffsets(r.current, fields)
	}
}

func (r *listReader) readMoves(parsed line) {
	if !r.continues(parsed) {
		if !r.begin() {
			return
		}
		r.inPieces = parsed.isPiece
	}
	r.play(parsed)
}

func (r *listReader) play(parsed line) {
	for _, move := range parsed.moves {
		r.current.PlayListed(move)
	}
	if parsed.result.Over {
		r.stated = parsed.result
	}
}

// continues tells whether a line goes on with the current game or begins the next.
func (r *listReader) continues(parsed line) bool {
	switch {
	case r.current == nil:
		return false
	case len(parsed.moves) == 0, parsed.number > 1:
		return true
	case parsed.number == 1 && len(r.current.Moves) > 0, r.stated.Over, r.current.Position().Outcome().Over:
		return false
	case r.inPieces && parsed.isPiece:
		return true
	}
	// A wrapped line is legal where the game stands, and would not be at its start.
	start, err := draft.Start(r.rules, "")
	isNew := err == nil && fits(start, parsed.moves) && (len(r.current.Moves) > 0 || !r.inPieces)
	return !isNew && r.current.Err() == nil && (fits(r.current.Position(), parsed.moves) || r.inPieces && len(r.current.Moves) == 0)
}

func fits(position game.Position, moves []string) bool {
	trial := draft.Begin(position)
	for _, move := range moves {
		trial.PlayListed(move)
	}
	return trial.Err() == nil
}

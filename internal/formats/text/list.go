package text

import (
	"cmp"
	"iter"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/width"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/formats/draft"
	"github.com/parlor-games/parlor/internal/formats/scan"
	"github.com/parlor-games/parlor/internal/games"
)

// OpensList reports whether the line is surely a list's and no title: a
// position, a board's row, offsets, a run of moves, or nothing but moves.
func OpensList(line string) bool {
	if line[0] == '#' || line[0] == '%' {
		return false
	}
	if found, isLink := linkIn(line); isLink {
		return found.holdsGame()
	}
	if runOfMoves().MatchString(line) {
		return true
	}
	first, _, isRow := parseRow(line)
	fields, isOpening := offsetsIn(line)
	return isSpelled(line) || isRow && first.number > 0 ||
		isOpening && !slices.ContainsFunc(fields, func(field string) bool { _, ok := parseOffset(field); return !ok }) ||
		strings.Trim(line, "0123456789, \t") != "" && parseLine(line, draft.Othello()).isPlain()
}

// ReadLists yields the games of a file that has no header: lists of moves, on
// one line each or spread over several, links, openings as offsets, positions
// and printed boards. Without a hint they are tried as Othello.
func ReadLists(text *scan.Text, hint game.Rules) iter.Seq[draft.Game] {
	return func(yield func(draft.Game) bool) {
		reader := listReader{hint: hint, rules: orOthello(hint), yield: yield, above: facts{}, series: series{enough: 2}}
		reader.isReversi = games.Of(reader.rules).ID == games.Of(draft.Othello()).ID
		for line, err := range text.Lines(nil) {
			if err != nil {
				reader.refuse(err)
			} else if line[0] != '#' && line[0] != '%' {
				reader.read(line)
			}
			if reader.stopped {
				return
			}
		}
		reader.endsMidLine = text.EndsMidLine
		if reader.finish(); !reader.hasYielded && reader.doubt != nil {
			reader.refuse(reader.doubt)
		}
	}
}

type listReader struct {
	hint, rules game.Rules
	isReversi   bool

	yield               func(draft.Game) bool
	hasYielded, stopped bool
	series              series
	endsMidLine         bool

	current *listed
	// inPieces tells that the current game is written a move or two to a line, and isClosed that no more moves can follow.
	inPieces, isClosed bool
	// isNamedAbove tells that its players stood above it, and inNotes that the last line was one of its notes.
	isNamedAbove, inNotes bool
	// above holds the facts of the game to come, and heading the last line of words.
	above   facts
	heading string
	board   diagram
	// doubt is the likely reason, should the file turn out to have no game.
	doubt error
	// numbers counts the bare numbers above the first game.
	numbers int
}

func (r *listReader) emit(read draft.Game) {
	r.hasYielded, r.stopped = true, r.stopped || !r.yield(read)
}

func (r *listReader) finish() {
	if r.setUpBoard(); r.current != nil {
		r.emit(r.series.finish(r.current, r.endsMidLine && !r.isClosed))
	}
	r.current, r.inPieces, r.isClosed, r.inNotes = nil, false, false, false
}

// refuse ends the file with an error that every later line would have too.
func (r *listReader) refuse(err error) {
	r.finish()
	r.emit(draft.Failed(&scan.Fatal{Cause: err}))
	r.stopped = true
}

// begin makes the next game the current one, and reports whether there is one.
func (r *listReader) begin(next *listed, err error) bool {
	if r.finish(); err != nil {
		r.emit(draft.Failed(err))
		return false
	}
	r.current, r.isNamedAbove = next, r.above["black"] != ""
	next.facts, r.above = r.above, facts{}
	return true
}

// beginUsual begins a game at the usual start, which a game with a random layout does not have.
func (r *listReader) beginUsual() bool {
	next, err := newListed(r.hint)
	if err != nil {
		r.refuse(err)
	}
	return err == nil && r.begin(next, nil)
}

func (r *listReader) read(written string) {
	if r.readFact(written) {
		return
	}
	// A Chinese or Japanese keyboard types letters and digits at full width.
	text := width.Fold.String(written)
	if found, isLink := linkIn(text); isLink && found.holdsGame() {
		r.isClosed = r.begin(found.replay(r.hint))
		return
	} else if isLink {
		r.doubt = words.Refusal("files.text.link")
	}
	text, _, _ = strings.Cut(text, "#")
	if text = strings.TrimSpace(text); text == "" || r.isReversi && r.readBoard(text) || r.readPosition(text) {
		return
	}
	if offsets, isOpening := offsetsIn(text); isOpening {
		r.readOffsets(offsets)
	} else if !r.readEnding(text) && !r.readMoves(text) {
		r.passOver(written)
	}
}

func (r *listReader) passOver(text string) {
	switch {
	case r.inNotes && len(r.current.facts["notes"]) < scan.Window:
		r.current.facts["notes"] += "\n" + text
	case r.current != nil:
		r.current.skipped = cmp.Or(r.current.skipped, text)
	case !utf8.ValidString(text):
		r.doubt = scan.WrongCharset()
	case strings.Trim(text, "0123456789") == "":
		// Yixin-Board begins with its sizes and a count, and its points are not ours.
		const header = 3
		if r.numbers++; r.numbers == header {
			r.refuse(words.Refusal("files.not-format", "Format", "list"))
		}
	default:
		r.heading = text
	}
}

// readBoard takes the lines of a printed board.
func (r *listReader) readBoard(text string) bool {
	next, rest, isRow := parseRow(text)
	if (!isRow || next.number > 0) && !r.board.isBegun() {
		r.board.rows = nil
	}
	if isRow {
		// Without numbers, a row too many is a fault and not the first of the next board.
		if count := len(r.board.rows); count > side || count == side && next.number > 0 {
			r.setUpBoard()
		}
		r.board.rows, r.board.turn = append(r.board.rows, next), cmp.Or(turnIn(rest), r.board.turn)
		return true
	}
	turn, isBelow := turnIn(text), len(r.board.rows) > 0 && r.board.turn == game.NoSeat
	if isBelow {
		turn = cmp.Or(turn, colours[strings.ToLower(text)])
	}
	switch {
	case turn == game.NoSeat:
		return frameLine().MatchString(text)
	case isSpelled(text):
		return false
	case isBelow:
		r.board.turn = turn
		r.setUpBoard()
	default:
		r.setUpBoard()
		r.board.turn = turn
	}
	return !runOfMoves().MatchString(text)
}

// setUpBoard begins a game at the printed board above, if there is one.
func (r *listReader) setUpBoard() {
	if board := r.board; board.isBegun() {
		r.board = diagram{}
		position, err := board.position()
		var next *listed
		if err == nil {
			next, err = beginAt(position.String(), r.hint)
		}
		r.inPieces = r.begin(next, err)
	}
}

// readPosition begins a game at a position. Moves may follow it, on this line or the next.
func (r *listReader) readPosition(text string) bool {
	position, rest, _ := strings.Cut(text, ";")
	if _, err := r.rules.ParsePosition(position); err != nil {
		if spelled, after, isSpelled := cutPosition(text); isSpelled && r.isReversi {
			position, rest = spelled, after
		} else if !isPosition(position, r.rules.Board()) {
			return false
		}
	}
	if r.inPieces = r.begin(beginAt(position, r.hint)); !r.inPieces {
		return true
	}
	for part := range strings.SplitSeq(rest, ";") {
		// OBF lists moves with their scores, as in "f5:+2", and those were not played.
		if move, _, isScored := strings.Cut(part, ":"); isScored && scan.IsMove(strings.TrimSpace(move)) {
			continue
		}
		if parsed := parseLine(strings.TrimSpace(part), r.rules); parsed.holdsMoves(part) {
			r.current.add(parsed)
			r.inPieces = false
		}
	}
	return true
}

func (r *listReader) readOffsets(fields []string) {
	// Offsets are of a game in a row, and do not tell the size of its board.
	if r.hint == nil {
		r.refuse(words.Refusal("files.needs-game"))
	} else if r.isClosed = r.beginUsual(); r.isClosed {
		playOffsets(r.current.replay, fields)
	}
}

// readMoves reports whether the line holds moves or a score.
func (r *listReader) readMoves(text string) bool {
	parsed := parseLine(text, r.rules)
	// A label may stand before the moves, in any language. Fewer than three are more likely a remark: "Best: f5".
	if label, rest, isLabelled := strings.Cut(text, ":"); isLabelled && parsed.words > 0 {
		if moves := parseLine(strings.TrimSpace(rest), r.rules); moves.holdsMoves(rest) && parseLine(label, r.rules).moves == 0 {
			if parsed = moves; moves.moves < 3 && !strings.EqualFold(label, "moves") {
				return false
			}
		}
	}
	// Among single moves, a single word is a damaged one.
	expectsMove := r.inPieces && !r.isClosed
	isShortWord := len(parsed.steps) == 1 && len(text) <= len("pass")
	isDamaged := expectsMove && (parsed.number > 0 || isShortWord && !r.current.isEmpty())
	_, isResult := draft.ParseScore(text)
	if !parsed.holdsMoves(text) && !isDamaged && (!isResult || r.current == nil) {
		return false
	}
	if isResult {
		parsed = line{}
		parsed.result, _ = draft.ParseScore(text)
	}
	if r.setUpBoard(); !r.continues(parsed) {
		if !r.beginUsual() {
			return true
		}
		r.inPieces = parsed.isPiece
	}
	r.current.add(parsed)
	return true
}

// continues tells whether a line goes on with the current game or begins the next.
func (r *listReader) continues(parsed line) bool {
	switch {
	case r.current == nil:
		return false
	case len(parsed.steps) == 0, parsed.number > 1:
		return true
	// White's first move may have the number 1 too.
	case parsed.number == 1 && parsed.steps[0].seat == 2 && len(r.current.waiting) == 1:
		return true
	case parsed.number == 1 && !r.current.isEmpty(), r.isClosed, r.current.isFinished(), r.current.stated.Over:
		return false
	case r.inPieces && parsed.isPiece, concessions[strings.ToLower(parsed.steps[0].text)] != "":
		return true
	}
	// A wrapped line is legal where the game stands, and would not be at its start.
	position, isBare := r.current.replay.Position(), r.inPieces && r.current.isEmpty()
	start, err := draft.Start(position.Rules(), "")
	isNew := err == nil && !isBare && fits(start, parsed.steps)
	return !isNew && r.current.replay.Err() == nil && (isBare || fits(position, parsed.steps))
}

func fits(position game.Position, steps []step) bool {
	trial := listedAt(position)
	trial.play(steps)
	return trial.replay.Err() == nil
}

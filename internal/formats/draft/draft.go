// Package draft turns a game as some file tells it into a checked record. Every
// reader replays its moves through a [Draft], so all formats agree on left-out
// passes, forbidden points and what a stated result is worth.
package draft

import (
	"errors"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/base/notation"
	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/formats/record"
	"github.com/parlor-games/parlor/internal/formats/scan"
)

// Game is what a reader makes of one game: a record, or the reason for none.
type Game struct {
	Record record.Record
	// Warnings are about this game. Assumptions hold for its whole file, and are told once.
	Warnings, Assumptions []words.Message
	Err                   error
	// Progress is set in place of all else by a line that holds no game.
	Progress *record.Progress
}

// Failed is a game that does not load.
func Failed(err error) Game { return Game{Err: err} }

// Draft is a game that is being replayed. Its reader fills in what the file
// says of the players, the date, the event and the clock.
type Draft struct {
	record.Record
	Place
	warnings, assumptions []words.Message
	err                   error
	hasSkipped, isGarbled bool
	// tree holds the notes and the variations, and branched counts the moves of those.
	tree     *record.Node
	branched int
	// stopped counts the variations that end at a bad move.
	stopped   int
	firstStop error
	// isFresh tells that a variation has no move yet. Its comments wait in preface for that move.
	isFresh bool
	preface []string
	// blankLines wait for a further comment on the note blankAfter.
	blankLines int
	blankAfter *record.Note
}

// Begin starts the replay of a game between nameless players.
func Begin(start game.Position) *Draft {
	const defaultLength = 64
	draft := &Draft{Record: record.New(start, make([]record.Player, start.Rules().Seats())), Place: Place{position: start}}
	draft.Moves = make([]game.Move, 0, defaultLength)
	return draft
}

// Position is where the replay stands.
func (d *Draft) Position() game.Position { return d.position }

// Err is the first fault of the game. Once it is set, moves are ignored.
func (d *Draft) Err() error { return d.err }

// Warn notes something doubtful about this game.
func (d *Draft) Warn(warning words.Message) { d.warnings = append(d.warnings, warning) }

// Skipped is the warning about a line that a reader passes over.
func Skipped(line string) words.Message {
	return words.New("files.warning.skipped-line", "Line", words.Excerpt(line))
}

// Skip warns of a line that is passed over, once a game.
func (d *Draft) Skip(line string) {
	if !d.hasSkipped {
		d.hasSkipped = true
		d.Warn(Skipped(line))
	}
}

// Assume notes what the reader took for granted because the file is silent.
func (d *Draft) Assume(assumptions ...words.Message) {
	d.assumptions = append(d.assumptions, assumptions...)
}

// FailCut blames the end of a file that comes in the middle of the game.
func (d *Draft) FailCut() { d.Fail(words.Refusal("files.cut")) }

// Fail blames the move that would come next. The first fault is kept, unless a
// later one ends the whole file.
func (d *Draft) Fail(reason error) {
	if _, isFatal := errors.AsType[*scan.Fatal](reason); d.err == nil || isFatal {
		d.err = &notation.ListError{Number: d.given + 1, Err: reason}
	}
}

// PlayText plays a move in any notation of its game. See [Draft.Play].
func (d *Draft) PlayText(seat game.Seat, text string) {
	move, err := d.position.Rules().ParseMove(text)
	if !utf8.ValidString(text) {
		err = scan.WrongCharset()
	}
	if err != nil {
		d.Refuse(err)
		return
	}
	d.Play(seat, move)
}

// Play makes a move, after any forced pass that the file left out. The seat
// is the one that the file names for it, or [game.NoSeat].
func (d *Draft) Play(seat game.Seat, move game.Move) {
	if d.err == nil && d.foul != nil && move != game.Pass {
		d.err = d.foul
	}
	switch {
	case d.err != nil, d.isStopped:
		return
	case d.ply == maxPlies:
		d.Refuse(words.Refusal("files.long-variation", "Most", maxPlies))
	case d.isUnchecked:
		d.add(move)
	// Some programs close a finished game with passes.
	case move == game.Pass && d.node == nil && (d.foul != nil || d.position.Outcome().Over):
	default:
		d.advance(seat, move)
	}
	d.given++
}

func (d *Draft) advance(seat game.Seat, move game.Move) {
	var room [2]game.Move
	next, moves, err := notation.Advance(d.position, room[:0], move)
	mover := d.position.Turn()
	if len(moves) > 1 {
		mover = mover.Next(len(d.Players))
	}
	switch {
	case seat != game.NoSeat && seat != mover && (err == nil || !d.position.Outcome().Over && !notation.MustPass(d.position)):
		letters := d.position.Rules().Board().Letters
		d.Refuse(words.Refusal("files.out-of-turn", "Move", string(move), "Side", letters[seat-1:seat], "Turn", letters[mover-1:mover]))
	case err == nil:
		d.position = next
		d.add(moves...)
	case d.node != nil && d.IsAllowedElsewhere(err):
		d.isUnchecked = true
		d.add(move)
	case isForbidden(err):
		d.foul = &notation.ListError{Number: d.given + 1, Err: err}
	case move == game.Pass && d.IsAllowedElsewhere(err):
		d.isStopped = true
		d.Warn(words.New("files.warning.pass", "Number", d.given+1))
	case move != game.Pass || !d.position.Outcome().Over:
		d.Refuse(err)
	}
}

// Took gives the milliseconds that the latest move took. Moves that the file
// gives no time for took none.
func (d *Draft) Took(milliseconds int64) {
	if d.err == nil && d.node == nil && len(d.Times) < len(d.Moves) && IsTime(milliseconds) {
		d.Times = append(padded(d.Times, len(d.Moves)-1), milliseconds)
	}
}

func padded(times []int64, length int) []int64 {
	return append(times, make([]int64, length-len(times))...)
}

func isForbidden(err error) bool {
	refusal, isMove := errors.AsType[*game.MoveError](err)
	return isMove && slices.Contains([]game.Fault{"overline", "double-four", "double-three"}, refusal.Fault)
}

// Finish ends the replay, which must stand at the end of the main line. A finished replay is trusted over the stated
// result, which stands where the moves stop early.
func (d *Draft) Finish(stated Result) Game {
	if _, isFatal := errors.AsType[*scan.Fatal](d.err); !isFatal && (d.isGarbled || isGarbled(d.Record)) {
		d.err = scan.WrongCharset()
	}
	if d.err != nil {
		return Game{Err: d.err, Assumptions: d.assumptions}
	}
	switch outcome := d.position.Outcome(); {
	case d.foul != nil:
		d.Concede(d.position.Turn(), record.ByForfeit)
		d.Warn(words.New("files.warning.forbidden", "Reason", d.foul))
	case outcome.Over:
		d.Settle(outcome)
	default:
		if stated.Apply(&d.Record, d.position.Rules()); stated.Unread != "" {
			d.Warn(words.New("files.warning.unread-result", "Text", words.Excerpt(stated.Unread)))
		}
	}
	if stated.Over && stated.Winner != d.Winner {
		d.Warn(words.New("files.warning.result"))
	}
	if d.stopped > 0 {
		d.Warn(words.New("files.warning.bad-variations", "Count", d.stopped, "Reason", d.firstStop))
	}
	if d.tree != nil {
		d.SetTree(d.tree)
	}
	if d.Times != nil {
		d.Times = padded(d.Times, len(d.Moves))
	}
	return Game{Record: d.Record, Warnings: d.warnings, Assumptions: d.assumptions}
}

// IsTime reports whether a move can have taken so many milliseconds. The
// bound, some three years, keeps sums of durations from overflowing.
func IsTime(milliseconds int64) bool { return milliseconds >= 0 && milliseconds < 1e11 }

// PlayListed plays a move from a list, where a bare number is never one.
func (d *Draft) PlayListed(text string) {
	if strings.Trim(text, "0123456789") == "" {
		d.Refuse(&game.MoveError{Fault: game.UnreadableMove, Move: text, Want: []string{"b3"}})
	}
	d.PlayText(game.NoSeat, text)
}

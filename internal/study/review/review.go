// Package review goes through a game with its engine and explains what it
// finds: the value after each move, the mistakes, and hints during play. It
// says only what can be checked, and keeps proved values apart from estimates.
package review

import (
	"cmp"
	"context"
	"slices"
	"time"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/core/engine"
	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/engines"
	"github.com/parlor-games/parlor/internal/formats/record"
	"github.com/parlor-games/parlor/internal/formats/view"
)

// DefaultBudget is several times what most games need, so that they get the same review on every machine.
const DefaultBudget = time.Minute

// Review is what an engine found in a game.
type Review struct {
	Record record.Record
	// Positions and Values hold the start, and then one for each move.
	Positions []game.Position
	Values    []Value
	// Moves holds one for each move of the record, passes included.
	Moves []Move
	// Budget is the time that the review had, and Hurried tells that this cut some searches short.
	Budget  time.Duration
	Hurried bool
}

// Move is one move beside the best that there was.
type Move struct {
	// Ply is the number of moves before this one, passes included. Number is the move's own, as people count.
	Ply, Number int
	Seat        game.Seat
	Played      engine.Line
	// Best is Played again where nothing better was found.
	Best    engine.Line
	Verdict Verdict
	// Skipped says why the move was not judged, if it was not.
	Skipped Skip

	// after is the best that is known of the position that the move led to, for the mover.
	after   engine.Score
	seats   int
	margins bool
}

// Skip is a reason not to judge a move.
type Skip string

// The reasons.
const (
	Passed Skip = "pass"
	// Given moves were set out for the players, or set for balance under an opening rule.
	Given  Skip = "given"
	NoTime Skip = "no-time"
)

// Of reviews a game within a time. It works from the end back to the start, so
// that what a search has proved of a position is there for the ones before it.
// Each search is bounded by nodes, and by its share of the time that is left.
func Of(ctx context.Context, searcher engine.Engine, rec record.Record, budget time.Duration, progress func(done, total int)) (Review, error) {
	positions, err := rec.Replay()
	if err != nil {
		return Review{}, err
	}
	review := Review{Record: rec, Positions: positions, Moves: make([]Move, len(rec.Moves)), Budget: budget}
	r := &reviewer{ctx: ctx, engine: searcher, own: engines.Of(review.rules()), end: time.Now().Add(budget), movesLeft: len(positions)}
	following, err := r.best(positions[len(rec.Moves)], firstLook, "")
	total := view.CountMoves(rec.Moves)
	for ply := len(rec.Moves) - 1; ply >= 0 && err == nil; ply-- {
		progress(view.CountMoves(rec.Moves[ply+1:]), total)
		// One share is kept for finishing the lines.
		r.movesLeft, r.shallow = ply+2, false
		review.Moves[ply], following, err = review.moveAt(r, ply, following)
	}
	for ply := 0; ply < len(review.Moves) && err == nil; ply++ {
		if move := &review.Moves[ply]; move.Verdict != Sound {
			err = cmp.Or(r.finish(positions[ply], &move.Best), r.finish(positions[ply], &move.Played))
		}
	}
	if err != nil {
		return Review{}, err
	}
	review.Values, review.Hurried = values(positions[0], following.Score, review.Moves), r.hurried
	return review, nil
}

// moveAt reviews one move, given the best line after it, and also gives the best line before it.
func (r Review) moveAt(by *reviewer, ply int, following engine.Line) (move Move, best engine.Line, err error) {
	before, seats := r.Positions[ply], r.rules().Seats()
	played := by.precede(r.Record.Moves[ply], before.Turn(), r.Positions[ply+1], following)
	isGiven := ply < givenPlies(r.Record)
	if seats == 2 && (isGiven || time.Until(by.end) <= 0) {
		move.Best, err = by.best(before, firstLook, "")
		move.Played, by.shallow = played, true
	} else {
		move, err = by.move(before, played)
		if seats > 2 || move.Played.Score.Exact {
			played = move.Played
		}
	}
	switch best = move.Best; {
	case played.Move == game.Pass:
		move.Skipped = Passed
	case isGiven:
		move.Skipped = Given
	case by.shallow:
		move.Skipped, by.hurried = NoTime, true
	}
	if move.Skipped != "" {
		move.Best, move.Verdict = move.Played, Sound
	}
	move.Ply, move.Number, move.Seat = ply, view.CountMoves(r.Record.Moves[:ply+1]), before.Turn()
	move.after, move.seats = played.Score, seats
	return move, best, err
}

// givenPlies is the number of first moves that no player chose. Gomocup's files
// and older records of tournaments do not state it, but give those moves no time.
func givenPlies(rec record.Record) int {
	given := max(rec.Given, rec.Opening().Stones())
	if given == 0 && rec.Event != "" {
		return max(slices.IndexFunc(rec.Times, func(took int64) bool { return took > 0 }), 0)
	}
	return given
}

// Mistakes are the moves that have a verdict.
func (r Review) Mistakes() []Move {
	return slices.DeleteFunc(slices.Clone(r.Moves), func(move Move) bool { return move.Verdict == Sound })
}

// TurningPoint is the mistake that decided the game. Of those that were made by
// a seat that did not win and were never given back, it is the last blunder, or failing that the costliest.
func (r Review) TurningPoint() (turning Move, found bool) {
	for _, move := range r.Mistakes() {
		if move.Seat == r.Record.Winner || move.Verdict == Inaccuracy || r.givenBack(move) {
			continue
		}
		if !found || move.Verdict == Blunder || (turning.Verdict != Blunder && move.loss() > turning.loss()) {
			turning, found = move, true
		}
	}
	return turning, found
}

// givenBack reports whether the mover later regained half of what a move lost.
func (r Review) givenBack(move Move) bool {
	halfway := move.Best.Score.WinShare - move.loss()/2
	return slices.ContainsFunc(r.Values[move.Ply+2:], func(value Value) bool { return value.Shares[move.Seat-1] >= halfway })
}

// Summary is how one seat played.
type Summary struct {
	Seat game.Seat `json:"seat"`
	// Moves counts those that were judged: no passes, and none that the player did not choose.
	Moves int `json:"moves"`
	// Lost counts those of them that were made in a position already proved lost, where no move is best.
	Lost int `json:"lost"`
	// Best counts the others that were as good as any.
	Best         int `json:"best"`
	Inaccuracies int `json:"inaccuracies"`
	Mistakes     int `json:"mistakes"`
	Blunders     int `json:"blunders"`
}

// Summaries are in seat order.
func (r Review) Summaries() []Summary {
	summaries := make([]Summary, r.rules().Seats())
	for index := range summaries {
		summaries[index].Seat = game.Seat(index + 1)
	}
	for _, move := range r.Moves {
		if move.Skipped != "" {
			continue
		}
		summary := &summaries[move.Seat-1]
		summary.Moves++
		switch {
		case move.Verdict == Inaccuracy:
			summary.Inaccuracies++
		case move.Verdict == Mistake:
			summary.Mistakes++
		case move.Verdict == Blunder:
			summary.Blunders++
		case move.alreadyLost():
			summary.Lost++
		case move.isBest():
			summary.Best++
		}
	}
	return summaries
}

func (r Review) rules() game.Rules { return r.Positions[0].Rules() }

// Seats lists every seat of the game.
func (r Review) Seats() []game.Seat {
	seats := make([]game.Seat, r.rules().Seats())
	for index := range seats {
		seats[index] = game.Seat(index + 1)
	}
	return seats
}

// PlayerName names the player in a seat.
func (r Review) PlayerName(seat game.Seat) words.Message {
	return view.PlayerName(r.rules(), r.Record.Players, seat)
}

// Package review goes through a game with its engine and explains what it
// finds: the value after each move, the mistakes, and hints during play. It
// says only what can be checked, and keeps proved values apart from estimates.
package review

import (
	"cmp"
	"context"
	"slices"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/core/engine"
	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/formats/record"
	"github.com/parlor-games/parlor/internal/formats/view"
)

// Review is an engine's account of a game.
type Review struct {
	Record record.Record
	// Positions and Values hold the start, and then one for each move.
	Positions []game.Position
	Values    []Value
	// Moves holds one for each move of the record, passes included.
	Moves []Move
}

// Move is one move beside the best that there was.
type Move struct {
	// Ply is the number of moves before this one.
	Ply    int
	Seat   game.Seat
	Played engine.Line
	// Best is Played again where nothing better was found.
	Best    engine.Line
	Verdict Verdict

	seats int
}

// Of reviews a game. It works from the end back to the start, so that what a
// search has proved of a position is there for the ones before it. Every search
// is bounded by nodes, so a game gets the same review on every machine.
func Of(ctx context.Context, searcher engine.Engine, rec record.Record, progress func(done, total int)) (Review, error) {
	positions, err := rec.Replay()
	if err != nil {
		return Review{}, err
	}
	review := Review{Record: rec, Positions: positions, Moves: make([]Move, len(rec.Moves))}
	judge := judge{ctx: ctx, engine: searcher}
	last, err := judge.best(positions[len(rec.Moves)], firstLook)
	following := last
	for ply := len(rec.Moves) - 1; ply >= 0 && err == nil; ply-- {
		progress(len(rec.Moves)-1-ply, len(rec.Moves))
		var move Move
		move, err = judge.move(positions[ply], positions[ply+1], rec.Moves[ply], following)
		move.Ply, move.seats = ply, review.rules().Seats()
		if ply < rec.Opening().Stones() {
			// These stones are set for balance, by a player who may end up on either side.
			move.Best, move.Verdict = move.Played, Sound
		}
		review.Moves[ply], following = move, move.Best
	}
	for ply := 0; ply < len(review.Moves) && err == nil; ply++ {
		if move := &review.Moves[ply]; move.Verdict != Sound {
			err = cmp.Or(judge.finish(positions[ply], &move.Best), judge.finish(positions[ply], &move.Played))
		}
	}
	if err != nil {
		return Review{}, err
	}
	review.Values = values(positions[0], following.Score, review.Moves)
	return review, nil
}

// Mistakes are the moves that have a verdict.
func (r Review) Mistakes() []Move {
	return slices.DeleteFunc(slices.Clone(r.Moves), func(move Move) bool { return move.Verdict == Sound })
}

// TurningPoint is the mistake that decided the game: the last grave one by a
// seat that did not go on to win, or failing that the costliest of theirs.
func (r Review) TurningPoint() (turning Move, found bool) {
	for _, move := range r.Mistakes() {
		if move.Seat == r.Record.Winner || move.Verdict == Inaccuracy {
			continue
		}
		if !found || move.Verdict == Blunder || (turning.Verdict != Blunder && move.loss() > turning.loss()) {
			turning, found = move, true
		}
	}
	return turning, found
}

// Summary is how one seat played.
type Summary struct {
	Seat game.Seat `json:"seat"`
	// Moves leaves out the passes and the stones of the opening, and Best counts the moves that were as good as any.
	Moves        int `json:"moves"`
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
		if move.Played.Move == game.Pass || move.Ply < r.Record.Opening().Stones() {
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
		case move.Played.Score.Value >= move.Best.Score.Value:
			summary.Best++
		}
	}
	return summaries
}

func (r Review) rules() game.Rules { return r.Positions[0].Rules() }

// PlayerName names the player in a seat.
func (r Review) PlayerName(seat game.Seat) words.Message {
	return view.PlayerName(r.rules(), r.Record.Players, seat)
}

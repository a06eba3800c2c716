package service

import (
	"context"
	"errors"
	"strconv"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/core/engine"
	"github.com/parlor-games/parlor/internal/formats/archive"
	"github.com/parlor-games/parlor/internal/formats/record"
	"github.com/parlor-games/parlor/internal/formats/view"
	"github.com/parlor-games/parlor/internal/play/session"
	"github.com/parlor-games/parlor/internal/study/puzzle"
	"github.com/parlor-games/parlor/internal/study/review"
)

// ReviewRequest is a game that need not be in the library.
type ReviewRequest struct {
	session.Place
	// Names are the players', in seat order.
	Names []string `json:"names,omitempty"`
	// Result is one that the moves do not show, such as "O wins, resignation".
	Result string `json:"result,omitempty"`
}

// ReviewLine is one line of a review's stream. The puzzles come after the
// report, since proving them takes a while longer.
type ReviewLine struct {
	Progress *Progress       `json:"progress,omitempty"`
	Report   *review.Report  `json:"report,omitempty"`
	Puzzles  []MistakePuzzle `json:"puzzles,omitzero"`
	// Status comes with the report, and tells how the game ended or whose turn it is.
	Status string `json:"status,omitempty"`
	// Annotated comes with the report too. It is the game with the review as its notes and variations, to export or to make a study of.
	Annotated *record.Record `json:"annotated,omitempty"`
}

// Progress counts the moves that have been reviewed.
type Progress struct {
	Done  int `json:"done"`
	Total int `json:"total"`
}

// MistakePuzzle names a puzzle that was made of a mistake. It holds no answer.
type MistakePuzzle struct {
	// ID is the number of the move.
	ID       string    `json:"id"`
	Seat     game.Seat `json:"seat"`
	Position string    `json:"position"`
	Goal     string    `json:"goal"`
	Preface  string    `json:"preface"`
}

func (c *call) reviewPlace(request ReviewRequest, send func(ReviewLine)) error {
	line, err := request.Line()
	if err != nil {
		return err
	}
	rec := line.Record()
	for index := range min(len(request.Names), len(rec.Players)) {
		rec.Players[index].Name = request.Names[index]
	}
	if err := stateResult(&rec, request.Result); err != nil {
		return err
	}
	return c.review(archive.Game{Record: rec}, send)
}

func (c *call) reviewGame(_ Nothing, send func(ReviewLine)) error {
	stored, err := c.storedGame()
	if err != nil {
		return err
	}
	// A series that is played at the console has no room to guard its position.
	if !stored.Record.Over && (stored.Origin == archive.FromSeries || stored.Origin == archive.FromOnline) {
		return ErrNoHelp
	}
	return c.review(stored, send)
}

// review also notes a game of the library in the visitor's journal. If that fails, the review is still sent.
func (c *call) review(stored archive.Game, send func(ReviewLine)) error {
	rec := stored.Record
	positions, err := rec.Replay()
	if err != nil {
		return err
	}
	return c.search(positions, Long, nil, func(ctx context.Context, searcher engine.Engine) error {
		// The rest of the time is for the puzzles.
		reviewed, err := review.Of(ctx, searcher, rec, c.Limits.SearchTime*2/3, func(done, total int) {
			send(ReviewLine{Progress: &Progress{done, total}})
		})
		if err != nil {
			return err
		}
		noted, unsaved := c.journal().Add(c.ctx, stored.ID, reviewed)
		status := c.language.Tell(view.Status(rec, positions[len(positions)-1]))
		send(ReviewLine{Report: new(reviewed.Report(c.language)), Status: status, Annotated: new(reviewed.Annotated(c.language))})
		puzzles, err := reviewed.Puzzles(ctx, reviewed.Seats()...)
		// The puzzles that there was time for are still worth having.
		if err != nil && !errors.Is(err, context.DeadlineExceeded) {
			return err
		}
		if noted {
			unsaved = c.journal().AddPuzzles(c.ctx, stored.ID, reviewed, puzzles)
		}
		// An empty list would say that there are none, which is not known once time is up.
		if len(puzzles) > 0 || ctx.Err() == nil {
			send(ReviewLine{Puzzles: c.mistakePuzzles(reviewed, puzzles)})
		}
		return unsaved
	})
}

func (c *call) mistakePuzzles(reviewed review.Review, puzzles []puzzle.Puzzle) []MistakePuzzle {
	named := make([]MistakePuzzle, len(puzzles))
	for index, made := range puzzles {
		move, preface := reviewed.MoveOf(made.ID), c.language.Tell(reviewed.Preface(made.ID))
		named[index] = MistakePuzzle{strconv.Itoa(move.Ply + 1), move.Seat, made.Position.String(), made.Goal.String(), preface}
	}
	return named
}

package web

import (
	"context"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/core/engine"
	"github.com/parlor-games/parlor/internal/formats/draft"
	"github.com/parlor-games/parlor/internal/formats/record"
	"github.com/parlor-games/parlor/internal/formats/view"
	"github.com/parlor-games/parlor/internal/server/lobby"
	"github.com/parlor-games/parlor/internal/service"
	"github.com/parlor-games/parlor/internal/storage/store"
	"github.com/parlor-games/parlor/internal/study/review"
)

// reviewLine is one line of a review's stream. The puzzles come after the
// report, since proving them takes a while longer.
type reviewLine struct {
	Progress *progress       `json:"progress,omitempty"`
	Report   *review.Report  `json:"report,omitempty"`
	Puzzles  []mistakePuzzle `json:"puzzles,omitzero"`
	// Status comes with the report, and tells how the game ended or whose turn it is.
	Status string `json:"status,omitempty"`
}

type progress struct {
	Done  int `json:"done"`
	Total int `json:"total"`
}

// mistakePuzzle names a puzzle that was made of a mistake. It holds no answer.
type mistakePuzzle struct {
	// ID is the number of the move.
	ID       string    `json:"id"`
	Seat     game.Seat `json:"seat"`
	Position string    `json:"position"`
	Goal     string    `json:"goal"`
	Preface  string    `json:"preface"`
}

func (s *Server) reviewPlace(c *call) error {
	var request struct {
		service.Place
		Names  []string `json:"names"`
		Result string   `json:"result"`
	}
	if err := c.decode(&request); err != nil {
		return err
	}
	line, err := request.Line()
	if err != nil {
		return err
	}
	rec := line.Record()
	for index := range min(len(request.Names), len(rec.Players)) {
		rec.Players[index].Name = request.Names[index]
	}
	if request.Result != "" && !rec.Over {
		rules := line.Position().Rules()
		stated, err := draft.ParseEnding(request.Result, rules)
		if err != nil {
			return err
		}
		stated.Apply(&rec, rules)
	}
	return s.review(c, rec)
}

func (s *Server) reviewGame(c *call) error {
	stored, err := s.storedGame(c)
	if err != nil {
		return err
	}
	// A series that is played at the console has no room to guard its position.
	if !stored.Record.Over && (stored.Origin == store.FromSeries || stored.Origin == store.FromOnline) {
		return lobby.ErrNoHelp
	}
	return s.review(c, stored.Record)
}

func (s *Server) review(c *call, rec record.Record) error {
	positions, err := rec.Replay()
	if err != nil {
		return err
	}
	return s.search(c, positions, func(ctx context.Context, searcher engine.Engine) error {
		reviewed, err := review.Of(ctx, searcher, rec, func(done, total int) {
			c.stream(reviewLine{Progress: &progress{done, total}})
		})
		if err != nil {
			return err
		}
		status := c.language.Tell(view.Status(rec, positions[len(positions)-1]))
		c.stream(reviewLine{Report: new(reviewed.Report(c.language)), Status: status})
		return c.streamMistakePuzzles(ctx, reviewed)
	})
}

func (c *call) streamMistakePuzzles(ctx context.Context, reviewed review.Review) error {
	named := []mistakePuzzle{}
	for index := range reviewed.Record.Players {
		seat := game.Seat(index + 1)
		puzzles, err := reviewed.Puzzles(ctx, seat)
		if err != nil {
			return err
		}
		for _, made := range puzzles {
			preface := c.language.Tell(reviewed.Preface(made.ID))
			named = append(named, mistakePuzzle{made.ID, seat, made.Position.String(), made.Goal.String(), preface})
		}
	}
	c.stream(reviewLine{Puzzles: named})
	return nil
}

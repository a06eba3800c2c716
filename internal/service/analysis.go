package service

import (
	"cmp"
	"context"
	"errors"
	"math"
	"time"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/core/engine"
	"github.com/parlor-games/parlor/internal/formats/view"
	"github.com/parlor-games/parlor/internal/play/referee"
	"github.com/parlor-games/parlor/internal/play/session"
	"github.com/parlor-games/parlor/internal/study/analysis"
	"github.com/parlor-games/parlor/internal/study/review"
)

const defaultLines, maxLines = 3, 64

// AnalysisRequest asks for the best moves at a place.
type AnalysisRequest struct {
	session.Place
	// Lines is the number of moves to value: 1 to 64, and 3 by default.
	Lines int `json:"lines,omitempty"`
	// Millis is at most, and by default, what the server allows.
	Millis int64 `json:"time_ms,omitempty"`
	Nodes  int64 `json:"nodes,omitempty"`
	Depth  int   `json:"depth,omitempty"`
	// Again searches even if as long an analysis is remembered. With nodes or depth, nothing is remembered.
	Again bool `json:"again,omitempty"`
}

// Analysis is what a search has found so far.
type Analysis struct {
	Best game.Move `json:"best"`
	// Lines begin with the best.
	Lines []AnalysisLine `json:"lines"`
	Depth int            `json:"depth"`
	Nodes int64          `json:"nodes"`
	// Remembered tells that this comes from an earlier search.
	Remembered bool `json:"remembered,omitempty"`
	// Done marks the last of a stream.
	Done bool `json:"done"`
	// Certainty is how sure a search that prunes by probability is of each cut, and 1 if it made none.
	Certainty float64 `json:"certainty,omitempty"`
	// Stable holds the cells whose discs can never be flipped.
	Stable []int `json:"stable,omitempty"`
}

// AnalysisLine is a move and its value for the side to move.
type AnalysisLine struct {
	Move game.Move `json:"move"`
	Cell int       `json:"cell"`
	MoveValue
	PV []game.Move `json:"pv"`
}

// MoveValue is the value of a move for the side that makes it.
type MoveValue struct {
	// Score is discs in Reversi. Elsewhere it is an estimate from -100 to 100, or 1000 less the plies of a proved win.
	Score float64 `json:"score"`
	// WinShare is the expected share of the point, from 0 to 1.
	WinShare float64 `json:"chance"`
	Exact    bool    `json:"exact"`
	// Plies is the length of a proved win or loss, or 0.
	Plies int `json:"plies"`
	// Text is the value as people read it, such as "+1.5" or "win in 3".
	Text string `json:"text"`
	// Best tells that no move is known to be better.
	Best bool `json:"best"`
	// Verdict is what a review would call the move, if it is bad enough for one.
	Verdict review.Verdict `json:"verdict,omitempty"`
}

func (c *call) analyze(request AnalysisRequest, send func(Analysis)) error {
	limits, err := request.limits(c.Limits.SearchTime)
	if err != nil {
		return err
	}
	line, err := request.Line()
	if err != nil {
		return err
	}
	position := line.Position()
	if position.Outcome().Over {
		return referee.ErrOver
	}
	if limits.Nodes == 0 && limits.Depth == 0 {
		limits.Time = cmp.Or(limits.Time, c.Limits.SearchTime)
		return c.analyzeWithMemory(line.Positions, limits, request.Again, send)
	}
	// An analysis that nodes or depth bound must repeat exactly, so it gets a new engine and no memory.
	return c.search(line.Positions, Yielding, nil, func(ctx context.Context, searcher engine.Engine) error {
		found, err := searcher.Analyze(ctx, position, limits, func(sofar engine.Analysis) {
			send(c.analysisOf(position, analysis.Found{Analysis: sofar}, false))
		})
		if err == nil {
			send(c.analysisOf(position, analysis.Found{Analysis: found}, true))
		}
		return err
	})
}

// analyzeWithMemory sends what is remembered before it waits for a thread.
func (c *call) analyzeWithMemory(positions []game.Position, limits engine.Limits, again bool, send func(Analysis)) error {
	if err := c.Rooms.AllowHelp(c.ctx, c.visitor, positions); err != nil {
		return err
	}
	position := positions[len(positions)-1]
	search := c.memory().Prepare(c.ctx, position, limits)
	if known, found := search.Known(); found {
		done := search.Needless() && !again
		if send(c.analysisOf(position, known, done)); done {
			return nil
		}
	}
	return c.search(positions, Yielding, &c.spares, func(ctx context.Context, searcher engine.Engine) error {
		found, err := search.Run(ctx, searcher, func(sofar analysis.Found) { send(c.analysisOf(position, sofar, false)) })
		if err == nil {
			send(c.analysisOf(position, found, true))
		}
		return err
	})
}

// memory is the visitor's own. A shared one would tell what others have been preparing.
func (c *call) memory() analysis.Memory { return analysis.Memory{Store: c.Analyses, Owner: c.owner()} }

func (r AnalysisRequest) limits(maxTime time.Duration) (engine.Limits, error) {
	limits := engine.Limits{Time: time.Duration(r.Millis) * time.Millisecond, Nodes: r.Nodes, Depth: r.Depth, Lines: cmp.Or(r.Lines, defaultLines)}
	return limits, errors.Join(
		requireRange("lines", limits.Lines, 1, maxLines),
		requireRange("time_ms", r.Millis, 0, maxTime.Milliseconds()),
		requireRange("nodes", r.Nodes, 0, math.MaxInt64),
		requireRange("depth", r.Depth, 0, math.MaxInt8),
	)
}

func (c *call) analysisOf(position game.Position, found analysis.Found, done bool) Analysis {
	answer := Analysis{
		Best: found.Best(), Depth: found.Depth, Nodes: found.Nodes, Remembered: found.Remembered, Done: done, Certainty: found.Certainty, Stable: found.Stable,
	}
	for _, line := range found.Lines {
		value := c.moveValue(analysis.Value{Score: line.Score, Best: found.Lines[0].Score})
		answer.Lines = append(answer.Lines, AnalysisLine{line.Move, view.StepOf(position, line.Move).Cell, value, line.PV})
	}
	return answer
}

func (c *call) moveValue(value analysis.Value) MoveValue {
	score := value.Score
	return MoveValue{
		Score: score.Value, WinShare: score.WinShare, Exact: score.Exact, Plies: score.Plies, Text: c.language.Tell(score.Name()),
		Best: score.Value >= value.Best.Value, Verdict: review.Grade(score, value.Best),
	}
}

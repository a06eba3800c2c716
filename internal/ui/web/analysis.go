package web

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
	"github.com/parlor-games/parlor/internal/service"
)

const (
	defaultLines, maxLines = 3, 64
	// fairShare is how long an analysis keeps its thread while others wait for one.
	fairShare = 500 * time.Millisecond
)

type analysisRequest struct {
	service.Place
	Lines  int   `json:"lines"`
	Millis int64 `json:"time_ms"`
	Nodes  int64 `json:"nodes"`
	Depth  int   `json:"depth"`
}

type analysisAnswer struct {
	Best  game.Move    `json:"best"`
	Lines []valuedLine `json:"lines"`
	Depth int          `json:"depth"`
	Nodes int64        `json:"nodes"`
	Done  bool         `json:"done"`
	// Certainty and Stable are left out by the engines that have no such notions.
	Certainty float64 `json:"certainty,omitempty"`
	Stable    []int   `json:"stable,omitempty"`
}

type valuedLine struct {
	Move   game.Move   `json:"move"`
	Cell   int         `json:"cell"`
	Score  float64     `json:"score"`
	Chance float64     `json:"chance"`
	Exact  bool        `json:"exact"`
	Plies  int         `json:"plies"`
	Text   string      `json:"text"`
	PV     []game.Move `json:"pv"`
}

func (s *Server) analyze(c *call) error {
	var request analysisRequest
	if err := c.decode(&request); err != nil {
		return err
	}
	limits, err := request.limits(s.Limits.SearchTime)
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
	// An analysis that nodes or depth bound must repeat exactly, so it gets a new engine.
	var used *spares
	if limits.Nodes == 0 && limits.Depth == 0 {
		used = &s.spares
	}
	return s.searchWith(c, line.Positions, used, func(ctx context.Context, searcher engine.Engine) error {
		ctx, cancel := s.searches.Yielding(ctx, fairShare)
		defer cancel()
		found, err := searcher.Analyze(ctx, position, limits, func(sofar engine.Analysis) {
			c.stream(c.analysisOf(position, sofar, false))
		})
		if err == nil {
			c.stream(c.analysisOf(position, found, true))
		}
		return err
	})
}

func (r analysisRequest) limits(maxTime time.Duration) (engine.Limits, error) {
	limits := engine.Limits{Time: time.Duration(r.Millis) * time.Millisecond, Nodes: r.Nodes, Depth: r.Depth, Lines: cmp.Or(r.Lines, defaultLines)}
	return limits, errors.Join(
		requireRange("lines", limits.Lines, 1, maxLines),
		requireRange("time_ms", r.Millis, 0, maxTime.Milliseconds()),
		requireRange("nodes", r.Nodes, 0, math.MaxInt64),
		requireRange("depth", r.Depth, 0, math.MaxInt8),
	)
}

func (c *call) analysisOf(position game.Position, analysis engine.Analysis, done bool) analysisAnswer {
	answer := analysisAnswer{Best: analysis.Best(), Depth: analysis.Depth, Nodes: analysis.Nodes, Done: done, Certainty: analysis.Certainty, Stable: analysis.Stable}
	for _, line := range analysis.Lines {
		score := line.Score
		answer.Lines = append(answer.Lines, valuedLine{
			Move: line.Move, Cell: view.StepOf(position, line.Move).Cell, PV: line.PV,
			Score: score.Value, Chance: score.WinShare, Exact: score.Exact, Plies: score.Plies, Text: c.language.Tell(score.Name()),
		})
	}
	return answer
}

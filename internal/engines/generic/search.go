package generic

import (
	"cmp"
	"context"
	"math"
	"math/rand/v2"
	"slices"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/core/engine"
)

const (
	// pollInterval is short, since one node may take microseconds.
	pollInterval = 64
	// A move's random games double with each depth, up to maxDoublings times.
	firstPlayouts, maxDoublings = 4, 10
	// maxPlayoutPlies calls a random game a draw, where the rules let it go on for ever.
	maxPlayoutPlies = 1000
)

// choice is a move at the root.
type choice struct {
	move  game.Move
	after game.Position
	score engine.Score
	// points are what the mover made of so many random games.
	points   float64
	playouts int
}

// search deepens one position, ply by ply.
type search struct {
	budget  engine.Budget
	mover   game.Seat
	seats   int
	wanted  int
	choices []choice
	// random is nil where only proofs are wanted.
	random *rand.Rand

	nodes   int64
	stopped bool
	// cutShort tells that a proof met a game that went on beyond its depth.
	cutShort bool
}

func newSearch(ctx context.Context, position game.Position, limits engine.Limits, random *rand.Rand) *search {
	seats := position.Rules().Seats()
	s := &search{
		budget: engine.NewBudget(ctx, limits, engine.Empties(position)/seats/2),
		mover:  position.Turn(), seats: seats, wanted: max(limits.Lines, 1), random: random,
	}
	for _, move := range position.Legal() {
		if limits.Moves.Has(move) {
			s.choices = append(s.choices, choice{move: move, after: play(position, move), score: s.estimate(choice{})})
		}
	}
	return s
}

// run gives the last depth that was finished. The first always sees every move that ends the game.
func (s *search) run(report func(engine.Analysis)) (analysis engine.Analysis) {
	for depth, open := 1, true; open && !s.settled() && (depth == 1 || s.budget.Allows(depth, s.nodes)); depth++ {
		deeper := slices.Clone(s.choices)
		open = false
		for index := range deeper {
			if c := &deeper[index]; !c.score.Exact {
				s.prove(c, depth)
				open = open || s.cutShort
			}
		}
		s.sample(deeper, firstPlayouts<<min(depth, maxDoublings))
		if s.stopped && depth > 1 {
			break
		}
		s.choices = deeper
		lines := s.lines()
		analysis = engine.Analysis{Lines: lines[:min(s.wanted, len(lines))], Depth: depth, Nodes: s.nodes, Time: s.budget.Elapsed()}
		if report != nil {
			report(analysis)
		}
	}
	analysis.Nodes, analysis.Time = s.nodes, s.budget.Elapsed()
	return analysis
}

// settled reports whether the wanted lines are exact. A deeper search finds only slower wins.
func (s *search) settled() bool {
	wins, unproved := 0, 0
	for _, c := range s.choices {
		if c.score.Result() == engine.Win {
			wins++
		} else if !c.score.Exact {
			unproved++
		}
	}
	return wins >= s.wanted || unproved == 0
}

// lines are best first, and otherwise in the order of the legal moves.
func (s *search) lines() []engine.Line {
	lines := make([]engine.Line, len(s.choices))
	for index, c := range s.choices {
		lines[index] = engine.Line{Move: c.move, Score: c.score, PV: []game.Move{c.move}}
	}
	slices.SortStableFunc(lines, func(a, b engine.Line) int { return cmp.Compare(b.Score.Value, a.Score.Value) })
	return lines
}

// prove makes a move's score exact if the game is decided within so many plies, its own included.
func (s *search) prove(c *choice, depth int) {
	s.cutShort = false
	for seat := game.Seat(1); int(seat) <= s.seats; seat++ {
		if s.forces(c.after, seat, depth-1) {
			if c.score = engine.Proved(engine.Loss, depth); seat == s.mover {
				c.score = engine.Proved(engine.Win, depth)
			}
			return
		}
	}
	// Among three, a game that nobody can force is still not a draw.
	if c.after.Outcome().Over || s.seats == 2 && !s.cutShort {
		c.score = engine.Proved(engine.Draw, 0)
	}
}

// forces reports whether a seat wins within so many plies, whatever the others play.
func (s *search) forces(position game.Position, seat game.Seat, plies int) bool {
	if outcome := position.Outcome(); outcome.Over {
		return outcome.Winner == seat
	}
	if s.spend(); plies == 0 || s.stopped {
		s.cutShort = true
		return false
	}
	own := position.Turn() == seat
	for _, move := range position.Legal() {
		if s.forces(play(position, move), seat, plies-1) == own {
			return own
		}
	}
	return !own
}

// sample plays random games after each unproved move in turn, so that a stop favours none.
func (s *search) sample(choices []choice, playouts int) {
	for round := 0; round < playouts && s.random != nil && !s.stopped; round++ {
		for index := range choices {
			if c := &choices[index]; !c.score.Exact && !s.stopped {
				c.points, c.playouts = c.points+s.playout(c.after), c.playouts+1
				c.score = s.estimate(*c)
			}
		}
	}
}

// playout is the mover's share of the point after random moves to the end.
func (s *search) playout(position game.Position) float64 {
	for range maxPlayoutPlies {
		moves := position.Legal()
		if s.spend(); len(moves) == 0 {
			break
		}
		position = play(position, moves[s.random.IntN(len(moves))])
	}
	switch position.Outcome().Winner {
	case s.mover:
		return 1
	case game.NoSeat:
		return 1 / float64(s.seats)
	}
	return 0
}

// estimate counts two even games besides, so that a few lucky ones do not look like a proof.
func (s *search) estimate(c choice) engine.Score {
	share := (c.points + 2/float64(s.seats)) / float64(c.playouts+2)
	return engine.Score{Value: math.Round(200 * (share - 0.5)), WinShare: share}
}

func (s *search) spend() {
	if s.nodes++; s.nodes%pollInterval == 0 && !s.stopped {
		s.stopped = s.budget.Exhausted(s.nodes)
	}
}

package mnk

import (
	"context"
	"math"
	"math/rand/v2"
	"slices"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/game/mnk"
	"github.com/parlor-games/parlor/internal/core/engine"
	"github.com/parlor-games/parlor/internal/engines/mnk/board"
	"github.com/parlor-games/parlor/internal/engines/mnk/proof"
	"github.com/parlor-games/parlor/internal/engines/mnk/search"
	"github.com/parlor-games/parlor/internal/engines/mnk/table"
)

const (
	maxPlies = 110
	// A search meets many poor moves, so a share of the positions also get a
	// short side line, which begins with a stray move or two.
	sideLineShare, sideLinePlies = 0.15, 3
	strayChoices                 = 16
	// An opening is drawn again, up to so many times, while one side's share is further than this from even.
	maxRedraws, maxLead = 4, 0.25
)

// playedGame is a game, or a side line of one.
type playedGame struct {
	Spec string
	// Opening leads to the first step, and each step's move to the next.
	Opening []board.Cell
	Steps   []step
}

// step is what the search made of one position.
type step struct {
	Move board.Cell
	// Chance is the mover's expected share of the point. Saved games hold the field by this name.
	Chance float32
	// Quiet is set where a leaf of the search would rest on the estimate.
	Quiet bool
}

// selfPlayer plays one kind of game against itself.
type selfPlayer struct {
	rules    *mnk.Rules
	nodes    int64
	random   *rand.Rand
	board    *board.Board
	prover   *proof.Prover
	searcher *search.Searcher
	games    []playedGame
}

func newSelfPlayer(rules *mnk.Rules, model search.Model, nodes int64, random *rand.Rand) *selfPlayer {
	memory := table.New(1 << 19)
	s := &selfPlayer{rules: rules, nodes: nodes, random: random, board: board.New(rules, model.Tables), searcher: search.New(rules, model, memory)}
	s.prover = proof.New(s.board, memory)
	s.prover.Begin(func(int64) bool { return false })
	return s
}

// line is a position and the moves that led to it.
type line struct {
	game.Position
	moves []board.Cell
}

// after leaves the line as it is if the move is not legal.
func (l line) after(move board.Cell) line {
	next, err := l.Play(move.Move())
	if err != nil {
		return l
	}
	return line{next, append(slices.Clip(l.moves), move)}
}

func (s *selfPlayer) playMany(ctx context.Context, games int) ([]playedGame, error) {
	for range games {
		if ctx.Err() != nil {
			return nil, ctx.Err()
		}
		opening := s.scatter()
		for range s.random.IntN(maxRedraws + 1) {
			if math.Abs(s.search(opening).Score.WinShare-0.5) <= maxLead {
				break
			}
			opening = s.scatter()
		}
		s.play(opening, maxPlies, sideLineShare)
	}
	return s.games, nil
}

// scatter sets a few stones round a random point. Near an edge the first
// player's advantage is small, which makes for longer games.
func (s *selfPlayer) scatter() line {
	size, opening := s.rules.Board(), line{Position: s.rules.Start(nil)}
	spread := 5 + 2*s.random.IntN(3)
	column, row := 1+s.random.IntN(size.Columns-2)-spread/2, 1+s.random.IntN(size.Rows-2)-spread/2
	for stones := 1 + s.random.IntN(8); len(opening.moves) < stones; {
		opening = opening.after(board.At(max(column+s.random.IntN(spread), 0), max(row+s.random.IntN(spread), 0)))
	}
	return opening
}

func (s *selfPlayer) search(at line) engine.Line {
	budget := engine.NewBudget(context.Background(), engine.Limits{Nodes: s.nodes}, 0)
	analysis, _ := s.searcher.Search(search.Request{Position: at.Position, Budget: &budget, Fours: search.AllFours, Random: s.random})
	return analysis.Lines[0]
}

// play goes on from a position until the rest is a matter of fours.
func (s *selfPlayer) play(at line, plies int, sideLines float64) {
	played := playedGame{Spec: s.rules.Spec(), Opening: at.moves}
	for len(played.Steps) < plies && !at.Outcome().Over {
		best := s.search(at)
		now := step{Move: board.CellOf(best.Move), Chance: float32(best.Score.WinShare), Quiet: s.isQuiet(at)}
		if played.Steps = append(played.Steps, now); best.Score.Exact && (!now.Quiet || best.Score.Result() == engine.Draw) {
			break
		}
		if now.Quiet && s.random.Float64() < sideLines {
			s.play(s.stray(at, 1+s.random.IntN(2)), sideLinePlies, 0)
		}
		at = at.after(now.Move)
	}
	s.games = append(s.games, played)
}

func (s *selfPlayer) isQuiet(at line) bool {
	const shortWin = 4
	s.board.Set(at.Position)
	_, plies := s.prover.Win(proof.Fours, shortWin)
	return plies == 0 && !s.board.HasFive(s.board.Turn().Other())
}

// stray plays moves that look promising, without a search.
func (s *selfPlayer) stray(at line, moves int) line {
	for ; moves > 0 && !at.Outcome().Over; moves-- {
		s.board.Set(at.Position)
		if candidates := search.Candidates(s.board); len(candidates) > 0 {
			at = at.after(candidates[s.random.IntN(1+s.random.IntN(min(len(candidates), strayChoices)))])
		}
	}
	return at
}

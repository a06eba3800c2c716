package main

import (
	"context"
	"math/rand/v2"
	"slices"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/game/mnk"
	"github.com/parlor-games/parlor/internal/engine"
	"github.com/parlor-games/parlor/internal/engine/mnk/board"
	"github.com/parlor-games/parlor/internal/engine/mnk/proof"
	"github.com/parlor-games/parlor/internal/engine/mnk/search"
	"github.com/parlor-games/parlor/internal/engine/mnk/table"
	"github.com/parlor-games/parlor/internal/engine/mnk/weights"
)

const (
	mostPlies = 90
	// A search meets many poor moves, so a share of those played are picked at
	// random among the most promising.
	strayShare, strayChoices = 0.08, 10
	// hindsight is the weight of what came later against a position's own search.
	hindsight = 0.7
)

// pair is the models of X and O, which may be the same one.
type pair [2]*learner

// lessons are what some games teach.
type lessons struct{ values, choices []lesson }

type selfPlay struct {
	lessons
	rules    *mnk.Rules
	models   pair
	nodes    int64
	chance   *rand.Rand
	board    *board.Board
	prover   *proof.Prover
	searcher *search.Searcher
}

func newSelfPlay(rules *mnk.Rules, models pair, nodes int64, chance *rand.Rand) *selfPlay {
	tables, memory := [2]*board.Weights{models[0].Tabulate(), models[1].Tabulate()}, table.New(1<<20)
	s := &selfPlay{rules: rules, models: models, nodes: nodes, chance: chance, board: board.New(rules, tables), searcher: search.New(rules, tables, memory)}
	s.prover = proof.New(s.board, memory)
	s.prover.Begin(func(int64) bool { return false })
	return s
}

// opening scatters a few stones round a random point. Near an edge the first
// player's advantage is small, which makes for longer games.
func (s *selfPlay) opening() game.Position {
	const spread = 7
	size, position := s.rules.Board(), s.rules.Start(nil)
	column, row := s.chance.IntN(size.Columns)-spread/2, s.chance.IntN(size.Rows)-spread/2
	for range 4 + s.chance.IntN(8) {
		cell := board.At(max(column+s.chance.IntN(spread), 0), max(row+s.chance.IntN(spread), 0))
		if next, err := position.Play(cell.Move()); err == nil {
			position = next
		}
	}
	return position
}

// step is one position of a game.
type step struct {
	// features is nil where the search would not have used the estimate.
	features []entry
	chance   float64
	strayed  bool
}

func (s *selfPlay) playGame() (err error) {
	var steps []step
	for position := s.opening(); len(steps) < mostPlies && !position.Outcome().Over; {
		budget := engine.NewBudget(context.Background(), engine.Limits{Nodes: s.nodes}, 0)
		analysis, _ := s.searcher.Search(search.Request{Position: position, Budget: &budget, Fours: search.AllFours, Chance: s.chance})
		best := analysis.Lines[0]
		s.board.Set(position)
		candidates, now := search.Candidates(s.board), step{chance: best.Score.Chance}
		quiet := s.isQuiet()
		if quiet {
			now.features = s.positionFeatures()
		}
		if quiet && best.Score.Result() != engine.Loss {
			s.noteChoice(candidates, board.CellOf(best.Move))
		}
		if now.strayed = len(candidates) > 1 && s.chance.Float64() < strayShare; now.strayed {
			best.Move = candidates[s.chance.IntN(min(len(candidates), strayChoices))].Move()
		}
		if steps = append(steps, now); best.Score.Exact && !quiet {
			break
		}
		if position, err = position.Play(best.Move); err != nil {
			return err
		}
	}
	s.noteValues(steps)
	return nil
}

// isQuiet reports whether a leaf of the search would rest on the estimate here.
func (s *selfPlay) isQuiet() bool {
	const shortWin = 4
	_, plies := s.prover.Win(proof.Fours, shortWin)
	return plies == 0 && !s.board.HasFive(s.board.Turn().Other())
}

// noteValues blends each search's opinion with those that followed it, up to
// the next stray move.
func (s *selfPlay) noteValues(steps []step) {
	var target float64
	for index, now := range slices.Backward(steps) {
		if target = (1-hindsight)*now.chance + hindsight*(1-target); now.strayed || index == len(steps)-1 {
			target = now.chance
		}
		if now.features != nil {
			// A value is a choice between winning, with these features, and losing, with none.
			s.values = append(s.values, lesson{{now.features, target}, {nil, 1 - target}})
		}
	}
}

func (s *selfPlay) positionFeatures() []entry {
	b, mover := s.board, s.board.Turn()
	entries := []entry{{s.models[mover].parameter(weights.Tempo, weights.Moving), 1}}
	for _, view := range []struct {
		side board.Side
		term weights.Term
		sign float32
	}{{mover, weights.Moving, 1}, {mover.Other(), weights.Waiting, -1}} {
		var features []int
		for cell := range board.Cell(board.Cells) {
			features = weights.AppendCell(features, view.term, b.Shapes(view.side, cell))
		}
		for threat := board.MakesTwoThrees; threat < board.MakesFive; threat++ {
			if b.HasExactly(view.side, threat) {
				features = append(features, weights.Threat(threat))
			}
		}
		entries = s.appendEntries(entries, features, view.side, view.term, view.sign)
	}
	return entries
}

// noteChoice keeps the move that the search chose and its most promising rivals.
func (s *selfPlay) noteChoice(candidates []board.Cell, chosen board.Cell) {
	const mostRivals = 40
	candidates = candidates[:min(len(candidates), mostRivals)]
	if len(candidates) < 2 || !slices.Contains(candidates, chosen) {
		return
	}
	choice, mover := make(lesson, len(candidates)), s.board.Turn()
	for index, move := range candidates {
		for term, side := range []board.Side{mover, mover.Other()} {
			term := weights.Attack + weights.Term(term)
			features := weights.AppendCell(nil, term, s.board.Shapes(side, move))
			choice[index].entries = s.appendEntries(choice[index].entries, features, side, term, 1)
		}
		if move == chosen {
			choice[index].share = 1
		}
	}
	s.choices = append(s.choices, choice)
}

// appendEntries counts how often each feature occurs.
func (s *selfPlay) appendEntries(entries []entry, features []int, side board.Side, term weights.Term, sign float32) []entry {
	var counts [weights.Features]float32
	for _, feature := range features {
		counts[feature] += sign
	}
	for feature, count := range counts {
		if count != 0 {
			entries = append(entries, entry{s.models[side].parameter(feature, term), count})
		}
	}
	return entries
}

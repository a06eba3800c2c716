package puzzle

import (
	"context"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/game/mnk"
	"github.com/parlor-games/parlor/internal/engine"
	"github.com/parlor-games/parlor/internal/view"
)

// theme is a sort of puzzle that a collection should have its share of.
type theme struct {
	kind Kind
	// length is the N of the goal, or the class of a win by fours or an ending.
	length int
	// forbidden marks the Renju puzzles in which Black may not block a five.
	forbidden bool
}

// recipe is what the generator looks for in one game.
type recipe struct {
	shares map[theme]int
	// longestWin and longestDefence are the greatest N of each goal.
	longestWin, longestDefence int
	// mostNodes bounds the proofs of all the moves along a puzzle's line, so
	// that any one answer is judged in a few milliseconds.
	mostNodes int64
}

// The classes of wins by fours and of endings begin at these numbers of moves and of empty cells.
const (
	shortFours, longFours, tooLongFours                  = 4, 6, 12
	shortEnding, middleEnding, longEnding, tooLongEnding = 4, 7, 11, 15
)

func recipeFor(rules game.Rules) recipe {
	win := func(moves int) theme { return theme{kind: WinIn, length: moves} }
	survive := func(moves int) theme { return theme{kind: Survive, length: moves} }
	switch style := view.StyleOf(rules); {
	case style == view.Discs:
		return recipe{mostNodes: 1_000_000, shares: map[theme]int{
			{kind: Best, length: shortEnding}: 3, {kind: Best, length: middleEnding}: 4, {kind: Best, length: longEnding}: 3,
		}}
	case style == view.Marbles:
		return recipe{longestWin: 4, longestDefence: 2, mostNodes: 100_000, shares: map[theme]int{
			win(1): 2, win(2): 4, win(3): 4, win(4): 3, survive(1): 2, survive(2): 3,
		}}
	}
	inRow := recipe{longestWin: 3, longestDefence: 3, mostNodes: 30_000, shares: map[theme]int{
		win(1): 1, win(2): 3, win(3): 7, survive(1): 1, survive(2): 2, survive(3): 6,
	}}
	if (Goal{Kind: WinByFours}).fit(rules) == nil {
		inRow.shares[theme{kind: WinByFours, length: shortFours}] = 6
		inRow.shares[theme{kind: WinByFours, length: longFours}] = 4
	}
	if family, ok := rules.(*mnk.Rules); ok && family.Rule() == mnk.Renju {
		inRow.shares[theme{forbidden: true}] = 4
	}
	return inRow
}

// candidate is a position that may make a puzzle.
type candidate struct {
	position game.Position
	goal     Goal
	theme    theme
	// ply is its place in the game that it came from.
	ply int
}

// classify finds the goal that suits a position, by proofs far cheaper than
// that of a whole puzzle. The goal is zero if none does.
func (j *Judge) classify(ctx context.Context, position game.Position, wanted recipe) (candidate, error) {
	if Kinds(position.Rules())[0] == Best {
		return classifyEnding(position), nil
	}
	proof, err := j.win(ctx, position, Goal{WinIn, wanted.longestWin})
	if proof.Found || err != nil {
		goal := Goal{WinIn, movesOf(proof)}
		return themed(position, goal, goal.Moves, proof), err
	}
	if goal := (Goal{Kind: WinByFours}); goal.fit(position.Rules()) == nil {
		if proof, err = j.win(ctx, position, goal); proof.Found || err != nil {
			return themed(position, goal, classOf(movesOf(proof), shortFours, longFours, tooLongFours), proof), err
		}
	}
	if proof, err = j.threat(ctx, position, wanted.longestDefence); !proof.Found {
		return candidate{}, err
	}
	goal := Goal{Survive, movesOf(proof)}
	return themed(position, goal, goal.Moves, proof), nil
}

func classifyEnding(position game.Position) candidate {
	length := classOf(empties(position), shortEnding, middleEnding, longEnding, tooLongEnding)
	return candidate{position: position, goal: Goal{Kind: Best}, theme: theme{kind: Best, length: length}}
}

// classOf is the greatest of the rising bounds that a number reaches, or 0.
func classOf(number int, bounds ...int) (class int) {
	for _, bound := range bounds {
		if number >= bound {
			class = bound
		}
	}
	return class
}

// movesOf is the number of the winner's moves in a proof of a win.
func movesOf(proof engine.Proof) int { return (len(proof.Line) + 1) / 2 }

func themed(position game.Position, goal Goal, length int, proof engine.Proof) candidate {
	found := candidate{position: position, goal: goal, theme: theme{kind: goal.Kind, length: length}}
	if goal.Kind != Survive && length != tooLongFours && blockIsForbidden(position, proof.Line) {
		found.theme = theme{forbidden: true}
	}
	return found
}

// blockIsForbidden reports whether a win in a row ends on a point that the loser could not take.
func blockIsForbidden(position game.Position, win []game.Move) bool {
	if _, inRow := position.Rules().(*mnk.Rules); !inRow || len(win) < 3 {
		return false
	}
	line, err := lineFrom(position).play(win[:len(win)-2]...)
	if err != nil {
		return false
	}
	_, err = line.Position().Play(win[len(win)-1])
	return err != nil
}

package puzzle

import (
	"context"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/game/mnk"
	"github.com/parlor-games/parlor/internal/core/engine"
	"github.com/parlor-games/parlor/internal/formats/view"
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
	// maxNodes bounds the proofs of all of a puzzle's first moves together,
	// so that any one answer is judged in a few milliseconds.
	maxNodes int64
	// randomPlies open each game, where the engine would repeat a few games.
	randomPlies int
}

// The classes of wins by fours and of endings begin at these numbers of moves and of empty cells.
const (
	shortFours, longFours, tooLongFours                  = 4, 6, 12
	shortEnding, middleEnding, longEnding, tooLongEnding = 4, 7, 11, 15
)

func recipeFor(rules game.Rules) recipe {
	win := func(moves int) theme { return theme{kind: WinIn, length: moves} }
	survive := func(moves int) theme { return theme{kind: Survive, length: moves} }
	switch view.StyleOf(rules) {
	case view.Discs:
		return recipe{maxNodes: 1_000_000, shares: map[theme]int{
			{kind: Best, length: shortEnding}: 3, {kind: Best, length: middleEnding}: 4, {kind: Best, length: longEnding}: 3,
		}}
	case view.Marbles:
		return recipe{longestWin: 4, longestDefence: 2, maxNodes: 100_000, shares: map[theme]int{
			win(1): 2, win(2): 4, win(3): 4, win(4): 3, survive(1): 2, survive(2): 3,
		}}
	}
	inRow := recipe{longestWin: 3, longestDefence: 3, maxNodes: 15_000, shares: map[theme]int{
		win(1): 1, win(2): 3, win(3): 7, survive(1): 1, survive(2): 2, survive(3): 6,
	}}
	if rules.Board().Size() <= smallBoard {
		inRow.randomPlies = 3
	}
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

// classify finds the goals that may suit a position, by proofs far cheaper
// than that of a whole puzzle.
func (j *Judge) classify(ctx context.Context, position game.Position, wanted recipe) (found []candidate, err error) {
	if Kinds(position.Rules())[0] == Best {
		length := classOf(empties(position), shortEnding, middleEnding, longEnding, tooLongEnding)
		return []candidate{{position: position, goal: Goal{Kind: Best}, theme: theme{kind: Best, length: length}}}, nil
	}
	attack, win, err := j.findAttack(ctx, position, wanted.longestWin)
	if err != nil {
		return nil, err
	}
	longestDefence := wanted.longestDefence
	if win.Found {
		// Whoever wins about as fast as the opponent has an attack to find, not a defence.
		found, longestDefence = append(found, attack), min(longestDefence, movesOf(win)-2)
	}
	if longestDefence < 1 {
		return found, nil
	}
	threat, err := j.threat(ctx, position, longestDefence)
	for moves := movesOf(threat); threat.Found && moves <= longestDefence; moves++ {
		found = append(found, candidate{position: position, goal: Goal{Survive, moves}, theme: theme{kind: Survive, length: moves}})
	}
	return found, err
}

// findAttack looks for the shortest win, and then for a longer one by fours.
func (j *Judge) findAttack(ctx context.Context, position game.Position, longestWin int) (candidate, engine.Proof, error) {
	win, err := j.win(ctx, position, Goal{WinIn, longestWin})
	found := candidate{position: position, goal: Goal{WinIn, movesOf(win)}, theme: theme{kind: WinIn, length: movesOf(win)}}
	if fours := (Goal{Kind: WinByFours}); err == nil && !win.Found && fours.fit(position.Rules()) == nil {
		win, err = j.win(ctx, position, fours)
		found.goal, found.theme = fours, theme{kind: WinByFours, length: classOf(movesOf(win), shortFours, longFours, tooLongFours)}
	}
	if movesOf(win) < tooLongFours && blockIsForbidden(position, win.Line) {
		found.theme = theme{forbidden: true}
	}
	return found, win, err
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

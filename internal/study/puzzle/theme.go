package puzzle

import (
	"context"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/core/engine"
)

// longest is the greatest N of a kind of goal that the generator looks for.
func longest(wanted engine.Puzzles, kind engine.GoalKind) (moves int) {
	for theme := range wanted.Shares {
		if theme.Kind == kind {
			moves = max(moves, theme.Length)
		}
	}
	return moves
}

// candidate is a position that may make a puzzle.
type candidate struct {
	position game.Position
	goal     Goal
	theme    engine.Theme
	// ply is its place in the game that it came from.
	ply int
}

// classify finds the goals that may suit a position, by proofs far cheaper
// than that of a whole puzzle.
func (c *Checker) classify(ctx context.Context, position game.Position, wanted engine.Puzzles) (found []candidate, err error) {
	if wanted.Kinds[0] == engine.KeepResult {
		length := classOf(engine.Empties(position), engine.ShortEnding, engine.MiddleEnding, engine.LongEnding, engine.TooLongEnding)
		return []candidate{{position: position, goal: Goal{Kind: engine.KeepResult}, theme: engine.Theme{Kind: engine.KeepResult, Length: length}}}, nil
	}
	attack, win, err := c.findAttack(ctx, position, wanted)
	if err != nil {
		return nil, err
	}
	longestDefence := longest(wanted, engine.Survive)
	if win.Found {
		// Whoever wins about as fast as the opponent has an attack to find, not a defence.
		found, longestDefence = append(found, attack), min(longestDefence, movesOf(win)-2)
	}
	if longestDefence < 1 {
		return found, nil
	}
	threat, err := c.threat(ctx, position, longestDefence)
	for moves := movesOf(threat); threat.Found && moves <= longestDefence; moves++ {
		found = append(found, candidate{position: position, goal: Goal{engine.Survive, moves}, theme: engine.Theme{Kind: engine.Survive, Length: moves}})
	}
	return found, err
}

// findAttack looks for the shortest win, and then for a longer one by fours.
func (c *Checker) findAttack(ctx context.Context, position game.Position, wanted engine.Puzzles) (candidate, engine.Proof, error) {
	win, err := c.win(ctx, position, Goal{engine.WinIn, longest(wanted, engine.WinIn)})
	found := candidate{position: position, goal: Goal{engine.WinIn, movesOf(win)}, theme: engine.Theme{Kind: engine.WinIn, Length: movesOf(win)}}
	if fours := (Goal{Kind: engine.WinByFours}); err == nil && !win.Found && fours.Fit(position.Rules()) == nil {
		win, err = c.win(ctx, position, fours)
		found.goal, found.theme = fours, engine.Theme{Kind: engine.WinByFours, Length: classOf(movesOf(win), engine.ShortFours, engine.LongFours, engine.TooLongFours)}
	}
	if forbidden := (engine.Theme{Forbidden: true}); wanted.Shares[forbidden] > 0 && movesOf(win) < engine.TooLongFours && blockIsForbidden(position, win.Line) {
		found.theme = forbidden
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

// blockIsForbidden reports whether a win ends on a point that the loser could not take.
func blockIsForbidden(position game.Position, win []game.Move) bool {
	if len(win) < 3 {
		return false
	}
	line, err := lineFrom(position).play(win[:len(win)-2]...)
	if err != nil {
		return false
	}
	_, err = line.Position().Play(win[len(win)-1])
	return err != nil
}

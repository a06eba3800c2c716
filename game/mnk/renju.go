package mnk

import "github.com/parlor-games/parlor/game"

const (
	// allowed is the fault of a point that is not forbidden.
	allowed     game.Fault = ""
	overline    game.Fault = "overline"
	doubleFour  game.Fault = "double-four"
	doubleThree game.Fault = "double-three"
)

// forbids tells why Renju keeps X from an empty point, by the definitions of
// the Renju International Federation. It lays stones down and takes them back.
func (g grid) forbids(at point) game.Fault {
	if !g.isCrowded(at) || g.makesFive(at) {
		return allowed
	}
	var runs [len(directions)]run
	for index, direction := range directions {
		if runs[index] = g.runThrough(at, direction, pieceX); runs[index].length > five {
			return overline
		}
	}
	g.cells[g.cellOf(at)] = pieceX
	defer func() { g.cells[g.cellOf(at)] = game.Empty }()

	fours := 0
	for index, direction := range directions {
		fours += g.countFours(runs[index], direction)
	}
	switch {
	case fours > 1:
		return doubleFour
	// Asking of the shapes first keeps the recursion for the few points that need it.
	case g.countThrees(runs, func(point) bool { return true }) > 1 && g.countThrees(runs, g.isQuietMove) > 1:
		return doubleThree
	}
	return allowed
}

// isCrowded is a quick test that every forbidden point passes: within reach of
// a five, X has two stones in each of two lines, or four in one.
func (g grid) isCrowded(at point) bool {
	pairs := 0
	for _, direction := range directions {
		stones := g.stonesFrom(at, direction) + g.stonesFrom(at, point{-direction.column, -direction.row})
		if stones >= 2 {
			pairs++
		}
		if pairs > 1 || stones >= five-1 {
			return true
		}
	}
	return false
}

// stonesFrom counts X's stones among the next four points, up to one of O's or the edge.
func (g grid) stonesFrom(at, direction point) (stones int) {
	for range five - 1 {
		at = at.step(direction, 1)
		if piece := g.piece(at); piece == pieceX {
			stones++
		} else if piece != game.Empty {
			break
		}
	}
	return stones
}

func (g grid) makesFive(at point) bool {
	for _, direction := range directions {
		if g.runThrough(at, direction, pieceX).length == five {
			return true
		}
	}
	return false
}

// isQuietMove reports whether X may play at a point, and makes no five there.
func (g grid) isQuietMove(at point) bool { return !g.makesFive(at) && g.forbids(at) == allowed }

// countFours counts the fours that a run is part of. There may be two in one
// line, as in X-XXX-X; the two ends of a straight four count as one.
func (g grid) countFours(stones run, direction point) int {
	count := 0
	for _, end := range [...]point{stones.before, stones.after} {
		if g.completesFive(end, direction) {
			count++
		}
	}
	if stones.length == five-1 {
		return min(count, 1)
	}
	return count
}

func (g grid) completesFive(at, direction point) bool {
	return g.piece(at) == game.Empty && g.runThrough(at, direction, pieceX).length == five
}

// countThrees counts the runs that a playable point turns into a straight four.
func (g grid) countThrees(runs [len(directions)]run, playable func(point) bool) int {
	count := 0
	for index, direction := range directions {
		for _, end := range [...]point{runs[index].before, runs[index].after} {
			if g.makesStraightFour(end, direction) && playable(end) {
				count++
				break
			}
		}
	}
	return count
}

// makesStraightFour reports whether a stone makes four in a row that either
// end would turn into exactly five.
func (g grid) makesStraightFour(at, direction point) bool {
	if g.piece(at) != game.Empty {
		return false
	}
	stones := g.runThrough(at, direction, pieceX)
	return stones.length == five-1 &&
		g.piece(stones.before) == game.Empty && g.piece(stones.before.step(direction, -1)) != pieceX &&
		g.piece(stones.after) == game.Empty && g.piece(stones.after.step(direction, 1)) != pieceX
}

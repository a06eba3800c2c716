package lesson

import (
	"fmt"
	"slices"
	"strings"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/base/notation"
	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/formats/view"
	"github.com/parlor-games/parlor/internal/study/puzzle"
)

// claim restates a lesson's sentences in terms of the rules alone, without the solvers or the lesson's check.
type claim struct {
	// task tells whether a move does what the learner is asked.
	task func(before game.Position, move game.Move) bool
	// idea tells whether the hint and the idea are true of a right move and the line that is shown.
	idea func(before game.Position, move game.Move, line puzzle.Line) bool
	// wrong tells whether a reply of the lesson's own is true. The puzzles' tests check their refutations.
	wrong func(before game.Position, move game.Move, verdict puzzle.Verdict) bool
}

type (
	position = game.Position
	move     = game.Move
	line     = puzzle.Line
)

var claims = map[string]claim{
	"mnk.line":  {task: wins, idea: func(p position, m move, _ line) bool { return fmt.Sprint(after(p, m).Outcome().Line) == "[0 4 8]" }},
	"mnk.block": {task: isSafe, idea: takesTheirCell},
	"mnk.fork": {
		task: func(p position, m move) bool { return len(threats(after(p, m))) == 2 },
		idea: func(p position, m move, l line) bool { return isUnstoppable(p, m) && winsAfter(3, l) },
	},
	"mnk.four": {task: isSafe, idea: func(p position, m move, l line) bool {
		five := after(again(p), m).Outcome().Line
		return takesTheirCell(p, m, l) && five[1]-five[0] == 10 && slices.Contains(five[1:4], cellOf(p, m))
	}},
	"mnk.open-four": {task: isUnstoppable, wrong: leavesNoWin, idea: func(p position, m move, l line) bool { return openRows(p, m, 4) == 1 && winsAfter(3, l) }},
	"mnk.three": {
		task: func(p position, m move) bool {
			next := after(p, m)
			return !some(next, func(reply move) bool { return openRows(next, reply, 4) > 0 })
		},
		idea: func(p position, m move, _ line) bool {
			next := after(p, m)
			return openRows(again(p), m, 4) == 1 && !some(next, func(reply move) bool { return len(threats(after(next, reply))) > 1 })
		},
	},
	"mnk.two-threes": {
		task: func(p position, m move) bool { return openRows(p, m, 3) == 2 },
		idea: func(_ position, _ move, l line) bool {
			return openRows(l.Positions[2], l.Moves[2], 4) == 1 && winsAfter(5, l)
		},
	},
	"mnk.four-three": {
		task: func(p position, m move) bool { return openRows(p, m, 3) == 1 && len(threats(after(p, m))) == 1 },
		idea: func(p position, m move, l line) bool {
			return l.Moves[1] == threats(after(p, m))[0] && openRows(l.Positions[2], l.Moves[2], 4) == 1 && winsAfter(5, l)
		},
	},
	"mnk.forbidden": {task: wins, idea: func(p position, m move, _ line) bool {
		return len(after(p, m).Outcome().Line) == 5 && len(view.Of(p).Forbidden) == 2 && isRefused(p, "f8", "six") && isRefused(p, "f11", "two threes")
	}},
	"mnk.trap": {task: isUnstoppable, wrong: leavesNoWin, idea: func(p position, m move, l line) bool {
		next := after(p, m)
		return slices.Equal(threats(next), []move{"g9"}) && isRefused(next, "g9", "two threes") && l.Moves[2] == "g9" && winsAfter(3, l)
	}},

	"reversi.flip": {
		task:  func(p position, m move) bool { return gain(p, m) == 2 },
		idea:  func(p position, m move, _ line) bool { return directions(p, m) == 1 },
		wrong: func(p position, m move, _ puzzle.Verdict) bool { return gain(p, m) == 1 },
	},
	"reversi.directions": {
		task:  func(p position, m move) bool { return directions(p, m) > 1 },
		idea:  func(p position, m move, _ line) bool { return directions(p, m) == 3 },
		wrong: func(p position, m move, _ puzzle.Verdict) bool { return directions(p, m) == 1 },
	},
	"reversi.pass": {
		task: func(p position, m move) bool { return notation.MustPass(after(p, m)) },
		idea: func(p position, m move, l line) bool {
			return m[0] == 'h' && l.Moves[1] == game.Pass && l.Position().Turn() == p.Turn()
		},
		wrong: func(_ position, _ move, v puzzle.Verdict) bool {
			return len(v.Line.Moves) == 2 && v.Line.Moves[1] != game.Pass
		},
	},
	"reversi.corner": {
		task: func(_ position, m move) bool { return isCorner(m) },
		idea: func(p position, m move, _ line) bool { return fmt.Sprint(view.StepOf(p, m).Flips) == "[9 18 27]" },
	},
	"reversi.beside": {
		task: func(p position, m move) bool { return !some(after(p, m), isCorner) },
		idea: func(p position, m move, _ line) bool {
			return !slices.Contains(strings.Fields("b1 a2 b2 g1 g2 h2 a7 b7 b8 g7 h7 g8"), string(m)) && some(after(p, "g2"), isCorner) && some(after(p, "b7"), isCorner)
		},
		wrong: func(p position, m move, v puzzle.Verdict) bool {
			return isCorner(v.Line.Moves[1]) && v.Line.Position().Cells()[cellOf(p, m)] != game.Piece(p.Turn())
		},
	},
	"reversi.mobility": {
		task: func(p position, m move) bool {
			return !some(p, func(other move) bool { return len(after(p, other).Legal()) < len(after(p, m).Legal()) })
		},
		idea: func(p position, m move, _ line) bool { return gain(p, m) == 1 && len(after(p, m).Legal()) == 4 },
		wrong: func(p position, m move, v puzzle.Verdict) bool {
			return strings.Contains(words.English().Tell(v.Sentence), fmt.Sprintf("has %d moves", len(after(p, m).Legal())))
		},
	},
	"reversi.count": {task: forcesWin, idea: func(p position, m move, l line) bool {
		loses := func(other move) bool { return gain(p, other) == 3 && isWonBy(p.Turn().Next(2), after(p, other)) }
		return gain(p, m) == 1 && some(p, loses) && l.Position().Outcome().Winner == p.Turn()
	}},
	"reversi.parity": {task: forcesWin, idea: func(p position, m move, l line) bool {
		next := after(p, m)
		return fmt.Sprint(p.Legal()) == "[h3 a8 b8]" && m == "h3" && winsAfter(3, l) &&
			!some(next, func(reply move) bool {
				return reply == game.Pass || after(next, reply).Outcome().Over || notation.MustPass(after(next, reply))
			})
	}},

	"cube.line": {task: wins, idea: func(p position, m move, _ line) bool { return fmt.Sprint(after(p, m).Outcome().Line) == "[0 1 2]" }},
	"cube.layers": {task: wins, idea: func(p position, m move, _ line) bool {
		return fmt.Sprint(after(p, m).Outcome().Line) == "[0 10 20]" && len(cubeLines(p)) == 49
	}},
	"cube.push": {task: wins, idea: pushesWhite},
	"cube.centre": {
		task: func(p position, m move) bool { return after(p, m).Cells()[centre] == red },
		idea: func(p position, m move, _ line) bool {
			var through [27]int
			for _, cell := range slices.Concat(cubeLines(p)...) {
				through[cell]++
			}
			return p.Cells()[cellOf(p, m)] == red && through[centre] == 13 && slices.Max(slices.Concat(through[:centre], through[centre+1:])) < 13
		},
		wrong: func(p position, m move, v puzzle.Verdict) bool {
			return (after(p, m).Cells()[centre] == game.Empty) == strings.HasSuffix(v.Sentence.ID, "empty")
		},
	},
	"cube.full": {task: wins, idea: func(p position, m move, l line) bool {
		return m == "000D" && pushesWhite(p, m, l) && isRefused(p, "000R", "full") && isRefused(p, "000B", "full")
	}},
	"cube.defend": {task: isSafe, idea: func(p position, m move, l line) bool {
		return pushesWhite(p, m, l) && wins(after(p, "100B"), "100B") && wins(after(p, "100D"), "100D")
	}},
	"cube.gift": {task: isSafe, idea: func(p position, m move, l line) bool {
		gift := after(p, "110D").Outcome()
		return pushesWhite(p, m, l) && wins(again(p), "110D") && gift.Winner == white && slices.Contains(gift.Line, centre)
	}},
	"cube.threats": {task: isUnstoppable, wrong: leavesNoWin, idea: func(p position, m move, l line) bool { return len(threats(after(p, m))) > 1 && winsAfter(3, l) }},
}

const red, white, centre = 1, 2, 13

func after(p position, m move) position { return must(p.Play(m)) }

// again gives the move to the side that has just had it.
func again(p position) position { return must(notation.WithTurn(p, p.Turn().Next(2))) }

func some(p position, holds func(move) bool) bool { return slices.ContainsFunc(p.Legal(), holds) }

func cellOf(p position, m move) int { return view.StepOf(p, m).Cell }

func wins(p position, m move) bool { return after(p, m).Outcome().Winner == p.Turn() }

func canWin(p position) bool { return some(p, func(m move) bool { return wins(p, m) }) }

// threats are the moves with which the side that has just moved would win.
func threats(p position) []move {
	if p.Outcome().Over {
		return nil
	}
	p = again(p)
	return slices.DeleteFunc(p.Legal(), func(m move) bool { return !wins(p, m) })
}

func isSafe(p position, m move) bool { return !after(p, m).Outcome().Over && !canWin(after(p, m)) }

func takesTheirCell(p position, m move, _ line) bool { return slices.Equal(threats(p), []move{m}) }

func isUnstoppable(p position, m move) bool {
	next := after(p, m)
	return len(threats(next)) > 0 && !some(next, func(reply move) bool {
		last := after(next, reply)
		return last.Outcome().Winner != p.Turn() && !canWin(last)
	})
}

func leavesNoWin(_ position, _ move, verdict puzzle.Verdict) bool {
	return !canWin(verdict.Line.Position())
}

func winsAfter(plies int, l line) bool {
	return len(l.Moves) == plies && l.Position().Outcome().Winner == l.Positions[0].Turn()
}

func isRefused(p position, m move, reason string) bool {
	_, err := p.Play(m)
	return err != nil && strings.Contains(words.English().Explain(err), reason)
}

// openRows counts the unbroken rows of a length, with both ends free, that a move makes.
func openRows(p position, m move, length int) (count int) {
	cells, side := p.Cells(), p.Rules().Board().Columns
	column, row, _ := notation.GridPoint(m)
	for _, way := range [][2]int{{1, 0}, {0, 1}, {1, 1}, {1, -1}} {
		stones, free := 1, 0
		for _, sign := range []int{1, -1} {
			for x, y := column+sign*way[0], row+sign*way[1]; min(x, y) >= 0 && max(x, y) < side; x, y = x+sign*way[0], y+sign*way[1] {
				if cells[y*side+x] == game.Empty {
					free++
				}
				if cells[y*side+x] != game.Piece(p.Turn()) {
					break
				}
				stones++
			}
		}
		if stones == length && free == 2 {
			count++
		}
	}
	return count
}

// gain is the number of discs that a move flips.
func gain(p position, m move) int {
	return after(p, m).Outcome().Counts[p.Turn()-1] - p.Outcome().Counts[p.Turn()-1] - 1
}

func directions(p position, m move) int {
	step, ways := view.StepOf(p, m), map[[2]int]bool{}
	for _, cell := range step.Flips {
		ways[[2]int{min(max(cell%8-step.Cell%8, -1), 1), min(max(cell/8-step.Cell/8, -1), 1)}] = true
	}
	return len(ways)
}

func isCorner(m move) bool { return slices.Contains([]move{"a1", "h1", "a8", "h8"}, m) }

func forcesWin(p position, m move) bool { return isWonBy(p.Turn(), after(p, m)) }

// isWonBy tries every way to play a short ending.
func isWonBy(seat game.Seat, p position) bool {
	switch {
	case p.Outcome().Over:
		return p.Outcome().Winner == seat
	case p.Turn() == seat:
		return some(p, func(m move) bool { return isWonBy(seat, after(p, m)) })
	}
	return !some(p, func(m move) bool { return !isWonBy(seat, after(p, m)) })
}

func pushesWhite(p position, m move, _ line) bool {
	lane := view.StepOf(p, m).Lane
	return slices.ContainsFunc(lane, func(cell int) bool { return p.Cells()[cell] == white })
}

// cubeLines are the sets of three cells that win. A line's middle cell is halfway between its ends.
func cubeLines(p position) (lines [][]int) {
	for first := range 27 {
		for last := first + 2; last < 27; last += 2 {
			cells := []byte(strings.Repeat("-", 27))
			cells[first], cells[(first+last)/2], cells[last] = 'R', 'R', 'R'
			if outcome := must(p.Rules().ParsePosition(string(cells) + " W")).Outcome(); outcome.Over {
				lines = append(lines, outcome.Line)
			}
		}
	}
	return lines
}

package reversi

import (
	"cmp"
	"context"
	"math"
	"math/rand/v2"
	"slices"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/core/engine"
	"github.com/parlor-games/parlor/internal/engines/reversi/bitboard"
	"github.com/parlor-games/parlor/internal/engines/reversi/book"
	"github.com/parlor-games/parlor/internal/engines/reversi/search"
	"github.com/parlor-games/parlor/player"
)

// style is how a level below the top falls short. It errs as people do: it
// does not look far, it likes to flip many discs, and it mixes up moves of
// nearly equal value.
type style struct {
	depth int
	nodes int64
	// lines is how many of the best moves it considers.
	lines int
	// greed is the value, in discs, that it wrongly sees in each disc it flips.
	greed float64
	// temperature is that of [engine.Pick], in discs.
	temperature float64
}

// The levels below this one vary enough by their own mistakes.
const minBookLevel engine.Level = 7

var styles = [engine.TopLevel]style{
	1: {depth: 1, nodes: 100, lines: bitboard.Cells, greed: 10, temperature: 32},
	2: {depth: 1, nodes: 100, lines: bitboard.Cells, greed: 6.4, temperature: 9.8},
	3: {depth: 2, nodes: 1_000, lines: bitboard.Cells, greed: 4.2, temperature: 6.5},
	4: {depth: 2, nodes: 1_000, lines: bitboard.Cells, greed: 2.45, temperature: 4.2},
	5: {depth: 3, nodes: 5_000, lines: 6, greed: 2.1, temperature: 3.8},
	6: {depth: 4, nodes: 10_000, lines: 4, greed: 1.5, temperature: 3.3},
	7: {nodes: 6_000, lines: 3, temperature: 1.1},
}

func (e *reversiEngine) Choose(ctx context.Context, position game.Position, level engine.Level, limits engine.Limits, random *rand.Rand) (game.Move, error) {
	board := bitboard.From(position)
	legal := position.Legal()
	if len(legal) == 0 {
		return "", player.ErrNoMove
	}
	if len(legal) == 1 {
		return legal[0], nil
	}
	if level >= minBookLevel {
		if cells := book.Moves(board); len(cells) > 0 {
			return bitboard.Move(cells[random.IntN(len(cells))]), nil
		}
	}
	if level >= engine.TopLevel {
		limits.Lines = 1
		best := e.search(ctx, board, search.Request{Limits: limits, DeepEndings: true}).Choices[0]
		return bitboard.Move(best.Cell()), nil
	}
	if cell, found := winInOne(board); found {
		return bitboard.Move(cell), nil
	}
	if level <= engine.LowestLevel {
		return chooseByEye(board, random), nil
	}
	return e.chooseInStyle(ctx, board, styles[level], limits, random), nil
}

// chooseByEye plays as in a first game, without a search: it likes to flip
// many discs and to stay in the middle, and does not know what an edge is worth.
func chooseByEye(board bitboard.Board, random *rand.Rand) game.Move {
	const middle, temperature = 3.5, 2.5
	var lines []engine.Line
	for cell := range bitboard.Each(board.Moves()) {
		distance := math.Abs(float64(cell%8)-middle) + math.Abs(float64(cell/8)-middle)
		score := engine.Score{Value: float64(bitboard.Count(board.Flips(cell))) - distance}
		if next := board.Play(cell); next.Over() && next.FinalScore() > 0 {
			score = engine.Proved(engine.Loss, 1)
		}
		lines = append(lines, engine.Line{Move: bitboard.Move(cell), Score: score})
	}
	return sortAndPick(lines, temperature, random)
}

func (e *reversiEngine) chooseInStyle(ctx context.Context, board bitboard.Board, style style, limits engine.Limits, random *rand.Rand) game.Move {
	limits = limits.Within(engine.Limits{Depth: style.depth, Nodes: style.nodes})
	// More threads would make a level's moves depend on the machine.
	limits.Lines, limits.Threads = style.lines, 1
	lines := analysis(board, e.search(ctx, board, search.Request{Limits: limits})).Lines
	if lines[0].Score.Exact {
		return engine.Pick(lines, 0, random)
	}
	for index, line := range lines {
		// The conversion rounds the product, which some processors would otherwise fuse with the sum.
		lines[index].Score.Value += float64(style.greed * float64(bitboard.Count(board.Flips(bitboard.Cell(line.Move)))))
	}
	return sortAndPick(lines, style.temperature, random)
}

func sortAndPick(lines []engine.Line, temperature float64, random *rand.Rand) game.Move {
	slices.SortStableFunc(lines, func(a, b engine.Line) int { return cmp.Compare(b.Score.Value, a.Score.Value) })
	return engine.Pick(lines, temperature, random)
}

func winInOne(board bitboard.Board) (cell int, found bool) {
	for cell := range bitboard.Each(board.Moves()) {
		if next := board.Play(cell); next.Over() && next.FinalScore() < 0 {
			return cell, true
		}
	}
	return 0, false
}

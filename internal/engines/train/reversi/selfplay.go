package reversi

import (
	"context"
	"math/rand/v2"
	"slices"

	rules "github.com/parlor-games/parlor/game/reversi"
	"github.com/parlor-games/parlor/internal/core/engine"
	"github.com/parlor-games/parlor/internal/engines/reversi/bitboard"
	"github.com/parlor-games/parlor/internal/engines/reversi/search"
)

const (
	selfPlayTableBytes = 1 << 20

	// A game opens with a number of random moves between these.
	minRandomOpening, maxRandomOpening = 3, 12
	// Later, one move in so many is random, since a search meets many boards
	// that good play never would. The side that leads strays far more often,
	// which keeps games close, where the evaluation matters most.
	strayWhenLeading, strayOtherwise = 5, 30
	clearLead                        = 6 * search.Disc
)

// playedGame is a game with the search's opinion of every move.
type playedGame struct {
	Start bitboard.Board
	Steps []step
}

// step is a move, without the pass that may come before it.
type step struct {
	Cell uint8
	// Value is that of the board before the move, for the mover.
	Value int16
	// Strayed tells that the move is not the one that the search chose.
	Strayed bool
}

// gameNames are the two starts, which one evaluation serves.
var gameNames = [...]string{"othello", "reversi"}

func startOf(name string) bitboard.Board {
	named, _ := rules.Load(name) // It is one of gameNames.
	return bitboard.From(named.Start(nil))
}

type selfPlayer struct {
	searcher *search.Searcher
	round    Round
	random   *rand.Rand
}

func newSelfPlayer(model *search.Model, round Round, random *rand.Rand) selfPlayer {
	return selfPlayer{search.New(model, selfPlayTableBytes), round, random}
}

func (p selfPlayer) playMany(ctx context.Context, count int) ([]playedGame, error) {
	games := make([]playedGame, count)
	for index := 0; index < count && ctx.Err() == nil; index++ {
		games[index] = p.play(ctx, startOf(gameNames[index%len(gameNames)]))
	}
	return games, ctx.Err()
}

func (p selfPlayer) play(ctx context.Context, start bitboard.Board) playedGame {
	game := playedGame{Start: start}
	opening := minRandomOpening + p.random.IntN(maxRandomOpening-minRandomOpening+1)
	// solved is the rest of a perfect line, which is followed for free until a move strays.
	var solved []uint8
	var value search.Value
	for board := start; !board.Over(); value = -value {
		if board.Moves() == 0 {
			board = board.Pass()
			continue
		}
		line := solved
		if len(solved) == 0 {
			value, line = p.think(ctx, board)
		}
		cell := int(line[0])
		if len(game.Steps) < opening || p.strays(value) {
			moves := slices.Collect(bitboard.Each(board.Moves()))
			cell = moves[p.random.IntN(len(moves))]
		}
		strayed := cell != int(line[0])
		if solved = nil; !strayed && board.Empties() <= p.round.ExactFrom {
			solved = line[1:]
		}
		game.Steps = append(game.Steps, step{uint8(cell), int16(value), strayed})
		board = board.Play(cell)
	}
	return game
}

func (p selfPlayer) think(ctx context.Context, board bitboard.Board) (search.Value, []uint8) {
	request := search.Request{Proof: true}
	if board.Empties() > p.round.ExactFrom {
		request = search.Request{Limits: engine.Limits{Depth: p.round.Depth}}
	}
	best := &p.searcher.Search(ctx, board, request).Choices[0]
	return best.Value, best.Line.Cells()
}

func (p selfPlayer) strays(value search.Value) bool {
	if value >= clearLead {
		return p.random.IntN(strayWhenLeading) == 0
	}
	return p.random.IntN(strayOtherwise) == 0
}

package reversi

import (
	"context"
	"log/slog"
	"path/filepath"
	"slices"
	"strings"

	"github.com/parlor-games/parlor/internal/core/engine"
	"github.com/parlor-games/parlor/internal/engines/reversi/bitboard"
	"github.com/parlor-games/parlor/internal/engines/reversi/search"
	"github.com/parlor-games/parlor/internal/engines/train/checkpoint"
)

const (
	bookTableBytes = 64 << 20
	bookChoices    = 4
	// A move is sound if it loses no more than this against the best.
	maxBookLoss = 3 * search.Disc / 2
)

// BookWriter grows an opening book, the likeliest boards first.
type BookWriter struct {
	Model *search.Model
	// Boards is how many to analyse from each start, and Depth how deeply.
	Boards, Depth int
	Log           *slog.Logger
}

// opening is a line of the book, as written, and where it leads.
type opening struct {
	text  string
	board bitboard.Board
	// odds is one in how many games between book players get here.
	odds int
}

// Write puts the book where the engine's packages, under a folder, embed it from.
func (b BookWriter) Write(ctx context.Context, engineFolder string) error {
	searcher := search.New(b.Model, bookTableBytes)
	var lines []string
	for _, name := range gameNames {
		lines = append(lines, b.grow(ctx, searcher, opening{name, startOf(name), 1})...)
	}
	if ctx.Err() != nil {
		return ctx.Err()
	}
	slices.Sort(lines)
	return checkpoint.WriteWhole(filepath.Join(engineFolder, "book", "lines.txt"), []byte(strings.Join(lines, "\n")+"\n"))
}

// grow returns the lines that are no part of a longer one.
func (b BookWriter) grow(ctx context.Context, searcher *search.Searcher, start opening) (lines []string) {
	frontier, analysed := []opening{start}, map[bitboard.Board]bool{}
	for len(frontier) > 0 {
		slices.SortStableFunc(frontier, func(a, b opening) int { return a.odds - b.odds })
		next := frontier[0]
		frontier = frontier[1:]
		if len(analysed) == b.Boards || analysed[next.board.Canonical()] || next.board.Moves() == 0 || ctx.Err() != nil {
			lines = append(lines, next.text)
			continue
		}
		analysed[next.board.Canonical()] = true
		b.Log.Info("analysing", "board", len(analysed), "of", b.Boards, "line", next.text)
		cells := b.soundMoves(ctx, searcher, next.board)
		for _, cell := range cells {
			// Counting one move too many keeps a forced line from running on for ever.
			odds := next.odds * (len(cells) + 1)
			frontier = append(frontier, opening{next.text + " " + string(bitboard.Move(cell)), next.board.Play(cell), odds})
		}
	}
	return lines
}

// soundMoves leaves out a move that is a mirror image of another.
func (b BookWriter) soundMoves(ctx context.Context, searcher *search.Searcher, board bitboard.Board) (cells []int) {
	choices := searcher.Search(ctx, board, search.Request{Limits: engine.Limits{Depth: b.Depth, Lines: bookChoices}}).Choices
	for _, choice := range choices {
		after := board.Play(choice.Cell()).Canonical()
		mirrored := slices.ContainsFunc(cells, func(cell int) bool { return board.Play(cell).Canonical() == after })
		if choices[0].Value-choice.Value <= maxBookLoss && !mirrored {
			cells = append(cells, choice.Cell())
		}
	}
	return cells
}

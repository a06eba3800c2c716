package review

import (
	"context"
	"slices"
	"strconv"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/core/engine"
	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/formats/view"
	"github.com/parlor-games/parlor/internal/study/puzzle"
)

// Goal is what the mover should have played for, where a puzzle can ask for that.
func (r Review) Goal(move Move) (goal puzzle.Goal, found bool) {
	kinds, maxMoves := puzzle.Kinds(r.rules()), puzzle.MaxMoves(r.rules())
	switch missed, allowed := move.missedWin(), move.allowedWin(); {
	case move.Verdict == Sound || len(kinds) == 0:
		return goal, false
	case slices.Contains(kinds, engine.KeepResult):
		changed := move.Proved() && move.Best.Score.Result() != move.Played.Score.Result()
		return puzzle.Goal{Kind: engine.KeepResult}, changed && engine.Empties(r.Positions[move.Ply]) <= puzzle.MaxEmpties
	case missed > 0 && missed <= maxMoves:
		return puzzle.Goal{Kind: engine.WinIn, Moves: missed}, true
	case allowed > 0 && allowed <= maxMoves:
		return puzzle.Goal{Kind: engine.Survive, Moves: allowed}, true
	}
	return puzzle.Goal{Kind: engine.WinByFours}, move.Best.Score.Result() == engine.Win && slices.Contains(kinds, engine.WinByFours)
}

// Puzzles turns some seats' mistakes into puzzles, whose ids are the numbers of
// the moves. Each is proved anew, and is kept only if the move that was played
// is a wrong answer to it. With an error come those that were made before it.
func (r Review) Puzzles(ctx context.Context, seats ...game.Seat) ([]puzzle.Puzzle, error) {
	var puzzles []puzzle.Puzzle
	for _, move := range r.Mistakes() {
		goal, found := r.Goal(move)
		if !found || !slices.Contains(seats, move.Seat) {
			continue
		}
		checker, err := puzzle.NewChecker(r.rules())
		if err != nil {
			return nil, err
		}
		made, err := checker.Make(ctx, r.Positions[move.Ply], goal)
		switch {
		case err == nil && !slices.Contains(made.Answers, move.Played.Move):
			made.ID = strconv.Itoa(move.Number)
			puzzles = append(puzzles, made)
		case err != nil && !words.IsBadInput(err):
			return puzzles, err
		}
	}
	return puzzles, nil
}

// Preface reminds the solver of what was played in the position of one of [Review.Puzzles].
func (r Review) Preface(id string) words.Message {
	move := r.MoveOf(id)
	return words.New("review.preface", "Player", r.PlayerName(move.Seat), "Move", view.MoveName(move.Played.Move))
}

// MoveOf is the move that one of [Review.Puzzles] was made of.
func (r Review) MoveOf(id string) Move {
	return r.Moves[max(slices.IndexFunc(r.Moves, func(move Move) bool { return strconv.Itoa(move.Number) == id }), 0)]
}

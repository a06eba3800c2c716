package training

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/core/engine"
	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/formats/archive"
	"github.com/parlor-games/parlor/internal/formats/view"
	"github.com/parlor-games/parlor/internal/games"
	"github.com/parlor-games/parlor/internal/study/puzzle"
	"github.com/parlor-games/parlor/internal/study/review"
)

// maxMistakes bounds one seat's puzzles from one game. A win that is missed again and again makes many.
const maxMistakes = 8

// Mistake is a move, and the puzzle that was proved of the position before it.
type Mistake struct {
	// Ply is the number of moves before it, passes included.
	Ply        int           `json:"ply"`
	Position   string        `json:"position"`
	Goal       string        `json:"goal"`
	Answers    []game.Move   `json:"answers"`
	Result     engine.Result `json:"result,omitempty"`
	Difficulty int           `json:"difficulty"`
	Solved     bool          `json:"solved,omitempty"`
}

// AddPuzzles keeps what [review.Review.Puzzles] made of a noted review. Those that were kept before stay as they are.
func (j Journal) AddPuzzles(ctx context.Context, id int64, reviewed review.Review, puzzles []puzzle.Puzzle) error {
	err := j.change(ctx, id, func(note *Note) error {
		if note.Fingerprint != archive.Fingerprint(reviewed.Record) {
			return nil
		}
		for _, made := range puzzles {
			move := reviewed.MoveOf(made.ID)
			kept := &note.Seats[move.Seat-1].Mistakes
			if len(*kept) < maxMistakes && !slices.ContainsFunc(*kept, func(known Mistake) bool { return known.Ply == move.Ply }) {
				*kept = append(*kept, Mistake{move.Ply, made.Position.String(), made.Goal.String(), made.Answers, made.Result, made.Difficulty, false})
			}
		}
		note.Proved = true
		return nil
	})
	// The game may have been deleted while its puzzles were proved.
	if errors.Is(err, ErrNotOwn) {
		return nil
	}
	return err
}

// Keep is [Journal.Add] and [Journal.AddPuzzles], for an interface that does not prove puzzles with every review.
func (j Journal) Keep(ctx context.Context, id int64, reviewed review.Review) error {
	if noted, err := j.Add(ctx, id, reviewed); !noted || err != nil {
		return err
	}
	limited, cancel := context.WithTimeout(ctx, reviewed.Budget/2)
	defer cancel()
	puzzles, err := reviewed.Puzzles(limited, People(reviewed.Record)...)
	if err != nil && !errors.Is(err, context.DeadlineExceeded) {
		return err
	}
	return j.AddPuzzles(ctx, id, reviewed, puzzles)
}

// Mistakes are a person's puzzles in one game, from the game that they played last.
type Mistakes struct {
	puzzle.Collection
	Solved  map[string]bool
	Sources map[string]Source
}

// Source is where a puzzle's mistake was made.
type Source struct {
	Game archive.Game
	Ply  int
}

// Preface reminds the person of their move.
func (s Source) Preface() words.Message {
	rec := s.Game.Record
	return words.New("training.preface", "Players", view.PlayerNames(rec), "Move", view.MoveName(rec.Moves[s.Ply]))
}

// Mistakes gathers the person's puzzles. A position in which they went wrong again
// is there once, from the latest game, and so is to be solved again.
func (all Entries) Mistakes(rules game.Rules) (Mistakes, error) {
	found := Mistakes{puzzle.Collection{Rules: rules}, map[string]bool{}, map[string]Source{}}
	seen := map[string]bool{}
	for _, entry := range slices.Backward(all.Own(rules.Spec())) {
		for _, mistake := range entry.play().Mistakes {
			made, err := mistake.puzzle(rules)
			if err != nil {
				return Mistakes{}, err
			}
			if form := games.Canonical(made.Position).String(); !seen[form] {
				made.ID = fmt.Sprintf("%d-%d", entry.Game.ID, view.CountMoves(entry.Game.Record.Moves[:mistake.Ply+1]))
				found.Puzzles, found.Sources[made.ID], seen[form] = append(found.Puzzles, made), Source{entry.Game, mistake.Ply}, true
				if mistake.Solved {
					found.Solved[made.ID] = true
				}
			}
		}
	}
	return found, nil
}

func (m Mistake) puzzle(rules game.Rules) (puzzle.Puzzle, error) {
	position, err := rules.ParsePosition(m.Position)
	if err != nil {
		return puzzle.Puzzle{}, err
	}
	goal, err := puzzle.ParseGoal(m.Goal)
	return puzzle.Puzzle{Position: position, Goal: goal, Answers: m.Answers, Result: m.Result, Difficulty: m.Difficulty}, err
}

// Solve stores that the puzzle of a mistake is solved.
func (j Journal) Solve(ctx context.Context, source Source) error {
	return j.change(ctx, source.Game.ID, func(note *Note) error {
		for _, play := range note.Seats {
			if at := slices.IndexFunc(play.Mistakes, func(kept Mistake) bool { return kept.Ply == source.Ply }); at >= 0 {
				play.Mistakes[at].Solved = true
			}
		}
		return nil
	})
}

package puzzle

import (
	"slices"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/base/notation"
	"github.com/parlor-games/parlor/internal/core/engine"
	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/formats/view"
)

// Line is a run of moves. It is a value: playing on gives a new one.
type Line struct {
	// Moves include the passes.
	Moves []game.Move
	// Positions holds the one before each move, and then the last.
	Positions []game.Position
}

func lineFrom(position game.Position) Line {
	return Line{Moves: []game.Move{}, Positions: []game.Position{position}}
}

// Position is where the line ends.
func (l Line) Position() game.Position { return l.Positions[len(l.Moves)] }

// Board draws the end of the line, with its last move marked.
func (l Line) Board() view.Board { return l.BoardAt(len(l.Moves)) }

// BoardAt draws the line after so many plies.
func (l Line) BoardAt(plies int) view.Board {
	return view.After(l.Positions[:plies+1], l.Moves[:plies])
}

// Told is the sentence for the move with this index.
func (l Line) Told(index int) words.Message {
	return view.Played(nil, l.Positions[index], l.Moves[index])
}

// Names are the moves as they are said.
func (l Line) Names() []words.Message {
	names := make([]words.Message, len(l.Moves))
	for index, move := range l.Moves {
		names[index] = view.MoveName(move)
	}
	return names
}

func (l Line) play(moves ...game.Move) (Line, error) {
	l = Line{slices.Clip(l.Moves), slices.Clip(l.Positions)}
	for _, move := range moves {
		next, err := l.Position().Play(move)
		if err != nil {
			return Line{}, err
		}
		l = Line{append(l.Moves, move), append(l.Positions, next)}
	}
	return l, nil
}

// Attempt is a puzzle with the right moves that have been made so far, and the
// computer's replies. It is a value, which [Puzzle.Resume] rebuilds from its moves.
type Attempt struct {
	Puzzle Puzzle
	Line
}

// Begin is the attempt before its first move.
func (p Puzzle) Begin() Attempt { return Attempt{p, lineFrom(p.Position)} }

// Resume rebuilds an unfinished attempt from its [Line.Moves]. It checks only
// that they are legal and leave the solver a move to make.
func (p Puzzle) Resume(moves []game.Move) (Attempt, error) {
	line, err := lineFrom(p.Position).play(moves...)
	if err != nil {
		return Attempt{}, err
	}
	attempt := Attempt{p, line}
	return attempt, attempt.open()
}

// open refuses an attempt that is not waiting for the solver's move.
func (a Attempt) open() error {
	position, goal := a.Position(), a.Goal()
	if position.Outcome().Over || position.Turn() != a.Puzzle.Position.Turn() || notation.MustPass(position) || (goal.counted() && goal.Moves < 1) {
		return words.Refusal("puzzle.refused.not-open")
	}
	return nil
}

// Goal is what is left of the puzzle's goal.
func (a Attempt) Goal() Goal { return a.Puzzle.Goal.after((len(a.Moves) + 1) / 2) }

// Task says who is to do what now.
func (a Attempt) Task() words.Message {
	if a.Puzzle.Lesson != nil {
		return a.Puzzle.Lesson.Task
	}
	goal := a.Goal()
	id := "puzzle.task." + string(goal.Kind)
	if goal.Kind == engine.KeepResult {
		id += "-" + string(a.Puzzle.Result)
	}
	return words.New(id, sides(a.Puzzle.Position, "Count", goal.Moves)...)
}

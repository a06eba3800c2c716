package family

import "github.com/parlor-games/parlor/game"

// Lesson is a board on which a beginner makes one move. Its sentences are
// lesson.FAMILY.NAME.title, .about, .task, .hint and .idea. A win in
// two or more also has .wrong, for a Move that lets the opponent escape with a Reply.
type Lesson struct {
	// Name never changes, since progress is stored under it.
	Name string
	// The board is Game's after Moves, from Position or else from the start.
	Game, Position, Moves string
	// Goal is a puzzle's goal, such as "win-in-2", and "best" must be a win. A lesson has a Goal or a Check.
	Goal string
	// Check judges a legal move by the rules alone. It gives nil for a right one.
	Check func(before, after game.Position, move game.Move) *Mistake
}

// Mistake says why a move misses a lesson's task.
type Mistake struct {
	// ID is that of a sentence, which may use Move, Reply and Count.
	ID string
	// Reply, if not empty, is the opponent's move that shows it.
	Reply game.Move
	Count int
}

// Package puzzle makes puzzles by proof, checks the answers to them, and holds
// the collections that ship with Parlor. An interface only draws what a [Checker]
// tells it.
package puzzle

import (
	"encoding/json"
	"strconv"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/core/engine"
	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/formats/view"
)

// Puzzle is a position, and a goal that the side to move can reach.
type Puzzle struct {
	// ID is empty for a puzzle that is in no collection.
	ID       string
	Position game.Position
	Goal     Goal
	// Answers are all the right first moves, in the order of the legal moves.
	Answers []game.Move
	// Result is what the goal [engine.KeepResult] keeps: a win or a draw.
	Result engine.Result
	// Difficulty is measured from the proof. It is seldom over 100.
	Difficulty int
	// Lesson is nil for a plain puzzle. A lesson has no Answers and no Difficulty.
	Lesson *Lesson
}

// MaxStars is what [Puzzle.Stars] gives the hardest puzzles.
const MaxStars = 5

// Stars is the difficulty on a scale from 1 to [MaxStars].
func (p Puzzle) Stars() int {
	const pointsPerStar = 14
	return min(max(p.Difficulty/pointsPerStar, 1), MaxStars)
}

// Title names the puzzle and its difficulty.
func (p Puzzle) Title() words.Message {
	if p.Lesson != nil {
		return words.New("lesson.numbered", "Number", p.Lesson.Number, "Title", p.Lesson.Title)
	}
	id := "puzzle.title.numbered"
	if p.ID == "" {
		id = "puzzle.title.own"
	}
	return words.New(id, "ID", p.ID, "Stars", p.Stars(), "Most", MaxStars)
}

// Label is what a person calls the puzzle by: its id, or a lesson's number.
func (p Puzzle) Label() string {
	if p.Lesson != nil {
		return strconv.Itoa(p.Lesson.Number)
	}
	return p.ID
}

// Task says who is to do what: "Red to move and win in 2."
func (p Puzzle) Task() words.Message { return p.Begin().Task() }

// written is a puzzle as the command prints it and a collection's file holds it.
type written struct {
	ID         string        `json:"id"`
	Position   string        `json:"position"`
	Goal       string        `json:"goal"`
	Answers    []game.Move   `json:"answers"`
	Result     engine.Result `json:"result,omitempty"`
	Difficulty int           `json:"difficulty"`
}

// MarshalJSON writes the whole puzzle, answers included.
func (p Puzzle) MarshalJSON() ([]byte, error) {
	return json.Marshal(written{p.ID, p.Position.String(), p.Goal.String(), p.Answers, p.Result, p.Difficulty})
}

// decode reads what [Puzzle.MarshalJSON] wrote, and proves nothing.
func decode(rules game.Rules, line []byte) (Puzzle, error) {
	var text written
	if err := json.Unmarshal(line, &text); err != nil {
		return Puzzle{}, err
	}
	position, err := rules.ParsePosition(text.Position)
	if err != nil {
		return Puzzle{}, err
	}
	goal, err := ParseGoal(text.Goal)
	return Puzzle{text.ID, position, goal, text.Answers, text.Result, text.Difficulty, nil}, err
}

// sides are the names of the side to move and of its opponent, as a message's arguments.
func sides(position game.Position, more ...any) []any {
	rules, seat := position.Rules(), position.Turn()
	return append([]any{"Seat", view.SeatName(rules, seat), "Opponent", view.SeatName(rules, seat.Next(2))}, more...)
}

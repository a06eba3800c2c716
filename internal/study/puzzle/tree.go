package puzzle

import (
	"context"
	"slices"

	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/formats/record"
)

// maxLines bounds the answers that a puzzle's tree plays out.
const maxLines = 4

// Tree is a puzzle or a lesson as a record: its task on the start, and right
// answers, each played out. The main line is that of [Checker.Solution].
func (c *Checker) Tree(ctx context.Context, posed Puzzle, language *words.Language) (record.Record, error) {
	start := posed.Begin()
	answers, err := c.openAnswers(ctx, start)
	if err != nil {
		return record.Record{}, err
	}
	main := quickest(answers)
	answers = slices.Insert(slices.DeleteFunc(answers, func(answer trial) bool { return answer.move == main.move }), 0, main)
	task := []words.Message{start.Task()}
	if posed.Lesson != nil {
		task = []words.Message{posed.Lesson.About, start.Task()}
	}
	rec := record.New(posed.Position, make([]record.Player, posed.Position.Rules().Seats()))
	root := &record.Node{Note: &record.Note{Comment: language.TellAll(task...)}}
	for index, answer := range answers[:min(len(answers), maxLines)] {
		verdict, err := c.playOut(ctx, start, answer)
		if err != nil {
			return record.Record{}, err
		}
		// A lesson's idea is about the answer, and a puzzle's verdict about the end.
		moves, said := verdict.Next.Moves, record.Note{Ply: 1, Comment: language.Tell(verdict.Sentence)}
		if posed.Lesson == nil {
			said.Ply = len(moves)
		}
		root.Add(record.Variation{Moves: moves, Notes: []record.Note{said}})
		// A move that only shows a rule need not be a good one.
		if posed.Lesson == nil || posed.Lesson.Check == nil {
			root.Add(record.Variation{Moves: moves[:1], Notes: []record.Note{{Ply: 1, Glyphs: []int{record.Good}}}})
		}
		if index == 0 {
			rec.Moves = moves
			rec.Settle(verdict.Next.Position().Outcome())
		}
	}
	rec.SetTree(root)
	return rec, nil
}

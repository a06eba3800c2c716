package puzzle

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"io"
	"iter"
	"slices"
	"strconv"
	"strings"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/core/engine"
	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/formats"
	"github.com/parlor-games/parlor/internal/formats/record"
	"github.com/parlor-games/parlor/internal/formats/view"
)

// The limits of a file of puzzles.
const (
	MaxInFile    = 5000
	maxFileBytes = 16 << 20
)

// Draft is a puzzle as a file states it, before its proof.
type Draft struct {
	// Label is its id in the file, or else its place there.
	Label    string
	Position game.Position
	// Goal is zero, and Answers are none, where the file does not say.
	Goal     Goal
	Answers  []game.Move
	Warnings []words.Message
	// Err tells why it could not be read, and names the file.
	Err error
}

// ReadDrafts reads puzzles of the source's game: lines of JSON as in a collection, or positions in any format of games.
func ReadDrafts(source formats.Source) ([]Draft, error) {
	content, err := io.ReadAll(io.LimitReader(source.Reader, maxFileBytes+1))
	if err != nil {
		return nil, err
	}
	tooLarge := words.Refusal("puzzle.file.large", "File", source.Name, "Most", MaxInFile, "Megabytes", maxFileBytes>>20)
	if len(content) > maxFileBytes {
		return nil, tooLarge
	}
	read := draftsInGames
	if holdsPuzzles(source.Lines(bytes.NewReader(content))) {
		read = draftsInLines
	}
	source.Reader = bytes.NewReader(content)
	var drafts []Draft
	for draft := range read(source) {
		if drafts = append(drafts, draft); len(drafts) > MaxInFile {
			return nil, tooLarge
		}
	}
	label(drafts)
	return drafts, nil
}

// holdsPuzzles goes by the first line of JSON. A game's record has a start, and no position.
func holdsPuzzles(lines iter.Seq2[string, error]) bool {
	for line, err := range lines {
		var stated struct{ Position, Goal, Start json.RawMessage }
		if err != nil || json.Unmarshal([]byte(line), &stated) == nil && strings.HasPrefix(line, "{") {
			return stated.Start == nil && (stated.Position != nil || stated.Goal != nil)
		}
	}
	return false
}

// label keeps the file's ids if each is one that can be typed and none comes twice. Else it numbers the drafts by their places.
func label(drafts []Draft) {
	ids := map[string]bool{}
	for _, draft := range drafts {
		ids[draft.Label] = true
	}
	untypable := func(draft Draft) bool {
		return draft.Err == nil && (draft.Label == "" || len(draft.Label) > 20 || strings.Trim(draft.Label, "0123456789-") != "")
	}
	if len(ids) < len(drafts) || slices.ContainsFunc(drafts, untypable) {
		for index := range drafts {
			drafts[index].Label = strconv.Itoa(index + 1)
		}
	}
}

func draftsInLines(source formats.Source) iter.Seq[Draft] {
	return func(yield func(Draft) bool) {
		number := 0
		for line, err := range source.Lines(source.Reader) {
			if strings.HasPrefix(line, "#") || strings.HasPrefix(line, "//") {
				continue
			}
			var draft Draft
			if number++; err == nil {
				draft, err = parseDraft(source.Game, line)
			}
			if err != nil {
				draft.Err = words.Failure("puzzle.file.entry", "File", source.Name, "ID", cmp.Or(draft.Label, strconv.Itoa(number)), "Text", err)
			}
			if !yield(draft) {
				return
			}
		}
	}
}

func parseDraft(rules game.Rules, line string) (draft Draft, err error) {
	var stated struct {
		// An id may be written as a number.
		ID             json.RawMessage
		Position, Goal string
		Answers        []string
	}
	if json.Unmarshal([]byte(line), &stated) != nil || stated.Position == "" {
		return draft, words.Refusal("puzzle.file.line")
	}
	draft.Label = strings.Trim(string(stated.ID), `"`)
	if draft.Position, err = rules.ParsePosition(stated.Position); err == nil && stated.Goal != "" {
		draft.Goal, err = ParseGoal(stated.Goal)
	}
	for _, answer := range stated.Answers {
		move, unread := rules.ParseMove(answer)
		draft.Answers, err = append(draft.Answers, move), cmp.Or(err, unread)
	}
	return draft, err
}

func draftsInGames(source formats.Source) iter.Seq[Draft] {
	return func(yield func(Draft) bool) {
		for entry := range formats.Read(source) {
			draft := Draft{Warnings: entry.Warnings, Err: entry.Err}
			if entry.Err == nil {
				var err error
				if draft.Position, err = posedBy(entry.Record, source.Game); err != nil {
					draft = Draft{Err: words.Failure("puzzle.file.entry", "File", source.Name, "ID", entry.Number, "Text", err)}
				}
			}
			if !yield(draft) {
				return
			}
		}
	}
}

// posedBy is the position that was set up, whose moves are then its solution, or else the one that the moves lead to.
func posedBy(rec record.Record, rules game.Rules) (game.Position, error) {
	positions, err := rec.Replay()
	switch {
	case err != nil:
		return nil, err
	case rec.Game != rules.Spec():
		return nil, words.Refusal("puzzle.file.game", "Other", rec.Game, "Game", view.GameName(rules))
	case engine.Empties(positions[0]) < engine.Empties(rules.Start(nil)):
		return positions[0], nil
	}
	return positions[len(positions)-1], nil
}

// Prove makes a draft's puzzle. Without a goal it asks for the best result
// of an ending, for the shortest win, or else to stop the opponent's threat.
func (d Draft) Prove(ctx context.Context) (Puzzle, error) {
	checker, err := NewChecker(d.Position.Rules())
	if err == nil && d.Goal == (Goal{}) {
		if d.Goal, err = checker.goalOf(ctx, d.Position); err == nil {
			// A new checker has nothing in its table, so its nodes measure the difficulty.
			checker, err = NewChecker(d.Position.Rules())
		}
	}
	if err != nil {
		return Puzzle{}, err
	}
	made, err := checker.Make(ctx, d.Position, d.Goal)
	made.ID = d.Label
	return made, err
}

func (c *Checker) goalOf(ctx context.Context, position game.Position) (Goal, error) {
	wanted := declared(position.Rules())
	if position.Outcome().Over {
		return Goal{}, words.Refusal("puzzle.refused.over")
	}
	found, err := c.classify(ctx, position, wanted)
	if err != nil || len(found) == 0 {
		return Goal{}, cmp.Or(err, words.Refusal("puzzle.file.no-goal", sides(position)...))
	}
	return found[0].goal, nil
}

// Disproved are the answers that a file states, and that the proof of its puzzle does not accept.
func (d Draft) Disproved(made Puzzle) []game.Move {
	return slices.DeleteFunc(slices.Clone(d.Answers), func(move game.Move) bool { return slices.Contains(made.Answers, move) })
}

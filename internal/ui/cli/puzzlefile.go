package cli

import (
	"cmp"
	"os"
	"path/filepath"
	"slices"
	"strconv"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/base/notation"
	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/formats"
	"github.com/parlor-games/parlor/internal/formats/archive"
	"github.com/parlor-games/parlor/internal/study/puzzle"
)

// fromFile poses or lists those of a file's puzzles that are proved. The others show in the exit status.
func (c puzzleCommand) fromFile(a *app, rules game.Rules) error {
	watch := a.startProgress(words.New("puzzle.file.proving"))
	defer watch.stop()
	files, err := a.newGameFiles(c.Game, c.readingFlags, watch)
	if err != nil {
		return err
	}
	drafts, err := c.readDrafts(files, rules)
	if err != nil {
		return err
	}
	var proved []puzzle.Puzzle
	for index, draft := range drafts {
		watch.count(index, len(drafts))
		if made, err := c.prove(files, draft); a.ctx.Err() != nil {
			return a.ctx.Err()
		} else if files.report(formats.Entry{Warnings: draft.Warnings, Err: err}); err == nil {
			proved = append(proved, made)
		}
	}
	switch watch.stop(); {
	case len(proved) == 0:
		return words.Refusal("puzzle.file.none", "File", files.name(c.File))
	case c.List:
		err = a.printPuzzles(proved)
	default:
		err = unlessLeft(a.showPuzzles(a.withOwnProgress(rules, proved)))
	}
	if err == nil && files.problems > 0 {
		err = words.Refusal("puzzle.file.left-out", "Count", files.problems)
	}
	return err
}

// readDrafts gives the file's puzzles, or the one of ID, with --goal where they state none.
func (c puzzleCommand) readDrafts(files *gameFiles, rules game.Rules) (drafts []puzzle.Draft, err error) {
	var goal puzzle.Goal
	if _, err = puzzle.NewChecker(rules); err == nil && c.Goal != "" {
		if goal, err = puzzle.ParseGoal(c.Goal); err == nil {
			err = goal.Fit(rules)
		}
	}
	if err != nil {
		return nil, err
	}
	source := formats.Source{Name: files.name(c.File), Options: files.options}
	if c.File == "-" {
		source.Reader = files.app.standardInput()
	} else {
		file, err := os.Open(c.File)
		if err != nil {
			return nil, err
		}
		defer file.Close()
		source.Reader, source.Folder = file, os.DirFS(filepath.Dir(c.File))
	}
	if drafts, err = puzzle.ReadDrafts(source); err != nil {
		return nil, err
	}
	for index := range drafts {
		drafts[index].Goal = cmp.Or(drafts[index].Goal, goal)
	}
	if drafts = slices.DeleteFunc(drafts, func(draft puzzle.Draft) bool { return c.ID != "" && draft.Label != c.ID }); len(drafts) == 0 {
		return nil, words.Refusal("puzzle.file.id", "File", source.Name, "ID", c.ID)
	}
	return drafts, nil
}

func (c puzzleCommand) prove(files *gameFiles, draft puzzle.Draft) (puzzle.Puzzle, error) {
	if draft.Err != nil {
		return puzzle.Puzzle{}, draft.Err
	}
	place := []any{"File", files.name(c.File), "ID", draft.Label, "Text"}
	made, err := draft.Prove(files.app.ctx)
	if err != nil {
		return made, words.Failure("puzzle.file.entry", append(place, err)...)
	}
	if wrong := draft.Disproved(made); len(wrong) > 0 {
		text := words.New("puzzle.file.disproved", "Moves", notation.List(wrong))
		files.report(formats.Entry{Warnings: []words.Message{words.New("puzzle.file.entry", append(place, text)...)}})
	}
	return made, nil
}

// withOwnProgress stores what is solved by position and goal, so that a file can be edited and renamed.
func (a *app) withOwnProgress(rules game.Rules, puzzles []puzzle.Puzzle) puzzle.Set {
	stored := a.withProgress(puzzle.Collection{Name: "file " + rules.Spec()})
	keys, solved := map[string]string{}, map[string]bool{}
	for _, each := range puzzles {
		keys[each.ID] = strconv.FormatInt(archive.Hash([]byte(each.Position.String()+" "+each.Goal.String())), 36)
		solved[each.ID] = stored.Solved[keys[each.ID]]
	}
	return puzzle.Set{Puzzles: puzzles, Solved: solved, Keep: func(id string) error { return stored.Keep(keys[id]) }}
}

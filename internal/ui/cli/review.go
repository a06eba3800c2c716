package cli

import (
	"cmp"
	"io"
	"os"
	"strconv"
	"strings"
	"time"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/game/catalog"
	"github.com/parlor-games/parlor/internal/core/engine"
	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/engines"
	"github.com/parlor-games/parlor/internal/formats"
	"github.com/parlor-games/parlor/internal/formats/archive"
	"github.com/parlor-games/parlor/internal/formats/record"
	"github.com/parlor-games/parlor/internal/storage/store"
	"github.com/parlor-games/parlor/internal/study/puzzle"
	"github.com/parlor-games/parlor/internal/study/review"
)

type reviewCommand struct {
	Source  string         `arg:"" optional:"" name:"file|id" help:"review.help.source"`
	Number  *int           `placeholder:"N" help:"review.help.number"`
	Time    *time.Duration `placeholder:"TIME" help:"review.help.time"`
	Puzzles string         `placeholder:"PLAYER" help:"review.help.puzzles"`
	Save    bool           `help:"shelf.flag.save"`
	To      string         `placeholder:"FORMAT" help:"shelf.flag.to"`
	Game    string         `placeholder:"GAME" help:"library.flag.hint"`
	readingFlags

	budget time.Duration
	// out takes the reviewed games, with --to.
	out *formats.Writer
}

func (c reviewCommand) Run(a *app) error {
	limits, err := searchLimits(c.Time, nil, nil)
	if err != nil {
		return err
	}
	c.budget = cmp.Or(limits.Time, review.DefaultBudget)
	switch {
	case c.To == "":
		return c.reviewAll(a)
	case c.Puzzles != "":
		return conflict("--puzzles", "--to")
	}
	if c.out, err = a.newGameWriter(c.To); err != nil {
		return err
	}
	err = c.reviewAll(a)
	return cmp.Or(a.closeGameWriter(c.out), err)
}

func (c reviewCommand) reviewAll(a *app) error {
	if c.isFile() {
		return c.end(c.reviewFile(a))
	}
	stored, err := c.storedGame(a)
	if err != nil {
		return err
	}
	return c.end(c.review(a, stored))
}

// end lets a person leave the puzzles cleanly. An interrupted review has failed.
func (c reviewCommand) end(err error) error {
	if c.Puzzles == "" {
		return err
	}
	return unlessLeft(err)
}

// isFile lets a file whose name is a number come before the game with that id.
func (c reviewCommand) isFile() bool {
	_, notAnID := archive.ParseID(c.Source)
	_, notAFile := os.Stat(c.Source)
	return c.Source != "" && (notAnID != nil || notAFile == nil)
}

func (c reviewCommand) storedGame(a *app) (store.Game, error) {
	open := a.readStore
	if c.Save {
		open = a.openStore
	}
	db, err := open()
	if err != nil {
		return store.Game{}, err
	}
	if id, err := archive.ParseID(c.Source); err == nil {
		return db.Game(a.ctx, id)
	}
	newest, err := db.Games(a.ctx, store.Filter{}, 0, 1)
	if err != nil || len(newest) == 0 {
		return store.Game{}, cmp.Or(err, words.Refusal("review.no-games"))
	}
	return newest[0], nil
}

// reviewFile reviews each game of the file in turn, or the one that is asked for.
func (c reviewCommand) reviewFile(a *app) error {
	number, err := positive("--number", c.Number)
	if err != nil {
		return err
	}
	reading := a.startProgress(words.New("review.working"))
	reading.stop()
	files, err := a.newGameFiles(c.Game, c.readingFlags, reading)
	if err != nil {
		return err
	}
	var gathered []record.Record
	for entry := range files.read(c.Source) {
		if number != 0 && entry.Number != number && entry.Number != 0 {
			continue
		}
		if files.report(entry); entry.Err == nil && c.onScreen(a) && number == 0 {
			gathered = append(gathered, entry.Record)
		} else if entry.Err == nil {
			if err := c.review(a, store.Game{Record: entry.Record}); err != nil {
				return err
			}
		}
		if number != 0 {
			return files.err()
		}
	}
	if number != 0 {
		return cmp.Or(a.ctx.Err(), words.Refusal("review.no-number", "Path", files.name(c.Source), "Number", number))
	}
	return cmp.Or(a.showReviews(gathered, c.budget), files.err())
}

func (c reviewCommand) review(a *app, stored store.Game) error {
	rec := stored.Record
	if c.onScreen(a) {
		return a.showReviews([]record.Record{rec}, c.budget)
	}
	rules, err := catalog.Load(rec.Game)
	if err != nil {
		return err
	}
	seat, err := c.puzzleSeat(rec)
	if err != nil {
		return err
	}
	if err := c.checkFormat(rec); err != nil {
		return err
	}
	searcher := engines.New(rules, engine.Config{})
	watch := a.startProgress(words.New("review.working"))
	reviewed, err := review.Of(a.ctx, searcher, rec, c.budget, watch.count)
	watch.stop()
	if err == nil && c.Save {
		err = a.saveReview(reviewed)
	}
	switch {
	case err != nil:
		return err
	case c.out != nil:
		return c.out.Write(reviewed.Annotated(a.language))
	case seat != game.NoSeat:
		a.keepReview(stored.ID, reviewed)
		return a.replayMistakes(reviewed, seat)
	case a.JSON:
		err = a.printJSON(reviewed.Report(a.language))
	default:
		a.console().ShowReview(reviewed)
	}
	a.keepReview(stored.ID, reviewed)
	return err
}

// checkFormat refuses, before the long search, a game that the format of --to cannot hold.
func (c reviewCommand) checkFormat(rec record.Record) error {
	if c.out == nil {
		return nil
	}
	trial, err := formats.NewWriter(c.To, io.Discard, pngFormat)
	if err != nil {
		return err
	}
	return trial.Write(rec)
}

func (a *app) saveReview(reviewed review.Review) error {
	made, err := a.createStudy("", reviewed.Annotated(a.language))
	if err == nil {
		a.note("shelf.added", "Name", made.Name, "Count", made.Moves)
	}
	return err
}

// puzzleSeat is the seat that --puzzles names, by its number or its player.
func (c reviewCommand) puzzleSeat(rec record.Record) (game.Seat, error) {
	if c.Puzzles == "" {
		return game.NoSeat, nil
	}
	var valid words.Choice
	for index, seated := range rec.Players {
		number := strconv.Itoa(index + 1)
		if c.Puzzles == number || strings.EqualFold(c.Puzzles, seated.Name) {
			return game.Seat(index + 1), nil
		}
		valid = append(valid, cmp.Or(seated.Name, number))
	}
	return game.NoSeat, words.Refusal("review.no-player", "Player", c.Puzzles, "Want", valid)
}

func (a *app) replayMistakes(reviewed review.Review, seat game.Seat) error {
	watch := a.startProgress(words.New("puzzle.proving"))
	puzzles, err := reviewed.Puzzles(a.ctx, seat)
	watch.stop()
	switch {
	case err != nil:
		return err
	case len(puzzles) == 0:
		a.console().Say("review.no-puzzles")
		return nil
	case a.JSON:
		return a.printPuzzles(puzzles)
	}
	return a.showPuzzles(puzzle.Set{Puzzles: puzzles, First: puzzles[0].ID, Preface: reviewed.Preface})
}

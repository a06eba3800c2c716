package cli

import (
	"cmp"
	"os"

	"github.com/parlor-games/parlor/game/catalog"
	"github.com/parlor-games/parlor/internal/engine"
	"github.com/parlor-games/parlor/internal/record"
	"github.com/parlor-games/parlor/internal/review"
	"github.com/parlor-games/parlor/internal/roster"
	"github.com/parlor-games/parlor/internal/store"
	"github.com/parlor-games/parlor/internal/words"
)

type reviewCommand struct {
	Source string `arg:"" optional:"" name:"file|id" help:"review.help.source"`
	Number *int   `placeholder:"N" help:"review.help.number"`
	Game   string `placeholder:"GAME" help:"library.flag.hint"`
}

func (c reviewCommand) Run(a *app) error {
	if c.isFile() {
		return unlessLeft(c.reviewFile(a))
	}
	stored, err := c.storedGame(a)
	if err != nil {
		return err
	}
	return unlessLeft(c.review(a, stored.Record))
}

// isFile lets a file whose name is a number come before the game with that id.
func (c reviewCommand) isFile() bool {
	_, notAnID := parseGameID(c.Source)
	_, notAFile := os.Stat(c.Source)
	return c.Source != "" && (notAnID != nil || notAFile == nil)
}

func (c reviewCommand) storedGame(a *app) (store.Game, error) {
	db, err := a.openStore()
	if err != nil {
		return store.Game{}, err
	}
	if id, err := parseGameID(c.Source); err == nil {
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
	files, err := a.newGameFiles(c.Game, reading)
	if err != nil {
		return err
	}
	for entry := range files.read(c.Source) {
		if number != 0 && entry.Number != number && entry.Number != 0 {
			continue
		}
		if files.report(entry); entry.Err == nil {
			if err := c.review(a, entry.Record); err != nil {
				return err
			}
		}
		if number != 0 {
			return files.err()
		}
	}
	if number != 0 {
		return words.Refusal("review.no-number", "Path", files.name(c.Source), "Number", number)
	}
	return files.err()
}

func (c reviewCommand) review(a *app, account record.Record) error {
	rules, err := catalog.Load(account.Game)
	if err != nil {
		return err
	}
	searcher, err := roster.NewEngine(rules, engine.Config{})
	if err != nil {
		return err
	}
	watch := a.startProgress(words.New("review.working"))
	reviewed, err := review.Of(a.ctx, searcher, account, watch.count)
	watch.stop()
	switch {
	case err != nil:
		return err
	case a.JSON:
		return a.printJSON(reviewed.Report(a.language))
	}
	a.console().ShowReview(reviewed)
	return nil
}

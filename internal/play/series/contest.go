package series

import (
	"context"
	"encoding/json"
	"math/rand/v2"
	"sync"
	"time"

	"github.com/parlor-games/parlor/internal/core/clock"
	"github.com/parlor-games/parlor/internal/core/opening"
	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/formats/record"
	"github.com/parlor-games/parlor/internal/play/referee"
	"github.com/parlor-games/parlor/internal/play/roster"
	"github.com/parlor-games/parlor/internal/play/table"
	"github.com/parlor-games/parlor/internal/storage/library"
	"github.com/parlor-games/parlor/internal/storage/store"
)

// Options are a contest's surroundings.
type Options struct {
	Open   library.Opener
	Time   clock.Source
	Random *rand.Rand
	// Tell hears of trouble with saving, which never stops play.
	Tell func(words.Message)
}

// Contest is a series that is being played on this machine, and saved move by
// move. It is safe for concurrent use.
type Contest struct {
	options Options
	players [2]roster.Entry

	mutex  sync.Mutex
	series Series
	stored store.Series
	// unsaved is the index of the first game that the store may not have as it stands.
	unsaved int
	failing bool
	retry   time.Time
}

// Named is the two players as a series names them, told apart if their names are the same.
func Named(players [2]roster.Entry, language *words.Language) [2]record.Player {
	named := [2]record.Player{players[0].Record(language, 1), players[1].Record(language, 2)}
	if named[0].Name == named[1].Name {
		for index := range named {
			named[index].Name = language.Say("series.numbered", "Name", named[index].Name, "Number", index+1)
		}
	}
	return named
}

// Begin starts a series. It is saved once its first game has begun.
func Begin(terms Series, players [2]roster.Entry, options Options) *Contest {
	return &Contest{options: options, players: players, series: terms}
}

// Load reads a stored series, or for the id 0 the unfinished one that was played last.
func Load(ctx context.Context, db *store.Store, id int64) (Series, store.Series, error) {
	stored, records, err := db.Series(ctx, id)
	var loaded Series
	if err == nil {
		err = json.Unmarshal(stored.Terms, &loaded)
	}
	loaded.Records = records
	return loaded, stored, err
}

// Resume takes up a series as [Load] finds it. Players who open a path or start
// a program must be named again if the database is a shared one.
func Resume(ctx context.Context, id int64, named []roster.Entry, options Options) (*Contest, error) {
	db, err := options.Open(ctx)
	if err != nil {
		return nil, err
	}
	loaded, stored, err := Load(ctx, db, id)
	if err != nil {
		return nil, err
	}
	if loaded.Over() {
		return nil, words.Refusal("series.over")
	}
	contest := &Contest{options: options, series: loaded, stored: stored, unsaved: loaded.Finished()}
	for index, seated := range loaded.Players {
		entry, err := roster.Parse(seated.Spec)
		switch {
		case err != nil:
			return nil, err
		case index < len(named) && named[index].Spec() != seated.Spec:
			return nil, words.Refusal("series.other-player", "Number", index+1, "Spec", seated.Spec)
		case index >= len(named) && entry.ReachesOut() && db.Pool() != nil:
			return nil, words.Refusal("series.reaches-out", "Spec", seated.Spec)
		}
		contest.players[index] = entry
	}
	return contest, nil
}

// Series is the series as it stands.
func (c *Contest) Series() Series {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	return c.series
}

// ID is the series' id in the store, or 0 while it is not there as it stands.
func (c *Contest) ID() int64 {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	if c.failing {
		return 0
	}
	return c.stored.ID
}

// HasPeople reports whether a person plays.
func (c *Contest) HasPeople() bool { return c.players[0].IsHuman() || c.players[1].IsHuman() }

// NextTable seats the players at the game to play now. Its clocks start when it is run.
func (c *Contest) NextTable() (*table.Table, error) {
	current := c.Series()
	rec, err := current.Next(c.options.Random, c.options.Time.Now())
	if err != nil {
		return nil, err
	}
	index := current.Finished()
	keep := func(rec record.Record) error {
		c.keep(index, rec)
		return nil
	}
	entries := opening.Reseated(rec.Opening(), Seated(c.players, index))
	return table.Open(rec, entries, table.Options{Options: referee.Options{Time: c.options.Time, Keep: keep}, Random: c.options.Random})
}

func (c *Contest) keep(index int, rec record.Record) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	c.series = c.series.With(index, rec)
	began := c.options.Time.Now()
	if began.Before(c.retry) && !rec.Over {
		return
	}
	err := library.WithStore(c.options.Open, c.save)
	if err != nil {
		c.retry = library.RetryTime(began, c.options.Time.Now())
		if !c.failing {
			c.options.Tell(words.New("library.not-saved", "Reason", err))
		}
	}
	c.failing = err != nil
}

func (c *Contest) save(ctx context.Context, db *store.Store) (err error) {
	next, terms := c.stored, c.series
	next.Finished, terms.Records = c.series.Over(), nil
	if next.Terms, err = json.Marshal(terms); err != nil {
		return err
	}
	if next, err = db.SaveSeries(ctx, next, c.series.Records, c.unsaved); err == nil {
		c.stored, c.unsaved = next, c.series.Finished()
	}
	return err
}

// Package director runs online events: it enters their results, pairs them and opens their boards.
//
// Every server directs every event. A step is worked out from one revision of the event, and stored
// with its rooms in one transaction, if that revision is still the latest. So no server is
// needed for any event, and one that is killed has either taken a whole step or none.
package director

import (
	"cmp"
	"context"
	"errors"
	"log/slog"
	"sync"
	"time"

	"golang.org/x/time/rate"

	"github.com/parlor-games/parlor/internal/compete/event"
	"github.com/parlor-games/parlor/internal/compete/rating"
	"github.com/parlor-games/parlor/internal/core/clock"
	"github.com/parlor-games/parlor/internal/formats/archive"
	"github.com/parlor-games/parlor/internal/play/session"
	"github.com/parlor-games/parlor/internal/storage/library"
	"github.com/parlor-games/parlor/internal/storage/store"
)

const (
	// interval is how often the events are looked at.
	interval = time.Second
	// stepTimeout allows for the rooms of the largest event.
	stepTimeout = 30 * time.Second
)

// errOvertaken tells that the event has changed while a step was worked out.
var errOvertaken = errors.New("the event has changed")

// Config is what a director is made of. It needs every field.
type Config struct {
	Store *store.Store
	Time  clock.Source
	Log   *slog.Logger
}

// Director is one server's. It is safe for concurrent use.
type Director struct {
	Config
	cache      cache
	complaints rate.Sometimes
	lifetime   context.Context
	end        context.CancelFunc

	// directing is held through a look at the events, and guards stop.
	directing sync.Mutex
	stop      func()
}

// New starts a director, which must be closed.
func New(config Config) *Director {
	d := &Director{Config: config, complaints: rate.Sometimes{Interval: time.Minute}}
	d.lifetime, d.end = context.WithCancel(context.Background())
	d.directing.Lock()
	defer d.directing.Unlock()
	d.stop = d.Time.AfterFunc(interval, d.direct)
	return d
}

// Close returns once no step is under way or will come.
func (d *Director) Close() {
	d.end()
	d.directing.Lock()
	defer d.directing.Unlock()
	d.stop()
}

func (d *Director) direct() {
	d.directing.Lock()
	defer d.directing.Unlock()
	if d.lifetime.Err() != nil {
		return
	}
	ctx, cancel := context.WithTimeout(d.lifetime, stepTimeout)
	defer cancel()
	// The lobby tells of a store that cannot be reached.
	ids, _ := d.Store.DueEvents(ctx, d.Time.Now())
	for _, id := range ids {
		if err := d.step(ctx, id); err != nil && !errors.Is(err, errOvertaken) && !errors.Is(err, event.ErrNotFound) && d.lifetime.Err() == nil {
			d.complaints.Do(func() { d.Log.Error("an event could not go on, and is tried again", "event", id, "error", err) })
		}
	}
	d.stop = d.Time.AfterFunc(interval, d.direct)
}

// step pairs outside the transaction, since that can take seconds, and on SQLite every move would wait.
func (d *Director) step(ctx context.Context, id int64) error {
	shown, err := d.Event(ctx, id)
	if err != nil {
		return err
	}
	old := &shown.Event
	next, err := d.advance(ctx, old)
	if err != nil || next.Equal(old) {
		return err
	}
	now, tables := d.Time.Now(), map[string]session.State{}
	for index := len(old.Boards); index < len(next.Boards); index++ {
		if board := &next.Boards[index]; !board.IsBye() {
			board.Room = archive.NewRoomID()
			if tables[board.Room], err = next.Table(*board, now); err != nil {
				return err
			}
		}
	}
	return d.Store.Write(ctx, func(tx *store.Tx) error {
		_, err := tx.ChangeEvent(*old, func(e *event.Event) error {
			if e.Revision != old.Revision {
				return errOvertaken
			}
			*e = next
			return nil
		})
		for room, state := range tables {
			if err == nil {
				err = library.OpenRoom(tx, room, state, now)
			}
		}
		if err != nil {
			return err
		}
		return tx.DropEnteredResults()
	})
}

// advance gives a copy of the event that has gone on as far as it can now.
func (d *Director) advance(ctx context.Context, old *event.Event) (event.Event, error) {
	next := old.Clone()
	results, err := d.Store.PostedResults(ctx, old.ID)
	if err == nil && len(old.Boards) == 0 && len(old.Players) > 1 {
		err = d.seed(ctx, &next)
	}
	if err == nil {
		next.Advance(results, d.Time.Now())
	}
	return next, err
}

func (d *Director) seed(ctx context.Context, e *event.Event) error {
	table, err := d.Store.Ratings(ctx, e.Game, d.Time.Now())
	ratings := map[string]float64{}
	for _, row := range table {
		ratings[row.Member.ID] = row.Rating
	}
	e.Seed(func(member string) float64 { return cmp.Or(ratings[member], rating.Unrated.Rating) })
	return err
}

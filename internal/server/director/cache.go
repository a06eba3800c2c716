package director

import (
	"context"
	"sync"

	"github.com/parlor-games/parlor/internal/compete/event"
	"github.com/parlor-games/parlor/internal/storage/store"
)

// maxCached is more events than a club follows at once.
const maxCached = 32

// Snapshot is one revision of an event. It is shared, and must not be changed.
type Snapshot struct {
	event.Event
	// Standings are worked out once, however many look.
	Standings func() []event.Row
}

// cache holds the latest revision that has been read of each event, so that only newer rows need reading.
type cache struct {
	mutex  sync.Mutex
	events map[int64]*Snapshot
}

func (c *cache) get(id int64) *Snapshot {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	if known := c.events[id]; known != nil {
		return known
	}
	return &Snapshot{Event: event.Event{ID: id}}
}

// keep gives the newer of this revision and the cached one.
func (c *cache) keep(e event.Event) *Snapshot {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	known := c.events[e.ID]
	if known != nil && known.Revision >= e.Revision {
		return known
	}
	if c.events == nil || known == nil && len(c.events) >= maxCached {
		c.events = map[int64]*Snapshot{}
	}
	c.events[e.ID] = &Snapshot{e, sync.OnceValue(e.Rows)}
	return c.events[e.ID]
}

// Event gives an online event as the store has it now, or fails with [event.ErrNotFound].
func (d *Director) Event(ctx context.Context, id int64) (*Snapshot, error) {
	e, err := d.Store.Event(ctx, d.cache.get(id).Event)
	if err != nil {
		return nil, err
	} else if !e.Online {
		return nil, event.ErrNotFound
	}
	return d.cache.keep(e), nil
}

// Change changes an online event, in a transaction that the change may also use.
func (d *Director) Change(ctx context.Context, id int64, change func(*store.Tx, *event.Event) error) error {
	known, err := d.Event(ctx, id)
	if err != nil {
		return err
	}
	return d.Store.Write(ctx, func(tx *store.Tx) error {
		_, err := tx.ChangeEvent(known.Event, func(e *event.Event) error { return change(tx, e) })
		return err
	})
}

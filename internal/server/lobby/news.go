package lobby

import (
	"context"
	"errors"
	"maps"
	"slices"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/parlor-games/parlor/internal/storage/store"
)

const (
	// reconnectSpan is how soon a lost database is tried again.
	reconnectSpan = 250 * time.Millisecond
	// refreshesAtOnce leaves most connections to the players while all rooms are refreshed.
	refreshesAtOnce = 4
)

// listen follows what the other servers store, until the context ends.
func (l *Lobby) listen(ctx context.Context) {
	for again := true; again; again = wait(ctx, reconnectSpan) {
		err := l.Store.Listen(ctx, l.id, func(news store.News) {
			if l.deaf.Swap(false) {
				l.Log.Info("the other servers can be heard again")
			}
			l.hear(news)
		})
		if ctx.Err() == nil && !l.deaf.Swap(true) {
			l.Log.Warn("the other servers cannot be heard", "error", err)
		}
	}
}

// hear brings a room up to date if it is in memory, or all of them. It waits for nothing.
func (l *Lobby) hear(news store.News) {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	switch {
	case l.lifetime.Err() != nil:
	case news.Room == "":
		ids := slices.Collect(maps.Keys(l.rooms))
		l.background.Go(func() { l.refreshAll(ids) })
	case l.rooms[news.Room] != nil:
		l.background.Go(func() { l.update(news) })
	}
}

// refreshAll loads or refreshes rooms, a few at a time.
func (l *Lobby) refreshAll(ids []string) {
	var group errgroup.Group
	group.SetLimit(refreshesAtOnce)
	for _, id := range ids {
		group.Go(func() error {
			l.update(store.News{Room: id})
			return nil
		})
	}
	_ = group.Wait()
}

func (l *Lobby) update(news store.News) {
	_ = l.enter(news.Room, func(r *room) error {
		if err := r.hear(news); err != nil && !errors.Is(err, store.ErrNoRoom) {
			l.behind.Store(true)
		}
		return nil
	})
}

// wait lets real time pass, and reports whether the context has outlasted it.
func wait(ctx context.Context, span time.Duration) bool {
	select {
	case <-time.After(span):
	case <-ctx.Done():
	}
	return ctx.Err() == nil
}

package lobby

import (
	"context"
	"maps"
	"sync"
	"time"

	"github.com/parlor-games/parlor/internal/storage/library"
	"github.com/parlor-games/parlor/internal/storage/store"
)

// presenceSpacing gathers the arrivals of a crowd into few commits.
const presenceSpacing = 50 * time.Millisecond

// presence tells the other servers of a shared store who watches on this one.
// Nobody waits for that, and what could not be told is told again.
type presence struct {
	mutex sync.Mutex
	// watching holds the visitors of each watched room, and untold those of each that has changed.
	watching, untold map[string][]string
	// changed is nil if there can be no other servers.
	changed chan struct{}
}

func (p *presence) note(room string, visitors []string) {
	if p.changed == nil {
		return
	}
	p.mutex.Lock()
	defer p.mutex.Unlock()
	if p.watching[room], p.untold[room] = visitors, visitors; len(visitors) == 0 {
		delete(p.watching, room)
	}
	p.wake()
}

// repeat has everything told again.
func (p *presence) repeat() {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	maps.Copy(p.untold, p.watching)
	p.wake()
}

func (p *presence) wake() {
	select {
	case p.changed <- struct{}{}:
	default:
	}
}

func (p *presence) take() (untold map[string][]string) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	untold, p.untold = p.untold, map[string][]string{}
	return untold
}

// putBack has rooms told again, as they stand by then.
func (p *presence) putBack(untold map[string][]string) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	for room := range untold {
		p.untold[room] = p.watching[room]
	}
	p.wake()
}

// tellPresence stores each change of presence, until the context ends.
func (l *Lobby) tellPresence(ctx context.Context) {
	for pause := time.Duration(0); wait(ctx, pause); {
		select {
		case <-ctx.Done():
			return
		case <-l.presence.changed:
		}
		untold := l.presence.take()
		if pause = presenceSpacing; len(untold) == 0 {
			continue
		}
		saving, cancel := context.WithTimeout(ctx, library.StoreTimeout)
		if l.Store.SavePresence(saving, l.id, untold) != nil {
			l.presence.putBack(untold)
			pause = reconnectSpan
		}
		cancel()
	}
}

// sightings gathers when players without a socket were last heard from, for the next beat to store.
type sightings struct {
	mutex sync.Mutex
	seen  map[store.Visit]time.Time
}

func (s *sightings) note(visit store.Visit, at time.Time) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if s.seen == nil {
		s.seen = map[store.Visit]time.Time{}
	}
	s.seen[visit] = later(s.seen[visit], at)
}

func (s *sightings) save(ctx context.Context, db *store.Store) {
	s.mutex.Lock()
	seen := s.seen
	s.seen = nil
	s.mutex.Unlock()
	if len(seen) > 0 && db.SaveSeen(ctx, seen) != nil {
		for visit, at := range seen {
			s.note(visit, at)
		}
	}
}

package lobby

import (
	"context"
	"time"

	"github.com/parlor-games/parlor/internal/formats/record"
	"github.com/parlor-games/parlor/internal/play/referee"
	"github.com/parlor-games/parlor/internal/storage/store"
)

// A running clock is stored as the moment at which it stood as the record has
// it. Every server can then tell the time left, and none needs to write it down.

// takeoverSpan is how long a computer is on the clock before every server
// thinks for it, in case its own has died.
const takeoverSpan = 3 * time.Second

// hasRunningClock tells whether time passes in such a game while it is played.
// Computers alone stop their clocks between moves.
func (p *plan) hasRunningClock(rec record.Record) bool {
	return !p.Clock.IsZero() && !p.waiting() && !rec.Over && len(p.people()) > 0
}

// due is when a game whose clock starts now needs a server, though all its players may be away.
func (p *plan) due(state referee.State, now time.Time) time.Time {
	seat := state.Actor()
	left := state.Left(seat)
	if p.seatedAt(state.Record).member(seat).Computer {
		left = min(left, takeoverSpan)
	}
	return now.Add(left)
}

// clockHasRun tells whether the stored clock has been running. Only online does it run for nobody.
func (r *room) clockHasRun(p *plan, stored store.Version) bool {
	return !stored.Since.IsZero() && (p.Online || len(r.elsewhere) > 0 || r.run != nil)
}

// recordNow is the stored game, with the time that has passed on its clock.
func (r *room) recordNow(p *plan, stored store.Version) record.Record {
	rec := p.Opening
	if stored.Game.ID != 0 {
		rec = stored.Game.Record
	}
	if r.clockHasRun(p, stored) && !rec.Over {
		rec.Thinking += max(r.lobby.Time.Now().Sub(stored.Since), 0).Milliseconds()
	}
	return rec
}

// wind sets the clock of a game that is about to run here: to the time that
// it has been running elsewhere, or else going from now on.
func (r *room) wind() {
	state, stored := r.referee.State(), r.version()
	switch {
	case !r.plan.hasRunningClock(state.Record):
	case r.clockHasRun(r.plan, stored):
		_ = r.follow(stored, r.plan, stored)
	case r.plan.Online || r.lobby.Store.IsShared():
		// If this fails, the next move starts the stored clock.
		progress := r.progress(r.plan, state)
		_ = r.save(context.Background(), func(tx *store.Tx) error { return tx.SaveProgress(r.id, stored.Game.ID, progress) },
			func() { r.stored.Since = progress.Since })
	}
}

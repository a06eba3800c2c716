package analysis

import (
	"context"
	"time"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/base/symmetry"
	"github.com/parlor-games/parlor/internal/core/engine"
	"github.com/parlor-games/parlor/internal/games"
)

// firstSave is when a running search is first saved, in case its program is closed. The waits then double.
const firstSave = time.Second

// Found is an analysis, and whether an earlier search made it.
type Found struct {
	engine.Analysis
	Remembered bool
}

// Search is an analysis that begins with what is remembered, and adds to it.
type Search struct {
	memory   Memory
	position game.Position
	form     symmetry.Form
	key      int64
	limits   engine.Limits
	known    entries
}

// Prepare recalls a position for a search of all its moves, which time or nodes bound.
// If the store fails, the position is searched as a new one.
func (m Memory) Prepare(ctx context.Context, position game.Position, limits engine.Limits) *Search {
	form := games.Canonical(position)
	limits.Lines = max(limits.Lines, 1)
	search := &Search{memory: m, position: position, form: form, key: keyOf(position.Rules(), form), limits: limits}
	texts, _ := m.Store.Analyses(ctx, m.Owner, []int64{search.key})
	if known := decode(texts[search.key]); known.fit(position, form) {
		search.known = known
	}
	return search
}

// Known is the best that is remembered with as many lines as are wanted.
func (s *Search) Known() (Found, bool) {
	best, found := s.known.best(s.limits.Lines)
	if !found {
		return Found{}, false
	}
	turned := best.Turned(s.form.Symmetry.Inverse())
	turned.Lines = turned.Lines[:min(len(turned.Lines), s.limits.Lines)]
	return Found{turned, true}, true
}

// Needless reports whether what is known is proved, or took as much effort as the search would.
func (s *Search) Needless() bool { return s.known.answer(s.limits) }

// Run searches, and reports each depth that is better than what is known. It gives
// the better of the two, even if the store fails to keep it.
func (s *Search) Run(ctx context.Context, searcher engine.Engine, report func(Found)) (Found, error) {
	known, remembered := s.Known()
	isNew := func(found engine.Analysis) bool {
		return !remembered || compare(entry{Analysis: found}, entry{Analysis: known.Analysis}) > 0
	}
	found, err := s.search(ctx, searcher, func(sofar engine.Analysis) {
		if isNew(sofar) {
			report(Found{Analysis: sofar})
		}
	})
	if err != nil {
		return Found{}, err
	}
	_ = s.save(ctx, found, true)
	if isNew(found) {
		return Found{Analysis: found}, nil
	}
	return known, nil
}

func (s *Search) search(ctx context.Context, searcher engine.Engine, report func(engine.Analysis)) (engine.Analysis, error) {
	nextSave := firstSave
	return searcher.Analyze(ctx, s.position, s.limits, func(sofar engine.Analysis) {
		if report(sofar); sofar.Time >= nextSave {
			nextSave = 2 * sofar.Time
			_ = s.save(ctx, sofar, false) // The search's end is saved too.
		}
	})
}

func (s *Search) save(ctx context.Context, found engine.Analysis, last bool) error {
	added := entry{
		Analysis: found.Turned(s.form.Symmetry), Width: s.limits.Lines, All: len(found.Lines) == len(s.position.Legal()),
		Effort: effort{found.Time, found.Nodes},
	}
	// A search that has ended by itself, short of its limits, would do so again.
	if ended := last && ctx.Err() == nil; ended && s.limits.Nodes > 0 {
		added.Effort.Nodes = max(found.Nodes, s.limits.Nodes)
	} else if ended {
		added.Effort.Time = max(found.Time, s.limits.Time)
	}
	known, err := s.memory.save(ctx, s.key, added)
	if err == nil {
		s.known = known
	}
	return err
}

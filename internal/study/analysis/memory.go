// Package analysis remembers what engines have found in positions, backs those
// values up through a tree of moves, and finds what is left to search there.
package analysis

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"time"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/base/symmetry"
	"github.com/parlor-games/parlor/internal/core/engine"
	"github.com/parlor-games/parlor/internal/engines"
	"github.com/parlor-games/parlor/internal/formats/archive"
)

// Store keeps a text for each position of each owner. It may forget old ones.
type Store interface {
	Analyses(ctx context.Context, owner string, keys []int64) (map[int64]string, error)
	// UpdateAnalysis replaces a position's text, which is empty at first. It may call update more than once.
	UpdateAnalysis(ctx context.Context, owner string, key int64, update func(old string) string) error
}

// Memory is one owner's analyses.
type Memory struct {
	Store Store
	Owner string
}

const (
	// maxEntries bounds the analyses of one position, of which the deeper have fewer lines.
	maxEntries = 3
	// saveTimeout bounds a save, which outlasts the search's context.
	saveTimeout = 10 * time.Second
)

// keyOf is the same for a position's symmetric copies. Under other rules, or with another edition of the engine, it differs.
func keyOf(rules game.Rules, form symmetry.Form) int64 {
	return archive.Hash(fmt.Appendf(nil, "%s %d %s", rules.Spec(), engines.Edition(rules), form))
}

// entry is one analysis of a position's canonical form.
type entry struct {
	engine.Analysis
	// Width is the number of lines that it answers for, and All tells that they are all the legal moves.
	Width int
	All   bool
	// Effort is the most that a search has spent without finding anything better.
	Effort effort
}

type effort struct {
	Time  time.Duration
	Nodes int64
}

func (e effort) atLeast(other effort) effort {
	return effort{max(e.Time, other.Time), max(e.Nodes, other.Nodes)}
}

func (e entry) has(lines int) bool { return e.All || e.Width >= lines }

// proved counts the lines that are exact, up to the first that is not.
func (e entry) proved() int {
	if index := slices.IndexFunc(e.Lines, func(line engine.Line) bool { return !line.Score.Exact }); index >= 0 {
		return index
	}
	return len(e.Lines)
}

// answers reports whether a search within these limits would find nothing new.
func (e entry) answers(limits engine.Limits) bool {
	// A search ends a little before its time is up.
	timeUsed := limits.Time > 0 && e.Effort.Time >= limits.Time*9/10
	nodesUsed := limits.Nodes > 0 && e.Effort.Nodes >= limits.Nodes
	return e.has(limits.Lines) && (timeUsed || nodesUsed || e.proved() >= min(limits.Lines, len(e.Lines)))
}

// compare orders two analyses by what they know of the lines that both have. Their cost does not count.
func compare(a, b entry) int {
	shared := min(len(a.Lines), len(b.Lines))
	return cmp.Or(cmp.Compare(min(a.proved(), shared), min(b.proved(), shared)), cmp.Compare(a.Depth, b.Depth), cmp.Compare(a.Certainty, b.Certainty))
}

func (e entry) replaces(other entry) bool {
	return (e.All || !other.All && e.Width >= other.Width) && compare(e, other) >= 0
}

// entries are all that is remembered of a position, the best first.
type entries []entry

// decode takes a damaged text for an empty one, which the next search then writes over.
func decode(text string) (known entries) {
	if json.Unmarshal([]byte(text), &known) != nil || slices.ContainsFunc(known, func(e entry) bool { return len(e.Lines) == 0 }) {
		return nil
	}
	return known
}

// fit reports whether the moves and cells are those of a position, as in a restored file they need not be.
func (known entries) fit(position game.Position, form symmetry.Form) bool {
	legal, back := position.Legal(), form.Symmetry.Inverse()
	illegal := func(line engine.Line) bool { return !slices.Contains(legal, back.Move(line.Move)) }
	outside := func(cell int) bool { return cell < 0 || cell >= len(form.Cells) }
	return !slices.ContainsFunc(known, func(e entry) bool {
		return slices.ContainsFunc(e.Lines, illegal) || slices.ContainsFunc(e.Stable, outside)
	})
}

func (known entries) encode() string {
	text, _ := json.Marshal(known) // Scores are finite.
	return string(text)
}

// best is the best analysis with so many lines.
func (known entries) best(lines int) (entry, bool) {
	for _, e := range known {
		if e.has(lines) {
			return e, true
		}
	}
	return entry{}, false
}

func (known entries) answer(limits engine.Limits) bool {
	return slices.ContainsFunc(known, func(e entry) bool { return e.answers(limits) })
}

// with adds an analysis, and keeps only those that no other replaces.
func (known entries) with(added entry) entries {
	var kept entries
	for _, old := range known {
		switch {
		case added.replaces(old):
			added.Effort = added.Effort.atLeast(old.Effort)
		case old.replaces(added):
			old.Effort = old.Effort.atLeast(added.Effort)
			added = old
		default:
			kept = append(kept, old)
		}
	}
	kept = append(kept[:min(len(kept), maxEntries-1)], added)
	slices.SortStableFunc(kept, func(a, b entry) int { return compare(b, a) })
	return kept
}

// save gives all that is then remembered of the position. What was found before a search was stopped is saved too.
func (m Memory) save(ctx context.Context, key int64, added entry) (known entries, err error) {
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), saveTimeout)
	defer cancel()
	err = m.Store.UpdateAnalysis(ctx, m.Owner, key, func(old string) string {
		known = decode(old).with(added)
		return known.encode()
	})
	return known, err
}

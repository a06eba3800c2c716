package archive

import (
	"fmt"
	"iter"
	"slices"

	"github.com/parlor-games/parlor/internal/formats/record"
)

// Twins are the stored games with one fingerprint. They are listed under each of
// their facts, so that finding one does not mean comparing with all.
type Twins struct {
	LastID int64
	Size   int
	lists  map[fact]*twinList
}

// fact is an element of [factsOf], or with the index [allFacts] all of them.
type fact struct {
	index int
	text  string
}

const allFacts = -1

func joinFacts(facts []string) fact { return fact{allFacts, fmt.Sprintf("%q", facts)} }

// Twin is one of [Twins].
type Twin struct {
	Game
	facts []string
	// Replaced tells that the game has been filled in, and listed anew.
	Replaced bool
}

// twinList remembers how many of its first games are of no more use to a file.
type twinList struct {
	twins      []*Twin
	file, used int
}

// Add lists one more game.
func (t *Twins) Add(stored Game) {
	if t.lists == nil {
		t.lists = map[fact]*twinList{}
	}
	added := &Twin{Game: stored, facts: factsOf(stored.Record)}
	t.LastID, t.Size = max(t.LastID, stored.ID), t.Size+1
	list := func(key fact) {
		if t.lists[key] == nil {
			t.lists[key] = &twinList{}
		}
		t.lists[key].twins = append(t.lists[key].twins, added)
	}
	list(joinFacts(added.facts))
	for index, text := range added.facts {
		list(fact{index, text})
	}
}

// Like yields the twins that are the same game as a record of a file, and stand for none of that file yet.
func (t *Twins) Like(rec record.Record, exactly bool, file int, isTaken func(id int64) bool) iter.Seq[*Twin] {
	isUsed := func(one *Twin) bool { return one.Replaced || isTaken(one.ID) }
	unused := func(key fact) []*Twin {
		list := t.lists[key]
		if list == nil {
			return nil
		}
		if list.file != file {
			list.file, list.used = file, 0
		}
		for list.used < len(list.twins) && isUsed(list.twins[list.used]) {
			list.used++
		}
		return list.twins[list.used:]
	}
	facts := factsOf(rec)
	agreeing, silent := unused(joinFacts(facts)), []*Twin(nil)
	if !exactly {
		// A twin agrees with each fact or is silent on it, so the fact that leaves the fewest is enough.
		agreeing = unused(fact{0, facts[0]})
		for index, text := range facts {
			if same, blank := unused(fact{index, text}), unused(fact{index, ""}); text != "" && len(same)+len(blank) < len(agreeing)+len(silent) {
				agreeing, silent = same, blank
			}
		}
	}
	return func(yield func(*Twin) bool) {
		for _, list := range [][]*Twin{agreeing, silent} {
			for _, one := range list {
				if !isUsed(one) && one.isLike(rec, facts) && !yield(one) {
					return
				}
			}
		}
	}
}

func (t *Twin) isLike(rec record.Record, facts []string) bool {
	return slices.EqualFunc(t.facts, facts, func(a, b string) bool { return a == b || a == "" || b == "" }) &&
		t.Record.Start == rec.Start && slices.Equal(t.Record.Moves, rec.Moves)
}

package store

import (
	"fmt"
	"iter"
	"slices"

	"github.com/parlor-games/parlor/internal/formats/record"
)

// twins are the stored games with one fingerprint. They are listed under each of
// their facts, so that finding one does not mean comparing with all.
type twins struct {
	lastID int64
	size   int
	lists  map[fact]*twinList
}

// fact is an element of [factsOf], or with the index [allFacts] all of them.
type fact struct {
	index int
	text  string
}

const allFacts = -1

func joinFacts(facts []string) fact { return fact{allFacts, fmt.Sprintf("%q", facts)} }

type twin struct {
	Game
	facts []string
	// replaced tells that the game has been filled in, and listed anew.
	replaced bool
}

// twinList remembers how many of its first games are of no more use to a file.
type twinList struct {
	twins      []*twin
	file, used int
}

func (t *twins) add(stored Game) {
	added := &twin{Game: stored, facts: factsOf(stored.Record)}
	t.lastID, t.size = max(t.lastID, stored.ID), t.size+1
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

// like yields the twins that are the same game as a record of a file, and stand for none of that file yet.
func (t *twins) like(rec record.Record, exactly bool, file int, isTaken func(id int64) bool) iter.Seq[*twin] {
	isUsed := func(one *twin) bool { return one.replaced || isTaken(one.ID) }
	unused := func(key fact) []*twin {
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
	agreeing, silent := unused(joinFacts(facts)), []*twin(nil)
	if !exactly {
		// A twin agrees with each fact or is silent on it, so the fact that leaves the fewest is enough.
		agreeing = unused(fact{0, facts[0]})
		for index, text := range facts {
			if same, blank := unused(fact{index, text}), unused(fact{index, ""}); text != "" && len(same)+len(blank) < len(agreeing)+len(silent) {
				agreeing, silent = same, blank
			}
		}
	}
	return func(yield func(*twin) bool) {
		for _, list := range [][]*twin{agreeing, silent} {
			for _, one := range list {
				if !isUsed(one) && one.isLike(rec, facts) && !yield(one) {
					return
				}
			}
		}
	}
}

func (t *twin) isLike(rec record.Record, facts []string) bool {
	return slices.EqualFunc(t.facts, facts, func(a, b string) bool { return a == b || a == "" || b == "" }) &&
		t.Record.Start == rec.Start && slices.Equal(t.Record.Moves, rec.Moves)
}

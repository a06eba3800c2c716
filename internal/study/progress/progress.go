// Package progress takes what a person has learned to a file, and from there to
// another library: their solved puzzles and lessons, and the cards of their drills.
package progress

import (
	"cmp"
	"context"
	"errors"
	"maps"
	"slices"

	"github.com/parlor-games/parlor/internal/formats/record"
	"github.com/parlor-games/parlor/internal/games"
	"github.com/parlor-games/parlor/internal/study/drill"
	"github.com/parlor-games/parlor/internal/study/lesson"
	"github.com/parlor-games/parlor/internal/study/puzzle"
	"github.com/parlor-games/parlor/internal/study/study"
)

// cardsPerPart keeps a part within the longest line that a file may have.
const cardsPerPart = 5000

// Store keeps each person's progress.
type Store interface {
	SolvedPuzzles(ctx context.Context, solver, collection string) (map[string]bool, error)
	SaveSolvedPuzzles(ctx context.Context, solver, collection string, ids ...string) error

	study.Store
	drill.Store
}

// Learner is one person in a store.
type Learner struct {
	Store Store
	// Owner is a visitor's ID, and empty for the machine's own user.
	Owner string
}

// Export is their progress in the puzzles and lessons that ship, and in their own studies.
func (l Learner) Export(ctx context.Context) (parts []record.Progress, err error) {
	all, err := collections()
	if err != nil {
		return nil, err
	}
	for _, name := range slices.Sorted(maps.Keys(all)) {
		solved, err := l.Store.SolvedPuzzles(ctx, l.Owner, name)
		if err != nil {
			return nil, err
		}
		if len(solved) > 0 {
			parts = append(parts, record.Progress{Collection: name, Solved: slices.Sorted(maps.Keys(solved))})
		}
	}
	hasCards := func(_ study.Info, cards []drill.Card) bool { return len(cards) > 0 }
	err = l.eachStudy(ctx, hasCards, func(drilled study.Study, cards []drill.Card) error {
		slices.SortFunc(cards, func(a, b drill.Card) int { return cmp.Compare(a.Key, b.Key) })
		written := make([]record.Card, len(cards))
		for index, card := range cards {
			written[index] = record.Card(card)
		}
		for some := range slices.Chunk(written, cardsPerPart) {
			parts = append(parts, record.Progress{Study: drilled.Name, Tree: drilled.HashMoves(), Cards: some})
		}
		return nil
	})
	return parts, err
}

// Import adds progress, once the file's studies are stored. It passes over puzzles and
// studies that are not here, and a position that has been drilled here keeps its card.
func (l Learner) Import(ctx context.Context, parts []record.Progress) error {
	if len(parts) == 0 {
		return nil
	}
	solved, byStudy := map[string][]string{}, map[string][]record.Progress{}
	for _, part := range parts {
		solved[part.Collection] = append(solved[part.Collection], part.Solved...)
		byStudy[part.Study] = append(byStudy[part.Study], part)
	}
	if err := l.addSolved(ctx, solved); err != nil {
		return err
	}
	isNamed := func(info study.Info, _ []drill.Card) bool { return byStudy[info.Name] != nil }
	return l.eachStudy(ctx, isNamed, func(named study.Study, held []drill.Card) error {
		return l.Store.SaveCards(ctx, l.Owner, named.ID, newCards(named, held, byStudy[named.Name])...)
	})
}

func (l Learner) addSolved(ctx context.Context, solved map[string][]string) error {
	all, err := collections()
	if err != nil {
		return err
	}
	for name, load := range all {
		if len(solved[name]) == 0 {
			continue
		}
		collection, err := load()
		if err != nil {
			return err
		}
		var ids []string
		for _, each := range collection.Puzzles {
			if slices.Contains(solved[name], each.ID) {
				ids = append(ids, each.ID)
			}
		}
		if err := l.Store.SaveSolvedPuzzles(ctx, l.Owner, collection.Name, ids...); err != nil {
			return err
		}
	}
	return nil
}

// newCards are those of the parts that belong to a study, and that it lacks.
func newCards(of study.Study, held []drill.Card, parts []record.Progress) (cards []drill.Card) {
	tree, seats, known := of.HashMoves(), of.Start.Rules().Seats(), map[int64]bool{}
	for _, card := range held {
		known[card.Key] = true
	}
	for _, part := range parts {
		for _, card := range part.Cards {
			if part.Tree == tree && int(card.Seat) <= seats && !known[card.Key] {
				card.Due, known[card.Key] = card.Due.UTC(), true
				cards = append(cards, drill.Card(card))
			}
		}
	}
	return cards
}

// eachStudy opens only the studies that are wanted, since one can be large.
func (l Learner) eachStudy(ctx context.Context, isWanted func(study.Info, []drill.Card) bool, use func(study.Study, []drill.Card) error) error {
	shelf := study.Shelf{Store: l.Store, Owner: l.Owner}
	listed, err := shelf.List(ctx)
	if err != nil {
		return err
	}
	for _, info := range listed {
		cards, err := l.Store.Cards(ctx, l.Owner, info.ID)
		if err == nil && isWanted(info, cards) {
			var opened study.Study
			if opened, err = shelf.Open(ctx, info.ID); err == nil {
				err = use(opened, cards)
			}
		}
		// One that is not found has been deleted meanwhile.
		if err != nil && !errors.Is(err, study.ErrNotFound) {
			return err
		}
	}
	return nil
}

// collections gives the way to load each collection that ships, by the name under which its progress is stored.
func collections() (map[string]func() (puzzle.Collection, error), error) {
	all := map[string]func() (puzzle.Collection, error){}
	for _, name := range puzzle.Games() {
		rules, err := games.Load(name)
		if err != nil {
			return nil, err
		}
		all[name] = func() (puzzle.Collection, error) { return puzzle.For(rules) }
	}
	courses, err := lesson.Courses()
	for _, course := range courses {
		all[course.Name] = func() (puzzle.Collection, error) { return course.Collection, nil }
	}
	return all, err
}

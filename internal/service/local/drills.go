package local

import (
	"cmp"
	"context"
	"maps"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/parlor-games/parlor/internal/study/drill"
)

func cardKey(study string, key int64) string { return study + "/" + strconv.FormatInt(key, 36) }

func (t *tx) cardsOf(study string) (cards []drill.Card) {
	for key, card := range t.cards.read(t) {
		if strings.HasPrefix(key, study+"/") {
			cards = append(cards, card)
		}
	}
	return cards
}

func (s *store) Cards(_ context.Context, _, study string) (cards []drill.Card, err error) {
	err = s.transact(func(t *tx) error {
		cards = t.cardsOf(study)
		return nil
	})
	return cards, err
}

func (s *store) SaveCards(_ context.Context, _, study string, cards ...drill.Card) error {
	return s.transact(func(t *tx) error {
		count := len(t.cards.read(t))
		for _, card := range cards {
			if _, known := t.cards.read(t)[cardKey(study, card.Key)]; !known {
				count++
			}
		}
		if count > drill.MaxCards {
			return drill.ErrTooMany
		}
		for _, card := range cards {
			t.cards.put(t, cardKey(study, card.Key), card)
		}
		return nil
	})
}

func (s *store) DeleteCards(_ context.Context, _, study string, keys []int64) error {
	return s.transact(func(t *tx) error {
		for _, key := range keys {
			t.cards.remove(t, cardKey(study, key))
		}
		return nil
	})
}

func (s *store) Drills(_ context.Context, _ string, now time.Time) (sides []drill.DrilledSide, err error) {
	err = s.transact(func(t *tx) error {
		due := map[drill.DrilledSide]int{}
		for key, card := range t.cards.read(t) {
			id, _, _ := strings.Cut(key, "/")
			if stored, found := t.studies.read(t)[id]; found && !stored.Deleted {
				side := drill.DrilledSide{Study: id, Name: stored.Info.Name, Game: stored.Info.Game, Seat: card.Seat}
				count := due[side]
				if card.IsDue(now) {
					count++
				}
				due[side] = count
			}
		}
		sides = slices.Collect(maps.Keys(due))
		for index, side := range sides {
			sides[index].Due = due[side]
		}
		return nil
	})
	slices.SortFunc(sides, func(a, b drill.DrilledSide) int {
		return cmp.Or(cmp.Compare(b.Due, a.Due), cmp.Compare(a.Study, b.Study), cmp.Compare(a.Seat, b.Seat))
	})
	return sides, err
}

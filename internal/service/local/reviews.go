package local

import (
	"context"
	"encoding/json"
	"math"
	"slices"

	"github.com/parlor-games/parlor/internal/formats/archive"
	"github.com/parlor-games/parlor/internal/play/session"
	"github.com/parlor-games/parlor/internal/study/training"
)

func (t *tx) removeReview(id int64) {
	if t.reviews.read(t)[gameKey(id)] != nil {
		t.reviews.remove(t, gameKey(id))
	}
}

func (s *store) Reviews(context.Context, session.Visitor) (all []training.Entry, err error) {
	err = s.transact(func(t *tx) error {
		all = nil
		for key, note := range t.reviews.read(t) {
			entry := training.Entry{Game: t.games.read(t)[key].game()}
			if err := json.Unmarshal(note, &entry.Note); err != nil {
				return err
			}
			all = append(all, entry)
		}
		return nil
	})
	return all, err
}

func (s *store) ChangeReview(_ context.Context, _ session.Visitor, id int64, change func(*training.Note) error) error {
	return s.transact(func(t *tx) error {
		if _, exists := t.games.read(t)[gameKey(id)]; !exists {
			return training.ErrNotOwn
		}
		note, err := training.Edit(t.reviews.read(t)[gameKey(id)], change)
		t.reviews.put(t, gameKey(id), note)
		return err
	})
}

func (s *store) DeleteReview(_ context.Context, _ session.Visitor, id int64) error {
	return s.transact(func(t *tx) error {
		t.removeReview(id)
		return nil
	})
}

func (s *store) RecentGames(ctx context.Context, _ session.Visitor, limit int) ([]archive.Game, error) {
	all, err := s.Games(ctx, archive.Filter{}, 0, math.MaxInt)
	all = slices.DeleteFunc(all, func(stored archive.Game) bool { return !stored.Record.Over })
	return all[:min(len(all), limit)], err
}

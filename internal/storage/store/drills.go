package store

import (
	"context"
	"time"

	"github.com/parlor-games/parlor/internal/study/drill"
)

// Cards is as [drill.Store] describes.
func (s *Store) Cards(ctx context.Context, owner, study string) ([]drill.Card, error) {
	return collect(s.read(ctx), func(row scanner) (card drill.Card, err error) {
		err = row.Scan(&card.Key, &card.Seat, &card.Run, (*microTime)(&card.Due))
		return card, err
	}, `SELECT position, seat, run, due_at FROM drill_cards WHERE owner = $1 AND study = $2`, owner, study)
}

// SaveCards is as [drill.Store] describes.
func (s *Store) SaveCards(ctx context.Context, owner, study string, cards ...drill.Card) error {
	return s.Write(ctx, func(tx *Tx) error {
		if err := tx.lock("cards of " + owner); err != nil {
			return err
		}
		for _, card := range cards {
			if _, err := tx.exec(`INSERT INTO drill_cards (owner, study, position, seat, run, due_at) VALUES ($1, $2, $3, $4, $5, $6)
				ON CONFLICT (owner, study, position) DO UPDATE SET seat = excluded.seat, run = excluded.run, due_at = excluded.due_at`,
				owner, study, card.Key, int(card.Seat), card.Run, card.Due.UnixMicro()); err != nil {
				return err
			}
		}
		count, err := scanValue[int](tx.queryRow(`SELECT count(*) FROM drill_cards WHERE owner = $1`, owner))
		if err == nil && count > drill.MaxCards {
			return drill.ErrTooMany
		}
		return err
	})
}

// DeleteCards is as [drill.Store] describes.
func (s *Store) DeleteCards(ctx context.Context, owner, study string, keys []int64) error {
	return s.Write(ctx, func(tx *Tx) error {
		for _, key := range keys {
			if _, err := tx.exec(`DELETE FROM drill_cards WHERE owner = $1 AND study = $2 AND position = $3`, owner, study, key); err != nil {
				return err
			}
		}
		return nil
	})
}

// Drills is as [drill.Store] describes.
func (s *Store) Drills(ctx context.Context, owner string, now time.Time) ([]drill.DrilledSide, error) {
	return collect(s.read(ctx), func(row scanner) (side drill.DrilledSide, err error) {
		err = row.Scan(&side.Study, &side.Name, &side.Game, &side.Seat, &side.Due)
		return side, err
	}, `SELECT study, name, game, seat, due FROM studies JOIN (
			SELECT study, seat, count(*) FILTER (WHERE run = 0 OR due_at <= $2) AS due FROM drill_cards WHERE owner = $1 GROUP BY study, seat
		) AS sides ON study = id WHERE deleted = 0 AND (owner = $1 OR shared = 1) ORDER BY due DESC, study, seat`, owner, now.UnixMicro())
}

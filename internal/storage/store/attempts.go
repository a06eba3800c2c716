package store

import (
	"context"
	"time"

	"github.com/parlor-games/parlor/internal/core/words"
)

// Quota bounds the attempts at a subject from a source, on all servers together. Either may be empty, for any.
type Quota struct {
	Subject, Source string
	Max             int
}

// Attempt counts an attempt against each quota, or against none if one is used up.
// A quota begins afresh once the span since its first attempt has passed.
func (s *Store) Attempt(ctx context.Context, now time.Time, span time.Duration, quotas ...Quota) error {
	return s.Write(ctx, func(tx *Tx) error {
		if _, err := tx.exec(`DELETE FROM attempts WHERE ends_at <= $1`, now.UnixMicro()); err != nil {
			return err
		}
		for _, quota := range quotas {
			var made int
			var ends microTime
			if err := tx.queryRow(`INSERT INTO attempts (subject, source, made, ends_at) VALUES ($1, $2, 1, $3)
				ON CONFLICT (subject, source) DO UPDATE SET made = attempts.made + 1 RETURNING made, ends_at`,
				quota.Subject, quota.Source, now.Add(span).UnixMicro()).Scan(&made, &ends); err != nil {
				return err
			}
			if made > quota.Max {
				return words.Refusal("club.too-many.attempts", "Count", int((time.Time(ends).Sub(now)+time.Minute-1)/time.Minute))
			}
		}
		return nil
	})
}

// Refund takes back what [Store.Attempt] has counted.
func (s *Store) Refund(ctx context.Context, quotas ...Quota) error {
	return s.Write(ctx, func(tx *Tx) error {
		for _, quota := range quotas {
			if err := tx.execEach([]string{
				`UPDATE attempts SET made = made - 1 WHERE subject = $1 AND source = $2`,
				`DELETE FROM attempts WHERE subject = $1 AND source = $2 AND made <= 0`,
			}, quota.Subject, quota.Source); err != nil {
				return err
			}
		}
		return nil
	})
}

// ForgetAttempts begins every quota of a subject afresh.
func (tx *Tx) ForgetAttempts(subject string) error {
	_, err := tx.exec(`DELETE FROM attempts WHERE subject = $1`, subject)
	return err
}

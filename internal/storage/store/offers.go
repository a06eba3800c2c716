package store

import (
	"context"
	"database/sql"
	"errors"
	"time"

	"github.com/parlor-games/parlor/internal/compete/rating"
	"github.com/parlor-games/parlor/internal/core/words"
	play "github.com/parlor-games/parlor/internal/play/session"
)

// ErrNoOffer is the error for an offer that is gone, or is not the asker's to see.
var ErrNoOffer = words.Refusal("offer.not-found.offer")

// OfferState tells whether an offer has been answered.
type OfferState string

// The states of an offer.
const (
	OfferOpen     OfferState = "open"
	OfferAccepted OfferState = "accepted"
	OfferDeclined OfferState = "declined"
)

// Offer is a member's offer of a game.
type Offer struct {
	ID string
	// Recipient is the ID of who is challenged or has accepted, and else empty.
	Sender, Recipient string
	// Terms is JSON that the store only compares, and Game the spec in it.
	Terms, Game string
	// Lasting has the offer stand while its sender is away.
	Lasting bool
	State   OfferState
	// Room is where an accepted offer is played.
	Room    string
	Expires time.Time
	// Standing tells that the offer can be accepted now. It is only read.
	Standing bool
}

// stands is the condition of [Offer.Standing]. Its arguments are the time, and that less [HereSpan].
const stands = `(state = 'open' AND expires_at > $1
	AND (lasting = 1 OR EXISTS (SELECT 1 FROM attendance WHERE attendance.member = sender AND seen_at > $2)))`

func (s session) offers(now time.Time, rest string, args ...any) ([]Offer, error) {
	return collect(s, func(row scanner) (offer Offer, err error) {
		err = row.Scan(&offer.ID, &offer.Sender, &offer.Recipient, &offer.Terms, &offer.Game, &offer.Lasting, &offer.State, &offer.Room,
			(*microTime)(&offer.Expires), &offer.Standing)
		return offer, err
	}, `SELECT id, sender, COALESCE(recipient, ''), terms, game, lasting = 1, state, room_id, expires_at, `+stands+` FROM offers `+rest,
		append([]any{now.UnixMicro(), now.Add(-HereSpan).UnixMicro()}, args...)...)
}

// OpenOffers lists the offers that any member can accept now, oldest first, and lasting ones after the others.
func (s *Store) OpenOffers(ctx context.Context, now time.Time, limit int) ([]Offer, error) {
	return s.read(ctx).offers(now, `WHERE recipient IS NULL AND `+stands+` ORDER BY expires_at, id LIMIT $3`, limit)
}

// OffersOf lists the offers that a member has sent, and the challenges that they can accept now.
func (s *Store) OffersOf(ctx context.Context, member string, now time.Time) ([]Offer, error) {
	return s.read(ctx).offers(now, `WHERE sender = $3 AND expires_at > $1 OR recipient = $3 AND `+stands+` ORDER BY expires_at, id`, member)
}

// ChangeOffers is [Store.Write] for a change of offers. One runs at a time, so two members who ask together are paired with each other.
func (s *Store) ChangeOffers(ctx context.Context, change func(*Tx) error) error {
	return s.Write(ctx, func(tx *Tx) error {
		if err := tx.lock("offers"); err != nil {
			return err
		}
		return change(tx)
	})
}

// Offer loads an offer, or fails with [ErrNoOffer].
func (tx *Tx) Offer(id string, now time.Time) (Offer, error) {
	found, err := tx.offers(now, `WHERE id = $3`+tx.forUpdate(), id)
	if err == nil && len(found) == 0 {
		return Offer{}, ErrNoOffer
	} else if err != nil {
		return Offer{}, err
	}
	return found[0], nil
}

// MatchOffer finds another person's open offer of the same terms: that of the nearest rating, and of equal ones the oldest.
func (tx *Tx) MatchOffer(wanted Offer, now time.Time) (match Offer, found bool, err error) {
	own, err := scanValue[float64](tx.queryRow(`SELECT rating FROM ratings WHERE game = $1 AND member = $2`, wanted.Game, wanted.Sender))
	if errors.Is(err, sql.ErrNoRows) {
		own = rating.Unrated.Rating
	} else if err != nil {
		return match, false, err
	}
	matches, err := tx.offers(now, `WHERE recipient IS NULL AND `+stands+` AND terms = $3 AND sender <> $4 AND sender NOT LIKE $5
		ORDER BY abs(COALESCE((SELECT rating FROM ratings WHERE ratings.game = offers.game AND member = sender), $6) - $7), expires_at, id LIMIT 1`,
		wanted.Terms, wanted.Sender, play.BotPrefix+"%", rating.Unrated.Rating, own)
	if len(matches) == 0 {
		return match, false, err
	}
	return matches[0], true, nil
}

// AddOffer stores an offer in place of an equal one, and tells how many its sender now has open. It also clears away those that have expired.
func (tx *Tx) AddOffer(offer Offer, now time.Time) (open int, err error) {
	if _, err := tx.exec(`DELETE FROM offers WHERE expires_at <= $1 OR sender = $2 AND COALESCE(recipient, '') = $3 AND terms = $4 AND state <> 'accepted'`,
		now.UnixMicro(), offer.Sender, offer.Recipient, offer.Terms); err != nil {
		return 0, err
	}
	if _, err := tx.exec(`INSERT INTO offers (id, sender, recipient, terms, game, lasting, state, room_id, expires_at)
		VALUES ($1, $2, NULLIF($3, ''), $4, $5, $6, 'open', '', $7)`,
		offer.ID, offer.Sender, offer.Recipient, offer.Terms, offer.Game, flag(offer.Lasting), offer.Expires.UnixMicro()); err != nil {
		return 0, err
	}
	return scanValue[int](tx.queryRow(`SELECT count(*) FROM offers WHERE sender = $1 AND state = 'open'`, offer.Sender))
}

// AnswerOffer stores the state, the recipient, the room and the expiry of an offer.
// People who begin a live game can play no second one, so their other offers of such games are withdrawn.
func (tx *Tx) AnswerOffer(offer Offer) error {
	_, err := tx.exec(`UPDATE offers SET state = $2, recipient = $3, room_id = $4, expires_at = $5 WHERE id = $1`,
		offer.ID, string(offer.State), offer.Recipient, offer.Room, offer.Expires.UnixMicro())
	if err == nil && offer.State == OfferAccepted && !offer.Lasting {
		_, err = tx.exec(`DELETE FROM offers WHERE sender IN ($1, $2) AND sender NOT LIKE $3 AND state = 'open' AND lasting = 0`,
			offer.Sender, offer.Recipient, play.BotPrefix+"%")
	}
	return err
}

// DeleteOffer removes an offer, but not its room.
func (tx *Tx) DeleteOffer(id string) error {
	_, err := tx.exec(`DELETE FROM offers WHERE id = $1`, id)
	return err
}

package club

import (
	"cmp"
	"crypto/rand"
	"encoding/json"
	"time"

	"github.com/parlor-games/parlor/internal/core/clock"
	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/formats/archive"
	"github.com/parlor-games/parlor/internal/service"
	"github.com/parlor-games/parlor/internal/storage/library"
	"github.com/parlor-games/parlor/internal/storage/store"
)

const (
	// maxOffers is the most that one member has open.
	maxOffers = 10
	// An offer is kept for one span if it is of a live game, and for the other if of days a move.
	offerLife, lastingOfferLife = time.Hour, 14 * clock.Day
	// acceptedLife lets the sender's page find the new room. Afterwards it is one of their games like any other.
	acceptedLife = 2 * time.Minute
)

var errOfferGone = words.Refusal("offer.conflict.gone")

// OfferRequest makes an offer.
type OfferRequest struct {
	GameTerms
	// To names the member to challenge. Without it the offer is open to everyone.
	To string `json:"to,omitempty"`
	// Quick accepts a person's open offer of the same terms, that of the nearest rating, and makes one only if there is none.
	Quick bool `json:"quick,omitempty"`
}

// GameOffer is a member's offer of a game. Unless that has days a move, it stands only while they are here.
type GameOffer struct {
	ID   string     `json:"id"`
	From MemberName `json:"from"`
	// Rating is the sender's in that game.
	Rating Rating `json:"rating"`
	// To is who is challenged or has accepted, and null while the offer is open to everyone.
	To    *MemberName `json:"to"`
	Terms GameTerms   `json:"terms"`
	// Details tell the terms beside the game, in a few words each.
	Details []string `json:"details"`
	// Lasting tells that a move may take days.
	Lasting bool `json:"lasting"`
	// State is "open", "accepted" or "declined".
	State string `json:"state"`
	// Room is where an accepted offer is played.
	Room string `json:"room,omitempty"`
}

func (c *call) makeOffer(request OfferRequest) (GameOffer, error) {
	offer, err := c.draftOffer(request)
	if err == nil {
		err = c.Lobby.AllowRoom(c.ctx, c.visitor)
	}
	if err == nil {
		_, err = c.attend()
	}
	if err != nil {
		return GameOffer{}, err
	}
	return c.changeOffer(func(tx *store.Tx, now time.Time) (store.Offer, error) {
		if request.Quick {
			if match, found, err := tx.MatchOffer(offer, now); err != nil {
				return match, err
			} else if found {
				return c.accept(tx, match, now)
			}
		}
		open, err := tx.AddOffer(offer, now)
		if open > maxOffers {
			err = words.Refusal("offer.too-many.offers", "Most", maxOffers)
		}
		return offer, err
	})
}

func (c *call) draftOffer(request OfferRequest) (offer store.Offer, err error) {
	terms, err := request.check()
	switch {
	case err != nil:
		return offer, err
	case request.Quick && (request.To != "" || terms.Order != byDice):
		return offer, words.Refusal("offer.invalid.quick")
	}
	text, err := json.Marshal(terms)
	offer = store.Offer{ID: rand.Text(), Sender: c.member.ID, Terms: string(text), Game: terms.Game, Lasting: terms.Lasting(), State: store.OfferOpen}
	if offer.Expires = c.Time.Now().Add(offerLife); offer.Lasting {
		offer.Expires = c.Time.Now().Add(lastingOfferLife)
	}
	if err != nil || request.To == "" {
		return offer, err
	}
	recipient, err := c.named(request.To)
	switch offer.Recipient = recipient.ID; {
	case err == nil && recipient.Suspended:
		err = store.ErrNoMember
	case recipient.ID == c.member.ID:
		err = words.Refusal("offer.invalid.self")
	}
	return offer, err
}

func (c *call) acceptOffer(service.Nothing) (GameOffer, error) {
	// An acceptance that is sent again succeeds even if its game was the last that the member may have.
	full := c.Lobby.AllowRoom(c.ctx, c.visitor)
	return c.changeOffer(func(tx *store.Tx, now time.Time) (store.Offer, error) {
		switch offer, err := tx.Offer(c.PathValue("id"), now); {
		case err != nil:
			return offer, err
		case offer.Sender == c.member.ID:
			return offer, words.Refusal("offer.invalid.self")
		case offer.State == store.OfferAccepted && offer.Recipient == c.member.ID:
			return offer, nil
		case offer.State == store.OfferOpen && offer.Recipient != "" && offer.Recipient != c.member.ID:
			return offer, store.ErrNoOffer
		case !offer.Standing:
			return offer, errOfferGone
		case full != nil:
			return offer, full
		default:
			return c.accept(tx, offer, now)
		}
	})
}

// accept opens the room of a standing offer.
func (c *call) accept(tx *store.Tx, offer store.Offer, now time.Time) (store.Offer, error) {
	if offer.Recipient == "" && c.member.IsBot() {
		// A bot would always be quicker than the people whom the offer is meant for.
		return offer, words.Refusal("offer.forbidden.bot")
	}
	var terms GameTerms
	sender, err := tx.Member(offer.Sender)
	if err = cmp.Or(err, json.Unmarshal([]byte(offer.Terms), &terms)); err != nil {
		return offer, err
	} else if sender.Suspended {
		return offer, errOfferGone
	}
	state, err := terms.Begin(sender.Visitor(), c.member.Visitor(), c.language, now)
	if err != nil {
		return offer, err
	}
	offer.State, offer.Recipient, offer.Room, offer.Expires = store.OfferAccepted, c.member.ID, archive.NewRoomID(), now.Add(acceptedLife)
	if err := library.OpenRoom(tx, offer.Room, state, now); err != nil {
		return offer, err
	}
	return offer, tx.AnswerOffer(offer)
}

// dropOffer withdraws an offer for its sender, and declines it for whoever is challenged.
func (c *call) dropOffer(service.Nothing) (service.Nothing, error) {
	return service.Nothing{}, c.Store.ChangeOffers(c.ctx, func(tx *store.Tx) error {
		switch offer, err := tx.Offer(c.PathValue("id"), c.Time.Now()); {
		case err != nil:
			return err
		case offer.Sender == c.member.ID:
			return tx.DeleteOffer(offer.ID)
		case offer.Recipient != c.member.ID:
			return store.ErrNoOffer
		case offer.State == store.OfferAccepted:
			return errOfferGone
		default:
			offer.State = store.OfferDeclined
			return tx.AnswerOffer(offer)
		}
	})
}

// changeOffer stores a change, and shows the offer that it gives.
func (c *call) changeOffer(change func(*store.Tx, time.Time) (store.Offer, error)) (GameOffer, error) {
	var changed store.Offer
	if err := c.Store.ChangeOffers(c.ctx, func(tx *store.Tx) (err error) {
		changed, err = change(tx, c.Time.Now())
		return err
	}); err != nil {
		return GameOffer{}, err
	}
	shown, err := c.showOffers([]store.Offer{changed})
	if err != nil {
		return GameOffer{}, err
	}
	return shown[0], nil
}

func (c *call) showOffers(offers []store.Offer) ([]GameOffer, error) {
	var ids []string
	for _, offer := range offers {
		ids = append(ids, offer.Sender, offer.Recipient)
	}
	members, err := c.Store.Members(c.ctx, ids...)
	if err != nil {
		return nil, err
	}
	ratings, err := c.Store.RatingsAmong(c.ctx, c.Time.Now(), ids...)
	if err != nil {
		return nil, err
	}
	shown := make([]GameOffer, len(offers))
	for index, offer := range offers {
		one := GameOffer{
			ID: offer.ID, From: nameOf(members[offer.Sender]), Rating: ratingOf(ratings.Of(offer.Sender, offer.Game)),
			Lasting: offer.Lasting, State: string(offer.State), Room: offer.Room,
		}
		if err := json.Unmarshal([]byte(offer.Terms), &one.Terms); err != nil {
			return nil, err
		}
		if one.Details = one.Terms.details(one.From.Name, c.language); offer.Recipient != "" {
			one.To = new(nameOf(members[offer.Recipient]))
		}
		shown[index] = one
	}
	return shown, nil
}

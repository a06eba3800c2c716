package club

import (
	"context"
	"errors"
	"sync"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/formats/record"
	"github.com/parlor-games/parlor/internal/formats/view"
	"github.com/parlor-games/parlor/internal/play/session"
	"github.com/parlor-games/parlor/internal/service"
	"github.com/parlor-games/parlor/internal/storage/library"
	"github.com/parlor-games/parlor/internal/storage/store"
)

// The most that the lobby shows of each.
const maxAttendees, maxOpenOffers, maxPublicGames = 100, 50, 12

var lobbyOperations = []*Operation{
	plain("GET /inbox", Visitors, (*call).showInbox, "The visitor's online games, with whose turn it is, and a member's offers and challenges"),
	plain("GET /lobby", Insiders, (*call).showLobby, "Who is here, the open offers, and public games to watch"),
	plain("POST /offers", Members, (*call).makeOffer, "Offers a game, challenges a member, or asks for a quick pairing").creating(),
	plain("POST /offers/{id}/accept", Members, (*call).acceptOffer, "Accepts an offer, which opens its room"),
	plain("DELETE /offers/{id}", Members, (*call).dropOffer, "Withdraws one's own offer, or declines a challenge"),
}

// Lobby is what goes on in the club, on all its servers.
type Lobby struct {
	// Here lists members who are here, those who are free first, and Count is the number of them all.
	Here   []Attendee   `json:"here"`
	Count  int          `json:"count"`
	Offers []GameOffer  `json:"offers"`
	Games  []PublicGame `json:"games"`
}

// Attendee is a member who is here.
type Attendee struct {
	Member MemberName `json:"member"`
	// Playing tells that they are in a game of other than days a move.
	Playing bool `json:"playing"`
}

// PublicGame is an unfinished game that the club may watch.
type PublicGame struct {
	Room  string    `json:"room"`
	Terms GameTerms `json:"terms"`
	// Details tell the terms beside the game, in a few words each.
	Details []string `json:"details"`
	// Players are in seat order.
	Players []MemberName `json:"players"`
	// Board lists no legal moves.
	Board view.Board `json:"board"`
}

// gallery caches the public games, so that each move is replayed once however many look.
type gallery struct {
	mutex sync.Mutex
	shown map[store.Claim]exhibit
}

// exhibit is a public game without its sentences.
type exhibit struct {
	PublicGame
	named []record.Player
}

func (c *call) showLobby(service.Nothing) (answer Lobby, err error) {
	now := c.Time.Now()
	here, count, err := c.Store.Attendees(c.ctx, now, maxAttendees)
	if err != nil {
		return answer, err
	}
	answer = Lobby{Here: make([]Attendee, len(here)), Count: count, Games: []PublicGame{}}
	for index, one := range here {
		answer.Here[index] = Attendee{nameOf(one.Member), one.Playing}
	}
	offers, err := c.Store.OpenOffers(c.ctx, now, maxOpenOffers)
	if err == nil {
		answer.Offers, err = c.showOffers(offers)
	}
	if err != nil {
		return answer, err
	}
	listed, err := c.Store.ListedRooms(c.ctx, now.Add(-activeSpan), maxPublicGames)
	if err != nil {
		return answer, err
	}
	exhibits, err := c.gallery.show(c.ctx, c.Store, listed)
	for _, one := range exhibits {
		shown := one.PublicGame
		shown.Details, shown.Players = shown.Terms.details("", c.language), make([]MemberName, len(one.named))
		for seat, named := range one.named {
			shown.Players[seat] = MemberName{Name: c.language.Tell(view.Name(named)), Bot: one.Players[seat].Bot}
		}
		answer.Games = append(answer.Games, shown)
	}
	return answer, err
}

func (g *gallery) show(ctx context.Context, db *store.Store, listed []store.Claim) (exhibits []exhibit, err error) {
	g.mutex.Lock()
	defer g.mutex.Unlock()
	next := make(map[store.Claim]exhibit, len(listed))
	for _, room := range listed {
		one, known := g.shown[room]
		if !known {
			if one, err = loadExhibit(ctx, db, room.Room); errors.Is(err, store.ErrNoRoom) {
				continue
			} else if err != nil {
				return nil, err
			}
		}
		next[room], exhibits = one, append(exhibits, one)
	}
	g.shown = next
	return exhibits, nil
}

// loadExhibit reads the store, and so takes no room into memory.
func loadExhibit(ctx context.Context, db *store.Store, id string) (exhibit, error) {
	stored, err := db.Room(ctx, id, "")
	if err != nil {
		return exhibit{}, err
	}
	table, err := library.ReadTable(stored)
	if err != nil {
		return exhibit{}, err
	}
	state, err := session.Restore(table, stored.Game.Record)
	if err != nil {
		return exhibit{}, err
	}
	one := exhibit{PublicGame{Room: id, Terms: termsOf(table), Board: state.Game.Board()}, state.Game.Record.Players}
	one.Board.Legal = one.Board.Legal[:0:0]
	for index := range one.named {
		one.Players = append(one.Players, MemberName{Bot: session.IsBot(state.Holders[state.PlayerIn(game.Seat(index+1))])})
	}
	return one, nil
}

package club

import (
	"slices"
	"time"

	"github.com/parlor-games/parlor/internal/formats/view"
	"github.com/parlor-games/parlor/internal/service"
	"github.com/parlor-games/parlor/internal/storage/library"
	"github.com/parlor-games/parlor/internal/storage/store"
)

// activeSpan is how long after its last move a game counts as being played.
const activeSpan = 10 * time.Minute

// Inbox is all that waits for one visitor. Asking for it shows a member as here for the next 20 seconds.
type Inbox struct {
	// Games are the visitor's unfinished online games, the most urgent first.
	Games []InboxGame `json:"games"`
	// Challenges wait for the member's answer.
	Challenges []GameOffer `json:"challenges"`
	// Offers are the member's own. One that has been answered stays for a while, or until they delete it.
	Offers []GameOffer `json:"offers"`
}

// InboxGame is an unfinished online game or series.
type InboxGame struct {
	Room  string    `json:"room"`
	Terms GameTerms `json:"terms"`
	// Details tell the terms beside the game, in a few words each.
	Details []string `json:"details"`
	// Lasting tells that a move may take days.
	Lasting bool `json:"lasting"`
	// Event is the id of the event that has paired the game, if any.
	Event int64 `json:"event,omitempty"`
	// Opponents are the names of the others who have a seat.
	Opponents []string `json:"opponents"`
	Round     int      `json:"round"`
	Ply       int      `json:"ply"`
	YourTurn  bool     `json:"your_turn"`
	// Deadline is when the running clock runs out, or null.
	Deadline *time.Time `json:"deadline"`
}

func (c *call) showInbox(service.Nothing) (Inbox, error) {
	games, err := c.attend()
	inbox := Inbox{Games: games, Challenges: []GameOffer{}, Offers: []GameOffer{}}
	if err != nil || c.member.ID == "" {
		return inbox, err
	}
	offers, err := c.Store.OffersOf(c.ctx, c.member.ID, c.Time.Now())
	if err != nil {
		return inbox, err
	}
	shown, err := c.showOffers(offers)
	for index, offer := range shown {
		if offers[index].Sender == c.member.ID {
			inbox.Offers = append(inbox.Offers, offer)
		} else {
			inbox.Challenges = append(inbox.Challenges, offer)
		}
	}
	return inbox, err
}

// attend gives the visitor's games, and notes that a member is here.
func (c *call) attend() ([]InboxGame, error) {
	rooms, err := c.Store.OnlineRooms(c.ctx, c.visitor.ID)
	if err != nil {
		return nil, err
	}
	games, playing, now := []InboxGame{}, false, c.Time.Now()
	for _, room := range rooms {
		table, err := library.ReadTable(store.Room{Plan: room.Plan})
		if err != nil {
			return nil, err
		}
		// The table's owner need not play.
		if !slices.Contains(table.Holders, c.visitor.ID) {
			continue
		}
		terms := termsOf(table)
		one := InboxGame{
			Room: room.ID, Terms: terms, Details: terms.details("", c.language), Lasting: terms.Lasting(),
			Opponents: []string{}, Round: table.Round, Ply: room.Ply, YourTurn: room.Turn == c.visitor.ID,
		}
		for player, named := range table.Named() {
			if table.Holders[player] != c.visitor.ID && !table.Setup.Players[player].Invited {
				one.Opponents = append(one.Opponents, c.language.Tell(view.Name(named)))
			}
		}
		if table.Pairing != nil {
			one.Event, one.Details = table.Pairing.Event, append(one.Details, table.Pairing.Name)
		}
		if !room.Deadline.IsZero() {
			one.Deadline = &room.Deadline
		}
		games, playing = append(games, one), playing || !one.Lasting && len(table.Open()) == 0 && now.Sub(room.SavedAt) < activeSpan
	}
	if c.member.ID != "" {
		err = c.Store.Attend(c.ctx, c.member.ID, playing, now)
	}
	return games, err
}

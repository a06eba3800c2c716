package lobby

import (
	"slices"
	"time"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/core/clock"
	"github.com/parlor-games/parlor/internal/core/opening"
	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/formats/record"
	"github.com/parlor-games/parlor/internal/play/roster"
	"github.com/parlor-games/parlor/internal/play/series"
	"github.com/parlor-games/parlor/internal/play/table"
	"github.com/parlor-games/parlor/internal/service"
	"github.com/parlor-games/parlor/internal/storage/store"
)

// plan is all that is stored of a room, beside its games. It is a value:
// a change makes new slices, so that snapshots may share the old ones.
type plan struct {
	// Place is where each game begins. Its seed is set.
	Place service.Place `json:"place"`
	Clock clock.Control `json:"clock,omitzero"`
	Swap2 bool          `json:"swap2,omitempty"`
	// Members are in the order of the set-up.
	Members []member `json:"members"`
	Online  bool     `json:"online,omitempty"`
	// Owner made the room, in a language that names the nameless.
	Owner    string `json:"owner"`
	ByHost   bool   `json:"by_host,omitempty"`
	Language string `json:"language"`

	Round int `json:"round"`
	// Series holds the terms of a series, and its games before the present one.
	Series *series.Series `json:"series,omitempty"`
	// Opener is the member who opens the present game or series, and Seating the member who begins in each of its seats.
	Opener  int   `json:"opener"`
	Seating []int `json:"seating"`
	// Opening is the present game before its first change, which puts it in the library.
	Opening record.Record `json:"opening"`

	Offer    *offer        `json:"offer,omitempty"`
	Declined *declined     `json:"declined,omitempty"`
	Paused   bool          `json:"paused,omitempty"`
	Pace     time.Duration `json:"pace"`
}

// member is one of a room's players, in whichever seat.
type member struct {
	// Spec holds the name too. It is checked anew whenever it is loaded.
	Spec     string `json:"spec"`
	Computer bool   `json:"computer,omitempty"`
	// Holder is the visitor who moves for a person, and empty while the seat is open.
	Holder string `json:"holder,omitempty"`
}

func (m member) open() bool { return !m.Computer && m.Holder == "" }

// offer is an action that waits for everyone's consent. It lapses with the next move.
type offer struct {
	Action service.Verb `json:"action"`
	Seats  []game.Seat  `json:"seats"`
	Ply    int          `json:"ply"`
	// Stage makes it lapse with a choice of Swap2 too.
	Stage string `json:"stage,omitempty"`
}

// declined is the end of an offer. It is stored so that every server can tell of it.
type declined struct {
	Seat      game.Seat `json:"seat"`
	Withdrawn bool      `json:"withdrawn,omitempty"`
}

func (p *plan) member(seat game.Seat) member { return p.Members[p.Seating[seat-1]] }

// seatedAt is the plan with the members in the seats that Swap2 has given them. It is for looking at, never for storing.
func (p plan) seatedAt(rec record.Record) *plan {
	p.Seating = opening.Reseated(rec.Opening(), p.Seating)
	return &p
}

// seats lists those whose member passes a test.
func (p *plan) seats(test func(member) bool) (seats []game.Seat) {
	for index, at := range p.Seating {
		if test(p.Members[at]) {
			seats = append(seats, game.Seat(index+1))
		}
	}
	return seats
}

func (p *plan) people() []game.Seat { return p.seats(func(m member) bool { return !m.Computer }) }

func (p *plan) waiting() bool { return slices.ContainsFunc(p.Members, member.open) }

func (p *plan) ownedBy(visitor service.Visitor) bool {
	return visitor.ID == p.Owner || (visitor.Host && p.ByHost)
}

// seatsOf lists the seats that a visitor moves for. Online, only the token
// counts, so that two browsers on the host's machine are two players.
func (p *plan) seatsOf(visitor service.Visitor) []game.Seat {
	if !p.Online && p.ownedBy(visitor) {
		return p.people()
	}
	return p.seats(func(m member) bool { return m.Holder == visitor.ID })
}

// visitors are those who find the room and its games among their own.
func (p *plan) visitors() []string {
	visitors := namesOf(service.Visitor{ID: p.Owner, Host: p.ByHost})
	for _, m := range p.Members {
		if m.Holder != "" && !slices.Contains(visitors, m.Holder) {
			visitors = append(visitors, m.Holder)
		}
	}
	return visitors
}

// entries are the members as players, in the order of the set-up.
func (p *plan) entries() (entries []roster.Entry, err error) {
	entries = make([]roster.Entry, len(p.Members))
	for index, m := range p.Members {
		if entries[index], err = admissible(m.Spec); err != nil {
			return nil, err
		}
	}
	return entries, nil
}

// fromPosition tells that games do not begin at the start, so that who opens is not a matter of seats alone.
func (p *plan) fromPosition() bool { return p.Place.Position != "" || len(p.Place.Moves) > 0 }

// seed gives each round a layout and choices of its own.
func (p *plan) seed() uint64 { return *p.Place.Seed + uint64(p.Round-1) }

// line is where the present round begins.
func (p *plan) line() (service.Line, error) {
	place := p.Place
	place.Seed = new(p.seed())
	return place.Line()
}

// after is the plan of the round that follows a game, before it is dealt: the
// next game of a series, or else a rematch, which the next player opens.
func (p plan) after(rec record.Record) plan {
	rematch := p.finished(rec)
	p.Round, p.Offer, p.Declined = p.Round+1, nil, nil
	if p.Series != nil {
		p.Series = new(p.seriesWith(rec))
	}
	if rematch {
		p.Opener = (p.Opener + 1) % len(p.Members)
	}
	if rematch && p.Series != nil {
		p.Series.Records = nil
	}
	return p
}

// deal lays out the present round's game, for its opener.
func (p *plan) deal(now time.Time) error {
	entries, err := p.entries()
	if err != nil {
		return err
	}
	if p.Series != nil {
		return p.dealSeries(entries, now)
	}
	line, err := p.line()
	if err != nil {
		return err
	}
	setup := table.Setup{Start: line.Positions[0], Moves: line.Moves, Players: entries, Clock: p.Clock, Swap2: p.Swap2}
	if err := setup.Check(); err != nil {
		return err
	}
	turn := line.Position().Turn()
	if !p.fromPosition() {
		if setup, err = setup.OpenedBy(p.Opener); err != nil {
			return err
		}
		turn = setup.Start.Turn()
	}
	p.Seating = make([]int, len(entries))
	for index := range p.Seating {
		p.Seating[index] = (p.Opener + index + len(entries) - int(turn-1)) % len(entries)
	}
	p.Opening = setup.Record(words.For(p.Language), now)
	p.Opening.Players = p.players(entries)
	return nil
}

// players names each seat for the record. The nameless keep their number from game to game.
func (p *plan) players(entries []roster.Entry) []record.Player {
	players := make([]record.Player, len(entries))
	for index, at := range p.Seating {
		players[index] = entries[at].Record(words.For(p.Language), at+1)
	}
	return players
}

// guarded tells that engines may not help with the room's games, and that a change counts only once it is stored.
func (p *plan) guarded() bool { return p.Online || p.Series != nil }

func (p *plan) origin() store.Origin {
	switch {
	case p.Online:
		return store.FromOnline
	case p.Series != nil:
		return store.FromSeries
	}
	return store.FromPlay
}

// finished tells whether nothing is left to play once the present game stands so.
func (p *plan) finished(rec record.Record) bool {
	return rec.Over && (p.Series == nil || p.seriesWith(rec).Over())
}

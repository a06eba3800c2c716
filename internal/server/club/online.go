package club

import (
	"cmp"
	"slices"

	"github.com/parlor-games/parlor/internal/compete/event"
	"github.com/parlor-games/parlor/internal/server/lobby"
	"github.com/parlor-games/parlor/internal/service"
	"github.com/parlor-games/parlor/internal/storage/store"
)

// linesPerPage bounds the standings, and the boards of an arena, in one answer. A round robin always fits.
const linesPerPage = event.MaxRounds

var onlineOperations = []*Operation{
	plain("POST /events/online", Host, (*call).createOnlineEvent, "Makes an online event, and opens its sign-up").creating(),
	plain("GET /events/{id}/live", Insiders, (*call).showLiveEvent, "An online event as it stands, a page at a time, with the member's own part in it"),
	plain("POST /events/{id}/entry", Members, (*call).enterEvent, "Signs up for an online event, or comes back to it"),
	plain("DELETE /events/{id}/entry", Members, (*call).leaveEvent, "Withdraws from an online event; a game in play still counts"),
	plain("POST /events/{id}/bots/{name}", People, (*call).enterBot, "Signs one of the member's bots up for an online event"),
	plain("DELETE /events/{id}/bots/{name}", People, (*call).withdrawBot, "Withdraws one of the member's bots from an online event"),
	plain("DELETE /events/{id}/entries/{name}", Host, (*call).withdrawMember, "Withdraws a member from an online event"),
	plain("POST /events/{id}/start", Host, (*call).startEvent, "Starts an online event now"),
	plain("POST /events/{id}/end", Host, (*call).endEvent, "Ends an online event once the games in play are over"),
}

// NewOnlineEvent is an event that the server runs.
type NewOnlineEvent struct {
	Name   string       `json:"name"`
	Game   string       `json:"game"`
	System event.System `json:"system"`
	// Rounds is the length of a Swiss.
	Rounds      int    `json:"rounds,omitempty"`
	Double      bool   `json:"double,omitempty"`
	OpeningRule string `json:"opening_rule,omitempty"`
	event.Schedule
}

// LiveRequest says which part of an online event is wanted.
type LiveRequest struct {
	// Page counts from 1.
	Page int `json:"page,omitempty"`
	// Round is the one whose boards are wanted. The default is the latest.
	Round int `json:"round,omitempty"`
	// Cross adds each player's games to the standings.
	Cross bool `json:"cross,omitempty"`
}

// LiveEvent is an online event as one visitor sees it.
type LiveEvent struct {
	// Sheet has one page of the standings, and one round. Of an arena it has the latest boards.
	Sheet event.Sheet `json:"sheet"`
	// Skipped is the number of lines before that page.
	Skipped int `json:"skipped"`
	Pages   int `json:"pages"`
	// Details tell the clock and the like, in a few words each.
	Details []string `json:"details"`
	// Rules tell what is expected of a player.
	Rules  string `json:"rules"`
	Status string `json:"status"`
	// WaitMillis is the time until the start, the next round or an arena's end, or null.
	WaitMillis *int64 `json:"wait_ms"`
	// Entry is the member's own, or null.
	Entry *EventEntry `json:"entry"`
	EntryChoice
	// Bots are the member's own, if the event is open to bots.
	Bots []EventBot `json:"bots"`
}

// EntryChoice is what can be done about a member's part in an online event.
type EntryChoice struct {
	MayEnter bool `json:"may_enter"`
	MayLeave bool `json:"may_leave"`
}

// EventBot is a bot that its owner may enter or withdraw.
type EventBot struct {
	Name string `json:"name"`
	EntryChoice
}

func choiceOf(e *event.Event, member store.Member) EntryChoice {
	return EntryChoice{member.ID != "" && e.MayEnter(member.ID, member.IsBot()), e.MayLeave(member.ID)}
}

// EventEntry is a member's part in an online event.
type EventEntry struct {
	Place  int     `json:"place"`
	Points float64 `json:"points"`
	// Status tells what comes next for them.
	Status string `json:"status"`
	// Room is that of their game in play, and empty without one.
	Room string `json:"room"`
}

func (c *call) createOnlineEvent(request NewOnlineEvent) (event.Listing, error) {
	e, err := event.NewOnline(request.Name, event.Terms{
		Game: request.Game, System: request.System, Rounds: request.Rounds, Double: request.Double, OpeningRule: request.OpeningRule, Schedule: request.Schedule,
	}, c.Time.Now())
	if err == nil {
		err = lobby.CheckLimits(e.Setup())
	}
	if err == nil {
		e, err = c.Store.CreateEvent(c.ctx, e)
	}
	return e.Listing(), err
}

func (c *call) showLiveEvent(request LiveRequest) (LiveEvent, error) {
	e, err := c.director.Event(c.ctx, c.pathEvent().ID)
	if err != nil {
		return LiveEvent{}, err
	}
	rows, now := e.Standings(), c.Time.Now()
	status, until := e.Status(now)
	live := LiveEvent{
		Pages: max((len(rows)+linesPerPage-1)/linesPerPage, 1), Status: c.language.Tell(status), Rules: c.language.TellAll(e.Rules()...),
		Details:     GameTerms{Clock: e.Clock, Rated: e.Rated}.details("", c.language),
		EntryChoice: choiceOf(&e.Event, c.member),
	}
	if !until.IsZero() {
		live.WaitMillis = new(max(until.Sub(now), 0).Milliseconds())
	}
	if number := e.FindMember(c.member.ID); number != 0 {
		own := rows[slices.IndexFunc(rows, func(row event.Row) bool { return row.Player == e.Players[number-1].Name })]
		next, room := e.StatusOf(number)
		live.Entry = &EventEntry{own.Place, own.Points, c.language.TellAll(next...), room}
	}
	live.Skipped = (min(max(request.Page, 1), live.Pages) - 1) * linesPerPage
	page := append([]event.Row{}, rows[live.Skipped:min(live.Skipped+linesPerPage, len(rows))]...)
	for index := range page {
		if !request.Cross {
			page[index].Games = nil
		}
	}
	live.Sheet = e.SheetOf(page, shownRound(&e.Event, request.Round), c.language)
	live.Bots, err = c.botsFor(&e.Event)
	return live, err
}

func (c *call) botsFor(e *event.Event) ([]EventBot, error) {
	shown := []EventBot{}
	if !e.Bots || c.member.ID == "" {
		return shown, nil
	}
	bots, err := c.Store.Bots(c.ctx, c.member.ID)
	for _, bot := range bots {
		shown = append(shown, EventBot{bot.Name, choiceOf(e, bot.Member)})
	}
	return shown, err
}

// shownRound has the round that is asked for, or the nearest.
func shownRound(e *event.Event, round int) []event.Pairings {
	if e.Round() == 0 {
		return []event.Pairings{}
	}
	shown := *e
	if e.System == event.Arena {
		shown.Boards = slices.Clone(e.Boards[max(len(e.Boards)-linesPerPage, 0):])
		slices.Reverse(shown.Boards)
	}
	return []event.Pairings{shown.Pairings(min(max(cmp.Or(round, e.Round()), 1), e.Round()))}
}

func (c *call) changeOnlineEvent(change func(*event.Event) error) (service.Nothing, error) {
	return service.Nothing{}, c.director.Change(c.ctx, c.pathEvent().ID, func(_ *store.Tx, e *event.Event) error { return change(e) })
}

func (c *call) enterEvent(service.Nothing) (service.Nothing, error) { return c.enter(c.member) }

func (c *call) enterBot(service.Nothing) (none service.Nothing, err error) {
	bot, err := c.pathBot()
	if err != nil {
		return none, err
	}
	return c.enter(bot)
}

func (c *call) enter(entrant store.Member) (service.Nothing, error) {
	return service.Nothing{}, c.director.Change(c.ctx, c.pathEvent().ID, func(tx *store.Tx, e *event.Event) error {
		// A member who is being deleted right now must not leave their name here.
		if member, err := tx.Member(entrant.ID); err != nil || member.Suspended {
			return cmp.Or(err, errSuspended)
		}
		return e.Enter(event.Player{Name: entrant.Name, Member: entrant.ID}, entrant.IsBot())
	})
}

func (c *call) leaveEvent(service.Nothing) (service.Nothing, error) { return c.withdraw(c.member) }

func (c *call) withdrawBot(service.Nothing) (none service.Nothing, err error) {
	bot, err := c.pathBot()
	if err != nil {
		return none, err
	}
	return c.withdraw(bot)
}

func (c *call) withdrawMember(service.Nothing) (none service.Nothing, err error) {
	member, err := c.pathMember()
	if err != nil {
		return none, err
	}
	return c.withdraw(member)
}

func (c *call) withdraw(member store.Member) (service.Nothing, error) {
	return c.changeOnlineEvent(func(e *event.Event) error {
		e.Leave(member.ID)
		return nil
	})
}

func (c *call) startEvent(service.Nothing) (service.Nothing, error) {
	return c.changeOnlineEvent(func(e *event.Event) error { return e.StartNow(c.Time.Now()) })
}

func (c *call) endEvent(service.Nothing) (service.Nothing, error) {
	return c.changeOnlineEvent(func(e *event.Event) error {
		e.Close()
		return nil
	})
}

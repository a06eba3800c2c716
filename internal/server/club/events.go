package club

import (
	"cmp"
	"io"
	"slices"
	"strconv"
	"strings"

	"github.com/parlor-games/parlor/internal/compete/event"
	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/service"
)

var eventOperations = []*Operation{
	plain("GET /events", Insiders, (*call).listEvents, "The club's events, the newest first"),
	plain("POST /events", Host, (*call).createEvent, "Makes an event over the board from a list of names").creating(),
	plain("GET /events/{id}", Insiders, (*call).showEvent, "An event's pairings, standings and cross table"),
	plain("GET /events/{id}/csv", Insiders, (*call).downloadStandings, "An event's standings for a spreadsheet"),
	plain("POST /events/{id}/changes", Host, (*call).changeEvent, "Pairs an event over the board, enters a result, or changes its players"),
	plain("DELETE /events/{id}", Host, (*call).deleteEvent, "Deletes an event that has no online game in play. Its games stay in the library"),
}

// EventList is the club's events.
type EventList struct {
	Events []event.Listing `json:"events"`
	// Open are the ids of the online events that still pair, and in which the member does not play.
	Open []int64 `json:"open"`
}

// NewEvent is an event over the board.
type NewEvent struct {
	Name   string       `json:"name"`
	Game   string       `json:"game"`
	System event.System `json:"system"`
	// Rounds is the length of a Swiss. The default is enough to find a winner.
	Rounds      int    `json:"rounds,omitempty"`
	Double      bool   `json:"double,omitempty"`
	OpeningRule string `json:"opening_rule,omitempty"`
	// Players is a text with a name a line, the strongest first.
	Players string `json:"players"`
}

// EventAction is named after the command of `parlor event` that does the same.
type EventAction string

const (
	addPlayer      EventAction = "add"
	withdrawPlayer EventAction = "withdraw"
	renamePlayer   EventAction = "rename"
	pairRound      EventAction = "pair"
	unpairRound    EventAction = "unpair"
	enterResult    EventAction = "result"
	setRounds      EventAction = "rounds"
)

// EventChange is one step in running an event over the board.
type EventChange struct {
	Action EventAction `json:"action"`
	// Player is for add, withdraw and rename, and NewName for rename.
	Player  string `json:"player,omitempty"`
	NewName string `json:"new_name,omitempty"`
	// Round and Board say where a result goes. For the action rounds, Round is the last.
	Round int `json:"round,omitempty"`
	Board int `json:"board,omitempty"`
	// Result is as `parlor event result` takes it.
	Result string `json:"result,omitempty"`
	// Players, if given, must be the board's. That keeps a result from a round that has since been paired anew.
	Players []string `json:"players,omitempty"`
}

func (change EventChange) apply(e *event.Event) error {
	switch change.Action {
	case addPlayer:
		return e.Add(event.Player{Name: change.Player})
	case withdrawPlayer:
		return e.WithdrawNamed(change.Player)
	case renamePlayer:
		return e.Rename(change.Player, change.NewName)
	case pairRound:
		return e.PairUnlessInPlay()
	case unpairRound:
		return e.Unpair()
	case setRounds:
		return e.SetRounds(change.Round)
	case enterResult:
		result, badResult := e.ParseResult(change.Result)
		if _, badBoard := e.Board(change.Round, change.Board); badBoard != nil || badResult != nil {
			return cmp.Or(badBoard, badResult)
		}
		if change.Players != nil && !slices.Equal(change.Players, e.Pairings(change.Round).Boards[change.Board-1].Players) {
			return words.Refusal("event.conflict.other-players", "Board", change.Board)
		}
		return e.Report(change.Round, change.Board, result)
	}
	return words.Refusal("api.invalid.field", "Name", "action")
}

func (c *call) listEvents(service.Nothing) (EventList, error) {
	events, err := c.Store.Events(c.ctx)
	list := EventList{append([]event.Listing{}, events...), []int64{}}
	if err != nil || c.member.ID == "" {
		return list, err
	}
	entered, err := c.Store.EnteredEvents(c.ctx, c.member.ID)
	for _, listed := range events {
		if listed.PairsAgain() && !slices.Contains(entered, listed.ID) {
			list.Open = append(list.Open, listed.ID)
		}
	}
	return list, err
}

func (c *call) createEvent(request NewEvent) (event.Sheet, error) {
	players, err := event.ReadNames(strings.NewReader(request.Players), nil)
	if err != nil {
		return event.Sheet{}, err
	}
	terms := event.Terms{Game: request.Game, System: request.System, Rounds: request.Rounds, Double: request.Double, OpeningRule: request.OpeningRule}
	e, err := event.FromList(request.Name, terms, players, c.Time.Now())
	if err != nil {
		return event.Sheet{}, err
	}
	return c.sheet(c.Store.CreateEvent(c.ctx, e))
}

func (c *call) sheet(e event.Event, err error) (event.Sheet, error) {
	if err != nil {
		return event.Sheet{}, err
	}
	return e.Sheet(c.language), nil
}

// pathEvent has only the id of the event that the path names. No event has the id 0.
func (c *call) pathEvent() event.Event {
	id, _ := strconv.ParseInt(c.PathValue("id"), 10, 64)
	return event.Event{ID: id}
}

func (c *call) showEvent(service.Nothing) (event.Sheet, error) {
	return c.sheet(c.Store.Event(c.ctx, c.pathEvent()))
}

func (c *call) downloadStandings(service.Nothing) (service.File, error) {
	e, err := c.Store.Event(c.ctx, c.pathEvent())
	return service.File{Name: "standings.csv", MediaType: "text/csv; charset=utf-8", WriteTo: func(out io.Writer) error {
		// Without a byte-order mark, Excel misreads accents.
		if _, err := io.WriteString(out, "\uFEFF"); err != nil {
			return err
		}
		return e.WriteCSV(out)
	}}, err
}

func (c *call) changeEvent(change EventChange) (event.Sheet, error) {
	return c.sheet(c.Store.ChangeEvent(c.ctx, c.pathEvent(), func(e *event.Event) error {
		if err := e.CheckOverTheBoard(); err != nil {
			return err
		}
		return change.apply(e)
	}))
}

func (c *call) deleteEvent(service.Nothing) (service.Nothing, error) {
	return service.Nothing{}, c.Store.DeleteEvent(c.ctx, c.pathEvent().ID)
}

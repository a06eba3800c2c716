package cli

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/parlor-games/parlor/internal/compete/event"
	"github.com/parlor-games/parlor/internal/core/words"
)

// pairedRound is what `event pair --json` prints.
type pairedRound struct {
	Round  int             `json:"round"`
	Boards []event.Pairing `json:"boards"`
	Bye    *string         `json:"bye"`
	// Byes lists them all where withdrawals have left a round robin with several.
	Byes []string `json:"byes,omitempty"`
}

func pairedRoundOf(pairings event.Pairings) pairedRound {
	round, byes := pairedRound{Round: pairings.Round, Boards: pairings.Boards}, pairings.Byes
	for index := range round.Boards {
		round.Boards[index].Result = ""
	}
	if pairings.Resting != "" {
		byes = append(byes, pairings.Resting)
	}
	if len(byes) > 0 {
		round.Bye = &byes[0]
	}
	if len(byes) > 1 {
		round.Byes = byes
	}
	return round
}

// resultName translates the results that are words.
func resultName(result string) words.Message {
	switch event.Outcome(result) {
	case event.Pending:
		return words.New("event.result.none")
	case event.Draw, event.Void:
		return words.New("event.result." + result)
	}
	return words.Text(result)
}

func eventProgress(e event.Listing) words.Message {
	switch {
	case e.Finished:
		return words.New("event.progress.finished")
	case e.InPlay:
		return words.New("event.progress.in-play", "Round", e.Round, "Last", e.LastRound)
	}
	return words.New("event.progress.next", "Round", min(e.Round+1, e.LastRound), "Last", e.LastRound)
}

func (a *app) printRound(e *event.Event, round int) {
	pairings := e.Pairings(round)
	a.say("event.table.round", "Name", e.Name, "Round", round, "Last", e.LastRound())
	headings := slices.Concat(a.headings("event", "board"), e.SeatNames(a.language), a.headings("event", "result"))
	printTable(a, headings, pairings.Boards, func(board event.Pairing) []string {
		row := []string{strconv.Itoa(board.Board), words.Plain(board.Players[0]), words.Plain(board.Players[1])}
		if board.Result != "" {
			row = append(row, a.language.Tell(resultName(board.Result)))
		}
		return row
	})
	if len(pairings.Byes) > 0 {
		a.say("event.table.bye", "Names", pairings.Byes)
	}
	if pairings.Resting != "" {
		a.say("event.table.rest", "Name", pairings.Resting)
	}
}

type eventStandingsCommand struct {
	eventArgument
	CSV   bool `name:"csv" help:"event.flag.csv"`
	Cross bool `help:"event.flag.cross"`
}

func (c eventStandingsCommand) Run(a *app) error {
	switch {
	case c.CSV && a.JSON:
		return conflict("--csv", "--json")
	case c.CSV && c.Cross:
		return conflict("--csv", "--cross")
	}
	e, err := c.load(a)
	switch {
	case err != nil:
		return err
	case c.CSV:
		return e.WriteCSV(a.Out)
	case a.JSON:
		rows := e.Rows()
		for index := 0; index < len(rows) && !c.Cross; index++ {
			rows[index].Games = nil
		}
		return a.printJSON(map[string][]event.Row{"standings": rows})
	case c.Cross:
		a.printCrossTable(&e)
	default:
		printTable(a, a.headings("event", append([]string{"place", "player"}, e.FigureNames()...)...), e.Rows(), func(row event.Row) []string {
			return append([]string{strconv.Itoa(row.Place), a.entrantName(row)}, row.Figures()...)
		})
	}
	a.notice(eventProgress(e.Listing()))
	return nil
}

func (a *app) entrantName(row event.Row) string {
	if row.Withdrawn {
		return a.language.Say("event.table.withdrawn", "Name", row.Player)
	}
	return words.Plain(row.Player)
}

// printCrossTable has a column for each round. A cell has the opponent's line, the initial of the player's side and the score, as in "4b 1".
func (a *app) printCrossTable(e *event.Event) {
	headings := append([]string{"#"}, a.headings("event", "player", "points")...)
	for round := range e.Round() {
		headings = append(headings, strconv.Itoa(round+1))
	}
	line, seats := 0, e.SeatNames(a.language)
	printTable(a, headings, e.Rows(), func(row event.Row) []string {
		line++
		cells := make([]string, e.Round())
		for _, game := range row.Games {
			opponent := a.language.Say("event.table.no-opponent")
			if game.Opponent != 0 {
				opponent = strconv.Itoa(game.Opponent) + strings.ToLower(string([]rune(seats[game.Seat-1])[:1]))
			}
			cells[game.Round-1] = strings.TrimPrefix(cells[game.Round-1]+", "+opponent+" "+game.Score, ", ")
		}
		return append([]string{strconv.Itoa(line), a.entrantName(row), row.Figures()[0]}, cells...)
	})
	a.note("event.note.cross")
}

type eventShowCommand struct{ eventArgument }

func (c eventShowCommand) Run(a *app) error {
	e, err := c.load(a)
	switch {
	case err != nil:
		return err
	case a.JSON:
		return a.printJSON(e.Sheet(a.language))
	}
	fmt.Fprintln(a.Out, a.language.TellAll(append(e.About(), eventProgress(e.Listing()))...))
	for round := range e.Round() {
		fmt.Fprintln(a.Out)
		a.printRound(&e, round+1)
	}
	return nil
}

type eventListCommand struct{}

func (eventListCommand) Run(a *app) error {
	db, err := a.openStore()
	if err != nil {
		return err
	}
	events, err := db.Events(a.ctx)
	switch {
	case err != nil:
		return err
	case a.JSON:
		return printEachJSON(a, events)
	case len(events) == 0:
		a.note("event.note.none")
	}
	printTable(a, a.headings("event", "name", "date", "game", "system", "players", "round"), events, func(e event.Listing) []string {
		return []string{words.Plain(e.Name), e.Created.Format(time.DateOnly), words.Plain(e.Game), words.Plain(string(e.System)),
			strconv.Itoa(e.Players), fmt.Sprintf("%d/%d", e.Round, e.LastRound)}
	})
	return nil
}

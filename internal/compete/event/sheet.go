package event

import (
	"encoding/csv"
	"io"
	"slices"
	"strconv"
	"time"

	"github.com/parlor-games/parlor/internal/core/opening"
	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/formats/record"
	"github.com/parlor-games/parlor/internal/formats/spreadsheet"
	"github.com/parlor-games/parlor/internal/formats/view"
	"github.com/parlor-games/parlor/internal/games"
	"github.com/parlor-games/parlor/internal/games/openings"
	"github.com/parlor-games/parlor/internal/play/session"
)

// Listing is an event in a list.
type Listing struct {
	ID      int64     `json:"id"`
	Name    string    `json:"name"`
	Created time.Time `json:"created"`
	Terms
	// Players counts those who have withdrawn too.
	Players int `json:"players"`
	// Round is the last that has been paired, or 0.
	Round     int `json:"round"`
	LastRound int `json:"last_round"`
	// InPlay tells that a board has no result.
	InPlay   bool `json:"in_play"`
	Finished bool `json:"finished"`
}

// ListingAt is the listing of an event whose players and boards have been counted, and need not be loaded.
func (e *Event) ListingAt(players, round int, inPlay bool) Listing {
	last := e.lastRound(players)
	isOver := e.Stage == Over || !e.Online && round == last && !inPlay
	return Listing{e.ID, e.Name, e.Created, e.Terms, players, round, last, inPlay, isOver}
}

// Listing is the event in a list.
func (e *Event) Listing() Listing { return e.ListingAt(len(e.Players), e.Round(), e.InPlay()) }

// Sheet is all that is shown of an event.
type Sheet struct {
	Listing
	// Revision grows with every change.
	Revision int64 `json:"revision"`
	// About tells the game and the system.
	About string `json:"about"`
	// Seats are the names of the two sides.
	Seats []string `json:"seats"`
	// Discs tells that a result may be given in discs.
	Discs bool `json:"discs"`
	// Pairings has each round that has been paired.
	Pairings []Pairings `json:"pairings"`
	// Standings go from first place to last.
	Standings []Row `json:"standings"`
}

// Pairings are one round of an event.
type Pairings struct {
	Round  int       `json:"round"`
	Boards []Pairing `json:"boards"`
	// Byes have a point without a game.
	Byes []string `json:"byes"`
	// Resting has the free round of a round robin, which gives no point.
	Resting string `json:"resting,omitempty"`
}

// Pairing is one board of a round.
type Pairing struct {
	Board int `json:"board"`
	// Players are in seat order.
	Players []string `json:"players"`
	// Result is as it is entered, and is left out while the game is in play.
	Result string `json:"result,omitempty"`
	Room   string `json:"room,omitempty"`
}

// Row is a player's line in an event's standings and cross table.
type Row struct {
	Place     int       `json:"place"`
	Player    string    `json:"player"`
	Bot       bool      `json:"bot,omitempty"`
	Points    float64   `json:"points"`
	Tiebreaks Tiebreaks `json:"tiebreaks"`
	Withdrawn bool      `json:"withdrawn,omitempty"`
	Games     []Meeting `json:"games,omitempty"`
}

// Tiebreaks order the players with equal points. Brightwell, in a game of discs, comes first.
type Tiebreaks struct {
	Buchholz   float64  `json:"buchholz"`
	Brightwell *float64 `json:"brightwell,omitempty"`
}

// Meeting is one cell of a cross table.
type Meeting struct {
	Round int `json:"round"`
	// Opponent is a line of the standings, counted from 1. It is left out for a bye.
	Opponent int `json:"opponent,omitempty"`
	Seat     int `json:"seat"`
	// Score is "1", "½" or "0", "+" or "-" for a forfeit, and empty for what does not count, or not yet.
	Score string `json:"score"`
}

// Sheet shows the event to a reader.
func (e *Event) Sheet(language *words.Language) Sheet {
	rounds := make([]Pairings, e.Round())
	for index := range rounds {
		rounds[index] = e.Pairings(index + 1)
	}
	return e.SheetOf(e.Rows(), rounds, language)
}

// SheetOf is a sheet with only these rows and rounds.
func (e *Event) SheetOf(rows []Row, rounds []Pairings, language *words.Language) Sheet {
	return Sheet{
		Listing: e.Listing(), Revision: e.Revision, About: language.TellAll(e.About()...), Seats: e.SeatNames(language),
		Discs: e.CountsDiscs(), Pairings: rounds, Standings: rows,
	}
}

// About tells what is played, and how.
func (t Terms) About() []words.Message {
	system := string(t.System)
	if t.Double {
		system = "double"
	}
	sentences := []words.Message{words.New("event.about."+system, "Game", view.GameTitle(record.Record{Game: t.Game}), "Count", t.Rounds)}
	if rule, _ := openings.Load(t.OpeningRule); rule != nil {
		sentences = append(sentences, words.New("event.about.opening", "Rule", opening.Title(rule)))
	}
	if t.GamesPerPairing() == 2 {
		sentences = append(sentences, words.New("event.about.series"))
	}
	return sentences
}

// SeatNames are what the two sides are called.
func (t Terms) SeatNames(language *words.Language) []string {
	rules, err := games.Load(t.Game)
	if err != nil {
		return []string{"1", "2"}
	}
	return []string{language.Tell(view.SeatName(rules, 1)), language.Tell(view.SeatName(rules, 2))}
}

// Pairings gives a round with its players' names.
func (e *Event) Pairings(round int) Pairings {
	pairings := Pairings{Round: round, Boards: []Pairing{}, Byes: []string{}}
	for _, board := range e.BoardsOf(round) {
		switch first := e.Players[board.Players[0]-1].Name; {
		case !board.IsBye():
			pairings.Boards = append(pairings.Boards, Pairing{board.Number, []string{first, e.Players[board.Players[1]-1].Name}, board.Result.String(), board.Room})
		case board.Result.Outcome == Rest:
			pairings.Resting = first
		default:
			pairings.Byes = append(pairings.Byes, first)
		}
	}
	return pairings
}

// Rows gives the standings with the players' names.
func (e *Event) Rows() []Row {
	standings, countsDiscs := e.Standings(), e.CountsDiscs()
	rows, lines := make([]Row, len(standings)), make([]int, len(standings)+1)
	for index, standing := range standings {
		lines[standing.Player] = index + 1
	}
	for index, standing := range standings {
		player := e.Players[standing.Player-1]
		row := Row{
			Place: standing.Place, Player: player.Name, Bot: session.IsBot(player.Member),
			Points: standing.Points, Tiebreaks: Tiebreaks{Buchholz: standing.Buchholz}, Withdrawn: player.Withdrawn,
		}
		if countsDiscs {
			row.Tiebreaks.Brightwell = &standing.Brightwell
		}
		for _, game := range standing.Games {
			row.Games = append(row.Games, Meeting{game.Round, lines[game.Opponent], game.Seat, game.score()})
		}
		rows[index] = row
	}
	return rows
}

func (g Game) score() string {
	switch g.Outcome {
	case Pending, Rest, Void:
		return ""
	case SecondAbsent, FirstAbsent, BothAbsent:
		return string(g.Outcome[g.Seat-1])
	}
	return [...]string{"0", "½", "1"}[int(2*g.Points)]
}

// Figures are the row's points and its tie-breaks, in the order of [Terms.FigureNames].
func (r Row) Figures() (texts []string) {
	for _, figure := range []*float64{&r.Points, r.Tiebreaks.Brightwell, &r.Tiebreaks.Buchholz} {
		if figure != nil {
			texts = append(texts, strconv.FormatFloat(*figure, 'f', -1, 64))
		}
	}
	return texts
}

// FigureNames are what the standings are ordered by.
func (t Terms) FigureNames() []string {
	if t.CountsDiscs() {
		return []string{"points", "brightwell", "buchholz"}
	}
	return []string{"points", "buchholz"}
}

// WriteCSV writes the standings for a spreadsheet.
func (e *Event) WriteCSV(out io.Writer) error {
	lines := [][]string{slices.Concat([]string{"place", "player"}, e.FigureNames(), []string{"withdrawn"})}
	for _, row := range e.Rows() {
		lines = append(lines, slices.Concat([]string{strconv.Itoa(row.Place), spreadsheet.Text(row.Player)}, row.Figures(), []string{strconv.FormatBool(row.Withdrawn)}))
	}
	return csv.NewWriter(out).WriteAll(lines)
}

package service

import (
	"cmp"
	"math"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/game/catalog"
	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/formats/archive"
	"github.com/parlor-games/parlor/internal/formats/draft"
	"github.com/parlor-games/parlor/internal/formats/record"
	"github.com/parlor-games/parlor/internal/formats/view"
)

const defaultPage, maxPage = 20, 100

// Game is a record with the sentences that a list shows of it.
type Game struct {
	// ID is null for a game that is not in the library.
	ID     *int64         `json:"id"`
	Origin archive.Origin `json:"origin,omitempty"`
	Title  string         `json:"title"`
	// Names are those of the record's players, with default names in the viewer's language.
	Names []string `json:"names"`
	// Status tells whose turn it is, or how the game ended.
	Status string        `json:"status"`
	Record record.Record `json:"record"`
	// Result is in a transcript's words, and only there where the moves do not show it.
	Result string `json:"result,omitempty"`
	// Board is the last position.
	Board view.Board `json:"board"`
	// OpeningName is that of the last named position on the way, and is left out if there is none.
	OpeningName string `json:"opening_name,omitempty"`
	// Ply is where the game reaches the position of a list's filter, and is left out without one.
	Ply *int `json:"ply,omitempty"`
	// Visited tells the host, where one game is asked for, that someone else is playing it.
	Visited bool `json:"visited,omitempty"`
	// Foreign tells a member, where one game is asked for, that it is public and not their own.
	Foreign bool `json:"foreign,omitempty"`
}

// PageRequest asks for some of the games that pass a filter.
type PageRequest struct {
	archive.Filter
	Paging
}

// Paging picks a part of a list.
type Paging struct {
	Offset int `json:"offset,omitempty"`
	// Limit is from 1 to 100, and 20 by default.
	Limit *int `json:"limit,omitempty"`
}

// Size checks the request, and gives its limit.
func (p Paging) Size() (int, error) {
	limit := *cmp.Or(p.Limit, new(defaultPage))
	return limit, cmp.Or(requireRange("offset", p.Offset, 0, math.MaxInt32), requireRange("limit", limit, 1, maxPage))
}

// GamePage is a part of a list of games.
type GamePage struct {
	// Games begin with the latest. Their records leave out the notes and the variations, which can be long.
	Games []Game `json:"games"`
	// Total counts all that pass the filter.
	Total int `json:"total"`
}

// Standings are the results of up to 100 players. Who has most games comes first.
type Standings struct {
	Players []archive.Standing `json:"players"`
}

func (c *call) gameOf(stored archive.Game) (Game, error) { return GameOf(stored, c.language) }

// GameOf phrases a game for a reader.
func GameOf(stored archive.Game, language *words.Language) (Game, error) {
	positions, err := stored.Record.Replay()
	if err != nil {
		return Game{}, err
	}
	last := positions[len(positions)-1]
	answer := Game{
		Origin: stored.Origin, Record: stored.Record, Board: view.After(positions, stored.Record.Moves),
		Title: language.Tell(view.GameName(last.Rules())), Status: language.Tell(view.Status(stored.Record, last)),
		Result: statedResult(stored.Record, last), Visited: stored.Visited, Foreign: stored.Foreign,
		OpeningName: view.LastNamed(positions).In(language),
	}
	for _, player := range stored.Record.Players {
		answer.Names = append(answer.Names, language.Tell(view.Name(player)))
	}
	if stored.ID != 0 {
		answer.ID = &stored.ID
	}
	return answer, nil
}

// statedResult writes a result that the moves do not show, and is empty for any other.
func statedResult(rec record.Record, last game.Position) string {
	if !rec.Over || last.Outcome().Over {
		return ""
	}
	return draft.Ending(rec, last.Rules().Board())
}

// stateResult gives an unfinished game what [statedResult] has written.
func stateResult(rec *record.Record, result string) error {
	if result == "" || rec.Over {
		return nil
	}
	rules, err := catalog.Load(rec.Game)
	if err != nil {
		return err
	}
	stated, err := draft.ParseEnding(result, rules)
	if err == nil {
		stated.Apply(rec, rules)
	}
	return err
}

// visible narrows a filter to the games that the visitor may see.
func (c *call) visible(filter archive.Filter) archive.Filter {
	filter.Visitor = c.owner()
	return filter
}

// owner is the visitor whose games and solved puzzles these are. It is empty for
// the host, who has all games, and shares the console's progress ([archive.OwnSolver]).
func (c *call) owner() string {
	if c.visitor.Host {
		return ""
	}
	return c.visitor.ID
}

func (c *call) gameID() (int64, error) { return archive.ParseID(c.PathValue("id")) }

// storedGame loads the game whose id is in the path, if the visitor may see it.
func (c *call) storedGame() (archive.Game, error) {
	id, err := c.gameID()
	if err != nil {
		return archive.Game{}, err
	}
	return c.Rooms.Game(c.ctx, c.visitor, id)
}

func (c *call) listGames(request PageRequest) (GamePage, error) {
	limit, err := request.Size()
	if err != nil {
		return GamePage{}, err
	}
	filter := c.visible(request.Filter)
	page, err := c.Library.Games(c.ctx, filter, request.Offset, limit)
	if err != nil {
		return GamePage{}, err
	}
	total, err := c.Library.CountGames(c.ctx, filter)
	if err != nil {
		return GamePage{}, err
	}
	listed, err := NewGamePage(page, total, c.language)
	if criteria, _ := filter.Read(); criteria.Position != nil { // The library has accepted the filter.
		target := archive.NewTarget(criteria.Position)
		for index, each := range listed.Games {
			ply, _ := target.In(each.Record)
			listed.Games[index].Ply = &ply
		}
	}
	return listed, err
}

// NewGamePage describes some of so many stored games.
func NewGamePage(page []archive.Game, total int, language *words.Language) (_ GamePage, err error) {
	games := make([]Game, len(page))
	for index, stored := range page {
		stored.Record.Notes, stored.Record.Variations = nil, nil
		if games[index], err = GameOf(stored, language); err != nil {
			return GamePage{}, err
		}
	}
	return GamePage{games, total}, nil
}

func (c *call) listStandings(filter archive.Filter) (Standings, error) {
	standings, err := c.Library.Standings(c.ctx, c.visible(filter))
	return Standings{append([]archive.Standing{}, standings[:min(len(standings), maxPage)]...)}, err
}

func (c *call) showGame(Nothing) (Game, error) {
	stored, err := c.storedGame()
	if err != nil {
		return Game{}, err
	}
	return c.gameOf(stored)
}

func (c *call) deleteGame(Nothing) (Nothing, error) {
	id, err := c.gameID()
	if err != nil {
		return Nothing{}, err
	}
	return Nothing{}, c.Rooms.DeleteGame(c.ctx, c.visitor, id)
}

// DeleteRequest picks the games to delete.
type DeleteRequest struct {
	archive.Filter
	// Total is how many games pass the filter. With any other number, nothing is deleted.
	Total int `json:"total"`
}

// Deleted counts the games that have left the library.
type Deleted struct {
	Deleted int `json:"deleted"`
}

func (c *call) deleteListed(request DeleteRequest) (Deleted, error) {
	filter := c.visible(request.Filter)
	total, err := c.Library.CountGames(c.ctx, filter)
	if err != nil {
		return Deleted{}, err
	} else if total != request.Total {
		return Deleted{}, words.Refusal("api.conflict.total", "Total", total, "Asked", request.Total)
	}
	deleted, err := c.Library.DeleteListed(c.ctx, filter)
	return Deleted{deleted}, err
}

func (c *call) resumeGame(Nothing) (Room, error) {
	id, err := c.gameID()
	if err != nil {
		return Room{}, err
	}
	return c.show(c.Rooms.Resume(c.ctx, c.visitor, id, c.language))
}

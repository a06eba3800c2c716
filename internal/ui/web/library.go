package web

import (
	"math"
	"net/http"
	"strconv"

	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/formats/draft"
	"github.com/parlor-games/parlor/internal/formats/record"
	"github.com/parlor-games/parlor/internal/formats/view"
	"github.com/parlor-games/parlor/internal/service"
	"github.com/parlor-games/parlor/internal/storage/store"
)

const defaultPage, longestPage = 20, 100

// gameAnswer is a record with the sentences that a list shows of it.
type gameAnswer struct {
	// ID is nil for a game that is not in the library.
	ID     *int64        `json:"id"`
	Origin store.Origin  `json:"origin,omitempty"`
	Title  string        `json:"title"`
	Status string        `json:"status"`
	Record record.Record `json:"record"`
	// Result is in a transcript's words, and only there where the moves do not show it.
	Result string `json:"result,omitempty"`
	// Board is the last position.
	Board view.Board `json:"board"`
}

func (c *call) gameOf(stored store.Game) (gameAnswer, error) {
	positions, err := stored.Record.Replay()
	if err != nil {
		return gameAnswer{}, err
	}
	last := positions[len(positions)-1]
	answer := gameAnswer{
		Origin: stored.Origin, Record: stored.Record, Board: view.After(positions, stored.Record.Moves),
		Title: c.language.Tell(view.GameName(last.Rules())), Status: c.language.Tell(view.Status(stored.Record, last)),
	}
	if stored.Record.Over && !last.Outcome().Over {
		answer.Result = draft.Ending(stored.Record, last.Rules().Board())
	}
	if stored.ID != 0 {
		answer.ID = &stored.ID
	}
	return answer, nil
}

// filter is the query's, narrowed to the games that the visitor may see.
func (c *call) filter() store.Filter {
	filter := store.Filter{
		Game: c.query("game"), Player: c.query("player"), Result: c.query("result"),
		Since: c.query("since"), Until: c.query("until"), Origin: store.Origin(c.query("origin")),
	}
	if !c.visitor.Host {
		filter.Visitor = c.visitor.ID
	}
	return filter
}

func parseGameID(text string) (int64, error) {
	id, err := strconv.ParseInt(text, 10, 64)
	if err != nil {
		return 0, words.Refusal("api.invalid.id", "Text", text)
	}
	return id, nil
}

func (c *call) gameID() (int64, error) { return parseGameID(c.request.PathValue("id")) }

// storedGame loads the game whose id is in the path, if the visitor may see it.
func (s *Server) storedGame(c *call) (store.Game, error) {
	id, err := c.gameID()
	if err != nil {
		return store.Game{}, err
	}
	return s.lobby.Game(c.ctx, c.visitor, id)
}

func (s *Server) listGames(c *call) error {
	offset, err := c.number("offset", 0, 0, math.MaxInt32)
	if err != nil {
		return err
	}
	limit, err := c.number("limit", defaultPage, 1, longestPage)
	if err != nil {
		return err
	}
	page, err := s.Store.Games(c.ctx, c.filter(), offset, limit)
	if err != nil {
		return err
	}
	total, err := s.Store.CountGames(c.ctx, c.filter())
	if err != nil {
		return err
	}
	games := make([]gameAnswer, len(page))
	for index, stored := range page {
		if games[index], err = c.gameOf(stored); err != nil {
			return err
		}
	}
	return c.reply(map[string]any{"games": games, "total": total})
}

func (s *Server) showGame(c *call) error {
	stored, err := s.storedGame(c)
	if err != nil {
		return err
	}
	answer, err := c.gameOf(stored)
	if err != nil {
		return err
	}
	return c.reply(answer)
}

func (s *Server) deleteGame(c *call) error {
	id, err := c.gameID()
	if err != nil {
		return err
	}
	if err := s.lobby.DeleteGame(c.ctx, c.visitor, id); err != nil {
		return err
	}
	return c.done()
}

func (s *Server) resumeGame(c *call) error {
	id, err := c.gameID()
	if err != nil {
		return err
	}
	room, err := s.lobby.Resume(c.ctx, c.visitor, id, c.language)
	if err != nil {
		return err
	}
	return c.replyRoom(http.StatusOK, room)
}

type exploredMove struct {
	store.Continuation
	Cell int `json:"cell"`
}

func (s *Server) explore(c *call) error {
	if !c.visitor.Host {
		return words.Refusal("api.forbidden.explorer")
	}
	var place service.Place
	if err := c.decode(&place); err != nil {
		return err
	}
	line, err := place.Line()
	if err != nil {
		return err
	}
	found, err := s.Store.Explore(c.ctx, line.Position())
	if err != nil {
		return err
	}
	moves := make([]exploredMove, len(found))
	for index, played := range found {
		moves[index] = exploredMove{Continuation: played, Cell: view.StepOf(line.Position(), played.Move).Cell}
	}
	return c.reply(map[string]any{"moves": moves})
}

package web

import (
	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/base/notation"
	"github.com/parlor-games/parlor/internal/core/swap2"
	"github.com/parlor-games/parlor/internal/formats/view"
	"github.com/parlor-games/parlor/internal/service"
)

// scene is a position with all that the page shows and says of it.
type scene struct {
	Game        string      `json:"game"`
	Start       string      `json:"start"`
	Title       string      `json:"title"`
	Rules       string      `json:"rules"`
	Colours     []string    `json:"colours"`
	Moves       []game.Move `json:"moves"`
	Turns       []game.Seat `json:"turns"`
	Board       view.Board  `json:"board"`
	Story       []string    `json:"story"`
	Status      string      `json:"status"`
	Description string      `json:"description"`
	// Swap2 tells that a game of these rules may open with it.
	Swap2 bool `json:"swap2"`
}

func (s *Server) board(c *call) error {
	var request struct {
		service.Place
		Move *string `json:"move"`
	}
	if err := c.decode(&request); err != nil {
		return err
	}
	line, err := request.Line()
	if err != nil {
		return err
	}
	told := max(len(line.Moves)-1, 0)
	if request.Move != nil {
		told = len(line.Moves)
		if line, err = line.With(*request.Move); err != nil {
			return err
		}
		if notation.MustPass(line.Position()) {
			line, _ = line.With(string(game.Pass))
		}
	}
	return c.reply(c.sceneOf(line, told))
}

// sceneOf shows the end of a line, and tells of its moves from one ply on.
func (c *call) sceneOf(line service.Line, from int) scene {
	rules, board, rec := line.Position().Rules(), view.After(line.Positions, line.Moves), line.Record()
	shown := scene{
		Game: rec.Game, Start: rec.Start, Moves: rec.Moves, Turns: line.Turns(), Board: board, Story: []string{},
		Title:       c.language.Tell(view.GameName(rules)),
		Rules:       c.language.TellAll(view.Rules(rules)...),
		Status:      c.language.Tell(view.Status(rec, line.Position())),
		Description: c.language.TellAll(view.Describe(board)...),
		Swap2:       swap2.CheckRules(rules) == nil,
	}
	for seat := range rules.Seats() {
		shown.Colours = append(shown.Colours, c.language.Tell(view.SeatName(rules, game.Seat(seat+1))))
	}
	for ply := from; ply < len(line.Moves); ply++ {
		shown.Story = append(shown.Story, c.language.Tell(view.Played(nil, line.Positions[ply], line.Moves[ply])))
	}
	return shown
}

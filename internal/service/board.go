package service

import (
	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/base/notation"
	"github.com/parlor-games/parlor/internal/core/opening"
	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/formats/view"
	"github.com/parlor-games/parlor/internal/games/openings"
	"github.com/parlor-games/parlor/internal/games/swap2"
	"github.com/parlor-games/parlor/internal/play/session"
)

// BoardRequest asks for the board at a place.
type BoardRequest struct {
	session.Place
	// Move, in any notation, is played there, and so is a pass that it forces.
	Move *string `json:"move,omitempty"`
}

// Scene is a position with all that the page shows and says of it.
type Scene struct {
	// Game is the game's spec and Start its first position, in written form.
	Game  string `json:"game"`
	Start string `json:"start"`
	Title string `json:"title"`
	Rules string `json:"rules"`
	// Colours holds the name of each seat's colour.
	Colours []string `json:"colours"`
	// Moves include the passes.
	Moves []game.Move `json:"moves"`
	// Turns holds the seat that made each move.
	Turns []game.Seat `json:"turns"`
	Board view.Board  `json:"board"`
	// Story tells of the last move.
	Story []string `json:"story"`
	// Status tells whose turn it is, or how the game ended.
	Status string `json:"status"`
	// Description tells of all that is on the board.
	Description string `json:"description"`
	// OpeningName is that of the last named position on the way, and is left out if there is none.
	OpeningName string `json:"opening_name,omitempty"`
	// Swap2 tells that a game of these rules may open with it.
	Swap2 bool `json:"swap2"`
	// OpeningRules lists all those by which it may open.
	OpeningRules []OpeningRule `json:"opening_rules"`
}

// OpeningRule is a way to open a game.
type OpeningRule struct {
	Name  string `json:"name"`
	Title string `json:"title"`
	About string `json:"about"`
}

func (c *call) board(request BoardRequest) (Scene, error) {
	line, err := request.Line()
	if err != nil {
		return Scene{}, err
	}
	told := max(len(line.Moves)-1, 0)
	if request.Move != nil {
		told = len(line.Moves)
		if line, err = line.With(*request.Move); err != nil {
			return Scene{}, err
		}
		if notation.MustPass(line.Position()) {
			line, _ = line.With(string(game.Pass))
		}
	}
	return c.sceneOf(line, told), nil
}

// sceneOf shows the end of a line, and tells of its moves from one ply on.
func (c *call) sceneOf(line session.Line, from int) Scene {
	rules, board, rec := line.Position().Rules(), view.After(line.Positions, line.Moves), line.Record()
	shown := Scene{
		Game: rec.Game, Start: rec.Start, Moves: rec.Moves, Turns: line.Turns(), Board: board, Story: []string{},
		Colours:      colours(rules, rules.Seats(), c.language),
		Title:        c.language.Tell(view.GameName(rules)),
		Rules:        c.language.TellAll(view.Rules(rules)...),
		Status:       c.language.Tell(view.Status(rec, line.Position())),
		Description:  c.language.TellAll(view.Describe(board)...),
		OpeningName:  view.LastNamed(line.Positions).In(c.language),
		Swap2:        swap2.Rule.Suits(rules) == nil,
		OpeningRules: []OpeningRule{},
	}
	for _, rule := range openings.For(rules) {
		shown.OpeningRules = append(shown.OpeningRules, OpeningRule{rule.Name(), c.language.Tell(opening.Title(rule)), c.language.Say(rule.Name() + ".about")})
	}
	for ply := from; ply < len(line.Moves); ply++ {
		shown.Story = append(shown.Story, c.language.Tell(view.Played(nil, line.Positions[ply], line.Moves[ply])))
	}
	return shown
}

func colours(rules game.Rules, seats int, language *words.Language) (names []string) {
	for seat := range seats {
		names = append(names, language.Tell(view.SeatName(rules, game.Seat(seat+1))))
	}
	return names
}

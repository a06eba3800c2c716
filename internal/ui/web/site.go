package web

import (
	"strconv"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/game/catalog"
	"github.com/parlor-games/parlor/game/mnk"
	"github.com/parlor-games/parlor/internal/notation"
	"github.com/parlor-games/parlor/internal/record/formats"
	"github.com/parlor-games/parlor/internal/view"
)

type siteAnswer struct {
	Host    bool          `json:"host"`
	Shared  bool          `json:"shared"`
	Origin  string        `json:"origin"`
	Games   []catalogGame `json:"games"`
	Formats []string      `json:"formats"`
}

type catalogGame struct {
	Name    string       `json:"name"`
	Title   string       `json:"title"`
	About   string       `json:"about"`
	Options []gameOption `json:"options"`
}

// gameOption is what a form offers for one option. Whether several go together is for the rules to say.
type gameOption struct {
	Name    string   `json:"name"`
	Default string   `json:"default"`
	Least   *int     `json:"least,omitempty"`
	Most    *int     `json:"most,omitempty"`
	Values  []string `json:"values,omitempty"`
}

func (s *Server) site(c *call) error {
	answer := siteAnswer{Host: c.visitor.Host, Formats: formats.Writable()}
	answer.Origin, answer.Shared = s.invitationOrigin(c.request)
	for _, name := range catalog.Names() {
		rules, err := catalog.Load(name)
		if err != nil {
			return err
		}
		answer.Games = append(answer.Games, catalogGame{
			Name: name, Title: c.language.Tell(view.GameName(rules)), About: c.language.Say("game.about." + name), Options: optionsOf(rules),
		})
	}
	return c.reply(answer)
}

func optionsOf(rules game.Rules) []gameOption {
	ranging := func(name string, usual, least, most int) gameOption {
		return gameOption{Name: name, Default: strconv.Itoa(usual), Least: &least, Most: &most}
	}
	side := rules.Board().Columns
	switch inRow, isInRow := rules.(*mnk.Rules); {
	case isInRow && inRow.Rule() == mnk.Renju:
		return []gameOption{ranging("size", side, inRow.K(), notation.MaxSide)}
	case isInRow:
		names := []string{string(mnk.Freestyle), string(mnk.Standard), string(mnk.Caro), string(mnk.Renju)}
		return []gameOption{
			ranging("size", side, 3, notation.MaxSide), ranging("k", inRow.K(), 3, notation.MaxSide),
			{Name: "rule", Default: string(inRow.Rule()), Values: names},
		}
	case view.StyleOf(rules) == view.Marbles:
		return []gameOption{
			ranging("players", 2, 2, 3), ranging("neutrals", 9, 0, 12),
			{Name: "layout", Default: "random", Values: []string{"random", "hard"}},
		}
	}
	return []gameOption{}
}

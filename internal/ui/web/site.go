package web

import (
	"github.com/parlor-games/parlor/game/catalog"
	"github.com/parlor-games/parlor/internal/formats"
	"github.com/parlor-games/parlor/internal/formats/view"
)

type siteAnswer struct {
	Host    bool          `json:"host"`
	Shared  bool          `json:"shared"`
	Origin  string        `json:"origin"`
	Games   []catalogGame `json:"games"`
	Formats []string      `json:"formats"`
}

type catalogGame struct {
	Name    string        `json:"name"`
	Title   string        `json:"title"`
	About   string        `json:"about"`
	Options []view.Option `json:"options"`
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
			Name: name, Title: c.language.Tell(view.GameName(rules)), About: c.language.Say("game.about." + name), Options: view.Options(rules),
		})
	}
	return c.reply(answer)
}

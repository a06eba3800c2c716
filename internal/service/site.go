package service

import (
	"slices"
	"strings"

	"github.com/parlor-games/parlor/game/catalog"
	"github.com/parlor-games/parlor/internal/core/clock"
	"github.com/parlor-games/parlor/internal/core/engine"
	"github.com/parlor-games/parlor/internal/core/family"
	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/formats"
	"github.com/parlor-games/parlor/internal/formats/view"
	"github.com/parlor-games/parlor/internal/games"
	"github.com/parlor-games/parlor/internal/play/roster"
)

// Site is what a page needs to know before it shows anything.
type Site struct {
	// Host tells that the visitor runs this server, and so may use its whole library.
	Host bool `json:"host"`
	Reach
	Games []CatalogGame `json:"games"`
	// Formats are those that games can be exported in.
	Formats []string `json:"formats"`
	// Readable are the formats that a file can be read as.
	Readable []string `json:"readable"`
	// Charsets are those in which files are commonly saved.
	Charsets []formats.Charset `json:"charsets"`
	Limits   FormLimits        `json:"limits"`
}

// Reach is who can reach a server, and where.
type Reach struct {
	// Shared tells that other machines can reach this server, so an invitation is of use to them.
	Shared bool `json:"shared"`
	// Origin is what an invitation link begins with, such as "http://192.168.1.7:7337".
	Origin string `json:"origin"`
	// CanShare tells that the visitor can turn sharing on and off.
	CanShare bool `json:"can_share,omitempty"`
	// SharingEnded tells the host that a restart has ended sharing while a guest's game is unfinished.
	SharingEnded bool `json:"sharing_ended,omitempty"`
}

// FormLimits are the bounds of what a form may offer.
type FormLimits struct {
	// NameLength is the most characters of a player's name.
	NameLength int `json:"name_length"`
	// Lines is the most moves that an analysis values.
	Lines int `json:"lines"`
	// Levels is the strongest level of the computer. They count from 0.
	Levels int `json:"levels"`
	// Days is the most days a move.
	Days int `json:"days"`
}

// CatalogGame is a game that can be played.
type CatalogGame struct {
	Name    string          `json:"name"`
	Title   string          `json:"title"`
	About   string          `json:"about"`
	Options []family.Option `json:"options"`
	// Colours names the pieces of each seat, for as many as the game can have.
	Colours []string `json:"colours"`
}

func (c *call) site(Nothing) (Site, error) {
	answer := Site{Host: c.visitor.Host, Formats: formats.Writable(), Readable: formats.Readable(), Charsets: formats.Charsets, Limits: FormLimits{roster.MaxNameLength, maxLines, int(engine.TopLevel), clock.MaxDays}}
	answer.Reach = c.Reach()
	for _, name := range catalog.Names() {
		rules, err := catalog.Load(name)
		if err != nil {
			return Site{}, err
		}
		answer.Games = append(answer.Games, CatalogGame{
			Name: name, Title: c.language.Tell(view.GameName(rules)), About: c.language.Say("game.about." + name), Options: games.Options(rules),
			Colours: colours(rules, max(rules.Seats(), len(games.Of(rules).Look.Colours)), c.language),
		})
	}
	return answer, nil
}

func (c *call) share(Nothing) (Site, error) { return c.setShared(true) }

func (c *call) unshare(Nothing) (Site, error) { return c.setShared(false) }

func (c *call) setShared(shared bool) (Site, error) {
	if !c.visitor.Host {
		return Site{}, words.Refusal("api.forbidden.share")
	}
	if err := c.Share(shared); err != nil {
		return Site{}, err
	}
	return c.site(Nothing{})
}

// WordsRequest picks sentences.
type WordsRequest struct {
	// Areas, such as "game,page", are the first parts of message ids. None means all.
	Areas string `json:"areas,omitempty"`
}

// Words are the sentences of one language.
type Words struct {
	Language  string    `json:"language"`
	Languages []string  `json:"languages"`
	Messages  Templates `json:"messages"`
}

// Templates holds for each message id a text, with arguments written {{.Name}}, or one for each plural form.
type Templates map[string]any

func (c *call) words(request WordsRequest) (Words, error) {
	answer := Words{c.language.Code(), words.Codes(), Templates{}}
	for _, area := range words.Areas() {
		if request.Areas != "" && !slices.Contains(strings.Split(request.Areas, ","), area) {
			continue
		}
		for id, forms := range c.language.Templates(area) {
			answer.Messages[id] = forms
			if len(forms) == 1 {
				answer.Messages[id] = forms["other"]
			}
		}
	}
	return answer, nil
}

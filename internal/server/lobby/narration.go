package lobby

import (
	"sync"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/formats/view"
)

// narration is the sentences of a snapshot in one language.
type narration struct {
	language *words.Language
	*heading
	story  []string
	status string
}

// heading is what is said of a kind of game.
type heading struct {
	title, rules string
	colours      []string
}

type headingKey struct {
	game     string
	swap2    bool
	language *words.Language
}

// headings spares each move their phrasing. The catalog's games and options bound it.
var headings sync.Map

func (s *Snapshot) narrate(language *words.Language) narration {
	told := narration{language, s.heading(language), make([]string, len(s.story)), language.Tell(s.status())}
	for index, message := range s.story {
		told.story[index] = language.Tell(message)
	}
	return told
}

func (s *Snapshot) heading(language *words.Language) *heading {
	key := headingKey{s.state.Record.Game, s.state.Record.Opening().Rule != nil, language}
	if known, found := headings.Load(key); found {
		return known.(*heading)
	}
	rules := s.state.Position().Rules()
	made := &heading{title: language.Tell(view.GameName(rules)), rules: language.TellAll(view.RulesOf(rules, s.state.Record)...)}
	for index := range rules.Seats() {
		made.colours = append(made.colours, language.Tell(view.SeatName(rules, game.Seat(index+1))))
	}
	headings.Store(key, made)
	return made
}

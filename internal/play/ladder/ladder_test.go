package ladder

import (
	"context"
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/formats/archive"
	"github.com/parlor-games/parlor/internal/play/session"
)

type shelf []archive.Game

func (s shelf) Games(context.Context, archive.Filter, int, int) ([]archive.Game, error) {
	return s, nil
}

func TestOfferFollowsARun(t *testing.T) {
	// A game is a person's letter, the level, and + for a win, - for a loss, = for a draw or ? for none. The newest is first.
	for history, want := range map[string]string{
		"A2+ A2+":                 "",
		"A2+ A2+ A2+":             "smart:level=3",
		"A3+ A3+ A3+ A3-":         "smart",
		"A1- A1- A1-":             "smart:level=0",
		"A0- A0- A0-":             "",
		"A8+ A8+ A8+":             "",
		"A2= A2= A2=":             "",
		"A2+ A2+ A2= A2+":         "",
		"A2+ A2+ A1+ A2+":         "",
		"A2+ A2+ A2+ A2+":         "",
		"A2+ A2+ A2+ A2+ A2+ A2+": "smart:level=3",
		"A2+ B2- A2? A2+ A2+":     "smart:level=3",
		"A2+ B2+ B2+":             "",
		"A2? A2+ A2+ A2+":         "",
	} {
		var library shelf
		var latest session.State
		for index, text := range strings.Fields(history) {
			setup := session.Setup{Place: session.Place{Game: "othello"}, Players: []session.Participant{{Name: text[:1]}, {Spec: "smart:level=" + text[1:2]}}}
			state, err := session.Begin(setup, session.Visitor{}, words.English(), time.Unix(int64(1000-index), 0))
			if err != nil {
				t.Fatal(err)
			}
			state.Game.Record.Over, state.Game.Record.Winner = text[2] != '?', map[byte]game.Seat{'+': 1, '-': 2}[text[2]]
			if library = append(library, archive.Game{Record: state.Game.Record}); index == 0 {
				latest = state
			}
		}
		got := ""
		offer, err := Next(t.Context(), library, "", latest)
		if offer != nil {
			got = offer.Setup.Players[1].Spec
		}
		if got != want || err != nil || latest.Setup.Players[1].Spec != fmt.Sprint("smart:level=", history[1:2]) {
			t.Errorf("%s: offers %q, want %q: %v", history, got, want, err)
		}
	}
}

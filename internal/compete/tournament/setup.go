// Package tournament runs tournaments: it schedules the games, plays them in
// parallel, stores each result as it comes, and works out the standings.
package tournament

import (
	"fmt"
	"slices"
	"time"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/compete/rating"
	"github.com/parlor-games/parlor/internal/compete/starts"
	"github.com/parlor-games/parlor/internal/core/clock"
	"github.com/parlor-games/parlor/internal/core/opening"
	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/play/roster"
)

// These limits keep the schedule and the ratings small.
const (
	MaxPlayers = 256
	MaxGames   = 10_000_000
)

// Setup is all that a person decides about a tournament.
type Setup struct {
	Name    string
	Rules   game.Rules
	Players []roster.Entry
	// Replay and Drop name players of a tournament that is continued: those whose games
	// are played again, and those who are taken out with their games.
	Replay, Drop []string
	// Local tells that this machine plays the games, and so must have the players' programs.
	Local bool
	// Gauntlet has only the first player meet the others.
	Gauntlet bool
	// Games is for each pairing. Zero asks for as many as before, or else the default.
	Games int
	Pace
	SPRT rating.SPRT
	// Openings are played in turn. Without any, openings of so many plies are generated.
	Openings []starts.Opening
	Plies    int
	// OpeningRule, unless nil, deals the openings, or has the players set them in turn.
	OpeningRule opening.Rule
	// Seed gives way to that of a tournament that is continued, unless a person gave it.
	Seed      uint64
	SeedGiven bool
}

// Pace is how the players of a game are run.
type Pace struct {
	// Time is the most that a move may take.
	Time  time.Duration `json:"time_ns,omitempty"`
	Clock clock.Control `json:"clock,omitzero"`
	// Restart gives each game a fresh run of each outside program.
	Restart bool `json:"restart,omitempty"`
}

// Check refuses a tournament that cannot be held.
func (s Setup) Check() error {
	seats := s.Rules.Seats()
	switch {
	case len(s.Players) < seats || len(s.Players) > MaxPlayers:
		return words.Refusal("match.players", "Game", s.Rules.Spec(), "Least", seats, "Most", MaxPlayers, "Given", len(s.Players))
	case slices.ContainsFunc(s.Players, roster.Entry.IsHuman):
		return words.Refusal("match.human")
	case !s.SPRT.IsZero() && len(s.Players) != 2:
		return words.Refusal("match.sprt-players")
	case s.OpeningRule != nil && s.OpeningRule.Suits(s.Rules) != nil:
		return s.OpeningRule.Suits(s.Rules)
	}
	return nil
}

// checkSize refuses a schedule that is too long. Dropped entrants count, since their games keep their numbers.
func (s Setup) checkSize(entrants int) error {
	if entrants > MaxPlayers {
		return words.Refusal("match.players", "Game", s.Rules.Spec(), "Least", s.Rules.Seats(), "Most", MaxPlayers, "Given", entrants)
	}
	if pairings := len(pairingsOf(entrants, s.Rules.Seats(), s.Gauntlet)); s.games() > MaxGames/pairings {
		return words.Refusal("match.too-many", "Pairings", pairings, "Games", s.games(), "Most", MaxGames)
	}
	return nil
}

// games is the number of games for each pairing of a new tournament.
func (s Setup) games() int {
	const defaultGames, defaultInTest = 10, 100_000
	switch seatings := len(seatingsOf(s.Rules.Seats())); {
	case s.Games > 0:
		return s.Games
	case !s.SPRT.IsZero():
		return defaultInTest
	default:
		return (defaultGames + seatings - 1) / seatings * seatings
	}
}

// Labels names the players in tables and records, no two alike. Those who
// would be get their place in the list.
func Labels(players []roster.Entry) []string {
	labels := make([]string, len(players))
	for index, entry := range players {
		labels[index] = labelOf(entry)
	}
	for clashed := true; clashed; {
		uses := map[string]int{}
		for _, label := range labels {
			uses[label]++
		}
		clashed = len(uses) < len(labels)
		for index, label := range labels {
			if uses[label] > 1 {
				labels[index] = fmt.Sprintf("%s #%d", label, index+1)
			}
		}
	}
	return labels
}

func labelOf(entry roster.Entry) string {
	if entry.Name() != "" || entry.Kind() == "engine" {
		return words.Plain(entry.Record(words.English(), 0).Name)
	}
	return words.Plain(entry.Spec())
}

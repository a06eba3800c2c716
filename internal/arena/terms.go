// Package arena runs tournaments: it schedules the games, plays them in
// parallel, stores each result as it comes, and works out the standings.
package arena

import (
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"fmt"
	"slices"
	"strconv"
	"time"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/arena/opening"
	"github.com/parlor-games/parlor/internal/arena/rating"
	"github.com/parlor-games/parlor/internal/clock"
	"github.com/parlor-games/parlor/internal/roster"
	"github.com/parlor-games/parlor/internal/swap2"
	"github.com/parlor-games/parlor/internal/words"
)

// These limits keep the schedule and the ratings small.
const (
	MostPlayers = 256
	MostGames   = 10_000_000
)

// Setup is all that a person decides about a tournament.
type Setup struct {
	Name    string
	Rules   game.Rules
	Players []roster.Entry
	// Gauntlet has only the first player meet the others.
	Gauntlet bool
	// Games is for each pairing. Zero asks for as many as before, or else the usual number.
	Games int
	Pace
	SPRT rating.SPRT
	// Openings are played in turn. Without any, openings of so many plies are generated.
	Openings []opening.Opening
	Plies    int
	// Swap2 has the players set the openings themselves, in turn.
	Swap2 bool
	// Seed gives way to that of a tournament that is continued, unless it was Chosen.
	Seed   uint64
	Chosen bool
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
	case len(s.Players) < seats || len(s.Players) > MostPlayers:
		return words.Refusal("match.players", "Game", s.Rules.Spec(), "Least", seats, "Most", MostPlayers, "Given", len(s.Players))
	case slices.ContainsFunc(s.Players, roster.Entry.IsHuman):
		return words.Refusal("match.human")
	case !s.SPRT.IsZero() && len(s.Players) != 2:
		return words.Refusal("match.sprt-players")
	case s.Swap2 && swap2.CheckRules(s.Rules) != nil:
		return swap2.CheckRules(s.Rules)
	}
	if pairings := len(pairingsOf(len(s.Players), seats, s.Gauntlet)); s.games() > MostGames/pairings {
		return words.Refusal("match.too-many", "Pairings", pairings, "Games", s.games(), "Most", MostGames)
	}
	return nil
}

// games is the number of games for each pairing of a new tournament.
func (s Setup) games() int {
	const usual, usualInTest = 10, 100_000
	switch seatings := len(seatingsOf(s.Rules.Seats())); {
	case s.Games > 0:
		return s.Games
	case !s.SPRT.IsZero():
		return usualInTest
	default:
		return (usual + seatings - 1) / seatings * seatings
	}
}

// terms are what must stay the same when a tournament is continued.
type terms struct {
	Game     string   `json:"game"`
	Players  []string `json:"players"`
	Gauntlet bool     `json:"gauntlet,omitempty"`
	Pace
	SPRT rating.SPRT `json:"sprt,omitzero"`
	// Openings is a digest of those from a file.
	Openings string `json:"openings,omitempty"`
	Plies    int    `json:"plies"`
	Swap2    bool   `json:"swap2,omitempty"`
	Seed     uint64 `json:"seed"`
}

func (s Setup) terms() terms {
	settled := terms{Game: s.Rules.Spec(), Gauntlet: s.Gauntlet, Pace: s.Pace, SPRT: s.SPRT, Plies: s.Plies, Swap2: s.Swap2, Seed: s.Seed}
	for _, entry := range s.Players {
		settled.Players = append(settled.Players, entry.String())
	}
	if len(s.Openings) > 0 {
		digest := sha256.New()
		_ = json.NewEncoder(digest).Encode(s.Openings) // Text always encodes.
		settled.Openings, settled.Plies = hex.EncodeToString(digest.Sum(nil)), 0
	}
	return settled
}

// change tells the first way in which other terms differ from these, or is nil.
func (t terms) change(other terms) error {
	switch {
	case t.Game != other.Game:
		return words.Refusal("match.changed.game", "Was", t.Game, "Now", other.Game)
	case len(t.Players) != len(other.Players):
		return words.Refusal("match.changed.players", "Was", len(t.Players), "Now", len(other.Players))
	case t.Openings != other.Openings:
		return words.Refusal("match.changed.openings")
	}
	for index, spec := range t.Players {
		if spec != other.Players[index] {
			return words.Refusal("match.changed.player", "Number", index+1, "Was", spec, "Now", other.Players[index])
		}
	}
	now := other.flags()
	for index, was := range t.flags() {
		switch was {
		case now[index]:
		case "":
			return words.Refusal("match.changed.added", "Flag", now[index])
		default:
			return words.Refusal("match.changed.flag", "Flag", was)
		}
	}
	return nil
}

// flags spells the options as the command line does. One that is not set is empty.
func (t terms) flags() []string {
	spell := func(isSet bool, flag string) string {
		if isSet {
			return flag
		}
		return ""
	}
	return []string{
		spell(t.Gauntlet, "--gauntlet"), spell(t.Swap2, "--swap2"), spell(t.Restart, "--restart"), spell(t.Time > 0, "--time "+clock.Short(t.Time)),
		spell(!t.Clock.IsZero(), "--clock "+t.Clock.String()), spell(!t.SPRT.IsZero(), "--sprt "+t.SPRT.String()),
		"--plies " + strconv.Itoa(t.Plies), "--seed " + strconv.FormatInt(int64(t.Seed), 10),
	}
}

// Labels names the players in tables and records, no two alike. Those who
// would be get their place in the list.
func Labels(players []roster.Entry) []string {
	labels := make([]string, len(players))
	for index, entry := range players {
		if labels[index] = entry.Spec(); entry.Name() != "" || entry.Kind() == "engine" {
			labels[index] = entry.Record(words.English(), 0).Name
		}
		labels[index] = words.Plain(labels[index])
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

package tournament

import (
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"strconv"

	"github.com/parlor-games/parlor/internal/compete/rating"
	"github.com/parlor-games/parlor/internal/core/clock"
	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/games/openings"
)

// terms are what must stay the same when a tournament is continued.
type terms struct {
	Game     string   `json:"game"`
	Players  []string `json:"players"`
	Gauntlet bool     `json:"gauntlet,omitempty"`
	Pace
	SPRT rating.SPRT `json:"sprt,omitzero"`
	// Openings is a digest of those from a file.
	Openings    string `json:"openings,omitempty"`
	Plies       int    `json:"plies"`
	OpeningRule string `json:"opening_rule,omitempty"`
	Seed        uint64 `json:"seed"`
}

func (s Setup) terms() terms {
	settled := terms{Game: s.Rules.Spec(), Gauntlet: s.Gauntlet, Pace: s.Pace, SPRT: s.SPRT, Plies: s.Plies, OpeningRule: openings.Name(s.OpeningRule), Seed: s.Seed}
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
		spell(t.Gauntlet, "--gauntlet"), spell(t.OpeningRule != "", "--opening-rule "+t.OpeningRule), spell(t.Restart, "--restart"), spell(t.Time > 0, "--time "+clock.Short(t.Time)),
		spell(!t.Clock.IsZero(), "--clock "+t.Clock.String()), spell(!t.SPRT.IsZero(), "--sprt "+t.SPRT.String()),
		"--plies " + strconv.Itoa(t.Plies), "--seed " + strconv.FormatInt(int64(t.Seed), 10),
	}
}

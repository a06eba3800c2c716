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

// terms are what is stored of a tournament. All but the entrants must stay the same when it is continued.
type terms struct {
	Game string `json:"game"`
	entrants
	Gauntlet bool `json:"gauntlet,omitempty"`
	Pace
	SPRT rating.SPRT `json:"sprt,omitzero"`
	// Openings is a digest of those from a file, and OpeningCount their number.
	OpeningCount int    `json:"opening_count,omitempty"`
	Openings     string `json:"openings,omitempty"`
	Plies        int    `json:"plies"`
	OpeningRule  string `json:"opening_rule,omitempty"`
	Seed         uint64 `json:"seed"`
}

func (s Setup) terms() terms {
	settled := terms{Game: s.Rules.Spec(), Gauntlet: s.Gauntlet, Pace: s.Pace, SPRT: s.SPRT, Plies: s.Plies, OpeningRule: openings.Name(s.OpeningRule), Seed: s.Seed}
	if len(s.Openings) > 0 {
		digest := sha256.New()
		_ = json.NewEncoder(digest).Encode(s.Openings) // Text always encodes.
		settled.Openings, settled.OpeningCount, settled.Plies = hex.EncodeToString(digest.Sum(nil)), len(s.Openings), 0
	}
	return settled
}

// change tells the first way in which other terms differ from these, or is nil.
func (t terms) change(other terms) error {
	switch {
	case t.Game != other.Game:
		return words.Refusal("match.changed.game", "Was", t.Game, "Now", other.Game)
	case t.Openings != other.Openings:
		return words.Refusal("match.changed.openings")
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

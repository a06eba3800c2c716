package lobby

import (
	"cmp"
	"math/rand/v2"
	"slices"
	"time"

	"github.com/parlor-games/parlor/internal/base/notation"
	"github.com/parlor-games/parlor/internal/core/clock"
	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/play/referee"
	"github.com/parlor-games/parlor/internal/play/roster"
	"github.com/parlor-games/parlor/internal/play/table"
	"github.com/parlor-games/parlor/internal/service"
)

const (
	// Computers alone move no faster than a person can follow, and pause.
	defaultPace, fastestPace, slowestPace = 600 * time.Millisecond, 20 * time.Millisecond, 10 * time.Second
	// A running clock keeps an online room in memory, so it must run out some day.
	longestClock, longestIncrement = 6 * time.Hour, 10 * time.Minute
)

// request is a set-up that is yet to be checked.
type request service.Setup

// admissibleKinds are the only players that a room seats. A kind that is added
// to the roster stays out until it is named here.
var admissibleKinds = []string{"human", "random", "dumb", "minimax", "smart"}

// admissible reads the spec of a player who opens no path and starts no
// program. Every spec passes through it, whether it comes from a request or a record.
func admissible(spec string) (roster.Entry, error) {
	entry, err := roster.Parse(spec)
	if err == nil && slices.Contains(admissibleKinds, entry.Kind()) && !entry.ReachesOut() {
		return oneThread(entry)
	}
	if parsed, unreadable := notation.ParseSpec(spec); unreadable == nil && !slices.Contains(admissibleKinds, parsed.Name) {
		err = words.Refusal("lobby.invalid.player", "Name", parsed.Name, "Want", words.Choice(admissibleKinds))
	}
	return roster.Entry{}, err
}

func oneThread(entry roster.Entry) (roster.Entry, error) {
	spec, err := notation.ParseSpec(entry.String())
	if err != nil {
		return entry, err
	}
	delete(spec.Options, "threads")
	return roster.Parse(spec.String())
}

// plan checks the set-up, and lays out the first game.
func (s request) plan(owner service.Visitor, language *words.Language, now time.Time) (*plan, error) {
	s.Seed = new(s.SeedOrRandom())
	made := &plan{Place: s.Place, Swap2: s.Swap2, Owner: owner.ID, ByHost: owner.Host, Language: language.Code(), Round: 1}
	line, err := s.Line()
	if err != nil {
		return nil, err
	}
	if line.Position().Outcome().Over {
		return nil, words.Refusal("lobby.invalid.over")
	}
	if err := referee.CheckSeats(line.Position().Rules(), len(s.Players)); err != nil {
		return nil, err
	}
	if made.Members, err = s.members(owner); err != nil {
		return nil, err
	}
	if made.Clock, err = s.clock(); err != nil {
		return nil, err
	}
	if made.Pace, err = s.pace(); err != nil {
		return nil, err
	}
	if made.Opener, err = s.opener(line); err != nil {
		return nil, err
	}
	if s.Series != 0 {
		if made.Series, err = made.newSeries(line.Position().Rules(), s.Series); err != nil {
			return nil, err
		}
	}
	made.Online = made.waiting()
	made.Paused = s.Paused && !slices.ContainsFunc(made.Members, func(m member) bool { return !m.Computer })
	return made, made.deal(now)
}

func (s request) members(owner service.Visitor) ([]member, error) {
	members := make([]member, len(s.Players))
	for index, given := range s.Players {
		entry, err := admissible(cmp.Or(given.Spec, "human"))
		if err == nil && given.Name != "" {
			entry, err = entry.Named(given.Name)
		}
		if err == nil && given.Invited && !entry.IsHuman() {
			err = words.Refusal("lobby.invalid.invited")
		}
		if err != nil {
			return nil, words.Failure("roster.bad-player", "Number", index+1, "Reason", err)
		}
		members[index] = member{Spec: entry.String(), Computer: !entry.IsHuman()}
		if entry.IsHuman() && !given.Invited {
			members[index].Holder = owner.ID
		}
	}
	return members, nil
}

func (s request) clock() (clock.Control, error) {
	control, err := clock.Parse(s.Clock)
	if control.Total > longestClock || control.Increment > longestIncrement {
		err = words.Refusal("lobby.invalid.clock", "Most", clock.Control{Total: longestClock, Increment: longestIncrement}.String())
	}
	return control, err
}

func (s request) pace() (time.Duration, error) {
	least, most := fastestPace.Milliseconds(), slowestPace.Milliseconds()
	if s.PaceMillis != 0 && (s.PaceMillis < least || s.PaceMillis > most) {
		return 0, words.Refusal("api.invalid.range", "Name", "pace_ms", "Least", least, "Most", most)
	}
	return cmp.Or(time.Duration(s.PaceMillis)*time.Millisecond, defaultPace), nil
}

// opener is the index of the player who makes the first move.
func (s request) opener(line service.Line) (int, error) {
	switch s.Order {
	case "":
		return int(line.Position().Turn() - 1), nil
	case "first":
		return 0, nil
	case "second":
		return len(s.Players) - 1, nil
	case "dice":
		_, first := table.RollForStart(len(s.Players), rand.New(rand.NewPCG(*s.Seed, 1)))
		return first, nil
	}
	return 0, words.Refusal("lobby.invalid.order", "Text", s.Order, "Want", words.Choice{"first", "second", "dice"})
}

// Package series is a contest of several timed games between two players:
// whose turn it is to open, from which layout, and who is ahead.
package series

import (
	"cmp"
	"math/rand/v2"
	"slices"
	"time"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/game/catalog"
	"github.com/parlor-games/parlor/internal/core/clock"
	"github.com/parlor-games/parlor/internal/core/opening"
	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/formats/record"
	"github.com/parlor-games/parlor/internal/games/swap2"
)

// The longest series, and the one that set-up suggests.
const (
	MaxGames     = 1000
	DefaultGames = 4
)

// DefaultClock is the time that set-up suggests.
var DefaultClock = clock.Control{Total: 2 * time.Minute}

// Series is the terms of a series and its games so far. It is a value:
// [Series.With] gives the one that follows.
type Series struct {
	Game string `json:"game"`
	// Players are in the order in which they were named. The first opens the first game.
	Players [2]record.Player `json:"players"`
	Games   int              `json:"games"`
	Clock   clock.Control    `json:"clock"`
	// Swap2 opens each game, so that the players take turns to set its stones.
	Swap2 bool `json:"swap2,omitempty"`
	// Records holds the games that have begun. Only the last can be unfinished.
	Records []record.Record `json:"records"`
}

// New is a series that has not begun.
func New(rules game.Rules, players [2]record.Player, games int, control clock.Control) (Series, error) {
	if err := cmp.Or(CheckRules(rules), CheckGames(games)); err != nil {
		return Series{}, err
	}
	if control.IsZero() {
		return Series{}, words.Refusal("series.no-clock")
	}
	return Series{Game: rules.Spec(), Players: players, Games: games, Clock: control}, nil
}

// WithSwap2 is the series with or without that opening.
func (s Series) WithSwap2(wanted bool) (Series, error) {
	rules, err := catalog.Load(s.Game)
	if s.Swap2 = wanted; err == nil && wanted {
		err = swap2.Rule.Suits(rules)
	}
	return s, err
}

// CheckRules refuses a game that is not for two.
func CheckRules(rules game.Rules) error {
	if rules.Seats() != 2 {
		return words.Refusal("series.seats", "Game", rules.Spec())
	}
	return nil
}

// CheckGames refuses a number of games that would not be fair to both.
func CheckGames(games int) error {
	if games < 2 || games > MaxGames || games%2 != 0 {
		return words.Refusal("series.games", "Games", games, "Most", MaxGames)
	}
	return nil
}

// Finished is the number of games that are over, and so the index of the one to play.
func (s Series) Finished() int {
	if last := len(s.Records) - 1; last >= 0 && !s.Records[last].Over {
		return last
	}
	return len(s.Records)
}

// Over reports whether every game has been played.
func (s Series) Over() bool { return s.Finished() >= s.Games }

// Seated puts what belongs to the two players into the order of the seats in
// which they begin the game with this index. Seats alternate.
func Seated[Each any](players [2]Each, index int) []Each {
	return []Each{players[index%2], players[1-index%2]}
}

// Seats holds the seat of each of the two players in a game that has begun.
func (s Series) Seats(index int) [2]game.Seat {
	return [2]game.Seat(opening.Reseated(s.Records[index].Opening(), Seated([2]game.Seat{1, 2}, index)))
}

// Next is the game to play now: the unfinished one, or else a new one. Each
// pair of games starts from the same layout.
func (s Series) Next(random *rand.Rand, now time.Time) (record.Record, error) {
	index := s.Finished()
	switch {
	case s.Over():
		return record.Record{}, words.Refusal("series.over")
	case index < len(s.Records):
		return s.Records[index], nil
	}
	rules, err := catalog.Load(s.Game)
	if err != nil {
		return record.Record{}, err
	}
	rec := record.New(rules.Start(random), Seated(s.Players, index))
	if index%2 == 1 {
		rec.Start = s.Records[index-1].Start
	}
	rec.Clock, rec.Date = s.Clock, now.UTC().Truncate(time.Second)
	if s.Swap2 {
		rec.SetOpening(opening.State{Rule: swap2.Rule})
	}
	return rec, nil
}

// With is the series in which the game with this index stands as recorded.
// The index is that of a game that has begun, or of the next.
func (s Series) With(index int, rec record.Record) Series {
	s.Records = append(slices.Clip(s.Records[:index]), rec)
	return s
}

// Offer invites the players to go on with an unfinished series.
func (s Series) Offer() words.Message {
	return words.New("series.offer-resume", "First", s.Players[0].Name, "Second", s.Players[1].Name, "Number", s.Finished()+1, "Games", s.Games)
}

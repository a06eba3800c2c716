// Package series scores a contest of several timed games between two players.
package series

import (
	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/formats/record"
	"github.com/parlor-games/parlor/internal/formats/view"
)

// The longest series, and the one that set-up suggests.
const (
	MaxGames     = 1000
	DefaultGames = 4
)

// DefaultClock is the time that set-up suggests.
const DefaultClock = "2m"

// Series is a series as far as it has come.
type Series struct {
	Game  string
	Games int
	// Names are those of the two players. The first opens the first game, and then the seats alternate.
	Names [2]string
	// Records holds the games that have begun. Only the last can be unfinished.
	Records []record.Record
	// Ended tells that it was given up between two games, and so has no winner.
	Ended bool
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

// Over reports whether no game is left to play.
func (s Series) Over() bool { return s.Ended || s.Finished() >= s.Games }

// Seats holds the seat of each of the two players in the game with this index.
func (s Series) Seats(index int) [2]game.Seat {
	first := s.Records[index].Opening().Reseat(game.Seat(1 + index%2))
	return [2]game.Seat{first, first.Next(2)}
}

// In is the series with its players' default names in a reader's language.
func (s Series) In(language *words.Language) Series {
	last := len(s.Records) - 1
	for player, seat := range s.Seats(last) {
		s.Names[player] = language.Tell(view.Name(s.Records[last].Players[seat-1]))
	}
	return s
}

// Offer invites the players to go on with an unfinished series.
func (s Series) Offer() words.Message {
	return words.New("series.offer-resume", "First", s.Names[0], "Second", s.Names[1], "Number", s.Finished()+1, "Games", s.Games)
}

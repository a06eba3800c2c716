package table

import (
	"slices"
	"time"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/base/notation"
	"github.com/parlor-games/parlor/internal/core/clock"
	"github.com/parlor-games/parlor/internal/core/opening"
	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/formats/record"
	"github.com/parlor-games/parlor/internal/games"
	"github.com/parlor-games/parlor/internal/games/swap2"
	"github.com/parlor-games/parlor/internal/play/roster"
)

// Setup is all that people decide before a game.
type Setup struct {
	// Start is the first position, and Moves are already made from it.
	Start game.Position
	Moves []game.Move
	// Players are in seat order.
	Players []roster.Entry
	Clock   clock.Control
	Event   string
	// Swap2 has the player in the first seat set the first stones, after which the seats may change.
	Swap2 bool
}

// Check refuses Swap2 where it makes no sense.
func (s Setup) Check() error {
	if s.Swap2 {
		return opening.CheckStart(swap2.Rule, s.Start, len(s.Moves))
	}
	return nil
}

// Record is the game's record as play begins.
func (s Setup) Record(language *words.Language, now time.Time) record.Record {
	players := make([]record.Player, len(s.Players))
	for index, entry := range s.Players {
		players[index] = entry.Record(language, index+1)
	}
	rec := record.New(s.Start, players)
	rec.Moves = append(rec.Moves, s.Moves...)
	rec.Clock, rec.Event, rec.Date = s.Clock, s.Event, now.UTC().Truncate(time.Second)
	if s.Swap2 {
		rec.SetOpening(opening.State{Rule: swap2.Rule})
	}
	return rec
}

// OpenedBy is the set-up in which the player with this index moves first.
// Against the computer in tic-tac-toe and the cube, everyone keeps their seat
// and that player's seat opens; otherwise the players move round the table.
func (s Setup) OpenedBy(index int) (Setup, error) {
	againstComputer := slices.ContainsFunc(s.Players, func(entry roster.Entry) bool { return !entry.IsHuman() })
	if againstComputer && !s.Swap2 && games.Of(s.Start.Rules()).KeepsSeats {
		var err error
		s.Start, err = notation.WithTurn(s.Start, game.Seat(index+1))
		return s, err
	}
	shift := (index - int(s.Start.Turn()-1) + len(s.Players)) % len(s.Players)
	s.Players = slices.Concat(s.Players[shift:], s.Players[:shift])
	return s, nil
}

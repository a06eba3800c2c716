// Package ladder offers a person the next level, after a run of wins or losses against one.
package ladder

import (
	"context"
	"slices"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/core/engine"
	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/formats/archive"
	"github.com/parlor-games/parlor/internal/formats/record"
	"github.com/parlor-games/parlor/internal/play/roster"
	"github.com/parlor-games/parlor/internal/play/session"
)

const (
	// run is how many wins or losses in a row bring an offer. Whoever declines is asked again after as many more.
	run = 3
	// recent is how many stored games are read. It is no multiple of run, or an endless run would always bring an offer.
	recent = 10*run + 1
)

// Library lists stored games, newest first.
type Library interface {
	Games(ctx context.Context, filter archive.Filter, offset, limit int) ([]archive.Game, error)
}

// Offer is a game against another level.
type Offer struct {
	Level  engine.Level
	Reason words.Message
	Setup  session.Setup
}

// Action names the offer in a few words.
func (o Offer) Action() words.Message { return words.New("ladder.play", "Level", int(o.Level)) }

// Concerns reports whether a session has just ended a casual game of one person against a level.
func Concerns(state session.State) bool {
	_, counts := resultOf(state.Game.Record)
	return counts && !state.Guarded() && !state.Setup.FromPosition()
}

// Next gives the offer that follows a session's game, or nil. It counts the
// library's games, so a run goes on from one table, interface or day to the next.
// The visitor is that of [archive.Filter].
func Next(ctx context.Context, library Library, visitor string, state session.State) (*Offer, error) {
	if !Concerns(state) {
		return nil, nil
	}
	latest := state.Game.Record
	stored, err := library.Games(ctx, archive.Filter{Game: latest.Game, Origin: archive.FromPlay, Visitor: visitor}, 0, recent)
	last, _ := resultOf(latest)
	length := 0
	for _, each := range stored {
		// The run ends with this game, which is not the newest if it was resumed.
		if length == 0 && !each.Record.Date.Equal(latest.Date) {
			continue
		}
		if earlier, counts := resultOf(each.Record); counts && earlier == last {
			length++
		} else if counts && earlier.game == last.game && earlier.person == last.person {
			break
		}
	}
	next := last.level + last.step
	if length == 0 || length%run != 0 || last.step == 0 || next < engine.LowestLevel || next > engine.TopLevel {
		return nil, err
	}
	offer := &Offer{Level: next, Setup: state.Setup, Reason: words.New("ladder.up", "Run", length, "Level", int(last.level), "Next", int(next))}
	if last.step < 0 {
		offer.Reason = words.New("ladder.down", "Level", int(last.level), "Next", int(next))
	}
	offer.Setup.Seed, offer.Setup.Players = nil, slices.Clone(state.Setup.Players)
	for index, player := range offer.Setup.Players {
		if player.IsComputer() {
			offer.Setup.Players[index] = session.Players(roster.Smart(next))[0]
		}
	}
	return offer, nil
}

// result is how one person did against a level.
type result struct {
	game, person string
	// step is 1 for a win, -1 for a loss and 0 for a draw.
	level, step engine.Level
}

// resultOf counts a finished game that was played from its start by one person, with one level in all other seats.
func resultOf(rec record.Record) (found result, counts bool) {
	people, levels := 0, []engine.Level{}
	for index, player := range rec.Players {
		entry, err := roster.Parse(player.Spec)
		if err != nil {
			return result{}, false
		}
		if level, isLevel := entry.Level(); isLevel {
			levels, found.level = append(levels, level), level
		} else if entry.IsHuman() {
			people, found.person = people+1, player.Name
			if rec.Winner == game.Seat(index+1) {
				found.step = 1
			} else if rec.Winner != game.NoSeat {
				found.step = -1
			}
		}
	}
	found.game = rec.Game
	return found, rec.Over && rec.Given == 0 && people == 1 && len(levels) == len(rec.Players)-1 && len(slices.Compact(levels)) == 1
}

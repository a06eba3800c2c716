package session

import (
	"slices"

	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/formats/archive"
	"github.com/parlor-games/parlor/internal/formats/record"
	"github.com/parlor-games/parlor/internal/play/roster"
)

// IsPlayed reports whether the present game is worth a place in the library.
func (s State) IsPlayed() bool { return !s.Aborted && (s.Game.Ply() > 0 || s.Game.Over()) }

// Origin is that of the table's games in the library.
func (t Table) Origin() archive.Origin {
	switch {
	case t.Online:
		return archive.FromOnline
	case t.Setup.Series > 0:
		return archive.FromSeries
	}
	return archive.FromPlay
}

// TakeUp is the session in which a game of the library goes on. Named players take the first seats, and the
// others go to those who had them. Only a trusted game seats one who opens a path or starts a program.
func TakeUp(stored archive.Game, named []roster.Entry, trusted bool, seed uint64, owner Visitor, language *words.Language) (State, error) {
	rec, players := stored.Record, slices.Clone(named)
	if rec.Over {
		return State{}, words.Refusal("library.resume.over", "ID", stored.ID)
	} else if len(named) > len(rec.Players) {
		return State{}, words.Refusal("referee.seats", "Game", rec.Game, "Seats", len(rec.Players), "Count", len(named))
	}
	rec.Players = slices.Clone(rec.Players)
	for index, seat := range rec.Players {
		if index >= len(named) {
			entry, err := storedEntry(seat, trusted)
			if err != nil {
				return State{}, words.Failure("library.resume.name-players", "ID", stored.ID, "Seat", index+1, "Reason", err)
			}
			players = append(players, entry)
		}
		rec.Players[index] = seated(seat, players[index], language, index+1)
	}
	return Continue(rec, players, seed, owner, language)
}

func storedEntry(seat record.Player, trusted bool) (roster.Entry, error) {
	if seat.Spec == "" || seat.Spec == record.BotSpec {
		return roster.Human(), nil
	}
	entry, err := roster.Parse(seat.Spec)
	if err == nil && entry.ReachesOut() && !trusted {
		return roster.Entry{}, words.Refusal("library.resume.reaches-out", "Spec", seat.Spec)
	}
	return entry, err
}

// seated is the record of a seat once an entry sits in it. The seat keeps its
// name, unless the entry brings one or is another player.
func seated(seat record.Player, entry roster.Entry, language *words.Language, number int) record.Player {
	next := entry.Record(language, number)
	if before, err := storedEntry(seat, true); err == nil && before.Spec() == entry.Spec() && entry.Name() == "" && seat.Name != "" {
		next.Name = seat.Name
	}
	return next
}

package library

import (
	"context"
	"slices"

	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/formats/record"
	"github.com/parlor-games/parlor/internal/play/roster"
	"github.com/parlor-games/parlor/internal/storage/store"
)

// Resumption is an unfinished game that is ready to go on.
type Resumption struct {
	// Game is for [NewKeeper]. It has no id if it was imported: the import
	// stays as its file has it, and play goes on in a copy.
	Game store.Game
	// Players are in seat order.
	Players []roster.Entry
}

// Resume takes up a casual or imported game. The named players take its first
// seats, and the other seats go to the players that its record names.
func Resume(ctx context.Context, db *store.Store, id int64, named []roster.Entry, language *words.Language) (Resumption, error) {
	stored, err := db.Game(ctx, id)
	if err != nil {
		return Resumption{}, err
	}
	if err := checkResumable(stored, len(named)); err != nil {
		return Resumption{}, err
	}
	// Only here did the person's own command line write the specs.
	trusted := stored.Origin == store.FromPlay && db.Pool() == nil
	players, seats := slices.Clone(named), slices.Clone(stored.Record.Players)
	for index, seat := range seats {
		if index >= len(named) {
			entry, err := storedEntry(seat, trusted)
			if err != nil {
				return Resumption{}, words.Failure("library.resume.name-players", "ID", id, "Seat", index+1, "Reason", err)
			}
			players = append(players, entry)
		}
		seats[index] = seated(seat, players[index], language, index+1)
	}
	stored.Record.Players = seats
	if stored.Origin == store.FromImport {
		stored = store.Game{Record: stored.Record}
	}
	return Resumption{stored, players}, nil
}

func checkResumable(stored store.Game, named int) error {
	switch seats := len(stored.Record.Players); {
	case stored.Record.Over:
		return words.Refusal("library.resume.over", "ID", stored.ID)
	case stored.Origin != store.FromPlay && stored.Origin != store.FromImport:
		return words.Refusal("library.resume."+string(stored.Origin), "ID", stored.ID)
	case named > seats:
		return words.Refusal("referee.seats", "Game", stored.Record.Game, "Seats", seats, "Count", named)
	}
	return nil
}

func storedEntry(seat record.Player, trusted bool) (roster.Entry, error) {
	if seat.Spec == "" {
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

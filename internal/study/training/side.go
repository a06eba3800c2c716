package training

import (
	"context"
	"slices"
	"strings"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/formats/archive"
	"github.com/parlor-games/parlor/internal/formats/record"
	"github.com/parlor-games/parlor/internal/formats/view"
	"github.com/parlor-games/parlor/internal/play/roster"
)

var human = roster.Human().Kind()

// People are the seats in which no computer is known to have played.
func People(rec record.Record) (seats []game.Seat) {
	for index, player := range rec.Players {
		if kind, _, _ := strings.Cut(player.Spec, ":"); kind == "" || kind == human {
			seats = append(seats, game.Seat(index+1))
		}
	}
	return seats
}

// nameOf is the same however a name is spelt or ordered. It is empty for one that tells nobody apart, such as "Player 1".
func nameOf(player record.Player) string {
	if !record.IsStated(player.Name) || view.IsDefaultName(player) {
		return ""
	}
	return strings.Join(slices.Sorted(slices.Values(archive.NameWords(player.Name))), " ")
}

// namesIn are the person's names: a member's own, and those in the seats that are surely theirs.
func (j Journal) namesIn(all Entries) map[string]bool {
	names := map[string]bool{nameOf(record.Player{Name: j.Visitor.Name}): true}
	for _, entry := range all {
		if seat := entry.side(nil); seat != game.NoSeat {
			names[nameOf(entry.Game.Record.Players[seat-1])] = true
		}
	}
	delete(names, "")
	return names
}

// side is the seat that the person has chosen, or the only person's in a game that was played here, or the only one with one of their names.
func (e Entry) side(names map[string]bool) game.Seat {
	if e.Note.Side != nil {
		return game.Seat(*e.Note.Side)
	}
	seats := People(e.Game.Record)
	if len(seats) > 1 || e.Game.Origin == archive.FromImport {
		seats = slices.DeleteFunc(seats, func(seat game.Seat) bool { return !names[nameOf(e.Game.Record.Players[seat-1])] })
	}
	if len(seats) != 1 {
		return game.NoSeat
	}
	return seats[0]
}

// Claim says which seat of a reviewed game was the person's. With no seat, the game does not count.
func (j Journal) Claim(ctx context.Context, id int64, seat game.Seat) error {
	return j.change(ctx, id, func(note *Note) error {
		if seat < game.NoSeat || int(seat) > len(note.Seats) {
			return words.Refusal("training.invalid.seat", "Most", len(note.Seats))
		}
		note.Side = new(int(seat))
		return nil
	})
}

package store

import (
	"slices"
	"strings"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/formats/archive"
)

// seatRow lets a game be found by the name of a player.
type seatRow struct {
	name   string
	gameID int64
	seat   game.Seat
	result archive.Result
	// game is the spec, by which the seats of imported games are counted.
	game     string
	imported bool
}

func seatsOf(stored Game) (seats []seatRow) {
	for index, player := range stored.Record.Players {
		if seat := game.Seat(index + 1); player.Name != "" {
			seats = append(seats, seatRow{archive.IndexedName(player.Name), stored.ID, seat, archive.ResultFor(stored.Record, seat),
				stored.Record.Game, stored.Origin == FromImport})
		}
	}
	return seats
}

func spaced(parts ...string) string { return " " + strings.Join(parts, " ") + " " }

func (tx *Tx) changeSeats(old, next []seatRow) error {
	if slices.Equal(old, next) {
		return nil
	}
	if slices.EqualFunc(old, next, func(a, b seatRow) bool { return a.name == b.name && a.seat == b.seat && !a.imported }) {
		return tx.changeResults(next)
	}
	slices.SortFunc(old, byName)
	if err := tx.countImported(old, -1); err != nil {
		return err
	}
	for _, seat := range old {
		if _, err := tx.exec(`DELETE FROM seats WHERE name = $1 AND game_id = $2 AND seat = $3`, seat.name, seat.gameID, int(seat.seat)); err != nil {
			return err
		}
	}
	if err := tx.addSeats(next); err != nil {
		return err
	}
	for _, seat := range old {
		if _, err := tx.exec(`DELETE FROM players WHERE name = $1 AND NOT EXISTS (SELECT 1 FROM seats WHERE name = $1)`, seat.name); err != nil {
			return err
		}
	}
	return nil
}

// changeResults is all that the end of a game needs.
func (tx *Tx) changeResults(seats []seatRow) error {
	for _, seat := range seats {
		if _, err := tx.exec(`UPDATE seats SET result = $4 WHERE name = $1 AND game_id = $2 AND seat = $3`,
			seat.name, seat.gameID, int(seat.seat), string(seat.result)); err != nil {
			return err
		}
	}
	return nil
}

func byName(a, b seatRow) int { return strings.Compare(a.name, b.name) }

func (tx *Tx) addSeats(seats []seatRow) error {
	slices.SortStableFunc(seats, byName)
	var players, values []any
	for index, seat := range seats {
		if index == 0 || seat.name != seats[index-1].name {
			players = append(players, seat.name, spaced(archive.NameWords(seat.name)...))
		}
		values = append(values, seat.name, seat.gameID, int64(seat.seat), string(seat.result), int64(flag(seat.imported)))
	}
	if err := tx.insertRows(`INSERT INTO players (name, words) VALUES ROWS ON CONFLICT DO NOTHING`, 2, players); err != nil {
		return err
	}
	if err := tx.countImported(seats, +1); err != nil {
		return err
	}
	return tx.insertRows(`INSERT INTO seats (name, game_id, seat, result, imported) VALUES ROWS`, 5, values)
}

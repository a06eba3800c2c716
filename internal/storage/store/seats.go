package store

import (
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/formats/record"
)

// Result is how a game ended for one of its players.
type Result string

// The results of a game.
const (
	Win        Result = "win"
	Draw       Result = "draw"
	Loss       Result = "loss"
	Unfinished Result = "unfinished"
)

func resultFor(rec record.Record, seat game.Seat) Result {
	switch {
	case !rec.Over:
		return Unfinished
	case rec.Winner == seat:
		return Win
	case rec.Winner != game.NoSeat || rec.Loser == seat:
		return Loss
	}
	return Draw
}

// seatRow lets a game be found by the name of a player.
type seatRow struct {
	name   string
	gameID int64
	seat   game.Seat
	result Result
}

func seatsOf(stored Game) (seats []seatRow) {
	for index, player := range stored.Record.Players {
		if seat := game.Seat(index + 1); player.Name != "" {
			seats = append(seats, seatRow{indexedName(player.Name), stored.ID, seat, resultFor(stored.Record, seat)})
		}
	}
	return seats
}

// indexedName is a name that PostgreSQL can index: valid text, without NUL, and not too long.
func indexedName(name string) string {
	const longest = 100
	letters := []rune(words.Plain(name))
	return string(letters[:min(len(letters), longest)])
}

// nameWords splits a name into words without case and accents. Scripts that
// are written without spaces give a word for each character.
func nameWords(name string) []string {
	var text strings.Builder
	for _, letter := range norm.NFD.String(strings.ToLower(indexedName(name))) {
		switch {
		case unicode.Is(unicode.Mn, letter):
		case unicode.In(letter, unicode.Han, unicode.Hiragana, unicode.Katakana):
			text.WriteString(" " + string(letter) + " ")
		case unicode.IsLetter(letter) || unicode.IsNumber(letter):
			text.WriteRune(letter)
		default:
			text.WriteByte(' ')
		}
	}
	return strings.Fields(text.String())
}

func spaced(parts ...string) string { return " " + strings.Join(parts, " ") + " " }

func (tx *Tx) changeSeats(old, next []seatRow) error {
	if slices.Equal(old, next) {
		return nil
	}
	if slices.EqualFunc(old, next, func(a, b seatRow) bool { return a.name == b.name && a.seat == b.seat }) {
		return tx.changeResults(next)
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

func (tx *Tx) addSeats(seats []seatRow) error {
	slices.SortStableFunc(seats, func(a, b seatRow) int { return strings.Compare(a.name, b.name) })
	var players, values []any
	for index, seat := range seats {
		if index == 0 || seat.name != seats[index-1].name {
			players = append(players, seat.name, spaced(nameWords(seat.name)...))
		}
		values = append(values, seat.name, seat.gameID, int64(seat.seat), string(seat.result))
	}
	if err := tx.insertRows(`INSERT INTO players (name, words) VALUES ROWS ON CONFLICT DO NOTHING`, 2, players); err != nil {
		return err
	}
	return tx.insertRows(`INSERT INTO seats (name, game_id, seat, result) VALUES ROWS`, 4, values)
}

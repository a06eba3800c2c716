package store

import (
	"context"

	play "github.com/parlor-games/parlor/internal/play/session"
)

// ShareGame makes a game one of these visitors' own.
func (tx *Tx) ShareGame(id int64, visitors ...string) error {
	var values []any
	for _, visitor := range visitors {
		values = append(values, visitor, id)
	}
	return tx.insertRows(`INSERT INTO game_visitors (visitor, game_id) VALUES ROWS ON CONFLICT DO NOTHING`, 2, values)
}

// DisownGame takes a game from a visitor's own, and deletes it if it was nobody else's and not public.
func (tx *Tx) DisownGame(id int64, visitor string) error {
	if changed, err := tx.exec(`DELETE FROM game_visitors WHERE visitor = $1 AND game_id = $2`, visitor, id); changed == 0 {
		return err
	}
	if _, err := tx.exec(deleteReview, visitor, id); err != nil {
		return err
	}
	if shared, err := scanValue[bool](tx.queryRow(`SELECT EXISTS (SELECT 1 FROM game_visitors WHERE game_id = $1) OR `+isPublic, id)); err != nil || shared {
		return err
	}
	return tx.DeleteGame(id)
}

// OwnsGame reports whether a game is one of a visitor's own.
func (s *Store) OwnsGame(ctx context.Context, id int64, visitor string) (bool, error) {
	return scanValue[bool](s.read(ctx).queryRow(`SELECT EXISTS (SELECT 1 FROM game_visitors WHERE visitor = $1 AND game_id = $2)`, visitor, id))
}

// HasRoom reports whether a visitor has made a room, or has a seat in one.
func (s *Store) HasRoom(ctx context.Context, visitor string) (bool, error) {
	return scanValue[bool](s.read(ctx).queryRow(`SELECT EXISTS (SELECT 1 FROM room_visitors WHERE visitor = $1)`, visitor))
}

// CountOwnGames is the number of a visitor's own games, without a member's public ones, which are the club's.
// Nor does any game that a bot has played count, since nobody is there to tidy up for it.
func (s *Store) CountOwnGames(ctx context.Context, visitor string) (int, error) {
	return scanValue[int](s.read(ctx).queryRow(`SELECT COUNT(*) FROM game_visitors WHERE visitor = $1
		AND game_id NOT IN (SELECT game_id FROM member_games WHERE member = $1 AND (public = 1 OR $2))`, visitor, play.IsBot(visitor)))
}

// HasGuests reports whether anyone but the host has an unfinished room.
func (s *Store) HasGuests(ctx context.Context) (bool, error) {
	return scanValue[bool](s.read(ctx).queryRow(`SELECT EXISTS (SELECT 1 FROM rooms JOIN room_visitors ON id = room_id
		WHERE finished = 0 GROUP BY id HAVING ` + countGuests + ` > 0)`))
}

// countGuests counts the visitors of a room or a game but the host, who is there twice: as [TheHost], and as the browser that made it.
const countGuests = `sum(CASE WHEN visitor = '` + TheHost + `' THEN -1 ELSE 1 END)`

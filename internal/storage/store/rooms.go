package store

import (
	"context"
	"database/sql"
	"errors"
	"strings"
	"time"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/core/words"
)

// ErrNoRoom is the error for a room that does not exist.
var ErrNoRoom = words.Refusal("lobby.not-found.room")

// Room is where web servers host games, one after another.
type Room struct {
	Version
	// Plan is the servers' own JSON.
	Plan []byte
	// Elsewhere holds the visitor of each socket that another server has open to the room.
	Elsewhere []string
}

// Version is the part of a room that changes with every move.
type Version struct {
	// Revision counts the room's changes. It is 0 until the first.
	Revision int64
	// Game is the present game. It has no id while it has not been saved.
	Game Game
	// Since is when the running clock stood as the record has it, and zero while none runs.
	Since time.Time
}

// Claim is a server's attempt at the change that follows a revision of a room. Only one succeeds.
type Claim struct {
	Server, Room string
	Revision     int64
}

// Progress is how far a room has come.
type Progress struct {
	Finished bool
	// Guarded is the present position if engines may not help with it, and else nil.
	Guarded game.Position
	Ply     int
	SavedAt time.Time
	// Since is that of [Version]. Due, unless zero, is when [Store.Beat] begins to list the room.
	Since, Due time.Time
}

// Room loads a room for a server, or fails with [ErrNoRoom].
func (s *Store) Room(ctx context.Context, id, server string) (room Room, err error) {
	var since sql.NullInt64
	var elsewhere string
	var text []byte
	err = s.read(ctx).queryRow(`SELECT plan, rooms.revision, since,
			COALESCE(games.id, 0), COALESCE(origin, ''), COALESCE(games.revision, 0), record,
			COALESCE((SELECT string_agg(visitors, ' ' ORDER BY server) FROM presence WHERE room_id = $1 AND server <> $2), '')
		FROM rooms LEFT JOIN games ON games.id = game_id WHERE rooms.id = $1`, id, server).
		Scan(&room.Plan, &room.Revision, &since, &room.Game.ID, &room.Game.Origin, &room.Game.Revision, &text, &elsewhere)
	if errors.Is(err, sql.ErrNoRows) {
		return room, ErrNoRoom
	}
	if err == nil && room.Game.ID != 0 {
		room.Game, err = withRecord(room.Game, text)
	}
	if room.Elsewhere = strings.Fields(elsewhere); since.Valid {
		room.Since = time.UnixMicro(since.Int64)
	}
	return room, err
}

// RoomOfGame is the id of the room whose present game this is. It fails with [ErrNoRoom].
func (s *Store) RoomOfGame(ctx context.Context, id int64) (string, error) {
	room, err := scanValue[string](s.read(ctx).queryRow(`SELECT id FROM rooms WHERE game_id = $1`, id))
	if errors.Is(err, sql.ErrNoRows) {
		err = ErrNoRoom
	}
	return room, err
}

// UnfinishedRooms lists the ids of the rooms of a visitor, who may go by two names, latest first.
func (s *Store) UnfinishedRooms(ctx context.Context, visitor, alias string, limit int) ([]string, error) {
	return collect(s.read(ctx), scanValue[string], `SELECT id FROM rooms
		WHERE finished = 0 AND id IN (SELECT room_id FROM room_visitors WHERE visitor IN ($1, $2))
		ORDER BY saved_at DESC, id LIMIT $3`, visitor, alias, limit)
}

// ClaimRoom begins every change of a room, and has the other servers told of it.
// It fails with [ErrChanged] if the room has been changed or deleted since.
func (tx *Tx) ClaimRoom(claim Claim) error {
	if claim.Revision == 0 {
		_, err := tx.exec(`INSERT INTO rooms (id, finished, ply, saved_at, plan) VALUES ($1, 0, 0, 0, '')`, claim.Room)
		return err
	}
	statement, args := `UPDATE rooms SET revision = revision + 1 WHERE id = $1 AND revision = $2`, []any{claim.Room, claim.Revision}
	if tx.dialect == postgresDialect {
		statement, args = statement+` RETURNING `+notify(`$3`), append(args, headline(claim.Server, claim.Room))
	}
	changed, err := tx.exec(statement, args...)
	if err == nil && changed == 0 {
		return ErrChanged
	}
	return err
}

// SavePlan replaces the plan of a claimed room, and counts these visitors among its own.
func (tx *Tx) SavePlan(id string, plan []byte, visitors []string) error {
	if _, err := tx.exec(`UPDATE rooms SET plan = $2 WHERE id = $1`, id, string(plan)); err != nil {
		return err
	}
	var values []any
	for _, visitor := range visitors {
		values = append(values, visitor, id)
	}
	return tx.insertRows(`INSERT INTO room_visitors (visitor, room_id) VALUES ROWS ON CONFLICT DO NOTHING`, 2, values)
}

// progressColumns sets the columns of a room from the first arguments, which are [Progress.values].
const progressColumns = `finished = $1, guarded = $2, ply = $3, saved_at = $4, since = $5, due = $6`

func (p Progress) values() []any {
	var guarded, since, due any
	finished := 0
	if p.Finished {
		finished = 1
	}
	if p.Guarded != nil {
		guarded = guardKey(p.Guarded)
	}
	if !p.Since.IsZero() {
		since = p.Since.UnixMicro()
	}
	if !p.Due.IsZero() {
		due = p.Due.UnixMicro()
	}
	return []any{finished, guarded, p.Ply, p.SavedAt.Unix(), since, due}
}

// SaveProgress notes the present game of a claimed room, or 0, and how far it has come.
func (tx *Tx) SaveProgress(id string, gameID int64, progress Progress) error {
	_, err := tx.exec(`UPDATE rooms SET `+progressColumns+`, game_id = $7 WHERE id = $8`,
		append(progress.values(), sql.NullInt64{Int64: gameID, Valid: gameID != 0}, id)...)
	return err
}

// DeleteRoom removes a claimed room, but none of its games.
func (tx *Tx) DeleteRoom(id string) error {
	_, err := tx.exec(`DELETE FROM rooms WHERE id = $1`, id)
	return err
}

// ExpireRooms removes the rooms in which no clock runs and nothing has been
// played since then, and lists them. Their games stay in the library.
func (s *Store) ExpireRooms(ctx context.Context, since time.Time) (ids []string, err error) {
	// A backlog goes in small parts, since moves wait meanwhile.
	const most = 500
	const abandoned = `saved_at < $1 AND due IS NULL`
	err = s.Write(ctx, func(tx *Tx) (err error) {
		ids, err = collect(tx.session, scanValue[string], `DELETE FROM rooms
			WHERE `+abandoned+` AND id IN (SELECT id FROM rooms WHERE `+abandoned+` LIMIT $2) RETURNING id`, since.Unix(), most)
		if err != nil {
			return err
		}
		return tx.announce(`SELECT unnest($1::text[]) AS id`, ids)
	})
	return ids, err
}

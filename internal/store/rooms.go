package store

import (
	"context"
	"database/sql"
	"errors"
	"slices"
	"time"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/symmetry"
	"github.com/parlor-games/parlor/internal/words"
)

// ErrNoRoom is the error for a room that does not exist.
var ErrNoRoom = words.Refusal("lobby.not-found.room")

// Room is where the web server hosts games, one after another.
type Room struct {
	ID string
	// Plan is the server's own JSON.
	Plan []byte
	// GameID is the present game, or 0 while that has not been saved.
	GameID int64
}

// Progress is how far a room has come.
type Progress struct {
	Finished bool
	// Guarded is the present position if engines may not help with it, and else nil.
	Guarded game.Position
	Ply     int
	SavedAt time.Time
}

// Room loads a room, or fails with [ErrNoRoom].
func (s *Store) Room(ctx context.Context, id string) (Room, error) { return s.room(ctx, `id`, id) }

// RoomOfGame loads the room whose present game this is, or fails with [ErrNoRoom].
func (s *Store) RoomOfGame(ctx context.Context, id int64) (Room, error) {
	return s.room(ctx, `game_id`, id)
}

func (s *Store) room(ctx context.Context, column string, value any) (room Room, err error) {
	err = s.read(ctx).queryRow(`SELECT id, plan, COALESCE(game_id, 0) FROM rooms WHERE `+column+` = $1`, value).Scan(&room.ID, &room.Plan, &room.GameID)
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

// SavePlan adds a room or replaces its plan, and counts these visitors among its own.
func (tx *Tx) SavePlan(id string, plan []byte, visitors []string) error {
	if _, err := tx.exec(`INSERT INTO rooms (id, finished, ply, saved_at, plan) VALUES ($1, 0, 0, 0, $2)
		ON CONFLICT (id) DO UPDATE SET plan = excluded.plan`, id, string(plan)); err != nil {
		return err
	}
	for _, visitor := range visitors {
		if _, err := tx.exec(`INSERT INTO room_visitors (visitor, room_id) VALUES ($1, $2) ON CONFLICT DO NOTHING`, visitor, id); err != nil {
			return err
		}
	}
	return nil
}

// SaveProgress notes a room's present game, or 0, and how far it has come.
// It fails with [ErrChanged] if the room has been deleted.
func (tx *Tx) SaveProgress(id string, gameID int64, progress Progress) error {
	var guarded sql.NullInt64
	if progress.Guarded != nil {
		guarded = sql.NullInt64{Int64: guardKey(progress.Guarded), Valid: true}
	}
	finished := 0
	if progress.Finished {
		finished = 1
	}
	changed, err := tx.exec(`UPDATE rooms SET game_id = $1, finished = $2, guarded = $3, ply = $4, saved_at = $5 WHERE id = $6`,
		sql.NullInt64{Int64: gameID, Valid: gameID != 0}, finished, guarded, progress.Ply, progress.SavedAt.Unix(), id)
	if err == nil && changed == 0 {
		return ErrChanged
	}
	return err
}

// DeleteRoom removes a room, but none of its games.
func (tx *Tx) DeleteRoom(id string) error {
	_, err := tx.exec(`DELETE FROM rooms WHERE id = $1`, id)
	return err
}

// guardKey is the same for a position's symmetric copies, under whichever
// rules: an engine for Gomoku would help in Renju too.
func guardKey(position game.Position) int64 {
	return hash([]byte(symmetry.Canonical(position).String()))
}

// IsGuarded reports whether any room that was saved since then stands at this
// position, with at least so many plies played.
func (s *Store) IsGuarded(ctx context.Context, position game.Position, since time.Time, plies int) (guarded bool, err error) {
	err = s.read(ctx).queryRow(`SELECT EXISTS (SELECT 1 FROM rooms WHERE guarded = $1 AND saved_at >= $2 AND ply >= $3)`,
		guardKey(position), since.Unix(), plies).Scan(&guarded)
	return guarded, err
}

// IsSeriesAt reports whether a series without a room, as the console plays
// them, was saved since then and stands at any of these positions, with at
// least so many plies played.
func (s *Store) IsSeriesAt(ctx context.Context, positions []game.Position, since time.Time, plies int) (bool, error) {
	const latest = 32
	running, err := collect(s.read(ctx), scanGame, `SELECT `+gameColumns+` FROM games
		WHERE result = -1 AND origin = $1 AND saved_at >= $2 AND EXISTS (SELECT 1 FROM series_games WHERE game_id = id)
		ORDER BY saved_at DESC LIMIT $3`, string(FromSeries), since.UnixMicro(), latest)
	var keys []int64
	for _, stored := range running {
		if line, err := stored.Record.Replay(); err == nil && len(line) > plies {
			keys = append(keys, guardKey(line[len(line)-1]))
		}
	}
	return anyHasKey(positions, keys), err
}

func anyHasKey(positions []game.Position, keys []int64) bool {
	return len(keys) > 0 && slices.ContainsFunc(positions, func(position game.Position) bool { return slices.Contains(keys, guardKey(position)) })
}

// IsGuardedFor reports whether a room of this visitor's that was saved since
// then stands at any of these positions.
func (s *Store) IsGuardedFor(ctx context.Context, visitor string, positions []game.Position, since time.Time) (bool, error) {
	keys, err := collect(s.read(ctx), scanValue[int64], `SELECT guarded FROM room_visitors JOIN rooms ON id = room_id
		WHERE visitor = $1 AND guarded IS NOT NULL AND saved_at >= $2`, visitor, since.Unix())
	return anyHasKey(positions, keys), err
}

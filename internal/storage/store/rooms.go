package store

import (
	"context"
	"database/sql"
	"encoding/json"
	"errors"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/compete/event"
	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/formats/record"
)

// ErrNoRoom is the error for a room that does not exist.
var ErrNoRoom = words.Refusal("lobby.not-found.room")

// TheHost stands among the visitors of a room that is the host's in any browser, and at the console.
const TheHost = "host"

// Room is a stored session: games that are played one after another.
type Room struct {
	Version
	// Plan is the session's table, as JSON that the store does not look into.
	Plan []byte
	// Elsewhere holds the visitor of each socket that another server has open to the room.
	Elsewhere []string
	// Seen is when each of the room's visitors last sent a request or closed a socket.
	Seen map[string]time.Time
}

// Version is the part of a room that changes with every move.
type Version struct {
	// Revision counts the room's changes. It is 0 until the first.
	Revision int64
	// Game is the present game. It has no id while it is not in the library.
	Game Game
	// Since is when the running clock stood as the record has it, and zero while none runs.
	Since time.Time
}

// Claim is a process's attempt at the change that follows a revision of a room. Only one succeeds.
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
	// Turn is the visitor whom an online room waits for, if any. It is nil in other rooms.
	Turn *string
}

// RoomChange is one change of a room.
type RoomChange struct {
	Claim
	Progress
	// Plan is nil if it stays as it is.
	Plan []byte
	// Visitors find the room and its games among their own.
	Visitors []string
	Sitting  Sitting
	// OwnSeries marks a series that the host plays at one screen.
	OwnSeries bool

	// Old is the present game as it is stored, or only the origin of a new one.
	Old    Game
	Record record.Record
	// InLibrary tells that the game belongs there. Otherwise only the room keeps it.
	InLibrary bool
	// Listed offers the room for watching.
	Listed bool
	// Result is nil until the game or the series is decided.
	Result *Result
	// EventResult is pending until a board of an event has ended.
	EventResult event.Result
}

// Room loads a room for a server, or fails with [ErrNoRoom].
func (s *Store) Room(ctx context.Context, id, server string) (Room, error) {
	return s.read(ctx).room(id, server)
}

func (s session) room(id, server string) (room Room, err error) {
	var since sql.NullInt64
	var elsewhere, seen string
	var text []byte
	err = s.queryRow(`SELECT plan, rooms.revision, since,
			COALESCE(games.id, 0), COALESCE(origin, ''), COALESCE(games.revision, 0), COALESCE(games.record, rooms.record),
			COALESCE((SELECT string_agg(visitors, ' ' ORDER BY server) FROM presence WHERE room_id = $1 AND server <> $2), ''),
			COALESCE((SELECT string_agg(visitor || ':' || seen_at, ' ') FROM room_visitors WHERE room_id = $1), '')
		FROM rooms LEFT JOIN games ON games.id = game_id WHERE rooms.id = $1`, id, server).
		Scan(&room.Plan, &room.Revision, &since, &room.Game.ID, &room.Game.Origin, &room.Game.Revision, &text, &elsewhere, &seen)
	if errors.Is(err, sql.ErrNoRows) {
		return room, ErrNoRoom
	}
	if err == nil {
		room.Game, err = withRecord(room.Game, text)
	}
	if room.Elsewhere, room.Seen = strings.Fields(elsewhere), map[string]time.Time{}; since.Valid {
		room.Since = time.UnixMicro(since.Int64)
	}
	for pair := range strings.FieldsSeq(seen) {
		visitor, digits, _ := strings.Cut(pair, ":")
		micros, _ := strconv.ParseInt(digits, 10, 64)
		room.Seen[visitor] = time.UnixMicro(micros)
	}
	return room, err
}

// RoomOfGame is the id of the room whose present game this is. It fails with [ErrNoRoom].
func (s *Store) RoomOfGame(ctx context.Context, id int64) (string, error) {
	return s.findRoom(ctx, `SELECT id FROM rooms WHERE game_id = $1`, id)
}

// SeriesOfGame is the room of the host's own series that has this game. It fails with [ErrNoRoom].
func (s *Store) SeriesOfGame(ctx context.Context, id int64) (string, error) {
	return s.findRoom(ctx, `SELECT id FROM rooms WHERE series = 1 AND (game_id = $1 OR id IN (SELECT room_id FROM room_games WHERE game_id = $1))`, id)
}

// LastSeries is the room of the host's own unfinished series that was played
// last. It fails with [ErrNoRoom], if latest also where an unfinished casual game has been played since.
func (s *Store) LastSeries(ctx context.Context, latest bool) (string, error) {
	return s.findRoom(ctx, `SELECT id FROM room_visitors JOIN rooms ON id = room_id WHERE visitor = $1 AND series = 1 AND finished = 0
		AND NOT ($2 AND EXISTS (SELECT 1 FROM games WHERE origin = $3 AND result = -1 AND games.saved_at > rooms.saved_at))
		ORDER BY saved_at DESC LIMIT 1`, TheHost, latest, string(FromPlay))
}

func (s *Store) findRoom(ctx context.Context, query string, args ...any) (string, error) {
	room, err := scanValue[string](s.read(ctx).queryRow(query, args...))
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

// SaveRoom stores a change whole, and gives the room's new version. It fails as [Tx.ClaimRoom] and [Tx.SaveGame] do.
func (s *Store) SaveRoom(ctx context.Context, change RoomChange) (Version, error) {
	old, rec := change.Old, change.Record
	next := Version{Revision: change.Revision + 1, Game: old, Since: change.Since}
	next.Game.Record = rec
	if change.Plan == nil && old.ID != 0 && !old.Record.Over && !rec.Over && slices.Equal(old.Record.Players, rec.Players) {
		next.Game.Revision++
		return next, s.saveStep(change.Claim, next, change.Progress)
	}
	err := s.Write(ctx, func(tx *Tx) (err error) {
		next.Game, err = tx.SaveRoom(change)
		return err
	})
	return next, err
}

// SaveRoom is [Store.SaveRoom] as part of a larger change, and gives the present game.
func (tx *Tx) SaveRoom(change RoomChange) (saved Game, err error) {
	if err = tx.ClaimRoom(change.Claim); err == nil && change.Plan != nil {
		err = tx.savePlan(change)
	}
	if err == nil {
		saved, err = tx.saveRoomGame(change)
	}
	if err == nil {
		err = tx.settle(change)
	}
	return saved, err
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

func (tx *Tx) savePlan(change RoomChange) error {
	if _, err := tx.exec(`UPDATE rooms SET plan = $2, series = $3 WHERE id = $1`, change.Room, string(change.Plan), flag(change.OwnSeries)); err != nil {
		return err
	}
	// A guest may have left the table.
	if _, err := tx.exec(`DELETE FROM room_visitors WHERE room_id = $1 AND $2 NOT LIKE '% ' || visitor || ' %'`, change.Room, spaced(change.Visitors...)); err != nil {
		return err
	}
	var values []any
	for _, visitor := range change.Visitors {
		values = append(values, visitor, change.Room, change.SavedAt.UnixMicro())
	}
	return tx.insertRows(`INSERT INTO room_visitors (visitor, room_id, seen_at) VALUES ROWS ON CONFLICT DO NOTHING`, 3, values)
}

// saveRoomGame puts the present game in the library or takes it out, and notes how far it has come.
func (tx *Tx) saveRoomGame(change RoomChange) (saved Game, err error) {
	saved = change.Old
	saved.Record = change.Record
	var id, text any
	if change.InLibrary {
		if saved, err = tx.SaveGame(saved); err == nil && change.Old.ID == 0 {
			err = tx.ShareGame(saved.ID, change.Visitors...)
		}
		if err == nil {
			err = tx.saveSitting(saved, change.Sitting)
		}
		if id = saved.ID; err == nil && change.OwnSeries {
			_, err = tx.exec(`INSERT INTO room_games (game_id, room_id) VALUES ($1, $2) ON CONFLICT DO NOTHING`, id, change.Room)
		}
	} else {
		var encoded []byte
		encoded, err = json.Marshal(saved.Record)
		saved.ID, saved.Revision, text = 0, 0, string(encoded)
	}
	if err == nil {
		_, err = tx.exec(`UPDATE rooms SET `+progressColumns+`, game_id = $8, record = $9, listed = $10 WHERE id = $11`,
			append(change.values(), id, text, flag(change.Listed), change.Room)...)
	}
	if err == nil && !change.InLibrary && change.Old.ID != 0 {
		err = tx.DeleteGame(change.Old.ID)
	}
	return saved, err
}

// progressColumns sets the columns of a room from the first arguments, which are [Progress.values].
const progressColumns = `finished = $1, guarded = $2, ply = $3, saved_at = $4, since = $5, due = $6, turn = $7`

func (p Progress) values() []any {
	var guarded, since, due, turn any
	if p.Guarded != nil {
		guarded = guardKey(p.Guarded)
	}
	if !p.Since.IsZero() {
		since = p.Since.UnixMicro()
	}
	if !p.Due.IsZero() {
		due = p.Due.UnixMicro()
	}
	if p.Turn != nil {
		turn = *p.Turn
	}
	return []any{flag(p.Finished), guarded, p.Ply, p.SavedAt.UnixMicro(), since, due, turn}
}

func flag(set bool) int {
	if set {
		return 1
	}
	return 0
}

// keepSeries has the host's unfinished series keep its own copy of a game that leaves the library.
func (tx *Tx) keepSeries(gameID int64) error {
	_, err := tx.exec(`UPDATE rooms SET record = (SELECT record FROM games WHERE id = $1), game_id = NULL, revision = revision + 1
		WHERE game_id = $1 AND series = 1 AND finished = 0`, gameID)
	return err
}

// DeleteRoom removes a claimed room, but none of its games.
func (tx *Tx) DeleteRoom(id string) error {
	_, err := tx.exec(`DELETE FROM rooms WHERE id = $1`, id)
	return err
}

// ExpireRooms removes the rooms in which no clock runs and nothing has been played since
// then, and lists them. Their games stay in the library, and so do the host's own series.
func (s *Store) ExpireRooms(ctx context.Context, since time.Time) (ids []string, err error) {
	// A backlog goes in small parts, since moves wait meanwhile.
	const limit = 500
	const abandoned = `saved_at < $1 AND due IS NULL AND (series = 0 OR finished = 1)`
	err = s.Write(ctx, func(tx *Tx) (err error) {
		ids, err = collect(tx.session, scanValue[string], `DELETE FROM rooms
			WHERE `+abandoned+` AND id IN (SELECT id FROM rooms WHERE `+abandoned+` LIMIT $2) RETURNING id`, since.UnixMicro(), limit)
		if err != nil {
			return err
		}
		return tx.announce(`SELECT unnest($1::text[]) AS id`, ids)
	})
	return ids, err
}

package store

import (
	"context"
	"database/sql"
	"maps"
	"slices"
	"strconv"
	"strings"
	"time"
)

const (
	// BeatInterval is how often a web server shows that it lives.
	BeatInterval = time.Second
	// ShortestOutage is more than passes between the beats of a healthy server.
	ShortestOutage = 2 * BeatInterval
	// deadAfter is the silence after which a server's visitors cease to be present.
	deadAfter = 5 * BeatInterval
	// maxDue bounds the rooms that a server takes up at each beat.
	maxDue = 500
)

// Heartbeat is what a server learns from a beat.
type Heartbeat struct {
	// Due lists the rooms that need a server now.
	Due []string
	// Outage is the time that has been given back to the running clocks.
	Outage time.Duration
	// Forgotten tells that the store has no presence of this server's.
	Forgotten bool
}

// Beat notes that a server lives, and forgets the servers that do not. One that
// is new or was cut off from the store is returning: if no other has been there
// meanwhile, nobody could move, and the clocks get that time back.
func (s *Store) Beat(ctx context.Context, server string, now time.Time, returning bool) (beat Heartbeat, err error) {
	// A server on someone's own computer leaves the disk alone while no clock runs.
	if !s.IsShared() {
		if timed, err := scanValue[bool](s.read(ctx).queryRow(`SELECT EXISTS (SELECT 1 FROM rooms WHERE due IS NOT NULL)`)); !timed {
			return beat, err
		}
	}
	err = s.Write(ctx, func(tx *Tx) (err error) {
		if err = tx.lock("servers"); err == nil && returning {
			beat.Outage, err = tx.makeUpForOutage(now)
		}
		if err == nil {
			beat.Forgotten, err = tx.seeServer(server, now)
		}
		if err == nil {
			beat.Due, err = collect(tx.session, scanValue[string], `SELECT id FROM rooms WHERE due <= $1 ORDER BY due LIMIT $2`, now.UnixMicro(), maxDue)
		}
		return err
	})
	return beat, err
}

func (tx *Tx) makeUpForOutage(now time.Time) (time.Duration, error) {
	last, err := scanValue[sql.NullInt64](tx.queryRow(`SELECT max(seen_at) FROM servers`))
	outage := now.Sub(time.UnixMicro(last.Int64))
	if err != nil || outage < ShortestOutage {
		return 0, err
	}
	// A turn that began after the last beat begins anew.
	const lost = `$2 - CASE WHEN since > $1 THEN since ELSE $1 END`
	changed, err := tx.exec(`UPDATE rooms SET revision = revision + 1, since = since + (`+lost+`), due = due + (`+lost+`)
		WHERE due IS NOT NULL AND since IS NOT NULL`, last.Int64, now.UnixMicro())
	if changed == 0 {
		return 0, err
	}
	return outage, tx.announce(`SELECT '' AS id`)
}

func (tx *Tx) seeServer(server string, now time.Time) (forgotten bool, err error) {
	known, err := tx.exec(`UPDATE servers SET seen_at = $2 WHERE id = $1`, server, now.UnixMicro())
	if err == nil && known == 0 {
		_, err = tx.exec(`INSERT INTO servers (id, seen_at) VALUES ($1, $2)`, server, now.UnixMicro())
	}
	if err != nil {
		return false, err
	}
	dead, err := collect(tx.session, scanValue[string], `DELETE FROM servers WHERE seen_at < $1 RETURNING id`, now.Add(-deadAfter).UnixMicro())
	for _, gone := range dead {
		if err == nil {
			err = tx.forgetPresence(gone, now)
		}
	}
	return known == 0, err
}

// ForgetPresence tells the other servers that all of this one's visitors have left.
func (s *Store) ForgetPresence(ctx context.Context, server string, now time.Time) error {
	return s.Write(ctx, func(tx *Tx) error { return tx.forgetPresence(server, now) })
}

func (tx *Tx) forgetPresence(server string, now time.Time) error {
	if err := tx.announce(`SELECT room_id AS id FROM presence WHERE server = $1`, server); err != nil {
		return err
	}
	// Whoever was there has been there until now.
	_, err := tx.exec(`UPDATE room_visitors SET seen_at = $2 WHERE EXISTS (SELECT 1 FROM presence
		WHERE server = $1 AND presence.room_id = room_visitors.room_id AND visitors LIKE '%' || visitor || '%')`, server, now.UnixMicro())
	if err == nil {
		_, err = tx.exec(`DELETE FROM presence WHERE server = $1`, server)
	}
	return err
}

// SavePresence tells the other servers of a shared store who has these rooms open on this one.
func (s *Store) SavePresence(ctx context.Context, server string, visitors map[string][]string) error {
	rooms := slices.Collect(maps.Keys(visitors))
	lists := make([]string, len(rooms))
	for index, room := range rooms {
		lists[index] = strings.Join(visitors[room], " ")
	}
	return s.Write(ctx, func(tx *Tx) error {
		if _, err := tx.exec(`DELETE FROM presence WHERE server = $1 AND room_id = ANY ($2)`, server, rooms); err != nil {
			return err
		}
		// Nobody would remove the presence of a server that is not known. Its next beat tells it to say all this again.
		_, err := tx.exec(`WITH given AS (SELECT * FROM unnest($2::text[], $3::text[]) AS given (room, visitors)),
			saved AS (INSERT INTO presence (room_id, server, visitors) SELECT room, $1, visitors FROM given
				WHERE visitors <> '' AND EXISTS (SELECT 1 FROM servers WHERE id = $1 FOR KEY SHARE))
			SELECT `+notify(`$1 || ' ' || room`)+` FROM given`, server, rooms, lists)
		return err
	})
}

// Visit is a visitor in a room.
type Visit struct{ Room, Visitor string }

// SaveSeen notes when visitors were last heard from, and tells the other servers.
func (s *Store) SaveSeen(ctx context.Context, seen map[Visit]time.Time) error {
	var values []any
	var rooms []string
	for visit, at := range seen {
		// PostgreSQL takes the arguments of a list of values for text.
		values, rooms = append(values, visit.Room, visit.Visitor, strconv.FormatInt(at.UnixMicro(), 10)), append(rooms, visit.Room)
	}
	return s.Write(ctx, func(tx *Tx) error {
		if err := tx.insertRows(`UPDATE room_visitors SET seen_at = CAST(seen.column3 AS BIGINT) FROM (VALUES ROWS) AS seen
			WHERE room_id = seen.column1 AND visitor = seen.column2 AND seen_at < CAST(seen.column3 AS BIGINT)`, 3, values); err != nil {
			return err
		}
		return tx.announce(`SELECT DISTINCT unnest($1::text[]) AS id`, rooms)
	})
}

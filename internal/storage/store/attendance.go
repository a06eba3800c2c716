package store

import (
	"context"
	"time"
)

const (
	// HereSpan is how long a member counts as here after they were last seen.
	HereSpan = 20 * time.Second
	// sightingSpacing spares most requests a write.
	sightingSpacing = HereSpan / 2
)

// Attendee is a member who is here.
type Attendee struct {
	Member
	Playing bool
}

// Attend notes that a member is here, and whether in a live game.
func (s *Store) Attend(ctx context.Context, member string, playing bool, now time.Time) error {
	known, err := scanValue[bool](s.read(ctx).queryRow(`SELECT EXISTS (SELECT 1 FROM attendance WHERE member = $1 AND playing = $2 AND seen_at > $3)`,
		member, flag(playing), now.Add(-sightingSpacing).UnixMicro()))
	if err != nil || known {
		return err
	}
	return s.exec(ctx, `INSERT INTO attendance (member, playing, seen_at) VALUES ($1, $2, $3)
		ON CONFLICT (member) DO UPDATE SET playing = $2, seen_at = $3`, member, flag(playing), now.UnixMicro())
}

// Attendees lists the members who are here on any server, those who are free first, and counts them all.
func (s *Store) Attendees(ctx context.Context, now time.Time, limit int) (here []Attendee, total int, err error) {
	here, err = collect(s.read(ctx), func(row scanner) (one Attendee, err error) {
		err = row.Scan(append(one.fields(), &one.Playing, &total)...)
		return one, err
	}, `SELECT `+memberColumns+`, playing = 1, count(*) OVER () FROM attendance JOIN members ON members.id = member
		WHERE seen_at > $1 AND suspended = 0 ORDER BY playing, name_key LIMIT $2`, now.Add(-HereSpan).UnixMicro(), limit)
	return here, total, err
}

// OnlineRoom is what can be told of an unfinished online room without replaying its game.
type OnlineRoom struct {
	ID   string
	Plan []byte
	// Turn is the visitor whom the room waits for, if any.
	Turn    string
	Ply     int
	SavedAt time.Time
	// Deadline is when a person's running clock runs out, or zero.
	Deadline time.Time
}

// OnlineRooms lists a visitor's unfinished online rooms, the most urgent first.
func (s *Store) OnlineRooms(ctx context.Context, visitor string) ([]OnlineRoom, error) {
	return collect(s.read(ctx), func(row scanner) (room OnlineRoom, err error) {
		var due int64
		if err = row.Scan(&room.ID, &room.Plan, &room.Turn, &room.Ply, (*microTime)(&room.SavedAt), &due); due != 0 {
			room.Deadline = time.UnixMicro(due).UTC()
		}
		return room, err
	}, `SELECT id, plan, turn, ply, saved_at, CASE WHEN since IS NULL THEN 0 ELSE COALESCE(due, 0) END FROM room_visitors JOIN rooms ON id = room_id
		WHERE visitor = $1 AND finished = 0 AND turn IS NOT NULL ORDER BY due NULLS LAST, saved_at DESC, id`, visitor)
}

// ListedRooms gives the revisions of rooms to watch. Those with a move since then come first, and
// then those whose clock runs. Otherwise the order is steady.
func (s *Store) ListedRooms(ctx context.Context, since time.Time, limit int) ([]Claim, error) {
	return collect(s.read(ctx), func(row scanner) (room Claim, err error) {
		err = row.Scan(&room.Room, &room.Revision)
		return room, err
	}, `SELECT id, revision FROM rooms WHERE listed = 1 AND (saved_at >= $1 OR due IS NOT NULL)
		ORDER BY saved_at < $1, id LIMIT $2`, since.UnixMicro(), limit)
}

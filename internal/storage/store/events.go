package store

import (
	"context"
	"database/sql"
	"database/sql/driver"
	"encoding/json"
	"errors"
	"strings"
	"time"

	"github.com/parlor-games/parlor/internal/compete/event"
	"github.com/parlor-games/parlor/internal/core/words"
)

// CreateEvent stores a new event, and gives it with its id.
func (s *Store) CreateEvent(ctx context.Context, next event.Event) (stored event.Event, err error) {
	err = s.Write(ctx, func(tx *Tx) error {
		id, err := scanValue[int64](tx.queryRow(`INSERT INTO events (name, name_key, revision, created_at, online, terms, players, boards)
			VALUES ($1, $2, 0, $3, 0, '{}', 0, 0) ON CONFLICT (name_key) DO NOTHING RETURNING id`, next.Name, event.NameKey(next.Name), next.Created.UnixMicro()))
		if errors.Is(err, sql.ErrNoRows) {
			return words.Refusal("event.conflict.name", "Name", next.Name)
		} else if err != nil {
			return err
		}
		stored, err = tx.ChangeEvent(event.Event{ID: id}, func(e *event.Event) error {
			e.Terms, e.Players, e.Boards = next.Terms, next.Players, next.Boards
			return nil
		})
		return err
	})
	return stored, err
}

// Event gives an event as it is now, or fails with [event.ErrNotFound]. It reads only what is
// newer than the known copy, which needs nothing but its id, and which it gives back if that is the newest.
func (s *Store) Event(ctx context.Context, known event.Event) (event.Event, error) {
	revision, err := scanValue[int64](s.read(ctx).queryRow(`SELECT COALESCE(max(revision), -1) FROM events WHERE id = $1`, known.ID))
	if err != nil || revision == known.Revision {
		return known, err
	}
	moment, err := s.db.BeginTx(ctx, &sql.TxOptions{ReadOnly: true, Isolation: sql.LevelRepeatableRead})
	if err != nil {
		return known, explain(err)
	}
	defer func() { _ = moment.Rollback() }()
	return session{ctx, moment, s.backend.dialect()}.updateEvent(known, "")
}

// EventNamed finds an event by its name, in any letter case.
func (s *Store) EventNamed(ctx context.Context, name string) (event.Event, error) {
	id, err := scanValue[int64](s.read(ctx).queryRow(`SELECT id FROM events WHERE name_key = $1`, event.NameKey(name)))
	if errors.Is(err, sql.ErrNoRows) {
		return event.Event{}, words.Refusal("event.not-found.name", "Name", words.Excerpt(name), "Cause", event.ErrNotFound)
	} else if err != nil {
		return event.Event{}, err
	}
	return s.Event(ctx, event.Event{ID: id})
}

// Events lists every event, the newest first. The lobby keeps asking, so the boards of past online events are not counted.
func (s *Store) Events(ctx context.Context) ([]event.Listing, error) {
	return collect(s.read(ctx), func(row scanner) (event.Listing, error) {
		var e event.Event
		var players, round, unreported int
		err := scanEvent(row, &e, &players, &round, &unreported)
		return e.ListingAt(players, round, unreported > 0), err
	}, `SELECT `+eventColumns+`, players,
			COALESCE((SELECT round FROM event_boards WHERE event_id = id AND position = boards - 1), 0),
			CASE WHEN online = 1 AND due IS NULL THEN 0 ELSE (SELECT count(*) FROM event_boards WHERE event_id = id AND outcome = '') END
		FROM events ORDER BY id DESC`)
}

// ChangeEvent is [Tx.ChangeEvent] in a transaction of its own.
func (s *Store) ChangeEvent(ctx context.Context, known event.Event, change func(*event.Event) error) (next event.Event, err error) {
	err = s.Write(ctx, func(tx *Tx) (err error) {
		next, err = tx.ChangeEvent(known, change)
		return err
	})
	return next, err
}

// ChangeEvent locks an event, changes a copy of its newest state, and writes the rows that differ.
// The known copy is that of [Store.Event]. The answer may serve as one once the transaction has committed.
func (tx *Tx) ChangeEvent(known event.Event, change func(*event.Event) error) (event.Event, error) {
	old, err := tx.updateEvent(known, tx.forUpdate())
	if err != nil {
		return known, err
	}
	next := old.Clone()
	if err := change(&next); err != nil {
		return known, err
	}
	if next.Equal(&old) {
		return old, nil
	}
	next.Revision++
	due := sql.NullInt64{Int64: next.Due().UnixMicro(), Valid: !next.Due().IsZero()}
	terms, err := json.Marshal(next.Terms)
	if err == nil {
		_, err = tx.exec(`UPDATE events SET revision = $2, online = $3, terms = $4, players = $5, boards = $6, due = $7 WHERE id = $1`,
			next.ID, next.Revision, flag(next.Online), string(terms), len(next.Players), len(next.Boards), due)
	}
	if err == nil {
		err = eventPlayers.save(tx, &next, old.Players, next.Players)
	}
	if err == nil {
		err = eventBoards.save(tx, &next, old.Boards, next.Boards)
	}
	return next, err
}

// DeleteEvent removes an event, but none of its games. It refuses while one of them is being played online.
func (s *Store) DeleteEvent(ctx context.Context, id int64) error {
	return s.Write(ctx, func(tx *Tx) error {
		switch e, err := tx.updateEvent(event.Event{ID: id}, tx.forUpdate()); {
		case errors.Is(err, event.ErrNotFound):
			return nil
		case err != nil:
			return err
		case e.Online && e.InPlay():
			return words.Refusal("online.conflict.in-play")
		}
		_, err := tx.exec(`DELETE FROM events WHERE id = $1`, id)
		return err
	})
}

const eventColumns = `id, revision, name, created_at, terms`

// scanEvent reads eventColumns, and then more.
func scanEvent(row scanner, into *event.Event, more ...any) error {
	var created int64
	var terms []byte
	if err := row.Scan(append([]any{&into.ID, &into.Revision, &into.Name, &created, &terms}, more...)...); err != nil {
		return err
	}
	into.Created = time.UnixMicro(created)
	return json.Unmarshal(terms, &into.Terms)
}

// updateEvent leaves the known copy as it is.
func (s session) updateEvent(known event.Event, lock string) (next event.Event, err error) {
	var players, boards int
	err = scanEvent(s.queryRow(`SELECT `+eventColumns+`, players, boards FROM events WHERE id = $1`+lock, known.ID), &next, &players, &boards)
	switch {
	case errors.Is(err, sql.ErrNoRows):
		return known, event.ErrNotFound
	case err != nil:
		return known, err
	case next.Revision == known.Revision:
		next.Players, next.Boards = known.Players, known.Boards
		return next, nil
	}
	if next.Players, err = eventPlayers.update(s, &known, known.Players, players); err == nil {
		next.Boards, err = eventBoards.update(s, &known, known.Boards, boards)
	}
	return next, err
}

// eventList is a table that holds one of an event's lists, a row for each item.
type eventList[Item comparable] struct {
	table   string
	columns []string
	// values are what the columns hold of an item, and targets where they are read to.
	values  func(Item) []any
	targets func(*Item) []any
}

var eventPlayers = eventList[event.Player]{
	table: "event_players", columns: []string{"name", "member", "withdrawn"},
	values:  func(p event.Player) []any { return []any{p.Name, p.Member, flag(p.Withdrawn)} },
	targets: func(p *event.Player) []any { return []any{&p.Name, &p.Member, &p.Withdrawn} },
}

var eventBoards = eventList[event.Board]{
	table: "event_boards", columns: []string{"round", "number", "first_player", "second_player", "room", "outcome", "first_discs", "second_discs", "decided_at"},
	values: func(b event.Board) []any {
		return []any{b.Round, b.Number, b.Players[0], b.Players[1], optionalText(b.Room), string(b.Result.Outcome), b.Result.Discs[0], b.Result.Discs[1], b.Decided}
	},
	targets: func(b *event.Board) []any {
		return []any{&b.Round, &b.Number, &b.Players[0], &b.Players[1], (*optionalText)(&b.Room), &b.Result.Outcome, &b.Result.Discs[0], &b.Result.Discs[1], &b.Decided}
	},
}

// update gives a copy of a known list at its present length, with the rows that have changed since.
func (l eventList[Item]) update(s session, known *event.Event, old []Item, length int) ([]Item, error) {
	items := make([]Item, length)
	copy(items, old)
	return items, s.each(func(row scanner) error {
		var position int
		var item Item
		err := row.Scan(append(l.targets(&item), &position)...)
		if err == nil {
			items[position] = item
		}
		return err
	}, `SELECT `+strings.Join(l.columns, ", ")+`, position FROM `+l.table+` WHERE event_id = $1 AND revision > $2 AND position < $3`, known.ID, known.Revision, length)
}

func (l eventList[Item]) save(tx *Tx, e *event.Event, old, next []Item) error {
	if len(next) < len(old) {
		if _, err := tx.exec(`DELETE FROM `+l.table+` WHERE event_id = $1 AND position >= $2`, e.ID, len(next)); err != nil {
			return err
		}
	}
	var values []any
	for position, item := range next {
		if position >= len(old) || item != old[position] {
			values = append(append(values, e.ID, position, e.Revision), l.values(item)...)
		}
	}
	updates := "revision = excluded.revision"
	for _, column := range l.columns {
		updates += ", " + column + " = excluded." + column
	}
	return tx.insertRows(`INSERT INTO `+l.table+` (event_id, position, revision, `+strings.Join(l.columns, ", ")+`) VALUES ROWS
		ON CONFLICT (event_id, position) DO UPDATE SET `+updates, 3+len(l.columns), values)
}

// optionalText is NULL in the database when it is empty.
type optionalText string

func (t optionalText) Value() (driver.Value, error) {
	return sql.NullString{String: string(t), Valid: t != ""}.Value()
}

func (t *optionalText) Scan(value any) error {
	var text sql.NullString
	err := text.Scan(value)
	*t = optionalText(text.String)
	return err
}

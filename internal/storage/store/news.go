package store

import (
	"context"
	"encoding/json"
	"fmt"
	"strings"
	"time"

	"github.com/jackc/pgx/v5"
)

const (
	// channel is that of PostgreSQL's notifications, which know nothing of schemas.
	channel = `'parlor_' || md5(current_schema())`
	// maxNewsBytes is the most that a notification holds.
	maxNewsBytes = 7999
	// silenceTimeout is how long a listener waits before it makes sure of its connection.
	silenceTimeout = 3 * time.Second
)

// News tells that a room has been changed or deleted, or that someone has come or gone.
// Its text is the sender, the room and perhaps a [stepNews], with spaces between.
type News struct {
	// Room is empty if news may have been missed, so that any room may have changed.
	Room string
	step string
}

// stepNews spares the other servers a query for each move.
type stepNews struct {
	Revision     int64           `json:"revision"`
	GameRevision int64           `json:"game_revision"`
	Since        time.Time       `json:"since,omitzero"`
	Record       json.RawMessage `json:"record"`
}

func notify(text string) string { return `pg_notify(` + channel + `, ` + text + `)` }

func headline(server, room string) string { return server + " " + room }

func (s *step) news() string {
	brief := headline(s.claim.Server, s.claim.Room)
	text, err := json.Marshal(stepNews{s.next.Revision, s.next.Game.Revision, s.next.Since, json.RawMessage(s.text)})
	if whole := brief + " " + string(text); err == nil && len(whole) <= maxNewsBytes {
		return whole
	}
	return brief
}

// After is the version that follows a known one, if the news holds just that.
// Otherwise the room must be loaded.
func (n News) After(known Version) (next Version, found bool) {
	var told stepNews
	if json.Unmarshal([]byte(n.step), &told) != nil || told.Revision != known.Revision+1 {
		return next, false
	}
	stored, err := withRecord(Game{ID: known.Game.ID, Origin: known.Game.Origin, Revision: told.GameRevision}, told.Record)
	return Version{Revision: told.Revision, Game: stored, Since: told.Since}, err == nil
}

// announce tells all servers of the rooms whose id a query selects, once the transaction commits.
func (tx *Tx) announce(query string, args ...any) (err error) {
	if tx.dialect == postgresDialect {
		_, err = tx.exec(`SELECT `+notify(`' ' || id`)+` FROM (`+query+`) AS changed`, args...)
	}
	return err
}

// Listen passes on the news of a shared store, but for the server's own, until
// the context ends or the connection is lost. It begins with news of every room.
func (s *Store) Listen(ctx context.Context, server string, hear func(News)) error {
	connection, err := pgx.ConnectConfig(ctx, s.Pool().Config().ConnConfig)
	if err != nil {
		return err
	}
	defer connection.Close(ctx)
	var name string
	if err := connection.QueryRow(ctx, `SELECT `+channel).Scan(&name); err != nil {
		return err
	}
	if _, err := connection.Exec(ctx, `LISTEN `+name); err != nil {
		return err
	}
	hear(News{})
	for {
		text, err := nextNotification(ctx, connection)
		if err != nil {
			return fmt.Errorf("listening: %w", err)
		}
		if sender, rest, _ := strings.Cut(text, " "); sender != server {
			room, step, _ := strings.Cut(rest, " ")
			hear(News{room, step})
		}
	}
}

func nextNotification(ctx context.Context, connection *pgx.Conn) (string, error) {
	for {
		waiting, cancel := context.WithTimeout(ctx, silenceTimeout)
		notification, err := connection.WaitForNotification(waiting)
		silent := waiting.Err() != nil
		cancel()
		switch {
		case notification != nil:
			return notification.Payload, nil
		case !silent:
			return "", err
		}
		// A network that has gone makes no sound.
		asking, cancel := context.WithTimeout(ctx, silenceTimeout)
		err = connection.Ping(asking)
		if cancel(); err != nil {
			return "", err
		}
	}
}

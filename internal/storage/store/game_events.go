package store

import (
	"encoding/json"
	"slices"
	"strings"

	"github.com/parlor-games/parlor/internal/formats/archive"
)

// eventRow lets a game be found by the name of its event.
type eventRow struct {
	name   string
	gameID int64
}

func appendEvent(rows []eventRow, name string, gameID int64) []eventRow {
	if name == "" {
		return rows
	}
	return append(rows, eventRow{archive.IndexedName(name), gameID})
}

func (tx *Tx) changeEvent(old, next Game) error {
	if old.Record.Event == next.Record.Event {
		return nil
	}
	if old.Record.Event != "" {
		name := archive.IndexedName(old.Record.Event)
		if _, err := tx.exec(`DELETE FROM game_events WHERE name = $1 AND game_id = $2`, name, old.ID); err != nil {
			return err
		}
		if _, err := tx.exec(`DELETE FROM event_names WHERE name = $1 AND NOT EXISTS (SELECT 1 FROM game_events WHERE name = $1)`, name); err != nil {
			return err
		}
	}
	return tx.addEvents(appendEvent(nil, next.Record.Event, next.ID))
}

func (tx *Tx) addEvents(rows []eventRow) error {
	slices.SortStableFunc(rows, func(a, b eventRow) int { return strings.Compare(a.name, b.name) })
	var names, values []any
	for index, row := range rows {
		if index == 0 || row.name != rows[index-1].name {
			names = append(names, row.name, spaced(archive.NameWords(row.name)...))
		}
		values = append(values, row.name, row.gameID)
	}
	if err := tx.insertRows(`INSERT INTO event_names (name, words) VALUES ROWS ON CONFLICT DO NOTHING`, 2, names); err != nil {
		return err
	}
	return tx.insertRows(`INSERT INTO game_events (name, game_id) VALUES ROWS`, 2, values)
}

// indexEvents is a migration. A record that cannot be read has no event, and must not stop it.
func indexEvents(tx *Tx) error {
	var rows []eventRow
	if err := tx.each(func(row scanner) error {
		var id int64
		var text []byte
		var rec struct {
			Event string `json:"event"`
		}
		err := row.Scan(&id, &text)
		if json.Unmarshal(text, &rec) == nil {
			rows = appendEvent(rows, rec.Event, id)
		}
		return err
	}, `SELECT id, record FROM games ORDER BY id`); err != nil {
		return err
	}
	return tx.addEvents(rows)
}

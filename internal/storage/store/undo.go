package store

import (
	"context"
	"encoding/json"
	"time"

	"github.com/parlor-games/parlor/internal/formats/archive"
	"github.com/parlor-games/parlor/internal/formats/record"
)

// note stores what a named import has done to a game. The previous record is nil for a new game.
func (b *batch) note(saved Game, previous *record.Record) (err error) {
	if b.name == "" {
		return nil
	}
	var text []byte
	if previous != nil {
		if text, err = json.Marshal(previous); err != nil {
			return err
		}
	}
	// Where several files fill in one game, the earliest record is the one to go back to.
	_, err = b.tx.exec(`INSERT INTO imports (visitor, name, game_id, revision, previous, saved_at) VALUES ($1, $2, $3, $4, $5, $6)
		ON CONFLICT (visitor, name, game_id) DO UPDATE SET revision = excluded.revision WHERE imports.revision = excluded.revision - 1`,
		b.visitor, b.name, saved.ID, saved.Revision, string(text), time.Now().UnixMicro())
	return err
}

func (s *Store) expireImports(ctx context.Context) error {
	return s.exec(ctx, `DELETE FROM imports WHERE saved_at < $1`, time.Now().Add(-archive.UndoTime).UnixMicro())
}

// UndoImport deletes the games that an import added, and gives those that it filled in their
// old records. A game that has changed since stays as it is. It tells how many it deleted.
func (s *Store) UndoImport(ctx context.Context, visitor, name string) (deleted int, err error) {
	ids, err := collect(s.read(ctx), scanValue[int64], `SELECT game_id FROM imports WHERE visitor = $1 AND name = $2 ORDER BY game_id`, visitor, name)
	if err != nil {
		return 0, err
	}
	return s.deleteEach(ctx, ids, func(tx *Tx, stored Game) (bool, error) {
		var revision int64
		var previous []byte
		err := tx.each(func(row scanner) error { return row.Scan(&revision, &previous) },
			`DELETE FROM imports WHERE visitor = $1 AND name = $2 AND game_id = $3 RETURNING revision, previous`, visitor, name, stored.ID)
		switch {
		case err != nil || revision != stored.Revision:
			return false, err
		case len(previous) == 0:
			return true, tx.DeleteGame(stored.ID)
		}
		old, err := withRecord(Game{ID: stored.ID, Revision: revision}, previous)
		if err == nil {
			_, err = tx.SaveGame(old)
		}
		return false, err
	})
}

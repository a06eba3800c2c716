package store

import (
	"cmp"
	"context"
	"database/sql"
	"encoding/json"
	"errors"
	"slices"
	"time"

	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/formats/archive"
	"github.com/parlor-games/parlor/internal/formats/record"
)

// The failures that callers tell apart, with [errors.Is].
var (
	ErrNoGame  = words.Refusal("store.no-such-game")
	ErrChanged = words.Failure("store.changed")
)

const gameColumns = `id, origin, revision, record`

// Game loads a game, or fails with [ErrNoGame].
func (s *Store) Game(ctx context.Context, id int64) (Game, error) { return s.read(ctx).game(id, "") }

// Game loads a game, which no one else can change until the transaction ends.
func (tx *Tx) Game(id int64) (Game, error) { return tx.game(id, tx.forUpdate()) }

func (s session) game(id int64, ending string) (Game, error) {
	stored, err := scanGame(s.queryRow(`SELECT `+gameColumns+` FROM games WHERE id = $1`+ending, id))
	if errors.Is(err, sql.ErrNoRows) {
		return Game{}, words.Refusal("store.no-game", "ID", id, "Cause", ErrNoGame)
	}
	return stored, err
}

func scanGame(row scanner) (stored Game, err error) {
	var text []byte
	if err := row.Scan(&stored.ID, &stored.Origin, &stored.Revision, &text); err != nil {
		return Game{}, err
	}
	return withRecord(stored, text)
}

func withRecord(g Game, text []byte) (Game, error) {
	if err := json.Unmarshal(text, &g.Record); err != nil {
		return Game{}, words.Failure("store.damaged", "ID", g.ID, "Reason", ErrDamaged)
	}
	return g, nil
}

// SaveGame is [Tx.SaveGame] in a transaction of its own.
func (s *Store) SaveGame(ctx context.Context, next Game) (saved Game, err error) {
	err = s.Write(ctx, func(tx *Tx) (err error) {
		saved, err = tx.SaveGame(next)
		return err
	})
	return saved, err
}

// SaveGame adds a game that has no id, or replaces the revision that next was
// made from, and gives it back with its id and new revision. It fails with
// [ErrChanged] if someone else has saved the game since, and with [ErrNoGame]
// if it was deleted.
func (tx *Tx) SaveGame(next Game) (Game, error) {
	row, err := newGameRow(next.Record)
	if err != nil {
		return Game{}, err
	}
	if next.ID != 0 {
		return tx.replaceGame(next, row)
	}
	if next, err = tx.insertGame(next, row); err != nil {
		return Game{}, err
	}
	return next, tx.reindex(Game{}, next)
}

func (tx *Tx) insertGame(next Game, row gameRow) (Game, error) {
	if err := next.Record.CheckTexts(); err != nil {
		return Game{}, err
	}
	next.Revision = 1
	err := tx.queryRow(`INSERT INTO games (origin, revision, saved_at, played_at, game, result, fingerprint, record)
		VALUES ($1, 1, $2, $3, $4, $5, $6, $7) RETURNING id`,
		string(next.Origin), time.Now().UnixMicro(), row.playedAt, row.game, row.result, row.fingerprint, row.text).Scan(&next.ID)
	return next, err
}

func (tx *Tx) replaceGame(next Game, row gameRow) (Game, error) {
	old, err := tx.Game(next.ID)
	if err != nil {
		return Game{}, err
	}
	if old.Revision != next.Revision {
		return Game{}, ErrChanged
	}
	next.Origin, next.Revision = old.Origin, old.Revision+1
	if _, err := tx.exec(`UPDATE games SET revision = $1, saved_at = $2, played_at = $3, game = $4, result = $5, fingerprint = $6, record = $7
		WHERE id = $8`, next.Revision, time.Now().UnixMicro(), row.playedAt, row.game, row.result, row.fingerprint, row.text, next.ID); err != nil {
		return Game{}, err
	}
	return next, tx.reindex(old, next)
}

// DeleteGames removes all of these games, or none if one of them does not exist.
func (s *Store) DeleteGames(ctx context.Context, ids ...int64) error {
	return s.Write(ctx, func(tx *Tx) error {
		for _, id := range slices.Compact(slices.Sorted(slices.Values(ids))) {
			if err := tx.DeleteGame(id); err != nil {
				return err
			}
		}
		return nil
	})
}

// DeleteGame removes a game, and takes it out of the explorer.
func (tx *Tx) DeleteGame(id int64) error {
	old, err := tx.Game(id)
	if err != nil {
		return err
	}
	if err := tx.announce(`SELECT id FROM rooms WHERE game_id = $1`, id); err != nil {
		return err
	}
	if err := tx.keepSeries(id); err != nil {
		return err
	}
	if _, err := tx.exec(`DELETE FROM games WHERE id = $1`, id); err != nil {
		return err
	}
	return tx.reindex(old, Game{})
}

// reindex brings the tables that are derived from a game in line with a
// change to it. The zero Game stands for one that does not exist.
func (tx *Tx) reindex(old, next Game) error {
	if err := tx.changeSeats(seatsOf(old), seatsOf(next)); err != nil {
		return err
	}
	if err := tx.changeEvent(old, next); err != nil {
		return err
	}
	if sameTrail(old, next) {
		return nil
	}
	change := newExplorerChange()
	if err := change.remove(tx, old); err != nil {
		return err
	}
	// Games that end at once would wait for each other at the counts of their first moves, so the explorer reads them when it is asked.
	if tx.dialect == postgresDialect && next.Record.Over && !archive.IsByBots(next) {
		_, err := tx.exec(`INSERT INTO unexplored (game_id) VALUES ($1) ON CONFLICT DO NOTHING`, next.ID)
		return cmp.Or(err, change.save(tx))
	}
	made, err := trailOf(next)
	if err != nil {
		return err
	}
	change.add(next, made)
	return change.save(tx)
}

// gameRow is a record as the table holds it.
type gameRow struct {
	game, text            string
	playedAt, fingerprint int64
	result                int
}

func newGameRow(rec record.Record) (gameRow, error) {
	text, err := json.Marshal(rec)
	return gameRow{game: rec.Game, text: string(text), playedAt: rec.Date.Unix(), fingerprint: archive.Fingerprint(rec), result: archive.Ending(rec)}, err
}

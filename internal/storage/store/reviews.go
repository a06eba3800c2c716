package store

import (
	"context"
	"database/sql"
	"encoding/json"
	"errors"
	"slices"

	"github.com/parlor-games/parlor/internal/formats/archive"
	"github.com/parlor-games/parlor/internal/formats/record"
	play "github.com/parlor-games/parlor/internal/play/session"
	"github.com/parlor-games/parlor/internal/study/training"
)

const deleteReview = `DELETE FROM reviews WHERE visitor = $1 AND game_id = $2`

// learner is the name under which a visitor's training is stored. The host's is the same in any browser and at the console.
func learner(visitor play.Visitor) string {
	if visitor.Host {
		return OwnSolver
	}
	return visitor.ID
}

// ownGames is the condition that a game is the own of the visitor $1. The host may see all games, but owns only those that are no one else's alone.
func ownGames(visitor play.Visitor) string {
	if !visitor.Host {
		return `games.id IN (SELECT game_id FROM game_visitors WHERE visitor = $1)`
	}
	return `(EXISTS (SELECT 1 FROM game_visitors WHERE game_id = games.id AND visitor IN ($1, '` + TheHost + `'))
		OR NOT EXISTS (SELECT 1 FROM game_visitors WHERE game_id = games.id))`
}

// Reviews loads a visitor's notes with their games.
func (s *Store) Reviews(ctx context.Context, visitor play.Visitor) ([]training.Entry, error) {
	return collect(s.read(ctx), func(row scanner) (entry training.Entry, err error) {
		var text, note []byte
		if err := row.Scan(&entry.Game.ID, &entry.Game.Origin, &entry.Game.Revision, &text, &note); err != nil {
			return entry, err
		}
		if entry.Game, err = withRecord(entry.Game, text); err != nil {
			return entry, err
		}
		err = json.Unmarshal(note, &entry.Note)
		return entry, err
	}, `SELECT `+gameColumns+`, note FROM reviews JOIN games ON id = game_id WHERE visitor = $1`, learner(visitor))
}

// ChangeReview edits the note of one of a visitor's own games, or fails with [training.ErrNotOwn].
func (s *Store) ChangeReview(ctx context.Context, visitor play.Visitor, id int64, change func(*training.Note) error) error {
	return s.Write(ctx, func(tx *Tx) error {
		// Holding the game keeps off both its deletion and another change of the note.
		_, err := scanValue[int64](tx.queryRow(`SELECT id FROM games WHERE `+ownGames(visitor)+` AND id = $2`+tx.forUpdate(), visitor.ID, id))
		if errors.Is(err, sql.ErrNoRows) {
			return training.ErrNotOwn
		} else if err != nil {
			return err
		}
		text, err := scanValue[[]byte](tx.queryRow(`SELECT note FROM reviews WHERE visitor = $1 AND game_id = $2`, learner(visitor), id))
		if err != nil && !errors.Is(err, sql.ErrNoRows) {
			return err
		}
		if text, err = training.Edit(text, change); err != nil {
			return err
		}
		_, err = tx.exec(`INSERT INTO reviews (visitor, game_id, note) VALUES ($1, $2, $3)
			ON CONFLICT (visitor, game_id) DO UPDATE SET note = excluded.note`, learner(visitor), id, string(text))
		return err
	})
}

// DeleteReview removes a visitor's note of a game.
func (s *Store) DeleteReview(ctx context.Context, visitor play.Visitor, id int64) error {
	return s.exec(ctx, deleteReview, learner(visitor), id)
}

// RecentGames lists a visitor's own finished games, latest first, without those of tournaments.
func (s *Store) RecentGames(ctx context.Context, visitor play.Visitor, limit int) ([]Game, error) {
	const newestFirst = ` ORDER BY played_at DESC, id DESC`
	return collect(s.read(ctx), scanGame, `SELECT `+gameColumns+` FROM games WHERE id IN (SELECT id FROM games
		WHERE `+ownGames(visitor)+` AND result <> $2 AND origin <> $3`+newestFirst+` LIMIT $4)`+newestFirst,
		visitor.ID, archive.NotOver, string(FromTournament), limit)
}

// FindGame is the id of the game that a record is a copy of, or 0.
func (s *Store) FindGame(ctx context.Context, rec record.Record) (int64, error) {
	same, err := collect(s.read(ctx), scanGame, `SELECT `+gameColumns+` FROM games WHERE fingerprint = $1 AND played_at = $2 AND game = $3 ORDER BY id DESC`,
		archive.Fingerprint(rec), rec.Date.Unix(), rec.Game)
	for _, stored := range same {
		if other := stored.Record; slices.Equal(other.Players, rec.Players) && other.Given == rec.Given && other.Opening().Stones() == rec.Opening().Stones() {
			return stored.ID, err
		}
	}
	return 0, err
}

package store

import (
	"context"
	"slices"

	"github.com/parlor-games/parlor/internal/record"
)

// ShareGame makes a game one of these visitors' own.
func (tx *Tx) ShareGame(id int64, visitors ...string) error {
	for _, visitor := range visitors {
		if _, err := tx.exec(`INSERT INTO game_visitors (visitor, game_id) VALUES ($1, $2) ON CONFLICT DO NOTHING`, visitor, id); err != nil {
			return err
		}
	}
	return nil
}

// DisownGame takes a game from a visitor's own, and deletes it if it was nobody else's.
func (tx *Tx) DisownGame(id int64, visitor string) error {
	if changed, err := tx.exec(`DELETE FROM game_visitors WHERE visitor = $1 AND game_id = $2`, visitor, id); changed == 0 {
		return err
	}
	var shared bool
	if err := tx.queryRow(`SELECT EXISTS (SELECT 1 FROM game_visitors WHERE game_id = $1)`, id).Scan(&shared); err != nil || shared {
		return err
	}
	return tx.DeleteGame(id)
}

// OwnsGame reports whether a game is one of a visitor's own.
func (s *Store) OwnsGame(ctx context.Context, id int64, visitor string) (owns bool, err error) {
	err = s.read(ctx).queryRow(`SELECT EXISTS (SELECT 1 FROM game_visitors WHERE visitor = $1 AND game_id = $2)`, visitor, id).Scan(&owns)
	return owns, err
}

// CountOwnGames is the number of a visitor's own games.
func (s *Store) CountOwnGames(ctx context.Context, visitor string) (count int, err error) {
	err = s.read(ctx).queryRow(`SELECT COUNT(*) FROM game_visitors WHERE visitor = $1`, visitor).Scan(&count)
	return count, err
}

// ImportOwnGames adds games to a visitor's own, but for those that are among
// them. Someone else's copy does not count, as the visitor could then delete it.
func (s *Store) ImportOwnGames(ctx context.Context, visitor string, records []record.Record) (added int, err error) {
	err = s.Write(ctx, func(tx *Tx) error {
		added = 0
		for _, account := range records {
			isNew, err := tx.importOwnGame(visitor, account)
			if err != nil {
				return err
			}
			if isNew {
				added++
			}
		}
		return nil
	})
	return added, err
}

func (tx *Tx) importOwnGame(visitor string, account record.Record) (added bool, err error) {
	twins, err := collect(tx.session, scanGame, `SELECT `+gameColumns+` FROM games
		WHERE fingerprint = $1 AND id IN (SELECT game_id FROM game_visitors WHERE visitor = $2)`, fingerprint(account), visitor)
	if err != nil || slices.ContainsFunc(twins, func(twin Game) bool { return covers(twin.Record, account) }) {
		return false, err
	}
	stored, err := tx.SaveGame(Game{Origin: FromImport, Record: account})
	if err != nil {
		return false, err
	}
	return true, tx.ShareGame(stored.ID, visitor)
}

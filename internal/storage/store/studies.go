package store

import (
	"cmp"
	"context"
	"database/sql"
	"errors"
	"strings"
	"unicode/utf8"

	"github.com/parlor-games/parlor/internal/study/study"
)

const studyColumns = `id, owner, name, game, moves, shared <> 0, deleted <> 0, revision, updated_at`

// studyFields are what [studyColumns] are scanned into.
func studyFields(info *study.Info) []any {
	return []any{&info.ID, &info.Owner, &info.Name, &info.Game, &info.Moves, &info.Shared, &info.Deleted, &info.Revision, (*microTime)(&info.Updated)}
}

// Studies is as [study.Store] describes.
func (s *Store) Studies(ctx context.Context, owner string) ([]study.Info, error) {
	return collect(s.read(ctx), func(row scanner) (info study.Info, err error) {
		err = row.Scan(studyFields(&info)...)
		return info, err
	}, `SELECT `+studyColumns+` FROM studies WHERE owner = $1 AND deleted = 0 ORDER BY updated_at DESC, id`, owner)
}

// Study is as [study.Store] describes.
func (s *Store) Study(ctx context.Context, id string) (info study.Info, content []byte, err error) {
	// PostgreSQL would fail on such a text.
	if !utf8.ValidString(id) || strings.ContainsRune(id, 0) {
		return info, nil, study.ErrNotFound
	}
	err = s.read(ctx).queryRow(`SELECT `+studyColumns+`, content FROM studies WHERE id = $1`, id).Scan(append(studyFields(&info), &content)...)
	if errors.Is(err, sql.ErrNoRows) {
		err = study.ErrNotFound
	}
	return info, content, err
}

// SaveStudy is as [study.Store] describes.
func (s *Store) SaveStudy(ctx context.Context, info study.Info, content []byte) error {
	statement := `UPDATE studies SET name = $3, game = $4, moves = $5, shared = $6, deleted = $7, revision = $8, updated_at = $9, content = $10
		WHERE id = $1 AND owner = $2 AND revision + 1 = $8`
	if info.Revision == 1 {
		statement = `INSERT INTO studies (id, owner, name, game, moves, shared, deleted, revision, updated_at, content)
			VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10)`
	}
	return s.Write(ctx, func(tx *Tx) error {
		if err := tx.lock("studies of " + info.Owner); err != nil {
			return err
		}
		if saved, err := tx.exec(statement, info.ID, info.Owner, info.Name, info.Game, info.Moves,
			flag(info.Shared), flag(info.Deleted), info.Revision, info.Updated.UnixMicro(), string(content)); saved == 0 {
			return cmp.Or(err, study.ErrChanged)
		}
		if _, err := tx.exec(`DELETE FROM studies WHERE deleted = 1 AND updated_at < $1`, info.Updated.Add(-study.TrashTime).UnixMicro()); err != nil {
			return err
		}
		if info.Deleted {
			const trash = ` FROM studies WHERE owner = $1 AND deleted = 1`
			_, err := tx.exec(`DELETE`+trash+` AND id NOT IN (SELECT id`+trash+` ORDER BY updated_at DESC LIMIT $2)`, info.Owner, study.MaxTrash)
			return err
		}
		return tx.checkStudyCounts(info)
	})
}

func (tx *Tx) checkStudyCounts(saved study.Info) error {
	count, err := scanValue[int](tx.queryRow(`SELECT count(*) FROM studies WHERE owner = $1 AND deleted = 0`, saved.Owner))
	if count > study.MaxStudies {
		return study.ErrTooMany
	}
	if err != nil || saved.Revision > 1 {
		return err
	}
	const ofVisitors = `SELECT count(*) FROM studies WHERE owner <> '' AND NOT EXISTS (SELECT 1 FROM members WHERE members.id = studies.owner)`
	isFull, err := scanValue[bool](tx.queryRow(`SELECT (`+ofVisitors+` AND owner = $1) > 0 AND (`+ofVisitors+`) > $2`, saved.Owner, study.MaxOfVisitors))
	if isFull {
		return study.ErrNoRoom
	}
	return err
}

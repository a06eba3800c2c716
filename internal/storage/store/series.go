package store

import (
	"context"
	"database/sql"
	"encoding/json"
	"errors"
	"time"

	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/formats/record"
)

// Series is a stored series, apart from its games.
type Series struct {
	// ID is 0 until the series is first saved, and Revision counts the saves.
	ID, Revision int64
	Finished     bool
	// Terms is JSON that the store does not look into.
	Terms json.RawMessage
}

// ErrNoSeries is the failure to find a series.
var ErrNoSeries = words.Refusal("series.none")

const seriesColumns = `id, revision, finished, terms`

func scanSeries(row scanner) (stored Series, err error) {
	var terms string
	var finished int
	if err = row.Scan(&stored.ID, &stored.Revision, &finished, &terms); errors.Is(err, sql.ErrNoRows) {
		return Series{}, ErrNoSeries
	}
	stored.Finished, stored.Terms = finished != 0, json.RawMessage(terms)
	return stored, err
}

// Series loads a series with the records of its games. An id of 0 asks for the
// unfinished one that was played last.
func (s *Store) Series(ctx context.Context, id int64) (Series, []record.Record, error) {
	read := s.read(ctx)
	stored, err := scanSeries(read.queryRow(`SELECT `+seriesColumns+` FROM series
		WHERE id = CAST($1 AS BIGINT) OR (CAST($1 AS BIGINT) = 0 AND finished = 0) ORDER BY saved_at DESC LIMIT 1`, id))
	if err != nil {
		return Series{}, nil, err
	}
	records, err := collect(read, func(row scanner) (rec record.Record, err error) {
		text, err := scanValue[[]byte](row)
		if err == nil {
			err = json.Unmarshal(text, &rec)
		}
		return rec, err
	}, `SELECT record FROM series_games WHERE series_id = $1 ORDER BY number`, stored.ID)
	return stored, records, err
}

// SeriesToResume is the id of the series that a game belongs to. For the game 0
// it is the unfinished series that was played last, unless an unfinished casual
// game has been played since. Where there is none, it is 0.
func (s *Store) SeriesToResume(ctx context.Context, game int64) (id int64, err error) {
	read := s.read(ctx)
	if game != 0 {
		err = read.queryRow(`SELECT series_id FROM series_games WHERE game_id = $1`, game).Scan(&id)
	} else {
		err = read.queryRow(`SELECT id FROM series WHERE finished = 0
			AND NOT EXISTS (SELECT 1 FROM games WHERE origin = $1 AND result = -1 AND games.saved_at > series.saved_at)
			ORDER BY saved_at DESC LIMIT 1`, string(FromPlay)).Scan(&id)
	}
	if errors.Is(err, sql.ErrNoRows) {
		return 0, nil
	}
	return id, err
}

// SaveSeries saves a series and its records from the given index on, each also
// as a game of the library. It fails with [ErrChanged] if someone else has
// saved the series since it was loaded.
func (s *Store) SaveSeries(ctx context.Context, next Series, records []record.Record, from int) (saved Series, err error) {
	err = s.Write(ctx, func(tx *Tx) (err error) {
		saved, err = tx.saveSeries(next)
		for number := from; number < len(records) && err == nil; number++ {
			err = tx.saveSeriesGame(saved.ID, number, records[number])
		}
		return err
	})
	return saved, err
}

func (tx *Tx) saveSeries(next Series) (Series, error) {
	finished, now := 0, time.Now().UnixMicro()
	if next.Finished {
		finished = 1
	}
	next.Revision++
	if next.ID == 0 {
		err := tx.queryRow(`INSERT INTO series (revision, saved_at, finished, terms) VALUES ($1, $2, $3, $4) RETURNING id`,
			next.Revision, now, finished, string(next.Terms)).Scan(&next.ID)
		return next, err
	}
	changed, err := tx.exec(`UPDATE series SET revision = $1, saved_at = $2, finished = $3 WHERE id = $4 AND revision = $5`,
		next.Revision, now, finished, next.ID, next.Revision-1)
	if err == nil && changed == 0 {
		err = ErrChanged
	}
	return next, err
}

func (tx *Tx) saveSeriesGame(series int64, number int, rec record.Record) error {
	known, err := collect(tx.session, scanValue[int64], `SELECT game_id FROM series_games WHERE series_id = $1 AND number = $2 AND game_id IS NOT NULL`, series, number)
	stored := Game{Origin: FromSeries}
	if err == nil && len(known) > 0 {
		stored, err = tx.Game(known[0])
	}
	if err != nil {
		return err
	}
	stored.Record = rec
	if stored, err = tx.SaveGame(stored); err != nil {
		return err
	}
	text, err := json.Marshal(rec)
	if err != nil {
		return err
	}
	_, err = tx.exec(`INSERT INTO series_games (series_id, number, game_id, record) VALUES ($1, $2, $3, $4)
		ON CONFLICT (series_id, number) DO UPDATE SET game_id = excluded.game_id, record = excluded.record`, series, number, stored.ID, string(text))
	return err
}

package store

import (
	"context"
	"database/sql"
	"errors"
)

// Games lists a page of the games that pass a filter, newest first. Games without a date come last.
func (s *Store) Games(ctx context.Context, filter Filter, offset, limit int) ([]Game, error) {
	c, err := s.conditionsOf(ctx, filter)
	if err != nil {
		return nil, err
	}
	const newestFirst = ` ORDER BY played_at DESC, id DESC`
	// Only the page's own records are read.
	page := `SELECT id FROM ` + s.matching(c) + newestFirst + ` LIMIT ` + c.arg(max(limit, 0)) + ` OFFSET ` + c.arg(max(offset, 0))
	return collect(s.read(ctx), scanGame, `SELECT `+gameColumns+` FROM games WHERE id IN (`+page+`)`+newestFirst, c.args...)
}

// matching is the part of a query that follows FROM.
func (s *Store) matching(c *conditions) string {
	if c.byID {
		return s.gamesByID() + ` WHERE ` + c.where()
	}
	return `games WHERE ` + c.where()
}

// gamesByID is the table, for looking up many ids. Left to itself, SQLite would read each one's record.
func (s *Store) gamesByID() string {
	if s.backend.dialect() == sqliteDialect {
		return `games INDEXED BY games_by_id`
	}
	return `games`
}

// CountGames tells how many games pass a filter.
func (s *Store) CountGames(ctx context.Context, filter Filter) (int, error) {
	c, err := s.conditionsOf(ctx, filter)
	if err != nil {
		return 0, err
	}
	return scanValue[int](s.read(ctx).queryRow(`SELECT count(*) FROM `+s.matching(c), c.args...))
}

// LastUnfinished is the unfinished casual game that was played most
// recently. It fails with [ErrNoGame] if there is none.
func (s *Store) LastUnfinished(ctx context.Context) (Game, error) {
	stored, err := scanGame(s.read(ctx).queryRow(`SELECT `+gameColumns+` FROM games
		WHERE result = -1 AND origin = $1 ORDER BY saved_at DESC, id DESC LIMIT 1`, string(FromPlay)))
	if errors.Is(err, sql.ErrNoRows) {
		return Game{}, ErrNoGame
	}
	return stored, err
}

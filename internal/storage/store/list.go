package store

import (
	"context"
	"database/sql"
	"errors"
	"slices"
)

// Games lists a page of the games that pass a filter, newest first. Games without a date come last.
func (s *Store) Games(ctx context.Context, filter Filter, offset, limit int) ([]Game, error) {
	c, err := conditionsOf(filter)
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
	if len(c.seats) > 0 {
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
	c, err := conditionsOf(filter)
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

// Standings gives the results in the games that pass a filter, for each
// player that it names, or else for everyone. Who has most games comes first.
func (s *Store) Standings(ctx context.Context, filter Filter) ([]Standing, error) {
	c, err := conditionsOf(filter)
	if err != nil {
		return nil, err
	}
	tables := `seats`
	if len(c.games) > 0 {
		// SQLite takes CROSS JOIN as the order to read in, and only seats can be searched by name.
		tables, c.games = `seats CROSS JOIN `+s.gamesByID(), append(c.games, `games.id = seats.game_id`)
	}
	return collect(s.read(ctx), func(row scanner) (one Standing, err error) {
		err = row.Scan(&one.Player, &one.Games, &one.Wins, &one.Draws, &one.Losses)
		one.Unfinished = one.Games - one.Wins - one.Draws - one.Losses
		return one, err
	}, `SELECT seats.name, count(*), count(*) FILTER (WHERE seats.result = 'win'),
			count(*) FILTER (WHERE seats.result = 'draw'), count(*) FILTER (WHERE seats.result = 'loss')
		FROM `+tables+` WHERE `+allOf(slices.Concat(c.seats, c.games))+` GROUP BY seats.name ORDER BY 2 DESC, 1`, c.args...)
}

package store

import (
	"context"
	"slices"

	"github.com/parlor-games/parlor/internal/formats/archive"
)

// Standings gives the results in the games that pass a filter, for each
// player that it names, or else for everyone. Who has most games comes first.
func (s *Store) Standings(ctx context.Context, filter Filter) ([]Standing, error) {
	c, err := s.conditionsOf(ctx, filter)
	if err != nil {
		return nil, err
	}
	query := s.countSeats(c)
	if filter == (Filter{Game: filter.Game, Origin: filter.Origin, Zone: filter.Zone}) && s.notUpgraded == nil {
		c.seats = append(c.seats, `seats.imported = 0`)
		query = `SELECT name, CAST(sum(played) AS BIGINT), CAST(sum(wins) AS BIGINT), CAST(sum(draws) AS BIGINT), CAST(sum(losses) AS BIGINT) FROM (
			SELECT name, played, wins, draws, losses FROM (SELECT *, '` + string(FromImport) + `' AS origin FROM imported_results) AS games WHERE ` + allOf(c.games) + `
			UNION ALL ` + s.countSeats(c) + `) AS parts GROUP BY name`
	}
	return collect(s.read(ctx), func(row scanner) (one Standing, err error) {
		err = row.Scan(&one.Player, &one.Games, &one.Wins, &one.Draws, &one.Losses)
		one.Unfinished = one.Games - one.Wins - one.Draws - one.Losses
		return one, err
	}, query+` ORDER BY 2 DESC, 1`, c.args...)
}

// countSeats selects each name with its games, wins, draws and losses.
func (s *Store) countSeats(c *conditions) string {
	tables, where := `seats`, slices.Concat(c.seats, c.games)
	if len(c.games) > 0 {
		// SQLite takes CROSS JOIN as the order to read in, and only seats can be searched by name.
		tables, where = `seats CROSS JOIN `+s.gamesByID(), append(where, `games.id = seats.game_id`)
	}
	if len(c.seats) == 0 && c.byID {
		// Few games pass, and this is cheaper than a look at the game of every seat.
		tables, where = `seats`, []string{`seats.game_id IN (SELECT id FROM ` + s.matching(c) + `)`}
	}
	return `SELECT seats.name, count(*), count(*) FILTER (WHERE seats.result = 'win'),
			count(*) FILTER (WHERE seats.result = 'draw'), count(*) FILTER (WHERE seats.result = 'loss')
		FROM ` + tables + ` WHERE ` + allOf(where) + ` GROUP BY seats.name`
}

// countImported adds the seats of imported games to the ready results, or with a sign of -1 takes them out.
// Seats come in the order of their names, which keeps two transactions from waiting for each other's rows.
func (tx *Tx) countImported(seats []seatRow, sign int) error {
	type key struct{ name, game string }
	var keys []key
	sums := map[key]archive.Standing{}
	for _, seat := range seats {
		if next := (key{seat.name, seat.game}); seat.imported {
			if sums[next].Games == 0 {
				keys = append(keys, next)
			}
			sums[next] = sums[next].With(seat.result)
		}
	}
	var values []any
	for _, each := range keys {
		sum := sums[each]
		values = append(values, each.name, each.game, int64(sign*sum.Games), int64(sign*sum.Wins), int64(sign*sum.Draws), int64(sign*sum.Losses))
	}
	err := tx.insertRows(`INSERT INTO imported_results AS old (name, game, played, wins, draws, losses) VALUES ROWS
		ON CONFLICT (name, game) DO UPDATE SET played = old.played + excluded.played, wins = old.wins + excluded.wins,
		draws = old.draws + excluded.draws, losses = old.losses + excluded.losses`, 6, values)
	for _, each := range keys {
		if err == nil && sign < 0 {
			_, err = tx.exec(`DELETE FROM imported_results WHERE name = $1 AND game = $2 AND played = 0`, each.name, each.game)
		}
	}
	return err
}

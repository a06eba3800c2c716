package store

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"strings"
	"time"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/formats/archive"
)

// Explore lists the moves played from a position or a symmetric copy of it,
// commonest first, as they are on this position's own board. It counts the
// games that pass a filter, except those that are still being played, and
// bots' games unless the filter asks for them.
func (s *Store) Explore(ctx context.Context, position game.Position, filter Filter) ([]Continuation, error) {
	c, err := s.conditionsOf(ctx, filter)
	if err == nil {
		err = s.catchUp(ctx)
	}
	if err != nil {
		return nil, err
	}
	// The shelves settle the origin, so only the rest of a filter needs the games.
	if filter == (Filter{Origin: filter.Origin, Zone: filter.Zone}) {
		c = &conditions{}
	}
	var played tally
	if point := waypointOf(archive.ExplorerSpec(position.Rules()), position); filter == (Filter{Zone: filter.Zone}) && point.filled < openingCells {
		played, err = s.read(ctx).readyCounts(point.key)
	} else {
		played, err = s.searchPaths(ctx, position, filter, c)
	}
	if err != nil {
		return nil, err
	}
	return archive.Continuations(position, played), nil
}

func (s *Store) searchPaths(ctx context.Context, position game.Position, filter Filter, c *conditions) (tally, error) {
	holds, move := c.stepAt(position, filter.Origin, filter.CountsBots())
	query := `SELECT ` + move + `, result, count(*) FROM paths WHERE ` + holds
	if len(c.games) > 0 {
		query += ` AND game_id IN (SELECT id FROM ` + s.matching(c) + `)`
	} else if len(c.seats) > 0 {
		query += ` AND game_id IN (SELECT game_id FROM seats WHERE ` + allOf(c.seats) + `)`
	}
	found := tally{}
	return found, s.read(ctx).each(func(row scanner) error {
		var move []byte
		var result int
		var games int64
		err := row.Scan(&move, &result, &games)
		key := game.Move(strings.TrimSpace(string(move)))
		found[key] = found[key].Plus(result, games)
		return err
	}, query+` GROUP BY 1, 2`, c.args...)
}

// catchUp reads the games that have been left for the explorer, by a migration or on PostgreSQL.
// It keeps what it has done if it is stopped.
func (s *Store) catchUp(ctx context.Context) error {
	for {
		behind, err := scanValue[int](s.read(ctx).queryRow(`SELECT count(*) FROM (SELECT 1 FROM unexplored LIMIT $1) AS next`, minBatch+1))
		if err == nil && behind > 0 {
			err = s.backend.write(ctx, largeChange, (*Tx).exploreBatch)
		}
		if err != nil {
			return cmp.Or(s.notUpgraded, err)
		} else if behind <= minBatch {
			// Games that have ended meanwhile wait for the next time, or a busy server would never be done.
			return nil
		}
		// A move in another process needs a gap between two batches.
		time.Sleep(5 * time.Millisecond)
	}
}

func (tx *Tx) exploreBatch() error {
	if err := tx.lock("import"); err != nil {
		return err
	}
	last, err := scanValue[int64](tx.queryRow(`SELECT COALESCE(max(game_id), 0) FROM (SELECT game_id FROM unexplored ORDER BY game_id LIMIT $1) AS next`, minBatch))
	if err != nil {
		return err
	}
	var games []Game
	// A record that cannot be read or replayed gives the explorer nothing, and must not stop it.
	if err := tx.each(func(row scanner) error {
		stored, err := scanGame(row)
		if games = append(games, stored); errors.Is(err, ErrDamaged) {
			return nil
		}
		return err
	}, `SELECT `+gameColumns+` FROM games WHERE id IN (SELECT game_id FROM unexplored WHERE game_id <= $1) ORDER BY id`+tx.forUpdate(), last); err != nil {
		return err
	}
	unread, err := collect(tx.session, scanValue[int64], `DELETE FROM unexplored WHERE game_id <= $1 RETURNING game_id`, last)
	if err != nil {
		return err
	}
	slices.Sort(unread)
	trails, _ := trailsOf(games)
	change := newExplorerChange()
	for index, stored := range games {
		// On PostgreSQL, a game may have been saved anew while its row was awaited.
		if _, found := slices.BinarySearch(unread, stored.ID); found {
			change.add(stored, trails[index])
		}
	}
	return change.save(tx)
}

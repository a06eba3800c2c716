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
// games that pass a filter, but bots' games only if the filter names an origin.
func (s *Store) Explore(ctx context.Context, position game.Position, filter Filter) ([]Continuation, error) {
	if err := s.catchUp(ctx); err != nil {
		return nil, cmp.Or(s.notUpgraded, err)
	}
	spec := archive.ExplorerSpec(position.Rules())
	point := waypointOf(spec, position)
	var found tally
	var err error
	if filter == (Filter{}) && point.filled < openingCells {
		found, err = s.read(ctx).readyCounts(point.key)
	} else {
		found, err = s.searchPaths(ctx, spec, point, filter)
	}
	if err != nil {
		return nil, err
	}
	played := map[game.Move]archive.Counts{}
	for key, counts := range found {
		played[key.move] = counts
	}
	return archive.Continuations(position, played), nil
}

func (s *Store) searchPaths(ctx context.Context, spec string, point waypoint, filter Filter) (tally, error) {
	c, err := conditionsOf(filter)
	if err != nil {
		return nil, err
	}
	// The shelves settle the origin, so only the rest of a filter needs the games.
	if filter == (Filter{Origin: filter.Origin}) {
		c = &conditions{}
	}
	var shelves []string
	for _, origin := range archive.Origins {
		if filter.Origin == "" || filter.Origin == origin {
			shelves = append(shelves, c.arg(shelfOf(spec, origin, false, point.filled)))
		}
		if filter.Origin == origin {
			shelves = append(shelves, c.arg(shelfOf(spec, origin, true, point.filled)))
		}
	}
	filled, size := c.arg(point.filled), c.arg(keyBytes)
	offset := `(` + filled + ` - filled) * width + 1`
	query := `SELECT substr(steps, ` + offset + ` + ` + size + `, width - ` + size + `), result, count(*) FROM paths
		WHERE shelf IN (` + strings.Join(shelves, ", ") + `) AND filled <= ` + filled + `
		AND substr(steps, ` + offset + `, ` + size + `) = ` + c.arg(appendKey(nil, point.key))
	if len(c.games)+len(c.seats) > 0 {
		query += ` AND game_id IN (SELECT id FROM ` + s.matching(c) + `)`
	}
	found := tally{}
	return found, s.read(ctx).each(func(row scanner) error {
		var move []byte
		var result int
		var games int64
		err := row.Scan(&move, &result, &games)
		key := opening{point.key, game.Move(strings.TrimSpace(string(move)))}
		found[key] = found[key].Plus(result, games)
		return err
	}, query+` GROUP BY 1, 2`, c.args...)
}

// catchUp reads the games that a migration has left for the explorer. It keeps
// what it has done if it is stopped.
func (s *Store) catchUp(ctx context.Context) error {
	for {
		behind, err := scanValue[bool](s.read(ctx).queryRow(`SELECT EXISTS (SELECT 1 FROM unexplored)`))
		if err == nil && behind {
			err = s.backend.write(ctx, largeChange, (*Tx).exploreBatch)
		}
		if err != nil || !behind {
			return err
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

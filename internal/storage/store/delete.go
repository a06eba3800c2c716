package store

import (
	"context"
	"errors"
	"slices"
)

// visitedGames selects the present games of the unfinished rooms in which someone other than the host plays.
// A room that is the host's alone lists at most one browser beside [TheHost].
const visitedGames = `SELECT game_id FROM rooms JOIN room_visitors ON room_id = rooms.id WHERE finished = 0 AND game_id = $1
	GROUP BY rooms.id, game_id HAVING count(*) > 2 OR count(*) FILTER (WHERE visitor = '` + TheHost + `') = 0`

// IsVisited reports whether someone other than the host is playing a game.
func (s *Store) IsVisited(ctx context.Context, id int64) (bool, error) {
	return s.read(ctx).isVisited(id)
}

func (s session) isVisited(id int64) (bool, error) {
	return scanValue[bool](s.queryRow(`SELECT EXISTS (`+visitedGames+`)`, id))
}

// DeleteListed deletes the games that pass a filter, except those that visitors are playing, and
// tells how many. A game that the filter's visitor shares with others only ceases to be theirs.
func (s *Store) DeleteListed(ctx context.Context, filter Filter) (deleted int, err error) {
	c, err := s.conditionsOf(ctx, filter)
	if err != nil {
		return 0, err
	}
	ids, err := s.gameIDs(ctx, c)
	if err != nil {
		return 0, err
	}
	return s.deleteEach(ctx, ids, func(tx *Tx, stored Game) (bool, error) {
		if visited, err := tx.isVisited(stored.ID); err != nil || visited {
			return false, err
		}
		if filter.Visitor != "" {
			return true, tx.DisownGame(stored.ID, filter.Visitor)
		}
		return true, tx.DeleteGame(stored.ID)
	})
}

// deleteEach visits those of the games that still exist, and counts those that visit says it has deleted.
func (s *Store) deleteEach(ctx context.Context, ids []int64, visit func(*Tx, Game) (bool, error)) (deleted int, err error) {
	// Short transactions keep the moves of running games from waiting.
	const gamesPerWrite = 25
	for chunk := range slices.Chunk(ids, gamesPerWrite) {
		var count int
		if err := s.backend.write(ctx, largeChange, func(tx *Tx) error {
			count = 0
			for _, id := range chunk {
				stored, err := tx.Game(id)
				if errors.Is(err, ErrNoGame) {
					continue
				} else if err != nil {
					return err
				}
				gone, err := visit(tx, stored)
				if err != nil {
					return err
				}
				count += flag(gone)
			}
			return nil
		}); err != nil {
			return deleted, err
		}
		deleted += count
	}
	return deleted, nil
}

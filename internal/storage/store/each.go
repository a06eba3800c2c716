package store

import (
	"context"
	"errors"
	"iter"
	"slices"
	"sync"
)

// EachGame yields the games that pass a filter, in the order in which they were
// added. For a game that cannot be read it yields the id with [ErrDamaged], and
// goes on; any other error is the last. It holds no connection between
// games, so a slow reader keeps no one waiting.
func (s *Store) EachGame(ctx context.Context, filter Filter) iter.Seq2[Game, error] {
	const gamesPerQuery = 256
	return func(yield func(Game, error) bool) {
		reader := s.read(ctx)
		w := walk{s, reader, yield, sync.OnceValue(reader.findOrphans)}
		c, err := s.conditionsOf(ctx, filter)
		if err != nil {
			yield(Game{}, err)
			return
		}
		ids, err := s.gameIDs(ctx, c)
		if errors.Is(err, ErrDamaged) {
			w.everyID(*c)
			return
		} else if err != nil {
			yield(Game{}, err)
		}
		for chunk := range slices.Chunk(ids, gamesPerQuery) {
			if !w.some(chunk) {
				return
			}
		}
	}
}

func (s *Store) gameIDs(ctx context.Context, c *conditions) ([]int64, error) {
	ids, err := collect(s.read(ctx), scanValue[int64], `SELECT id FROM `+s.matching(c), c.args...)
	slices.Sort(ids)
	return ids, err
}

// walk is one run of [Store.EachGame]. Its methods report whether to go on.
type walk struct {
	store   *Store
	reader  session
	yield   func(Game, error) bool
	orphans func() orphans
}

func (w walk) some(ids []int64) bool {
	args := make([]any, len(ids))
	for index, id := range ids {
		args[index] = id
	}
	found, err := collect(w.reader, scanGame, `SELECT `+gameColumns+` FROM games WHERE id IN `+w.reader.placeholders(len(ids), len(ids))+` ORDER BY id`, args...)
	if err != nil || len(found) < len(ids) {
		return !slices.ContainsFunc(ids, func(id int64) bool { return !w.one(id, conditions{}) })
	}
	return !slices.ContainsFunc(found, func(stored Game) bool { return !w.yield(stored, nil) })
}

// everyID tries every id that was ever given, since the index that lists them is damaged.
func (w walk) everyID(c conditions) {
	last, err := w.reader.lastID("games")
	if errors.Is(err, ErrDamaged) {
		last, err = scanValue[int64](w.reader.queryRow(`SELECT max(id) FROM games`))
	}
	if err != nil {
		w.yield(Game{}, err)
	}
	for id := range last {
		if !w.one(id+1, c) {
			return
		}
	}
}

// one reads a game alone, so that damage costs no other.
func (w walk) one(id int64, c conditions) bool {
	where := ` WHERE ` + c.where() + ` AND id = ` + c.arg(id)
	found, err := collect(w.reader, scanGame, `SELECT `+gameColumns+` FROM games`+where, c.args...)
	switch {
	case len(found) > 0:
		return w.yield(found[0], nil)
	case err != nil && !errors.Is(err, ErrDamaged):
		w.yield(Game{}, err)
		return false
	}
	// An index tells a game that is lost from one that was deleted.
	listed, indexErr := scanValue[bool](w.reader.queryRow(`SELECT EXISTS (SELECT 1 FROM `+w.store.gamesByID()+where+`)`, c.args...))
	if !listed && (err == nil || indexErr == nil) {
		return true
	}
	if listed {
		if stored, found := w.orphans().game(w.reader, id); found {
			return w.yield(stored, nil)
		}
	}
	return w.yield(Game{ID: id}, ErrDamaged)
}

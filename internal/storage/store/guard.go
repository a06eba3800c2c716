package store

import (
	"context"
	"slices"
	"time"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/formats/archive"
	"github.com/parlor-games/parlor/internal/games"
)

// guardKey is the same for a position's symmetric copies, under whichever
// rules: an engine for Gomoku would help in Renju too.
func guardKey(position game.Position) int64 {
	return archive.Hash([]byte(games.Canonical(position).String()))
}

// liveSince holds for a room that was saved since then, or whose clock runs: a move may take days.
const liveSince = `(saved_at >= $2 OR due IS NOT NULL)`

// IsGuarded reports whether any room that has been live since then stands at this
// position, with at least so many plies played.
func (s *Store) IsGuarded(ctx context.Context, position game.Position, since time.Time, plies int) (bool, error) {
	return scanValue[bool](s.read(ctx).queryRow(`SELECT EXISTS (SELECT 1 FROM rooms WHERE guarded = $1 AND `+liveSince+` AND ply >= $3)`,
		guardKey(position), since.UnixMicro(), plies))
}

func anyHasKey(positions []game.Position, keys []int64) bool {
	return len(keys) > 0 && slices.ContainsFunc(positions, func(position game.Position) bool { return slices.Contains(keys, guardKey(position)) })
}

// IsGuardedFor reports whether a room of this visitor's that has been live since
// then stands at any of these positions.
func (s *Store) IsGuardedFor(ctx context.Context, visitor string, positions []game.Position, since time.Time) (bool, error) {
	keys, err := collect(s.read(ctx), scanValue[int64], `SELECT guarded FROM room_visitors JOIN rooms ON id = room_id
		WHERE visitor = $1 AND guarded IS NOT NULL AND `+liveSince, visitor, since.UnixMicro())
	return anyHasKey(positions, keys), err
}

// Guarded gives a test of many positions at once, which holds where [Store.IsGuarded] does, and where any room of this visitor's stands.
func (s *Store) Guarded(ctx context.Context, visitor string, since time.Time, plies int) (func(game.Position) bool, error) {
	keys, err := collect(s.read(ctx), scanValue[int64], `SELECT guarded FROM rooms WHERE guarded IS NOT NULL
		AND (`+liveSince+` AND ply >= $3 OR id IN (SELECT room_id FROM room_visitors WHERE visitor = $1))`, visitor, since.UnixMicro(), plies)
	return func(position game.Position) bool { return anyHasKey([]game.Position{position}, keys) }, err
}

package local

import (
	"cmp"
	"context"
	"iter"
	"maps"
	"slices"
	"strings"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/formats/archive"
	"github.com/parlor-games/parlor/internal/formats/record"
)

// storedGame is a game on the disk.
type storedGame struct {
	ID     int64          `json:"id"`
	Origin archive.Origin `json:"origin"`
	Record record.Record  `json:"record"`
	// Import names the one that changed the game last, and Before is the record that it filled in, unless it added the game.
	Import string         `json:"import,omitempty"`
	Before *record.Record `json:"before,omitempty"`
}

func (g storedGame) game() archive.Game {
	return archive.Game{ID: g.ID, Origin: g.Origin, Record: g.Record}
}

func (t *tx) putGame(stored storedGame) { t.games.put(t, gameKey(stored.ID), stored) }

// allGames are in the order in which they were added.
func (t *tx) allGames() []archive.Game {
	var all []archive.Game
	for _, stored := range t.games.read(t) {
		all = append(all, stored.game())
	}
	slices.SortFunc(all, func(a, b archive.Game) int { return cmp.Compare(a.ID, b.ID) })
	return all
}

// removeGames also closes the rooms in which they are played, except that an unfinished series goes on.
func (t *tx) removeGames(ids ...int64) {
	removed := map[int64]bool{}
	for _, id := range ids {
		removed[id] = true
		t.games.remove(t, gameKey(id))
		t.removeReview(id)
	}
	for id, room := range t.rooms.read(t) {
		switch {
		case !removed[room.GameID]:
		case room.Table.Setup.Series > 0 && !room.Finished:
			room.GameID, room.Revision = 0, room.Revision+1
			t.rooms.put(t, id, room)
		default:
			t.rooms.remove(t, id)
		}
	}
}

func (s *store) pick(filter archive.Filter) (picked []archive.Picked, err error) {
	err = s.transact(func(t *tx) error {
		picked, err = filter.Pick(t.allGames())
		return err
	})
	return picked, err
}

func (s *store) Games(_ context.Context, filter archive.Filter, offset, limit int) (page []archive.Game, err error) {
	picked, err := s.pick(filter)
	slices.SortFunc(picked, func(a, b archive.Picked) int {
		return cmp.Or(cmp.Compare(b.Record.Date.Unix(), a.Record.Date.Unix()), cmp.Compare(b.ID, a.ID))
	})
	for index := offset; index < len(picked) && len(page) < limit; index++ {
		page = append(page, picked[index].Game)
	}
	return page, err
}

func (s *store) CountGames(_ context.Context, filter archive.Filter) (int, error) {
	picked, err := s.pick(filter)
	return len(picked), err
}

func (s *store) EachGame(_ context.Context, filter archive.Filter) iter.Seq2[archive.Game, error] {
	return func(yield func(archive.Game, error) bool) {
		picked, err := s.pick(filter)
		if err != nil {
			yield(archive.Game{}, err)
			return
		}
		for _, each := range picked {
			if !yield(each.Game, nil) {
				return
			}
		}
	}
}

func (s *store) DeleteListed(_ context.Context, filter archive.Filter) (deleted int, err error) {
	err = s.transact(func(t *tx) error {
		picked, err := filter.Pick(t.allGames())
		var ids []int64
		for _, each := range picked {
			ids = append(ids, each.ID)
		}
		t.removeGames(ids...)
		deleted = len(ids)
		return err
	})
	return deleted, err
}

func (s *store) Standings(_ context.Context, filter archive.Filter) ([]archive.Standing, error) {
	picked, err := s.pick(filter)
	byName := map[string]archive.Standing{}
	for _, each := range picked {
		for _, seat := range each.Seats {
			name := archive.IndexedName(each.Record.Name(seat))
			standing := byName[name].With(archive.ResultFor(each.Record, seat))
			standing.Player = name
			byName[name] = standing
		}
	}
	return slices.SortedFunc(maps.Values(byName), func(a, b archive.Standing) int {
		return cmp.Or(cmp.Compare(b.Games, a.Games), cmp.Compare(a.Player, b.Player))
	}), err
}

func (s *store) Explore(ctx context.Context, position game.Position, filter archive.Filter) ([]archive.Continuation, error) {
	return archive.Explore(ctx, position, filter.CountsBots(), s.EachGame(ctx, filter))
}

func (s *store) SolvedPuzzles(_ context.Context, _, collection string) (map[string]bool, error) {
	solved := map[string]bool{}
	return solved, s.transact(func(t *tx) error {
		for key := range s.solved.read(t) {
			if id, found := strings.CutPrefix(key, collection+"/"); found {
				solved[id] = true
			}
		}
		return nil
	})
}

func (s *store) SaveSolvedPuzzles(_ context.Context, _, collection string, ids ...string) error {
	return s.transact(func(t *tx) error {
		for _, id := range ids {
			s.solved.put(t, collection+"/"+id, true)
		}
		return nil
	})
}

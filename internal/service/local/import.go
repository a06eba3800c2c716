package local

import (
	"context"
	"iter"
	"reflect"
	"slices"

	"github.com/parlor-games/parlor/internal/base/deadline"
	"github.com/parlor-games/parlor/internal/formats/archive"
	"github.com/parlor-games/parlor/internal/formats/record"
)

// ImportFile stores all of a file's games or none.
func (s *store) ImportFile(ctx context.Context, _, name string, file iter.Seq[record.Record]) (added, known int, err error) {
	var records []record.Record
	for rec := range file {
		if err := deadline.Err(ctx); err != nil {
			return 0, 0, err
		}
		records = append(records, rec)
	}
	err = s.transact(func(t *tx) error {
		unknown := t.fillIn(name, slices.Clone(records))
		for _, rec := range unknown {
			if err := rec.CheckTexts(); err != nil {
				return err
			}
			t.putGame(storedGame{ID: t.newGameID(), Origin: archive.FromImport, Record: rec, Import: name})
		}
		added = len(unknown)
		return nil
	})
	return added, len(records) - added, err
}

// fillIn completes the stored games that a file has too, and gives the file's other games.
func (t *tx) fillIn(name string, records []record.Record) []record.Record {
	groups, taken := map[int64]*archive.Twins{}, map[int64]bool{}
	for _, rec := range records {
		groups[archive.Fingerprint(rec)] = &archive.Twins{}
	}
	for _, stored := range t.allGames() {
		if group := groups[archive.Fingerprint(stored.Record)]; group != nil {
			group.Add(stored)
		}
	}
	// Exact copies match first, so that a vaguer game does not take their place.
	for _, exactly := range []bool{true, false} {
		records = slices.DeleteFunc(records, func(rec record.Record) bool {
			for twin := range groups[archive.Fingerprint(rec)].Like(rec, exactly, 1, func(id int64) bool { return taken[id] }) {
				if taken[twin.ID] = t.fill(name, twin.ID, rec); taken[twin.ID] {
					return true
				}
			}
			return false
		})
	}
	return records
}

// fill reports whether a stored game now holds all that its copy states.
func (t *tx) fill(name string, id int64, copied record.Record) bool {
	stored := t.games.read(t)[gameKey(id)]
	filled := archive.FillIn(stored.Record, copied)
	switch {
	case reflect.DeepEqual(filled, stored.Record):
		return true
	case stored.Origin != archive.FromImport && !stored.Record.Over:
		// A game that can go on is not a file's to change.
		return false
	case stored.Import != name:
		stored.Import, stored.Before = name, new(stored.Record)
	}
	stored.Record = filled
	t.putGame(stored)
	return true
}

func (s *store) UndoImport(_ context.Context, _, name string) (deleted int, err error) {
	err = s.transact(func(t *tx) error {
		var added []int64
		for _, stored := range s.games.read(t) {
			switch {
			case name == "" || stored.Import != name:
			case stored.Before == nil:
				added = append(added, stored.ID)
			default:
				t.putGame(storedGame{ID: stored.ID, Origin: stored.Origin, Record: *stored.Before})
			}
		}
		t.removeGames(added...)
		deleted = len(added)
		return nil
	})
	return deleted, err
}

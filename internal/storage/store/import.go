package store

import (
	"context"
	"maps"
	"reflect"
	"slices"

	"github.com/parlor-games/parlor/internal/formats/archive"
	"github.com/parlor-games/parlor/internal/formats/record"
)

// The bounds on the games in one transaction. Each commit rewrites pages all
// over the explorer's table, so batches grow with the import; but a move in
// another process may have to wait for a whole batch.
const (
	minBatch = 2000
	maxBatch = 8000
)

// minCachedTwins is the size from which a group of twins is too dear to read again for each batch.
const minCachedTwins = 8

// Import adds the games of files. One that the library has already only fills in the stored game.
//
// A stored game stands for at most one game of each file. So a file that
// holds the same game twice adds it twice, and adds nothing the next time.
type Import struct {
	// Added and Known count the games that have been flushed.
	Added, Known int

	store *Store
	// visitor, unless empty, owns the games. Someone else's import does not count as known: it would show them this file's notes, and they could delete it.
	visitor string
	// name, unless empty, is that under which the import can be undone.
	name    string
	file    int
	pending []incoming
	// twins caches the larger groups of stored games by their fingerprint.
	twins map[int64]*archive.Twins
	// taken holds, for a stored game, the last file of which it stands for a game.
	taken map[int64]int
}

// incoming is a game that waits for the next flush.
type incoming struct {
	Game
	file int
	row  gameRow
}

// NewImport begins an import. Its last games are stored by [Import.Flush].
func (s *Store) NewImport() *Import {
	return &Import{store: s, file: 1, twins: map[int64]*archive.Twins{}, taken: map[int64]int{}}
}

// NextFile says that the games that follow come from another file.
func (i *Import) NextFile() { i.file++ }

// Add takes a game, and flushes when there are enough.
func (i *Import) Add(ctx context.Context, rec record.Record) (err error) {
	next := incoming{Game: Game{Origin: FromImport, Record: rec}, file: i.file}
	if next.row, err = newGameRow(rec); err != nil {
		return err
	}
	if i.pending = append(i.pending, next); len(i.pending) < min(max(i.Added/4, minBatch), maxBatch) {
		return nil
	}
	return i.Flush(ctx)
}

// Flush stores the games that have been taken, all of them or none.
func (i *Import) Flush(ctx context.Context) error {
	if len(i.pending) == 0 {
		return nil
	}
	games := make([]Game, len(i.pending))
	for index, next := range i.pending {
		games[index] = next.Game
	}
	// The replaying is done before the database is locked.
	trails, err := trailsOf(games)
	if err != nil {
		return err
	}
	var done *batch
	if err := i.store.backend.write(ctx, largeChange, func(tx *Tx) error {
		done = &batch{Import: i, tx: tx, twins: i.twins, taken: map[int64]int{}, present: map[int64]bool{}, explorer: newExplorerChange()}
		// An attempt that fails leaves the cache untrue.
		i.twins = map[int64]*archive.Twins{}
		return done.write(trails)
	}); err != nil {
		return err
	}
	maps.DeleteFunc(done.twins, func(_ int64, group *archive.Twins) bool { return group.Size < minCachedTwins })
	maps.Copy(i.taken, done.taken)
	i.Added, i.Known = i.Added+done.added, i.Known+len(i.pending)-done.added
	i.twins, i.pending = done.twins, i.pending[:0]
	return nil
}

// batch is one attempt to flush. It leaves its Import as it is, since it may fail.
type batch struct {
	*Import
	tx    *Tx
	twins map[int64]*archive.Twins
	taken map[int64]int
	// present holds the fingerprints that a stored game has.
	present  map[int64]bool
	added    int
	seats    []seatRow
	events   []eventRow
	explorer *explorerChange
}

func (b *batch) write(trails []trail) error {
	// Otherwise two imports of one file would each find its games missing.
	if err := b.tx.lock("import"); err != nil {
		return err
	}
	if err := b.findPresent(); err != nil {
		return err
	}
	b.explorer.reserve(trails)
	for first, end := 0, 1; first < len(b.pending); end++ {
		if end == len(b.pending) || b.pending[end].file != b.pending[first].file {
			if err := b.writeFile(b.pending[first:end], trails[first:end]); err != nil {
				return err
			}
			first = end
		}
	}
	return b.saveIndexes()
}

// saveIndexes stores what the games that have been inserted so far add to the other tables.
func (b *batch) saveIndexes() error {
	seats, events, explorer := b.seats, b.events, b.explorer
	b.seats, b.events, b.explorer = nil, nil, newExplorerChange()
	if err := b.tx.addSeats(seats); err != nil {
		return err
	}
	if err := b.tx.addEvents(events); err != nil {
		return err
	}
	return explorer.save(b.tx)
}

// findPresent asks for many fingerprints at once, which spares most games a query of their own.
func (b *batch) findPresent() error {
	for chunk := range slices.Chunk(b.pending, rowsPerStatement) {
		args := make([]any, len(chunk))
		for index, next := range chunk {
			args[index] = next.row.fingerprint
		}
		found, err := collect(b.tx.session, scanValue[int64],
			`SELECT DISTINCT fingerprint FROM games WHERE fingerprint IN `+b.tx.placeholders(len(args), len(args)), args...)
		if err != nil {
			return err
		}
		for _, fingerprint := range found {
			b.present[fingerprint] = true
		}
	}
	return nil
}

// writeFile lets exact copies match first, so that a vaguer game does not take their place.
func (b *batch) writeFile(games []incoming, trails []trail) error {
	known := make([]bool, len(games))
	for _, next := range games {
		if err := b.loadTwins(next); err != nil {
			return err
		}
	}
	for _, exactly := range []bool{true, false} {
		for index, next := range games {
			if group := b.twins[next.row.fingerprint]; group != nil && !known[index] {
				var err error
				if known[index], err = b.match(group, next, exactly); err != nil {
					return err
				}
			}
		}
	}
	for index, next := range games {
		if !known[index] {
			if err := b.insert(next, trails[index]); err != nil {
				return err
			}
		}
	}
	return nil
}

// loadTwins reads each stored game once, however many share their moves.
func (b *batch) loadTwins(next incoming) error {
	fingerprint := next.row.fingerprint
	if !b.present[fingerprint] {
		return nil
	}
	delete(b.present, fingerprint)
	if b.twins[fingerprint] == nil {
		b.twins[fingerprint] = &archive.Twins{}
	}
	group := b.twins[fingerprint]
	return b.tx.each(func(row scanner) error {
		stored, err := scanGame(row)
		group.Add(stored)
		return err
	}, `SELECT `+gameColumns+` FROM games WHERE fingerprint = $1 AND id > $2
		AND ($3 = '' AND (origin <> $4 OR NOT EXISTS (SELECT 1 FROM game_visitors WHERE game_id = id))
			OR EXISTS (SELECT 1 FROM game_visitors WHERE visitor = $3 AND game_id = id)) ORDER BY id`, fingerprint, group.LastID, b.visitor, string(FromImport))
}

// mayFillIn is false for a game that can go on, and for one that a visitor played, whose players would read the file's notes.
func (b *batch) mayFillIn(stored Game) (bool, error) {
	if stored.Origin == FromImport || !stored.Record.Over || b.visitor != "" {
		return stored.Origin == FromImport, nil
	}
	return scanValue[bool](b.tx.queryRow(`SELECT coalesce(`+countGuests+`, 0) <= 0 FROM game_visitors WHERE game_id = $1`, stored.ID))
}

// match reports whether a stored game stands for this one, and fills that in.
func (b *batch) match(group *archive.Twins, next incoming, exactly bool) (bool, error) {
	isTaken := func(id int64) bool { return b.taken[id] == next.file || b.Import.taken[id] == next.file }
	for found := range group.Like(next.Record, exactly, next.file, isTaken) {
		filled := found.Game
		if filled.Record = archive.FillIn(found.Record, next.Record); !reflect.DeepEqual(filled, found.Game) {
			if may, err := b.mayFillIn(found.Game); err != nil {
				return false, err
			} else if !may {
				continue
			}
			if err := b.saveIndexes(); err != nil {
				return false, err
			}
			saved, err := b.tx.SaveGame(filled)
			if err != nil {
				return false, err
			}
			if err := b.note(saved, &found.Record); err != nil {
				return false, err
			}
			found.Replaced = true
			group.Add(saved)
		}
		b.taken[found.ID] = next.file
		return true, nil
	}
	return false, nil
}

func (b *batch) insert(next incoming, made trail) error {
	stored, err := b.tx.insertGame(next.Game, next.row)
	if err == nil && b.visitor != "" {
		err = b.tx.ShareGame(stored.ID, b.visitor)
	}
	if err == nil {
		err = b.note(stored, nil)
	}
	b.present[next.row.fingerprint], b.taken[stored.ID] = true, next.file
	b.added++
	b.seats = append(b.seats, seatsOf(stored)...)
	b.events = appendEvent(b.events, stored.Record.Event, stored.ID)
	b.explorer.add(stored, made)
	return err
}

package store

import (
	"context"
	"maps"
	"slices"

	"github.com/parlor-games/parlor/internal/formats/record"
)

// The bounds on the games in one transaction. Each commit rewrites pages all
// over the explorer's table, so batches grow with the import; but a move in
// another process may have to wait for a whole batch.
const (
	minBatch     = 2000
	largestBatch = 8000
)

// Import adds the games of files, but for those that the library has already.
//
// A stored game stands for at most one game of each file. So a file that
// holds the same game twice adds it twice, and adds nothing the next time.
type Import struct {
	// Added and Known count the games that have been flushed.
	Added, Known int

	store   *Store
	visitor string
	file    int
	pending []incoming
	twins   map[twinKey]twins
}

// incoming is a game with all that can be worked out before the database is locked.
type incoming struct {
	Game
	file     int
	row      gameRow
	openings []opening
}

type twinKey struct {
	file        int
	fingerprint int64
}

// twins are the stored games with some fingerprint, up to an id, that no game of a file has matched yet.
type twins struct {
	upTo      int64
	unmatched []Game
}

// NewImport begins an import. Its last games are stored by [Import.Flush].
func (s *Store) NewImport() *Import { return &Import{store: s, twins: map[twinKey]twins{}} }

// NewImportFor begins an import into a visitor's own games. Someone else's copy
// of a game does not count as known, as the visitor could then delete it.
func (s *Store) NewImportFor(visitor string) *Import {
	own := s.NewImport()
	own.visitor = visitor
	return own
}

// NextFile says that the games that follow come from another file.
func (i *Import) NextFile() { i.file++ }

// Add takes a game, and flushes when there are enough.
func (i *Import) Add(ctx context.Context, rec record.Record) (err error) {
	next := incoming{Game: Game{Origin: FromImport, Record: rec}, file: i.file}
	if next.row, err = newGameRow(rec); err != nil {
		return err
	}
	if next.openings, err = openingsOf(next.Game); err != nil {
		return err
	}
	if i.pending = append(i.pending, next); len(i.pending) < min(max(i.Added/4, minBatch), largestBatch) {
		return nil
	}
	return i.Flush(ctx)
}

// Flush stores the games that have been taken, all of them or none.
func (i *Import) Flush(ctx context.Context) error {
	if len(i.pending) == 0 {
		return nil
	}
	var done *batch
	if err := i.store.backend.write(ctx, largeChange, func(tx *Tx) error {
		done = &batch{Import: i, tx: tx, changed: map[twinKey]twins{}, present: map[int64]bool{}, counts: tally{}}
		return done.write()
	}); err != nil {
		return err
	}
	if i.pending[0].file != i.file {
		maps.DeleteFunc(i.twins, func(key twinKey, _ twins) bool { return key.file != i.file })
	}
	maps.Copy(i.twins, done.changed)
	i.Added, i.Known = i.Added+done.added, i.Known+len(i.pending)-done.added
	i.pending = i.pending[:0]
	return nil
}

// batch is one attempt to flush. It leaves its Import as it is, since it may fail.
type batch struct {
	*Import
	tx      *Tx
	changed map[twinKey]twins
	// present holds the fingerprints that a stored game has.
	present map[int64]bool
	added   int
	seats   []seatRow
	counts  tally
}

func (b *batch) write() error {
	// Otherwise two imports of one file would each find its games missing.
	if err := b.tx.lock("import"); err != nil {
		return err
	}
	if err := b.findPresent(); err != nil {
		return err
	}
	for _, next := range b.pending {
		if err := b.matchOrInsert(next); err != nil {
			return err
		}
	}
	if err := b.tx.addSeats(b.seats); err != nil {
		return err
	}
	return b.tx.addCounts(b.counts.rows())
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

func (b *batch) matchOrInsert(next incoming) error {
	key := twinKey{next.file, next.row.fingerprint}
	known, err := b.twinsOf(key)
	if err != nil {
		return err
	}
	if index := slices.IndexFunc(known.unmatched, func(twin Game) bool { return covers(twin.Record, next.Record) }); index >= 0 {
		b.changed[key] = twins{known.upTo, without(known.unmatched, index)}
		return nil
	}
	stored, err := b.tx.insertGame(next.Game, next.row)
	if err != nil {
		return err
	}
	if b.visitor != "" {
		if err := b.tx.ShareGame(stored.ID, b.visitor); err != nil {
			return err
		}
	}
	b.changed[key] = twins{stored.ID, known.unmatched}
	b.present[key.fingerprint] = true
	b.added++
	b.seats = append(b.seats, seatsOf(stored)...)
	b.counts.add(next.openings, next.Record, +1)
	return nil
}

// twinsOf reads each stored game once for a file, however many share their moves.
func (b *batch) twinsOf(key twinKey) (twins, error) {
	if !b.present[key.fingerprint] {
		return twins{}, nil
	}
	known, found := b.changed[key]
	if !found {
		known = b.twins[key]
	}
	newer, err := collect(b.tx.session, scanGame, `SELECT `+gameColumns+` FROM games WHERE fingerprint = $1 AND id > $2
		AND ($3 = '' OR EXISTS (SELECT 1 FROM game_visitors WHERE visitor = $3 AND game_id = id)) ORDER BY id`, key.fingerprint, known.upTo, b.visitor)
	if len(newer) > 0 {
		known = twins{newer[len(newer)-1].ID, slices.Concat(known.unmatched, newer)}
	}
	return known, err
}

// without copies nothing in the usual case, where a file's games match in order.
func without(games []Game, index int) []Game {
	if index == 0 && len(games) > 1 {
		return games[1:]
	}
	return slices.Concat(games[:index], games[index+1:])
}

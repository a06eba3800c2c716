package store

import (
	"context"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
)

const (
	// stepSpacing is the least time from one commit of steps to the next. A commit
	// costs more than several steps do, so a busy server gains by gathering them.
	stepSpacing = 6 * time.Millisecond
	// stepTimeout is how long steps wait for a database that does not answer.
	stepTimeout = 10 * time.Second
)

// A step is two statements with one list of arguments. The second runs only if the first has changed a row.
const (
	stepGame = `UPDATE games SET revision = revision + 1, saved_at = $10, fingerprint = $11, record = $12
		WHERE id = $13 AND revision = $14 AND EXISTS (SELECT 1 FROM rooms WHERE id = $8 AND revision = $9 /* lock */)`
	stepRoom = `UPDATE rooms SET ` + progressColumns + `, revision = revision + 1 WHERE id = $8`
)

var postgresStep = `WITH game AS (` + strings.Replace(stepGame, "/* lock */", "FOR NO KEY UPDATE", 1) + ` RETURNING 1),
	room AS (` + stepRoom + ` AND EXISTS (SELECT 1 FROM game))
	SELECT ` + notify(`$15`) + ` FROM game`

// step is the change that nearly every move is: the game was in the library,
// goes on, and has the same players, so no other table is concerned.
type step struct {
	claim Claim
	next  Version
	text  string
	args  []any
	// late tells that the room or the game had been changed already.
	late bool
	done chan error
}

func (s *Store) saveStep(claim Claim, next Version, progress Progress) error {
	row, err := newGameRow(next.Game.Record)
	if err != nil {
		return err
	}
	waiting := &step{claim: claim, next: next, text: row.text, done: make(chan error, 1)}
	waiting.args = append(progress.values(), claim.Room, claim.Revision,
		time.Now().UnixMicro(), row.fingerprint, row.text, next.Game.ID, next.Game.Revision-1)
	if first := s.steps.add(waiting); first {
		go s.drainSteps()
	}
	if err = <-waiting.done; err == nil && waiting.late {
		return ErrChanged
	}
	return err
}

// drainSteps commits the waiting steps, group by group, until there are none.
func (s *Store) drainSteps() {
	for group := s.steps.take(); len(group) > 0; group = s.steps.take() {
		began := time.Now()
		ctx, cancel := context.WithTimeout(context.Background(), stepTimeout)
		err := s.backend.saveSteps(ctx, group)
		cancel()
		for _, saved := range group {
			saved.done <- err
		}
		time.Sleep(stepSpacing - time.Since(began))
	}
}

// stepQueue holds the steps that wait for the next commit.
type stepQueue struct {
	mutex    sync.Mutex
	waiting  []*step
	draining bool
}

// add reports whether the caller must have the queue drained.
func (q *stepQueue) add(next *step) (first bool) {
	q.mutex.Lock()
	defer q.mutex.Unlock()
	first, q.draining, q.waiting = !q.draining, true, append(q.waiting, next)
	return first
}

// take empties the queue. Finding it empty ends the draining.
func (q *stepQueue) take() (group []*step) {
	q.mutex.Lock()
	defer q.mutex.Unlock()
	group, q.waiting, q.draining = q.waiting, nil, len(q.waiting) > 0
	return group
}

func (f *sqliteFile) saveSteps(ctx context.Context, steps []*step) error {
	return f.write(ctx, smallChange, func(tx *Tx) error {
		for _, next := range steps {
			changed, err := tx.exec(stepGame, next.args...)
			if next.late = changed == 0; !next.late {
				_, err = tx.exec(stepRoom, next.args...)
			}
			if err != nil {
				return err
			}
		}
		return nil
	})
}

// saveSteps takes one round trip, since a batch is a transaction.
func (p *postgres) saveSteps(ctx context.Context, steps []*step) error {
	// Two servers then lock the rooms that they share in the same order.
	slices.SortFunc(steps, func(a, b *step) int { return strings.Compare(a.claim.Room, b.claim.Room) })
	return despiteDeadlocks(func() error {
		var batch pgx.Batch
		for _, next := range steps {
			batch.Queue(postgresStep, append(next.args, next.news())...).Exec(func(result pgconn.CommandTag) error {
				next.late = result.RowsAffected() == 0
				return nil
			})
		}
		return p.pool.SendBatch(ctx, &batch).Close()
	})
}

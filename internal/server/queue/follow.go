package queue

import (
	"context"
	"errors"
	"iter"
	"maps"
	"slices"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgxpool"
	"github.com/riverqueue/river"

	"github.com/parlor-games/parlor/internal/compete/tournament"
	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/formats/record"
)

const (
	poll = 200 * time.Millisecond
	// stillFor is how long no game may be in play before the person is told why.
	stillFor = 3 * time.Second
	// jobRevision reads a job's [tournament.Fixture.Revision].
	jobRevision = `COALESCE((args->>'revision')::int, 0)`
)

// follower keeps a tournament's next games in the queue, and takes in their results.
type follower struct {
	match  *tournament.Tournament
	pool   *pgxpool.Pool
	client *river.Client[pgx.Tx]
	tell   func(words.Message)
	// owed holds the games that should be in the queue, by number.
	owed map[int]job
	// stirred is when a game was last seen in play, and told is what has been said of the stillness since.
	stirred time.Time
	told    string
}

// Follow has workers play the games that are left, until the tournament is over
// or the context ends. Then it withdraws those that are still in the queue. It
// outlasts a database that goes away for a while.
func Follow(ctx context.Context, pool *pgxpool.Pool, match *tournament.Tournament, tell func(words.Message)) error {
	client, err := connect(ctx, pool, river.Config{})
	if err != nil {
		return err
	}
	f := &follower{match: match, pool: pool, client: client, tell: tell, owed: map[int]job{}, stirred: time.Now()}
	defer f.withdraw(ctx)
	next, stop := iter.Pull(match.Pending())
	defer stop()
	for database := (link{tell: tell}); !match.Over(); {
		due := time.Now().Add(poll)
		if err := f.plan(ctx, next, due); err != nil {
			return err
		}
		finished, err := f.exchange(ctx)
		if errors.Is(err, record.ErrTournamentChanged) {
			return err
		}
		database.report(ctx, err)
		// A game's logs are stored before its result, so they are there by now.
		if err := CollectLogs(ctx, pool, match); err != nil {
			return err
		}
		for _, played := range finished {
			if err := match.Accept(played); err != nil {
				return err
			}
		}
		if !match.Over() && !pause(ctx, time.Until(due)) {
			return ctx.Err()
		}
	}
	return nil
}

// plan fills the window for as long as there is time, since generating an opening takes some.
func (f *follower) plan(ctx context.Context, next func() (int, bool), due time.Time) error {
	for len(f.owed) < tournament.Window && time.Now().Before(due) {
		number, more := next()
		if !more {
			break
		}
		fixture, err := f.match.Fixture(ctx, number)
		if err != nil {
			return err
		}
		f.owed[number] = jobOf(fixture)
	}
	return nil
}

// exchange fetches the new results, which it gives even beside an error, and
// queues every game that has neither a job nor a result. Jobs are read before
// results, because a job ends only after its result is stored.
func (f *follower) exchange(ctx context.Context) ([]tournament.Played, error) {
	ctx, cancel := context.WithTimeout(ctx, timeout)
	defer cancel()
	running, err := f.jobs(ctx)
	if err != nil {
		return nil, err
	}
	var begun []int
	for number := range f.owed {
		if isRunning, queued := running[number]; isRunning || !queued {
			begun = append(begun, number)
		}
	}
	finished, err := f.match.Results(ctx, begun)
	if err != nil {
		return nil, err
	}
	for _, played := range finished {
		delete(f.owed, played.Number)
	}
	if err := f.insert(ctx, running); err != nil {
		return finished, err
	}
	if len(finished) > 0 || slices.Contains(slices.Collect(maps.Values(running)), true) {
		f.stirred = time.Now()
	}
	if len(finished) > 0 {
		f.told = ""
	}
	return finished, f.explainStillness(ctx)
}

// jobs tells, for each of the tournament's games in the queue, whether a living worker
// is playing it. A game that workers keep picking up and leaving is not being played.
func (f *follower) jobs(ctx context.Context) (map[int]bool, error) {
	rows, _ := f.pool.Query(ctx, `SELECT (args->>'number')::int,
		state = 'running' AND attempted_at > now() - $3::interval AND COALESCE((metadata->>'snoozes')::int, 0) < 2 FROM river_job
		WHERE queue = $1 AND finalized_at IS NULL AND args @> jsonb_build_object('tournament', $2::bigint)
		AND `+jobRevision+` = $4`, queueName, f.match.ID, lease, f.match.Revision)
	running := map[int]bool{}
	var number int
	var isRunning bool
	_, err := pgx.ForEachRow(rows, []any{&number, &isRunning}, func() error {
		running[number] = isRunning
		return nil
	})
	return running, err
}

func (f *follower) insert(ctx context.Context, queued map[int]bool) error {
	var missing []river.InsertManyParams
	for _, number := range slices.SortedFunc(maps.Keys(f.owed), f.match.CompareOrder) {
		if _, isQueued := queued[number]; !isQueued {
			missing = append(missing, river.InsertManyParams{Args: f.owed[number], InsertOpts: &river.InsertOpts{
				Queue: queueName, UniqueOpts: river.UniqueOpts{ByArgs: true},
			}})
		}
	}
	if len(missing) == 0 {
		return nil
	}
	_, err := f.client.InsertMany(ctx, missing)
	return err
}

// explainStillness says what the tournament is waiting for, if nothing is being played.
func (f *follower) explainStillness(ctx context.Context) error {
	if time.Since(f.stirred) < stillFor {
		return nil
	}
	rows, _ := f.pool.Query(ctx, `SELECT programs FROM tournament_workers WHERE seen_at > now() - $1::interval`, lease)
	workers, err := pgx.CollectRows(rows, pgx.RowTo[[]string])
	if err != nil {
		return err
	}
	var lacking []string
	offered := slices.Concat(workers...)
	for index, entry := range f.match.Players {
		if entry.ReachesOut() && !slices.Contains(offered, keyOf(entry)) {
			lacking = append(lacking, f.match.Labels[index])
		}
	}
	message := words.New("worker.waiting.busy")
	if len(workers) == 0 {
		message = words.New("worker.waiting.none")
	} else if len(lacking) > 0 {
		message = words.New("worker.waiting.lacking", "Players", words.Choice(lacking))
	}
	if message.ID != f.told {
		f.told = message.ID
		f.tell(message)
	}
	return nil
}

// withdraw leaves the games of a later revision alone. It may fail: workers then play games that a later run will count.
func (f *follower) withdraw(ctx context.Context) {
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), lease)
	defer cancel()
	_, _ = f.pool.Exec(ctx, `DELETE FROM river_job WHERE queue = $1 AND args @> jsonb_build_object('tournament', $2::bigint)
		AND `+jobRevision+` <= $3`, queueName, f.match.ID, f.match.Revision)
}

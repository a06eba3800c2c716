package queue

import (
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"maps"
	"slices"
	"sync"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/riverqueue/river"

	"github.com/parlor-games/parlor/internal/compete/tournament"
	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/formats/record"
	"github.com/parlor-games/parlor/internal/storage/store"
)

const (
	fetchCooldown = 2 * time.Millisecond
	// A game that this worker cannot play is left to the others for so long.
	// The worker itself holds back a moment, so as not to race through a whole queue of them.
	leaveFor = 3 * time.Second
	holdBack = 200 * time.Millisecond
	// saveTries is for how many beats a result waits for the database. After that the game is played again.
	saveTries = 600
	// restAfter is the number of idle beats after which outside programs are ended.
	restAfter = 10
)

// Worker plays the games of any tournament in a database.
type Worker struct {
	DB       *store.Store
	Host     *tournament.Host
	Programs Programs
	// Tell and Played may be called from several goroutines at once.
	Tell   func(words.Message)
	Played func(record.Record)

	id    string
	logs  outbox
	mutex sync.Mutex
	// playing holds a way to call off each game in hand, by the id of its job.
	playing map[int64]context.CancelFunc
	// idle counts the beats since there was a game in hand.
	idle int
	// refused is the latest reason for leaving a game, which is told only once in a row.
	refused string
}

// Run works until the context ends, and then hands its unfinished games back.
// It outlasts a database that goes away for a while.
func (w *Worker) Run(ctx context.Context) error {
	w.id, w.playing = rand.Text(), map[int64]context.CancelFunc{}
	w.Host.Logs = w.logs.add
	defer w.Host.Rest()
	workers := river.NewWorkers()
	river.AddWorkerArgs(workers, job{kind: kindOf(), aliases: w.Programs.kinds()}, river.Worker[job](&handler{worker: w}))
	client, err := connect(ctx, w.DB.Pool(), river.Config{
		ID: w.id, Workers: workers, Queues: map[string]river.QueueConfig{queueName: {MaxWorkers: w.Host.Tables}},
		FetchOnlyKnownKinds: true, FetchCooldown: fetchCooldown, JobTimeout: -1, LeaderElectionDisabled: true,
	})
	if err != nil {
		return err
	}
	if err := client.Start(ctx); err != nil {
		return err
	}
	w.Tell(words.New("worker.ready", "Count", w.Host.Tables))
	for database, alive := (link{tell: w.Tell}), true; alive; alive = pause(ctx, beat) {
		database.report(ctx, w.heartbeat(ctx))
		if w.isLongIdle() {
			w.Host.Rest()
		}
	}
	leaving, cancel := context.WithTimeout(context.WithoutCancel(ctx), lease)
	defer cancel()
	// Should either fail, the leases run out instead.
	_ = client.StopAndCancel(leaving)
	_, _ = w.DB.Pool().Exec(leaving, `DELETE FROM tournament_workers WHERE id = $1`, w.id)
	return nil
}

func (w *Worker) isLongIdle() bool {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	if w.idle++; len(w.playing) > 0 {
		w.idle = 0
	}
	return w.idle > restAfter
}

// heartbeat renews the leases, and calls off the games that have been withdrawn.
func (w *Worker) heartbeat(ctx context.Context) error {
	ctx, cancel := context.WithTimeout(ctx, timeout)
	defer cancel()
	pool := w.DB.Pool()
	w.mutex.Lock()
	playing := maps.Clone(w.playing)
	w.mutex.Unlock()
	rows, _ := pool.Query(ctx, `UPDATE river_job SET attempted_at = now() WHERE id = ANY($1) RETURNING id`, slices.Collect(maps.Keys(playing)))
	wanted, err := pgx.CollectRows(rows, pgx.RowTo[int64])
	if err != nil {
		return err
	}
	for id, callOff := range playing {
		if !slices.Contains(wanted, id) {
			callOff()
		}
	}
	if _, err := pool.Exec(ctx, `INSERT INTO tournament_workers (id, seen_at, programs) VALUES ($1, now(), $2)
		ON CONFLICT (id) DO UPDATE SET seen_at = now()`, w.id, slices.AppendSeq([]string{}, maps.Keys(w.Programs))); err != nil {
		return err
	}
	return cmp.Or(w.logs.send(ctx, pool), sweep(ctx, pool))
}

// handler is the worker as River sees it.
type handler struct {
	river.WorkerDefaults[job]
	worker *Worker
}

// Work never fails a job, since River would wait longer after each failure and at last give up.
func (h *handler) Work(ctx context.Context, fetched *river.Job[job]) error {
	ctx, release := h.worker.hold(ctx, fetched.ID)
	defer release()
	switch err := h.worker.play(ctx, fetched.Args.Fixture); {
	case err == nil || errors.Is(err, record.ErrTournamentChanged):
		return nil
	case ctx.Err() != nil:
		return river.JobSnooze(0)
	default:
		h.worker.leave(fetched.Args.Fixture, err)
		pause(ctx, holdBack)
		return river.JobSnooze(leaveFor)
	}
}

// hold keeps a job's lease until release is called.
func (w *Worker) hold(ctx context.Context, id int64) (held context.Context, release func()) {
	held, callOff := context.WithCancel(ctx)
	w.mutex.Lock()
	defer w.mutex.Unlock()
	w.playing[id], w.idle = callOff, 0
	return held, func() {
		callOff()
		w.mutex.Lock()
		defer w.mutex.Unlock()
		delete(w.playing, id)
	}
}

func (w *Worker) play(ctx context.Context, fixture tournament.Fixture) error {
	// A match that was killed leaves its games in the queue, and its players may have changed since.
	if err := w.DB.CheckTournament(ctx, fixture.Key()); errors.Is(err, record.ErrTournamentChanged) {
		return err
	}
	entries, err := w.Programs.entries(fixture)
	if err != nil {
		return err
	}
	played, err := w.Host.Play(ctx, fixture, entries)
	if err != nil {
		return err
	}
	for tries := 1; ; tries++ {
		if err = w.logs.send(ctx, w.DB.Pool()); err == nil {
			_, err = tournament.Save(ctx, w.DB, fixture.Key(), played)
		}
		if err == nil {
			if played.Reason == tournament.Unplayed {
				w.Tell(words.New("worker.unplayed", "Event", fixture.Event))
			} else {
				w.Played(played.Record)
			}
			return nil
		}
		if tries == saveTries || errors.Is(err, record.ErrTournamentChanged) || !pause(ctx, beat) {
			return err
		}
	}
}

func (w *Worker) leave(fixture tournament.Fixture, reason error) {
	w.mutex.Lock()
	isNew := w.refused != reason.Error()
	w.refused = reason.Error()
	w.mutex.Unlock()
	if isNew {
		w.Tell(words.New("worker.leaves", "Event", fixture.Event, "Reason", reason))
	}
}

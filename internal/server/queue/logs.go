package queue

import (
	"context"
	"slices"
	"sync"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgxpool"

	"github.com/parlor-games/parlor/internal/compete/tournament"
)

// outbox holds a worker's logs until the database has taken them.
type outbox struct {
	mutex sync.Mutex
	logs  []tournament.Log
}

func (o *outbox) add(log tournament.Log) error {
	o.mutex.Lock()
	defer o.mutex.Unlock()
	o.logs = append(o.logs, log)
	return nil
}

// send drops the logs of a tournament that has changed since.
func (o *outbox) send(ctx context.Context, pool *pgxpool.Pool) error {
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), timeout)
	defer cancel()
	o.mutex.Lock()
	defer o.mutex.Unlock()
	for len(o.logs) > 0 {
		log := o.logs[0]
		if _, err := pool.Exec(ctx, `INSERT INTO tournament_logs (tournament_id, number, player, continues, lines)
			SELECT id, $3, $4, $5, $6 FROM tournaments WHERE id = $1 AND revision = $2`,
			log.ID, log.Revision, log.Number, log.Player, log.Continues, log.Lines); err != nil {
			return err
		}
		o.logs = slices.Delete(o.logs, 0, 1)
	}
	return nil
}

// CollectLogs moves the logs that workers have sent from the database to the tournament, if that wants them.
// The error is the tournament's: what the database cannot give now stays there for the next call.
func CollectLogs(ctx context.Context, pool *pgxpool.Pool, match *tournament.Tournament) (refused error) {
	if match.Logs == nil {
		return nil
	}
	ctx, cancel := context.WithTimeout(ctx, timeout)
	defer cancel()
	var id int64
	var taken []int64
	var log tournament.Log
	rows, _ := pool.Query(ctx, `SELECT id, number, player, continues, lines FROM tournament_logs WHERE tournament_id = $1 ORDER BY id`, match.ID)
	_, _ = pgx.ForEachRow(rows, []any{&id, &log.Number, &log.Player, &log.Continues, &log.Lines}, func() error {
		if refused = match.Logs(log); refused == nil {
			taken = append(taken, id)
		}
		return refused
	})
	if len(taken) > 0 {
		_, _ = pool.Exec(ctx, `DELETE FROM tournament_logs WHERE id = ANY($1)`, taken)
	}
	return refused
}

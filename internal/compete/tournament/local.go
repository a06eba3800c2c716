package tournament

import (
	"cmp"
	"context"
	"sync"

	"golang.org/x/sync/errgroup"
)

// Play plays the games that are left on this machine, as many at once as the host has tables.
func (t *Tournament) Play(ctx context.Context, host *Host) error {
	host.Logs = t.Logs
	running, stop := context.WithCancel(ctx)
	defer stop()
	group, running := errgroup.WithContext(running)
	group.SetLimit(host.Tables)
	var mutex sync.Mutex
	var refused error
	for number := range t.Pending() {
		if running.Err() != nil {
			break
		}
		group.Go(func() error {
			played, err := t.playOne(running, host, number)
			if err != nil {
				return err
			}
			mutex.Lock()
			defer mutex.Unlock()
			if refused = cmp.Or(refused, t.Accept(played)); t.Over() {
				stop()
			}
			return refused
		})
	}
	if err := group.Wait(); !t.Over() {
		return cmp.Or(ctx.Err(), err)
	}
	return refused
}

func (t *Tournament) playOne(ctx context.Context, host *Host, number int) (Played, error) {
	fixture, err := t.Fixture(ctx, number)
	if err != nil {
		return Played{}, err
	}
	at := t.schedule.seated(t.schedule.slotOf(number))
	played, err := host.Play(ctx, fixture, pick(t.Players, at))
	if err != nil {
		return Played{}, err
	}
	return Save(ctx, t.db, t.TournamentKey, played)
}

func pick[T any](all []T, indexes []int) []T {
	picked := make([]T, len(indexes))
	for place, index := range indexes {
		picked[place] = all[index]
	}
	return picked
}

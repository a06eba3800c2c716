package lobby

import (
	"context"
	"sync"
	"time"

	"github.com/parlor-games/parlor/internal/core/words"
)

// maxAtOnce is the places, running or waiting, that one visitor may have in a pool.
const maxAtOnce = 4

// Pool shares a few threads among many, first come first served.
type Pool struct {
	threads chan struct{}
	places  int

	mutex sync.Mutex
	taken int
	held  map[string]int
	// crowded is closed while someone waits.
	crowded chan struct{}
}

// NewPool makes a pool of so many threads, for which so many more may wait.
func NewPool(threads, waiting int) *Pool {
	return &Pool{threads: make(chan struct{}, threads), places: threads + waiting, held: map[string]int{}, crowded: make(chan struct{})}
}

// Acquire waits for a thread, which is the holder's until release is called.
func (p *Pool) Acquire(ctx context.Context, holder string) (release func(), err error) {
	if err := p.enter(holder); err != nil {
		return nil, err
	}
	select {
	case p.threads <- struct{}{}:
		return func() {
			p.leave(holder)
			<-p.threads
		}, nil
	case <-ctx.Done():
		p.leave(holder)
		return nil, ctx.Err()
	}
}

func (p *Pool) enter(holder string) error {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	switch {
	case p.held[holder] >= maxAtOnce:
		return words.Refusal("lobby.too-many.searches", "Most", maxAtOnce)
	case p.taken >= p.places:
		return words.Refusal("lobby.busy.engines")
	}
	p.held[holder]++
	if p.taken++; p.taken == cap(p.threads)+1 {
		close(p.crowded)
	}
	return nil
}

func (p *Pool) leave(holder string) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	if p.held[holder]--; p.held[holder] == 0 {
		delete(p.held, holder)
	}
	if p.taken--; p.taken == cap(p.threads) {
		p.crowded = make(chan struct{})
	}
}

// Yielding is a context for work that can stop at any time. It ends once the
// work has had its share and someone else waits.
func (p *Pool) Yielding(ctx context.Context, share time.Duration) (context.Context, context.CancelFunc) {
	ctx, cancel := context.WithCancel(ctx)
	timer := time.AfterFunc(share, func() {
		p.mutex.Lock()
		crowded := p.crowded
		p.mutex.Unlock()
		select {
		case <-crowded:
			cancel()
		case <-ctx.Done():
		}
	})
	return ctx, func() {
		timer.Stop()
		cancel()
	}
}

// Busy is the number of threads in use.
func (p *Pool) Busy() int { return len(p.threads) }

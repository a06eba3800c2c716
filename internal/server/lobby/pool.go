package lobby

import (
	"context"
	"slices"
	"sync"
	"time"

	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/service"
)

const (
	// fairShare is how long yielding work keeps its thread while others wait for it.
	fairShare = 500 * time.Millisecond
	// shortLead is how many places short work jumps in the queue. It is bounded, so that long work gets its turn.
	shortLead = 16
)

// Pool shares a few threads among visitors, who take turns. Work is never
// interrupted, so a thread is kept free of each thing that could fill them all:
// of work that is not short, of one visitor's work, and of their long work a second one.
type Pool struct {
	threads, places, visitorPlaces int

	mutex            sync.Mutex
	running, waiting []*job
	// back is the last place in the queue.
	back int
}

type job struct {
	visitor string
	length  service.Length
	place   int
	started chan struct{}
	// yield is set once yielding work has had its share.
	yield func()
}

// NewPool makes a pool of so many threads, for which so many more may wait.
// One visitor may have visitorPlaces, running or waiting.
func NewPool(threads, waiting, visitorPlaces int) *Pool {
	return &Pool{threads: threads, places: threads + waiting, visitorPlaces: visitorPlaces}
}

// Run implements [service.Threads].
func (p *Pool) Run(ctx context.Context, visitor string, length service.Length, work func(context.Context) error) error {
	j := &job{visitor: visitor, length: length, started: make(chan struct{})}
	if err := p.enter(j); err != nil {
		return err
	}
	defer p.leave(j)
	select {
	case <-j.started:
	case <-ctx.Done():
		return ctx.Err()
	}
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	if length == service.Yielding {
		defer time.AfterFunc(fairShare, func() {
			p.mutex.Lock()
			defer p.mutex.Unlock()
			j.yield = cancel
			p.dispatch()
		}).Stop()
	}
	headroom.enter()
	defer headroom.leave()
	return work(ctx)
}

func (p *Pool) enter(j *job) error {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	switch {
	case count(p.running, j.sameVisitor)+count(p.waiting, j.sameVisitor) >= p.visitorPlaces:
		return words.Refusal("lobby.too-many.searches", "Most", p.visitorPlaces)
	case len(p.running)+len(p.waiting) >= p.places:
		return words.Refusal("lobby.busy.engines")
	}
	p.back++
	j.place, p.waiting = p.back, append(p.waiting, j)
	p.dispatch()
	return nil
}

func (p *Pool) leave(j *job) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	p.running, p.waiting = without(p.running, j), without(p.waiting, j)
	p.dispatch()
}

// dispatch starts all that may start, and then ends the yielding work that is in another's way.
func (p *Pool) dispatch() {
	for next := p.next(p.running); next != nil; next = p.next(p.running) {
		p.running, p.waiting = append(p.running, next), without(p.waiting, next)
		close(next.started)
		// The visitor has had a turn, so the rest of their work goes to the back.
		p.back++
		for _, other := range p.waiting {
			if next.sameVisitor(other) {
				other.place = p.back
			}
		}
	}
	for _, j := range p.running {
		if j.yield != nil && p.next(without(slices.Clone(p.running), j)) != nil {
			j.yield()
		}
	}
}

// next is the first in the queue that may run beside these jobs, or nil.
func (p *Pool) next(running []*job) (first *job) {
	if len(running) == p.threads {
		return nil
	}
	for _, j := range p.waiting {
		if (first == nil || j.rank() < first.rank()) && p.fits(j, running) {
			first = j
		}
	}
	return first
}

func (p *Pool) fits(j *job, running []*job) bool {
	leaves := func(free int, counts func(*job) bool) bool {
		return !counts(j) || count(running, counts) < max(p.threads-free, 1)
	}
	return leaves(1, j.sameVisitor) &&
		leaves(1, func(other *job) bool { return other.length != service.Short }) &&
		leaves(2, func(other *job) bool { return other.length == service.Long && j.sameVisitor(other) })
}

func (j *job) sameVisitor(other *job) bool { return j.visitor == other.visitor }

func (j *job) rank() int {
	if j.length == service.Short {
		return j.place - shortLead
	}
	return j.place
}

func count(jobs []*job, counts func(*job) bool) (total int) {
	for _, j := range jobs {
		if counts(j) {
			total++
		}
	}
	return total
}

func without(jobs []*job, gone *job) []*job {
	return slices.DeleteFunc(jobs, func(j *job) bool { return j == gone })
}

// Busy is the number of threads in use.
func (p *Pool) Busy() int {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	return len(p.running)
}

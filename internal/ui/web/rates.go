package web

import (
	"maps"
	"sync"
	"time"

	"golang.org/x/time/rate"

	"github.com/parlor-games/parlor/internal/core/clock"
)

// memorySpan is how long the rate of someone who has fallen silent is remembered.
const memorySpan = 10 * time.Minute

// rates bounds how often each visitor asks, and how often new ones arrive from one address.
type rates struct {
	limits Limits
	time   clock.Source

	mutex               sync.Mutex
	visitors, addresses map[string]*bucket
	swept               time.Time
}

type bucket struct {
	*rate.Limiter
	used time.Time
}

func newRates(limits Limits, source clock.Source) *rates {
	return &rates{limits: limits, time: source, visitors: map[string]*bucket{}, addresses: map[string]*bucket{}}
}

func (r *rates) allow(visitor, address string) bool {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	now := r.time.Now()
	if now.Sub(r.swept) > memorySpan {
		forgotten := func(_ string, known *bucket) bool { return now.Sub(known.used) > memorySpan }
		maps.DeleteFunc(r.visitors, forgotten)
		maps.DeleteFunc(r.addresses, forgotten)
		r.swept = now
	}
	if r.visitors[visitor] == nil && !r.take(r.addresses, address, r.limits.Arrivals, now) {
		return false
	}
	return r.take(r.visitors, visitor, r.limits.Rate, now)
}

// welcome lets in a visitor whom the server has not heard from, however many are arriving.
func (r *rates) welcome(visitor string) bool {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	return r.take(r.visitors, visitor, r.limits.Rate, r.time.Now())
}

func (r *rates) knows(visitor string) bool {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	return r.visitors[visitor] != nil
}

func (r *rates) take(buckets map[string]*bucket, key string, perSecond float64, now time.Time) bool {
	if buckets[key] == nil {
		buckets[key] = &bucket{Limiter: rate.NewLimiter(rate.Limit(perSecond), r.limits.Burst)}
	}
	buckets[key].used = now
	return buckets[key].AllowN(now, 1)
}

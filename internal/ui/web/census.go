package web

import (
	"sync"

	"github.com/parlor-games/parlor/internal/core/words"
)

// census bounds how many of one thing are open, in all and for each visitor.
type census struct {
	maxTotal, maxEach int
	// tooMany is the id of the sentence for a visitor who has their share.
	tooMany string

	mutex     sync.Mutex
	total     int
	byVisitor map[string]int
}

func newCensus(maxTotal, maxEach int, tooMany string) *census {
	return &census{maxTotal: maxTotal, maxEach: maxEach, tooMany: tooMany, byVisitor: map[string]int{}}
}

// enter counts one more for a visitor, until leave is called.
func (c *census) enter(visitor string) (leave func(), err error) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	switch {
	case c.byVisitor[visitor] >= c.maxEach:
		return nil, words.Refusal(c.tooMany, "Most", c.maxEach)
	case c.total >= c.maxTotal:
		return nil, words.Refusal("api.busy.connections")
	}
	c.total++
	c.byVisitor[visitor]++
	return func() {
		c.mutex.Lock()
		defer c.mutex.Unlock()
		c.total--
		if c.byVisitor[visitor]--; c.byVisitor[visitor] == 0 {
			delete(c.byVisitor, visitor)
		}
	}, nil
}

func (c *census) count() int {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	return c.total
}

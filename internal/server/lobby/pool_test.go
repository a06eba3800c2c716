package lobby

import (
	"context"
	"slices"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/parlor-games/parlor/internal/service"
)

// crowd gives a pool jobs that run until they are ended. A job is named by its
// visitor's initial, its length (short, long or yielding) and whatever tells it apart: "as1".
type crowd struct {
	*testing.T
	pool    *Pool
	mutex   sync.Mutex
	running []string
	refused []string
	cancel  map[string]func()
}

func withCrowd(t *testing.T, pool *Pool, test func(*crowd)) {
	synctest.Test(t, func(t *testing.T) { test(&crowd{T: t, pool: pool, cancel: map[string]func(){}}) })
}

func (c *crowd) note(change func()) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	change()
}

func (c *crowd) ask(names string) *crowd {
	for name := range strings.FieldsSeq(names) {
		ctx, cancel := context.WithCancel(c.Context())
		c.cancel[name] = cancel
		length := map[byte]service.Length{'s': service.Short, 'l': service.Long, 'y': service.Yielding}[name[1]]
		go func() {
			if err := c.pool.Run(ctx, name[:1], length, func(ctx context.Context) error {
				c.note(func() { c.running = append(c.running, name) })
				<-ctx.Done()
				c.note(func() { c.running = slices.DeleteFunc(c.running, func(each string) bool { return each == name }) })
				return nil
			}); err != nil && ctx.Err() == nil {
				c.note(func() { c.refused = append(c.refused, name+": "+err.Error()) })
			}
		}()
		synctest.Wait()
	}
	return c
}

func (c *crowd) end(name string) *crowd {
	c.cancel[name]()
	return c
}

func (c *crowd) runs(want string) {
	c.Helper()
	synctest.Wait()
	c.mutex.Lock()
	defer c.mutex.Unlock()
	if got := strings.Join(c.running, " "); got != want {
		c.Errorf("running: got %q, want %q", got, want)
	}
}

func TestPoolKeepsThreadsFree(t *testing.T) {
	for name, test := range map[string]struct{ asked, running string }{
		"one visitor's long work leaves two": {"al1 al2 al3 as bs", "al1 as bs"},
		"which another's long work may take": {"al1 al2 bl", "al1 bl"},
		"long work leaves one for short":     {"al bl cl dy es", "al bl es"},
		"one visitor leaves one for others":  {"as1 as2 as3 bl", "as1 as2 bl"},
		"an analysis runs beside a review":   {"al ay", "al ay"},
		"no more run than there are threads": {"as bs cs ds", "as bs cs"},
	} {
		t.Run(name, func(t *testing.T) {
			withCrowd(t, NewPool(3, 9, 9), func(c *crowd) { c.ask(test.asked).runs(test.running) })
		})
	}
}

func TestVisitorsTakeTurns(t *testing.T) {
	withCrowd(t, NewPool(1, 9, 9), func(c *crowd) {
		c.ask("al1 al2 al3 al4 bl1 bl2 cl")
		order := strings.Fields("al1 al2 bl1 cl al3 bl2 al4")
		for _, name := range order {
			c.runs(name)
			c.end(name)
		}
	})
}

func TestShortWorkGoesFirstButNotForEver(t *testing.T) {
	withCrowd(t, NewPool(1, 9, 9), func(c *crowd) {
		c.ask("al1 al2 bl as").end("al1").runs("as")
		last, passed := "as", 0
		for ; last == c.running[0] && passed <= shortLead; passed++ {
			next := "cs" + strings.Repeat("'", passed)
			c.ask(next).end(last)
			last = next
			synctest.Wait()
		}
		if c.runs("bl"); passed < 2 {
			t.Errorf("only %d short jobs went first", passed)
		}
	})
}

func TestPlacesAreBounded(t *testing.T) {
	withCrowd(t, NewPool(1, 2, 2), func(c *crowd) {
		c.ask("as1 as2 as3 bs cs").end("as2").runs("as1")
		c.ask("as4")
		if len(c.refused) != 2 || !strings.Contains(c.refused[0], "searches under way") || !strings.Contains(c.refused[1], "all busy") {
			t.Errorf("refused %q", c.refused)
		}
	})
}

func TestWorkYieldsOnlyAfterItsShareAndToOneThatItHoldsUp(t *testing.T) {
	withCrowd(t, NewPool(3, 9, 9), func(c *crowd) {
		c.ask("al1 by cy").runs("al1 by")
		c.end("cy").ask("al2")
		time.Sleep(time.Hour)
		c.runs("al1 by")
		c.ask("dy ey").runs("al1 dy")
		time.Sleep(fairShare - time.Nanosecond)
		c.runs("al1 dy")
		time.Sleep(time.Nanosecond)
		c.runs("al1 ey")
	})
}

package web

import (
	"cmp"
	"fmt"
	"io"
	"maps"
	"slices"
	"sync"
	"time"
)

// actionBounds are the upper bounds of the histogram of actions, in seconds.
var actionBounds = [...]float64{0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 5}

// traffic counts what a server has answered.
type traffic struct {
	mutex    sync.Mutex
	requests map[outcome]int64
	// within counts the actions that took no longer than each bound.
	within        [len(actionBounds)]int64
	actions       int64
	actionSeconds float64
}

// outcome is a route's pattern, which holds no id, with "ok" or the code of a refusal.
type outcome struct{ route, code string }

func (t *traffic) countRequest(route, code string) {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	t.requests[outcome{route, code}]++
}

func (t *traffic) countAction(took time.Duration) {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	t.actions, t.actionSeconds = t.actions+1, t.actionSeconds+took.Seconds()
	for index, bound := range actionBounds {
		if took.Seconds() <= bound {
			t.within[index]++
		}
	}
}

func (t *traffic) write(writer io.Writer) {
	// A slow reader must not hold up the requests that are counted.
	t.mutex.Lock()
	requests, within, actions, seconds := maps.Clone(t.requests), t.within, t.actions, t.actionSeconds
	t.mutex.Unlock()

	describe(writer, "parlor_requests_total", "counter", "Requests to the API that have ended.")
	for _, each := range slices.SortedFunc(maps.Keys(requests), func(a, b outcome) int {
		return cmp.Or(cmp.Compare(a.route, b.route), cmp.Compare(a.code, b.code))
	}) {
		fmt.Fprintf(writer, "parlor_requests_total{route=%q,code=%q} %d\n", each.route, each.code, requests[each])
	}
	describe(writer, "parlor_action_seconds", "histogram", "From the arrival of a move or another action until it is stored.")
	for index, bound := range actionBounds {
		fmt.Fprintf(writer, "parlor_action_seconds_bucket{le=\"%g\"} %d\n", bound, within[index])
	}
	fmt.Fprintf(writer, "parlor_action_seconds_bucket{le=\"+Inf\"} %d\nparlor_action_seconds_sum %g\nparlor_action_seconds_count %[1]d\n", actions, seconds)
}

package lobby

import (
	"context"
	"errors"
	"strings"
	"testing"
	"testing/synctest"
	"time"
)

func TestPoolBoundsEachHolder(t *testing.T) {
	pool := NewPool(maxAtOnce+1, 0)
	var release func()
	for range maxAtOnce {
		release, _ = pool.Acquire(t.Context(), "ana")
	}
	if _, err := pool.Acquire(t.Context(), "ana"); err == nil || !strings.Contains(err.Error(), "searches under way") {
		t.Errorf("one more of a holder's: got %v", err)
	}
	release()
	for _, holder := range []string{"ana", "bo"} {
		if _, err := pool.Acquire(t.Context(), holder); err != nil {
			t.Errorf("%s: %v", holder, err)
		}
	}
}

func TestWorkYieldsOnlyAfterItsShareAndToSomeone(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		pool := NewPool(1, 1)
		release, _ := pool.Acquire(t.Context(), "ana")
		defer release()
		work, cancel := pool.Yielding(t.Context(), time.Second)
		defer cancel()
		waitBriefly := func() {
			ctx, cancel := context.WithTimeout(t.Context(), time.Millisecond)
			defer cancel()
			if _, err := pool.Acquire(ctx, "bo"); !errors.Is(err, context.DeadlineExceeded) {
				t.Errorf("waiting for a taken thread: got %v", err)
			}
		}
		waitBriefly()
		if time.Sleep(time.Hour); work.Err() != nil {
			t.Error("the work has yielded to someone who left before its share was used")
		}
		if waitBriefly(); work.Err() == nil {
			t.Error("the work has not yielded")
		}
	})
}

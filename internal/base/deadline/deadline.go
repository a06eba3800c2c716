// Package deadline lets a busy goroutine notice that its context has timed out.
// Under WebAssembly no timer interrupts it, so it has to read the clock,
// and nothing can cancel the context unless it gives way now and then.
package deadline

import (
	"context"
	"time"
)

// Err is ctx.Err, which it brings up to date: past the deadline it waits for
// the context's timer, which is due, so that the caller's caller sees the same.
func Err(ctx context.Context) error {
	yield()
	if end, timed := ctx.Deadline(); timed && time.Until(end) <= 0 {
		<-ctx.Done()
	}
	return ctx.Err()
}

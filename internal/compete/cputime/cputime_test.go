//go:build linux || darwin || freebsd || windows

package cputime

import (
	"testing"
	"time"
)

func TestOnlyTheCallsOwnWorkCounts(t *testing.T) {
	const work = 50 * time.Millisecond
	busy := make(chan time.Duration)
	go func() {
		busy <- Of(func() {
			for began := threadTime(); threadTime()-began < work; {
				continue
			}
		})
	}()
	var worked time.Duration
	if waited := Of(func() { worked = <-busy }); worked < work || waited > work/2 {
		t.Errorf("work took %v, and waiting for it %v", worked, waited)
	}
}

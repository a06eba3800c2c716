//go:build !linux && !darwin && !freebsd && !windows

package cputime

import "time"

// threadTime makes do with the time that passes.
func threadTime() time.Duration { return time.Duration(time.Now().UnixNano()) }

package clock

import "time"

// Source tells the time and sets alarms.
type Source interface {
	Now() time.Time
	// AfterFunc calls ring once the delay has passed, unless stop is called first.
	AfterFunc(delay time.Duration, ring func()) (stop func())
}

// System is the machine's own time.
type System struct{}

// Now is the present moment.
func (System) Now() time.Time { return time.Now() }

// AfterFunc rings in a goroutine of its own.
func (System) AfterFunc(delay time.Duration, ring func()) (stop func()) {
	timer := time.AfterFunc(delay, ring)
	return func() { timer.Stop() }
}

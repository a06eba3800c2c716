package clock

import (
	"slices"
	"sync"
	"time"
)

// Fake is time that moves only when it is told to. Its zero value is ready to use.
type Fake struct {
	mutex   sync.Mutex
	elapsed time.Duration
	alarms  []*alarm
}

type alarm struct {
	due  time.Duration
	ring func()
}

// Now is a fixed moment, plus all that was advanced.
func (f *Fake) Now() time.Time {
	f.mutex.Lock()
	defer f.mutex.Unlock()
	return time.Date(2026, time.January, 1, 12, 0, 0, 0, time.UTC).Add(f.elapsed)
}

// AfterFunc rings within the call of [Fake.Advance] that passes the delay.
func (f *Fake) AfterFunc(delay time.Duration, ring func()) (stop func()) {
	f.mutex.Lock()
	defer f.mutex.Unlock()
	set := &alarm{due: f.elapsed + delay, ring: ring}
	f.alarms = append(f.alarms, set)
	return func() {
		f.mutex.Lock()
		defer f.mutex.Unlock()
		f.alarms = slices.DeleteFunc(f.alarms, func(other *alarm) bool { return other == set })
	}
}

// Advance moves the time on, and rings the alarms that are then due.
func (f *Fake) Advance(step time.Duration) {
	f.mutex.Lock()
	f.elapsed += step
	f.mutex.Unlock()
	for due := f.takeDue(); due != nil; due = f.takeDue() {
		due.ring()
	}
}

func (f *Fake) takeDue() *alarm {
	f.mutex.Lock()
	defer f.mutex.Unlock()
	index := slices.IndexFunc(f.alarms, func(set *alarm) bool { return set.due <= f.elapsed })
	if index < 0 {
		return nil
	}
	due := f.alarms[index]
	f.alarms = slices.Delete(f.alarms, index, index+1)
	return due
}

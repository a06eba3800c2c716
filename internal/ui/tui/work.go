package tui

import (
	"context"
	"sync"
	"time"

	tea "charm.land/bubbletea/v2"

	"github.com/parlor-games/parlor/internal/core/words"
)

// workers runs slow jobs in the background, so that keys are answered at once.
type workers struct {
	running sync.WaitGroup
	// previous is closed when the last job given to inOrder has ended.
	previous chan struct{}

	mutex   sync.Mutex
	mail    []func()
	arrived chan struct{}
}

// post has the interface's goroutine call a function. It never waits, so an observer may use it.
func (w *workers) post(call func()) {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	w.mail = append(w.mail, call)
	select {
	case w.arrived <- struct{}{}:
	default:
	}
}

func (w *workers) readMail() {
	w.mutex.Lock()
	mail := w.mail
	w.mail = nil
	w.mutex.Unlock()
	for _, call := range mail {
		call()
	}
}

// inOrder runs a job after those that were given before it, so that moves keep
// their order and a list is read only once the game before it is saved.
func (w *workers) inOrder(job func()) {
	before, done := w.previous, make(chan struct{})
	w.previous = done
	w.running.Go(func() {
		defer close(done)
		if before != nil {
			<-before
		}
		job()
	})
}

// baseScreen is embedded by every screen. It holds the context of the screen's
// background work, which is cancelled when the screen is closed.
type baseScreen struct {
	*shell
	ctx    context.Context
	cancel context.CancelFunc
}

func (s *shell) newBase() baseScreen {
	ctx, cancel := context.WithCancel(s.ctx)
	return baseScreen{s, ctx, cancel}
}

func (baseScreen) typed(tea.KeyPressMsg) bool { return false }
func (baseScreen) about() []words.Message     { return nil }
func (baseScreen) refresh()                   {}
func (b baseScreen) leave()                   { b.cancel() }

// then posts a call that is dropped if the screen has been left by then.
func (b baseScreen) then(call func()) {
	b.post(func() {
		if b.ctx.Err() == nil {
			call()
		}
	})
}

// finish posts the end of a job: its error, or else the call.
func (b baseScreen) finish(err error, call func()) {
	b.then(func() {
		if !b.refuse(err) {
			call()
		}
	})
}

// fetch opens a screen that must be read from the store first, unless the person has gone elsewhere by then.
func (b baseScreen) fetch(read func() (Start, error)) {
	asking := b.top()
	b.inOrder(func() {
		start, err := read()
		b.finish(err, func() {
			if b.top() == asking {
				b.open(start)
			}
		})
	})
}

// alarm is a timer that can be reset. A call that an earlier setting has already posted is dropped.
type alarm struct {
	setting int
	stop    func()
}

func (a *alarm) clear() {
	if a.setting++; a.stop != nil {
		a.stop()
	}
}

func (a *alarm) set(on baseScreen, delay time.Duration, ring func()) {
	a.clear()
	setting := a.setting
	due := func() {
		on.then(func() {
			if a.setting == setting {
				ring()
			}
		})
	}
	if delay <= 0 {
		due()
		return
	}
	a.stop = on.Time.AfterFunc(delay, due)
}

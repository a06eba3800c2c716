package tui

import (
	"context"
	"sync"
	"time"

	tea "charm.land/bubbletea/v2"

	"github.com/parlor-games/parlor/internal/core/words"
)

// workers keeps whatever may wait away from the keys.
type workers struct {
	running sync.WaitGroup
	// previous is closed when all the work that is in order has been done.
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

// page is the life of one screen: its work is called off when it is left.
type page struct {
	*shell
	ctx    context.Context
	cancel context.CancelFunc
}

func (s *shell) newPage() page {
	ctx, cancel := context.WithCancel(s.ctx)
	return page{s, ctx, cancel}
}

func (page) typed(tea.KeyPressMsg) bool { return false }
func (page) about() []words.Message     { return nil }
func (page) refresh()                   {}
func (p page) leave()                   { p.cancel() }

// then posts a call that is dropped if the screen has been left by then.
func (p page) then(call func()) {
	p.post(func() {
		if p.ctx.Err() == nil {
			call()
		}
	})
}

// finish posts the end of a job: its error, or else the call.
func (p page) finish(err error, call func()) {
	p.then(func() {
		if !p.refuse(err) {
			call()
		}
	})
}

// fetch opens a screen that must be read from the store first, unless the person has gone elsewhere by then.
func (p page) fetch(read func() (Start, error)) {
	asking := p.top()
	p.inOrder(func() {
		start, err := read()
		p.finish(err, func() {
			if p.top() == asking {
				p.open(start)
			}
		})
	})
}

// alarm is a timer that can be set anew. Only its latest setting rings.
type alarm struct {
	setting int
	stop    func()
}

func (a *alarm) clear() {
	if a.setting++; a.stop != nil {
		a.stop()
	}
}

func (a *alarm) set(on page, delay time.Duration, ring func()) {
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

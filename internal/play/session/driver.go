package session

import (
	"context"
	"errors"
	"sync/atomic"
	"time"

	"github.com/parlor-games/parlor/internal/core/clock"
	"github.com/parlor-games/parlor/internal/core/opening"
)

// retryAfter is how soon an answer or a fallen flag is tried again when it could not be saved.
const retryAfter = time.Second

// ErrStopped refuses whatever is asked of a driver that has stopped.
var ErrStopped = errors.New("the session has stopped")

// ErrLeft tells that a person has left the table with its game unfinished.
var ErrLeft = errors.New("the player left")

// Asker has a player decide. It calls begin when the player starts to think,
// which starts a computer's clock, and gives the turn.
type Asker func(ctx context.Context, begin func() opening.Turn) (opening.Decision, error)

// Surroundings carry out a session's effects. The driver's goroutine calls them, so they must not call [Driver.Do].
type Surroundings struct {
	Time clock.Source
	Save func(State, Save) error
	Show func(State, Event)
	// Asker gives nil for an actor whose moves arrive as actions.
	Asker func(State) Asker
	// Around, if not nil, runs each job of the driver, and may prepare for it or repeat it.
	Around func(job func() error) error
}

// Driver runs one session on a goroutine of its own, which is all the locking that it needs.
type Driver struct {
	Surroundings
	ctx   context.Context
	state atomic.Pointer[State]
	jobs  chan func()
	// stopped is closed once no more jobs are taken.
	stopped  chan struct{}
	stopping bool

	// asked is the turn that a player is being asked for, and answered is closed once no player is at work.
	asked    int
	callOff  func()
	answered chan struct{}
	// wake is when the alarm rings.
	wake      time.Time
	stopAlarm func()
}

// Drive starts a driver, which must be stopped. The end of the context calls off its players.
func Drive(ctx context.Context, state State, surroundings Surroundings) *Driver {
	d := &Driver{
		Surroundings: surroundings, ctx: ctx, jobs: make(chan func()), stopped: make(chan struct{}),
		callOff: func() {}, answered: make(chan struct{}), stopAlarm: func() {},
	}
	if d.Around == nil {
		d.Around = func(job func() error) error { return job() }
	}
	d.state.Store(&state)
	close(d.answered)
	go func() {
		for !d.stopping {
			(<-d.jobs)()
		}
		d.callOff()
		d.stopAlarm()
		close(d.stopped)
	}()
	return d
}

// State is the session as it stands. It never waits.
func (d *Driver) State() State { return *d.state.Load() }

// Do runs a job on the driver's goroutine, and waits for it.
func (d *Driver) Do(job func() error) error {
	result := make(chan error, 1)
	select {
	case d.jobs <- func() { result <- d.Around(job) }:
		return <-result
	case <-d.stopped:
		return ErrStopped
	}
}

// Send applies an input from another goroutine.
func (d *Driver) Send(input Input) error { return d.Do(func() error { return d.Apply(input) }) }

// Stop is for a job, and makes it the last.
func (d *Driver) Stop() { d.stopping = true }

// Idle is for a job. It gives a channel that is closed once the players who have been asked so far have returned.
func (d *Driver) Idle() <-chan struct{} { return d.answered }

// Apply is for a job. It takes one step, saves it, and only then shows it.
func (d *Driver) Apply(input Input) error {
	now := d.Time.Now()
	state, event, effects, refusal := Apply(d.State(), input, now)
	if effects.Save != (Save{}) {
		if err := d.Save(state, effects.Save); err != nil {
			return err
		}
		// A slow store costs the next player no time: they have not seen their turn yet.
		if state.Game.Since.Equal(now) {
			state.Game.Since = d.Time.Now()
			event.State = state.Game
		}
	}
	d.state.Store(&state)
	if effects.Ask != d.asked {
		d.callOff()
	}
	if effects.Show {
		d.Show(state, event)
	}
	if effects.Ask != d.asked {
		d.ask(state, effects.Ask)
	}
	if _, rung := input.(Tick); rung || !effects.Wake.Equal(d.wake) {
		d.setAlarm(effects.Wake)
	}
	return refusal
}

func (d *Driver) setAlarm(wake time.Time) {
	d.stopAlarm()
	if d.wake = wake; !wake.IsZero() {
		d.stopAlarm = d.Time.AfterFunc(wake.Sub(d.Time.Now()), func() { d.insist(Tick{}) })
	}
}

// insist sends an input that nobody else would send again, until it is taken.
func (d *Driver) insist(input Input) {
	if err := d.Send(input); err != nil && !errors.Is(err, ErrStopped) {
		d.Time.AfterFunc(retryAfter, func() { d.insist(input) })
	}
}

// ask has the actor decide, once the player before has returned: an engine or a console serves one turn at a time.
func (d *Driver) ask(state State, turn int) {
	if d.asked = turn; turn == 0 {
		return
	}
	asker := d.Asker(state)
	if asker == nil {
		return
	}
	ctx, cancel := context.WithCancel(d.ctx)
	previous, answered := d.answered, make(chan struct{})
	d.callOff, d.answered = cancel, answered
	go func() {
		defer close(answered)
		if <-previous; ctx.Err() != nil {
			return
		}
		decision, err := asker(ctx, func() opening.Turn {
			_ = d.Send(Thinking{turn}) // At worst the clock does not start, which costs the player nothing.
			return state.Game.Turn(d.Time.Now())
		})
		if ctx.Err() == nil {
			d.insist(Answer{turn, decision, err})
		}
	}()
}

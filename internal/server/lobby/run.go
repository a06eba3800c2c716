package lobby

import (
	"context"
	"time"

	"github.com/parlor-games/parlor/internal/play/referee"
	"github.com/parlor-games/parlor/player"
)

const (
	// lingerSpan keeps a room in memory across a reload of its page, and awake between a program's requests.
	lingerSpan = 15 * time.Second
	// retrySpan is how soon a game runs again after its store has failed.
	retrySpan = time.Second
	// pacesBetweenGames leaves time to see how a game of a series ended.
	pacesBetweenGames = 4
)

// run is a time in which a referee asks the players and runs their clocks.
type run struct {
	cancel context.CancelFunc
	done   chan struct{}
	// single tells that it is one step of a paused game.
	single bool
}

// linger is a hold on a room that nobody watches.
type linger struct {
	stop  func()
	awake bool
}

// steer starts or stops the game, as the room now stands.
func (r *room) steer() {
	attended := len(r.watchers) > 0 || (r.linger != nil && r.linger.awake)
	// Online, walking away does not stop one's clock.
	timed := r.plan.Online && !r.plan.Clock.IsZero()
	paused := r.plan.Paused && (r.run == nil || !r.run.single)
	switch {
	case r.dropped:
	case paused || r.plan.waiting() || (!attended && !timed):
		r.halt()
		r.catchUp()
	case r.run == nil && (!r.referee.State().Over() || r.goesOn()):
		r.start(false)
	}
}

// goesOn reports whether a series between computers is ready for its next game.
func (r *room) goesOn() bool {
	rec := r.referee.State().Record
	return rec.Over && !r.plan.finished(rec) && len(r.plan.people()) == 0
}

func (r *room) start(single bool) {
	r.wind()
	ctx, cancel := context.WithCancel(context.Background())
	started := &run{cancel: cancel, done: make(chan struct{}), single: single}
	r.run = started
	ref, p := r.referee, r.plan
	r.lobby.retain(r)
	r.lobby.runs.Add(1)
	end := func(err error) {
		defer r.lobby.runs.Done()
		defer cancel()
		if err != nil && !isStale(err) {
			_ = r.lobby.sleep(ctx, retrySpan)
		}
		close(started.done)
		_ = r.enter(r.lobby.life, func() error { return r.afterRun(started, err) })
	}
	if len(p.people()) == len(p.Members) {
		ref.Open(ctx, end)
	} else {
		go func() { end(r.play(ctx, ref, p, single)) }()
	}
}

// afterRun goes on from a run that has ended, unless it was halted.
func (r *room) afterRun(ended *run, err error) error {
	if r.run != ended {
		return nil
	}
	switch r.run = nil; {
	case isStale(err):
		return err
	case err != nil:
		r.start(ended.single)
	case !ended.single && r.goesOn():
		return r.advance(r.lobby.life)
	}
	return nil
}

// halt stops the game and its clock, and returns once no computer is thinking about it.
func (r *room) halt() {
	if r.run != nil {
		r.run.cancel()
		<-r.run.done
		r.run = nil
	}
}

func (r *room) play(ctx context.Context, ref *referee.Referee, p *plan, single bool) error {
	players := make([]player.Player, len(p.Seating))
	for index, at := range p.Seating {
		players[index] = referee.Remote{}
		if p.Members[at].Computer {
			players[index] = computer{lobby: r.lobby, room: r.id, spec: p.Members[at].Spec, seed: p.seed()}
		}
	}
	switch {
	case single:
		return ref.Step(ctx, players)
	case len(p.people()) > 0:
		return ref.Run(ctx, players)
	}
	// No clock runs between two steps, so the pace costs the computers nothing.
	for !ref.State().Over() {
		ply := ref.State().Ply()
		if err := r.lobby.sleep(ctx, p.Pace); err != nil {
			return err
		}
		if ref.State().Ply() != ply {
			// Another server has moved meanwhile, and sets the pace while it lasts.
			continue
		}
		if err := ref.Step(ctx, players); err != nil {
			return err
		}
	}
	if p.finished(ref.State().Record) {
		return nil
	}
	return r.lobby.sleep(ctx, pacesBetweenGames*p.Pace)
}

func (l *Lobby) sleep(ctx context.Context, span time.Duration) error {
	rung := make(chan struct{})
	defer l.Time.AfterFunc(span, func() { close(rung) })()
	select {
	case <-rung:
		return nil
	case <-ctx.Done():
		return ctx.Err()
	}
}

// attend wakes a room that nobody watches, for a little while.
func (r *room) attend() {
	if len(r.watchers) == 0 {
		r.lingerOn(true)
	}
	r.steer()
}

func (r *room) lingerOn(awake bool) {
	r.stopLingering()
	r.lobby.retain(r)
	held := &linger{awake: awake}
	r.linger = held
	held.stop = r.lobby.Time.AfterFunc(lingerSpan, func() {
		r.lobby.retain(r)
		_ = r.enter(context.Background(), func() error {
			if r.linger == held {
				r.stopLingering()
			}
			return nil
		})
	})
}

func (r *room) stopLingering() {
	if r.linger != nil {
		r.linger.stop()
		r.linger = nil
		r.lobby.release(r)
	}
}

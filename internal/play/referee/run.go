package referee

import (
	"context"
	"errors"
	"slices"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/core/opening"
	"github.com/parlor-games/parlor/internal/formats/record"
	"github.com/parlor-games/parlor/player"
)

// ErrLeft is returned by a player who leaves the game unfinished, and then by
// [Referee.Run].
var ErrLeft = errors.New("the player left")

// ErrRunning refuses to run a game twice at once.
var ErrRunning = errors.New("the game is running already")

// Remote is the player of a seat whose moves arrive through [Referee.Play],
// as from a person at a screen or across a network.
type Remote struct{}

// Move waits until the turn is called off.
func (Remote) Move(ctx context.Context, _ player.Turn) (game.Move, error) {
	<-ctx.Done()
	return "", ctx.Err()
}

// Decide waits until the turn is called off.
func (r Remote) Decide(ctx context.Context, turn opening.Turn) (opening.Decision, error) {
	return opening.Stone(r.Move(ctx, turn.Turn))
}

// Run asks the players for their moves until the game is over. They are given
// in the order of the seats that they began in, whatever Swap2 has made of that.
// Clocks run only meanwhile, so ending the context pauses the game,
// and another call takes it up again. A player whose turn is overtaken, by an
// undo or a fallen flag, has its context ended. One that fails or answers with
// an illegal move forfeits.
func (r *Referee) Run(ctx context.Context, players []player.Player) error {
	return r.run(ctx, players, func() bool { return true })
}

// Step is [Referee.Run] for a single turn.
func (r *Referee) Step(ctx context.Context, players []player.Player) error {
	return r.run(ctx, players, func() bool { return false })
}

// Open is [Referee.Run] for a game whose players are all [Remote], which needs
// no goroutine meanwhile. It returns at once, and ended gets the result later.
func (r *Referee) Open(ctx context.Context, ended func(error)) {
	if err := r.begin(); err != nil {
		go ended(err)
		return
	}
	playing, finish := context.WithCancel(ctx)
	stopObserving := r.Observe(func(event Event) {
		if event.State.Over() {
			finish()
		}
	})
	if r.State().Over() {
		finish()
	}
	context.AfterFunc(playing, func() {
		stopObserving()
		r.stop()
		ended(ctx.Err())
	})
}

func (r *Referee) run(ctx context.Context, players []player.Player, again func() bool) error {
	if err := r.begin(); err != nil {
		return err
	}
	defer r.stop()
	for {
		if err := r.takeTurn(ctx, players); err != nil || r.State().Over() || !again() {
			return err
		}
	}
}

func (r *Referee) begin() error {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	if r.running {
		return ErrRunning
	}
	r.running = true
	state := r.State()
	// Only a start position can still owe a pass.
	passed := state.withPasses()
	if passed.Ply() == state.Ply() {
		r.publish(Began, state)
		return nil
	}
	err := r.commit(Began, passed, nil)
	r.running = err == nil
	return err
}

func (r *Referee) stop() {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	r.running = false
	state := r.State().stopped()
	if state.Over() {
		return
	}
	// The clock stops even if the time used cannot be kept: no move is lost by that.
	if state.Record.Clock.IsZero() || r.commit(Stopped, state, r.redo) != nil {
		r.publish(Stopped, state)
	}
}

func (r *Referee) takeTurn(ctx context.Context, players []player.Player) error {
	turnCtx, cancel := context.WithCancel(ctx)
	defer cancel()
	r.mutex.Lock()
	asked := r.current.Load()
	r.interrupt = cancel
	r.mutex.Unlock()
	if asked.Over() {
		return nil
	}
	if err := ctx.Err(); err != nil {
		return err
	}
	seat := asked.Actor()
	decision, err := opening.Ask(turnCtx, players[asked.Record.Opening().Reseat(seat)-1], asked.Question())

	r.mutex.Lock()
	defer r.mutex.Unlock()
	switch {
	case errors.Is(err, ErrLeft):
		return err
	case r.current.Load() != asked:
		return nil
	case ctx.Err() != nil:
		return ctx.Err()
	}
	return r.judge(seat, decision, err)
}

// judge acts on a player's answer.
func (r *Referee) judge(seat game.Seat, decision opening.Decision, failure error) error {
	if errors.Is(failure, player.ErrResign) {
		return r.concede(seat, record.ByResignation, nil)
	}
	if failure != nil {
		return r.concede(seat, record.ByForfeit, failure)
	}
	next, err := r.State().after(decision)
	if err != nil && !r.State().flagged() {
		return r.concede(seat, record.ByForfeit, err)
	}
	if err := r.proceed(next); !errors.Is(err, ErrOver) {
		return err
	}
	return nil
}

// Question is [State.Turn] with the stage of the opening.
func (s State) Question() opening.Turn {
	return opening.Turn{Turn: s.Turn(), Rule: s.Record.Opening().Rule, Stage: s.Stage()}
}

// Turn is what the player that the game waits for is told.
func (s State) Turn() player.Turn {
	turn := player.Turn{Position: s.Position(), Start: s.Positions[0], Moves: slices.Clone(s.Record.Moves)}
	if control := s.Record.Clock; !control.IsZero() {
		// To a player, no time at all would mean that there is no clock.
		turn.Left, turn.Increment = max(s.Left(s.Actor()), 1), control.Increment
	}
	return turn
}

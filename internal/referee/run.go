package referee

import (
	"context"
	"errors"
	"slices"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/record"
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

// Run asks the players, given in seat order, for their moves until the game
// is over. Clocks run only meanwhile, so ending the context pauses the game,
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
	seat := asked.Position().Turn()
	move, err := players[seat-1].Move(turnCtx, asked.Turn())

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
	return r.judge(seat, move, err)
}

// judge acts on a player's answer.
func (r *Referee) judge(seat game.Seat, move game.Move, failure error) error {
	if errors.Is(failure, player.ErrResign) {
		return r.concede(seat, record.ByResignation, nil)
	}
	if failure != nil {
		return r.concede(seat, record.ByForfeit, failure)
	}
	err := r.play(move)
	if _, illegal := errors.AsType[*game.MoveError](err); illegal {
		return r.concede(seat, record.ByForfeit, err)
	}
	if errors.Is(err, ErrOver) {
		return nil
	}
	return err
}

// Turn is what the player of the side to move is told.
func (s State) Turn() player.Turn {
	turn := player.Turn{Position: s.Position(), Start: s.Positions[0], Moves: slices.Clone(s.Record.Moves)}
	if control := s.Record.Clock; !control.IsZero() {
		// To a player, no time at all would mean that there is no clock.
		turn.Left, turn.Increment = max(s.Left(s.Position().Turn()), 1), control.Increment
	}
	return turn
}

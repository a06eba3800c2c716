// Package outside seats another program as a player. Whatever the program
// does, it loses at most the game in hand: a failure is a [*Fault], and the
// next move starts the program afresh.
package outside

import (
	"cmp"
	"context"
	"errors"
	"sync"
	"time"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/base/notation"
	"github.com/parlor-games/parlor/internal/core/engine"
	"github.com/parlor-games/parlor/internal/formats/protocol"
	"github.com/parlor-games/parlor/internal/formats/record"
	"github.com/parlor-games/parlor/player"
)

const (
	defaultMargin = 500 * time.Millisecond
	greetingWait  = 10 * time.Second
	untimedWait   = time.Minute
	// afterwait tells a late program from one that will never answer.
	afterwait = 2 * time.Second
	exitWait  = 3 * time.Second
	// The referee's clock starts a moment before ours does.
	clockLead = 20 * time.Millisecond
)

// Config is a program, and how to treat it.
type Config struct {
	// Command is the program and its arguments, run in Dir if that is set.
	Command  []string
	Dir      string
	Protocol protocol.Protocol
	// Limits holds the time, nodes and depth of each move, and the memory of the whole run.
	Limits engine.Limits
	// Margin is how far a move may overrun its time, for the sake of a busy
	// machine. Timeout is the wait for the greeting, for the exit, and for a
	// move that has neither a time nor a clock. Both have defaults for zero.
	Margin, Timeout time.Duration
	// StandIn makes the decisions of an opening rule that the program does not know.
	StandIn engine.Player
	// Log keeps all that the program is told and says, for [Player.TakeLog].
	Log bool
}

// Player is an outside program in a seat. It serves any number of games of
// its rules, one move at a time.
type Player struct {
	config Config
	rules  game.Rules
	log    *transcript

	mutex   sync.Mutex
	process *process
	driver  protocol.Driver
	name    string
	opening openingSupport
	// spent is the CPU time of the runs that have ended.
	spent time.Duration
	// last is the evidence of the latest run that has ended.
	last Evidence
}

// New checks that the program exists and that its protocol suits the rules.
// It starts nothing.
func New(config Config, rules game.Rules) (*Player, error) {
	if err := config.Protocol.Check(rules); err != nil {
		return nil, err
	}
	if _, err := Locate(config); err != nil {
		return nil, err
	}
	config.Margin = cmp.Or(config.Margin, defaultMargin)
	seated := &Player{config: config, rules: rules}
	if config.Log {
		seated.log = &transcript{}
	}
	return seated, nil
}

// Config is what the player was made with.
func (p *Player) Config() Config { return p.config }

// Ready waits until the program can begin a game: it starts the program unless
// that is running. Move does so too, but on the player's clock.
func (p *Player) Ready(ctx context.Context) error {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	restart := func() error { return nil }
	if restarter, ok := p.driver.(protocol.Restarter); ok {
		restart = restarter.Restart
	}
	// What went wrong since the last game should not cost the next one.
	if p.process != nil && (p.process.within(ctx, cmp.Or(p.config.Timeout, greetingWait), restart) != nil || p.process.hasExited()) {
		p.stop()
	}
	return p.ready(ctx)
}

func (p *Player) ready(ctx context.Context) error {
	if err := ctx.Err(); err != nil || p.process != nil {
		return err
	}
	started, err := start(p.config, p.log)
	if err != nil {
		return newFault(Crashed, "bots.fault.unstartable", "Program", p.config.Command[0], "Reason", err)
	}
	p.process, p.driver = started, p.config.Protocol.Drive(started, p.rules)
	err = p.process.within(ctx, cmp.Or(p.config.Timeout, greetingWait), func() (err error) {
		p.name, err = p.driver.Greet(p.config.Limits)
		return err
	})
	if err != nil {
		return p.fail(err, nil)
	}
	return nil
}

// Move asks the program, and gives only a legal move. If the context ends
// first, the program is stopped, as its answer would be taken for the next.
func (p *Player) Move(ctx context.Context, turn player.Turn) (game.Move, error) {
	switch {
	case turn.Position.Outcome().Over:
		return "", player.ErrNoMove
	case notation.MustPass(turn.Position):
		return game.Pass, nil
	case turn.Start == nil:
		turn.Start, turn.Moves = turn.Position, nil
	}
	p.mutex.Lock()
	defer p.mutex.Unlock()
	began := time.Now()
	if err := p.ready(ctx); err != nil {
		return "", err
	}
	turn.Left = leftAfter(turn.Left, began)
	var move game.Move
	err := p.inTime(ctx, turn, func(limits engine.Limits) (err error) {
		move, err = p.driver.Move(turn, limits)
		return err
	})
	if err == nil {
		move, err = checkMove(turn.Position, move)
	}
	if err != nil && !errors.Is(err, player.ErrResign) {
		return "", p.fail(err, turn.Position)
	}
	return move, err
}

// End tells a running program how its game ended, if it has asked for that, and waits until it
// has taken that in. The error is a [*Fault], which costs no game: the program is started afresh.
func (p *Player) End(ctx context.Context, ended record.Record, seat game.Seat) error {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	ender, listens := p.driver.(protocol.Ender)
	if !listens {
		return nil
	}
	if err := p.process.within(ctx, cmp.Or(p.config.Timeout, greetingWait), func() error { return ender.End(ended, seat) }); err != nil {
		return p.fail(err, nil)
	}
	return nil
}

func checkMove(position game.Position, answer game.Move) (game.Move, error) {
	move, err := position.Rules().ParseMove(string(answer))
	if err == nil {
		_, err = position.Play(move)
	}
	return move, err
}

// fail stops the program, and adds the evidence to its fault.
func (p *Player) fail(cause error, position game.Position) error {
	failed := p.process
	p.stop()
	if errors.Is(cause, context.Canceled) || errors.Is(cause, context.DeadlineExceeded) {
		return cause
	}
	fault := faultOf(cause, failed)
	fault.Evidence = p.last
	if position != nil {
		fault.Position = position.String()
	}
	return fault
}

func (p *Player) stop() {
	p.spent += p.process.stop()
	p.last, p.process, p.driver = p.process.evidence(), nil, nil
}

// Evidence is the end of what the program was told and has said, for a game
// that it lost without a [Fault], as when its answer came just after its flag fell.
func (p *Player) Evidence() Evidence {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	if p.process == nil {
		return p.last
	}
	return p.process.evidence()
}

// TakeLog gives the lines since the last call: "> " leads those sent to the program, "< " its own, and "! " its standard error.
func (p *Player) TakeLog() string { return p.log.take() }

// Name is what the program called itself when it last started, or empty.
func (p *Player) Name() string {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	return protocol.Brief(p.name)
}

// CPUTime is the processor time of all runs of the program, with its children.
// Linux and Windows count a run as it goes, other systems once it has ended.
func (p *Player) CPUTime() time.Duration {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	if p.process == nil {
		return p.spent
	}
	return p.spent + p.process.cpuTime()
}

// Leave tells the program to exit, and ends whatever is left of it. The error
// is a [*Fault] if it had to be killed, or failed on its way out.
func (p *Player) Leave() error {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	if p.process == nil {
		return nil
	}
	err := p.process.within(context.Background(), cmp.Or(p.config.Timeout, exitWait), func() error {
		p.process.cpuTime() // This is the last sight of children that it does not wait for.
		p.driver.Leave()
		return p.process.awaitExit()
	})
	if errors.Is(err, errSilent) {
		err = newFault(Stalled, "bots.fault.lingers")
	}
	if err != nil {
		return p.fail(err, nil)
	}
	p.stop()
	return nil
}

// Close is [Player.Leave] for a caller whose games are over, to whom it makes
// no difference how the program went. A later move would start it again.
func (p *Player) Close() error {
	_ = p.Leave()
	return nil
}

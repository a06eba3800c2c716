package outside

import (
	"context"
	"errors"
	"io"
	"os"
	"os/exec"
	"runtime"
	"strings"
	"time"

	"github.com/parlor-games/parlor/internal/base/wire"
)

const (
	// drainWait bounds the wait for output that another process may hold open.
	drainWait      = time.Second
	repeatInterval = 5 * time.Millisecond
)

var (
	errSilent = errors.New("the program did not answer in time")
	errGone   = errors.New("the program has ended")
)

// process is one run of a program, and the [protocol.Link] to it. Lines are
// read and written on the caller's goroutine; a wait is broken by ending the run.
type process struct {
	command       *exec.Cmd
	family        *family
	input, output *os.File
	reader        *wire.Reader
	stdout        meter
	stderr        errorStream
	exchange      exchange
	// memory is the limit in bytes, or 0.
	memory int64
	// wait is the timeout of the latest call of within.
	wait time.Duration
	// spent is the most CPU time seen: a child's is lost from sight when its parent ends.
	spent time.Duration

	// lifetime ends, with its cause, when the run must end.
	lifetime context.Context
	abort    context.CancelCauseFunc
	exited   chan struct{}
	// killed gives the family's CPU time, once it has been killed.
	killed chan time.Duration
}

func start(config Config, log *transcript) (*process, error) {
	path, err := Locate(config)
	if err != nil {
		return nil, err
	}
	p := &process{command: exec.Command(path, config.Command[1:]...), exited: make(chan struct{}), killed: make(chan time.Duration, 1)}
	p.lifetime, p.abort = context.WithCancelCause(context.Background())
	p.stdout.flooded = func() { p.abort(newFault(Flooded, "bots.fault.flooded", "Size", maxOutput>>20)) }
	p.stderr.flooded = func() { p.abort(newFault(Flooded, "bots.fault.flooded-stderr", "Size", maxOutput>>20)) }
	p.command.Dir, p.stderr.log, p.exchange.log = config.Dir, log, log
	if p.memory = config.Limits.Memory; p.memory > 0 {
		p.command.Env = append(p.command.Environ(), heapSettings(p.memory)...)
	}
	if err := p.launch(); err != nil {
		p.abort(err)
		p.input.Close()
		p.output.Close()
		p.stderr.close()
		return nil, err
	}
	p.reader = wire.NewReader(io.TeeReader(p.output, &p.stdout))
	context.AfterFunc(p.lifetime, p.kill)
	if p.memory > 0 {
		go p.watchMemory()
	}
	return p, nil
}

func (p *process) launch() error {
	theirInput, input, err := os.Pipe()
	if err != nil {
		return err
	}
	defer theirInput.Close()
	p.input = input
	output, theirOutput, err := os.Pipe()
	if err != nil {
		return err
	}
	defer theirOutput.Close()
	p.output, p.command.Stdin, p.command.Stdout = output, theirInput, theirOutput
	if p.command.Stderr, err = p.stderr.open(); err != nil {
		return err
	}
	started := make(chan error)
	go p.run(started)
	return <-started
}

func (p *process) run(started chan<- error) {
	// Linux kills the child when the thread that started it ends, so that thread is held.
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()
	var err error
	p.family, err = startFamily(p.command)
	started <- err
	if err != nil {
		return
	}
	_ = p.command.Wait() // The status is in ProcessState.
	close(p.exited)
	// Its children may hold its output open, and then no reader would see the end.
	time.AfterFunc(drainWait, func() { p.abort(errGone) })
}

func (p *process) kill() {
	spent := p.family.cpuTime()
	p.family.kill()
	_ = p.command.Process.Kill() // It may have left its family, or be gone already.
	p.input.Close()
	p.output.Close()
	p.killed <- spent
}

// stop ends the run, and gives the CPU time that it took.
func (p *process) stop() time.Duration {
	p.abort(errGone)
	spent := <-p.killed
	<-p.exited
	p.stderr.catchUp()
	p.stderr.close()
	return max(spent, p.cpuTime())
}

func (p *process) evidence() Evidence {
	said, _ := p.stderr.summary()
	return Evidence{Exchange: p.exchange.lines(), Stderr: said}
}

func (p *process) hasExited() bool {
	select {
	case <-p.exited:
		return true
	default:
		return false
	}
}

func (p *process) cpuTime() time.Duration {
	if p.hasExited() {
		p.spent = max(p.spent, p.command.ProcessState.UserTime()+p.command.ProcessState.SystemTime())
	} else {
		p.spent = max(p.spent, p.family.cpuTime())
	}
	return p.spent
}

// within holds one conversation. The run ends if the context ends or the wait runs out first.
func (p *process) within(ctx context.Context, wait time.Duration, converse func() error) error {
	p.wait = wait
	p.stdout.written.Store(0)
	p.stderr.written.Store(0)
	defer time.AfterFunc(wait, func() { p.abort(errSilent) }).Stop()
	stopWatching := context.AfterFunc(ctx, func() { p.abort(ctx.Err()) })
	err := converse()
	if quickMeasure {
		p.checkMemory()
	}
	if !stopWatching() {
		return ctx.Err()
	}
	if cause := context.Cause(p.lifetime); cause != nil && !errors.Is(cause, errGone) {
		return cause
	}
	return err
}

// Send ignores a failed write: the program has ended, and Receive will say so.
func (p *process) Send(lines ...string) {
	for _, line := range lines {
		p.exchange.add(sentMark, line)
	}
	_, _ = io.WriteString(p.input, strings.Join(lines, "\n")+"\n")
}

func (p *process) Repeat(line string) (stop func()) {
	p.Send(line)
	stopped := make(chan struct{})
	go func() {
		for {
			select {
			case <-stopped:
				return
			case <-time.After(repeatInterval):
				_, _ = io.WriteString(p.input, line+"\n")
			}
		}
	}()
	// The send waits for the goroutine, so that no repeat can follow a later line.
	return func() { stopped <- struct{}{} }
}

func (p *process) Receive() (string, error) {
	line, err := p.reader.Line()
	switch {
	case err == nil:
		if p.exchange.log != nil {
			p.stderr.catchUp() // What it wrote before this line then stands before it in the log.
		}
		p.exchange.add(receivedMark, line)
		return line, nil
	case errors.Is(err, wire.ErrLongLine):
		return "", err
	}
	// Its status and its last words are still on their way.
	select {
	case <-p.exited:
	case <-time.After(drainWait):
	}
	return "", errGone
}

// awaitExit ends the program's input, and waits for it to exit with success.
func (p *process) awaitExit() error {
	p.input.Close()
	go io.Copy(&p.stdout, p.output) //nolint:errcheck // it only keeps the program from blocking on a full pipe
	<-p.exited
	if !p.command.ProcessState.Success() {
		return errGone
	}
	return nil
}

package outside

import (
	"errors"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/base/wire"
	"github.com/parlor-games/parlor/internal/core/clock"
	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/formats/protocol"
)

// Kind is what a program did wrong. Its text is kept in JSON.
type Kind string

// The kinds of fault.
const (
	// Crashed is a program that could not start, or ended unasked.
	Crashed Kind = "crashed"
	// Stalled is a program that never answered.
	Stalled Kind = "stalled"
	// Overran is an answer that came too late.
	Overran Kind = "overran"
	// Flooded is too much output, on either stream.
	Flooded Kind = "flooded"
	// Memory is a program that has passed its limit of memory.
	Memory Kind = "memory"
	// Illegal is a move that the rules refuse.
	Illegal Kind = "illegal"
	// Unreadable is an answer that is no move.
	Unreadable Kind = "unreadable"
	// Refused is an error for an answer, or a position that the program cannot be told.
	Refused Kind = "refused"
)

// Fault is the failure of an outside program.
type Fault struct {
	Kind Kind
	// Reason is the sentence that tells it.
	Reason error
	Evidence
}

// Evidence is what was going on at a fault. Its text is safe to print.
type Evidence struct {
	// Position is empty if no move had been asked for.
	Position string `json:"position,omitempty"`
	// Exchange holds the last lines: "> " leads those sent to the program, "< " its own.
	Exchange []string `json:"exchange,omitempty"`
	// Stderr holds the last lines of the program's standard error.
	Stderr []string `json:"stderr,omitempty"`
}

func (f *Fault) Error() string { return f.Reason.Error() }

func (f *Fault) Unwrap() error { return f.Reason }

// Lines lays the evidence out for a person.
func (e Evidence) Lines(language *words.Language) []string {
	var lines []string
	if e.Position != "" {
		lines = append(lines, language.Say("bots.evidence.position", "Position", e.Position))
	}
	section := func(id string, quoted []string) {
		if len(quoted) > 0 {
			lines = append(lines, language.Say(id))
		}
		for _, line := range quoted {
			lines = append(lines, "  "+words.Plain(line))
		}
	}
	section("bots.evidence.exchange", e.Exchange)
	section("bots.evidence.stderr", e.Stderr)
	return lines
}

// faultOf names the cause of a failure, once the process has been stopped.
func faultOf(cause error, failed *process) *Fault {
	if fault, ok := errors.AsType[*Fault](cause); ok {
		return fault
	}
	if _, ok := errors.AsType[*protocol.UnreadableError](cause); ok {
		return &Fault{Kind: Unreadable, Reason: cause}
	}
	if _, ok := errors.AsType[*game.MoveError](cause); ok {
		return badMove(cause)
	}
	switch {
	case errors.Is(cause, errSilent):
		return newFault(Stalled, "bots.fault.stalled", "Time", clock.Rounded(failed.wait))
	case errors.Is(cause, wire.ErrLongLine):
		return newFault(Flooded, "bots.fault.long-line", "Size", wire.MaxLine>>10)
	case errors.Is(cause, errGone):
		return crashed(failed)
	}
	return &Fault{Kind: Refused, Reason: cause}
}

func newFault(kind Kind, id string, args ...any) *Fault {
	return &Fault{Kind: kind, Reason: words.Failure(id, args...)}
}

func crashed(failed *process) *Fault {
	status := failed.command.ProcessState.String()
	if _, cause := failed.stderr.summary(); cause != "" {
		return newFault(Crashed, "bots.fault.crashed-saying", "Status", status, "Text", cause)
	}
	return newFault(Crashed, "bots.fault.crashed", "Status", status)
}

func badMove(err error) *Fault {
	if refusal, ok := errors.AsType[*game.MoveError](err); ok && refusal.Fault == game.UnreadableMove {
		return &Fault{Kind: Unreadable, Reason: err}
	}
	return newFault(Illegal, "bots.fault.illegal", "Reason", err)
}

// Package checkup tests a bot as a tournament would use it, and says what it
// gets wrong and how to mend that.
package checkup

import (
	"cmp"
	"context"
	"errors"
	"math/rand/v2"
	"time"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/formats/protocol"
	"github.com/parlor-games/parlor/internal/formats/protocol/outside"
	"github.com/parlor-games/parlor/player"
)

// Status is how a test went.
type Status string

// The ends of a test.
const (
	Passed  Status = "passed"
	Failed  Status = "failed"
	Skipped Status = "skipped"
)

// leeway is the overrun that all tests but the one of time let pass, so that a
// slow bot hears of its slowness once.
const leeway = 5 * time.Second

// Result is one test's finding.
type Result struct {
	// Test is the test's name in JSON, and Title its name for people.
	Test   string
	Title  words.Message
	Status Status
	// Detail tells what was tried, why it was not, or what went wrong.
	Detail words.Message
	// Fault and Advice are set if the test failed.
	Fault  *outside.Fault
	Advice words.Message
}

// Checkup is the examination of one player. An outside one only lends its
// configuration, and is never started itself.
type Checkup struct {
	Rules  game.Rules
	Player player.Player
	// Time is given for each move to a program that has no time= of its own.
	Time   time.Duration
	Random *rand.Rand
}

type test struct {
	name    string
	applies bool
	// vital marks a test whose failure the later ones would only repeat.
	vital bool
	run   func(ctx context.Context) (words.Message, error)
}

// Run reports each test as it ends. Its error is the context's.
func (c Checkup) Run(ctx context.Context, report func(Result)) error {
	s := &session{Checkup: c, lenient: c.Player, strict: c.Player}
	if err := s.seatProgram(); err != nil {
		return err
	}
	defer s.close()
	blocked := false
	for _, next := range s.tests() {
		if !next.applies {
			continue
		}
		result := Result{Test: next.name, Title: words.New("check.test." + next.name), Status: Skipped, Detail: words.New("check.skipped.blocked")}
		if !blocked {
			detail, err := next.run(ctx)
			if ctx.Err() != nil {
				return ctx.Err()
			}
			s.grade(&result, detail, err)
			blocked = next.vital && result.Status == Failed
		}
		report(result)
	}
	return nil
}

// session is a checkup in progress.
type session struct {
	Checkup
	// lenient is allowed the leeway, and strict only its own margin.
	lenient, strict player.Player
	// programs holds both of them, if the player is an outside program.
	programs []*outside.Player
}

func (s *session) seatProgram() error {
	program, isProgram := s.Player.(*outside.Player)
	if !isProgram {
		return nil
	}
	config := program.Config()
	s.Time = cmp.Or(config.Limits.Time, s.Time)
	config.Limits.Time = s.Time
	for _, margin := range []time.Duration{config.Margin + leeway, config.Margin} {
		config.Margin = margin
		seated, err := outside.New(config, s.Rules)
		if err != nil {
			return err
		}
		s.programs = append(s.programs, seated)
	}
	s.lenient, s.strict = s.programs[0], s.programs[1]
	return nil
}

func (s *session) close() {
	for _, program := range s.programs {
		program.Close()
	}
}

func (s *session) grade(result *Result, detail words.Message, err error) {
	switch {
	case err == nil:
		result.Status, result.Detail = Passed, detail
		return
	case result.Test == typedTest && errors.Is(err, protocol.ErrNoSetup):
		result.Detail = words.New("check.reason", "Reason", err)
		return
	}
	fault, typed := errors.AsType[*outside.Fault](err)
	if !typed {
		fault = &outside.Fault{Kind: outside.Refused, Reason: err}
	}
	result.Status, result.Detail, result.Fault = Failed, words.New("check.reason", "Reason", err), fault
	result.Advice = s.advice(result.Test, fault.Kind)
}

// advice is the sentence for this very test or protocol, if there is one.
func (s *session) advice(test string, kind outside.Kind) words.Message {
	id, cases := "check.advice."+string(kind), []string{test}
	if len(s.programs) > 0 {
		name := s.programs[0].Config().Protocol.Name
		cases = []string{test + "-" + name, test, name}
	}
	for _, special := range cases {
		if words.Has(id + "." + special) {
			return words.New(id + "." + special)
		}
	}
	return words.New(id + ".any")
}

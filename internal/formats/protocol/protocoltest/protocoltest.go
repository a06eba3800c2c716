// Package protocoltest holds what the tests of all protocols use: an engine
// that is easy to foresee, and dialogues that are written out line by line.
package protocoltest

import (
	"context"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/base/notation"
	"github.com/parlor-games/parlor/internal/core/engine"
	"github.com/parlor-games/parlor/internal/formats/protocol"
	"github.com/parlor-games/parlor/player"
)

// Engine likes the legal moves in their order, and notes what it was last asked.
type Engine struct {
	engine.Engine
	Config   engine.Config
	Position game.Position
	Limits   engine.Limits
	// Score is the value of every move.
	Score engine.Score
	// Endless makes each search of over one ply wait for its context.
	Endless bool
}

// Analyze implements [engine.Engine].
func (e *Engine) Analyze(ctx context.Context, position game.Position, limits engine.Limits, _ func(engine.Analysis)) (engine.Analysis, error) {
	e.Position, e.Limits = position, limits
	if e.Endless && limits.Depth != 1 {
		<-ctx.Done()
	}
	legal := slices.DeleteFunc(slices.Clone(position.Legal()), func(move game.Move) bool { return !limits.Moves.Has(move) })
	if len(legal) == 0 {
		return engine.Analysis{}, player.ErrNoMove
	}
	analysis := engine.Analysis{Depth: 3, Nodes: 42}
	for _, move := range legal[:min(max(limits.Lines, 1), len(legal))] {
		analysis.Lines = append(analysis.Lines, engine.Line{Move: move, Score: e.Score, PV: []game.Move{move}})
	}
	return analysis, nil
}

// Choose implements [engine.Engine].
func (e *Engine) Choose(ctx context.Context, position game.Position, _ engine.Level, limits engine.Limits, _ *rand.Rand) (game.Move, error) {
	analysis, err := e.Analyze(ctx, position, limits, nil)
	if err != nil {
		return "", err
	}
	return analysis.Best(), nil
}

// Turn is the turn after these moves, from this position or else from the start.
func Turn(t testing.TB, rules game.Rules, position, moves string) player.Turn {
	t.Helper()
	turn := player.Turn{Start: rules.Start(rand.New(rand.NewPCG(1, 1)))}
	var err error
	if position != "" {
		turn.Start, err = rules.ParsePosition(position)
	}
	if err == nil {
		turn.Position, turn.Moves, err = notation.PlayList(turn.Start, moves)
	}
	if err != nil {
		t.Fatal(err)
	}
	return turn
}

// Host hands out this engine, whatever the rules.
func (e *Engine) Host(rules game.Rules) *protocol.Host {
	return &protocol.Host{
		Version: "1.0", Rules: rules, Level: engine.TopLevel, Random: rand.New(rand.NewPCG(1, 1)),
		NewEngine: func(_ game.Rules, config engine.Config) engine.Engine {
			e.Config = config
			return e
		},
	}
}

// Serve gives all that a serving end answers to an input.
func Serve(t testing.TB, spoken protocol.Protocol, host *protocol.Host, input string) string {
	t.Helper()
	var output strings.Builder
	if err := spoken.Serve(context.Background(), host, strings.NewReader(input), &output); err != nil {
		t.Fatal(err)
	}
	return output.String()
}

// Dialogue is a [protocol.Link] to a program that follows a script. In the
// script "> " leads a line that must be sent, and "< " the program's own.
type Dialogue struct {
	t    testing.TB
	rest []string
}

// NewDialogue fails the test if the script is not played to its end.
func NewDialogue(t testing.TB, script string) *Dialogue {
	dialogue := &Dialogue{t: t}
	for line := range strings.Lines(strings.TrimSpace(script)) {
		dialogue.rest = append(dialogue.rest, strings.TrimSpace(line))
	}
	t.Cleanup(func() {
		if len(dialogue.rest) > 0 && !t.Failed() {
			t.Errorf("the dialogue stopped before %q", dialogue.rest[0])
		}
	})
	return dialogue
}

// Send implements [protocol.Link].
func (d *Dialogue) Send(lines ...string) {
	d.t.Helper()
	for _, line := range lines {
		if len(d.rest) == 0 || d.rest[0] != "> "+line {
			d.t.Fatalf("sent %q, where the script goes on with %q", line, d.rest)
		}
		d.rest = d.rest[1:]
	}
}

// Repeat sends the line once.
func (d *Dialogue) Repeat(line string) (stop func()) {
	d.Send(line)
	return func() {}
}

// Receive implements [protocol.Link].
func (d *Dialogue) Receive() (string, error) {
	d.t.Helper()
	if len(d.rest) == 0 || !strings.HasPrefix(d.rest[0], "< ") {
		d.t.Fatalf("waited for a line, where the script goes on with %q", d.rest)
	}
	line := d.rest[0][2:]
	d.rest = d.rest[1:]
	return line, nil
}

// Expect asks a driver for a move.
func Expect(t testing.TB, driver protocol.Driver, turn player.Turn, limits engine.Limits, want game.Move) {
	t.Helper()
	if move, err := driver.Move(turn, limits); err != nil || !strings.EqualFold(string(move), string(want)) {
		t.Fatalf("the move is %q (%v), want %q", move, err, want)
	}
}

// Greet starts a driver on a dialogue.
func Greet(t testing.TB, spoken protocol.Protocol, rules game.Rules, limits engine.Limits, wantName, script string) protocol.Driver {
	t.Helper()
	driver := spoken.Drive(NewDialogue(t, script), rules)
	if name, err := driver.Greet(limits); err != nil || name != wantName {
		t.Fatalf("the name is %q (%v), want %q", name, err, wantName)
	}
	return driver
}

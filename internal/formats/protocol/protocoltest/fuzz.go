package protocoltest

import (
	"strings"
	"testing"

	"github.com/parlor-games/parlor/internal/base/wire"
	"github.com/parlor-games/parlor/internal/core/engine"
	"github.com/parlor-games/parlor/internal/formats/protocol"
	"github.com/parlor-games/parlor/internal/games/spectest"
)

// FuzzServe feeds a serving end any input. It must go on to the end of it, and
// write only whole lines that are wellFormed.
func FuzzServe(f *testing.F, spoken protocol.Protocol, spec string, wellFormed func(line string) bool, seeds ...string) {
	for _, seed := range append(seeds, strings.Repeat("x", wire.MaxLine+1)+"\n"+seeds[0]) {
		f.Add(seed)
	}
	rules := spectest.Load(f, spec)
	f.Fuzz(func(t *testing.T, input string) {
		for line := range strings.Lines(Serve(t, spoken, new(Engine).Host(rules), input)) {
			if text, whole := strings.CutSuffix(line, "\n"); !whole || !wellFormed(text) {
				t.Errorf("wrote %q", line)
			}
		}
	})
}

// FuzzDrive has a driver hear anything at all over three turns. It must never
// send what is not one line.
func FuzzDrive(f *testing.F, spoken protocol.Protocol, spec string, seeds ...string) {
	for _, seed := range seeds {
		f.Add(seed)
	}
	rules := spectest.Load(f, spec)
	f.Fuzz(func(t *testing.T, output string) {
		driver := spoken.Drive(babbler{t, wire.NewReader(strings.NewReader(output))}, rules)
		_, err := driver.Greet(engine.Limits{})
		for _, moves := range []string{"", "f5 d6", "f5"} {
			if err == nil {
				_, err = driver.Move(Turn(t, rules, "", moves), engine.Limits{})
			}
		}
		driver.Leave()
	})
}

// babbler is a program that says its lines whatever it is told.
type babbler struct {
	t      *testing.T
	reader *wire.Reader
}

func (b babbler) Send(lines ...string) {
	for _, line := range lines {
		if line == "" || strings.ContainsAny(line, "\r\n") {
			b.t.Errorf("sent %q", line)
		}
	}
}

func (b babbler) Repeat(string) (stop func()) { return func() {} }

func (b babbler) Receive() (string, error) { return b.reader.Line() }

package cli

import (
	"cmp"
	"path/filepath"
	"runtime/debug"
	"strings"
	"time"

	"github.com/parlor-games/parlor/internal/core/engine"
	"github.com/parlor-games/parlor/internal/engines"
	"github.com/parlor-games/parlor/internal/formats/protocol"
	"github.com/parlor-games/parlor/internal/play/roster"
)

type engineCommand struct {
	Game     string         `arg:"" help:"help.argument.game"`
	Protocol string         `default:"jsonl" placeholder:"NAME" help:"bots.help.flag.protocol"`
	Level    *int           `placeholder:"N" help:"bots.help.flag.level"`
	Time     *time.Duration `placeholder:"TIME" help:"bots.help.flag.time"`
	Nodes    *int64         `placeholder:"N" help:"bots.help.flag.nodes"`
	Depth    *int           `placeholder:"N" help:"bots.help.flag.depth"`
	Threads  *int           `placeholder:"N" help:"help.flag.threads"`
}

// asBrain is the command line, unless the binary is named pbrain-*: Gomocup's
// managers start such a file without arguments, and expect an engine.
func asBrain(args []string) []string {
	isBrain := strings.HasPrefix(strings.ToLower(filepath.Base(args[0])), "pbrain-")
	if !isBrain || len(args) > 1 && !strings.HasPrefix(args[1], "-") {
		return args[1:]
	}
	return append([]string{"engine", "gomoku", "--protocol", "gomocup"}, args[1:]...)
}

func (c engineCommand) Run(a *app) error {
	rules, err := loadGame(c.Game)
	if err != nil {
		return err
	}
	spoken, err := roster.Protocol(c.Protocol)
	if err != nil {
		return badFlag("--protocol", err)
	}
	if err := spoken.Check(rules); err != nil {
		return err
	}
	host := &protocol.Host{
		Version: thisBuild().Version, Rules: rules, NewEngine: engines.New, Random: a.random(),
		LimitProcess: func(bytes int64) { debug.SetMemoryLimit(bytes) },
	}
	if host.Level, host.Limits, err = c.strength(); err != nil {
		return err
	}
	if a.isTerminal(a.In) {
		a.note("bots.serve.listening", "Protocol", spoken.Name)
	}
	return spoken.Serve(a.ctx, host, a.In, a.Out)
}

// strength is full strength, within the other program's limits, unless a flag says less.
func (c engineCommand) strength() (level engine.Level, limits engine.Limits, err error) {
	var problems [3]error
	limits, problems[0] = searchLimits(c.Time, c.Nodes, c.Depth)
	if c.Threads != nil {
		limits.Threads, problems[1] = *c.Threads, requireRange("--threads", *c.Threads, 1, roster.MaxThreads)
	}
	if level = engine.TopLevel; c.Level != nil {
		level, problems[2] = engine.Level(*c.Level), requireRange("--level", *c.Level, int(engine.LowestLevel), int(engine.TopLevel))
		if level == engine.TopLevel {
			limits = limits.Within(engine.Limits{Time: engine.TopLevelTime})
		}
	}
	return level, limits, cmp.Or(problems[:]...)
}

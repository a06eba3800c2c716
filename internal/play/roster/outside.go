package roster

import (
	"cmp"
	"context"
	"errors"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/base/notation"
	"github.com/parlor-games/parlor/internal/core/opening"
	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/formats/protocol"
	"github.com/parlor-games/parlor/internal/formats/protocol/jsonl"
	"github.com/parlor-games/parlor/internal/formats/protocol/outside"
	"github.com/parlor-games/parlor/internal/formats/record"
	"github.com/parlor-games/parlor/player"
)

var outsideOptions = []string{"cmd", "protocol", "dir", "time", "nodes", "depth", "memory", "margin", "timeout"}

// Protocols names the protocols that Parlor speaks.
func Protocols() (names []string) {
	for _, known := range protocols {
		names = append(names, known.Name)
	}
	return names
}

// Protocol finds a protocol by its name, in any letter case.
func Protocol(name string) (protocol.Protocol, error) {
	for _, known := range protocols {
		if strings.EqualFold(known.Name, name) {
			return known, nil
		}
	}
	return protocol.Protocol{}, words.Refusal("bots.unknown-protocol", "Name", protocol.Brief(name), "Want", words.Choice(Protocols()))
}

func readOutside(spec notation.Spec) (recipe, error) {
	config, err := readProgram(spec)
	limits, badLimit := readLimits(spec)
	margin, badMargin := readDuration(spec, "margin")
	timeout, badTimeout := readDuration(spec, "timeout")
	memory, badMemory := readMemory(spec)
	if err := cmp.Or(err, badLimit, badMargin, badTimeout, badMemory); err != nil {
		return recipe{}, err
	}
	limits.Memory = memory
	config.Limits, config.Margin, config.Timeout = limits, margin, timeout
	build := func(rules game.Rules, supplies Supplies) (player.Player, error) {
		// The linker then leaves all that starts a program out of the static site.
		if runtime.GOOS == "js" {
			return nil, errors.ErrUnsupported
		}
		seated := config
		seated.StandIn = standIn(rules, supplies)
		program, err := outside.New(seated, rules)
		if err != nil {
			return nil, err
		}
		return program, nil
	}
	return recipe{title: words.Text(programTitle(config.Command)), reachesOut: true, build: build}, nil
}

// Ready starts a player's outside program, if it has one, and waits until it can play a game that stands at this stage.
func Ready(ctx context.Context, built player.Player, stage opening.Stage) error {
	if program, ok := built.(*outside.Player); ok {
		return program.ReadyFor(ctx, stage)
	}
	return nil
}

// End tells a player's outside program, if it has one that has asked, how the game that it played in this seat has ended.
func End(ctx context.Context, built player.Player, ended record.Record, seat game.Seat) {
	if program, ok := built.(*outside.Player); ok && ended.Over {
		_ = program.End(ctx, ended, seat) // The result stands, and a program that fails is started afresh.
	}
}

// readMemory reads memory=, and is 0 if it is not given.
func readMemory(spec notation.Spec) (int64, error) {
	text, given := spec.Options["memory"]
	if !given {
		return 0, nil
	}
	size, ok := outside.ParseSize(text)
	if !ok {
		return 0, words.Refusal("roster.bad-size", "Name", spec.Name, "Value", text)
	}
	spec.Options["memory"] = outside.WriteSize(size)
	return size, nil
}

// readProgram reads cmd=, dir= and protocol=.
func readProgram(spec notation.Spec) (config outside.Config, err error) {
	if spec.Options["cmd"] == "" {
		return config, spec.Lacks("cmd", "engine:cmd=./mybot")
	}
	if config.Command, err = outside.SplitCommand(spec.Options["cmd"]); err != nil {
		return config, err
	}
	config.Dir, config.Protocol = spec.Options["dir"], jsonl.Protocol
	if name, given := spec.Options["protocol"]; given {
		if config.Protocol, err = Protocol(name); err != nil {
			return config, err
		}
	}
	if spec.Options["protocol"] = config.Protocol.Name; config.Protocol.Name == jsonl.Protocol.Name {
		delete(spec.Options, "protocol")
	}
	return config, nil
}

// programTitle is the program's file, or the script that an interpreter is given.
func programTitle(command []string) string {
	isScript := func(word string) bool {
		return slices.Contains([]string{".py", ".js", ".mjs", ".ts", ".rb", ".pl", ".lua", ".sh", ".jar", ".java", ".go"}, filepath.Ext(word))
	}
	title := []rune(filepath.Base(command[max(slices.IndexFunc(command, isScript), 0)]))
	return string(title[:min(len(title), MaxNameLength)])
}

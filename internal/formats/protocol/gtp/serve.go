package gtp

import (
	"context"
	"errors"
	"fmt"
	"io"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/base/wire"
	"github.com/parlor-games/parlor/internal/core/engine"
	"github.com/parlor-games/parlor/internal/formats/protocol"
)

// GTP fixes the words of its errors, and programs compare them.
var (
	errUnknown = errors.New("unknown command")
	errSyntax  = errors.New("syntax error")
	errIllegal = errors.New("illegal move")
	errSize    = errors.New("unacceptable size")
	errUndo    = errors.New("cannot undo")
	errScore   = errors.New("cannot score")
	errGame    = errors.New("unsupported game")
)

// server is one session with a controller.
type server struct {
	host  *protocol.Host
	rules game.Rules
	// history holds the start, and the position after each command that undo takes back.
	history  []game.Position
	clocks   clocks
	limits   engine.Limits
	commands map[string]command
}

// command takes at least so many arguments.
type command struct {
	args int
	run  func(ctx context.Context, args []string) (string, error)
}

func serve(ctx context.Context, host *protocol.Host, input io.Reader, output io.Writer) error {
	s := &server{host: host, rules: host.Rules}
	s.commands = s.commandTable()
	s.clear()
	return wire.Listen(ctx, input, wire.InTurn, func(ctx context.Context, line string, err error) error {
		id, fields := parse(line)
		if err == nil && id == "" && len(fields) == 0 {
			return nil
		}
		mark, text := "=", ""
		if err == nil {
			text, err = s.answer(ctx, fields)
		}
		if err != nil && !errors.Is(err, io.EOF) {
			mark, text, err = "?", err.Error(), nil
		}
		if text != "" {
			text = " " + text
		}
		if _, failure := fmt.Fprint(output, mark, id, text, "\n\n"); failure != nil {
			return failure
		}
		return err
	})
}

// parse drops the comment, and parts the optional id from the words.
func parse(line string) (id string, fields []string) {
	line, _, _ = strings.Cut(line, "#")
	fields = strings.Fields(strings.ToLower(line))
	if len(fields) > 0 && strings.Trim(fields[0], "0123456789") == "" {
		return fields[0], fields[1:]
	}
	return "", fields
}

func (s *server) answer(ctx context.Context, fields []string) (string, error) {
	if len(fields) == 0 {
		return "", errUnknown
	}
	known, ok := s.commands[fields[0]]
	switch {
	case !ok:
		return "", errUnknown
	case len(fields)-1 < known.args:
		return "", errSyntax
	}
	return known.run(ctx, fields[1:])
}

func (s *server) commandTable() map[string]command {
	return map[string]command{
		"protocol_version": constant("2"),
		"name":             constant(protocol.Name),
		"version":          constant(s.host.Version),
		"known_command":    {1, s.knownCommand},
		"list_commands":    query(func() string { return strings.Join(slices.Sorted(maps.Keys(s.commands)), "\n") }),
		"quit":             action(0, func([]string) error { return io.EOF }),
		"list_games":       constant(gameName),
		"set_game":         action(1, s.setGame),
		"boardsize":        action(1, s.boardSize),
		"clear_board":      action(0, func([]string) error { s.clear(); return nil }),
		"komi":             constant(""),
		"play":             action(2, s.play),
		"undo":             action(0, s.undo),
		"genmove":          {1, s.generate},
		"reg_genmove":      {1, s.suggest},
		"time_settings":    action(3, s.clocks.settle),
		"time_left":        action(3, s.clocks.correct),
		"final_score":      {0, s.finalScore},
		"showboard":        query(s.showBoard),

		setupCommand:           action(2, s.setUp),
		protocol.LimitsCommand: action(3, s.setLimits),

		"gogui-rules_game_id":      constant(gameName),
		"gogui-rules_board_size":   constant("8"),
		"gogui-rules_board":        query(s.rulesBoard),
		"gogui-rules_side_to_move": query(func() string { return colourOf(s.position().Turn()) }),
		"gogui-rules_legal_moves":  query(s.legalMoves),
		"gogui-rules_final_result": query(s.finalResult),
	}
}

func constant(text string) command { return query(func() string { return text }) }

func query(answer func() string) command {
	return command{0, func(context.Context, []string) (string, error) { return answer(), nil }}
}

func action(args int, act func(args []string) error) command {
	return command{args, func(_ context.Context, args []string) (string, error) { return "", act(args) }}
}

func (s *server) knownCommand(_ context.Context, args []string) (string, error) {
	_, known := s.commands[args[0]]
	return strconv.FormatBool(known), nil
}

func (s *server) setLimits(args []string) error {
	limits, ok := protocol.ReadLimits(args)
	if !ok {
		return errSyntax
	}
	s.limits = limits
	return nil
}

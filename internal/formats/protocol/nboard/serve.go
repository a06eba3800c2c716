package nboard

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/base/notation"
	"github.com/parlor-games/parlor/internal/base/wire"
	"github.com/parlor-games/parlor/internal/core/engine"
	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/formats/protocol"
)

// server is one session with a GUI.
type server struct {
	host   *protocol.Host
	output io.Writer
	// failure is the first error in writing.
	failure error
	game    shownGame
	limits  engine.Limits
}

func serve(ctx context.Context, host *protocol.Host, input io.Reader, output io.Writer) error {
	s := &server{host: host, output: output, game: shownGame{positions: []game.Position{host.Rules.Start(nil)}}}
	return wire.Listen(ctx, input, urgency, func(ctx context.Context, line string, err error) error {
		if err == nil {
			err = s.obey(ctx, line)
		}
		if err != nil {
			s.say("status %s", words.English().Explain(err))
		}
		return s.failure
	})
}

func urgency(line string) wire.Urgency {
	switch word, _ := split(line); word {
	case "ping":
		return wire.Interrupting
	case "quit", "":
		return wire.Final
	}
	return wire.Ordinary
}

func (s *server) say(format string, args ...any) {
	_, err := fmt.Fprintf(s.output, format+"\n", args...)
	s.failure = cmp.Or(s.failure, err)
}

// obey ignores a line that it does not know, as the protocol asks.
func (s *server) obey(ctx context.Context, line string) error {
	switch word, rest := split(line); word {
	case "nboard":
		s.say("set myname %s", protocol.Name)
	case "ping":
		s.say("pong %s", words.Plain(rest))
	case "set":
		return s.set(split(rest))
	case "move":
		return s.game.play(rest)
	case "go":
		return s.move(ctx)
	case "hint":
		lines, _ := strconv.Atoi(rest)
		return s.hint(ctx, max(lines, 1))
	case "analyze":
		return s.analyze(ctx)
	case "learn":
		s.say("learned")
	case protocol.LimitsCommand:
		if limits, ok := protocol.ReadLimits(strings.Fields(rest)); ok {
			s.limits = limits
		}
	}
	return nil
}

func (s *server) set(setting, value string) error {
	switch setting {
	case "game":
		return s.game.read(value)
	case "depth":
		if depth, err := strconv.Atoi(value); err == nil && depth > 0 {
			s.limits.Depth = depth
		}
	}
	return nil
}

// limitsAt solves an ending of up to twice the depth, as the GUI's users expect
// of a level: that takes about as long as a midgame search.
func (s *server) limitsAt(position game.Position) engine.Limits {
	const maxSolvedEmpties = 20
	limits, empties := s.limits, engine.Empties(position)
	if (empties+1)/2 <= limits.Depth && empties <= maxSolvedEmpties {
		limits.Depth = max(limits.Depth, empties)
	}
	return limits
}

// move answers go. It does not play the move: the GUI sends it back if it still wants it.
func (s *server) move(ctx context.Context) error {
	began, position := time.Now(), s.game.position()
	limits := s.limitsAt(position)
	limits.Left, limits.Increment = s.game.clock()
	best, value := game.Pass, ""
	switch {
	case position.Outcome().Over || notation.MustPass(position):
	case s.host.Level < engine.TopLevel:
		var err error
		if best, err = s.host.Choose(ctx, position, limits); err != nil {
			return err
		}
	default:
		analysis, err := s.host.Analyze(ctx, position, limits, nil)
		if err != nil {
			return err
		}
		s.report(analysis)
		best, value = analysis.Best(), evalOf(analysis.Lines[0].Score.Value)
	}
	s.say("=== %s/%s/%.2f", squareOf(best), value, time.Since(began).Seconds())
	return nil
}

func (s *server) hint(ctx context.Context, lines int) error {
	if position := s.game.position(); !position.Outcome().Over {
		limits := s.limitsAt(position)
		limits.Lines = min(lines, len(position.Legal()))
		s.say("status %s", words.English().Say("bots.serve.thinking"))
		analysis, err := s.host.Analyze(ctx, position, limits, s.report)
		if err != nil {
			return err
		}
		s.report(analysis)
	}
	s.say("status")
	return nil
}

func (s *server) report(analysis engine.Analysis) {
	for _, line := range analysis.Lines {
		depth, squares := strconv.Itoa(analysis.Depth), ""
		if line.Score.Exact {
			depth = "100%"
		}
		for _, move := range line.PV {
			squares += squareOf(move)
		}
		s.say("search %s %s 0 %s", squares, evalOf(line.Score.Value), depth)
	}
	s.say("nodestats %d %.2f", analysis.Nodes, analysis.Time.Seconds())
}

// analyze values every position of the game for Black. It begins
// at the end, so that the engine's tables help with what came before.
func (s *server) analyze(ctx context.Context) error {
	for ply, position := range slices.Backward(s.game.positions) {
		value, err := s.valueOf(ctx, position)
		if ctx.Err() != nil {
			break
		}
		if err != nil {
			return err
		}
		if position.Turn() != black {
			value = -value
		}
		s.say("analysis %d %s", ply, evalOf(value))
	}
	s.say("status")
	return nil
}

func (s *server) valueOf(ctx context.Context, position game.Position) (float64, error) {
	if position.Outcome().Over {
		return engine.FinalScore(position).Value, nil
	}
	analysis, err := s.host.Analyze(ctx, position, s.limitsAt(position), nil)
	if err != nil {
		return 0, err
	}
	return analysis.Lines[0].Score.Value, nil
}

// evalOf adds 0, which turns a negative zero into a plain one.
func evalOf(discs float64) string { return strconv.FormatFloat(discs+0, 'f', 2, 64) }

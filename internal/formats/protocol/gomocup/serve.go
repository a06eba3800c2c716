package gomocup

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"math"
	"strings"
	"time"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/game/mnk"
	"github.com/parlor-games/parlor/internal/base/notation"
	"github.com/parlor-games/parlor/internal/base/wire"
	"github.com/parlor-games/parlor/internal/core/engine"
	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/formats/protocol"
	"github.com/parlor-games/parlor/player"
)

// server is one session with a manager.
type server struct {
	host     *protocol.Host
	settings settings
	board    board
	blocks   blocks
	output   io.Writer
	// listing is nil unless the lines of a command are being read.
	listing *listing
}

// listing is a command whose lines follow it, up to DONE.
type listing struct {
	read func(line string) error
	done func(context.Context) (string, error)
	// single tells that one line follows, and no DONE.
	single bool
	// err is the first thing that was wrong with the lines.
	err error
}

func serve(ctx context.Context, host *protocol.Host, input io.Reader, output io.Writer) error {
	s := &server{host: host, blocks: blocks{}, output: output, settings: settings{rule: int64(ruleCode(host.Rules))}, board: board{size: host.Rules.Board()}}
	return wire.Listen(ctx, input, urgency, func(ctx context.Context, line string, err error) error {
		var reply string
		if err == nil {
			reply, err = s.answer(ctx, line)
		}
		if err != nil {
			reply = "ERROR " + words.English().Explain(err)
		}
		if reply == "" {
			return nil
		}
		_, err = fmt.Fprintln(output, reply)
		return err
	})
}

func urgency(line string) wire.Urgency {
	switch word, rest := split(line); word {
	case "INFO":
		// This is how Piskvork asks for a move now.
		if key, value := split(rest); key == "TIMEOUT_TURN" && value == "0" {
			return wire.Interrupting
		}
	case "YXSTOP":
		return wire.Interrupting
	case "END", "":
		return wire.Final
	}
	return wire.Ordinary
}

func (s *server) answer(ctx context.Context, line string) (string, error) {
	word, rest := split(line)
	if s.listing != nil {
		return s.list(ctx, line)
	}
	switch word {
	case "ABOUT":
		return fmt.Sprintf(`name="%s", version="%s", author="The Parlor project"`, protocol.Name, s.host.Version), nil
	case "START", "RECTSTART":
		return "OK", s.start(ctx, word, rest)
	case "RESTART":
		return "OK", s.restart(ctx)
	case "INFO":
		s.settings.set(split(rest))
		s.fitMemory()
	case "BEGIN":
		return s.move(ctx)
	case "TURN":
		if err := withPoint(rest, s.board.placeTheirs); err != nil {
			return "", err
		}
		return s.move(ctx)
	case "TAKEBACK":
		return "OK", withPoint(rest, s.board.remove)
	case "BOARD":
		s.listStones(s.readOwned, s.move)
	case "SWAP2BOARD":
		s.listStones(s.readAlternating, func(ctx context.Context) (string, error) { return s.timed(ctx, s.swap2) })
	default:
		return s.answerYixin(ctx, line)
	}
	return "", nil
}

func withPoint(text string, use func(point) error) error {
	read := notation.Numbers(text)
	if len(read) != 2 {
		return &game.MoveError{Fault: game.UnreadableMove, Move: text, Want: []string{"2,3"}}
	}
	return use(point{read[0], read[1]})
}

func (s *server) start(ctx context.Context, command, size string) error {
	sides := notation.Numbers(size)
	if len(sides) != 1 && len(sides) != 2 {
		return words.Refusal("bots.serve.size", "Text", protocol.Brief(size))
	}
	started := board{size: game.Board{Columns: sides[0], Rows: sides[len(sides)-1], Layers: 1}}
	// Only Yixin-Board names two sides with a space between. It names the width first, and then each stone's row first.
	if command == "START" && !strings.Contains(size, ",") {
		started.size.Columns, started.size.Rows = started.size.Rows, started.size.Columns
	}
	if _, err := started.rules(mnk.Freestyle); err != nil {
		return words.Refusal("bots.serve.size", "Text", protocol.Brief(size))
	}
	s.board = started
	return s.restart(ctx)
}

func (s *server) restart(ctx context.Context) error {
	s.board.clear()
	if s.settings.total > 0 {
		s.settings.rewind()
	}
	// No clock runs yet, so this is when the engine builds what it builds on first use.
	empty, err := s.board.position(ruleOfCode(s.settings.rule))
	if err == nil {
		_, err = s.host.Analyze(context.WithoutCancel(ctx), empty, engine.Limits{Depth: 1}, nil)
	}
	return err
}

func (s *server) fitMemory() {
	s.host.Memory = s.settings.tableBytes()
	if s.host.LimitProcess == nil {
		return
	}
	if s.settings.memory == 0 {
		s.host.LimitProcess(math.MaxInt64)
		return
	}
	s.host.LimitProcess(max(s.settings.memory-programBytes, runtimeBytes/2))
}

// list takes one line of a listing.
func (s *server) list(ctx context.Context, line string) (string, error) {
	listed := s.listing
	if word, _ := split(line); word != "DONE" && !listed.single {
		listed.err = cmp.Or(listed.err, listed.read(line))
		return "", nil
	}
	if s.listing = nil; listed.err != nil {
		return "", listed.err
	}
	return listed.done(ctx)
}

// listStones has the lines that follow replace the board.
func (s *server) listStones(read func(string) error, done func(context.Context) (string, error)) {
	s.board.clear()
	s.listing = &listing{read: read, done: done}
}

// readOwned reads a stone with its owner. A 3 marks a finished line of a game
// that goes on, which blocks as the opponent's stones do.
func (s *server) readOwned(line string) error {
	read := notation.Numbers(line)
	if len(read) != 3 || read[2] < 1 || read[2] > 3 {
		return &game.MoveError{Fault: game.UnreadableMove, Move: line, Want: []string{"2,3,1"}}
	}
	return s.board.place(stone{point{read[0], read[1]}, read[2] == 1})
}

// readAlternating reads a stone of an opening, whatever owner a manager may add. The engine owns White's.
func (s *server) readAlternating(line string) error {
	read := notation.Numbers(line)
	if len(read) != 2 && len(read) != 3 {
		return &game.MoveError{Fault: game.UnreadableMove, Move: line, Want: []string{"2,3,1"}}
	}
	return s.board.placeNext(point{read[0], read[1]})
}

// timed runs a search on the clock. The deadline also covers the building of an engine.
func (s *server) timed(ctx context.Context, search func(context.Context, engine.Limits) (string, error)) (string, error) {
	began, limits := time.Now(), s.settings.limits()
	defer func() { s.settings.spend(time.Since(began)) }()
	if limits.Time > 0 {
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeout(ctx, limits.Time)
		defer cancel()
	}
	return search(ctx, limits)
}

func (s *server) move(ctx context.Context) (string, error) { return s.timed(ctx, s.play) }

func (s *server) play(ctx context.Context, limits engine.Limits) (string, error) {
	at, err := s.choose(ctx, limits)
	if err != nil {
		return "", err
	}
	return at.String(), s.board.place(stone{at, true})
}

func (s *server) choose(ctx context.Context, limits engine.Limits) (point, error) {
	position, err := s.board.position(ruleOfCode(s.settings.rule))
	if err != nil {
		return point{}, err
	}
	if !position.Outcome().Over {
		move, err := s.search(ctx, position, limits)
		return pointOf(move), err
	}
	// The manager goes on with a game that our rules have ended. Any point is better than none.
	if empty := s.board.emptyPoints(); len(empty) > 0 {
		return empty[len(empty)/2], nil
	}
	return point{}, player.ErrNoMove
}

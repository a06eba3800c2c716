package gomocup

import (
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
	// listing is the command whose stones are being read, up to DONE, and
	// listingErr the first thing that was wrong with them.
	listing    string
	listingErr error
}

func serve(ctx context.Context, host *protocol.Host, input io.Reader, output io.Writer) error {
	s := &server{host: host, settings: settings{rule: int64(ruleCode(host.Rules))}, board: board{size: host.Rules.Board()}}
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
	switch {
	case s.listing != "" && word == "DONE":
		return s.endListing(ctx)
	case s.listing != "":
		s.list(line)
		return "", nil
	}
	switch word {
	case "ABOUT":
		return fmt.Sprintf(`name="%s", version="%s", author="The Parlor project"`, protocol.Name, s.host.Version), nil
	case "START", "RECTSTART":
		return "OK", s.start(ctx, rest)
	case "RESTART":
		return "OK", s.restart(ctx)
	case "INFO":
		s.settings.set(split(rest))
		s.fitMemory()
	case "BEGIN", "YXNBEST":
		return s.move(ctx)
	case "TURN":
		if err := withPoint(rest, s.board.placeTheirs); err != nil {
			return "", err
		}
		return s.move(ctx)
	case "TAKEBACK":
		return "OK", withPoint(rest, s.board.remove)
	case "BOARD", "YXBOARD", "SWAP2BOARD":
		s.listing, s.listingErr = word, nil
		s.board.clear()
	case "YXSHOWFORBID":
		return s.showForbidden()
	case "YXHASHCLEAR":
		s.host.Forget()
	case "YXSTOP", "YXSHOWINFO":
	default:
		return "UNKNOWN " + protocol.Brief(line), nil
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

func (s *server) start(ctx context.Context, size string) error {
	sides := notation.Numbers(size)
	if len(sides) != 1 && len(sides) != 2 {
		return words.Refusal("bots.serve.size", "Text", protocol.Brief(size))
	}
	started := board{size: game.Board{Columns: sides[0], Rows: sides[len(sides)-1], Layers: 1}}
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

// list reads one stone. A 3 marks a finished line of a game that goes on, which
// blocks as the opponent's stones do. The stones of SWAP2BOARD alternate, whatever
// owner a manager may add.
func (s *server) list(line string) {
	read, err := notation.Numbers(line), error(nil)
	switch {
	case (len(read) == 2 || len(read) == 3) && s.listing == "SWAP2BOARD":
		err = s.board.place(stone{point{read[0], read[1]}, len(s.board.stones)%2 == 1})
	case len(read) == 3 && read[2] >= 1 && read[2] <= 3:
		err = s.board.place(stone{point{read[0], read[1]}, read[2] == 1})
	default:
		err = &game.MoveError{Fault: game.UnreadableMove, Move: line, Want: []string{"2,3,1"}}
	}
	if s.listingErr == nil {
		s.listingErr = err
	}
}

func (s *server) endListing(ctx context.Context) (string, error) {
	listing := s.listing
	s.listing = ""
	switch {
	case s.listingErr != nil || listing == "YXBOARD":
		return "", s.listingErr
	case listing == "SWAP2BOARD":
		return s.timed(ctx, s.swap2)
	}
	return s.move(ctx)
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
		move, err := s.host.Choose(ctx, position, limits)
		return pointOf(move), err
	}
	// The manager goes on with a game that our rules have ended. Any point is better than none.
	if empty := s.board.emptyPoints(); len(empty) > 0 {
		return empty[len(empty)/2], nil
	}
	return point{}, player.ErrNoMove
}

func (s *server) showForbidden() (string, error) {
	points, err := s.board.forbidden(ruleOfCode(s.settings.rule))
	var text strings.Builder
	for _, at := range points {
		fmt.Fprintf(&text, "%02d%02d", at.x, at.y)
	}
	return "FORBID " + text.String() + ".", err
}

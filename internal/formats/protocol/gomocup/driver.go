package gomocup

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/base/notation"
	"github.com/parlor-games/parlor/internal/base/wire"
	"github.com/parlor-games/parlor/internal/core/engine"
	"github.com/parlor-games/parlor/internal/formats/protocol"
	"github.com/parlor-games/parlor/player"
)

const (
	// tournamentMemory is what Gomocup allows. Told nothing, an engine may take all there is.
	tournamentMemory = 350 << 20

	// greetingTime is the turn that the greeting names if none is known yet. It is short, so as to call for no large tables.
	greetingTime = 100 * time.Millisecond

	black game.Seat = 1
)

type driver struct {
	link  protocol.Link
	rules game.Rules
	// about is the program's answer to ABOUT, if it gave its name.
	about string
	// known is the program's board after its last move, or nil before a game's first.
	known game.Position
	// total is the timeout_match that the program has been told.
	total wire.Milliseconds
	// complains is set once the program has refused an INFO or a RESTART. Nothing tells
	// which of them it meant, so its later errors and OKs may answer any earlier line.
	complains bool
}

func drive(link protocol.Link, rules game.Rules) protocol.Driver {
	return &driver{link: link, rules: rules}
}

// Greet does not wait for the answer to ABOUT, which not every program gives.
func (d *driver) Greet(limits engine.Limits) (string, error) {
	d.link.Send("ABOUT", d.startCommand())
	if err := d.awaitStart(); err != nil {
		return "", err
	}
	// The settings may have the program build its tables. They get no answer,
	// so a restart is what waits for that. It also shows whether any INFO is refused.
	d.link.Send(append(d.settings(limits), d.times(engine.Limits{Time: cmp.Or(limits.Time, greetingTime)})...)...)
	return nameIn(d.about), d.Restart()
}

func (d *driver) startCommand() string {
	board := d.rules.Board()
	if board.Columns != board.Rows {
		return fmt.Sprintf("RECTSTART %d,%d", board.Columns, board.Rows)
	}
	return "START " + strconv.Itoa(board.Columns)
}

func (d *driver) awaitStart() error {
	for answeredAbout := false; ; {
		line, err := d.link.Receive()
		switch word, _ := split(line); {
		case err != nil || word == "OK":
			return err
		case word == "ERROR" || word == "UNKNOWN" && answeredAbout:
			return protocol.Refused(line)
		case word != "MESSAGE" && word != "DEBUG":
			if answeredAbout = true; nameIn(line) != "" {
				d.about = line
			}
		}
	}
}

func (d *driver) isRapfi() bool { return strings.Contains(d.about, `"Rapfi"`) }

// awaitAttention is for Rapfi, which drops what it is sent in the instant after
// its move. Once it has answered ABOUT, it is listening again.
func (d *driver) awaitAttention() error {
	if d.known == nil || !d.isRapfi() {
		return nil
	}
	defer d.link.Repeat("ABOUT")()
	for {
		if line, err := d.link.Receive(); err != nil || line == d.about {
			return err
		}
	}
}

func nameIn(about string) string {
	if found := regexp.MustCompile(`(?i)\bname\s*=\s*"([^"]*)"`).FindStringSubmatch(about); found != nil {
		return found[1]
	}
	return ""
}

func (d *driver) settings(limits engine.Limits) []string {
	lines := []string{info("rule", ruleCode(d.rules)), info("max_memory", cmp.Or(limits.Memory, tournamentMemory)), info("thread_num", 1)}
	if limits.Nodes > 0 {
		lines = append(lines, info("max_node", limits.Nodes))
	}
	if limits.Depth > 0 {
		lines = append(lines, info("max_depth", limits.Depth))
	}
	return lines
}

func info(key string, value any) string { return fmt.Sprint("INFO ", key, " ", value) }

func (d *driver) Move(turn player.Turn, limits engine.Limits) (game.Move, error) {
	request, err := d.request(turn)
	if err != nil {
		return "", err
	}
	d.link.Send(append(d.times(limits), request...)...)
	line, err := d.awaitAnswer()
	if err != nil {
		return "", err
	}
	move, err := d.readMove(line)
	if err == nil {
		// An illegal move ends this run of the program, so its error is not needed here.
		d.known, _ = turn.Position.Play(move)
	}
	return move, err
}

func (d *driver) times(limits engine.Limits) []string {
	turn := cmp.Or(limits.OrTopLevelTime().Time, limits.Left, wire.Milliseconds(noClock).Duration())
	left := wire.InMilliseconds(limits.Left)
	if d.total = max(d.total, left); left == 0 {
		d.total, left = 0, noClock
	}
	return []string{info("timeout_turn", wire.InMilliseconds(turn)), info("timeout_match", d.total), info("time_left", left)}
}

// request is TURN where the game simply goes on, and the whole board anywhere else.
func (d *driver) request(turn player.Turn) ([]string, error) {
	if d.known != nil && len(turn.Moves) > 0 {
		last := turn.Moves[len(turn.Moves)-1]
		if next, err := d.known.Play(last); err == nil && next.String() == turn.Position.String() {
			return []string{"TURN " + pointOf(last).String()}, d.awaitAttention()
		}
	}
	stones := stonesOf(turn)
	if ruleCode(d.rules) == renjuBit && ownsBlack(stones) != (turn.Position.Turn() == black) {
		return nil, protocol.ErrNoSetup
	}
	if d.known != nil {
		if err := d.Restart(); err != nil {
			return nil, err
		}
	}
	if len(stones) == 0 {
		return []string{"BEGIN"}, nil
	}
	lines := []string{"BOARD"}
	for _, placed := range stones {
		lines = append(lines, placed.String())
	}
	return append(lines, "DONE"), nil
}

func (d *driver) Restart() error {
	if err := d.awaitAttention(); err != nil {
		return err
	}
	d.known, d.total = nil, 0
	d.link.Send("RESTART")
	for started := false; ; {
		line, err := d.link.Receive()
		switch word, _ := split(line); {
		case err != nil || word == "OK":
			if started {
				d.link.Send(info("rule", ruleCode(d.rules)))
			}
			return err
		case isRefusal(word) && !started:
			d.complains, started = true, true
			d.link.Send(d.startCommand())
		}
	}
}

func isRefusal(word string) bool { return word == "ERROR" || word == "UNKNOWN" }

// stonesOf lists the stones as they were played, after those of the start.
// Programs take the first stone for black's, and expect the last to be the
// opponent's, so the start's stones alternate from the end as far as they can.
func stonesOf(turn player.Turn) []stone {
	var held [2][]stone
	columns, mover := turn.Start.Rules().Board().Columns, turn.Position.Turn()
	for cell, piece := range turn.Start.Cells() {
		if piece != game.Empty {
			held[piece-1] = append(held[piece-1], stone{point{cell % columns, cell / columns}, game.Seat(piece) == mover})
		}
	}
	first := min(len(held[0]), 1)
	opening := held[0][:first]
	held[0] = held[0][first:]
	var backwards []stone
	for seat := turn.Start.Turn().Next(2); len(held[0])+len(held[1]) > 0; seat = seat.Next(2) {
		if mine := held[seat-1]; len(mine) > 0 {
			backwards, held[seat-1] = append(backwards, mine[0]), mine[1:]
		}
	}
	slices.Reverse(backwards)
	stones, seat := slices.Concat(opening, backwards), turn.Start.Turn()
	for _, move := range turn.Moves {
		stones, seat = append(stones, stone{pointOf(move), seat == mover}), seat.Next(2)
	}
	return stones
}

func ownsBlack(stones []stone) bool { return len(stones) == 0 || stones[0].own }

// awaitAnswer skips what may be the rest of a remark. PentaZen prints its depth
// as a raw byte, so 10 and 13 break its MESSAGE in two.
func (d *driver) awaitAnswer() (string, error) {
	for remarked := false; ; {
		line, err := d.link.Receive()
		if err != nil {
			return "", err
		}
		switch word, rest := split(line); {
		case word == "MESSAGE" || word == "DEBUG":
			remarked = true
		case line == d.about, d.complains && (isRefusal(word) || word == "OK"):
		case isRefusal(word):
			return "", protocol.Refused(line)
		case word == "SUGGEST":
			d.link.Send("PLAY " + rest)
		case !remarked || word == swapAnswer || len(notation.Numbers(line)) >= 2:
			return line, nil
		}
	}
}

func (d *driver) readMove(line string) (game.Move, error) {
	read := notation.Numbers(line)
	if len(read) != 2 {
		return "", &protocol.UnreadableError{Line: line, Want: "2,3"}
	}
	return point{read[0], read[1]}.move(d.rules.Board())
}

func (d *driver) Leave() { d.link.Send("END") }

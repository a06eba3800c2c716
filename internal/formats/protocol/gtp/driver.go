package gtp

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"time"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/game/reversi"
	"github.com/parlor-games/parlor/internal/core/engine"
	"github.com/parlor-games/parlor/internal/formats/protocol"
	"github.com/parlor-games/parlor/player"
)

type driver struct {
	link     protocol.Link
	commands []string
	// start and moves are the program's game. Start is empty before the first.
	start string
	moves []game.Move
	// clocked tells that the program was last given a clock for the whole game.
	clocked bool
	// perMove tells that its time_settings give a time for each move.
	perMove bool
}

func drive(link protocol.Link, _ game.Rules) protocol.Driver { return &driver{link: link} }

// response is a program's answer to one command.
type response struct {
	text   string
	failed bool
}

// ask reads only the first line of a response. The next call skips any others,
// as it skips a banner: neither begins with "=" or "?".
func (d *driver) ask(command string) (response, error) {
	d.link.Send(command)
	return d.await(func(string) {})
}

func (d *driver) await(other func(line string)) (response, error) {
	for {
		line, err := d.link.Receive()
		if err != nil {
			return response{}, err
		}
		if line[0] == '=' || line[0] == '?' {
			return response{strings.TrimSpace(line[1:]), line[0] == '?'}, nil
		}
		other(line)
	}
}

// demand is a command that must not fail.
func (d *driver) demand(command string) (string, error) {
	answer, err := d.ask(command)
	if err == nil && answer.failed {
		err = protocol.Refused(command + ": " + answer.text)
	}
	return answer.text, err
}

// offer sends a command that the program has listed, and may still refuse.
func (d *driver) offer(command string) error {
	if word, _, _ := strings.Cut(command, " "); !slices.Contains(d.commands, word) {
		return nil
	}
	_, err := d.ask(command)
	return err
}

func (d *driver) Greet(limits engine.Limits) (string, error) {
	first, err := d.ask("list_commands")
	if err != nil {
		return "", err
	}
	d.commands = []string{first.text}
	d.link.Send("name")
	named, err := d.await(func(line string) { d.commands = append(d.commands, line) })
	if err != nil {
		return "", err
	}
	if named.failed {
		named.text = ""
	}
	for _, command := range []string{"set_game " + gameName, "boardsize 8", protocol.WriteLimits(limits)} {
		if err := d.offer(command); err != nil {
			return "", err
		}
	}
	return named.text, nil
}

func (d *driver) Move(turn player.Turn, limits engine.Limits) (game.Move, error) {
	goesOn := turn.Start.String() == d.start && len(turn.Moves) >= len(d.moves) && slices.Equal(turn.Moves[:len(d.moves)], d.moves)
	if !goesOn || d.clocked != (limits.Left > 0) {
		if err := d.begin(turn, limits); err != nil {
			return "", err
		}
	}
	colour := colourOf(turn.Position.Turn())
	if err := d.catchUp(turn); err != nil {
		return "", err
	}
	if err := d.tellTime(colour, limits); err != nil {
		return "", err
	}
	vertex, err := d.demand("genmove " + colour)
	if strings.EqualFold(vertex, "resign") {
		return "", player.ErrResign
	}
	move := game.Move(strings.ToLower(vertex))
	d.moves = append(d.moves, move)
	return move, err
}

// begin gives the program a new game: from Othello's start, or else from the turn's own position.
func (d *driver) begin(turn player.Turn, limits engine.Limits) error {
	d.start, d.moves, d.clocked = turn.Start.String(), nil, limits.Left > 0
	if _, err := d.demand("clear_board"); err != nil {
		return err
	}
	if othello, _ := reversi.Load("othello"); d.start != othello.Start(nil).String() {
		if !slices.Contains(d.commands, setupCommand) {
			return protocol.ErrNoSetup
		}
		d.moves = slices.Clone(turn.Moves)
		if _, err := d.demand(setupCommand + " " + strings.ReplaceAll(turn.Position.String(), "/", "")); err != nil {
			return err
		}
	}
	return d.setTime(limits)
}

// isPerMove reports whether the time for a move binds sooner than the clock does.
func isPerMove(limits engine.Limits) bool {
	return limits.Time > 0 && (limits.Left == 0 || limits.Time < limits.Left/2)
}

func (d *driver) setTime(limits engine.Limits) error {
	switch d.perMove = isPerMove(limits); {
	case d.perMove:
		// Edax takes the main time as its time for a move. To other programs, time_left says that the main time is spent.
		main := int64(0)
		if slices.Contains(d.commands, "time_left") {
			main = seconds(limits.Time)
		}
		return d.offer(fmt.Sprintf("time_settings %d %d 1", main, seconds(limits.Time)))
	case limits.Left > 0:
		return d.offer(fmt.Sprintf("time_settings %d 0 0", int(math.Ceil(limits.Left.Seconds()))))
	}
	return nil
}

func (d *driver) catchUp(turn player.Turn) error {
	for ply := len(d.moves); ply < len(turn.Moves); ply++ {
		move, seat := turn.Moves[ply], turn.Start.Turn()
		if ply%2 == 1 {
			seat = seat.Next(2)
		}
		var err error
		if command := "play " + colourOf(seat) + " " + vertexOf(move); move == game.Pass {
			// Some programs must be told of a pass, and others make it themselves and call this an error.
			_, err = d.ask(command)
		} else {
			_, err = d.demand(command)
		}
		if err != nil {
			return err
		}
		d.moves = append(d.moves, move)
	}
	return nil
}

func (d *driver) tellTime(colour string, limits engine.Limits) error {
	if d.perMove != isPerMove(limits) {
		if err := d.setTime(limits); err != nil {
			return err
		}
	}
	switch {
	case d.perMove:
		return d.offer(fmt.Sprintf("time_left %s %d 1", colour, seconds(limits.Time)))
	case limits.Left > 0:
		return d.offer(fmt.Sprintf("time_left %s %d 0", colour, limits.Left/time.Second))
	}
	return nil
}

func seconds(duration time.Duration) int64 { return int64(max(duration/time.Second, 1)) }

func (d *driver) Leave() { d.link.Send("quit") }

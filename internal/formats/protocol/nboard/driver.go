package nboard

import (
	"cmp"
	"strconv"
	"strings"
	"time"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/core/clock"
	"github.com/parlor-games/parlor/internal/core/engine"
	"github.com/parlor-games/parlor/internal/formats/draft"
	"github.com/parlor-games/parlor/internal/formats/ggf"
	"github.com/parlor-games/parlor/internal/formats/protocol"
	"github.com/parlor-games/parlor/internal/formats/record"
	"github.com/parlor-games/parlor/player"
)

// defaultDepth is set where none is given, as the protocol needs one. Strong
// programs reach it in well under a second.
const defaultDepth = 12

type driver struct {
	link  protocol.Link
	pings int
	name  string
}

func drive(link protocol.Link, _ game.Rules) protocol.Driver { return &driver{link: link} }

func (d *driver) Greet(limits engine.Limits) (string, error) {
	err := d.synchronize("nboard 2", "set depth "+strconv.Itoa(cmp.Or(limits.Depth, defaultDepth)))
	return d.name, err
}

// synchronize sends the lines, and skips all that the program says until it has read them.
func (d *driver) synchronize(lines ...string) error {
	d.pings++
	d.link.Send(append(lines, "ping "+strconv.Itoa(d.pings))...)
	for {
		number, err := d.await("pong")
		if err != nil || number == strconv.Itoa(d.pings) {
			return err
		}
	}
}

// await gives the rest of the next line that begins with this word.
func (d *driver) await(wanted string) (string, error) {
	for {
		line, err := d.link.Receive()
		word, rest := split(line)
		if err != nil || word == wanted {
			return rest, err
		}
		if setting, value := split(rest); word == "set" && setting == "myname" {
			d.name = value
		}
	}
}

// Move sends a game that starts at the position, so that undo, typed positions
// and the time left all take the same one line.
func (d *driver) Move(turn player.Turn, limits engine.Limits) (game.Move, error) {
	text, err := gameAt(turn.Position, limits.Left)
	if err != nil {
		return "", err
	}
	if limits.Left > 0 && limits.Left < time.Second {
		// The game's clock cannot show so little.
		limits = limits.Within(engine.Limits{Time: max(limits.Left/10, 1)})
	}
	// The ping comes before go, as a line that arrives during a search may cut it short.
	if err := d.synchronize("set game "+text, protocol.WriteLimits(limits)); err != nil {
		return "", err
	}
	d.link.Send("go")
	answer, err := d.await("===")
	square, _ := split(strings.ReplaceAll(answer, "/", " "))
	return game.Move(square), err
}

// gameAt keeps to what NTest reads: whole seconds, and no property that names the rules.
func gameAt(position game.Position, left time.Duration) (string, error) {
	start, err := draft.ReversiAt(position.Cells(), position.Turn(), nil)
	if err != nil {
		return "", err
	}
	written := record.New(start, []record.Player{{Name: "Black"}, {Name: "White"}})
	written.Clock = clock.Control{Total: left.Truncate(time.Second)}
	text, err := ggf.Append(nil, written)
	return strings.TrimSpace(string(text)), err
}

func (d *driver) Leave() { d.link.Send("quit") }

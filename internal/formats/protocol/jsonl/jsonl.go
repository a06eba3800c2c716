// Package jsonl is Parlor's own protocol: a JSON object a line, for every game.
// Each turn stands alone and lists the legal moves, so a bot need keep no state
// and know no rules. The messages are in package wire.
package jsonl

import (
	"context"
	"encoding/json"
	"io"
	"strings"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/base/wire"
	"github.com/parlor-games/parlor/internal/core/engine"
	"github.com/parlor-games/parlor/internal/formats/protocol"
	"github.com/parlor-games/parlor/internal/formats/record"
	"github.com/parlor-games/parlor/player"
)

// Protocol is both ends of jsonl.
var Protocol = protocol.Protocol{
	Name:  "jsonl",
	Check: func(game.Rules) error { return nil },
	Drive: func(link protocol.Link, rules game.Rules) protocol.Driver { return &driver{link: link, rules: rules} },
	Serve: serve,
}

func serve(ctx context.Context, host *protocol.Host, input io.Reader, output io.Writer) error {
	move := func(ctx context.Context, turn player.Turn, request wire.Request) (game.Move, error) {
		return host.Choose(ctx, turn.Position, engine.Limits{
			Time: request.Time.Duration(), Nodes: max(request.Nodes, 0), Depth: max(request.Depth, 0),
			Left: turn.Left, Increment: turn.Increment,
		})
	}
	return wire.Bot{Name: protocol.Name, Move: move}.Serve(ctx, input, output)
}

type driver struct {
	link  protocol.Link
	rules game.Rules
	// wantsEnd is asked for in the greeting, since many a bot takes any other request for a turn.
	wantsEnd bool
}

func (d *driver) Greet(limits engine.Limits) (string, error) {
	hello := wire.Request{Type: wire.HelloType, Protocol: wire.Version, Game: d.rules.Spec(), Memory: limits.Memory}
	reply, err := d.ask(hello, `{"name":"My bot"}`)
	d.wantsEnd = reply.WantsEnd
	return reply.Name, err
}

func (d *driver) Move(turn player.Turn, limits engine.Limits) (game.Move, error) {
	request := wire.Ask(turn)
	request.Time, request.Nodes, request.Depth = wire.InMilliseconds(limits.Time), limits.Nodes, limits.Depth
	reply, err := d.ask(request, `{"move":"`+string(request.Legal[0])+`"}`)
	if reply.Resign && err == nil {
		err = player.ErrResign
	}
	return game.Move(reply.Move), err
}

func (d *driver) End(ended record.Record, seat game.Seat) error {
	if !d.wantsEnd {
		return nil
	}
	positions, err := ended.Replay()
	if err != nil {
		return err
	}
	request := wire.Request{
		Type: wire.EndType, Game: d.rules.Spec(), Seat: seat, Position: positions[len(positions)-1].String(), Start: ended.Start,
		Moves: append([]game.Move{}, ended.Moves...), Result: ended.ResultFor(seat), Reason: string(ended.Reason), Score: ended.Score,
	}
	_, err = d.ask(request, `{}`)
	return err
}

// Leave says nothing: the end of its input tells a bot to exit.
func (*driver) Leave() {}

func (d *driver) ask(request wire.Request, sample string) (wire.Reply, error) {
	encoded, err := json.Marshal(request)
	if err != nil {
		return wire.Reply{}, err
	}
	d.link.Send(string(encoded))
	for {
		line, err := d.link.Receive()
		if err != nil {
			return wire.Reply{}, err
		}
		var reply wire.Reply
		unreadable := &protocol.UnreadableError{Line: line, Want: sample}
		switch err := json.Unmarshal([]byte(line), &reply); {
		case err != nil || !strings.HasPrefix(line, "{"):
			return reply, unreadable
		case reply.Error != "":
			return reply, protocol.Refused(reply.Error)
		case reply.Move != "" || reply.Resign:
			return reply, nil
		case request.Type != wire.TurnType && (reply.Name != "" || reply.WantsEnd || reply.Type == ""):
			return reply, nil
		case reply.Type == "":
			return reply, unreadable
		}
	}
}

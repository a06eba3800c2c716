package web

import (
	"encoding/json"
	"testing"

	"github.com/parlor-games/parlor/game/catalog"
	"github.com/parlor-games/parlor/internal/formats/view"
	"github.com/parlor-games/parlor/internal/play/session"
	"github.com/parlor-games/parlor/internal/service"
)

// A room's board is encoded by other code, into buffers that all games share.
func TestRoomSendsTheBoardWhole(t *testing.T) {
	visitor := newSite(t).visitor()
	for _, name := range catalog.Names() {
		room := visitor.create(setupOf(name, "human", "human"))
		socket := room.watch()
		for ply := range 3 {
			sent := socket.until(atPly(ply))
			positions, err := sent.Record.Replay()
			if err != nil {
				t.Fatal(err)
			}
			want, _ := json.Marshal(view.After(positions, sent.Record.Moves))
			expect(t, name, sent.Board, string(want))
			room.play(string(sent.Board.Legal[0].Move))
		}
	}
}

func TestViewersHaveTheirOwnLanguages(t *testing.T) {
	ana, bo := newSite(t).online(setupOf("tictactoe", "human:name=Ana", "invited"))
	english, spanish := ana.watch(), bo.with("Accept-Language", "es").in(bo.id).watch()
	ana.play("b2")
	expect(t, "in English", english.until(atPly(1)).Story, `["Ana (X) plays b2."]`)
	expect(t, "in Spanish", spanish.until(atPly(1)).Story, `["Ana (X) juega b2."]`)
}

func TestSwap2AcrossServers(t *testing.T) {
	setup := timed(setupOf("gomoku", "human:name=Ana", "invited"), "1m", 0)
	setup.Swap2 = true
	ana, bo := apart(t, setup)
	socket := ana.watch()
	ana.act(session.Action{Verb: session.Decide, Round: 1, Stones: []string{"h8", "h9", "a1"}})
	bo.act(session.Action{Verb: session.Decide, Round: 1, Ply: 3, Choice: "black"})
	swapped := socket.until(func(room service.Room) bool { return room.Seats[1].Mine })
	expect(t, "after the choice", []any{swapped.Seats[1].Name, len(swapped.Story)}, `["Ana",1]`)
	alternate("c3 d4", ana, bo)
	socket.until(atPly(5))
}

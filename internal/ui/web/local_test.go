package web

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/game/catalog"
	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/formats/record"
	"github.com/parlor-games/parlor/internal/play/session"
	"github.com/parlor-games/parlor/internal/service"
	"github.com/parlor-games/parlor/internal/storage/store"
)

func TestGameAgainstComputer(t *testing.T) {
	room := newSite(t).visitor().create(setupOf("tictactoe", "human:name=Ana", "dumb"))
	socket := room.watch()
	room.play("5")
	expect(t, "story", socket.until(atPly(1)).Story, `["Ana (X) plays b2."]`)
	expect(t, "actions", socket.until(atPly(2)).Can, `["move","hint","undo","resign"]`)
	room.refused(room.actions(), room.now(session.Move, "A1"), "invalid", "a1 is taken.")

	room.do(session.Undo)
	expect(t, "after undo", room.look().Can, `["move","hint","redo","resign","abort"]`)
	room.do(session.Redo)
	room.play("b1")
	socket.until(atPly(4))
	expect(t, "hint", ask[service.Advice](room.testVisitor, "POST /rooms/"+room.id+"/hint", nil), `{"move":"b3","cell":7,"text":"`+words.English().Say("review.hint.wins-at-once", "Move", "b3")+`"}`)
	room.play("b3")
	end := socket.until(isOver)
	expect(t, "status", end.Status, "Ana (X) wins with the line b1, b2, b3.")
	expect(t, "actions at the end", end.Can, `["undo","rematch"]`)
	stored := ask[service.Game](room.testVisitor, fmt.Sprint("GET /library/", *end.LibraryID), nil)
	expect(t, "stored moves", stored.Record.Moves, `["b2","a1","b1","c1","b3"]`)

	room.do(session.Rematch)
	again := socket.until(func(room service.Room) bool { return room.Round == 2 && len(room.Turns) == 1 })
	expect(t, "who opens the rematch", []any{again.Turns, again.Seats[0].Mine}, `[[2],true]`)
}

func TestEveryGameHasEveryComputer(t *testing.T) {
	visitor := newSite(t).visitor()
	for _, name := range catalog.Names() {
		for _, spec := range []string{"random", "dumb", "minimax:depth=1", "smart:level=1"} {
			socket := visitor.create(setupOf(name, spec, "human")).watch()
			expect(t, name+" "+spec, socket.until(atPly(1)).Board.Turn, "2")
			_ = socket.CloseNow()
		}
	}
}

func TestWhoStarts(t *testing.T) {
	visitor := newSite(t).visitor()
	for _, test := range []struct{ game, other, order, want string }{
		{"othello", "dumb", "first", `["Ana",1]`},
		{"othello", "dumb", "second", `["Dumb",1]`},
		{"tictactoe", "dumb", "second", `["Ana",2]`},
		{"tictactoe", "human", "second", `["Player 2",1]`},
	} {
		setup := setupOf(test.game, "human:name=Ana", test.other)
		setup.Order = test.order
		room := ask[service.Room](visitor, "POST /rooms", setup)
		expect(t, fmt.Sprint(test), []any{room.Seats[0].Name, room.Board.Turn}, test.want)
	}
	openers := map[game.Seat]bool{}
	for seed := range uint64(10) {
		setup := setupOf("tictactoe", "human", "dumb")
		setup.Order, setup.Seed = "dice", &seed
		openers[ask[service.Room](visitor, "POST /rooms", setup).Board.Turn] = true
	}
	expect(t, "openers by dice", len(openers), "2")
}

func TestStartFromPosition(t *testing.T) {
	setup := setupOf("tictactoe", "human:name=Ana", "dumb")
	setup.Position, setup.Moves = "X--/---/--- O", []string{"b2"}
	room := newSite(t).visitor().create(setup)
	expect(t, "position", room.look().Board.Position, "X--/-O-/--- X")
	room.do(session.Resign)
	room.do(session.Rematch)
	again := room.watch().until(atPly(2))
	expect(t, "rematch", []any{again.Board.Position, again.Seats[1].Name}, `["XX-/-O-/--- O","Ana"]`)
}

func TestBadSetups(t *testing.T) {
	visitor := newSite(t).visitor()
	two := []object{{"spec": "human"}, {"spec": "human"}}
	for text, setup := range map[string]any{
		"choose tictactoe":       object{"game": "chess", "players": two},
		"has 3 seats":            object{"game": "cube:players=3", "players": two},
		"is not a clock":         object{"game": "five", "players": two, "clock": "soon"},
		"longest clock":          object{"game": "five", "players": two, "clock": "100h"},
		"who starts":             object{"game": "five", "players": two, "order": "last"},
		"pace_ms must":           object{"game": "five", "players": two, "pace_ms": 1},
		"already over":           object{"game": "tictactoe", "players": two, "position": "XXX/OO-/--- O"},
		"Move 2: b2 is taken":    object{"game": "tictactoe", "players": two, "moves": []string{"b2", "b2"}},
		"level runs from 0 to 8": setupOf("five", "human", "smart:level=9"),
		"only a person":          object{"game": "five", "players": []object{{}, {"spec": "dumb", "invited": true}}},
		"control characters":     object{"game": "five", "players": []object{{"name": "a\x1bb"}, {}}},
		"even":                   object{"game": "five", "players": two, "clock": "1m", "series": 3},
		`unknown field "colour"`: object{"game": "five", "colour": 1},
		"cannot be read":         "{",
	} {
		visitor.refused("POST /rooms", setup, "invalid", text)
	}
}

// runOn moves the fake clock by steps until the room passes a test.
func (r testRoom) runOn(step time.Duration, holds func(service.Room) bool) (room service.Room) {
	r.Helper()
	r.eventually("the computers have played", func() bool {
		r.time.Advance(step)
		room = r.look()
		return holds(room)
	})
	return room
}

func TestComputersPauseAndStep(t *testing.T) {
	setup := setupOf("tictactoe", "dumb", "dumb")
	setup.Paused = true
	room := newSite(t).visitor().create(setup)
	socket := room.watch()
	room.time.Advance(time.Minute)
	expect(t, "actions", socket.until(atPly(0)).Can, `["resume","step"]`)
	room.do(session.Step)
	socket.until(func(room service.Room) bool { return atPly(1)(room) && !room.Running })
	room.time.Advance(time.Minute)
	expect(t, "after a step", room.look().Record.Moves, `["a1"]`)

	room.do(session.Resume)
	expect(t, "result", room.runOn(time.Second, isOver).Status, "Dumb #1 (X) wins with the line c1, b2, a3.")
	room.do(session.Undo)
	expect(t, "after undo", []any{room.look().Phase, len(room.look().Turns)}, `["paused",6]`)
}

func TestSeedRepeatsGame(t *testing.T) {
	visitor := newSite(t).visitor()
	moves := func(seed uint64) []game.Move {
		setup := setupOf("cube", "random", "random")
		setup.Seed = &seed
		return visitor.create(setup).runOn(time.Second, isOver).Record.Moves
	}
	if first := moves(7); !slices.Equal(first, moves(7)) || slices.Equal(first, moves(8)) {
		t.Error("a seed does not settle the game")
	}
}

func TestLocalClockStopsWithItsViewer(t *testing.T) {
	setup := setupOf("five", "human", "human")
	setup.Clock = "1m"
	room := newSite(t).visitor().create(setup)
	socket := room.watch()
	socket.until(isRunning)
	room.play("e5")
	room.time.Advance(10 * time.Second)
	_ = socket.CloseNow()
	room.eventually("the clock is stored", func() bool { return ask[service.Game](room.testVisitor, "GET /library/1", nil).Record.Thinking > 0 })
	room.eventually("the room has left memory", func() bool {
		room.time.Advance(time.Hour)
		return room.roomsInMemory() == 0
	})
	socket = room.watch()
	expect(t, "time left", socket.until(isRunning).Seats[1].LeftMillis, "50000")
	room.time.Advance(50 * time.Second)
	expect(t, "result", socket.until(isOver).Status, "Player 2 (White) has run out of time. Player 1 (Black) wins.")
}

func TestUnfinishedRoomsAreListed(t *testing.T) {
	site := newSite(t)
	played, resigned, closed := site.visitor().create(setupOf("five", "human", "human")), site.visitor().create(setupOf("five", "human", "human")), site.visitor().create(setupOf("five", "human", "human"))
	played.play("e5")
	resigned.do(session.Resign)
	closed.play("a1")
	closed.must("DELETE /rooms/"+closed.id, nil)
	site.restart()
	// On the host's own machine, another browser is the host too.
	listed := ask[struct{ Rooms []service.Room }](site.visitor(), "GET /rooms", nil).Rooms
	if len(listed) != 1 || listed[0].ID != played.id || !slices.Contains(listed[0].Can, session.Move) {
		t.Errorf("got the rooms %+v", listed)
	}
	closed.refused("GET /rooms/"+closed.id, nil, "not-found", "no such game")
	expect(t, "games kept", ask[gamePage](played.testVisitor, "GET /library", nil).Total, "3")
}

// consoleGame stores an unfinished game as the console would.
func (s *testSite) consoleGame(opponent string, moves ...game.Move) store.Game {
	s.Helper()
	stored, err := s.config.Store.SaveGame(s.Context(), store.Game{Origin: store.FromPlay, Record: record.Record{
		Format: record.Format, Game: "tictactoe", Start: "---/---/--- X", Moves: moves,
		Players: []record.Player{{Name: "Ana", Spec: "human"}, {Name: "Rival", Spec: opponent}},
	}})
	if err != nil {
		s.Fatal(err)
	}
	return stored
}

func TestConsoleGameGoesOnInBrowser(t *testing.T) {
	site := newSite(t)
	stored, visitor := site.consoleGame("dumb", "b2"), site.visitor()
	room := visitor.in(ask[service.Room](visitor, "POST /library/1/room", nil).ID)
	expect(t, "room on asking again", ask[service.Room](visitor, "POST /library/1/room", nil).ID, room.id)
	room.watch().until(atPly(2))
	stored, err := site.config.Store.Game(t.Context(), stored.ID)
	expect(t, "stored moves", []any{stored.Record.Moves, err}, `[["b2","a1"],null]`)

	// The console takes the game up again, behind the room's back.
	stored.Record.Moves = append(stored.Record.Moves, "c3", "b1")
	if _, err := site.config.Store.SaveGame(t.Context(), stored); err != nil {
		t.Fatal(err)
	}
	room.refused(room.actions(), session.Action{Verb: session.Move, Round: 1, Ply: 2, Move: "a3"}, "conflict", "moved on")
	expect(t, "moves", room.look().Record.Moves, `["b2","a1","c3","b1"]`)

	room.must("DELETE /library/1", nil)
	room.refused("GET /rooms/"+room.id, nil, "not-found", "")
}

func TestHostContinuesAVisitorsGameInACopy(t *testing.T) {
	site := newSite(t, shared)
	theirs, host := site.visitor().create(setupOf("five", "human", "human")), site.host()
	theirs.play("e5")
	copied := host.in(ask[service.Room](host, "POST /library/1/room", nil).ID)
	copied.play("d4")
	theirs.play("a1")
	expect(t, "both games", []any{copied.look().Record.Moves, theirs.look().Record.Moves}, `[["e5","d4"],["e5","a1"]]`)
}

func TestCasualGameOutlivesItsStore(t *testing.T) {
	room := newSite(t).visitor().create(setupOf("five", "human", "human"))
	socket := room.watch()
	if err := room.config.Store.Close(); err != nil {
		t.Fatal(err)
	}
	room.play("e5")
	expect(t, "warning", socket.until(atPly(1)).Story[1], "This move could not be saved in the library; play goes on.")
}

package web

import (
	"strings"
	"testing"

	"github.com/parlor-games/parlor/internal/play/session"
	"github.com/parlor-games/parlor/internal/server/club"
	"github.com/parlor-games/parlor/internal/service"
)

// xWinsAt has the first of two players win at tic-tac-toe.
func xWinsAt(first, second testRoom) { alternate("a1 b1 a2 b2 a3", first, second) }

// table is an online game of tic-tac-toe in which two visitors have taken their seats.
func table(first, second *testVisitor, public bool) (x, o testRoom) {
	setup := setupOf("tictactoe", "human", "invited")
	setup.Public = public
	x = first.create(setup)
	o = second.in(x.id)
	o.act(session.Action{Verb: session.Sit, Name: "Guest"})
	return x, o
}

func namesOf(room service.Room) (names []string) {
	for _, seat := range room.Seats {
		names = append(names, seat.Name+"/"+seat.Member)
	}
	return names
}

func countGames(v *testVisitor, route string) int {
	v.Helper()
	return ask[service.GamePage](v, "GET "+route, nil).Total
}

func TestNewMemberKeepsGamesAndSeats(t *testing.T) {
	eachClub(t, func(t *testing.T, east, west *testSite) {
		visitor, bo := east.stranger(), west.stranger()
		xWinsAt(table(visitor, bo, false))
		x, o := table(visitor, bo, false)
		alternate("a1 b1", x, o)
		alone, watching := visitor.create(setupOf("tictactoe", "human", "human")), o.watch()
		alone.play("b2")
		visitor.must("POST /library?game=othello", "f5 d6")

		ana := visitor.signUp("Ána")
		expect(t, "names", namesOf(watching.until(func(room service.Room) bool { return room.Seats[0].Member != "" })), `["Ána/Ána","Guest/"]`)
		expect(t, "games left to the visitor", countGames(visitor, "/library"), "0")
		visitor.refused("GET /rooms/"+x.id, nil, service.Forbidden, "its players and the host")
		visitor.refused("GET /rooms/"+alone.id, nil, service.NotFound, "")

		phone := west.signIn(" ANA ", testPassword)
		expect(t, "games", countGames(phone, "/library"), "4")
		expect(t, "rooms", len(ask[service.RoomList](phone, "GET /rooms", nil).Rooms), "2")
		phone.in(alone.id).play("a1")
		alternate("a2 b2 a3", phone.in(x.id), o, ana.in(x.id))
		expect(t, "results", ask[club.Profile](ana, "GET /members/ana", nil).Results, `[{"game":"tictactoe","wins":2,"draws":0,"losses":0}]`)
		expect(t, "exported games", strings.Count(ana.must("GET /me/export?format=jsonl", nil), "\n"), "4")

		bo.refused("POST /members", club.Credentials{Name: "ANA", Password: testPassword}, service.Conflict, "is taken")
		expect(t, "games of one who was refused", countGames(bo, "/library"), "2")
	})
}

package web

import (
	"fmt"
	"net/http"
	"sync"
	"testing"
	"time"

	"github.com/parlor-games/parlor/internal/core/clock"
	"github.com/parlor-games/parlor/internal/play/session"
	"github.com/parlor-games/parlor/internal/server/club"
	"github.com/parlor-games/parlor/internal/service"
	"github.com/parlor-games/parlor/internal/storage/store"
)

func (v *testVisitor) offer(request club.OfferRequest) club.GameOffer {
	v.Helper()
	return ask[club.GameOffer](v, "POST /offers", request)
}

func accepting(offer club.GameOffer) string { return "POST /offers/" + offer.ID + "/accept" }

func (v *testVisitor) accept(offer club.GameOffer) club.GameOffer {
	v.Helper()
	return ask[club.GameOffer](v, accepting(offer), nil)
}

func (v *testVisitor) inbox() club.Inbox {
	v.Helper()
	return ask[club.Inbox](v, "GET /inbox", nil)
}

func (v *testVisitor) lobby() club.Lobby {
	v.Helper()
	return ask[club.Lobby](v, "GET /lobby", nil)
}

var blitz = club.GameTerms{Game: "othello", Clock: "5m+3s", Rated: true}

func TestChallenge(t *testing.T) {
	eachClub(t, func(t *testing.T, east, west *testSite) {
		ana, bo, cy := east.member("Ana"), west.member("Bo"), west.member("Cy")
		request := club.OfferRequest{GameTerms: club.GameTerms{Game: "Gomoku", Clock: "300s", OpeningRule: "swap2", Rated: true, Order: "second"}, To: "bo"}
		ana.offer(request)
		offer := ana.offer(request)
		expect(t, "the terms", offer.Details, `["5m","Rated","Swap2","Ana moves second"]`)
		expect(t, "what Bo and Cy see", []int{len(bo.inbox().Challenges), len(cy.inbox().Challenges), len(cy.lobby().Offers)}, `[1,0,0]`)
		cy.refused(accepting(offer), nil, service.NotFound, "no such offer")
		cy.refused("DELETE /offers/"+offer.ID, nil, service.NotFound, "no such offer")
		ana.refused(accepting(offer), nil, service.Invalid, "yourself")

		bo.must("DELETE /offers/"+offer.ID, nil)
		expect(t, "the answer", ana.inbox().Offers[0].State, "declined")
		bo.refused(accepting(offer), nil, service.Conflict, "no longer stands")

		offer = ana.offer(request)
		room := bo.accept(offer).Room
		expect(t, "accepting again", bo.accept(offer).Room, room)
		expect(t, "what Ana is told", ana.inbox().Offers[0].Room, room)
		seen := ana.in(room).look()
		expect(t, "the room", []any{seen.Rated, seen.Seats[0].Name, seen.Seats[1].Mine, seen.Series}, `[true,"Bo",true,null]`)
	})
}

func TestOffersThatAreRefused(t *testing.T) {
	site := newSite(t, shared)
	ana := site.member("Ana")
	for body, text := range map[string]string{
		`{"game":"chess"}`:                                        "chess",
		`{"game":"othello","rated":true}`:                         "needs a clock",
		`{"game":"othello","clock":"7h"}`:                         "longest clock",
		`{"game":"othello","clock":"40d/move"}`:                   "whole days",
		`{"game":"cube:players=3"}`:                               "3",
		`{"game":"othello:handicap=2","clock":"1m","rated":true}`: "handicap",
		`{"game":"othello","order":"last"}`:                       "who starts",
		`{"game":"othello","to":"ana"}`:                           "yourself",
		`{"game":"othello","quick":true,"order":"first"}`:         "quick pairing",
	} {
		ana.refused("POST /offers", body, service.Invalid, text)
	}
	ana.refused("POST /offers", `{"game":"othello","to":"Nobody"}`, service.NotFound, "")
	var last club.GameOffer
	for minutes := range 10 {
		last = ana.offer(club.OfferRequest{GameTerms: club.GameTerms{Game: "othello", Clock: fmt.Sprintf("%dm", minutes+1)}})
	}
	ana.refused("POST /offers", blitz, service.TooMany, "10 open offers")
	site.bot(ana, "Robo").refused(accepting(last), nil, service.Forbidden, "only the challenges")

	site.host().must("POST /members/Ana/suspension", nil)
	expect(t, "a suspended member in the lobby", site.host().lobby(), `{"here":[],"count":0,"offers":[],"games":[]}`)
}

func TestOneOfManyGetsAnOpenOffer(t *testing.T) {
	eachClub(t, func(t *testing.T, east, west *testSite) {
		ana := east.member("Ana")
		offer := ana.offer(club.OfferRequest{GameTerms: blitz})
		ana.offer(club.OfferRequest{GameTerms: club.GameTerms{Game: "renju"}})
		ana.offer(club.OfferRequest{GameTerms: club.GameTerms{Game: "renju", Clock: "2d/move"}})
		takers, statuses := []*testVisitor{east.member("Bo"), west.member("Cy"), west.member("Di")}, map[int]int{}
		var racing sync.WaitGroup
		var mutex sync.Mutex
		for _, taker := range takers {
			racing.Go(func() {
				status, _ := taker.send(accepting(offer), nil)
				mutex.Lock()
				defer mutex.Unlock()
				statuses[status]++
			})
		}
		racing.Wait()
		expect(t, "the answers", statuses, `{"200":1,"409":2}`)
		expect(t, "Ana's games", len(ana.inbox().Games), `1`)
		left := takers[1].lobby().Offers
		expect(t, "the offers that are left", []any{len(left), left[0].Details}, `[1,["2 days a move","Casual"]]`)
	})
}

func TestQuickPairingSeatsEveryoneOnce(t *testing.T) {
	eachClub(t, func(t *testing.T, east, west *testSite) {
		var members []*testVisitor
		for index := range 8 {
			members = append(members, []*testSite{east, west}[index%2].member(fmt.Sprint("Member ", index)))
		}
		var racing sync.WaitGroup
		for _, member := range members {
			racing.Go(func() {
				if status, answer := member.send("POST /offers", club.OfferRequest{GameTerms: blitz, Quick: true}); status != http.StatusCreated {
					t.Errorf("got %d %s", status, answer)
				}
			})
		}
		racing.Wait()
		for _, member := range members {
			expect(t, "a member's games", len(member.inbox().Games), `1`)
		}
		lobby := members[0].lobby()
		expect(t, "the lobby", []any{lobby.Count, lobby.Here[0].Playing, len(lobby.Offers), len(lobby.Games)}, `[8,true,0,4]`)
	})
}

func TestQuickPairingTakesTheNearestPersonWhoIsHere(t *testing.T) {
	eachClub(t, func(t *testing.T, east, west *testSite) {
		terms := club.GameTerms{Game: "tictactoe", Clock: "1m", Rated: true}
		ana, bo, cy, di := east.member("Ana"), east.member("Bo"), west.member("Cy"), west.member("Di")
		for _, pair := range [][2]*testVisitor{{ana, bo}, {cy, di}} {
			winner, loser := meet(pair[0], pair[1], rated("tictactoe", "1m"))
			alternate(openerWins, winner, loser)
		}
		east.bot(ana, "Robo").offer(club.OfferRequest{GameTerms: terms})
		ana.offer(club.OfferRequest{GameTerms: terms})
		east.time.Advance(time.Second)
		bo.offer(club.OfferRequest{GameTerms: terms})
		expect(t, "Di's opponent", di.offer(club.OfferRequest{GameTerms: terms, Quick: true}).From.Name, "Bo")

		east.time.Advance(store.HereSpan)
		expect(t, "once Ana has left", cy.offer(club.OfferRequest{GameTerms: terms, Quick: true}).State, "open")
		expect(t, "who is here", cy.lobby().Here, `[{"member":{"name":"Cy"},"playing":false}]`)
	})
}

func TestLobbyListsOnlyPublicGames(t *testing.T) {
	eachClub(t, func(t *testing.T, east, west *testSite) {
		first, second, fan := east.member("Ana"), east.member("Bo"), west.member("Cy")
		casual, _ := meet(first, second, club.GameTerms{Game: "tictactoe"})
		ana, bo := meet(first, second, rated("tictactoe", "1m"))
		before := fan.lobby().Games
		alternate("b2 a1 b1", ana, bo)
		games := fan.lobby().Games
		expect(t, "the games", []any{len(games), games[0].Room == ana.id, games[0].Players}, `[1,true,[{"name":"Ana"},{"name":"Bo"}]]`)
		expect(t, "the side to move, before and after", []any{before[0].Board.Turn, games[0].Board.Turn}, `[1,2]`)
		expect(t, "a spectator's view", fan.in(ana.id).look().Can, `[]`)
		fan.refused("GET /rooms/"+casual.id+"/ratings", nil, service.Forbidden, "Only its players")
		bo.do(session.Resign)
		expect(t, "the games afterwards", fan.lobby().Games, `[]`)
		meet(first, second, rated("tictactoe", "1m"))
		east.time.Fake.Advance(time.Hour)
		expect(t, "a game that nobody has come to", fan.lobby().Games, `[]`)
	})
}

func TestDaysAMove(t *testing.T) {
	eachClub(t, func(t *testing.T, east, west *testSite) {
		first, second := east.member("Ana"), west.member("Bo")
		offer := first.offer(club.OfferRequest{GameTerms: rated("othello", "3d/move")})
		east.time.Advance(store.HereSpan)
		id := second.accept(offer).Room
		ana, bo := first.in(id), second.in(id)
		turns := func() []bool { return []bool{ana.inbox().Games[0].YourTurn, bo.inbox().Games[0].YourTurn} }
		expect(t, "whose turn it is at first", turns(), `[true,false]`)
		alternate("f5 d6 c3", ana, bo)
		expect(t, "and then", turns(), `[false,true]`)
		expect(t, "the time for it", bo.inbox().Games[0].Deadline.Sub(east.time.Now()).Round(time.Second).String(), "72h0m0s")
		east.eventually("the room has left memory", func() bool {
			east.time.Advance(time.Second)
			return east.roomsInMemory()+west.roomsInMemory() == 0
		})

		// A leap in time would be an outage, which the clock gets back, unless another server has been there.
		pass := func(span time.Duration) {
			east.server.Load().Close()
			west.server.Load().Close()
			east.time.Fake.Advance(span)
			if _, err := east.config.Store.Beat(t.Context(), "another", east.time.Now(), false); err != nil {
				t.Fatal(err)
			}
			east.restart()
			west.restart()
		}
		pass(2 * clock.Day)
		ana.refused(ana.actions(), session.Action{Verb: session.Claim, Choice: session.ClaimWin, Round: 1}, service.Conflict, "can be claimed only")
		bo.refused("POST /analysis", object{"game": "othello", "moves": []string{"f5", "d6", "c3", "d3"}}, service.Forbidden, "no help")
		pass(clock.Day)
		east.eventually("the flag has fallen", func() bool { return ana.table("othello") != nil })
		expect(t, "the table", ana.table("othello"), afterOneGame)
		expect(t, "the games that are left", bo.inbox().Games, `[]`)
	})
}

func TestBotNeverRunsOutOfSpaceForGames(t *testing.T) {
	site := newSite(t, shared, func(config *Config) { config.Limits.VisitorGames = 1 })
	owner := site.member("Ana")
	bot := site.bot(owner, "Robo")
	for _, member := range []*testVisitor{owner, site.member("Bo")} {
		first, second := meet(member, bot, club.GameTerms{Game: "tictactoe", Order: "first"})
		alternate(openerWins, first, second)
	}
	owner.refused("POST /offers", blitz, service.TooMany, "up to 1 games")
}

func TestVisitorIsToldOfTheirTurn(t *testing.T) {
	site := newSite(t, shared)
	first, second := site.online(setupOf("tictactoe", "human:name=Ana", "invited"))
	second.create(setupOf("tictactoe", "human", "human"))
	first.play("b2")
	games := second.inbox().Games
	expect(t, "the games", []any{len(games), games[0].Opponents, games[0].YourTurn, games[0].Deadline}, `[1,["Ana"],true,null]`)
	expect(t, "after signing up", second.signUp("Bo").inbox().Games[0].YourTurn, `true`)
}

// BenchmarkInbox is what each member's page costs the server every three seconds, here with one game and one offer.
func BenchmarkInbox(b *testing.B) {
	site := newSite(b, shared, func(config *Config) { config.Limits.Burst = 1 << 30 })
	ana, _ := meet(site.member("Ana"), site.member("Bo"), blitz)
	for b.Loop() {
		ana.must("GET /inbox", nil)
	}
}

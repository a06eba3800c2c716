package web

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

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

func (v *testVisitor) isSignedOut() {
	v.Helper()
	v.refused("GET /me", nil, service.Forbidden, "token is not valid")
}

// ends reads on until the server hangs up.
func (s testSocket) ends() {
	s.Helper()
	ctx, cancel := context.WithTimeout(s.Context(), timeout)
	defer cancel()
	for {
		if _, _, err := s.Read(ctx); ctx.Err() != nil {
			s.Fatal("the socket stayed open")
		} else if err != nil {
			return
		}
	}
}

func resetToken(host *testVisitor, name string) string {
	_, token, _ := strings.Cut(ask[club.ResetLink](host, "POST /members/"+name+"/reset", nil).Link, "/club/reset#")
	return token
}

func TestSignInsEnd(t *testing.T) {
	eachClub(t, func(t *testing.T, east, west *testSite) {
		ana, phone, laptop := east.member("Ana"), west.device("Ana"), west.device("Ana")
		room := ana.create(setupOf("tictactoe", "human", "human"))
		onPhone, onLaptop := phone.in(room.id).watch().held(), laptop.in(room.id).watch()
		phone.at(east).must("DELETE /sign-in", nil)
		phone.isSignedOut()
		east.time.Advance(3 * time.Second)
		onPhone.ends()
		room.play("b2")
		onLaptop.until(atPly(1))
		ana.must("DELETE /sign-in?everywhere=true", nil)
		ana.isSignedOut()
		laptop.isSignedOut()

		first, phone := resetToken(east.host(), "Ana"), west.device("Ana")
		reset := club.ResetRequest{Token: resetToken(east.host(), "Ana"), NewPassword: "short"}
		west.bearing(reset.Token).isSignedOut()
		west.stranger().refused("POST /reset", club.ResetRequest{Token: first, NewPassword: testPassword}, service.NotFound, "used or has expired")
		west.stranger().refused("POST /reset", club.ResetRequest{Token: phone.token, NewPassword: testPassword}, service.NotFound, "used or has expired")
		west.stranger().refused("POST /reset", reset, service.Invalid, "8 to 128")
		reset.NewPassword = testPassword
		ana = east.bearing(ask[club.SignedIn](west.stranger(), "POST /reset", reset).Token)
		phone.isSignedOut()
		west.stranger().refused("POST /reset", reset, service.NotFound, "used or has expired")

		phone = west.device("Ana")
		ana.must("POST /me/password", club.PasswordChange{Password: testPassword, NewPassword: "cafe\u0301 con leche"})
		phone.isSignedOut()
		expect(t, "games", countGames(ana, "/library"), "1")
		remembered := west.bearing(ask[club.SignedIn](west.stranger(), "POST /sign-in", club.Credentials{Name: "ana", Password: "café con leche", Remember: true}).Token)

		reset.Token = resetToken(east.host(), "Ana")
		east.time.Fake.Advance(24 * time.Hour)
		ana.isSignedOut()
		remembered.must("GET /bots", nil)
		west.stranger().refused("POST /reset", reset, service.NotFound, "used or has expired")
	})
}

func TestWrongGuessesAreLimitedOnAllServers(t *testing.T) {
	eachClub(t, func(t *testing.T, east, west *testSite) {
		ana := east.stranger().signUp("Ana")
		from := func(site *testSite, address string) *testVisitor {
			return site.stranger().with("X-Forwarded-For", address)
		}
		right, wrong := club.Credentials{Name: "ana", Password: testPassword}, club.Credentials{Name: "ÁNA", Password: "a wild guess"}
		// Guesses that are sent together count as if they came one by one.
		var together sync.WaitGroup
		statuses := make([]int, 6)
		for index := range statuses {
			together.Go(func() {
				statuses[index], _ = from([]*testSite{east, west}[index%2], "192.0.2.1").send("POST /sign-in", wrong)
			})
		}
		together.Wait()
		expect(t, "statuses", slices.Sorted(slices.Values(statuses)), "[400,429,429,429,429,429]")
		from(west, "192.0.2.1").refused("POST /sign-in", right, service.TooMany, "wait 15 minutes")
		from(west, "192.0.2.1").refused("POST /sign-in", club.Credentials{Name: "Nobody"}, service.Invalid, "name or the password is wrong")
		from(east, "192.0.2.1").refused("POST /sign-in", club.Credentials{Name: "Another"}, service.TooMany, "")

		from(east, "192.0.2.2").must("POST /sign-in", right)
		ana.refused("POST /me/deletion", club.Confirmation{}, service.Invalid, "not your password")
		from(west, "192.0.2.3").refused("POST /sign-in", right, service.TooMany, "")
		east.time.Fake.Advance(15 * time.Minute)
		from(west, "192.0.2.1").must("POST /sign-in", right)
	}, func(config *Config) {
		config.Limits.Club.Guesses, config.Limits.Club.NameGuesses, config.Limits.Club.AddressGuesses = 1, 2, 2
	})
}

func TestSignUpCodeAndSecretsInABackup(t *testing.T) {
	site := newSite(t, shared, func(config *Config) { config.Limits.Club.SignUps = 2 })
	host, visitor := site.host(), site.stranger()
	host.refused("POST /sign-up-code", club.CodeRequest{Code: "  abc   "}, service.Invalid, "6 to 128")
	host.must("POST /sign-up-code", club.CodeRequest{Code: "Room Twelve"})
	expect(t, "a code is needed", ask[club.Me](visitor, "GET /me", nil).NeedsCode, "true")
	request := club.SignUpRequest{Credentials: club.Credentials{Name: "Ana", Password: testPassword}}
	visitor.refused("POST /members", request, service.Forbidden, "not the club's code")
	request.Code = " ROOM twelve"
	ana := site.bearing(ask[club.SignedIn](visitor, "POST /members", request).Token)
	bot, reset := site.bot(ana, "Robo"), resetToken(host, "Ana")
	ana.refused("POST /bots", club.BotRequest{Name: "Robo2"}, service.TooMany, "too many tries")

	file := filepath.Join(t.TempDir(), "backup.db")
	_, err := site.config.Store.Backup(t.Context(), file)
	content, unread := os.ReadFile(file)
	restored := newSite(t, shared)
	_, unrestored := restored.config.Store.Restore(t.Context(), file)
	if err := errors.Join(err, unread, unrestored); err != nil {
		t.Fatal(err)
	}
	for _, secret := range []string{testPassword, "room twelve", ana.token, bot.token, reset, "127.0.0.1"} {
		if strings.Contains(strings.ToLower(string(content)+site.log.String()), strings.ToLower(secret)) {
			t.Errorf("the backup or the log holds %q", secret)
		}
	}
	expect(t, "the restored bot", ask[club.Me](bot.at(restored), "GET /me", nil).Member.MemberName, `{"name":"Robo","bot":true}`)
	restored.host().must("DELETE /sign-up-code", nil)
	expect(t, "a code is needed", ask[club.Me](ana.at(restored), "GET /me", nil).NeedsCode, "false")
}

func TestBrowserKeepsItsSignInFromScripts(t *testing.T) {
	site := newSite(t, shared)
	site.member("Ana")
	browser := &testVisitor{testSite: site, header: http.Header{}}
	response := browser.open(t.Context(), "POST /reset", club.ResetRequest{Token: resetToken(site.host(), "Ana"), NewPassword: testPassword})
	defer response.Body.Close()
	answer, _ := io.ReadAll(response.Body)
	cookie := response.Cookies()[1]
	if cookie.Name != memberCookie || !cookie.HttpOnly || cookie.MaxAge != 0 || strings.Contains(string(answer), cookie.Value) {
		t.Errorf("got %v and %s", cookie, answer)
	}
	browser = browser.with("Cookie", memberCookie+"="+cookie.Value)
	browser.must("DELETE /sign-in", nil)
	expect(t, "the member", ask[club.Me](browser, "GET /me", nil).Member, "null")
}

func TestMemberIsNoVisitorWhileTheStoreFails(t *testing.T) {
	site := newSite(t, shared)
	ana := site.member("Ana")
	_ = site.config.Store.Close()
	ana.must("GET /site", nil)
	ana.refused("GET /rooms", nil, service.Busy, "cannot reach its store")
}

func TestCasualGameClosesToOnlookers(t *testing.T) {
	eachClub(t, func(t *testing.T, east, west *testSite) {
		ana, bo, cy := east.member("Ana"), east.member("Bo"), west.member("Cy")
		x := ana.create(setupOf("tictactoe", "human:name=Cy", "invited"))
		onlooker := cy.in(x.id).watch()
		o := bo.in(x.id)
		o.act(session.Action{Verb: session.Sit, Name: "Cy"})
		onlooker.ends()
		xWinsAt(x, o)
		expect(t, "names", namesOf(x.look()), `["Ana/Ana","Bo/Bo"]`)
		public, _ := table(bo, ana, true)
		public.do(session.Resign)
		ana.must(fmt.Sprint("DELETE /library/", *public.look().LibraryID), nil)
		for viewer, want := range map[*testVisitor]int{ana: 2, bo: 2, cy: 1, west.host(): 2} {
			expect(t, "games", countGames(viewer, "/members/Ana/games"), fmt.Sprint(want))
			expect(t, "wins", ask[club.Profile](viewer, "GET /members/Ana", nil).Results[0].Wins, fmt.Sprint(want))
		}
	})
}

func TestSuspensionTakesAMemberAndTheirBotsAway(t *testing.T) {
	eachClub(t, func(t *testing.T, east, west *testSite) {
		ana, bo, host := east.member("Ana"), west.member("Bo"), west.host()
		bot, barred := east.bot(ana, "Robo"), east.bot(ana, "Rogue")
		x, o := table(ana, bo, false)
		alternate("a1 b1", x, o)
		_, facingBot := table(bot, bo, false)
		invitation, socket := ana.create(setupOf("tictactoe", "human", "invited")), x.watch().held()
		host.must("POST /members/Rogue/suspension", nil)
		host.must("POST /members/Ana/suspension", nil)
		east.time.Advance(3 * time.Second)
		socket.ends()
		expect(t, "the game in play", []any{o.look().Record.Winner, o.look().Record.Reason}, `[2,"resignation"]`)
		expect(t, "the game that had not begun", []any{facingBot.look().Phase, facingBot.look().Record.Over}, `["over",false]`)
		bo.refused("GET /rooms/"+invitation.id, nil, service.NotFound, "")
		bot.refused("GET /rooms", nil, service.Forbidden, "suspended")
		expect(t, "members", []int{ask[club.MemberPage](bo, "GET /members", nil).Total, ask[club.MemberPage](host, "GET /members", nil).Total}, "[1,4]")

		host.must("DELETE /members/Ana/suspension", nil)
		ana.must("GET /rooms", nil)
		bot.must("GET /rooms", nil)
		barred.refused("GET /rooms", nil, service.Forbidden, "suspended")
		for search, want := range map[string]string{"Ö": "2", "%25": "0", "_": "0", "%00": "0"} {
			expect(t, "found by "+search, ask[club.MemberPage](bo, "GET /members?search="+search, nil).Total, want)
		}
	})
}

func TestDeletedMemberLeavesNoName(t *testing.T) {
	eachClub(t, func(t *testing.T, east, west *testSite) {
		zoe, bo, host := east.stranger().signUp("Zoe"), west.member("Bo"), west.host()
		bot := east.bot(zoe, "Zoebot")
		won, lost := table(zoe, bo, true)
		xWinsAt(won, lost)
		won.do(session.Rematch)
		lost.do(session.Rematch)
		alternate("a1 b1", lost, won)
		setup := setupOf("tictactoe", "human", "invited")
		setup.Series, setup.Clock = 2, "5m"
		series := bo.create(setup)
		bot.in(series.id).act(session.Action{Verb: session.Sit})
		alternate("a1 b1", series, bot.in(series.id))
		zoe.create(setupOf("tictactoe", "human", "dumb")).play("b2")
		zoe.must("POST /library?game=othello", "f5 d6")

		zoe.must("POST /me/deletion", club.Confirmation{Password: testPassword})
		zoe.isSignedOut()
		bot.isSignedOut()
		expect(t, "all games", countGames(host, "/library"), "3")
		expect(t, "results", ask[club.Profile](bo, "GET /members/Bo", nil).Results, `[{"game":"tictactoe","wins":2,"draws":0,"losses":1}]`)
		expect(t, "names", namesOf(lost.look()), `["Bo/Bo","Former member/"]`)
		expect(t, "the series is over", series.look().Series.Over, "true")
		file := filepath.Join(t.TempDir(), "backup.db")
		_, err := east.config.Store.Backup(t.Context(), file)
		if content, unread := os.ReadFile(file); err != nil || unread != nil || regexp.MustCompile(`\b[Zz]oe(bot)?\b`).Match(content) {
			t.Errorf("the name is left in the store, or it cannot be saved: %v, %v", err, unread)
		}
		expect(t, "games of the next Zoe", countGames(east.member("Zoe"), "/members/Zoe/games"), "0")
	})
}

func TestBotIsMarkedAndItsTokenCanBeRevoked(t *testing.T) {
	eachClub(t, func(t *testing.T, east, west *testSite) {
		ana := east.member("Ana")
		ana.refused("POST /bots", club.BotRequest{Name: "ana"}, service.Conflict, "is taken")
		bot := west.bot(ana, "Robo")
		ana.refused("POST /bots", club.BotRequest{Name: "Robo2"}, service.TooMany, "up to 1 bots")
		x, o := table(ana, bot, false)
		alternate("a1 b1", x, o)
		expect(t, "the bot", []any{x.look().Seats[1].Bot, x.look().Record.Players[1]}, `[true,{"name":"Robo","spec":"bot"}]`)
		expect(t, "its owner", ask[club.Profile](ana, "GET /members/robo", nil).Owner, "Ana")

		renewed := west.bearing(ask[club.SignedIn](ana, "POST /bots/Robo/token", nil).Token)
		bot.isSignedOut()
		socket := renewed.in(x.id).watch().held()
		ana.must("DELETE /bots/Robo/token", nil)
		renewed.isSignedOut()
		east.time.Advance(3 * time.Second)
		socket.ends()
		expect(t, "it has a token", ask[club.BotList](ana, "GET /bots", nil).Bots[0].HasToken, "false")
		ana.must("DELETE /bots/Robo", nil)
		expect(t, "the winner", x.look().Record.Winner, "1")
		west.bot(ana, "Robo")
	}, func(config *Config) { config.Limits.Club.Bots = 1 })
}

// held waits for the first frame. Only then is the check of the sign-in sure to be due, so that advancing the time runs it.
func (s testSocket) held() testSocket {
	s.Helper()
	s.until(func(service.Room) bool { return true })
	return s
}

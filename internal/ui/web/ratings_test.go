package web

import (
	"fmt"
	"net/http"
	"path/filepath"
	"sync"
	"testing"
	"time"

	"github.com/parlor-games/parlor/internal/compete/rating"
	"github.com/parlor-games/parlor/internal/play/session"
	"github.com/parlor-games/parlor/internal/server/club"
	"github.com/parlor-games/parlor/internal/service"
	"github.com/parlor-games/parlor/internal/storage/storetest"
)

func rated(game, clock string) club.GameTerms {
	return club.GameTerms{Game: game, Clock: clock, Rated: true, Order: "first"}
}

// meet is a room that the first member has offered and the second accepted.
func meet(first, second *testVisitor, terms club.GameTerms) (testRoom, testRoom) {
	first.Helper()
	to := ask[club.Me](second, "GET /me", nil).Member.Name
	id := second.accept(first.offer(club.OfferRequest{GameTerms: terms, To: to})).Room
	return first.in(id), second.in(id)
}

// table is a game's ratings in short.
func (v *testVisitor) table(game string) (rows []string) {
	v.Helper()
	for _, row := range ask[club.Ratings](v, "GET /ratings/"+game, nil).Rows {
		rows = append(rows, fmt.Sprintf("%d %s %d/%d +%d=%d-%d", row.Place, row.Member.Name, row.Rating.Rating, row.Deviation, row.Wins, row.Draws, row.Losses))
	}
	return rows
}

const (
	openerWins   = "b2 a1 b1 c1 b3"
	afterOneGame = `["1 Ana 1662/290 +1=0-0","2 Bo 1338/290 +0=0-1"]`
)

func TestRatedGameChangesRatingsOnce(t *testing.T) {
	eachClub(t, func(t *testing.T, east, west *testSite) {
		ana, bo := meet(east.member("Ana"), west.member("Bo"), rated("tictactoe", "1m"))
		alternate("b2 a1 b1 c1", ana, bo)
		bo.refused(bo.actions(), bo.now(session.Undo, ""), service.Conflict, "taken back")
		ana.refused("POST /rooms/"+ana.id+"/hint", nil, service.Forbidden, "no help")
		ana.refused("POST /analysis", object{"game": "tictactoe", "moves": ana.look().Record.Moves}, service.Forbidden, "no help")

		// The last move reaches both servers at once, and more than once.
		last := ana.now(session.Move, "b3")
		var racing sync.WaitGroup
		for _, site := range []*testSite{east, west, east, west} {
			racing.Go(func() {
				if status, answer := ana.at(site).send(ana.actions(), last); status != http.StatusNoContent {
					t.Errorf("the last move got %d %s", status, answer)
				}
			})
		}
		racing.Wait()
		west.restart()
		bo.do(session.Rematch)
		expect(t, "the table", bo.table("TicTacToe"), afterOneGame)
		expect(t, "another game's", bo.table("othello"), `null`)
		expect(t, "the seats", ask[club.RoomRatings](bo.testVisitor, "GET /rooms/"+bo.id+"/ratings", nil).Seats,
			`[{"seat":1,"rating":1662,"deviation":290,"provisional":true,"change":162},{"seat":2,"rating":1338,"deviation":290,"provisional":true,"change":-162}]`)

		ana.do(session.Rematch)
		alternate("b2 a1", bo, ana)
		ana.do(session.Draw)
		bo.do(session.Draw)
		history := ask[club.MemberRatings](bo.testVisitor, "GET /members/ana/ratings", nil).Ratings[0].History
		expect(t, "the history", []int{history[0].Rating, history[0].Change, history[1].Rating, history[1].Change}, `[1662,162,1577,-85]`)

		opener, other := meet(ana.testVisitor, bo.testVisitor, rated("tictactoe", "1m"))
		alternate(openerWins, opener, other)
		seat := ask[club.RoomRatings](bo.testVisitor, "GET /rooms/"+bo.id+"/ratings", nil).Seats[1]
		expect(t, "Ana's seat after a later game", []any{seat.Rating.Rating, seat.Change}, `[1577,-85]`)
	})
}

func TestGamesThatChangeNoRating(t *testing.T) {
	site := newSite(t, shared)
	first, second := site.member("Ana"), site.member("Bo")
	ana, bo := meet(first, second, club.GameTerms{Game: "tictactoe", Clock: "1m", Order: "first"})
	alternate(openerWins, ana, bo)
	for _, verb := range []session.Verb{session.Abort, session.Resign} {
		ana, bo = meet(first, second, rated("tictactoe", "1m"))
		ana.play("b2")
		bo.do(verb)
	}
	expect(t, "the table", ana.table("tictactoe"), `null`)
}

func TestResultAndRatingsAreStoredTogether(t *testing.T) {
	place := storetest.Postgres(t)
	db := storetest.Open(t, place)
	site := newSite(t, shared, onStore(db))
	ana, bo := meet(site.member("Ana"), site.member("Bo"), rated("tictactoe", "1m"))
	alternate("b2 a1 b1 c1", ana, bo)
	alter := func(change string) {
		if _, err := db.Pool().Exec(t.Context(), `ALTER TABLE rating_changes `+change); err != nil {
			t.Fatal(err)
		}
	}
	// The last write of the transaction fails, as if its server had been killed just then.
	alter(`ADD CONSTRAINT killed CHECK (points > 0)`)
	ana.refused(ana.actions(), ana.now(session.Move, "b3"), service.Busy, "has not happened")
	site.restart()
	expect(t, "the game", ana.look().Phase, `"playing"`)
	expect(t, "the table meanwhile", ana.table("tictactoe"), `null`)
	alter(`DROP CONSTRAINT killed`)
	ana.play("b3")
	expect(t, "the table", ana.table("tictactoe"), afterOneGame)
}

func TestGamesThatEndTogetherAreAllRated(t *testing.T) {
	eachClub(t, func(t *testing.T, east, west *testSite) {
		first, second := east.member("Ana"), west.member("Bo")
		const games = 6
		var endings []func()
		for range games {
			ana, bo := meet(first, second, rated("tictactoe", "1m"))
			alternate("b2 a1", ana, bo)
			resign := ana.now(session.Resign, "")
			endings = append(endings, func() { ana.send(ana.actions(), resign) })
			first, second = second, first
		}
		var racing sync.WaitGroup
		for _, end := range endings {
			racing.Go(end)
		}
		racing.Wait()
		got, reached := ask[club.MemberRatings](first, "GET /members/Ana/ratings", nil).Ratings[0], 1500
		for _, step := range got.History {
			reached += step.Change
		}
		expect(t, "the results", got.Scoreline, `{"games":6,"wins":3,"draws":0,"losses":3}`)
		expect(t, "the sum of the changes", reached, fmt.Sprint(got.Rating.Rating))
	})
}

func TestRatedSeriesIsOneResultThatNobodyEscapes(t *testing.T) {
	eachClub(t, func(t *testing.T, east, west *testSite) {
		ana, bo := meet(west.member("Ana"), east.member("Bo"), rated("five", "5s"))
		expect(t, "the games", ana.look().Series.Games, `2`)
		alternate("e5 a1", ana, bo)
		bo.do(session.Resign)
		expect(t, "the table between the games", ana.table("five"), `null`)
		bo.refused(bo.actions(), bo.now(session.End, ""), service.Conflict, "")
		bo.refused("DELETE /rooms/"+bo.id, nil, service.Conflict, "still being played")

		// Bo never comes back, and no server has the room in memory.
		east.restart()
		west.restart()
		west.eventually("the series is rated", func() bool {
			west.time.Advance(time.Second)
			return ana.table("five") != nil
		})
		expect(t, "the table", ana.table("five"), afterOneGame)
	})
}

func TestIdleWeeksLoosenARating(t *testing.T) {
	site := newSite(t, shared)
	first, second := site.member("Ana"), site.member("Bo")
	ana, bo := meet(first, second, rated("tictactoe", "1m"))
	alternate(openerWins, ana, bo)
	site.time.Fake.Advance(20 * rating.Period)
	expect(t, "the table", ana.table("tictactoe"), `["1 Ana 1662/294 +1=0-0","2 Bo 1338/294 +0=0-1"]`)

	bo, ana = meet(second, first, rated("tictactoe", "1m"))
	alternate(openerWins, bo, ana)
	winner := rating.Unrated.Update(rating.Result{Opponent: rating.Unrated, Points: 1}).Idle(20 * rating.Period)
	loser := rating.Unrated.Update(rating.Result{Opponent: rating.Unrated}).Idle(20 * rating.Period)
	want := loser.Update(rating.Result{Opponent: winner, Points: 1})
	expect(t, "the first place", ana.table("tictactoe")[0], fmt.Sprintf("1 Bo %.0f/%.0f +1=0-1", want.Rating, want.Deviation))
}

func TestRatingsOutlastABackupAndAnOpponent(t *testing.T) {
	eachClub(t, func(t *testing.T, east, _ *testSite) {
		first, second := east.member("Ana"), east.member("Bo")
		ana, bo := meet(first, second, rated("tictactoe", "1m"))
		alternate(openerWins, ana, bo)
		offer := first.offer(club.OfferRequest{GameTerms: rated("othello", "3d/move")})

		path, db := filepath.Join(t.TempDir(), "backup.db"), storetest.Open(t, storetest.SQLite(t))
		if _, err := east.config.Store.Backup(t.Context(), path); err != nil {
			t.Fatal(err)
		} else if _, err := db.Restore(t.Context(), path); err != nil {
			t.Fatal(err)
		}
		restored := newSite(t, shared, onStore(db))
		bo.at(restored).do(session.Rematch)
		expect(t, "the table", ana.at(restored).table("tictactoe"), afterOneGame)
		expect(t, "the offer", second.at(restored).accept(offer).State, "accepted")

		east.host().must("DELETE /members/Bo", nil)
		ana.do(session.Rematch)
		expect(t, "the table without Bo", ana.table("tictactoe"), `["1 Ana 1662/290 +1=0-0"]`)
	})
}

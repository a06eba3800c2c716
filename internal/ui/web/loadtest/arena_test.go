//go:build linux

package loadtest_test

import (
	"context"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"maps"
	"math/rand/v2"
	"net/http"
	"runtime/debug"
	"slices"
	"sync"
	"testing"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/parlor-games/parlor/internal/compete/event"
	"github.com/parlor-games/parlor/internal/compete/rating"
	"github.com/parlor-games/parlor/internal/server/club"
	"github.com/parlor-games/parlor/internal/storage/store"
	"github.com/parlor-games/parlor/internal/storage/storetest"
)

var arenaPlayers = flag.Int("players", 500, "the players of BenchmarkArena")

// arena is a rated arena of standard Gomoku, where a pairing is one game.
// Its players find their boards as the page does, and play the games of a [table].
type arena struct {
	players  int
	postgres bool
	// interval is the time between a game's moves, and poll that between a waiting player's questions.
	interval, poll time.Duration
	// The mishap strikes after so many moves, and the host ends the arena a while later.
	mishap      func(*fleet)
	movesBefore int
	timeAfter   time.Duration

	made  *countdown
	mutex sync.Mutex
	// boards holds each game that a player has found, by its room.
	boards map[string]*board
}

// board is a table whose players arrive one by one.
type board struct {
	*table
	entrants [2]*entrant
	ended    chan struct{}
}

type entrant struct {
	*visitor
	member store.Member
}

// BenchmarkArena times each move from its request to the opponent's socket, and checks every game, point and rating afterwards.
func BenchmarkArena(b *testing.B) {
	for _, each := range []struct {
		name     string
		postgres bool
		mishap   func(*fleet)
	}{{"postgres-server-killed", true, killServer}, {"sqlite-killed", false, restartServer}} {
		b.Run(each.name, func(b *testing.B) {
			// The players' own collections would count as the servers' delay.
			defer debug.SetGCPercent(debug.SetGCPercent(800))
			for b.Loop() {
				// The server dies in the middle of the second games.
				run := &arena{
					players: *arenaPlayers, interval: 500 * time.Millisecond, poll: time.Second,
					mishap: each.mishap, movesBefore: *arenaPlayers / 2 * plies * 3 / 2, timeAfter: 20 * time.Second,
				}
				reportDelays(b, run.run(b, startFleet(b, each.postgres)))
				b.ReportMetric(float64(len(run.boards)), "games")
			}
		})
	}
}

func TestAnArenaLosesAndDoublesNothing(t *testing.T) {
	if testing.Short() {
		t.Skip("it starts servers and databases, and kills them")
	}
	for name, small := range map[string]*arena{
		"the only server is killed":    {mishap: restartServer},
		"one of two servers is killed": {postgres: true, mishap: killServer},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			// The server dies as the first games end.
			small.players, small.movesBefore = 7, 3*plies-2
			small.interval, small.poll, small.timeAfter = 10*time.Millisecond, 200*time.Millisecond, 2*time.Second
			small.run(t, startFleet(t, small.postgres))
		})
	}
}

// run plays the arena to its end and checks what is stored. It gives the delays of all moves.
func (a *arena) run(tb testing.TB, servers *fleet) (delays []time.Duration) {
	db := storetest.Open(tb, servers.place)
	e, entrants := a.signUp(tb, db, servers)
	change := func(do func(*event.Event) error) {
		_, err := db.ChangeEvent(tb.Context(), e, do)
		check(tb, err)
	}
	a.made, a.boards = newCountdown(a.movesBefore), map[string]*board{}
	over, leave := context.WithCancel(tb.Context())
	playing, ctx := errgroup.WithContext(tb.Context())
	defer leave()
	for _, player := range entrants {
		playing.Go(func() error { return a.attend(ctx, over, player) })
	}
	change(func(e *event.Event) error { return e.StartNow(time.Now()) })

	select {
	case <-a.made.reached:
	case <-ctx.Done():
		tb.Fatal(playing.Wait())
	case <-time.After(timeout):
		tb.Fatal("too few moves have been made")
	}
	a.mishap(servers)
	time.Sleep(a.timeAfter)
	change(func(e *event.Event) error {
		e.Close()
		return nil
	})
	await(tb, "the arena is over", func() bool {
		var err error
		e, err = db.Event(tb.Context(), e)
		check(tb, err)
		return e.Stage == event.Over || ctx.Err() != nil
	})
	leave()
	check(tb, playing.Wait())

	a.checkBoards(tb, db, e)
	a.checkLibrary(tb, db)
	a.checkScores(tb, db, e)
	for _, each := range a.boards {
		delays = append(delays, each.delays...)
	}
	return delays
}

// signUp has the players enter by way of every server.
func (a *arena) signUp(tb testing.TB, db *store.Store, servers *fleet) (event.Event, []*entrant) {
	e, err := event.NewOnline("Load", event.Terms{Game: "gomoku:rule=standard", System: event.Arena, Schedule: event.Schedule{
		Clock: "30m", Rated: true, Start: time.Now().Add(time.Hour), GraceMillis: timeout.Milliseconds(), PauseMillis: 1,
	}}, time.Now())
	check(tb, err)
	e, err = db.CreateEvent(tb.Context(), e)
	check(tb, err)
	entrants := make([]*entrant, a.players)
	var entering errgroup.Group
	entering.SetLimit(8)
	for index := range entrants {
		player := &entrant{visitor: newVisitor(servers.addresses(), index, index)}
		player.member, player.token = storetest.Member(tb, db, fmt.Sprint("Player ", index))
		entrants[index] = player
		entering.Go(func() error {
			_, err := player.post(tb.Context(), fmt.Sprintf("/events/%d/entry", e.ID), "")
			return err
		})
	}
	check(tb, entering.Wait())
	return e, entrants
}

// attend plays each game that a player is given, until the arena is over.
func (a *arena) attend(ctx, over context.Context, player *entrant) error {
	defer player.hangUp()
	for time.Sleep(rand.N(a.poll)); over.Err() == nil; time.Sleep(a.poll) {
		answer, err := player.request(ctx, http.MethodGet, "/inbox", "")
		var inbox club.Inbox
		switch {
		case err != nil || json.Unmarshal(answer, &inbox) != nil:
			return errors.Join(err, fmt.Errorf("the inbox is %s", answer))
		case len(inbox.Games) > 1:
			return fmt.Errorf("%s has %d games at once", player.member.Name, len(inbox.Games))
		case len(inbox.Games) == 1:
			if err := a.sit(ctx, player, inbox.Games[0]); err != nil {
				return err
			}
		}
	}
	return nil
}

// sit returns once the game has ended. Whoever comes second plays it for both.
func (a *arena) sit(ctx context.Context, player *entrant, found club.InboxGame) error {
	a.mutex.Lock()
	at, second := a.boards[found.Room]
	if !second {
		at = &board{table: newTable(len(a.boards)), ended: make(chan struct{})}
		at.room, a.boards[found.Room] = "/rooms/"+found.Room, at
	}
	seat := 1
	if found.YourTurn {
		seat = 0
	}
	taken := at.entrants[seat] != nil
	at.entrants[seat], at.players[seat] = player, player.visitor
	a.mutex.Unlock()
	if taken {
		return fmt.Errorf("%s is sent to a seat that has been taken", player.member.Name)
	} else if !second {
		select {
		case <-at.ended:
			return nil
		case <-ctx.Done():
			return ctx.Err()
		}
	}
	defer close(at.ended)
	var present sync.WaitGroup
	defer present.Wait()
	ctx, leave := context.WithCancel(ctx)
	defer leave()
	at.connect(ctx, &present)
	return at.play(ctx, time.Now().Add(rand.N(a.interval)), a.interval, a.made)
}

// checkBoards requires the event's boards to be just those that were played, each rated once for each player.
func (a *arena) checkBoards(tb testing.TB, db *store.Store, e event.Event) {
	if len(e.Boards) != len(a.boards) {
		tb.Fatalf("the arena has %d boards, but %d were played", len(e.Boards), len(a.boards))
	}
	last := map[int]int{}
	for _, stored := range e.Boards {
		played := a.boards[stored.Room]
		changes, err := db.RatingChanges(tb.Context(), stored.Room, 1)
		check(tb, err)
		if played == nil || stored.Result.Outcome != event.FirstWins || len(changes) != 2 {
			tb.Fatalf("the board %+v has changed %d ratings, and was played as %v", stored, len(changes), played)
		}
		for seat, number := range stored.Players {
			if e.Players[number-1].Member != played.entrants[seat].member.ID || last[number] == stored.Players[1-seat] {
				tb.Fatalf("the board %+v has other players than its room, or repeats a pairing", stored)
			}
			last[number] = stored.Players[1-seat]
		}
	}
}

// checkLibrary requires each game once, with exactly the moves that were acknowledged.
func (a *arena) checkLibrary(tb testing.TB, db *store.Store) {
	surplus := map[string]int{}
	for each, err := range db.EachGame(tb.Context(), store.Filter{}) {
		check(tb, err)
		surplus[fmt.Sprint(each.Record.Players[0].Name, each.Record.Players[1].Name, each.Record.Moves)]++
	}
	for _, played := range a.boards {
		surplus[fmt.Sprint(played.entrants[0].member.Name, played.entrants[1].member.Name, played.moves)]--
	}
	if maps.DeleteFunc(surplus, func(_ string, count int) bool { return count == 0 }); len(surplus) > 0 {
		tb.Fatalf("the library has these games too often, or too seldom: %v", surplus)
	}
}

// checkScores requires a point for each win, and each rating to have come through one change for each game.
func (a *arena) checkScores(tb testing.TB, db *store.Store, e event.Event) {
	games, wins := map[string]int{}, map[string]int{}
	for _, played := range a.boards {
		wins[played.entrants[0].member.ID]++
		for _, player := range played.entrants {
			games[player.member.ID]++
		}
	}
	for _, standing := range e.Standings() {
		member := e.Players[standing.Player-1].Member
		history, err := db.RatingHistory(tb.Context(), member, e.Game, len(a.boards))
		check(tb, err)
		ratings, err := db.RatingsAmong(tb.Context(), time.Now(), member)
		check(tb, err)
		present, chained := ratings.Of(member, e.Game), rating.Unrated.Rating
		for _, change := range slices.Backward(history) {
			if change.Before == chained {
				chained = change.After
			}
		}
		if standing.Points != float64(wins[member]) || len(history) != games[member] || present.Rating != chained {
			tb.Fatalf("%d wins in %d games have given %v points, and the rating %v by %+v", wins[member], games[member], standing.Points, present.Rating, history)
		}
	}
}

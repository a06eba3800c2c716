package local_test

import (
	"encoding/json"
	"reflect"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/parlor-games/parlor/internal/core/clock"
	"github.com/parlor-games/parlor/internal/play/session"
	"github.com/parlor-games/parlor/internal/service"
	"github.com/parlor-games/parlor/internal/service/local"
)

const twoPeople = `"players":[{"spec":"human","name":"Ana"},{"spec":"human","name":"Ben"}]`

// tab is one of the programs that share a disk.
type tab struct {
	*testing.T
	*local.Site
}

func openTab(t *testing.T, disk local.Disk) tab { return tab{t, local.New(disk, clock.System{})} }

func requestOf(route, body string) local.Request {
	method, path, _ := strings.Cut(route, " ")
	return local.Request{Method: method, Address: service.APIRoot + path, Body: []byte(body)}
}

func (t tab) try(route, body string) local.Answer {
	return t.Serve(t.Context(), requestOf(route, body), func([]byte) {})
}

func ask[Answer any](t tab, route, body string) (answer Answer) {
	t.Helper()
	got := t.try(route, body)
	if got.Refused || len(got.Content) > 0 && json.Unmarshal(got.Content, &answer) != nil {
		t.Errorf("%s %s: %s", route, body, got.Content)
	}
	return answer
}

func (t tab) refusal(route, body string) service.Code {
	var refused service.Refused
	_ = json.Unmarshal(t.try(route, body).Content, &refused)
	return refused.Error.Code
}

func (t tab) equal(what string, got, want any) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}

func (t tab) open(setup string) string {
	return "/rooms/" + ask[service.Room](t, "POST /rooms", "{"+setup+"}").ID
}

func action(verb session.Verb, ply int, move string) string {
	text, _ := json.Marshal(session.Action{Verb: verb, Round: 1, Ply: ply, Move: move})
	return string(text)
}

func (t tab) play(room string, from int, moves string) {
	t.Helper()
	for index, move := range strings.Fields(moves) {
		ask[any](t, "POST "+room+"/actions", action(session.Move, from+index, move))
	}
}

// watch gives a function that waits for a frame with so many moves, and the answer that ends the watching.
func (t tab) watch(room string) (await func(plies int) service.Room, ended <-chan local.Answer) {
	frames, end := make(chan service.Frame, 100), make(chan local.Answer, 1)
	go func() {
		end <- t.Serve(t.Context(), requestOf("GET "+room+"/socket", ""), func(line []byte) {
			var frame service.Frame
			_ = json.Unmarshal(line, &frame)
			frames <- frame
		})
	}()
	return func(plies int) service.Room {
		for {
			if frame := <-frames; len(frame.Room.Record.Moves) == plies {
				return *frame.Room
			}
		}
	}, end
}

func (t tab) library() []service.Game {
	return ask[service.GamePage](t, "GET /library?limit=100", "").Games
}

func TestEveryOperationHasItsRoute(t *testing.T) {
	site := openTab(t, new(local.Memory))
	wildcards := strings.NewReplacer("{", "", "}", "")
	for _, operation := range service.Operations {
		answer := site.try(operation.Method+" "+wildcards.Replace(operation.Path), "{}")
		if text := string(answer.Content); answer.Refused && (strings.Contains(text, "no route") || strings.Contains(text, `"failed"`)) {
			t.Errorf("%s %s: %s", operation.Method, operation.Path, text)
		}
	}
	site.equal("an unknown route", site.refusal("GET /nothing", ""), service.NotFound)
}

func TestWhatNeedsAServerIsRefused(t *testing.T) {
	site := openTab(t, new(local.Memory))
	site.equal("sharing", site.refusal("POST /share", ""), service.Invalid)
	for _, other := range []string{`{"spec":"human","invited":true}`, `{"spec":"exec:cmd=true"}`} {
		site.equal(other, site.refusal("POST /rooms", `{"game":"five","players":[{"spec":"human"},`+other+`]}`), service.Invalid)
	}
}

func TestAGameAgainstAComputerOutlivesItsTab(t *testing.T) {
	disk := new(local.Memory)
	first := openTab(t, disk)
	room := first.open(`"game":"tictactoe","players":[{"spec":"human"},{"spec":"dumb"}]`)
	first.equal("games before a move", len(first.library()), 0)
	first.play(room, 0, "a3")

	second := openTab(t, disk)
	second.equal("unfinished rooms", len(ask[service.RoomList](second, "GET /rooms", "").Rooms), 1)
	await, _ := second.watch(room)
	await(2)
	second.play(room, 2, "b3")
	await(4)
	second.play(room, 4, "c3")
	second.equal("the phase", await(5).Phase, session.Over)
	first.equal("unfinished rooms at the end", len(ask[service.RoomList](first, "GET /rooms", "").Rooms), 0)
	games := first.library()
	first.equal("the library has the win", len(games) == 1 && games[0].Record.Winner == 1, true)
}

func TestTwoTabsFollowOneRoom(t *testing.T) {
	disk := new(local.Memory)
	first, second := openTab(t, disk), openTab(t, disk)
	room := first.open(`"game":"five","clock":"5m",` + twoPeople)
	awaitFirst, ended := first.watch(room)
	awaitFirst(0)
	awaitSecond, _ := second.watch(room)
	awaitSecond(0)

	first.play(room, 0, "e5")
	second.equal("a move for a position that has passed", second.refusal("POST "+room+"/actions", action(session.Move, 0, "a1")), service.Conflict)
	second.play(room, 1, "d4")
	first.Refresh()
	first.equal("the clock runs", awaitFirst(2).Running, true)

	ask[any](second, "DELETE /library/1", "")
	first.Refresh()
	first.equal("the room has gone with its game", strings.Contains(string((<-ended).Content), "not-found"), true)
}

func TestTabsThatWriteAtOnceLoseNothing(t *testing.T) {
	const tabs, gamesEach = 4, 5
	disk := new(local.Memory)
	var playing sync.WaitGroup
	for range tabs {
		playing.Go(func() {
			own := openTab(t, disk)
			for range gamesEach {
				own.play(own.open(`"game":"tictactoe",`+twoPeople), 0, "a1 a2 b1 b2 c1")
			}
		})
	}
	playing.Wait()
	site := openTab(t, disk)
	standings := ask[service.Standings](site, "GET /standings?player=ana", "").Players
	site.equal("Ana's wins", standings[0].Wins, tabs*gamesEach)
}

type smallDisk struct {
	local.Memory
	full atomic.Bool
}

func (d *smallDisk) Write(revision int, entries []local.Entry) error {
	if d.full.Load() {
		return local.ErrFull
	}
	return d.Memory.Write(revision, entries)
}

func TestAFullDiskRefusesAMoveAndKeepsTheGame(t *testing.T) {
	disk := new(smallDisk)
	site := openTab(t, disk)
	room := site.open(`"game":"five","clock":"5m",` + twoPeople)
	site.play(room, 0, "e5")
	disk.full.Store(true)
	await, _ := site.watch(room)
	await(1)
	site.equal("the move", site.refusal("POST "+room+"/actions", action(session.Move, 1, "d4")), service.TooLarge)
	site.equal("the file", strings.Contains(string(site.try("GET /export?format=text", "").Content), "e5"), true)
	disk.full.Store(false)
	site.play(room, 1, "d4")
	await(2)
}

func TestImportsAreMatchedFilledInAndUndone(t *testing.T) {
	const bare, named = "Game: tictactoe\nMoves: b2 a1\nResult: unfinished\n\n", "Game: tictactoe\nX: Eva\nMoves: b2 a1\nResult: unfinished\n\n"
	site := openTab(t, new(local.Memory))
	imported := func(name, file string) [2]int {
		answer := ask[service.Imported](site, "POST /library?import="+name, file)
		return [2]int{answer.Added, answer.Known}
	}
	site.equal("a first game", imported("first", bare), [2]int{1, 0})
	before := site.library()
	site.equal("the same game twice, named", imported("second", named+named), [2]int{1, 1})
	site.equal("Eva's games", ask[service.GamePage](site, "GET /library?player=ev", "").Total, 2)
	site.equal("the explorer", ask[service.Explored](site, "POST /explorer", `{"game":"tictactoe"}`).Moves[0].Games, int64(2))
	site.equal("the library's own file", imported("third", string(site.try("GET /export?format=jsonl", "").Content)), [2]int{0, 2})

	room := "/rooms/" + ask[service.Room](site, "POST /library/1/room", "").ID
	site.play(room, 2, "c3")
	site.equal("play goes on in a copy", len(site.library()), 3)
	ask[any](site, "DELETE /library/3", "")
	ask[any](site, "DELETE /imports/second", "")
	site.equal("after undoing", site.library(), before)
}

func TestATreeIsStoredAndJoinedByItsCopy(t *testing.T) {
	disk := new(local.Memory)
	site := openTab(t, disk)
	ask[service.Imported](site, "POST /library", "(;GM[4]RU[Renju];B[hh](;W[ii])(;W[hi]C[Direct]))")
	ask[service.Imported](site, "POST /library", "(;GM[4]RU[Renju];B[hh](;W[ii])(;W[aa]LB[bb:A]))")
	file := string(openTab(t, disk).try("GET /export?format=sgf", "").Content)
	_, moves, _ := strings.Cut(file, "\n")
	site.equal("the tree", moves, ";B[hh](;W[ii])\n(;W[hi]C[Direct])\n(;W[aa]LB[bb:A]))\n")
}

func TestASeriesGetsNoHelp(t *testing.T) {
	site := openTab(t, new(local.Memory))
	room := site.open(`"game":"tictactoe","series":2,"clock":"5m",` + twoPeople)
	site.play(room, 0, "a1")
	site.equal("a hint", site.refusal("POST "+room+"/hint", ""), service.Forbidden)
	site.equal("a mirrored analysis", site.refusal("POST /analysis", `{"game":"tictactoe","moves":["c3"]}`), service.Forbidden)
	site.equal("another analysis", site.try("POST /analysis", `{"game":"tictactoe","moves":["b2"]}`).Refused, false)
}

func FuzzServe(f *testing.F) {
	f.Add("GET", "/api/v1/library/%31?lang=es&%zz")
	f.Add("DELETE", "/api/v1/rooms/%zz")
	site := local.New(new(local.Memory), clock.System{})
	f.Fuzz(func(t *testing.T, method, address string) {
		answer := site.Serve(t.Context(), local.Request{Method: method, Address: address}, func([]byte) {})
		if answer.Refused && strings.Contains(string(answer.Content), `"code":"failed"`) {
			t.Error(string(answer.Content))
		}
	})
}

func TestCoachAndNextLevel(t *testing.T) {
	site := openTab(t, new(local.Memory))
	room := site.open(`"game":"tictactoe","players":[{"spec":"human"},{"spec":"human"}],"moves":["b2"]`)
	site.equal("a sound move", ask[service.Coaching](site, "POST "+room+"/coach", `{"move":"a1"}`), service.Coaching{})
	line := ask[service.Coaching](site, "POST "+room+"/coach", `{"move":"2 1"}`).Warning.Line
	site.equal("the winner of the line", int(line[len(line)-1].Board.Winner), 1)

	for number := 1; number <= 3; number++ {
		room = site.open(`"game":"othello","players":[{"spec":"human"},{"spec":"smart:level=1"}]`)
		site.play(room, 0, "f5")
		ask[any](site, "POST "+room+"/actions", action(session.Resign, 1, ""))
		offer := ask[service.NextLevel](site, "GET "+room+"/level", "").Offer
		site.equal("an offer of level 0", offer != nil && offer.Setup.Players[1].Spec == "smart:level=0", number == 3)
	}
}

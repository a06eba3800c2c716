package event

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"github.com/parlor-games/parlor/internal/play/session"
)

var noon = time.Date(2026, 1, 1, 12, 0, 0, 0, time.UTC)

// hall runs an online event as a server would, a second at a time.
type hall struct {
	Event
	now time.Time
}

func newHall(terms Terms, players int) *hall {
	terms.Game, terms.Clock, terms.Start = cmp.Or(terms.Game, "tictactoe"), "5m", noon
	h := &hall{must(NewOnline("Club night", terms, noon)), noon}
	for number := range players {
		do(h.enter(number + 1))
	}
	return h
}

func (h *hall) enter(id int) error {
	return h.Enter(Player{Name: fmt.Sprint("P", id), Member: fmt.Sprint(id)}, false)
}

// tick has each board in play end as decide says, and gives the new boards.
func (h *hall) tick(decide func(Board) Outcome) []Board {
	results, known := map[string]Result{}, len(h.Boards)
	for _, board := range h.Boards {
		if board.Result.Outcome == Pending {
			results[board.Room] = Result{Outcome: decide(board)}
		}
	}
	h.now = h.now.Add(time.Second)
	h.Advance(results, h.now)
	for index := known; index < len(h.Boards); index++ {
		h.Boards[index].Room = fmt.Sprint("room", index)
	}
	return h.Boards[known:]
}

func all(outcome Outcome) func(Board) Outcome { return func(Board) Outcome { return outcome } }

func TestASchedule(t *testing.T) {
	sound := Terms{Game: "othello", System: Arena, Schedule: Schedule{Clock: "3M+2s", Start: noon.Add(-time.Minute)}}
	equal(t, "the defaults", must(NewOnline("Night", sound, noon)).Schedule, Schedule{Clock: "3m+2s", Start: noon, LengthMillis: 1800_000, GraceMillis: 30_000, PauseMillis: 10_000})
	for id, spoil := range map[string]func(*Terms){
		"online.invalid.no-clock":     func(t *Terms) { t.Clock = "" },
		"online.invalid.arena-days":   func(t *Terms) { t.Clock = "2d/move" },
		"online.invalid.length":       func(t *Terms) { t.System, t.LengthMillis = RoundRobin, 1000 },
		"online.invalid.start":        func(t *Terms) { t.Start = noon.Add(-time.Hour) },
		"online.invalid.span":         func(t *Terms) { t.PauseMillis = 1 << 62 },
		"session.invalid.rated-start": func(t *Terms) { t.Rated, t.Game = true, "othello:handicap=2" },
	} {
		terms := sound
		spoil(&terms)
		_, err := NewOnline("Night", terms, noon)
		refused(t, err, id)
	}
}

func TestWhereAPairingIsASeries(t *testing.T) {
	for terms, want := range map[Terms]int{
		{Game: "cube"}: 2,
		{Game: "five"}: 0,
		{Game: "five", Schedule: Schedule{Rated: true}}:                       2,
		{Game: "five", Schedule: Schedule{Rated: true}, OpeningRule: "swap2"}: 0,
	} {
		equal(t, fmt.Sprint(terms), terms.Setup().Series, want)
	}
}

func TestRoundsFollowOneAnother(t *testing.T) {
	h := newHall(Terms{System: Swiss, Rounds: 3, Schedule: Schedule{PauseMillis: 2000}}, 4)
	equal(t, "round 1", len(h.tick(all(Pending))), 2)
	h.tick(func(board Board) Outcome { return [...]Outcome{FirstAbsent, Draw}[board.Number-1] })
	equal(t, "who is left without the absent player", h.Active(), 3)
	equal(t, "boards in the pause", len(h.tick(nil)), 0)
	equal(t, "a board and a bye", len(h.tick(nil)), 2)
	do(h.enter(1))
	do(h.enter(5))
	for h.Round() < 3 {
		h.tick(all(FirstWins))
	}
	equal(t, "the last round, with the returner and the newcomer", len(h.BoardsOf(3)), 3)
	refused(t, h.enter(6), "online.conflict.closed")
	h.tick(all(BothAbsent))
	equal(t, "the end", []any{h.Stage, h.Finished(), h.Active(), h.Due().IsZero()}, []any{Over, true, 5, true})
}

func TestARoundWaitsForPlayers(t *testing.T) {
	h := newHall(Terms{System: RoundRobin, Double: true}, 1)
	equal(t, "boards for one", len(h.tick(nil)), 0)
	do(h.enter(2))
	equal(t, "boards for two", len(h.tick(nil)), 1)
	h.tick(all(BothAbsent))
	h.now = h.now.Add(playersTimeout)
	h.tick(nil)
	equal(t, "within the hour", h.Stage, Running)
	h.now = h.now.Add(time.Minute)
	h.tick(nil)
	equal(t, "after it", h.Stage, Over)
}

func TestASwissEndsWhenAllHaveMet(t *testing.T) {
	h := newHall(Terms{System: Swiss, Rounds: 9, Schedule: Schedule{PauseMillis: 1}}, 4)
	for range 10 {
		h.tick(all(Draw))
	}
	equal(t, "the end", []any{h.Round(), h.Stage, h.Finished()}, []any{3, Over, true})
}

func TestAnArenaPairsLikeScoresFirst(t *testing.T) {
	h := newHall(Terms{System: Arena, Schedule: Schedule{PauseMillis: 1000}}, 6)
	for _, players := range [][2]int{{1, 5}, {2, 6}, {1, 6}, {2, 5}, {1, 5}, {2, 6}} {
		*h.AddBoard(players[0], players[1]) = Board{Round: 1, Number: len(h.Boards), Players: players, Result: Result{Outcome: FirstWins}, Decided: noon.UnixMicro()}
	}
	for _, member := range []string{"2", "3", "4", "5"} {
		h.Leave(member)
	}
	equal(t, "3 points against none, at once", len(h.tick(nil)), 0)
	patient := &hall{h.Clone(), h.now.Add(4 * gapStep)}
	equal(t, "after a wait, the other way round", playersOf(patient.tick(nil)), [][2]int{{6, 1}})
	do(h.enter(2))
	do(h.enter(5))
	h.now = patient.now
	for _, players := range playersOf(h.tick(nil)) {
		equal(t, fmt.Sprint(players, " are neighbours"), abs(players[0]-players[1]), 1)
	}
}

func TestRandomArenas(t *testing.T) {
	for seed := range uint64(40) {
		random := rand.New(rand.NewPCG(seed, 0))
		players := 3 + random.IntN(12)
		if seed == 0 {
			players = 3 * arenaGroup
		}
		h := newHall(Terms{System: Arena, Schedule: Schedule{LengthMillis: 60_000, PauseMillis: 2000}}, players)
		latest := map[int]int{}
		for h.Stage != Over {
			if id := 1 + random.IntN(players+2); random.IntN(4) == 0 {
				h.Leave(fmt.Sprint(id))
			} else if err := h.enter(id); err != nil && h.Stage != Closing {
				t.Fatal(err)
			}
			for _, board := range h.tick(func(Board) Outcome {
				return [16]Outcome{FirstWins, FirstWins, SecondWins, Draw, SecondAbsent}[random.IntN(16)]
			}) {
				for _, player := range board.Players {
					if number := latest[player]; number > 0 {
						before := h.Boards[number-1]
						again := before.Players == board.Players || before.Players == [2]int{board.Players[1], board.Players[0]}
						if again || before.Result.Outcome == Pending || h.now.Before(h.restedAfter(before)) {
							t.Fatalf("seed %d: %+v follows %+v", seed, board, before)
						}
					}
					if latest[player] = board.Number; h.Players[player-1].Withdrawn || !h.now.Before(h.End()) {
						t.Fatalf("seed %d: %+v is paired at %v", seed, board, h.now)
					}
				}
			}
			free := h.freePlayers(h.now)
			for a := range free {
				for b := a + 1; b < len(free) && h.Stage == Running && players < arenaGroup/2; b++ {
					if free[a].mayMeet(&free[b]) {
						t.Fatalf("seed %d: %d and %d are left waiting", seed, free[a].number, free[b].number)
					}
				}
			}
		}
		if h.InPlay() || len(h.Boards) < players {
			t.Errorf("seed %d: it has ended with %d boards, and these in play: %v", seed, len(h.Boards), h.Unreported())
		}
	}
}

func TestTheResultOfATable(t *testing.T) {
	const wipeOut = "d3 c3 b3 d2 e1 d6 d7 e3 f4"
	for _, each := range []struct{ game, actions, want string }{
		{"othello", wipeOut, "64-0"},
		{"othello", "f5 d6 resign", "0-64"},
		{"othello", "f5 d6", ""},
		{"tictactoe", "a1 a2 b1 b2 c3 c2", "0-1"},
		{"tictactoe", "a1 wait", "+-"},
		{"cube", "resign", ""},
		{"cube", "wait", "-+"},
	} {
		h := newHall(Terms{Game: each.game, System: RoundRobin}, 2)
		state := must(h.Table(h.tick(nil)[0], h.now))
		state, _, _, _ = session.Apply(state, session.Presence{Attended: true}, h.now)
		for word := range strings.FieldsSeq(each.actions) {
			action := state.Action(session.Move, state.Actor())
			var input session.Input
			switch action.Move = word; word {
			case "resign":
				input = state.Action(session.Resign, state.Actor())
			case "wait":
				input, h.now = session.Tick{}, state.BeginBy()
			default:
				input = action
			}
			var err error
			state, _, _, err = session.Apply(state, input, h.now)
			do(err)
		}
		equal(t, each.game+": "+each.actions, ResultAt(state).String(), each.want)
	}
}

package session

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"reflect"
	"strings"
	"testing"
	"time"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/core/opening"
	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/formats/record"
	"github.com/parlor-games/parlor/internal/play/referee"
	"github.com/parlor-games/parlor/player"
)

// rig applies inputs by hand, with no driver.
type rig struct {
	t *testing.T
	State
	now     time.Time
	event   Event
	effects Effects
}

func setupOf(game string, specs ...string) Setup {
	setup := Setup{Place: Place{Game: game, Seed: new(uint64(7))}}
	for index, spec := range specs {
		player := Participant{Spec: spec, Name: []string{"Ana", "Bo", "Cy"}[index]}
		if spec == "invited" {
			player.Spec, player.Invited = "", true
		}
		setup.Players = append(setup.Players, player)
	}
	return setup
}

func timed(setup Setup, control string, games int) Setup {
	setup.Clock, setup.Series = control, games
	return setup
}

// begin has everyone sit down and attend.
func begin(t *testing.T, setup Setup) *rig {
	r := &rig{t: t, now: time.Date(2026, 1, 1, 0, 0, 0, 0, time.UTC)}
	var err error
	if r.State, err = Begin(setup, Visitor{ID: "owner"}, words.English(), r.now); err != nil {
		t.Fatalf("%v", err)
	}
	for range r.Open() {
		r.must(Action{Verb: Sit, Holder: "guest"})
	}
	return r.must(Presence{Attended: true})
}

func (r *rig) apply(input Input) (err error) {
	r.State, r.event, r.effects, err = Apply(r.State, input, r.now)
	return err
}

func (r *rig) must(input Input) *rig {
	r.t.Helper()
	if err := r.apply(input); err != nil {
		r.t.Fatalf("%+v: %v", input, err)
	}
	return r
}

func (r *rig) do(verb Verb, by ...int) *rig {
	r.t.Helper()
	return r.must(r.Action(verb, by...))
}

func (r *rig) play(moves string) *rig {
	r.t.Helper()
	for move := range strings.FieldsSeq(moves) {
		action := r.Action(Move, r.Actor())
		action.Move = move
		r.must(action)
	}
	return r
}

// wait lets time pass as a driver would: with a tick whenever the session asks for one.
func (r *rig) wait(span time.Duration) *rig {
	end := r.now.Add(span)
	for !r.effects.Wake.IsZero() && !r.effects.Wake.After(end) {
		r.now = r.effects.Wake
		r.must(Tick{})
	}
	r.now = end
	return r
}

func (r *rig) leave(player int) *rig {
	missing := make([]time.Time, len(r.Seating))
	missing[player] = r.now
	return r.must(Presence{Attended: true, Missing: missing})
}

func (r *rig) refused(input Input, reason string) {
	r.t.Helper()
	if err := r.apply(input); !words.IsBadInput(err) || !strings.Contains(err.Error(), reason) {
		r.t.Fatalf("%+v gave %v, want %q", input, err, reason)
	}
}

func (r *rig) want(what string, got, want any) *rig {
	r.t.Helper()
	if messages, are := got.([]words.Message); are {
		got = words.English().TellAll(messages...)
	}
	if fmt.Sprint(got) != fmt.Sprint(want) {
		r.t.Fatalf("%s: got %v, want %v", what, got, want)
	}
	return r
}

func (r *rig) says(status string) *rig {
	r.t.Helper()
	return r.want("the status", []words.Message{r.Status()}, status)
}

func (r *rig) claim(choice opening.Choice, by int) Action {
	action := r.Action(Claim, by)
	action.Choice = choice
	return action
}

func TestBadSetupsAreRefused(t *testing.T) {
	late := setupOf("five", "human", "human")
	late.Moves = []string{"e5"}
	swapped := late
	swapped.OpeningRule = "Swap2"
	unknown := setupOf("five", "human", "human")
	unknown.OpeningRule = "pie"
	for reason, setup := range map[string]Setup{
		"even number":            timed(setupOf("cube", "human", "human"), "2m", 3),
		"needs a clock":          timed(setupOf("cube", "human", "human"), "", 2),
		"two seats":              timed(setupOf("cube:players=3", "human", "human", "human"), "2m", 2),
		"has 2 seats":            setupOf("othello", "human"),
		"player 2":               setupOf("othello", "human", "wizard"),
		"not from a position":    timed(late, "2m", 2),
		"begin on the empty":     swapped,
		"is not an opening rule": unknown,
	} {
		if _, err := setup.Check(); !words.IsBadInput(err) || !strings.Contains(err.Error(), reason) {
			t.Errorf("want %q, got %v", reason, err)
		}
	}
}

func TestTheNextPlayerOpensARematch(t *testing.T) {
	for _, test := range []struct {
		setup Setup
		want  []string
	}{
		{setupOf("othello", "human", "dumb"), []string{"Bo (Black)", "Ana (Black)"}},
		// Against the computer, people keep their mark.
		{setupOf("tictactoe", "human", "dumb"), []string{"Bo (O)", "Ana (X)"}},
		{setupOf("tictactoe", "human", "human"), []string{"Bo (X)", "Ana (X)"}},
		{setupOf("cube:players=3", "human", "human", "human"), []string{"Bo (Red)", "Cy (Red)", "Ana (Red)"}},
	} {
		r := begin(t, test.setup)
		for _, opener := range test.want {
			r.do(Resign, r.People()...).do(Rematch, r.People()...).says(opener + " to move.")
			r.want("the event", r.event.Kind, referee.Began)
		}
	}
}

func TestSeatsAlternateAndPairsShareALayout(t *testing.T) {
	r := begin(t, timed(setupOf("cube", "human", "human"), "2m", 4))
	for range 3 {
		r.do(Resign, 0, 1)
		r.refused(r.Action(Rematch, 0, 1), "cannot be done")
		r.do(Next, 0, 1)
	}
	games := r.do(Resign, 0, 1).Series().Records
	if games[0].Start != games[1].Start || games[2].Start != games[3].Start || games[0].Start == games[2].Start {
		t.Errorf("each pair should have a layout of its own: %+v", games)
	}
	for index, opener := range []string{"Ana", "Bo", "Ana", "Bo"} {
		r.want("the opener", games[index].Name(1), opener)
	}
	r.refused(r.Action(Next, 0, 1), "cannot be done")
	r.do(Rematch, 0, 1)
	r.want("the new series", r.Series().Names, "[Bo Ana]")
}

func TestUndoRedoAndALateAnswer(t *testing.T) {
	r := begin(t, setupOf("tictactoe", "human", "dumb")).play("b2")
	asked := r.effects.Ask
	r.do(Undo, 0)
	r.must(Answer{Turn: asked, Decision: opening.Decision{Stones: []game.Move{"a1"}}})
	r.want("the moves", r.Game.Ply(), 0)
	r.do(Redo, 0)
	r.want("the moves", r.Game.Record.Moves, "[b2]")
	r.do(Undo, 0).play("a1")
	r.refused(r.Action(Redo, 0), "no move to play again")
}

func TestAnOnlineClockStartsOnceEachHasMoved(t *testing.T) {
	r := begin(t, timed(setupOf("othello", "human", "invited"), "1m", 0))
	r.wait(time.Hour).play("f5").wait(time.Hour)
	r.want("running", r.Game.Running(), false)
	r.play("d6")
	r.want("running", r.Game.Running(), true)
	r.refused(r.Action(Abort, 0), "cannot be called off")
	r.wait(time.Minute - time.Millisecond).says("Ana (Black) to move.")
	r.wait(time.Millisecond).says("Ana (Black) has run out of time. Bo (White) wins.")
}

func TestALateMoveLosesOnTime(t *testing.T) {
	r := begin(t, timed(setupOf("othello", "human", "human"), "1m", 0))
	late := r.Action(Move, 0, 1)
	late.Move, r.now = "f5", r.now.Add(time.Minute)
	r.refused(late, "the game is over")
	r.want("saved", r.effects.Save.Game, true)
	r.want("the reason", r.Game.Record.Reason, record.ByTime)
}

func TestAGameThatIsCalledOffHasNoResultAndIsDealtAgain(t *testing.T) {
	r := begin(t, timed(setupOf("cube", "human", "invited"), "1m", 2))
	start := r.Game.Record.Start
	r.play(string(r.Game.Position().Legal()[0])).do(Abort, 1).says("The game is called off, and has no result.")
	r.want("the record", r.Game.Record.Over, false)
	r.want("the phase", r.Phase(), Over).do(Abort, 1)
	r.do(Next, 0).do(Next, 1).says("Ana (Red) to move.")
	r.want("the layout", r.Game.Record.Start, start)
	r.want("games played", r.Series().Finished(), 0)
}

func TestADrawTakesEveryone(t *testing.T) {
	r := begin(t, setupOf("cube:players=3", "human", "invited", "invited"))
	r.do(Draw, 0).play("000R").do(Draw, 1)
	r.want("the offer", r.OfferStory(), "Ana (Red) offers a draw. Waiting for an answer from: Cy (Black).")
	r.do(Decline, 1)
	r.want("the news", r.event.Story(), "Bo (White) declines.")
	r.do(Draw, 0).do(Decline, 0)
	r.want("the news", r.event.Story(), "Ana (Red) withdraws the request.")
	r.do(Draw, 0).play("010R")
	r.want("the offer after another's move", r.Offer == nil, true)
	r.do(Draw, 0).do(Draw, 1).do(Draw, 2).says("The game is a draw by agreement.")
	r.want("the reason", r.Game.Record.Reason, "agreement")

	// The console asks each person in turn, and may be left in between. Other interfaces act for all at once.
	r = begin(t, setupOf("othello", "human", "human"))
	r.do(Draw, 0).do(Draw, 0, 1).says("The game is a draw by agreement.")

	r = begin(t, setupOf("othello", "human", "dumb"))
	r.refused(r.Action(Draw, 0), "the computer agrees to no draw")
}

func TestATakebackSaysHowFarItGoes(t *testing.T) {
	r := begin(t, setupOf("cube:players=3", "human", "invited", "invited")).play("000R 010R 020R")
	r.do(Undo, 0)
	r.want("the offer", r.OfferStory()[:1], "Ana (Red) asks to take back 3 moves.")
	r.do(Undo, 2).do(Undo, 1)
	r.want("the moves", r.Game.Ply(), 0)
}

func TestClaims(t *testing.T) {
	for choice, status := range map[opening.Choice]string{
		ClaimWin: "Bo (White) is away. Ana (Black) wins.", ClaimDraw: "The game is a draw, claimed while the opponent was away.",
	} {
		r := begin(t, setupOf("othello", "human", "invited")).play("f5 d6").leave(1)
		r.wait(AwayAfter - time.Second)
		r.refused(r.claim(choice, 0), "away for two minutes")
		r.wait(time.Second)
		r.want("shown", r.effects.Show, true)
		r.refused(r.claim(choice, 1), "away for two minutes")
		r.refused(r.claim("", 0), "win or draw")
		r.must(r.claim(choice, 0)).says(status)
		r.want("the reason", r.Game.Record.Reason, "absence")
	}
	r := begin(t, setupOf("cube:players=3", "human", "invited", "invited")).play("000R 010R 020R").leave(2).wait(AwayAfter)
	r.refused(r.claim(ClaimDraw, 0), "every opponent")
}

func TestAnOfferLapsesWhenItsSenderIsAway(t *testing.T) {
	r := begin(t, setupOf("othello", "human", "invited")).do(Resign, 0).do(Rematch, 0).leave(0).wait(AwayAfter)
	r.want("the news", r.event.Story(), "Ana (Black) is away, so the request has lapsed.")
	r.do(Rematch, 1)
	r.want("the round", r.Round, 1)
}

func TestNeitherPaceNorWaitingForAThreadCostsAComputerTime(t *testing.T) {
	r := begin(t, timed(setupOf("othello", "dumb", "dumb"), "10s", 2)).must(Presence{}).must(Presence{Attended: true, Pace: time.Minute, GoOn: true})
	r.want("asked", r.effects.Ask, 0).wait(time.Hour)
	r.must(Thinking{r.effects.Ask}).wait(3 * time.Second)
	r.must(Answer{Turn: r.effects.Ask, Decision: opening.Decision{Stones: []game.Move{"f5"}}})
	r.want("the time", r.Game.Left(1, r.now), "7s")

	r.do(Pause).wait(time.Hour)
	r.want("asked", r.effects.Ask, 0)
	r.do(Step)
	r.must(Answer{Turn: r.effects.Ask, Failure: player.ErrResign}).do(Next)
	r.want("paused", r.Phase(), Paused)
}

func TestComputersGoOnWithTheirSeries(t *testing.T) {
	r := begin(t, timed(setupOf("othello", "dumb", "dumb"), "10s", 2)).must(Presence{Attended: true, Pace: time.Second, GoOn: true}).wait(time.Second)
	r.must(Answer{Turn: r.effects.Ask, Failure: player.ErrResign}).wait(3 * time.Second)
	r.want("the round", r.Round, 1)
	r.wait(time.Second)
	r.want("the round", r.Round, 2)
}

func TestAClockStopsForNobodyAndForAnOutage(t *testing.T) {
	r := begin(t, timed(setupOf("othello", "human", "human"), "15s", 0)).wait(2 * time.Second)
	r.must(Presence{})
	r.want("saved", r.effects.Save.Clock, true).wait(time.Hour)
	r.must(Presence{Attended: true})
	from := r.now.Add(time.Second)
	r.now = from.Add(18 * time.Second)
	r.must(Outage{from, r.now})
	r.want("the time", r.Game.Left(1, r.now), "12s")
}

// Whatever anyone does, Allow tells whether it works, and what was saved is all that another server needs.
func TestRandomPlay(t *testing.T) {
	swap2 := timed(setupOf("five", "human", "invited"), "3m", 2)
	swap2.Swap2 = true
	setups := []Setup{swap2, setupOf("tictactoe", "human", "invited"), timed(setupOf("cube:players=3", "human", "invited", "invited"), "3m", 0)}
	random := rand.New(rand.NewPCG(1, 2))
	for game := range 150 {
		r := begin(t, setups[game%len(setups)])
		table, rec := r.Table, r.Game.Record
		for range 60 {
			if by := random.IntN(len(r.Seating)); random.IntN(10) == 0 {
				r.leave(by).now = r.now.Add(time.Duration(random.IntN(150)) * time.Second)
			}
			for _, input := range []Input{Tick{}, nil} {
				if input == nil {
					action := r.randomAction(random)
					if allowed, err := r.Repeats(action) || r.AllowAction(action) == nil, r.apply(action); allowed != (err == nil) {
						t.Fatalf("%+v is allowed: %v, and gives %v", action, allowed, err)
					}
				} else {
					r.must(input)
				}
				if r.effects.Save.Table {
					table, rec = r.Table, r.Game.Record
				} else if r.effects.Save != (Save{}) {
					rec = r.Game.Record
				}
			}
			text, _ := json.Marshal(table)
			stored := Stored{Record: rec}
			if err := json.Unmarshal(text, &stored.Table); err != nil || !reflect.DeepEqual(stored.Table.Offer, r.Offer) {
				t.Fatalf("the offer %+v is stored as %s: %v", r.Offer, text, err)
			}
			other := (&rig{t: t, now: r.now}).must(stored)
			other.says(words.English().Tell(r.Status()))
			other.want("the round", other.Round, r.Round)
		}
	}
}

func (r *rig) randomAction(random *rand.Rand) Action {
	action := r.Action(Verbs[4+random.IntN(len(Verbs)-4)], random.IntN(len(r.Seating)))
	action.Choice = ClaimWin
	if legal, choices := r.Game.Position().Legal(), r.Game.Stage().Choices(); random.IntN(3) > 0 && len(legal) > 0 {
		action.Verb, action.Move = Move, string(legal[random.IntN(len(legal))])
		if len(choices) > 0 {
			action.Verb, action.Choice = Decide, choices[random.IntN(len(choices))]
		}
	}
	return action
}

func TestRematchLeavesAHandicapWithItsPlayer(t *testing.T) {
	for spec, want := range map[string]string{"othello": "Bo", "othello:handicap=2": "Ana"} {
		r := begin(t, setupOf(spec, "human", "smart:level=0")).play("f5").do(Resign, 0).do(Rematch, 0)
		if got := r.Game.Record.Name(1); got != want {
			t.Errorf("%s: %s has Black in the rematch, want %s", spec, got, want)
		}
	}
}

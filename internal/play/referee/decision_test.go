package referee

import (
	"context"
	"encoding/json"
	"math/rand/v2"
	"reflect"
	"strings"
	"testing"
	"time"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/core/clock"
	"github.com/parlor-games/parlor/internal/core/swap2"
	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/formats/record"
	"github.com/parlor-games/parlor/player"
)

func swap2Record(t *testing.T) record.Record {
	account := newRecord(t, "five", "")
	account.Players, account.Swap2 = []record.Player{{Name: "Ana"}, {Name: "Bo"}}, swap2.New(true)
	account.Clock = clock.Control{Total: time.Minute, Increment: time.Second}
	return account
}

// decisionOf reads text such as "add a1 a2".
func decisionOf(text string) (decision swap2.Decision) {
	for word := range strings.FieldsSeq(text) {
		if len(word) > 2 {
			decision.Choice = swap2.Choice(word)
		} else {
			decision.Stones = append(decision.Stones, game.Move(word))
		}
	}
	return decision
}

func decide(t *testing.T, judge *Referee, decisions ...string) {
	t.Helper()
	for _, text := range decisions {
		check(t, judge.Decide(judge.State().Actor(), judge.State().Ply(), decisionOf(text)))
	}
}

func wantStatus(t *testing.T, judge *Referee, want string) {
	t.Helper()
	if got := words.English().Tell(judge.State().Status()); got != want {
		t.Fatalf("status %q, want %q", got, want)
	}
}

func TestSwap2IsToldAsItHappens(t *testing.T) {
	judge := open(t, swap2Record(t), Options{})
	var story []words.Message
	judge.Observe(func(event Event) { story = append(story, event.Story()...) })
	decide(t, judge, "a1", "b1 c1")
	wantStatus(t, judge, "Swap2: Bo to take a side or add two stones. White moves next.")
	decide(t, judge, "add a2", "b2", "white c2")
	wantStatus(t, judge, "Bo (Black) to move.")
	want := "Ana sets a black stone on a1. Ana sets b1 (White), c1 (Black). " +
		"Bo adds two stones, and leaves the choice to Ana. Bo sets a white stone on a2. Bo sets a black stone on b2. " +
		"Ana takes White, and Bo has Black. Ana (White) plays c2."
	if got := words.English().TellAll(story...); got != want {
		t.Errorf("told %s", got)
	}
}

func TestBadDecisionsChangeNothing(t *testing.T) {
	for before, refused := range map[string][]string{
		"":                   {"", "black", "a1 b1 c1 d1", "a1 a1"},
		"a1 b1 c1":           {"", "d1", "green", "black d1", "white d1 e1", "add d1 e1 f1", "add d1 a1"},
		"a1 b1 c1,add d1 e1": {"add", "f1"},
		"a1 b1 c1,black":     {"white", "d1 e1"},
	} {
		judge := open(t, swap2Record(t), Options{})
		decide(t, judge, strings.FieldsFunc(before, func(letter rune) bool { return letter == ',' })...)
		was := judge.State()
		for _, text := range refused {
			if err := judge.Decide(was.Actor(), was.Ply(), decisionOf(text)); !words.IsBadInput(err) || !reflect.DeepEqual(judge.State().Record, was.Record) {
				t.Errorf("%q after %q: %v", text, before, err)
			}
		}
		wantError(t, judge.Play(was.Actor().Next(2), was.Ply(), "i9"), ErrOutOfTurn)
	}
}

func TestAChoiceMaySafelyBeSentTwice(t *testing.T) {
	judge := open(t, swap2Record(t), Options{})
	decide(t, judge, "a1 b1 c1", "black")
	check(t, judge.Decide(1, 3, decisionOf("black")))
	wantStatus(t, judge, "Ana (White) to move.")
}

func TestUndoTakesBackChoicesWithTheSeats(t *testing.T) {
	const ana, bo = 1, 2
	judge := open(t, swap2Record(t), Options{})
	decide(t, judge, "a1 b1 c1", "black", "d1")
	check(t, judge.Undo(bo))
	wantStatus(t, judge, "Swap2: Bo to take a side or add two stones. White moves next.")
	check(t, judge.Redo())
	check(t, judge.Undo(ana))
	wantStatus(t, judge, "Ana (White) to move.")
	check(t, judge.Undo(ana))
	wantStatus(t, judge, "Swap2: Ana to set stone 3 of 3, a black one.")
	wantError(t, judge.Undo(bo), ErrNothingToUndo)
}

func TestASwapCannotOvertakeAResignation(t *testing.T) {
	judge := open(t, swap2Record(t), Options{})
	decide(t, judge, "a1 b1 c1", "black")
	check(t, judge.Resign(1))
	if account := judge.State().Record; account.Name(account.Loser) != "Ana" {
		t.Errorf("Ana has resigned, and %s has lost", account.Name(account.Loser))
	}
}

// thinker takes so long over each of its decisions, and leaves when they run out.
type thinker struct {
	Remote
	time      *clock.Fake
	each      time.Duration
	decisions []string
}

func (p *thinker) Decide(context.Context, swap2.Turn) (swap2.Decision, error) {
	if len(p.decisions) == 0 {
		return swap2.Decision{}, ErrLeft
	}
	next := decisionOf(p.decisions[0])
	p.decisions = p.decisions[1:]
	p.time.Advance(p.each)
	return next, nil
}

func (p *thinker) Move(ctx context.Context, _ player.Turn) (game.Move, error) {
	return swap2.Move(p.Decide(ctx, swap2.Turn{}))
}

func TestClocksFollowThePlayers(t *testing.T) {
	var fake clock.Fake
	judge := open(t, swap2Record(t), Options{Time: &fake})
	ana := &thinker{time: &fake, each: 10 * time.Second, decisions: []string{"a1 b1 c1", "d1"}}
	bo := &thinker{time: &fake, each: 7 * time.Second, decisions: []string{"black"}}
	wantError(t, judge.Run(t.Context(), []player.Player{ana, bo}), ErrLeft)
	if state := judge.State(); state.Record.Name(1) != "Bo" || state.Left(1) != 53*time.Second || state.Left(2) != 44*time.Second {
		t.Errorf("%v have %v and %v", state.Record.Players, state.Left(1), state.Left(2))
	}
}

func TestTheFlagFallsOnWhoeverSetsTheStone(t *testing.T) {
	var fake clock.Fake
	judge := open(t, swap2Record(t), Options{Time: &fake})
	ana := &thinker{time: &fake, each: 40 * time.Second, decisions: []string{"a1", "b1"}}
	check(t, judge.Run(t.Context(), []player.Player{ana, Remote{}}))
	wantStatus(t, judge, "Ana has run out of time. Bo wins.")
}

func TestPlainPlayersKeepTheirSeats(t *testing.T) {
	judge := open(t, swap2Record(t), Options{})
	check(t, judge.Run(t.Context(), both(player.Dumb().Move)))
	if account := judge.State().Record; account.Reason != record.ByRules || account.Name(1) != "Ana" || account.Stage() != swap2.Settled {
		t.Errorf("the game ended as %+v", account)
	}
}

// Whatever is decided, undone and redone, the stored record is all that another referee needs.
func TestSwap2FollowsFromTheRecord(t *testing.T) {
	chance := rand.New(rand.NewPCG(1, 2))
	for range 40 {
		judge := open(t, swap2Record(t), Options{})
		for range 14 {
			state := judge.State()
			legal, choices := state.Position().Legal(), state.Stage().Choices()
			switch roll := chance.IntN(8); {
			case roll == 0:
				_ = judge.Undo(game.Seat(1 + chance.IntN(2)))
			case roll == 1:
				_ = judge.Redo()
			case len(choices) > 0:
				decide(t, judge, string(choices[chance.IntN(len(choices))]))
			default:
				decide(t, judge, string(legal[chance.IntN(len(legal))]))
			}
			var stored record.Record
			text, err := json.Marshal(judge.State().Record)
			check(t, err)
			check(t, json.Unmarshal(text, &stored))
			wantStatus(t, open(t, stored, Options{}), words.English().Tell(judge.State().Status()))
			if opener := stored.Name(stored.Swap2.Mover(0, 1)); opener != "Ana" {
				t.Fatalf("%s opened %s", opener, text)
			}
		}
	}
}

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
	"github.com/parlor-games/parlor/internal/core/opening"
	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/formats/record"
	"github.com/parlor-games/parlor/player"
)

func swap2Record(t *testing.T) record.Record {
	rec := newRecord(t, "five", "")
	rec.Players, rec.Swap2 = []record.Player{{Name: "Ana"}, {Name: "Bo"}}, &record.Opened{}
	rec.Clock = clock.Control{Total: time.Minute, Increment: time.Second}
	return rec
}

// decisionOf reads text such as "add a1 a2".
func decisionOf(text string) (decision opening.Decision) {
	for word := range strings.FieldsSeq(text) {
		if len(word) > 2 {
			decision.Choice = opening.Choice(word)
		} else {
			decision.Stones = append(decision.Stones, game.Move(word))
		}
	}
	return decision
}

func decide(t *testing.T, ref *Referee, decisions ...string) {
	t.Helper()
	for _, text := range decisions {
		check(t, ref.Decide(ref.State().Actor(), ref.State().Ply(), decisionOf(text)))
	}
}

func wantStatus(t *testing.T, ref *Referee, want string) {
	t.Helper()
	if got := words.English().Tell(ref.State().Status()); got != want {
		t.Fatalf("status %q, want %q", got, want)
	}
}

func TestSwap2IsToldAsItHappens(t *testing.T) {
	ref := open(t, swap2Record(t), Options{})
	var story []words.Message
	ref.Observe(func(event Event) { story = append(story, event.Story()...) })
	decide(t, ref, "a1", "b1 c1")
	wantStatus(t, ref, "Swap2: Bo to take a side or add two stones. White moves next.")
	decide(t, ref, "add a2", "b2", "white c2")
	wantStatus(t, ref, "Bo (Black) to move.")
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
		ref := open(t, swap2Record(t), Options{})
		decide(t, ref, strings.FieldsFunc(before, func(letter rune) bool { return letter == ',' })...)
		was := ref.State()
		for _, text := range refused {
			if err := ref.Decide(was.Actor(), was.Ply(), decisionOf(text)); !words.IsBadInput(err) || !reflect.DeepEqual(ref.State().Record, was.Record) {
				t.Errorf("%q after %q: %v", text, before, err)
			}
		}
		wantError(t, ref.Play(was.Actor().Next(2), was.Ply(), "i9"), ErrOutOfTurn)
	}
}

func TestAChoiceMaySafelyBeSentTwice(t *testing.T) {
	ref := open(t, swap2Record(t), Options{})
	decide(t, ref, "a1 b1 c1", "black")
	check(t, ref.Decide(1, 3, decisionOf("black")))
	wantStatus(t, ref, "Ana (White) to move.")
}

func TestUndoTakesBackChoicesWithTheSeats(t *testing.T) {
	const ana, bo = 1, 2
	ref := open(t, swap2Record(t), Options{})
	decide(t, ref, "a1 b1 c1", "black", "d1")
	check(t, ref.Undo(bo))
	wantStatus(t, ref, "Swap2: Bo to take a side or add two stones. White moves next.")
	check(t, ref.Redo())
	check(t, ref.Undo(ana))
	wantStatus(t, ref, "Ana (White) to move.")
	check(t, ref.Undo(ana))
	wantStatus(t, ref, "Swap2: Ana to set stone 3 of 3, a black one.")
	wantError(t, ref.Undo(bo), ErrNothingToUndo)
}

func TestASwapCannotOvertakeAResignation(t *testing.T) {
	ref := open(t, swap2Record(t), Options{})
	decide(t, ref, "a1 b1 c1", "black")
	check(t, ref.Resign(1))
	if rec := ref.State().Record; rec.Name(rec.Loser) != "Ana" {
		t.Errorf("Ana has resigned, and %s has lost", rec.Name(rec.Loser))
	}
}

// thinker takes so long over each of its decisions, and leaves when they run out.
type thinker struct {
	Remote
	time      *clock.Fake
	each      time.Duration
	decisions []string
}

func (p *thinker) Decide(context.Context, opening.Turn) (opening.Decision, error) {
	if len(p.decisions) == 0 {
		return opening.Decision{}, ErrLeft
	}
	next := decisionOf(p.decisions[0])
	p.decisions = p.decisions[1:]
	p.time.Advance(p.each)
	return next, nil
}

func (p *thinker) Move(ctx context.Context, _ player.Turn) (game.Move, error) {
	return opening.Move(p.Decide(ctx, opening.Turn{}))
}

func TestClocksFollowThePlayers(t *testing.T) {
	var fake clock.Fake
	ref := open(t, swap2Record(t), Options{Time: &fake})
	ana := &thinker{time: &fake, each: 10 * time.Second, decisions: []string{"a1 b1 c1", "d1"}}
	bo := &thinker{time: &fake, each: 7 * time.Second, decisions: []string{"black"}}
	wantError(t, ref.Run(t.Context(), []player.Player{ana, bo}), ErrLeft)
	if state := ref.State(); state.Record.Name(1) != "Bo" || state.Left(1) != 53*time.Second || state.Left(2) != 44*time.Second {
		t.Errorf("%v have %v and %v", state.Record.Players, state.Left(1), state.Left(2))
	}
}

func TestTheFlagFallsOnWhoeverSetsTheStone(t *testing.T) {
	var fake clock.Fake
	ref := open(t, swap2Record(t), Options{Time: &fake})
	ana := &thinker{time: &fake, each: 40 * time.Second, decisions: []string{"a1", "b1"}}
	check(t, ref.Run(t.Context(), []player.Player{ana, Remote{}}))
	wantStatus(t, ref, "Ana has run out of time. Bo wins.")
}

func TestPlainPlayersKeepTheirSeats(t *testing.T) {
	ref := open(t, swap2Record(t), Options{})
	check(t, ref.Run(t.Context(), both(player.Dumb().Move)))
	if rec := ref.State().Record; rec.Reason != record.ByRules || rec.Name(1) != "Ana" || !rec.Stage().Settled() {
		t.Errorf("the game ended as %+v", rec)
	}
}

// Whatever is decided, undone and redone, the stored record is all that another referee needs.
func TestSwap2FollowsFromTheRecord(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 40 {
		ref := open(t, swap2Record(t), Options{})
		for range 14 {
			state := ref.State()
			legal, choices := state.Position().Legal(), state.Stage().Choices()
			switch roll := random.IntN(8); {
			case roll == 0:
				_ = ref.Undo(game.Seat(1 + random.IntN(2)))
			case roll == 1:
				_ = ref.Redo()
			case len(choices) > 0:
				decide(t, ref, string(choices[random.IntN(len(choices))]))
			default:
				decide(t, ref, string(legal[random.IntN(len(legal))]))
			}
			var stored record.Record
			text, err := json.Marshal(ref.State().Record)
			check(t, err)
			check(t, json.Unmarshal(text, &stored))
			wantStatus(t, open(t, stored, Options{}), words.English().Tell(ref.State().Status()))
			if opener := stored.Name(stored.Opening().Mover(0, 1)); opener != "Ana" {
				t.Fatalf("%s opened %s", opener, text)
			}
		}
	}
}

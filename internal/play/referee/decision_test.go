package referee

import (
	"context"
	"encoding/json"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/core/clock"
	"github.com/parlor-games/parlor/internal/core/opening"
	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/formats/record"
	"github.com/parlor-games/parlor/internal/games/openings"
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

func decide(t *testing.T, state *State, decisions ...string) (story []words.Message) {
	t.Helper()
	for _, text := range decisions {
		next, err := state.Decide(decisionOf(text), time.Time{})
		check(t, err)
		story, *state = append(story, Change(*state, next).Story()...), next
	}
	return story
}

func wantStatus(t *testing.T, state *State, want string) {
	t.Helper()
	if got := words.English().Tell(state.Status()); got != want {
		t.Fatalf("status %q, want %q", got, want)
	}
}

func TestSwap2IsToldAsItHappens(t *testing.T) {
	state := open(t, swap2Record(t))
	story := decide(t, state, "a1", "b1 c1")
	wantStatus(t, state, "Swap2: Bo to take a side or add two stones. White moves next.")
	story = append(story, decide(t, state, "add a2", "b2", "white c2")...)
	wantStatus(t, state, "Bo (Black) to move.")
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
		state := open(t, swap2Record(t))
		decide(t, state, strings.FieldsFunc(before, func(letter rune) bool { return letter == ',' })...)
		was := state
		for _, text := range refused {
			if next, err := was.Decide(decisionOf(text), time.Time{}); !words.IsBadInput(err) || !reflect.DeepEqual(next.Record, was.Record) {
				t.Errorf("%q after %q: %v", text, before, err)
			}
		}
	}
}

func TestAChoiceIsKnownWhenItComesTwice(t *testing.T) {
	state := open(t, swap2Record(t))
	if decide(t, state, "a1 b1 c1", "black"); !state.Repeats(1, 3, decisionOf("black")) || state.Repeats(2, 3, decisionOf("black")) {
		t.Error("whoever has Black now has chosen it")
	}
}

func TestUndoTakesBackChoicesWithTheSeats(t *testing.T) {
	state := open(t, swap2Record(t))
	decide(t, state, "a1 b1 c1", "black", "d1")
	other := *state
	undo(t, &other, 1)
	wantStatus(t, &other, "Swap2: Bo to take a side or add two stones. White moves next.")
	undo(t, state, 2)
	wantStatus(t, state, "Ana (White) to move.")
	undo(t, state, 2)
	wantStatus(t, state, "Swap2: Ana to set stone 3 of 3, a black one.")
}

// thinker takes so long over each of its decisions, and resigns when they run out.
type thinker struct {
	time      *clock.Fake
	each      time.Duration
	decisions []string
}

func (p *thinker) Decide(context.Context, opening.Turn) (opening.Decision, error) {
	if len(p.decisions) == 0 {
		return opening.Decision{}, player.ErrResign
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
	state := open(t, swap2Record(t))
	play(t, state, &fake, &thinker{&fake, 10 * time.Second, []string{"a1 b1 c1", "d1"}}, &thinker{&fake, 7 * time.Second, []string{"black"}})
	if now := fake.Now(); state.Record.Name(1) != "Bo" || state.Left(1, now) != 53*time.Second || state.Left(2, now) != 44*time.Second {
		t.Errorf("%v have %v and %v", state.Record.Players, state.Left(1, now), state.Left(2, now))
	}
}

func TestTheFlagFallsOnWhoeverSetsTheStone(t *testing.T) {
	var fake clock.Fake
	state := open(t, swap2Record(t))
	play(t, state, &fake, &thinker{&fake, 40 * time.Second, []string{"a1", "b1"}})
	wantStatus(t, state, "Ana has run out of time. Bo wins.")
}

func TestPlainPlayersKeepTheirSeats(t *testing.T) {
	state := open(t, swap2Record(t))
	play(t, state, clock.System{}, player.Dumb(), player.Dumb())
	if rec := state.Record; rec.Reason != record.ByRules || rec.Name(1) != "Ana" || !rec.Stage().Settled() {
		t.Errorf("the game ended as %+v", rec)
	}
}

// pie is another opening rule: one stone, and then the other player picks a side.
type pie struct{}

func (pie) Name() string           { return "pie" }
func (pie) Suits(game.Rules) error { return nil }
func (pie) Stages([]opening.Chosen) []opening.Stage {
	return []opening.Stage{
		{Name: "setting", Actor: 1, Until: 1},
		{Name: "choice", Actor: 2, Until: 1, Options: []opening.Option{{Choice: "black", Takes: 1}, {Choice: "white", Takes: 2}}},
	}
}

func TestAnotherOpeningRuleIsOneLineOfTheList(t *testing.T) {
	defer func(all []opening.Rule) { openings.All = all }(openings.All)
	openings.All = append(slices.Clip(openings.All), pie{})
	rec := swap2Record(t)
	rec.SetOpening(opening.State{Rule: pie{}})
	state := open(t, rec)
	decide(t, state, "e5", "black", "d4")
	text, err := json.Marshal(state.Record)
	check(t, err)
	if !strings.Contains(string(text), `"opening_rule":{"rule":"pie","choices":[{"choice":"black"}]}`) {
		t.Errorf("the record is %s", text)
	}
	var stored record.Record
	check(t, json.Unmarshal(text, &stored))
	wantStatus(t, open(t, stored), "Bo (Black) to move.")
}

// Whatever is decided and undone, the stored record is all that another referee needs.
func TestSwap2FollowsFromTheRecord(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 40 {
		state := open(t, swap2Record(t))
		for range 14 {
			legal, choices := state.Position().Legal(), state.Stage().Choices()
			switch roll := random.IntN(8); {
			case roll == 0:
				*state, _ = state.Undone(game.Seat(1 + random.IntN(2)))
			case len(choices) > 0:
				decide(t, state, string(choices[random.IntN(len(choices))]))
			default:
				decide(t, state, string(legal[random.IntN(len(legal))]))
			}
			var stored record.Record
			text, err := json.Marshal(state.Record)
			check(t, err)
			check(t, json.Unmarshal(text, &stored))
			wantStatus(t, open(t, stored), words.English().Tell(state.Status()))
			if opener := stored.Name(stored.Opening().Mover(0, 1)); opener != "Ana" {
				t.Fatalf("%s opened %s", opener, text)
			}
		}
	}
}

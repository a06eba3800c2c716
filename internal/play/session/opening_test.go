package session

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/base/notation"
	"github.com/parlor-games/parlor/internal/base/symmetry"
	"github.com/parlor-games/parlor/internal/core/opening"
	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/formats/record"
	"github.com/parlor-games/parlor/internal/play/referee"
)

// opener plays an opening as its rule is worded, and holds the session to that at every step.
type opener struct {
	*rig
	random *rand.Rand
	// branch holds the choices that are still to be made, as digits of mixed bases.
	branch int
	// black is the player who has Black now.
	black   int
	offered []game.Move
}

func (o *opener) white() int { return 1 - o.black }

func (o *opener) next(options int) int {
	digit := o.branch % options
	o.branch /= options
	return digit
}

// act makes one decision, with every way there and back.
func (o *opener) act(by int, decision opening.Decision) {
	o.t.Helper()
	before, action := o.Game.Record, o.Action(Move, by).Deciding(decision)
	if o.Actor() != by || o.apply(o.Action(Move, 1-by).Deciding(decision)) == nil && !o.Repeats(o.Action(Move, 1-by).Deciding(decision)) {
		o.t.Fatalf("after %v and %v it is not the turn of player %d alone", before.Moves, before.Opening().Choices, by)
	}
	left := o.Game.Left(o.SeatOf(by), o.now)
	o.wait(time.Second).must(action)
	after, story := o.Game.Record, words.English().TellAll(append(o.event.Story(), o.Status())...)
	if strings.Contains(story, "opening.") || strings.Contains(story, "<no value>") || len(o.event.Story()) == 0 {
		o.t.Errorf("the story is %q", story)
	}
	o.want("the clock", o.Game.Left(o.SeatOf(by), o.now), left-time.Second)
	o.must(action).want("a repeat", o.Game.Record, after)
	o.do(Undo, 0, 1).want("undone", o.written(o.Game.Record), o.written(before))
	o.do(Redo, 0, 1).want("redone", o.written(o.Game.Record), o.written(after))

	// Play goes on from the record as a file holds it.
	var stored record.Record
	err := json.Unmarshal([]byte(o.written(after)), &stored)
	if err == nil {
		o.State, err = Restore(o.Table, stored)
	}
	if err != nil {
		o.t.Fatalf("%s: %v", o.written(after), err)
	}
	o.must(Presence{Attended: true}).want("resumed", o.written(o.Game.Record), o.written(after))
}

func (o *opener) written(rec record.Record) string {
	text, err := json.Marshal(rec)
	if err != nil {
		o.t.Fatal(err)
	}
	return string(text)
}

// stone plays one of the empty points that pass a test. The board must offer just those, and another is refused.
func (o *opener) stone(by int, allowed func(game.Move) bool) game.Move {
	o.t.Helper()
	var legal, others, shown []game.Move
	for _, move := range o.Game.Position().Legal() {
		if allowed(move) {
			legal = append(legal, move)
		} else {
			others = append(others, move)
		}
	}
	for _, step := range o.Game.Board().Legal {
		shown = append(shown, step.Move)
	}
	o.want("the legal moves", shown, legal)
	if acts := o.Game.Acts(); len(others) > 0 {
		wrong := others[o.random.IntN(len(others))]
		err := o.apply(o.Action(Move, by).Deciding(opening.Decision{Stones: []game.Move{wrong}}))
		if o.Game.Acts() != acts || err == nil && !slices.Contains(o.offered, wrong) {
			o.t.Fatalf("%s is taken after %v", wrong, o.Game.Record.Moves)
		}
	}
	move := legal[o.random.IntN(len(legal))]
	// Stones on the middle column leave the position symmetric.
	if index := slices.IndexFunc(legal, func(move game.Move) bool { return move[0] == 'h' }); index >= 0 && o.random.IntN(3) > 0 {
		move = legal[index]
	}
	o.act(by, opening.Decision{Stones: []game.Move{move}})
	return move
}

// within sets a stone in the central square with this side.
func (o *opener) within(by, side int) {
	o.t.Helper()
	o.stone(by, func(move game.Move) bool {
		column, row, _ := notation.GridPoint(move)
		return 2*max(column-7, 7-column, row-7, 7-row) < side
	})
}

func (o *opener) take(by int, black bool) {
	o.t.Helper()
	choice := opening.Choice("white")
	if o.black = 1 - by; black {
		choice, o.black = "black", by
	}
	o.act(by, opening.Decision{Choice: choice})
}

func (o *opener) maySwap(by int) { o.take(by, o.next(2) == 0) }

func (o *opener) offerAndPick(count int) {
	o.t.Helper()
	// Two moves are copies if they lead to the same position, however it is turned.
	position, forms := o.Game.Position(), map[game.Move]string{}
	for _, move := range position.Legal() {
		next, _ := position.Play(move)
		forms[move] = symmetry.Canonical(next, symmetry.All(next.Rules().Board())).String()
	}
	for range count {
		o.offered = append(o.offered, o.stone(o.black, func(move game.Move) bool {
			return !slices.ContainsFunc(o.offered, func(other game.Move) bool { return forms[other] == forms[move] })
		}))
	}
	o.want("the marks", len(o.Game.Board().Offered), count)
	o.stone(o.white(), func(move game.Move) bool { return slices.Contains(o.offered, move) })
}

func (o *opener) soosyrv8() {
	for _, side := range []int{1, 3, 5} {
		o.within(0, side)
	}
	o.maySwap(1)
	count := 1 + o.next(8)
	o.within(o.white(), 15)
	o.act(o.white(), opening.Decision{Choice: opening.Choice(strconv.Itoa(count))})
	o.maySwap(o.black)
	o.offerAndPick(count)
}

func (o *opener) taraguchi10() {
	for index, side := range []int{1, 3, 5} {
		setter := (o.black + index) % 2
		o.within(setter, side)
		o.maySwap(1 - setter)
	}
	o.within(o.white(), 7)
	if way := o.next(5); way == 4 {
		o.act(o.black, opening.Decision{Choice: "ten"})
		o.offerAndPick(10)
	} else {
		o.take(o.black, way%2 == 0)
		o.within(o.black, 9)
		o.take(o.white(), way/2 == 0)
	}
}

func (o *opener) swap2() {
	for range 3 {
		o.within(0, 15)
	}
	if way := o.next(4); way < 2 {
		o.take(1, way == 0)
	} else {
		o.act(1, opening.Decision{Choice: "add"})
		o.within(1, 15)
		o.within(1, 15)
		o.take(0, way == 2)
	}
}

func TestEveryBranchOfEachOpeningRule(t *testing.T) {
	for _, rule := range []struct {
		name     string
		branches int
		play     func(*opener)
	}{{"soosyrv8", 2 * 8 * 2, (*opener).soosyrv8}, {"taraguchi10", 2 * 2 * 2 * 5, (*opener).taraguchi10}, {"swap2", 4, (*opener).swap2}} {
		for branch := range rule.branches {
			t.Run(fmt.Sprint(rule.name, "/", branch), func(t *testing.T) {
				setup := timed(setupOf("renju", "human", "human"), "10m", 0)
				setup.OpeningRule = rule.name
				o := &opener{rig: begin(t, setup), random: rand.New(rand.NewPCG(uint64(branch), 1)), branch: branch}
				rule.play(o)
				o.want("settled", o.Game.Stage().Settled(), true).want("the offers", o.Game.Record.Offered, o.offered)
				o.want("Black", o.Game.Record.Players[0].Name, setup.Players[o.black].Name)
				o.within(o.white(), 15)
				for o.Game.Acts() > 0 {
					o.do(Undo, 0, 1)
				}
				o.want("the seats at the start", o.Game.Record.Players[0].Name, "Ana").want("the offers at the start", len(o.Game.Record.Offered), 0)
			})
		}
	}
}

func TestAPickAtOneScreenIsNoRepeatOfItsOffer(t *testing.T) {
	setup := setupOf("renju", "human", "human")
	setup.OpeningRule = "soosyrv8"
	r := begin(t, setup)
	for _, decision := range []opening.Decision{
		{Stones: []game.Move{"h8", "h9", "j10"}}, {Choice: "white", Stones: []game.Move{"i9"}}, {Choice: "2"},
		{Choice: "black", Stones: []game.Move{"g9", "j8"}}, {Stones: []game.Move{"j8"}},
	} {
		r.must(r.Action(Move, 0, 1).Deciding(decision))
	}
	r.want("the story", words.English().TellAll(r.event.Story()...), "Bo picks j8 as the fifth move (offered: g9, j8).")
}

func TestRecordsThatBreakTheirOpeningRuleAreRefused(t *testing.T) {
	const sound = `{"game":"renju","players":[{},{}],"moves":["h8","h9","h10","h7","g9"],"offered":["g9","j8"],
		"opening_rule":{"rule":"soosyrv8","choices":[{"choice":"white"},{"choice":"2"},{"choice":"black"},{"choice":"g9"},{"choice":"j8"}]}}`
	for _, change := range [][2]string{
		{}, {`"h10"`, `"h11"`}, {`"h8"`, `"h6"`}, {"j8", "i9"}, {"j8", "g9"}, {"j8", "h7"}, {"j8", ""}, {`"2"`, `"3"`}, {`"2"`, `"1"`}, {`"2"`, `"9"`},
		{`"h7","g9"`, `"h7","a1"`}, {`,"h7","g9"`, ""}, {`["g9","j8"]`, `["g9"]`}, {"soosyrv8", "taraguchi10"}, {"soosyrv8", "xot"},
	} {
		rec := begin(t, setupOf("renju", "human", "human")).Game.Record
		if err := json.Unmarshal([]byte(strings.ReplaceAll(sound, change[0], change[1])), &rec); err != nil {
			t.Fatal(err)
		}
		if _, err := referee.New(rec); (err == nil) != (change[0] == "") {
			t.Errorf("with %q for %q: %v", change[1], change[0], err)
		}
	}
}

func TestXOTDealsEachOpeningForBothSidesAndKeepsIt(t *testing.T) {
	setup := timed(setupOf("othello", "human", "human"), "5m", 4)
	setup.OpeningRule = "xot"
	r, dealt := begin(t, setup), []string(nil)
	for index := range 4 {
		r.want("the given moves", r.Game.Record.Given, 8).want("the player to move", r.Actor(), index%2)
		dealt = append(dealt, notation.List(r.Game.Record.Moves))
		if r.play(string(r.Game.Position().Legal()[0])).do(Resign, 0); index < 3 {
			r.do(Next, 0, 1)
		}
	}
	if dealt[0] != dealt[1] || dealt[2] != dealt[3] || dealt[0] == dealt[2] {
		t.Errorf("the series was dealt %q", dealt)
	}

	for seed := range uint64(10) {
		setup.Series, setup.Seed = 0, &seed
		o := &opener{rig: begin(t, setup), random: rand.New(rand.NewPCG(seed, 1))}
		o.refused(o.Action(Undo, 0, 1), "no move to take back")
		o.within(0, 99)
		o.do(Undo, 0, 1).refused(o.Action(Undo, 0, 1), "no move to take back")
	}
}

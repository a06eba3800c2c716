package cube_test

import (
	"errors"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/game/cube"
	"github.com/parlor-games/parlor/game/gametest"
)

const (
	twoSeats   = "cube"
	threeSeats = "cube:players=3"
)

func TestConformance(t *testing.T) {
	for _, spec := range []string{twoSeats, threeSeats, "cube:neutrals=0", "cube:neutrals=12", "cube:layout=hard"} {
		if err := gametest.Check(load(t, spec)); err != nil {
			t.Errorf("%s: %v", spec, err)
		}
	}
}

func TestSpecsAreWrittenWithoutDefaults(t *testing.T) {
	for given, want := range map[string]string{
		"CUBE": "cube",
		"cube:players=2,neutrals=9,layout=random": "cube",
		"Cube:Players=3,Neutrals=0":               "cube:players=3",
		"cube:neutrals=0":                         "cube:neutrals=0",
		"cube:neutrals=9,layout=HARD":             "cube:layout=hard",
	} {
		if got := load(t, given).Spec(); got != want {
			t.Errorf("%s is written %s, want %s", given, got, want)
		}
	}
}

func TestBadSpecsAreRefused(t *testing.T) {
	for spec, want := range map[string]game.Fault{
		"tube":                        game.UnknownName,
		"cube:size=4":                 game.UnknownOption,
		"cube:players":                game.MalformedSpec,
		"cube:players=1":              game.OutOfRange,
		"cube:neutrals=13":            game.OutOfRange,
		"cube:layout=easy":            game.UnknownValue,
		"cube:players=3,neutrals=1":   game.Conflict,
		"cube:players=3,layout=hard":  game.Conflict,
		"cube:neutrals=8,layout=hard": game.Conflict,
	} {
		rules, err := cube.Load(spec)
		if refusal, ok := errors.AsType[*game.SpecError](err); rules != nil || !ok || refusal.Fault != want {
			t.Errorf("%s: got %v, want %s", spec, err, want)
		}
	}
}

func TestNeutralsStartOnEveryCell(t *testing.T) {
	for spec, want := range map[string]int{twoSeats: 9, threeSeats: 0, "cube:neutrals=12": 12, "cube:layout=hard": 9} {
		chance, used := rand.New(rand.NewPCG(1, 2)), map[int]bool{}
		for range 200 {
			start := load(t, spec).Start(chance)
			if got := strings.Count(start.String(), "B"); got != want || start.Turn() != 1 {
				t.Fatalf("%s starts at %s", spec, start)
			}
			for cell, piece := range start.Cells() {
				if piece != game.Empty {
					used[cell] = true
				}
			}
		}
		if want > 0 && len(used) < 26 || spec == twoSeats && !used[13] {
			t.Errorf("%s puts neutrals only on %v", spec, used)
		}
	}
}

func TestPushes(t *testing.T) {
	for _, c := range []struct {
		rule, from string
		move       game.Move
		want       string
	}{
		{"a marble stays on an empty cell", "-B-------/---------/--------- R", "000R", "RB-------/---------/--------- W"},
		{"touching marbles shift together", "WB-------/---------/--------- R", "000R", "RWB------/---------/--------- W"},
		{"a gap stops the shift", "W-B------/---------/--------- R", "000R", "RWB------/---------/--------- W"},
		{"only a push reaches the centre", "---------/---------/----R---- W", "112U", "---------/----R----/----W---- R"},
		{"front lowers y", "---------/--------B/--------- R", "221F", "---------/-----B--R/--------- W"},
	} {
		got, err := parse(t, twoSeats, c.from).Play(c.move)
		if err != nil || got.String() != c.want {
			t.Errorf("%s: got %v, %v, want %s", c.rule, got, err, c.want)
		}
	}
}

func TestWhoWins(t *testing.T) {
	for _, c := range []struct {
		rule, spec, from string
		move             game.Move
		want             game.Outcome
	}{
		{"a line through the centre", twoSeats, "R--------/----R----/--------- R", "222U", game.Outcome{Over: true, Winner: 1, Line: []int{0, 13, 26}}},
		{"a push completes the opponent's line", twoSeats, "W---WW---/---------/--------- R", "000B", game.Outcome{Over: true, Winner: 2, Line: []int{3, 4, 5}}},
		{"the mover comes first", twoSeats, "WRR-WW---/---------/--------- R", "000B", game.Outcome{Over: true, Winner: 1, Line: []int{0, 1, 2}}},
		{"then the next in turn", threeSeats, "R--BRR-BB/---------/--------- W", "000B", game.Outcome{Over: true, Winner: 3, Line: []int{6, 7, 8}}},
		{"neutrals never win", twoSeats, "B---BB---/---------/--------- R", "000B", game.Outcome{}},
		{"a line does not wrap round the edge", twoSeats, "-RR------/---------/--------- R", "010R", game.Outcome{}},
		{"the centre can be filled last", twoSeats, "BBBBBBBBB/BBBB-BBBB/BBBBBBBBB R", "110D", game.Outcome{Over: true}},
	} {
		after, err := parse(t, c.spec, c.from).Play(c.move)
		if err != nil {
			t.Fatalf("%s: %v", c.rule, err)
		}
		if got := after.Outcome(); got.Over != c.want.Over || got.Winner != c.want.Winner || !slices.Equal(got.Line, c.want.Line) {
			t.Errorf("%s: got %+v, want %+v", c.rule, got, c.want)
		}
	}
}

func TestInATypedPositionThePreviousSeatMoved(t *testing.T) {
	for _, c := range []struct {
		spec, text string
		want       game.Seat
	}{
		{twoSeats, "RRR---WWW/---------/--------- R", 2},
		{twoSeats, "RRR---WWW/---------/--------- W", 1},
		{twoSeats, "RRR------/---------/--------- R", 1},
		{threeSeats, "RRRBBBWWW/---------/--------- R", 3},
		{threeSeats, "RRR---WWW/---------/--------- R", 1},
	} {
		if got := parse(t, c.spec, c.text).Outcome(); !got.Over || got.Winner != c.want {
			t.Errorf("%s: got %+v, want seat %d", c.text, got, c.want)
		}
	}
}

func TestMovesStandInTheOrderOfCellsThenDirections(t *testing.T) {
	legal := load(t, threeSeats).Start(nil).Legal()
	if want := []game.Move{"000D", "000R", "000B", "100D", "100B", "200D", "200L", "200B"}; len(legal) != 54 || !slices.Equal(legal[:len(want)], want) {
		t.Errorf("got %v", legal)
	}
}

func TestEveryNotationIsRead(t *testing.T) {
	for _, text := range []string{"010R", "010r", "0 1 0 Right", " 0 1 0 r ", "0,1,0,RIGHT", "010 right"} {
		if got, err := load(t, twoSeats).ParseMove(text); got != "010R" || err != nil {
			t.Errorf("%q: got %q, %v", text, got, err)
		}
	}
}

func TestRefusalsGiveTheirReason(t *testing.T) {
	position := parse(t, twoSeats, "BWB------/---------/--------- R")
	for text, want := range map[string]game.MoveError{
		"":           {Fault: game.UnreadableMove, Want: []string{"010R", "0 1 0 Right"}},
		"0 1 0 west": {Fault: game.UnreadableMove, Want: []string{"010R", "0 1 0 Right"}},
		"0 3 0 r":    {Fault: game.OffBoard, Want: []string{"0 0 0", "2 2 2"}},
		"0 1 0":      {Fault: "no-direction", Want: []string{"010D", "010R"}},
		"0 1 0 left": {Fault: "points-out", Want: []string{"010D", "010R"}},
		"1 1 1":      {Fault: "inner-cell"},
		"111U":       {Fault: "inner-cell"},
		"200L":       {Fault: "lane-full"},
		"pass":       {Fault: game.CannotPass},
	} {
		move, err := position.Rules().ParseMove(text)
		if err == nil {
			_, err = position.Play(move)
		}
		if got, ok := errors.AsType[*game.MoveError](err); !ok || got.Fault != want.Fault || !slices.Equal(got.Want, want.Want) {
			t.Errorf("%q: got %v, want %s %v", text, err, want.Fault, want.Want)
		}
	}
}

func FuzzParseMove(f *testing.F) {
	for _, seed := range []string{"010R", "0 1 0 Right", "1 1 1", "2,2,2", "999u", "--"} {
		f.Add(seed)
	}
	empty := load(f, threeSeats).Start(nil)
	f.Fuzz(func(t *testing.T, text string) {
		move, err := empty.Rules().ParseMove(text)
		if err == nil && move != game.Pass && !slices.Contains(empty.Legal(), move) {
			t.Errorf("%q was read as %q, which is no move", text, move)
		}
		if _, err := empty.Play(game.Move(text)); (err == nil) != slices.Contains(empty.Legal(), game.Move(text)) {
			t.Errorf("playing %q: %v", text, err)
		}
	})
}

package event

import (
	"errors"
	"flag"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"
)

var events = flag.Int("events", 2000, "how many random events to pair")

// past is what the rules need to know of a player. It is read from the boards, apart from the code under test.
type past struct {
	halfPoints int
	// met has 0 for a bye.
	met map[int]bool
	// colours has an X or an O for each game played.
	colours string
}

func pastOf(e *Event) map[int]*past {
	all := map[int]*past{}
	for number := range len(e.Players) + 1 {
		all[number] = &past{met: map[int]bool{}}
	}
	points := map[Outcome][2]int{FirstWins: {2, 0}, SecondAbsent: {2, 0}, Bye: {2, 0}, SecondWins: {0, 2}, FirstAbsent: {0, 2}, Draw: {1, 1}}
	for _, board := range e.Boards {
		for seat, number := range board.Players {
			own, outcome := all[number], board.Result.Outcome
			own.halfPoints, own.met[board.Players[1-seat]] = own.halfPoints+points[outcome][seat], true
			if slices.Contains([]Outcome{FirstWins, SecondWins, Draw}, outcome) {
				own.colours += "XO"[seat : seat+1]
			}
		}
	}
	return all
}

func colourFaults(colours string) (faults int) {
	if strings.HasSuffix(colours, "XXX") || strings.HasSuffix(colours, "OOO") {
		faults++
	}
	if lead := strings.Count(colours, "X") - strings.Count(colours, "O"); lead > 2 || lead < -2 {
		faults++
	}
	return faults
}

// grade is what the rules ask of a round, the weightiest first: the bye's points, the colour faults, and the squared score gaps.
type grade [3]int

func (g grade) with(all map[int]*past, players [2]int) (next grade, legal bool) {
	first, second := all[players[0]], all[players[1]]
	if players[1] == 0 {
		return grade{first.halfPoints, g[1], g[2]}, !first.met[0]
	}
	gap := first.halfPoints - second.halfPoints
	return grade{g[0], g[1] + colourFaults(first.colours+"X") + colourFaults(second.colours+"O"), g[2] + gap*gap}, !first.met[players[1]]
}

// eachRound visits every legal pairing of these players, among whom 0 is the bye and comes last, while visit wants more.
func eachRound(all map[int]*past, left []int, sofar grade, visit func(grade) bool) (more bool) {
	if len(left) == 0 {
		return visit(sofar)
	}
	for index := 1; index < len(left); index++ {
		pair := [2]int{left[0], left[index]}
		next, legal := sofar.with(all, pair)
		if swapped, _ := sofar.with(all, [2]int{pair[1], pair[0]}); pair[1] != 0 && swapped[1] < next[1] {
			next = swapped
		}
		if !legal {
			continue
		}
		all[pair[0]].met[pair[1]] = true
		more := eachRound(all, slices.Concat(left[1:index], left[index+1:]), next, visit)
		if all[pair[0]].met[pair[1]] = false; !more {
			return false
		}
	}
	return true
}

// bestGrade is that of the best round. If another is to follow and can, it may have wider score gaps.
func bestGrade(all map[int]*past, players []int, isLast bool) (best grade, exists bool) {
	var legal, open []grade
	eachRound(all, players, grade{}, func(round grade) bool {
		if legal = append(legal, round); !isLast && !eachRound(all, players, grade{}, func(grade) bool { return false }) {
			open = append(open, round)
		}
		return true
	})
	if len(legal) == 0 {
		return best, false
	}
	compare := func(a, b grade) int { return slices.Compare(a[:], b[:]) }
	best = slices.MinFunc(legal, compare)
	if open = slices.DeleteFunc(open, func(round grade) bool { return round[0] != best[0] || round[1] != best[1] }); len(open) > 0 {
		return slices.MinFunc(open, compare), true
	}
	return best, true
}

// stir makes players withdraw, come back and enter late, and corrects a result.
func stir(e *Event, random *rand.Rand) {
	for random.IntN(3) == 0 {
		switch number := 1 + random.IntN(len(e.Players)); {
		case random.IntN(2) == 0:
			do(addNext(e))
		case e.Players[number-1].Withdrawn:
			do(e.Add(e.Players[number-1]))
		case len(e.Players) > 1:
			do(e.Withdraw(number))
		}
	}
	if len(e.Boards) > 0 && random.IntN(4) == 0 {
		if board := e.Boards[random.IntN(len(e.Boards))]; !board.IsBye() {
			do(e.Report(board.Round, board.Number, randomResult(random)))
		}
	}
}

func randomResult(random *rand.Rand) Result {
	if random.IntN(10) == 0 {
		return Result{Outcome: []Outcome{SecondAbsent, FirstAbsent, BothAbsent}[random.IntN(3)]}
	}
	discs := 28 + random.IntN(9)
	return ByDiscs(discs, allDiscs-discs)
}

func finishRound(e *Event, random *rand.Rand) {
	for _, number := range e.Unreported() {
		do(e.Report(e.Round(), number, randomResult(random)))
	}
}

// checkRound pairs a round, and holds it against the rules, and a small one against brute force.
func checkRound(e *Event) (got grade, err error) {
	const maxBruteForce = 8
	all := pastOf(e)
	var active, seated []int
	for index, player := range e.Players {
		if !player.Withdrawn {
			active = append(active, index+1)
		}
	}
	if len(active)%2 == 1 {
		active = append(active, 0)
	}
	isLast := e.Round()+1 == e.Rounds
	refusal := e.Pair()
	for _, board := range e.BoardsOf(e.Round()) {
		var legal bool
		if got, legal = got.with(all, board.Players); refusal == nil && !legal {
			return got, fmt.Errorf("%v is a second meeting or bye", board.Players)
		}
		seated = append(seated, board.Players[:]...)
	}
	if refusal == nil && !slices.Equal(slices.Sorted(slices.Values(seated)), slices.Sorted(slices.Values(active))) {
		return got, fmt.Errorf("%v are seated, want %v", seated, active)
	}
	// Where a larger round has a fault, or is refused, that must be shown to be unavoidable too.
	if e.Active() >= 2 && (len(active) <= maxBruteForce || refusal != nil || got[1] > 0) {
		if best, exists := bestGrade(all, active, isLast); exists != (refusal == nil) || exists && got != best {
			return got, fmt.Errorf("the grade is %v (refusal: %s), and the best %v (exists: %v)", got, fmt.Sprint(refusal), best, exists)
		}
	}
	return got, refusal
}

func TestRandomSwissEventsKeepTheRules(t *testing.T) {
	var rounds, stuck, faulty int
	for seed := range uint64(*events) {
		random := rand.New(rand.NewPCG(seed, 0))
		players := 2 + random.IntN(8)
		if seed%8 == 0 {
			players = 20 + random.IntN(20)
		}
		e := withPlayers(Terms{Game: []string{"othello", "gomoku"}[seed%3%2], System: Swiss, Rounds: 3 + random.IntN(min(players, 7))}, players)
		for !e.Finished() {
			stir(e, random)
			got, err := checkRound(e)
			if errors.Is(err, ErrNoPairing) {
				stuck++
				break
			} else if err != nil {
				t.Fatalf("seed %d, round %d: %v", seed, e.Round(), err)
			}
			rounds, faulty = rounds+1, faulty+min(got[1], 1)
			finishRound(e, random)
		}
	}
	t.Logf("%d rounds, of which %d had an unavoidable colour fault; %d events ran out of pairings", rounds, faulty, stuck)
	if stuck == 0 || faulty == 0 {
		t.Error("the events never came to the hard cases")
	}
}

func TestTheUpperHalfMeetsTheLowerHalf(t *testing.T) {
	e := withPlayers(Terms{Game: "gomoku", System: Swiss, Rounds: 3}, 9)
	play(e, "1-0", "0-1", "1-0", "0-1")
	equal(t, "round 1", playersOf(e.Boards), [][2]int{{1, 5}, {6, 2}, {3, 7}, {8, 4}, {9, 0}})
	play(e)
	for _, board := range e.BoardsOf(2) {
		if !board.IsBye() && board.Players[0] != 9 && board.Players[1] != 9 && slices.Contains([]int{1, 6, 3, 8}, board.Players[0]) {
			t.Errorf("%d has the same colour again", board.Players[0])
		}
	}
	equal(t, "the bye", e.Pairings(2).Byes, []string{"P8"})
}

func TestSixPlayersGetTheirFourRounds(t *testing.T) {
	for seed := range uint64(50) {
		random := rand.New(rand.NewPCG(seed, 0))
		for e := withPlayers(Terms{Game: "gomoku", System: Swiss, Rounds: 4}, 6); !e.Finished(); finishRound(e, random) {
			if err := e.Pair(); err != nil {
				t.Fatalf("seed %d: %v", seed, err)
			}
		}
	}
}

// BenchmarkPair500 plays a Swiss of 500 players and 11 rounds, and reports its slowest pairing.
func BenchmarkPair500(b *testing.B) {
	var slowest time.Duration
	random := rand.New(rand.NewPCG(1, 0))
	for b.Loop() {
		for e := withPlayers(Terms{Game: "othello", System: Swiss, Rounds: 11}, 500); !e.Finished(); finishRound(e, random) {
			stir(e, random)
			start := time.Now()
			do(e.Pair())
			slowest = max(slowest, time.Since(start))
		}
	}
	if b.ReportMetric(slowest.Seconds(), "s/slowest-round"); slowest > 2*time.Second {
		b.Errorf("a round took %v to pair", slowest)
	}
}

package event

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"golang.org/x/text/unicode/norm"

	"github.com/parlor-games/parlor/internal/core/words"
)

// Outcome is how a board ended.
type Outcome string

// The outcomes. A player who is absent forfeits.
const (
	Pending      Outcome = ""
	FirstWins    Outcome = "1-0"
	SecondWins   Outcome = "0-1"
	Draw         Outcome = "draw"
	SecondAbsent Outcome = "+-"
	FirstAbsent  Outcome = "-+"
	BothAbsent   Outcome = "--"
	// Bye is a point without a game.
	Bye Outcome = "bye"
	// Rest is the free round that everyone has in a round robin of an odd number. It counts for nothing.
	Rest Outcome = "rest"
	// Void is a game that was called off. It counts for nothing.
	Void Outcome = "void"
)

const (
	allDiscs = 64
	// minDiscs is fewer than any game ends with, so that a score such as 2-0 is not taken for discs.
	minDiscs = 8
)

// scores are each seat's points, and its discs if they were not counted. An outcome that is not here counts for nothing.
var scores = map[Outcome]struct {
	points [2]float64
	discs  [2]int
}{
	FirstWins:    {[2]float64{1, 0}, [2]int{33, 31}},
	SecondWins:   {[2]float64{0, 1}, [2]int{31, 33}},
	Draw:         {[2]float64{0.5, 0.5}, [2]int{32, 32}},
	SecondAbsent: {[2]float64{1, 0}, [2]int{allDiscs, 0}},
	FirstAbsent:  {[2]float64{0, 1}, [2]int{0, allDiscs}},
	BothAbsent:   {},
	Bye:          {[2]float64{1, 0}, [2]int{32, 0}},
}

// IsPlayed reports whether both players sat down and finished.
func (o Outcome) IsPlayed() bool { return o == FirstWins || o == SecondWins || o == Draw }

// Result is that of a board. Where a pairing has two games, it is that of the series.
type Result struct {
	Outcome Outcome
	// Discs are zero if they were not counted.
	Discs [2]int
}

// ByDiscs is the result of a game that ended with these discs.
func ByDiscs(first, second int) Result {
	return Result{[...]Outcome{SecondWins, Draw, FirstWins}[1+cmp.Compare(first, second)], [2]int{first, second}}
}

// String is the form that [Terms.ParseResult] reads.
func (r Result) String() string {
	if r.Discs != [2]int{} {
		return fmt.Sprintf("%d-%d", r.Discs[0], r.Discs[1])
	}
	return string(r.Outcome)
}

var spellings = map[string]Outcome{
	"1-0": FirstWins, "0-1": SecondWins, "draw": Draw, "=": Draw, "1/2-1/2": Draw, "0.5-0.5": Draw,
	"+-": SecondAbsent, "-+": FirstAbsent, "--": BothAbsent, "none": Pending,
}

// ParseResult reads a result as an arbiter types it. The word "none" is no result.
func (t Terms) ParseResult(text string) (Result, error) {
	// NFKC undoes full-width digits, and spells out ½.
	plain := strings.NewReplacer(" ", "", "–", "-", "−", "-", "ー", "-", ":", "-", "⁄", "/").Replace(strings.ToLower(norm.NFKC.String(text)))
	if outcome, known := spellings[plain]; known {
		return Result{Outcome: outcome}, nil
	}
	if !t.CountsDiscs() {
		return Result{}, words.Refusal("event.invalid.result", "Text", words.Excerpt(text))
	}
	left, right, _ := strings.Cut(plain, "-")
	first, badFirst := strconv.ParseUint(left, 10, 16)
	second, badSecond := strconv.ParseUint(right, 10, 16)
	switch {
	case badFirst != nil || badSecond != nil || first+second < minDiscs:
		return Result{}, words.Refusal("event.invalid.result-discs", "Text", words.Excerpt(text))
	case first+second > allDiscs:
		return Result{}, words.Refusal("event.invalid.discs", "Text", words.Excerpt(text), "Most", allDiscs)
	}
	return ByDiscs(int(first), int(second)), nil
}

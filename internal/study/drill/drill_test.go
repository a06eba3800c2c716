package drill

import (
	"context"
	"fmt"
	"maps"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/game/catalog"
	"github.com/parlor-games/parlor/internal/base/notation"
	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/formats/record"
	"github.com/parlor-games/parlor/internal/study/study"
)

func must[Value any](value Value, err error) Value {
	if err != nil {
		panic(err)
	}
	return value
}

// pupil is a [Store] of one person's cards in one study, with a clock.
type pupil struct {
	testing.TB
	cards  map[int64]Card
	now    time.Time
	random *rand.Rand
}

func newPupil(tb testing.TB) *pupil {
	return &pupil{tb, map[int64]Card{}, time.Unix(1e9, 0), rand.New(rand.NewPCG(1, 1))}
}

func (p *pupil) Cards(context.Context, string, string) ([]Card, error) {
	return slices.Collect(maps.Values(p.cards)), nil
}

func (p *pupil) SaveCards(_ context.Context, _, _ string, cards ...Card) error {
	for _, card := range cards {
		p.cards[card.Key] = card
	}
	return nil
}

func (p *pupil) DeleteCards(_ context.Context, _, _ string, keys []int64) error {
	maps.DeleteFunc(p.cards, func(key int64, _ Card) bool { return slices.Contains(keys, key) })
	return nil
}

func (p *pupil) Drills(context.Context, string, time.Time) ([]DrilledSide, error) { return nil, nil }

func (p *pupil) open(from study.Study, seat game.Seat) *Drill {
	return must(Open(p.Context(), from, Options{Store: p, Seat: seat, Now: func() time.Time { return p.now }, Random: p.random}))
}

func (p *pupil) expect(what string, got any, want string) {
	p.Helper()
	if text := fmt.Sprint(got); text != want {
		p.Errorf("%s: got %s, want %s", what, text, want)
	}
}

func (p *pupil) answer(d *Drill, moves, move string) Verdict {
	return must(d.Answer(p.Context(), movesOf(moves), game.Move(move), false))
}

// answerAll plays every line rightly until none is left, and counts the questions.
func (p *pupil) answerAll(d *Drill) (asked int) {
	for line := must(d.Begin(p.Context())); !line.Over; line = must(d.Begin(p.Context())) {
		for ; !line.Over; asked++ {
			expected := must(d.Answer(p.Context(), line.Moves, "", true)).Expected
			line = must(d.Answer(p.Context(), line.Moves, expected[p.random.IntN(len(expected))], false)).Line
		}
	}
	return asked
}

func counts(d *Drill) []int {
	standing := d.Standing()
	return []int{standing.Due, standing.New, standing.Learned}
}

func movesOf(text string) (moves []game.Move) {
	for move := range strings.FieldsSeq(text) {
		moves = append(moves, game.Move(move))
	}
	return moves
}

// studyOf has these lines, in which a move may end in "?".
func studyOf(spec string, lines ...string) study.Study {
	tree := must(study.NewTree(record.New(must(catalog.Load(spec)).Start(rand.New(rand.NewPCG(1, 1))), nil)))
	for _, line := range lines {
		node := tree.Root
		for written := range strings.FieldsSeq(line) {
			move, isBad := strings.CutSuffix(written, "?")
			if node = node.Play(game.Move(move)); isBad {
				node.Note = &record.Note{Glyphs: []int{2}}
			}
		}
	}
	return study.Study{Tree: tree}
}

func TestAWrongMoveComesBackSoonAndARightOneEverLater(t *testing.T) {
	p := newPupil(t)
	d := p.open(studyOf("othello", "f5 d6 c3", "f5 f6 e6"), 1)
	p.expect("at first", counts(d), "[0 3 0]")
	p.expect("a wrong move", p.answer(d, "f5 d6", "c5"), "{false {[f5 d6] false}  [c3]}")
	must(d.Answer(t.Context(), movesOf("f5 d6"), "c3", true))
	p.expect("after playing what was shown", counts(d), "[1 2 0]")
	p.expect("new moves come first", p.answer(d, "", "f5").Moves, "[f5 f6]")
	p.now = p.now.Add(2 * time.Minute)
	p.expect("and then the one that was missed", must(d.Begin(t.Context())).Moves, "[f5 d6]")

	var days []float64
	for range 8 {
		p.answerAll(d)
		p.answer(d, "f5 d6", "c3") // An early answer moves nothing.
		days = append(days, math.Round((d.Standing().Next.Sub(p.now)+slack).Hours()/24))
		p.now = p.now.Add(time.Duration(days[len(days)-1]) * day)
	}
	p.expect("days between", days, "[1 3 7 16 35 80 180 180]")
	p.answerAll(d)
	p.answer(d, "f5 f6", "")
	p.expect("after giving up", counts(d), "[1 0 2]")
}

func TestTurnedAndTransposedPositionsAreOne(t *testing.T) {
	p := newPupil(t)
	d := p.open(studyOf("othello", "f5 d6 c3"), 1)
	p.expect("a turned opening", p.answer(d, "", "c4").Moves, "[c4 e3]")
	p.expect("its next move", p.answer(d, "c4 e3", "").Expected, "[f6]")

	p = newPupil(t)
	d = p.open(studyOf("gomoku", "h8 a1 h9 b3 j10", "h9 b3 h8 a1 g7"), 1)
	p.expect("positions", counts(d), "[0 4 0]")
	p.expect("the moves of both lines", p.answer(d, "h9 b3 h8 a1", "").Expected, "[j10 g7]")
}

func TestEditsKeepProgress(t *testing.T) {
	p := newPupil(t)
	p.answerAll(p.open(studyOf("othello", "f5 d6 c3"), 1))
	p.expect("with a line added, and all turned", counts(p.open(studyOf("othello", "c4 c3 d3", "c4 e3 f6"), 1)), "[0 1 2]")
	shorter := p.open(studyOf("othello", "f5"), 1)
	p.answerAll(shorter)
	p.expect("cards after a line is removed", len(p.cards), "2")
	_, err := shorter.Answer(t.Context(), movesOf("f5 d6"), "c3", false)
	p.expect("an answer in that line", words.IsBadInput(err), "true")
	p.now = p.now.Add(day)
	p.answerAll(p.open(studyOf("othello", "f5"), 1))
	p.expect("once its card is due", len(p.cards), "1")
}

func TestAMoveWithAQuestionMarkIsOnlyForTheOtherSide(t *testing.T) {
	p, from := newPupil(t), studyOf("tictactoe", "b2 b1? a1 c3", "b2 a1")
	p.expect("played by the person", p.answer(p.open(from, 2), "b2", "b1").Expected, "[a1]")
	p.expect("played against them", p.answer(p.open(from, 1), "", "b2").Moves, "[b2 b1]")
}

func TestAnIllegalMoveCostsNothing(t *testing.T) {
	p := newPupil(t)
	_, err := p.open(studyOf("othello", "f5"), 1).Answer(t.Context(), nil, "a1", false)
	p.expect("refused, and cards", []any{words.IsBadInput(err), len(p.cards)}, "[true 0]")
}

// randomStudy has so many random games, each of which branches off the one before.
func randomStudy(spec string, lines, plies int, random *rand.Rand) study.Study {
	from := studyOf(spec)
	var moves []game.Move
	for range lines {
		moves = moves[:random.IntN(len(moves)+1)]
		position := must(notation.Replay(from.Start, moves))[len(moves)]
		for len(moves) < plies && !position.Outcome().Over {
			legal := position.Legal()
			moves = append(moves, legal[random.IntN(len(legal))])
			position = must(position.Play(moves[len(moves)-1]))
		}
		from.Root.Add(record.Variation{Moves: moves})
	}
	return from
}

func TestEveryPositionOfAnyStudyIsAsked(t *testing.T) {
	for _, spec := range []string{"tictactoe", "othello", "renju", "cube", "cube:players=3"} {
		p := newPupil(t)
		from := randomStudy(spec, 6, 70, p.random)
		for index := range from.Start.Rules().Seats() {
			d := p.open(from, game.Seat(index+1))
			total := d.Standing().New
			p.answerAll(d)
			p.expect(spec, counts(d), fmt.Sprint([]int{0, 0, total}))
			d.All = true
			p.expect(spec+" is over although all are asked", must(d.Begin(t.Context())).Over, "false")
		}
	}
}

// BenchmarkAnswer is a server's work for one answer in a study of about 40,000 moves, without reading it.
func BenchmarkAnswer(b *testing.B) {
	p := newPupil(b)
	from := randomStudy("renju", 3800, 20, p.random)
	for b.Loop() {
		p.answer(p.open(from, 1), "", "h8")
	}
}

package rows

import (
	"math"
	"math/rand/v2"
	"testing"
)

// operands are the same for every call, so that a kernel and its twin get equal ones.
type operands struct {
	a, b, c, d []Row
	factors    []float32
	picks      []Pick
	wide       []Wide
}

func newOperands() *operands {
	const count = 9
	random, o := rand.New(rand.NewPCG(1, 0)), new(operands)
	for _, rows := range []*[]Row{&o.a, &o.b, &o.c, &o.d} {
		*rows = make([]Row, count)
		for index := range count * len(Row{}) {
			(*rows)[index/len(Row{})][index%len(Row{})] = float32(random.NormFloat64())
		}
	}
	for index := range count {
		o.factors = append(o.factors, float32(random.NormFloat64()))
		o.picks = append(o.picks, Pick{uint16(index), uint16(random.IntN(count)), uint16(random.IntN(count)), uint16(index)})
		o.wide = append(o.wide, Wide(append(o.a[index][:], o.b[index][:]...)))
		for channel, value := range o.d[index] {
			o.d[index][channel] = value * value
		}
	}
	return o
}

func (o *operands) numbers() []float32 {
	numbers := o.factors
	for _, rows := range [][]Row{o.a, o.b, o.c, o.d} {
		for _, row := range rows {
			numbers = append(numbers, row[:]...)
		}
	}
	for _, row := range o.wide {
		numbers = append(numbers, row[:]...)
	}
	return numbers
}

func TestTheKernelsAgreeWithTheirTwins(t *testing.T) {
	settings := &step{rate: 0.1, keep: 0.9, meanShare: 0.2, squareShare: 0.3, damping: 0.4, tiny: 0.5}
	widePicks := []int32{2, 0, 2, 5}
	for name, run := range map[string]func(fast, plain *operands){
		"combine": func(f, p *operands) { fastCombine(&f.a[0], f.b, f.factors); plainCombine(&p.a[0], p.b, p.factors) },
		"project": func(f, p *operands) { fastProject(f.factors, f.a, &f.b[0]); plainProject(p.factors, p.a, &p.b[0]) },
		"spread":  func(f, p *operands) { fastSpread(f.a, f.factors, &f.b[0]); plainSpread(p.a, p.factors, &p.b[0]) },
		"gather": func(f, p *operands) {
			fastGather(f.a, f.b, f.picks, -1, 1<<20)
			plainGather(p.a, p.b, p.picks, -1, 1<<20)
		},
		"scatter": func(f, p *operands) { fastScatter(f.a, f.b, f.picks); plainScatter(p.a, p.b, p.picks) },
		"gate": func(f, p *operands) {
			fastGate(f.a, &f.b[0], f.factors, &f.c[0])
			plainGate(p.a, &p.b[0], p.factors, &p.c[0])
		},
		"adam": func(f, p *operands) { fastAdam(f.a, f.b, f.c, f.d, settings); plainAdam(p.a, p.b, p.c, p.d, settings) },
		"add picked": func(f, p *operands) {
			fastAddPicked(&f.wide[0], f.wide[1:], widePicks)
			plainAddPicked(&p.wide[0], p.wide[1:], widePicks)
		},
		"spread picked": func(f, p *operands) {
			fastSpreadPicked(f.wide[1:], widePicks, f.factors, &f.wide[0], 1)
			plainSpreadPicked(p.wide[1:], widePicks, p.factors, &p.wide[0], 1)
		},
		"no rows": func(f, _ *operands) { Spread(nil, f.factors, &f.b[0]) },
	} {
		fast, plain := newOperands(), newOperands()
		run(fast, plain)
		want := plain.numbers()
		for index, got := range fast.numbers() {
			if !(math.Abs(float64(got-want[index])) < 1e-4) {
				t.Fatalf("%s: number %d is %v, want %v", name, index, got, want[index])
			}
		}
	}
}

func TestGatheringRoundsToTheStep(t *testing.T) {
	sums := make([]Row, 1)
	GatherRounded(sums, []Row{{0.3, -0.4}, {}}, []Pick{{0, 1, 1, 1}}, 0.25)
	if want := (Row{0.25, -0.5}); sums[0] != want {
		t.Errorf("got %v, want %v", sums[0], want)
	}
}

func TestALearnerFindsTheBottomOfABowl(t *testing.T) {
	learner := NewLearner(make([]Row, 1))
	for range 500 {
		learner.Slopes[0][0] = learner.Weights[0][0] - 3
		learner.Step(0.02, 0, 1e-6)
	}
	if got := learner.Weights[0][0]; math.Abs(float64(got-3)) > 0.05 {
		t.Errorf("got %v, want 3", got)
	}
}

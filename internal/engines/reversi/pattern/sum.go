package pattern

import "unsafe"

// rowWords is a [Row] as words. Every processor that Parlor is built for puts the low byte first.
type rowWords [rowBytes / 8]uint64

const (
	wordsPerQuarter = Channels / 8
	lowBytes        = 0x00ff_00ff_00ff_00ff
	// sumRange has room for every sum of the rows and the three biases, either way.
	sumRange = 1 << 12
	// laneRange keeps a negative bias from carrying into the next lane.
	laneRange = (sumRange - 1) * 0x0001_0001_0001_0001
)

// byteSums is a sum of rows as words, and that of their high bytes alone.
type byteSums struct{ all, high rowWords }

// plainSum is the weighted sum of the channels' squares.
func plainSum(layout *layout, features *Features, rows *rows, head *Head, own, other *Vector) (sum int) {
	var turns [Turns]byteSums
	for turn := range turns {
		turns[turn].addRows(layout, features, rows, turn)
	}
	biases, ownWords, otherWords := head.Bias.words(), own.words(), other.words()
	for word := range wordsPerQuarter {
		lowBias := biases[word]&laneRange + ownWords[word]&laneRange + otherWords[word]&laneRange
		highBias := biases[word+2]&laneRange + ownWords[word+2]&laneRange + otherWords[word+2]&laneRange
		// Each turn's row begins a quarter further on, so one quarter has another offset in each turn.
		sums := func(w0, w1, w2, w3 int) (low, high uint64) {
			high = turns[0].high[word+w0] + turns[1].high[word+w1] + turns[2].high[word+w2] + turns[3].high[word+w3]
			low = turns[0].all[word+w0] + turns[1].all[word+w1] + turns[2].all[word+w2] + turns[3].all[word+w3] - high<<8
			return low + lowBias, high + highBias
		}
		low0, high0 := sums(0, 6, 4, 2)
		low1, high1 := sums(2, 0, 6, 4)
		low2, high2 := sums(4, 2, 0, 6)
		low3, high3 := sums(6, 4, 2, 0)
		sum += layout.squares.weigh(low0, low1, low2, low3, (*[4]int16)(head.Weights[4*word:]))
		sum += layout.squares.weigh(high0, high1, high2, high3, (*[4]int16)(head.Weights[4*word+Channels/2:]))
	}
	return sum
}

func (v *Vector) words() *[Channels / 4]uint64 { return (*[Channels / 4]uint64)(unsafe.Pointer(v)) }

// addRows takes the rows of one turn, eight bytes at a time. It is written out for the same reason as [plainAdvance].
func (s *byteSums) addRows(layout *layout, features *Features, rows *rows, turn int) {
	// No group shows a number outside its shape's rows, and checking that would add much work.
	row := func(shape int) *rowWords {
		return (*rowWords)(unsafe.Add(unsafe.Pointer(rows), rowBytes*layout.pattern(features, shape, turn)))
	}
	a, b, c, d, e, f := row(0), row(1), row(2), row(3), row(4), row(5)
	g, h, i, j, k, l := row(6), row(7), row(8), row(9), row(10), row(11)
	add := func(w int) {
		first, second, third := a[w]+b[w]+c[w]+d[w], e[w]+f[w]+g[w]+h[w], i[w]+j[w]+k[w]+l[w]
		s.all[w], s.high[w] = first+second+third, first>>8&lowBytes+second>>8&lowBytes+third>>8&lowBytes
	}
	add(0)
	add(1)
	add(2)
	add(3)
	add(4)
	add(5)
	add(6)
	add(7)
}

// squares holds the square of each sum's activation. The negative sums are its upper half.
type squares [sumRange]uint16

func (s *squares) fill() {
	for sum := range sumRange / 2 {
		activation := uint16(min(sum, MaxActivation))
		s[sum] = activation * activation
	}
}

// weigh takes the sums of four channels, in a word for each quarter.
func (s *squares) weigh(a, b, c, d uint64, weights *[4]int16) int {
	lane := func(shift int) int {
		return int(s[a>>shift%sumRange] + s[b>>shift%sumRange] + s[c>>shift%sumRange] + s[d>>shift%sumRange])
	}
	return lane(0)*int(weights[0]) + lane(laneBits)*int(weights[1]) + lane(2*laneBits)*int(weights[2]) + lane(3*laneBits)*int(weights[3])
}

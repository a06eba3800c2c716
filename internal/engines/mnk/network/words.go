package network

import "unsafe"

// Without vectors, a word of 64 bits still holds several numbers, and one
// instruction works on them all.

// words is a [Vector] with four channels to a word, each in a lane of 16 bits.
type words [Channels / 4]uint64

// row holds a cell's sums as each side sees them.
type row [2]words

const (
	// laneZero, added to each lane, keeps it from going negative and borrowing from the next.
	laneZero = 1 << 15
	// zeros has laneZero in each lane. An exclusive or with it adds that, or takes it away.
	zeros = laneZero * 0x0001_0001_0001_0001

	// maxWindowWeight bounds a window's channels, so that no lane overflows: a
	// stone changes a channel's total by less than laneZero.
	maxWindowWeight = laneZero / (2 * maxTouches)
)

func (w *words) vector() *Vector { return (*Vector)(unsafe.Pointer(w)) }

func wordsOf(vector Vector) (w words) {
	*w.vector() = vector
	return w
}

// windowWords is the windows' vectors as words. They begin a large allocation, so they are aligned.
func (s *state) windowWords() *[Windows]words { return (*[Windows]words)(unsafe.Pointer(s.windows)) }

// cutAtZero takes laneZero from each lane, and leaves 0 where that is negative.
func cutAtZero(sums uint64) uint64 {
	signs := sums & zeros
	return sums & (signs - signs>>15)
}

// couple is two signed numbers of 32 bits: the low one, plus the high one
// shifted up. Couples can be added, and multiplied by a number.
type couple int64

// couples is a number for each channel.
type couples [Channels / 2]couple

func newCouple(low, high int16) couple { return couple(low) + couple(high)<<32 }

func (c couple) low() int32 { return int32(c) }

// high rounds, since a negative low number has borrowed from it.
func (c couple) high() int32 { return int32((c + 1<<31) >> 32) }

package network

import (
	"math"

	"github.com/parlor-games/parlor/internal/engines/mnk/board"
)

// These are the plain twins of the vector kernels, and give the very same
// numbers. Their inner loops are written out, since Go unrolls none, and a loop
// is dear under WebAssembly.

// plainChange adds marks to one cell, in each of the windows that hold it. The
// windows' centres get the rows from first on, and their old ones are noted in replaced.
func plainChange(s *state, touches []touch, replaced *[maxTouches]uint16, first int, marks Views) {
	var gains row
	windows := s.windowWords()
	for index, next := range touches {
		cell := next.slot / Directions
		views := &s.views[cell][next.slot%Directions]
		was, now := *views, *views+Views(next.step)*marks
		before, after := &s.rows[s.rowOf[cell]], &s.rows[first+index]
		*views, replaced[index], s.rowOf[cell] = now, s.rowOf[cell], uint16(first+index)
		swapWindow(&after[board.X], &before[board.X], &windows[was.Of(board.X)], &windows[now.Of(board.X)], &gains[board.X])
		swapWindow(&after[board.O], &before[board.O], &windows[was.Of(board.O)], &windows[now.Of(board.O)], &gains[board.O])
	}
	for side := range gains {
		// A total may wrap around, which must not carry into the next lane.
		total := wordsOf(s.total[side])
		for index, gain := range &gains[side] {
			gain += zeros
			total[index] = (total[index]&^zeros + gain&^zeros) ^ (total[index]^^gain)&zeros
		}
		s.total[side] = *total.vector()
	}
}

// swapWindow replaces one window's share of a cell's sums, and adds the change in its features to gains.
func swapWindow(after, before, old, fresh, gains *words) {
	swap := func(index int) {
		was := before[index]
		now := was + (fresh[index] ^ zeros) - (old[index] ^ zeros)
		after[index] = now
		gains[index] += cutAtZero(now) - cutAtZero(was)
	}
	swap(0)
	swap(1)
	swap(2)
	swap(3)
	swap(4)
	swap(5)
	swap(6)
	swap(7)
}

func plainLayer(l *layer, output *Vector, inputs []int16) {
	// Many inputs are 0. The others are listed without a branch, and made up to fours with zeros.
	var active [2*Channels + 4]struct{ input, index int16 }
	count := 0
	for index, input := range inputs {
		active[count].input, active[count].index = input, int16(index)
		count += int(-uint32(uint16(input)) >> 31)
	}
	var sums couples
	for first := 0; first < count; first += 4 {
		four, weights := active[first:][:4], l.couples
		addProducts(&sums, couple(four[0].input), couple(four[1].input), couple(four[2].input), couple(four[3].input),
			&weights[four[0].index], &weights[four[1].index], &weights[four[2].index], &weights[four[3].index])
	}
	floor := int32(l.floor)
	for index, sum := range &sums {
		output[2*index] = int16(min(max((l.bias[2*index]+sum.low())>>LayerShift, floor), math.MaxInt16))
		output[2*index+1] = int16(min(max((l.bias[2*index+1]+sum.high())>>LayerShift, floor), math.MaxInt16))
	}
}

func addProducts(sums *couples, a, b, c, d couple, ofA, ofB, ofC, ofD *couples) {
	add := func(index int) { sums[index] += a*ofA[index] + b*ofB[index] + c*ofC[index] + d*ofD[index] }
	add(0)
	add(1)
	add(2)
	add(3)
	add(4)
	add(5)
	add(6)
	add(7)
	add(8)
	add(9)
	add(10)
	add(11)
	add(12)
	add(13)
	add(14)
	add(15)
}

func plainDot(left, right *Vector) (sum int32) {
	for channel := range left {
		sum += int32(left[channel]) * int32(right[channel])
	}
	return sum
}

func plainRank(s *state, rankWeights *[2]Vector, ranks []int32, moves []board.Cell) {
	// The product of a couple of features and a couple of weights in the other order has their dot product as its high number.
	var crossed [2][len(words{})][2]couple
	for side := range crossed {
		for index, word := range wordsOf(rankWeights[side]) {
			crossed[side][index] = [2]couple{newCouple(int16(word>>32), int16(word)), newCouple(int16(word>>48), int16(word>>16))}
		}
	}
	for index, move := range moves {
		sums := &s.rows[s.rowOf[move.Row()*s.columns+move.Column()]]
		ranks[index] = (weigh(&sums[board.X], &crossed[board.X]) + weigh(&sums[board.O], &crossed[board.O])) >> rankShift
	}
}

func weigh(sums *words, crossed *[len(words{})][2]couple) int32 {
	const evenLanes = 0x0000_ffff_0000_ffff
	four := func(index int) couple {
		features := cutAtZero(sums[index])
		return couple(features&evenLanes)*crossed[index][0] + couple(features>>16&evenLanes)*crossed[index][1]
	}
	return (four(0) + four(1) + four(2) + four(3) + four(4) + four(5) + four(6) + four(7)).high()
}

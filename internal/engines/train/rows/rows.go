// Package rows is the arithmetic of training a network, on rows of 32 floats.
// Each operation has a vector kernel and a plain twin, which agree but for rounding.
package rows

import "math"

// Row is a number for each channel.
type Row [32]float32

// Pick names four rows of a table. The kernels trust that the table has them.
type Pick [4]uint16

// Combine adds the rows to a sum, each times its factor.
func Combine(sum *Row, rows []Row, factors []float32) { fastCombine(sum, rows, factors[:len(rows)]) }

// Project adds to each sum the dot product of its row with one more.
func Project(sums []float32, rows []Row, onto *Row) { fastProject(sums[:len(rows)], rows, onto) }

// Spread adds one row to each of the others, times its factor.
func Spread(rows []Row, factors []float32, what *Row) { fastSpread(rows, factors[:len(rows)], what) }

// GatherPositive sets each sum from the rows of its pick, with negative channels cut to zero.
func GatherPositive(sums, table []Row, picks []Pick) {
	fastGather(sums[:len(picks)], table, picks, 0, 0)
}

// GatherRounded sets each sum from the rows of its pick, rounded to a multiple
// of step, which must be a power of two.
func GatherRounded(sums, table []Row, picks []Pick, step float32) {
	// A float this much larger than the step has no room for anything finer.
	const mantissa = 1.5 * (1 << 23)
	fastGather(sums[:len(picks)], table, picks, -math.MaxFloat32, step*mantissa)
}

// Scatter adds each row to the rows of its pick.
func Scatter(table, rows []Row, picks []Pick) { fastScatter(table, rows[:len(picks)], picks) }

// Gate turns activations into their slopes: base, plus a factor times what,
// where a channel is positive, and zero elsewhere.
func Gate(rows []Row, base *Row, factors []float32, what *Row) {
	fastGate(rows, base, factors[:len(rows)], what)
}

func plainCombine(sum *Row, rows []Row, factors []float32) {
	for index := range rows {
		for channel, value := range &rows[index] {
			sum[channel] += factors[index] * value
		}
	}
}

func plainProject(sums []float32, rows []Row, onto *Row) {
	for index := range rows {
		for channel, value := range &rows[index] {
			sums[index] += value * onto[channel]
		}
	}
}

func plainSpread(rows []Row, factors []float32, what *Row) {
	for index := range rows {
		for channel, value := range what {
			rows[index][channel] += factors[index] * value
		}
	}
}

func plainGather(sums, table []Row, picks []Pick, floor, rounder float32) {
	for index, pick := range picks {
		for channel := range sums[index] {
			sum := table[pick[0]][channel] + table[pick[1]][channel] + table[pick[2]][channel] + table[pick[3]][channel]
			sums[index][channel] = max(sum+rounder-rounder, floor)
		}
	}
}

func plainScatter(table, rows []Row, picks []Pick) {
	for index, pick := range picks {
		for _, target := range pick {
			for channel, value := range &rows[index] {
				table[target][channel] += value
			}
		}
	}
}

func plainGate(rows []Row, base *Row, factors []float32, what *Row) {
	for index := range rows {
		for channel, value := range &rows[index] {
			if rows[index][channel] = 0; value > 0 {
				rows[index][channel] = base[channel] + factors[index]*what[channel]
			}
		}
	}
}

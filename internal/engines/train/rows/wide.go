package rows

// Wide is a row of twice the length.
type Wide [2 * len(Row{})]float32

// AddPicked adds some rows of a table to a sum. The kernel trusts that the table has them.
func AddPicked(sum *Wide, table []Wide, picks []int32) { fastAddPicked(sum, table, picks) }

// SpreadPicked adds one row to some rows of a table, times their factors, and
// keeps their channels within a limit either way.
func SpreadPicked(table []Wide, picks []int32, factors []float32, what *Wide, limit float32) {
	fastSpreadPicked(table, picks, factors[:len(picks)], what, limit)
}

func plainAddPicked(sum *Wide, table []Wide, picks []int32) {
	for _, pick := range picks {
		for channel, value := range &table[pick] {
			sum[channel] += value
		}
	}
}

func plainSpreadPicked(table []Wide, picks []int32, factors []float32, what *Wide, limit float32) {
	for index, pick := range picks {
		row := &table[pick]
		for channel, value := range what {
			row[channel] = min(max(row[channel]+factors[index]*value, -limit), limit)
		}
	}
}

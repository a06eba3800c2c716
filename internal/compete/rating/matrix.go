package rating

// matrix is square, with a row and a column for each player.
type matrix [][]float64

func newMatrix(size int) matrix {
	rows := make(matrix, size)
	for index := range rows {
		rows[index] = make([]float64, size)
	}
	return rows
}

func dot(a, b []float64) (sum float64) {
	for index := range a {
		sum += a[index] * b[index]
	}
	return sum
}

func (m matrix) times(vector []float64) []float64 {
	product := make([]float64, len(m))
	for index, row := range m {
		product[index] = dot(row, vector)
	}
	return product
}

// positives lists the places of a row that are above zero.
func positives(row []float64) (places []int) {
	for index, value := range row {
		if value > 0 {
			places = append(places, index)
		}
	}
	return places
}

// reach is 1 where a chain of positive entries leads from the row to the column.
func (m matrix) reach() matrix {
	reached := newMatrix(len(m))
	for from, row := range m {
		for _, to := range positives(row) {
			reached[from][to] = 1
		}
	}
	for via := range m {
		onward := positives(reached[via])
		for _, row := range reached {
			for _, to := range onward {
				row[to] = max(row[to], row[via])
			}
		}
	}
	return reached
}

// centredInverse inverts, among the vectors that sum to zero, a symmetric
// matrix whose rows sum to zero.
func (m matrix) centredInverse() matrix {
	mean := 1 / float64(len(m))
	return m.plus(mean).invert().plus(-mean)
}

func (m matrix) plus(term float64) matrix {
	sum := newMatrix(len(m))
	for index, row := range m {
		for column, value := range row {
			sum[index][column] = value + term
		}
	}
	return sum
}

// invert is Gauss-Jordan elimination in place. A positive definite matrix needs no pivoting.
func (m matrix) invert() matrix {
	for pivot, pivotRow := range m {
		scale := 1 / pivotRow[pivot]
		pivotRow[pivot] = 1
		for column := range pivotRow {
			pivotRow[column] *= scale
		}
		for index, row := range m {
			if factor := row[pivot]; index != pivot {
				row[pivot] = 0
				for column := range row {
					row[column] -= factor * pivotRow[column]
				}
			}
		}
	}
	return m
}

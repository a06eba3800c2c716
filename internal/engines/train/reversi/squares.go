package reversi

import (
	"math"

	"github.com/parlor-games/parlor/internal/engines/reversi/search"
)

const unknowns = len(search.Linear{})

// leastSquares holds the normal equations of a small linear fit, each with its right side last.
type leastSquares [unknowns][unknowns + 1]float64

func (l *leastSquares) add(inputs search.Inputs, output float64) {
	for row, input := range inputs {
		for column, other := range inputs {
			l[row][column] += float64(input * other)
		}
		l[row][unknowns] += float64(input) * output
	}
}

// solve is Gauss-Jordan elimination, which needs no pivoting on normal equations.
func (l leastSquares) solve() (function search.Linear) {
	// A trace of ridge gives an input that never varied the coefficient 0.
	const ridge = 1e-6
	for pivot := range l {
		l[pivot][pivot] += ridge
		for row := range l {
			if factor := l[row][pivot] / l[pivot][pivot]; row != pivot {
				for column := range l[row] {
					l[row][column] -= factor * l[pivot][column]
				}
			}
		}
	}
	for row := range l {
		function[row] = int(math.Round(l[row][unknowns] / l[row][row] * search.LinearScale))
	}
	return function
}

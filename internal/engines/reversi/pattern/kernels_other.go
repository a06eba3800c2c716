//go:build !(amd64 || arm64) || purego

package pattern

func fastAdvance(layout *layout, after, before *Features, cell int, flips uint64) {
	plainAdvance(layout, after, before, cell, flips)
}

func fastSum(layout *layout, features *Features, rows *rows, head *Head, own, other *Vector) int {
	return plainSum(layout, features, rows, head, own, other)
}

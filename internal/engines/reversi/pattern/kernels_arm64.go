//go:build !purego

package pattern

//go:noescape
func fastAdvance(layout *layout, after, before *Features, cell int, flips uint64)

//go:noescape
func fastSum(layout *layout, features *Features, rows *rows, head *Head, own, other *Vector) int

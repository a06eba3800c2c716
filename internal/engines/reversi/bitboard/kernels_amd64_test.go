//go:build !purego

package bitboard

import "testing"

func TestAVX2KernelsMatchTheirTwins(t *testing.T) {
	if !avx512 {
		t.Skip("the other tests run them on this processor")
	}
	avx512 = false
	defer func() { avx512 = true }()
	TestKernelsMatchTheirTwins(t)
	TestSolveLastBoundsTheScore(t)
}

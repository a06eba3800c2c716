//go:build !purego

package network

import "testing"

// eachWidth runs a test or a benchmark with each set of kernels.
func eachWidth[T interface {
	testing.TB
	Run(string, func(T)) bool
}](tb T, run func(T)) {
	hasNarrow, hasWide := vectors, avx512
	defer func() { vectors, avx512 = hasNarrow, hasWide }()
	for _, set := range []struct {
		name         string
		narrow, wide bool
	}{{"plain", false, false}, {"AVX2", true, false}, {"AVX-512", true, true}} {
		tb.Run(set.name, func(tb T) {
			if (set.narrow && !hasNarrow) || (set.wide && !hasWide) {
				tb.Skip("this processor lacks", set.name)
			}
			vectors, avx512 = set.narrow, set.wide
			run(tb)
		})
	}
}

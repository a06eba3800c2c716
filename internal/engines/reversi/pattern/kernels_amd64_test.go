//go:build !purego

package pattern

import "testing"

func TestTheAVX2SumIsThatOfEachChannel(t *testing.T) {
	if !avx512 {
		t.Skip("the other test runs it on this processor")
	}
	avx512 = false
	defer func() { avx512 = true }()
	TestTheSumIsThatOfEachChannel(t)
}

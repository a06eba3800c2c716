package weights

import (
	"bytes"
	"testing"
)

func TestTheFileHoldsAWholeModel(t *testing.T) {
	if !bytes.Equal(Load().Text(), embedded) {
		t.Error("the file is not as the model writes it")
	}
}

func BenchmarkTabulate(b *testing.B) {
	for b.Loop() {
		Load().Tabulate()
	}
}

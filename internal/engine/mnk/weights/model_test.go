package weights

import (
	"bytes"
	"testing"

	"github.com/parlor-games/parlor/game/mnk"
)

func TestEveryFileHoldsAWholeModel(t *testing.T) {
	for _, rule := range []mnk.Rule{mnk.Freestyle, mnk.Standard, mnk.Caro, mnk.Renju} {
		for _, name := range Files(rule) {
			if text, err := files.ReadFile(name); err != nil || !bytes.Equal(Load(name).Text(), text) {
				t.Errorf("%s is not as the model writes it (%v)", name, err)
			}
		}
	}
}

func BenchmarkTabulate(b *testing.B) {
	for b.Loop() {
		Load("free.txt").Tabulate()
	}
}

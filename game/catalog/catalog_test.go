package catalog_test

import (
	"testing"

	"github.com/parlor-games/parlor/game/catalog"
	"github.com/parlor-games/parlor/game/gametest"
)

func TestEveryGameKeepsTheContract(t *testing.T) {
	for _, name := range catalog.Names() {
		t.Run(name, func(t *testing.T) {
			rules, err := catalog.Load(name)
			if err != nil || rules.Spec() != name {
				t.Fatal(rules, err)
			}
			if err := gametest.Check(rules); err != nil {
				t.Error(err)
			}
		})
	}
}

func FuzzLoad(f *testing.F) {
	f.Add("Gomoku:size=9x7,k=4,rule=standard")
	f.Add("cube:neutrals=3")
	f.Fuzz(func(t *testing.T, spec string) {
		if rules, err := catalog.Load(spec); err == nil {
			if again, err := catalog.Load(rules.Spec()); err != nil || again.Spec() != rules.Spec() || again.Board() != rules.Board() {
				t.Errorf("%q was written as %q, which gave %v", spec, rules.Spec(), err)
			}
		}
	})
}

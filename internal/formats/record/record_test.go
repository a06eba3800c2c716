package record

import "testing"

func TestANumberStatesNoName(t *testing.T) {
	for name, want := range map[string]bool{"": false, "#0": false, "#1204": false, "Ana": true, "#1 fan": true, "12": true, "#": true} {
		if got := IsStated(name); got != want {
			t.Errorf("IsStated(%q) = %v, want %v", name, got, want)
		}
	}
}

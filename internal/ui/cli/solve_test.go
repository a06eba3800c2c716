package cli

import (
	"strings"
	"testing"
)

func FuzzPositionLines(f *testing.F) {
	f.Add("\uFEFF# endings\r\nXX-/OO-/--- X; c1\nXO- X\tshort")
	f.Fuzz(func(t *testing.T, file string) {
		for lines := positionLines(strings.NewReader(file)); lines.Scan(); {
			if text := positionText(lines.Text()); strings.ContainsAny(text, "\n\t;#") {
				t.Errorf("%q kept its comment", text)
			}
		}
	})
}

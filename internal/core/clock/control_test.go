package clock

import (
	"testing"
	"time"
)

func TestParse(t *testing.T) {
	for text, want := range map[string]string{"5m": "5m", "5M + 3S": "5m+3s", "90s+0s": "1m30s", "1h": "1h", "10s+100ms": "10s+100ms", "": "", "3D / move": "3d/move"} {
		if control, err := Parse(text); err != nil || control.String() != want {
			t.Errorf("Parse(%q) = %q, %v; want %q", text, control, err, want)
		}
	}
	for _, text := range []string{"5", "0s", "-1m", "5m+", "+3s", "5m+-1s", "5m+3s+1s", "2000000h", "0d/move", "31d/move", "1.5d/move", "3d", "3d/move+1s"} {
		if control, err := Parse(text); err == nil {
			t.Errorf("Parse(%q) = %q, want a refusal", text, control)
		}
	}
}

func TestFace(t *testing.T) {
	for left, want := range map[time.Duration]string{
		-time.Second: "0:00.0", 9950 * time.Millisecond: "0:09.9", 299 * time.Second: "4:59", 3661 * time.Second: "1:01:01",
	} {
		if got := Face(left); got != want {
			t.Errorf("Face(%v) = %q, want %q", left, got, want)
		}
	}
}

func FuzzParse(f *testing.F) {
	f.Add("5m+3s")
	f.Add("3d/move")
	f.Fuzz(func(t *testing.T, text string) {
		if control, err := Parse(text); err == nil {
			if again, err := Parse(control.String()); again != control {
				t.Errorf("%q was written as %q, which reads as %q, %v", text, control, again, err)
			}
		}
	})
}

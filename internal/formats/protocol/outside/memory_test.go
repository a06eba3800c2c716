package outside

import (
	"testing"

	"github.com/parlor-games/parlor/internal/formats/protocol/protocoltest"
)

func TestParseSize(t *testing.T) {
	for text, want := range map[string]string{
		"256M": "256M", "256mb": "256M", "1024 MiB": "1G", "1.5G": "1536M", "2048k": "2M", "268435456": "256M",
		"": "", "512": "", "0M": "", "-1G": "", "1e9": "", "M": "", "1.2.3M": "", "5X": "", "99999999999G": "",
	} {
		if size, ok := ParseSize(text); ok != (want != "") || ok && WriteSize(size) != want {
			t.Errorf("%q gives %d (%t), want %q", text, size, ok, want)
		}
	}
}

func FuzzParseSize(f *testing.F) {
	f.Add("1.5GiB")
	f.Fuzz(func(t *testing.T, text string) {
		if size, ok := ParseSize(text); ok {
			if again, _ := ParseSize(WriteSize(size)); again != size || size <= 0 {
				t.Errorf("%q gives %d, and then %d", text, size, again)
			}
		}
	})
}

func TestALimitOfMemory(t *testing.T) {
	if testing.Short() {
		t.Skip("the race detector multiplies a bot's memory")
	}
	for _, manner := range []string{"hoards", "delegates", "churns"} {
		config := botConfig(manner)
		config.Limits.Memory = 64 << 20
		seated := seat(t, config, "tictactoe")
		_, err := seated.Move(t.Context(), protocoltest.Turn(t, seated.rules, "", "b2"))
		if manner != "churns" {
			wantFault(t, err, Memory, "more than its 64 MiB")
		} else if err != nil {
			t.Errorf("garbage is held against a bot: %v", err)
		}
		wantFirstMove(t, seated)
	}
}

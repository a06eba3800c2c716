package words

import (
	"strings"
	"testing"

	"github.com/charmbracelet/x/ansi"
)

func TestWrap(t *testing.T) {
	for _, test := range []struct {
		text  string
		width int
		want  string
	}{
		{"one two three", 8, "one two\nthree"},
		{"add --every-layout or XO-/-X-/---", 16, "add\n--every-layout\nor XO-/-X-/---"},
		{"line 0 0 2, 0 1 2, 0 2 2.", 15, "line 0 0 2,\n0 1 2, 0 2 2."},
		{"黒の番です。白の番です。", 0, "黒の番です。白の番です。"},
		{"输入 q 退出这一局棋", 12, "输入 q 退出\n这一局棋"},
		{"黒の番です。", 10, "黒の番で\nす。"},
		{"黒の番「三三」", 8, "黒の番\n「三三」"},
		{"可用 human、smart:level=6", 16, "可用 human、\nsmart:level=6"},
		{"如 gomoku:size=19", 8, "如\ngomoku:s\nize=19"},
		{"黒\n\n白", 8, "黒\n\n白"},
	} {
		if got := Wrap(test.text, test.width); got != test.want {
			t.Errorf("%q in %d columns is %q, want %q", test.text, test.width, got, test.want)
		}
	}
}

func TestWrappedTranslationsFitAndLoseNothing(t *testing.T) {
	const width = 24
	letters := strings.NewReplacer(" ", "", "\n", "").Replace
	for _, code := range Codes() {
		for id, forms := range readLanguage(t, code) {
			wrapped := Wrap(forms["other"], width)
			if letters(wrapped) != letters(forms["other"]) {
				t.Errorf("%s: %s has become %q", code, id, wrapped)
			}
			for line := range strings.SplitSeq(wrapped, "\n") {
				if ansi.StringWidth(line) > width {
					t.Errorf("%s: %s has the long line %q", code, id, line)
				}
			}
		}
	}
}

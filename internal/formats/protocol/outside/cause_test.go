package outside

import (
	"strings"
	"testing"

	"github.com/parlor-games/parlor/internal/core/words"
)

func summaryOf(earlier, thisTurn string) (lines []string, cause string) {
	var stream errorStream
	stream.flooded = func() {}
	_, _ = stream.Write([]byte(earlier))
	stream.written.Store(0)
	_, _ = stream.Write([]byte(thisTurn))
	return stream.summary()
}

func TestACrashIsHeadedByItsCause(t *testing.T) {
	const frames = "Traceback (most recent call last):\n  File \"bot.py\", line 9, in <module>\n    choose()\n    ^^^^^^^^\n"
	for want, stderr := range map[string]string{
		"bot.NoMove: the board is":             frames + "bot.NoMove: the board is\nXO-\nError: -X-\ngoodbye\n",
		"TypeError: second":                    frames + "KeyError: 1\n\nDuring handling of the above exception, another exception occurred:\n\n" + frames + "TypeError: second\n",
		"SyntaxError: expected ':'":            "  File \"bot.py\", line 1\r\n    def f()\r\n           ^\r\nSyntaxError: expected ':'\r\n",
		`Exception in thread "main" Oops: no`:  "Exception in thread \"main\" Oops: no\nmore\n\tat Bot.main(Bot.java:3)\n",
		"Caused by: java.io.IOException: root": "Exception in thread \"main\" a.B: c\n\tat B.c(B.java:1)\nCaused by: java.io.IOException: root\n\tat B.d(B.java:2)\n\t... 1 more\n",
		"java.lang.NullPointerException":       "java.lang.NullPointerException\n\tat Bot.main(Bot.java:3)\n",
		"Bot.java:3: error: ';' expected":      "Bot.java:3: error: ';' expected\n  int x\n       ^\n1 error\nerror: compilation failed\n",
		"TypeError: x is not a function":       "file:///bot.mjs:3\nx()\n^\n\nTypeError: x is not a function\n    at file:///bot.mjs:3:1\n\nNode.js v20.20.2\n",
		"panic: runtime error: index":          "panic: runtime error: index\n\ngoroutine 1 [running]:\nmain.main()\n\t/bot/main.go:5 +0x1d\n",
		"what():  vector::_M_range_check":      "terminate called after throwing an instance of 'std::out_of_range'\n  what():  vector::_M_range_check\n",
		"giving up":                            "thinking\ngiving up\n\n",
		"":                                     "Picked up JAVA_TOOL_OPTIONS: -Xmx64m\n",
	} {
		if _, cause := summaryOf("", stderr); cause != want {
			t.Errorf("the cause is %q, want %q", cause, want)
		}
	}
	if _, cause := summaryOf(frames+"KeyError: handled\n", "giving up\n"); cause != "giving up" {
		t.Errorf("an earlier turn is blamed: %q", cause)
	}
	const overflow = `Exception in thread "main" java.lang.StackOverflowError`
	lines, cause := summaryOf(strings.Repeat("chatter\n", keptBytes/4), overflow+strings.Repeat("\n\tat Bot.search(Bot.java:20)", 1024))
	if cause != overflow || len(lines) != keptLines || lines[0] != overflow {
		t.Errorf("the cause is %q, in %q", cause, lines)
	}
}

func FuzzStderr(f *testing.F) {
	f.Add("  File \"a\"\nb\x1b", "c\x00\nError: d\n")
	f.Fuzz(func(t *testing.T, earlier, thisTurn string) {
		lines, cause := summaryOf(earlier, thisTurn)
		if all := strings.Join(append(lines, cause), ""); len(lines) > keptLines || words.Plain(all) != all {
			t.Errorf("got %q and %q", lines, cause)
		}
	})
}

func TestALongLogKeepsBothEnds(t *testing.T) {
	var log transcript
	log.addStderr([]byte("fir"))
	log.addStderr([]byte("st\x1b\r\nhalf"))
	for range 80 {
		log.addLine(receivedMark, strings.Repeat("x", 100<<10))
	}
	log.addLine(sentMark, "last")
	text := log.take()
	if !strings.HasPrefix(text, "! first\ufffd\n! half\n< x") || !strings.HasSuffix(text, "x\n> last\n") || !strings.Contains(text, "\n…\n") ||
		len(text) > logHead+logTail+10 || log.take() != "" {
		t.Errorf("the log has %d bytes, from %q", len(text), text[:30])
	}
}

package outside

import (
	"bytes"
	"slices"
	"strings"
	"sync"

	"github.com/parlor-games/parlor/internal/core/words"
)

// A longer log keeps so much of its beginning and of its end.
const logHead, logTail = 4 << 20, 1 << 20

// The marks that lead the lines of a log, and of the evidence.
const sentMark, receivedMark, stderrMark = "> ", "< ", "! "

// transcript is the log of all that a program is told and says, in order. A nil one keeps nothing.
type transcript struct {
	mutex sync.Mutex
	text  []byte
	// midLine tells that standard error has not finished its last line, and cut that the middle has been left out.
	midLine, cut bool
}

func (t *transcript) addLine(mark, line string) {
	if t == nil {
		return
	}
	t.mutex.Lock()
	defer t.mutex.Unlock()
	if t.midLine {
		mark, t.midLine = "\n"+mark, false
	}
	t.text = append(t.text, mark+line+"\n"...)
	t.trim(2 * logTail)
}

func (t *transcript) addStderr(data []byte) {
	if t == nil {
		return
	}
	t.mutex.Lock()
	defer t.mutex.Unlock()
	for line := range bytes.Lines(data) {
		if !t.midLine {
			t.text = append(t.text, stderrMark...)
		}
		t.text, t.midLine = append(t.text, line...), line[len(line)-1] != '\n'
	}
	t.trim(2 * logTail)
}

// trim drops the middle once more than slack follows the beginning.
func (t *transcript) trim(slack int) {
	if len(t.text) > logHead+slack {
		t.text, t.cut = slices.Delete(t.text, logHead, len(t.text)-logTail), true
	}
}

// take empties the log, and gives its text, which is safe to print.
func (t *transcript) take() string {
	if t == nil {
		return ""
	}
	t.mutex.Lock()
	defer t.mutex.Unlock()
	if t.trim(logTail); t.cut {
		t.text = slices.Insert(t.text, logHead, []byte("\n…\n")...)
	}
	var plain strings.Builder
	for line := range strings.Lines(string(t.text)) {
		plain.WriteString(words.Plain(strings.TrimRight(line, "\r\n")) + "\n")
	}
	t.text, t.midLine, t.cut = nil, false, false
	return plain.String()
}

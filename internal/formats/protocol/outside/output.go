package outside

import (
	"slices"
	"strings"
	"sync"
	"sync/atomic"

	"github.com/parlor-games/parlor/internal/formats/protocol"
)

const (
	// maxOutput is what a program may write to one stream from one request to the next.
	maxOutput = 4 << 20
	keptLines = 10
	keptBytes = 4 << 10
)

// meter counts what a program writes to one stream.
type meter struct {
	written atomic.Int64
	flooded func()
}

func (m *meter) Write(data []byte) (int, error) {
	size := int64(len(data))
	if total := m.written.Add(size); total > maxOutput && total-size <= maxOutput {
		m.flooded()
	}
	return len(data), nil
}

// tail is a meter that keeps the end of its stream.
type tail struct {
	meter
	mutex sync.Mutex
	kept  []byte
}

func (t *tail) Write(data []byte) (int, error) {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	t.kept = append(t.kept, data[max(len(data)-keptBytes, 0):]...)
	t.kept = slices.Delete(t.kept, 0, max(len(t.kept)-keptBytes, 0))
	return t.meter.Write(data)
}

func (t *tail) lines() []string {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	var lines []string
	for line := range strings.Lines(string(t.kept)) {
		if line = strings.TrimRight(line, " \t\r\n"); line != "" {
			lines = append(lines, protocol.Brief(line))
		}
	}
	return lines[max(len(lines)-keptLines, 0):]
}

// exchange keeps the last lines that went either way.
type exchange struct {
	kept [keptLines]struct {
		sent bool
		text string
	}
	count int
}

func (e *exchange) add(sent bool, text string) {
	slot := &e.kept[e.count%keptLines]
	slot.sent, slot.text = sent, text
	e.count++
}

func (e *exchange) lines() []string {
	var lines []string
	for index := max(e.count-keptLines, 0); index < e.count; index++ {
		line, mark := e.kept[index%keptLines], "< "
		if line.sent {
			mark = "> "
		}
		lines = append(lines, mark+protocol.Brief(line.text))
	}
	return lines
}

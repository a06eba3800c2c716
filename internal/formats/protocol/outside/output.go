package outside

import (
	"sync/atomic"

	"github.com/parlor-games/parlor/internal/formats/protocol"
)

const (
	// maxOutput is what a program may write to one stream from one request to the next.
	maxOutput = 4 << 20
	keptLines = 10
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

// exchange keeps the last lines that went either way.
type exchange struct {
	log   *transcript
	kept  [keptLines]struct{ mark, text string }
	count int
}

func (e *exchange) add(mark, text string) {
	slot := &e.kept[e.count%keptLines]
	slot.mark, slot.text = mark, text
	e.count++
	e.log.addLine(mark, text)
}

func (e *exchange) lines() []string {
	var lines []string
	for index := max(e.count-keptLines, 0); index < e.count; index++ {
		line := e.kept[index%keptLines]
		lines = append(lines, line.mark+protocol.Brief(line.text))
	}
	return lines
}

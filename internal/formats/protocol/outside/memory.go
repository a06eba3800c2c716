package outside

import (
	"fmt"
	"os"
	"strconv"
	"strings"
	"time"
)

// The limit of memory is on what a program really holds, which is measured again and again.
// A limit on its address space would not do: Java, Node.js and Go reserve gigabytes as they start.

// ParseSize reads a size such as 256M, 1.5GB or 512MiB, and rounds it down to whole MiB. Every unit is a power of 1,024.
func ParseSize(text string) (bytes int64, ok bool) {
	const maxSize = 1 << 50
	text = strings.ToLower(text)
	unit := strings.TrimLeft(text, "0123456789.")
	number, err := strconv.ParseFloat(strings.TrimSuffix(text, unit), 64)
	shift, known := map[string]int{
		"": 0, "b": 0, "k": 10, "kb": 10, "kib": 10, "m": 20, "mb": 20, "mib": 20, "g": 30, "gb": 30, "gib": 30,
	}[strings.TrimSpace(unit)]
	size := number * float64(int64(1)<<shift)
	if err != nil || !known || size < 1<<20 || size > maxSize {
		return 0, false
	}
	return int64(size) >> 20 << 20, true
}

// WriteSize is the written form of what [ParseSize] gives.
func WriteSize(bytes int64) string {
	if bytes%(1<<30) == 0 {
		return fmt.Sprintf("%dG", bytes>>30)
	}
	return fmt.Sprintf("%dM", bytes>>20)
}

// heapSettings tell the runtimes that collect garbage how large their heaps may grow. They would
// otherwise go by the machine's memory, and pass the limit with garbage. The person's own settings win.
func heapSettings(limit int64) []string {
	const runtimeMiB, minMiB = 48, 8
	heap := max((limit>>20-runtimeMiB)*2/3, minMiB)
	before := func(name, options string) string {
		return strings.TrimSpace(name + "=" + options + " " + os.Getenv(name))
	}
	settings := []string{
		before("JAVA_TOOL_OPTIONS", fmt.Sprintf("-Xmx%dm", heap)),
		before("NODE_OPTIONS", fmt.Sprintf("--max-old-space-size=%d --max-semi-space-size=%d", heap, min(max(heap/16, 1), 16))),
	}
	if os.Getenv("GOMEMLIMIT") == "" {
		settings = append(settings, fmt.Sprintf("GOMEMLIMIT=%d", limit/4*3))
	}
	return settings
}

// watchMemory lasts as long as the run, since a program may also grow while it is not asked.
func (p *process) watchMemory() {
	ticker := time.NewTicker(memoryInterval)
	defer ticker.Stop()
	for {
		select {
		case <-p.lifetime.Done():
			return
		case <-ticker.C:
			p.checkMemory()
		}
	}
}

func (p *process) checkMemory() {
	if p.memory > 0 && p.family.exceeds(p.memory) {
		p.abort(newFault(Memory, "bots.fault.memory", "Size", p.memory>>20))
	}
}

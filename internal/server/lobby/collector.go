package lobby

import (
	"runtime"
	"runtime/debug"
	"runtime/metrics"
)

const (
	// minCrowd is the number of rooms from which garbage is worth looking after.
	minCrowd = 100
	// garbagePerRoom is what some five seconds of brisk play leave. More would make collections rarer, and cost memory.
	garbagePerRoom = 76 << 10
	// backstopPercent keeps Go's own collection for a heap that grows faster than it is looked at.
	backstopPercent = 500
)

// collector times the garbage collections of a crowded server. Go begins one
// so late that moves must help to finish it, which holds them up for 200 ms.
// Begun long before Go's own goal, it runs beside them.
type collector struct {
	// crowd is the most rooms that were in memory since it was last given back.
	crowd int
	// restore, unless nil, hands the timing back to Go.
	restore func()
}

// tend is called about once a second.
func (c *collector) tend(rooms int) {
	switch c.crowd = max(c.crowd, rooms); {
	case c.crowd < minCrowd:
	case rooms <= c.crowd/10:
		c.crowd = rooms
		c.stop()
		// An idle program collects nothing, and would keep the crowd's memory for
		// many minutes. What pools hold goes only with the second collection.
		runtime.GC()
		debug.FreeOSMemory()
	default:
		c.pace(rooms)
	}
}

func (c *collector) pace(rooms int) {
	if c.restore == nil {
		usual := debug.SetGCPercent(backstopPercent)
		c.restore = func() { debug.SetGCPercent(usual) }
	}
	samples := []metrics.Sample{{Name: "/memory/classes/heap/objects:bytes"}, {Name: "/gc/heap/live:bytes"}}
	metrics.Read(samples)
	if samples[0].Value.Uint64() > samples[1].Value.Uint64()+uint64(rooms)*garbagePerRoom {
		runtime.GC()
	}
}

func (c *collector) stop() {
	if c.restore != nil {
		c.restore()
		c.restore = nil
	}
}

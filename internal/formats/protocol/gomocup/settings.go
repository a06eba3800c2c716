package gomocup

import (
	"cmp"
	"math"
	"runtime"
	"strconv"
	"time"

	"github.com/parlor-games/parlor/internal/base/wire"
	"github.com/parlor-games/parlor/internal/core/engine"
)

const (
	// atOnce is the time of a move when timeout_turn is 0, or the clock has run out.
	atOnce = 10 * time.Millisecond
	// A manager counts from its write to its read, on a machine that it shares
	// with other games, so part of each turn is left unused, on top of the engine's own reserve.
	reserveShare = 20
	maxReserve   = 150 * time.Millisecond

	// programBytes is the binary's own pages, which the Go runtime does not count.
	programBytes = 16 << 20
	// runtimeBytes is the runtime, the engine's fixed tables and garbage.
	runtimeBytes = 16 << 20
	minTable     = 256 << 10
	maxTable     = 256 << 20
	// maxHashBits is the largest hash_size that Yixin-Board is told it may ask for, as a power of two of KiB.
	maxHashBits = 20
	// tableTime is the time for a move that calls for another engine.DefaultMemory.
	tableTime = 500 * time.Millisecond
)

// settings are what INFO has said. They outlast START, before which some managers send them.
type settings struct {
	rule int64
	// turn and total are 0 for no limit, and so is left.
	turn, total, left time.Duration
	// untimed tells that timeout_match was 0, so that time_left means nothing.
	untimed bool
	// told is set while left is what time_left said, with no move since.
	told    bool
	nodes   int64
	depth   int
	threads int
	memory  int64
	// increment, hash and the rest are Yixin-Board's. Hash is in bytes.
	increment time.Duration
	hash      int64
	detail    int64
	// yixin tells that Yixin-Board has made itself known, and distinct that its best lines are to leave out symmetric copies.
	yixin, distinct bool
}

// set ignores what it does not know, as the protocol asks.
func (s *settings) set(key, text string) {
	value, err := strconv.ParseInt(text, 10, 64)
	if err != nil {
		return
	}
	value = max(value, 0)
	duration := wire.Milliseconds(value).Duration()
	switch key {
	case "RULE":
		s.rule = value
	case "TIMEOUT_TURN":
		s.turn = max(duration, atOnce)
	case "TIMEOUT_MATCH":
		s.total, s.untimed = duration, value == 0
		s.rewind()
	case "TIME_LEFT":
		if s.left, s.told = max(duration, atOnce), true; value >= noClock {
			s.left = 0
		}
	case "MAX_NODE":
		s.nodes = value
	case "MAX_DEPTH":
		s.depth = int(min(value, noClock))
	case "THREAD_NUM":
		s.threads = int(min(value, int64(runtime.NumCPU())))
	case "MAX_MEMORY":
		s.memory = value
	case "TIME_INCREMENT":
		s.increment = duration
	case "HASH_SIZE":
		s.hash = max(min(value, 1<<maxHashBits)<<10, minTable)
	case "SHOW_DETAIL":
		s.detail, s.yixin = value, true
	case "NBESTSYM":
		s.distinct = value > 0
	}
}

func (s *settings) limits() engine.Limits {
	limits := engine.Limits{Time: lessReserve(s.turn), Nodes: s.nodes, Depth: s.depth, Threads: s.threads}
	if !s.untimed {
		limits.Left, limits.Increment = lessReserve(s.left), s.increment
	}
	// Yixin-Board counts thousands. Rapfi's version of it, which asks for win rates, counts single nodes.
	if s.yixin && s.detail&winRateDetail == 0 {
		limits.Nodes = min(s.nodes, math.MaxInt64/1000) * 1000
	}
	return limits
}

func lessReserve(limit time.Duration) time.Duration {
	return limit - min(limit/reserveShare, maxReserve)
}

// rewind sets the clock for a new game, unless the manager has just set it.
// Yixin-Board sends time_left and then START in the middle of a game.
func (s *settings) rewind() {
	if !s.told {
		s.left = s.total
	}
}

// spend runs the clock, for a manager that does not send time_left.
func (s *settings) spend(thought time.Duration) {
	if s.told = false; s.left > 0 {
		s.left = max(s.left-thought, atOnce)
	}
}

// tableBytes fits max_memory and hash_size, and is no more than the time can fill: a large
// table takes longer to set up than a short turn lasts.
func (s *settings) tableBytes() int64 {
	const movesToGo = 20
	perMove := engine.Limits{Time: s.turn}.Within(engine.Limits{Time: s.total / movesToGo}).Time
	table := min(engine.DefaultMemory*int64(1+perMove/tableTime), cmp.Or(s.hash, maxTable))
	if s.memory > 0 {
		table = min(table, max((s.memory-programBytes-runtimeBytes)/4*3, minTable))
	}
	return table
}

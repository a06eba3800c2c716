package protocol

import (
	"fmt"
	"strings"

	"github.com/parlor-games/parlor/internal/base/wire"
	"github.com/parlor-games/parlor/internal/core/engine"
)

// LimitsCommand is Parlor's addition to GTP and NBoard, which cannot pass on
// all limits. Its arguments are the milliseconds, nodes and depth of each
// move, with 0 for no limit.
const LimitsCommand = "parlor-limits"

// WriteLimits gives the whole command.
func WriteLimits(limits engine.Limits) string {
	return fmt.Sprintf("%s %d %d %d", LimitsCommand, wire.InMilliseconds(limits.Time), limits.Nodes, limits.Depth)
}

// ReadLimits reads the command's arguments.
func ReadLimits(args []string) (limits engine.Limits, ok bool) {
	var time wire.Milliseconds
	_, err := fmt.Sscanln(strings.Join(args, " "), &time, &limits.Nodes, &limits.Depth)
	if err != nil || time < 0 || limits.Nodes < 0 || limits.Depth < 0 {
		return engine.Limits{}, false
	}
	limits.Time = time.Duration()
	return limits, true
}

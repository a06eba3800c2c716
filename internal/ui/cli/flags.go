package cli

import (
	"cmp"
	"time"

	"github.com/parlor-games/parlor/internal/core/clock"
	"github.com/parlor-games/parlor/internal/core/engine"
	"github.com/parlor-games/parlor/internal/core/words"
)

// badFlag names the flag that an error is about.
func badFlag(flag string, reason error) error {
	return words.Refusal("cli.bad-flag", "Flag", flag, "Reason", reason)
}

func conflict(flag, other string) error {
	return words.Refusal("cli.conflict", "Flag", flag, "Other", other)
}

func required(flag, value string) error {
	if value == "" {
		return words.Refusal("cli.parser.missing", "Name", flag)
	}
	return nil
}

// requireRange refuses a flag's number that is out of bounds.
func requireRange(flag string, value, low, high int) error {
	if value < low || value > high {
		return words.Refusal("cli.out-of-range", "Flag", flag, "Value", value, "Min", low, "Max", high)
	}
	return nil
}

// positive reads a flag that, if it is given, must be above zero.
func positive[Number ~int | ~int64](flag string, value *Number) (Number, error) {
	switch {
	case value == nil:
		return 0, nil
	case *value <= 0:
		return 0, words.Refusal("cli.not-positive", "Flag", flag)
	}
	return *value, nil
}

func parseClock(text string) (clock.Control, error) {
	control, err := clock.Parse(text)
	if err != nil {
		return control, badFlag("--clock", err)
	}
	return control, nil
}

// searchLimits reads --time, --nodes and --depth.
func searchLimits(duration *time.Duration, nodes *int64, depth *int) (limits engine.Limits, err error) {
	var problems [3]error
	limits.Time, problems[0] = positive("--time", duration)
	limits.Nodes, problems[1] = positive("--nodes", nodes)
	limits.Depth, problems[2] = positive("--depth", depth)
	return limits, cmp.Or(problems[:]...)
}

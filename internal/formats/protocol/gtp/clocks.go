package gtp

import (
	"strconv"
	"time"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/core/engine"
)

// atOnce is the time of a move when the clock shows none: it may hold up to a second.
const atOnce = 10 * time.Millisecond

// period is a time for so many moves, or for the rest of the game if that is 0.
type period struct {
	time  time.Duration
	moves int
}

// clocks is Canadian byo-yomi: a main time, and then one period after another.
type clocks struct {
	running  bool
	main     time.Duration
	overtime period
	left     [2]period
}

func readPeriod(seconds, moves string) (period, error) {
	const longest = 1 << 24
	length, err := strconv.ParseFloat(seconds, 64)
	count, countErr := strconv.Atoi(moves)
	if inRange := length >= 0 && count >= 0; err != nil || countErr != nil || !inRange {
		return period{}, errSyntax
	}
	return period{time.Duration(min(length, longest) * float64(time.Second)), count}, nil
}

// settle is time_settings, by which a period without moves means no limit.
func (c *clocks) settle(args []string) error {
	main, err := readPeriod(args[0], "0")
	if err != nil {
		return err
	}
	overtime, err := readPeriod(args[1], args[2])
	if err != nil {
		return err
	}
	unlimited := overtime.moves == 0 && (overtime.time > 0 || main.time == 0)
	*c = clocks{running: !unlimited, main: main.time, overtime: overtime}
	c.reset()
	return nil
}

func (c *clocks) reset() { c.left = [2]period{{time: c.main}, {time: c.main}} }

// correct is time_left.
func (c *clocks) correct(args []string) error {
	seat, err := seatOf(args[0])
	if err != nil {
		return err
	}
	left, err := readPeriod(args[1], args[2])
	if err == nil {
		c.left[seat-1], c.running = left, true
	}
	return err
}

func (c *clocks) current(seat game.Seat) period {
	if left := c.left[seat-1]; left.time > 0 || left.moves > 0 {
		return left
	}
	return c.overtime
}

func (c *clocks) limits(seat game.Seat) engine.Limits {
	switch left := c.current(seat); {
	case !c.running:
		return engine.Limits{}
	case left.moves > 0:
		return engine.Limits{Time: max(left.time/time.Duration(left.moves), atOnce)}
	default:
		return engine.Limits{Left: max(left.time, atOnce)}
	}
}

// spend runs the clock, for a controller that does not send time_left.
func (c *clocks) spend(seat game.Seat, thought time.Duration) {
	left := c.current(seat)
	if left.moves == 1 {
		c.left[seat-1] = c.overtime
		return
	}
	c.left[seat-1] = period{max(left.time-thought, 0), max(left.moves-1, 0)}
}

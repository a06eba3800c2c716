// Package clock is game time: the control that players agree on, and the
// source of time, which tests replace.
package clock

import (
	"fmt"
	"strconv"
	"strings"
	"time"

	"github.com/parlor-games/parlor/internal/core/words"
)

// Control gives each player a total for the game, and an increment after
// each move. The zero Control is a game without a clock.
type Control struct {
	Total, Increment time.Duration
	// PerMove gives the total, which is then whole days, anew for each move.
	PerMove bool
}

// longest keeps sums of times far from overflow.
const longest = 1000 * time.Hour

const (
	// Day is the unit of a control for each move.
	Day = 24 * time.Hour
	// MaxDays is the most days a move.
	MaxDays = 30

	daysSuffix = "d/move"
)

// Parse reads "5m", "5m+3s" or "3d/move". Empty text is no clock.
func Parse(text string) (Control, error) {
	if text == "" {
		return Control{}, nil
	}
	plain := strings.ToLower(strings.ReplaceAll(text, " ", ""))
	if digits, perMove := strings.CutSuffix(plain, daysSuffix); perMove {
		days, err := strconv.Atoi(digits)
		if err != nil || days < 1 || days > MaxDays {
			return Control{}, words.Refusal("fault.clock-days", "Text", text, "Most", MaxDays)
		}
		return Control{Total: time.Duration(days) * Day, PerMove: true}, nil
	}
	total, increment, hasIncrement := strings.Cut(plain, "+")
	var control Control
	var err error
	if control.Total, err = time.ParseDuration(total); err == nil && hasIncrement {
		control.Increment, err = time.ParseDuration(increment)
	}
	if err != nil || control.Total < time.Millisecond || control.Increment < 0 || max(control.Total, control.Increment) > longest {
		return Control{}, words.Refusal("fault.clock", "Text", text)
	}
	return control, nil
}

// IsZero reports whether there is no clock.
func (c Control) IsZero() bool { return c.Total == 0 }

// String is the form that [Parse] reads.
func (c Control) String() string {
	switch {
	case c.IsZero():
		return ""
	case c.PerMove:
		return strconv.Itoa(int(c.Total/Day)) + daysSuffix
	case c.Increment == 0:
		return Short(c.Total)
	}
	return Short(c.Total) + "+" + Short(c.Increment)
}

// MarshalText writes the control as [Control.String] does.
func (c Control) MarshalText() ([]byte, error) { return []byte(c.String()), nil }

// UnmarshalText reads the control as [Parse] does.
func (c *Control) UnmarshalText(text []byte) (err error) {
	*c, err = Parse(string(text))
	return err
}

// Short writes a duration without its empty units: "5m", not "5m0s".
func Short(duration time.Duration) string {
	text := duration.String()
	if strings.HasSuffix(text, "m0s") {
		text = strings.TrimSuffix(text, "0s")
	}
	if strings.HasSuffix(text, "h0m") {
		text = strings.TrimSuffix(text, "0m")
	}
	return text
}

// Rounded is [Short] for a measured time, in whole milliseconds and at least one.
func Rounded(duration time.Duration) string {
	return Short(max(duration.Round(time.Millisecond), time.Millisecond))
}

// Face shows the time left as a clock does: "4:59", with tenths in the last ten seconds.
func Face(left time.Duration) string {
	left = max(left, 0)
	seconds := int(left / time.Second)
	switch {
	case left < 10*time.Second:
		return fmt.Sprintf("0:%02d.%d", seconds, left%time.Second/(100*time.Millisecond))
	case left < time.Hour:
		return fmt.Sprintf("%d:%02d", seconds/60, seconds%60)
	}
	return fmt.Sprintf("%d:%02d:%02d", seconds/3600, seconds/60%60, seconds%60)
}

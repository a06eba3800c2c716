package ggf

import (
	"cmp"
	"strings"

	"github.com/parlor-games/parlor/internal/core/clock"
	"github.com/parlor-games/parlor/internal/formats/draft"
	"github.com/parlor-games/parlor/internal/formats/tree"
)

// Clocks gives Black's and White's clock in the first game of a text. A record holds only one for both.
func Clocks(text string) (clocks [2]clock.Control) {
	for written := range tree.Read(textOf(text)) {
		for side, name := range []string{"TB", "TW"} {
			control := strings.Split(cmp.Or(written.Get(name), written.Get("TI"))+"/", "/")
			var timed draft.Draft
			timed.SetClock(control[0], control[1])
			clocks[side] = timed.Clock
		}
		break
	}
	return clocks
}

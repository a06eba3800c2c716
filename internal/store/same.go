package store

import (
	"slices"
	"strings"
	"time"

	"github.com/parlor-games/parlor/internal/record"
	"github.com/parlor-games/parlor/internal/words"
)

// sameGame reports whether two records may tell of one game. Formats drop
// dates, events and results, so only a difference in what both state counts.
func sameGame(a, b record.Record) bool {
	return sameMoment(a, b) && a.Game == b.Game && a.Start == b.Start && slices.Equal(a.Moves, b.Moves) &&
		slices.EqualFunc(a.Players, b.Players, func(a, b record.Player) bool { return sameText(a.Name, b.Name) }) &&
		(a.Event == "" || b.Event == "" || sameText(a.Event, b.Event)) &&
		(!a.Over || !b.Over || a.Winner == b.Winner)
}

// sameText overlooks what formats do to spaces and control characters.
func sameText(a, b string) bool {
	return a == b || slices.Equal(strings.Fields(words.Plain(a)), strings.Fields(words.Plain(b)))
}

// sameMoment compares the dates as far as both are known.
func sameMoment(a, b record.Record) bool {
	switch {
	case a.Date.IsZero() || b.Date.IsZero():
		return true
	case a.Precision == "" && b.Precision == "":
		return a.Date.Truncate(time.Second).Equal(b.Date.Truncate(time.Second))
	}
	first, second := a.Day("-"), b.Day("-")
	return strings.HasPrefix(first, second) || strings.HasPrefix(second, first)
}

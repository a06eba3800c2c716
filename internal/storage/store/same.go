package store

import (
	"slices"
	"strings"
	"time"

	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/formats/record"
)

// covers reports whether a stored record tells of the same game as a copy.
// Formats drop dates, events and results, so the copy may say less, but nothing else.
func covers(stored, copied record.Record) bool {
	return coversDate(stored, copied) && stored.Game == copied.Game && stored.Start == copied.Start &&
		slices.Equal(stored.Moves, copied.Moves) &&
		slices.EqualFunc(stored.Players, copied.Players, func(a, b record.Player) bool { return sameText(a.Name, b.Name) }) &&
		(copied.Event == "" || sameText(stored.Event, copied.Event)) &&
		(!copied.Over || stored.Over && stored.Winner == copied.Winner)
}

// sameText overlooks what formats do to spaces and control characters.
func sameText(a, b string) bool {
	return a == b || slices.Equal(strings.Fields(words.Plain(a)), strings.Fields(words.Plain(b)))
}

func coversDate(stored, copied record.Record) bool {
	if copied.Date.IsZero() || copied.Precision != "" {
		return strings.HasPrefix(stored.Day("-"), copied.Day("-"))
	}
	return stored.Date.Truncate(time.Second).Equal(copied.Date.Truncate(time.Second))
}

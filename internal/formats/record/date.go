package record

import (
	"cmp"
	"time"

	"github.com/parlor-games/parlor/internal/core/words"
)

// Precision says how much of a record's date is known, where it is less than
// the time of day. The rest of such a date is the first instant that fits, in UTC.
type Precision string

// The precisions that files from other programs have.
const (
	ToYear  Precision = "year"
	ToMonth Precision = "month"
	ToDay   Precision = "day"
)

// Day is [Record.DayIn] this computer's time zone.
func (r Record) Day(separator string) string { return r.DayIn(time.Local, separator) }

// DayIn writes as much of the year, the month and the day as is known, with the
// separator between them. A date without a time of day is the same in every
// zone. It is empty for a record without a date.
func (r Record) DayIn(zone *time.Location, separator string) string {
	layout := "2006" + separator + "01" + separator + "02"
	switch {
	case r.Date.IsZero():
		return ""
	case r.Precision == "":
		return r.Date.In(zone).Format(layout)
	case r.Precision == ToYear:
		layout = "2006"
	case r.Precision == ToMonth:
		layout = "2006" + separator + "01"
	}
	return r.Date.UTC().Format(layout)
}

// HasTime reports whether the time of day is known.
func (r Record) HasTime() bool { return !r.Date.IsZero() && r.Precision == "" }

// Zone finds a time zone by a name such as "Asia/Tokyo". Without a name it is this computer's.
func Zone(name string) (*time.Location, error) {
	zone, err := time.LoadLocation(cmp.Or(name, "Local"))
	if err != nil {
		return nil, words.Refusal("files.unknown-zone", "Name", name)
	}
	return zone, nil
}

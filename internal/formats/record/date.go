package record

import (
	"time"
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

// Day writes as much of the year, the month and the day as is known, with the
// separator between them. It is empty for a record without a date.
func (r Record) Day(separator string) string {
	switch date := r.Date.UTC(); {
	case date.IsZero():
		return ""
	case r.Precision == ToYear:
		return date.Format("2006")
	case r.Precision == ToMonth:
		return date.Format("2006" + separator + "01")
	default:
		return date.Format("2006" + separator + "01" + separator + "02")
	}
}

// TimeOfDay is the time in UTC, as "15:04:05". It is empty where it is unknown.
func (r Record) TimeOfDay() string {
	if r.Date.IsZero() || r.Precision != "" {
		return ""
	}
	return r.Date.UTC().Format(time.TimeOnly)
}

package draft

import (
	"math"
	"strconv"
	"strings"
	"time"

	"github.com/parlor-games/parlor/internal/core/clock"
	"github.com/parlor-games/parlor/internal/formats/record"
)

// SetDate reads a date as far as it is given: "1977", "1977.??.??",
// "2024年04月25日", "25.04.2024" or "2003.12.15_12:33:18.MST". A time without
// a zone is taken for UTC. Text that is no date leaves the date unknown.
func (d *Draft) SetDate(text string) {
	text = strings.TrimSpace(text)
	if exact, err := time.Parse(time.RFC3339, strings.ToUpper(text)); err == nil {
		d.setInstant(exact)
		return
	}
	// SGF lists the days of a long game, and PGN fills what is unknown with "?".
	text, _, _ = strings.Cut(strings.ReplaceAll(text, "?", ","), ",")
	text, zoneOffset := cutZone(text)
	groups := strings.FieldsFunc(text, func(letter rune) bool { return letter < '0' || letter > '9' })
	switch {
	case len(groups) == 1 && len(groups[0]) >= 9:
		if seconds, err := strconv.ParseUint(groups[0], 10, 32); err == nil {
			d.setInstant(time.Unix(int64(seconds), 0))
		}
		return
	case len(groups) == 1 && len(groups[0]) == 8:
		groups = []string{groups[0][:4], groups[0][4:6], groups[0][6:]}
	case len(groups) >= 3 && len(groups[2]) == 4 && strings.Count(text, ".") >= 2:
		groups[0], groups[2] = groups[2], groups[0]
	case len(groups) >= 3 && len(groups[2]) == 4:
		// In 01/02/2024 either number may be the month.
		groups = groups[2:3]
	}
	d.setParts(groups, zoneOffset)
}

// setParts keeps the longest run of year, month, day and time that makes a date.
func (d *Draft) setParts(groups []string, zoneOffset time.Duration) {
	parts := []string{"2006", "1", "2", "15", "4", "5"}
	precisions := []record.Precision{record.ToYear, record.ToMonth, record.ToDay}
	for count := min(len(groups), len(parts)); count > 0; count-- {
		date, err := time.Parse(strings.Join(parts[:count], " "), strings.Join(groups[:count], " "))
		switch {
		case err != nil || date.Year() < 1000:
		case count <= len(precisions):
			d.Date, d.Precision = date, precisions[count-1]
			return
		case count > len(precisions)+1:
			d.setInstant(date.Add(-zoneOffset))
			return
		}
	}
}

func (d *Draft) setInstant(instant time.Time) {
	if year := instant.UTC().Year(); year >= 1000 && year <= 9999 {
		d.Date, d.Precision = instant.UTC(), ""
	}
}

// cutZone reads a closing "+01:00" or "-0500" after a time, or the name of a
// zone in which a game server has stood.
func cutZone(date string) (rest string, offset time.Duration) {
	if sign := strings.LastIndexAny(date, "+-"); sign > 0 && strings.Contains(date[:sign], ":") {
		if zoned, err := time.Parse("-0700", strings.ReplaceAll(date[sign:], ":", "")); err == nil {
			_, seconds := zoned.Zone()
			return date[:sign], time.Duration(seconds) * time.Second
		}
	}
	hours := map[string]time.Duration{"PST": -8, "PDT": -7, "MST": -7, "MDT": -6, "EST": -5, "EDT": -4, "CET": 1, "CEST": 2, "JST": 9}
	return date, hours[strings.ToUpper(date[strings.LastIndexAny(date, " ._")+1:])] * time.Hour
}

// SetClock reads a total and an increment as [Milliseconds] does. Text that is
// no total leaves the game without a clock.
func (d *Draft) SetClock(total, increment string) {
	d.Clock, _ = clock.Parse(strconv.FormatInt(Milliseconds(total), 10) + "ms+" + strconv.FormatInt(max(Milliseconds(increment), 0), 10) + "ms")
}

// Milliseconds reads seconds, "minutes:seconds" or "hours:minutes:seconds". It
// is negative for anything else.
func Milliseconds(text string) int64 {
	seconds := 0.0
	for part := range strings.SplitSeq(text, ":") {
		value, err := strconv.ParseFloat(strings.TrimSpace(part), 64)
		if seconds = seconds*60 + value; err != nil || !(value >= 0 && seconds < math.MaxInt32) {
			return -1
		}
	}
	return int64(math.Round(seconds * 1000))
}

// Day writes a record's day in the zone that its date is in, which a writer's caller has chosen.
func Day(written record.Record, separator string) string {
	return written.DayIn(written.Date.Location(), separator)
}

// Seconds writes a duration as a decimal number of seconds.
func Seconds(duration time.Duration) string {
	return strconv.FormatFloat(float64(duration.Milliseconds())/1000, 'f', -1, 64)
}
